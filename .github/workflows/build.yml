# Tests each change and builds its packages. A tag such as v2.0.0 also publishes them on PyPI,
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
      - run: make installs ARGS="--source wheel lowest --python python3"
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
        os: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, macos-15-intel]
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

  # Built just as `make test-windows` builds the one that it tests.
  windows-wheels:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 60
    steps:
      - name: Install the compilers
        run: |
          apt-get update -qq
          apt-get install -qq -y --no-install-recommends bzip2 ca-certificates curl g++ git make \
            python3-dev python3-venv clang-19 lld-19 g++-mingw-w64-x86-64-posix
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: make windows-wheels CONDA="$MAMBA_EXE"
      - uses: actions/upload-artifact@v4
        with:
          name: dist-windows
          path: build/windows/dist
          if-no-files-found: error

  # The quick tests, on the very wheels that are published.
  test-wheels:
    needs: [wheels, windows-wheels]
    strategy:
      fail-fast: false
      matrix:
        os: [windows-2025, macos-15]
        python: ["3.11", "3.14"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    env:
      BOGGLEKIT_REQUIRE_CORE: "1"
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - uses: actions/download-artifact@v5
        with:
          pattern: dist-*
          merge-multiple: true
          path: dist
      - name: Install the wheel in an environment of its own, and test it
        run: |
          python -m venv venv
          python=$(find venv/bin venv/Scripts -name python -o -name python.exe 2>/dev/null || true)
          "$python" -m pip install "pip>=25.1"
          "$python" -m pip install --no-index --no-deps --only-binary :all: --find-links dist bogglekit
          "$python" -m pip install --group test "bogglekit[cluster,hunspell,plot,print,vision,web]"
          "$python" scripts/check_installs.py --installed
          "$python" -m pytest -q -n auto --dist worksteal tests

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
    needs: [test, test-wheels, sdist]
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
