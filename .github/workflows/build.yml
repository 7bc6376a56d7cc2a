# Tests each change and builds its packages. A tag such as v1.1.0 also publishes them on PyPI,
# and the site on GitHub Pages.
name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        python: ["3.11", "3.14"]
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    env:
      BOGGLEKIT_REQUIRE_BROWSER: "1" # the runner has Chrome, a JDK and Node
      BOGGLEKIT_WERROR: "1"
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - name: Install the programs that tests use
        run: |
          sudo apt-get update -qq
          sudo apt-get install -qq -y bubblewrap fish hunspell hunspell-en-us poppler-utils zsh
          # Ubuntu denies bubblewrap the namespaces that it needs.
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: make lint
        if: matrix.python == '3.11'
      - run: make test
      - run: make test-slow
      - run: make installs ARGS="--source wheel lowest --installer uv --python python3"
        if: matrix.python == '3.11'

  site:
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    env:
      BOGGLEKIT_REQUIRE_BROWSER: "1"
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: make test-site CONDA="$CONDA/bin/conda" # the runner has Miniconda there
      - uses: actions/upload-pages-artifact@v4
        with:
          path: build/site

  wheels:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, macos-15-intel, windows-2025]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Build and try the wheels that pyproject.toml lists
        run: |
          python -m pip install cibuildwheel==4.4.0
          python -m cibuildwheel --output-dir dist
      - uses: actions/upload-artifact@v4
        with:
          name: dist-${{ matrix.os }}
          path: dist
          if-no-files-found: error

  sdist:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: pipx run build --sdist
      - name: Check that the tag is the package's version
        if: github.ref_type == 'tag'
        run: ls "dist/bogglekit-${GITHUB_REF_NAME#v}.tar.gz"
      - uses: actions/upload-artifact@v4
        with:
          name: dist-source
          path: dist
          if-no-files-found: error

  publish-site:
    if: github.event_name == 'push' && startsWith(github.ref, 'refs/tags/v')
    needs: [test, site]
    runs-on: ubuntu-24.04
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    permissions:
      id-token: write
      pages: write
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  publish:
    if: github.event_name == 'push' && startsWith(github.ref, 'refs/tags/v')
    needs: [test, wheels, sdist]
    runs-on: ubuntu-24.04
    environment: pypi
    permissions:
      id-token: write # PyPI trusts this workflow, so there is no token to keep
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: dist-*
          merge-multiple: true
          path: dist
      - uses: pypa/gh-action-pypi-publish@release/v1
