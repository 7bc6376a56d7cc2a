# Each target does all its own set-up, into .venv. It needs Python 3.11+, and a compiler for the core.

PYTHON ?= python3
UV_VERSION := 0.13.15
UV := build/uv/bin/uv
SYNC := sync --quiet --locked --inexact --compile-bytecode --python $(PYTHON)
BIN := .venv/bin
PYTEST := $(BIN)/pytest -q -n auto --dist worksteal
WITH_UV := PATH="$(abspath $(dir $(UV))):$(abspath $(BIN)):$$PATH"
NODE := node_modules/.package-lock.json
CONDA := micromamba
FROM_CONDA_FORGE = $(CONDA) create -q -y --override-channels -c conda-forge
WINDOWS := build/windows
WINDOWS_PYTHON := 3.12
EMSCRIPTEN := build/emscripten-4.0.9
CPP := $(shell find core bench/score_boards.cpp src/bogglekit/data/stanford src/bogglekit/data/drivers -name '*.cpp' -o -name '*.hpp' -o -name '*.h')

# Where there is a compiler, a core that does not build is an error, and no reason to do without.
ifneq ($(shell command -v c++),)
export BOGGLEKIT_REQUIRE_CORE := 1
endif
export UV_PYTHON_DOWNLOADS := never
unexport VIRTUAL_ENV

.PHONY: run setup test test-slow page-test lint page-types format word-lists site test-site bench installs sanitize test-arm test-browsers windows-wheels test-windows picture-model fuzz clean

run: $(UV)
	@$(UV) $(SYNC) --no-dev --extra web --extra print --extra vision
	$(BIN)/boggle solve examples/board.txt

setup: $(UV)
	@$(UV) $(SYNC) --all-extras
	@$(BIN)/python -m compileall -q src

test: setup page-test
	$(PYTEST)

# The page in Chromium, and other tests that take seconds. Without npm, those that need axe-core skip.
test-slow: setup $(if $(shell command -v npm),$(NODE))
	$(PYTEST) -m "slow and not site"

page-test:
ifneq ($(shell command -v node),)
	node --test tests/web/page/*.test.js
else
	@echo "Skipping the page's unit tests, which need node."
endif

lint: setup page-types
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/mypy --platform win32 --cache-dir .mypy_cache/windows src
	$(BIN)/lint-imports --no-cache
	@$(BIN)/clang-format --dry-run --Werror $(CPP)
	node_modules/.bin/biome ci --error-on-warnings --colors=off
	node_modules/.bin/tsc
	node_modules/.bin/tsc -p tsconfig.workers.json

# The types of the server's requests and replies, which tsc checks the page against.
page-types: setup $(NODE)
	$(BIN)/python scripts/print_openapi.py > build/openapi.json
	node scripts/build_page_types.js build/openapi.json build/server_types.d.ts

format: setup $(NODE)
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	@$(BIN)/clang-format -i $(CPP)
	node_modules/.bin/biome check --write

# Rebuilds the bundled lists and meanings, or with `ARGS=--check` compares them with their sources.
word-lists: setup
	$(BIN)/python scripts/build_word_lists.py $(ARGS)

# The page that needs no server, in build/site. It needs npm, and micromamba or `CONDA=conda`.
site: setup $(NODE) $(EMSCRIPTEN)/bin/em++
	$(BIN)/python scripts/build_site.py $(EMSCRIPTEN)

# The site from a plain file server, in Chromium: its own tests, and the page's.
test-site: site
	$(PYTEST) -m "site and not other_browsers" $(or $(ARGS),tests/web)

# Commands are timed in an ordinary install: an editable one slows every start of Python.
bench: setup $(if $(shell command -v $(CONDA)),site)
	@UV_PROJECT_ENVIRONMENT=build/installed $(UV) $(SYNC) --no-dev --no-editable --extra web --extra vision \
		--reinstall-package bogglekit
	$(BIN)/python -m bench --commands build/installed/bin $(ARGS)

# Installs it outside the checkout in every way, and tries it. `ARGS=--help` says how to try fewer.
installs: setup
	$(WITH_UV) $(BIN)/python scripts/check_installs.py $(ARGS)

# The core under ThreadSanitizer, AddressSanitizer and UBSan. Needs Linux, g++ and libsimde-dev.
sanitize: setup
	scripts/sanitize

# The self-test of the neon engine. Needs g++-aarch64-linux-gnu and qemu-user.
test-arm: setup
	scripts/test-arm

# The wheels for Windows, in build/windows/dist. CONTRIBUTING.md lists what that needs.
windows-wheels: setup $(WINDOWS)/python-3.11 $(WINDOWS)/python-3.12
	$(WITH_UV) $(BIN)/python scripts/build_windows_wheels.py $(filter-out setup,$^)

# One of those wheels under Wine. ARGS names tests. WINDOWS_PYTHON is 3.11 or 3.12.
test-windows: setup $(WINDOWS)/python-$(WINDOWS_PYTHON) $(WINDOWS)/gcc
	$(WITH_UV) $(BIN)/python scripts/build_windows_wheels.py $(WINDOWS)/python-$(WINDOWS_PYTHON)
	$(WITH_UV) WINDOWS_PYTHON=$(WINDOWS_PYTHON) scripts/test-windows $(ARGS)

# The page in Firefox and WebKit, and behind nginx. CONTRIBUTING.md lists what that needs.
test-browsers: site
	PATH="$$PATH:$(abspath build/geckodriver/bin)" $(BIN)/pytest -q -n 2 -m other_browsers tests/web

# Trains the networks that read pictures, in about an hour on two cores. It needs Debian's fonts-*:
# liberation2 dejavu-core freefont-ttf urw-base35 roboto-unhinted open-sans lato inter cantarell
# comic-neue quicksand league-spartan crosextra-carlito crosextra-caladea cabin comfortaa
# roboto-slab karla manrope clear-sans sil-andika paratype oxygen jetbrains-mono firacode hack play
picture-model:
	$(PYTHON) -m venv build/training
	build/training/bin/pip install --quiet torch==2.13.0 onnx opencv-python-headless pillow
	PYTHONPATH=src:scripts OMP_NUM_THREADS=1 build/training/bin/python -m picture_model $(ARGS)

# One harness of fuzz/, for example `make fuzz TARGET=boards`. `core` needs clang and its runtime.
fuzz: setup
	@$(UV) $(SYNC) --group fuzz
	scripts/fuzz $(TARGET) $(SECONDS)

clean:
	rm -rf .venv build node_modules

$(NODE): package-lock.json
	npm ci --silent --no-audit --no-fund

# The versions of Emscripten and Python are those that package.json's Pyodide was built with.
$(EMSCRIPTEN)/bin/em++:
	@command -v $(CONDA) >/dev/null || { echo "make site needs micromamba, or CONDA=conda"; exit 1; }
	$(FROM_CONDA_FORGE) -p $(abspath $(EMSCRIPTEN)) emscripten=4.0.9 python=3.13

$(WINDOWS)/python-%:
	$(FROM_CONDA_FORGE) -p $(abspath $@) --platform win-64 python=$*

# A g++ that runs on Windows, for students' work.
$(WINDOWS)/gcc:
	$(FROM_CONDA_FORGE) -p $(abspath $@) --platform win-64 m2w64-gcc

$(UV):
	@echo "Setting up .venv and compiling the core. The first time takes a minute or two."
	$(PYTHON) -m venv build/uv
	build/uv/bin/python -m pip install --quiet uv==$(UV_VERSION)
