# make rulebook [GAME=path]   build the bundled games, or one game, into build/
# make verify [GAME=path]     check them without writing anything
# make audit [GAME=path]      look for what no example would notice
# make editions [GAME=path]   build every edition and the extras
# make accessibility          check the editions with veraPDF, which you install yourself
# make test                   run the tests
# make thorough               run the slow tests that `make test` leaves out
# make browser                install what the tests of the web edition need, besides Chromium and npm
# make lint                   run ruff and mypy
# make lowest                 build and test with the lowest versions that pyproject.toml allows
# make bench                  measure speed, as ratios
# make tricks                 measure what each cache and trick buys, with Valgrind, which you install yourself
# OPTIONS goes to the command: make rulebook GAME=run-for-it OPTIONS="--set target=150"

PYTHON ?= python3
VERAPDF ?= verapdf
EDITIONS := standard low-ink large-print booklet press
VENV := .venv
BIN := $(VENV)/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
CONSTRAINTS := constraints.txt
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint $(CONSTRAINTS)
PYTEST := $(BIN)/python -m pytest --numprocesses auto --maxprocesses 4 --dist loadfile
LOWEST := .venv-lowest
IN_LOWEST := --no-print-directory VENV=$(LOWEST) CONSTRAINTS=$(LOWEST)/constraints.txt
# The games and tests that lean hardest on the libraries. For all the tests: make lowest LOWEST_TESTS=
LOWEST_GAMES := roll-and-clear run-for-it night-market reversi saltmarsh-harbour
LOWEST_TESTS := tests/source tests/document tests/type tests/drawing tests/output tests/translation tests/cli/commands \
  tests/analysis/test_odds.py tests/test_released.py
GAMES := $(if $(GAME),"$(patsubst ~/%,$(HOME)/%,$(GAME))",$(sort $(dir $(wildcard seeds/*/*.yaml seeds/*/*.md))))

# Many containers set this, and each command would then compile the whole package again.
unexport PYTHONDONTWRITEBYTECODE

.DELETE_ON_ERROR:
.PHONY: editions accessibility rulebook verify audit test thorough browser lint lowest bench tricks clean

rulebook: $(VENV)/installed
	@for game in $(GAMES); do $(BIN)/rulebook build "$$game" $(OPTIONS) || exit; done

editions: $(VENV)/installed
	@for game in $(GAMES); do \
	  $(BIN)/rulebook build "$$game" --extras --web $(EDITIONS:%=--edition %) $(OPTIONS) || exit; \
	  $(BIN)/rulebook build "$$game" --paper a4 --out "build/$$(basename "$$game" .yaml)/a4" $(OPTIONS) || exit; \
	done

accessibility: editions
	$(VERAPDF) --flavour ua1 --format text --verbose build/*/rulebook*.pdf build/*/quick-reference*.pdf build/*/a4/*.pdf

verify: $(VENV)/installed
	@$(BIN)/rulebook verify $(GAMES) $(OPTIONS)

audit: $(VENV)/installed
	@$(BIN)/rulebook audit $(GAMES) $(OPTIONS)

test: $(VENV)/installed-dev
	$(PYTEST) -m "not thorough" $(OPTIONS)

# Collecting a game file plays it, and `make test` has done that.
thorough: $(VENV)/installed-dev
	$(PYTEST) -m thorough --ignore-glob='*.yaml' $(OPTIONS)

browser: $(VENV)/installed-dev
	@$(INSTALL) --editable '.[browser]'
	npm install --prefix tests/web --no-package-lock --ignore-scripts --no-audit --no-fund

lint: $(VENV)/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

lowest: $(LOWEST)/constraints.txt
	$(MAKE) $(IN_LOWEST) rulebook GAMES="$(LOWEST_GAMES)" OPTIONS=--strict
	$(MAKE) $(IN_LOWEST) test OPTIONS="$(LOWEST_TESTS)"

bench: $(VENV)/installed
	@$(INSTALL) --editable '.[bench]'
	$(BIN)/python benchmarks/build.py
	$(BIN)/python benchmarks/engine.py
	$(BIN)/python benchmarks/hearts.py
	$(BIN)/python benchmarks/boards.py
	$(BIN)/python benchmarks/growth.py
	$(BIN)/python benchmarks/long_book.py
	$(BIN)/python benchmarks/photo.py

tricks: $(VENV)/installed
	$(BIN)/python benchmarks/tricks.py

clean:
	rm -rf build $(VENV) $(LOWEST)

$(LOWEST)/constraints.txt: pyproject.toml constraints.txt .ci/lowest_versions.py
	@mkdir -p $(LOWEST)
	@$(PYTHON) .ci/lowest_versions.py > $@

$(VENV)/installed: pyproject.toml $(CONSTRAINTS)
	@$(PYTHON) -c 'import sys; sys.version_info < (3, 11) and sys.exit("rulebook needs Python 3.11 or newer. Try: make PYTHON=python3.11")'
	@echo "Setting up $(VENV); this happens once." >&2
	@$(PYTHON) -m venv $(VENV)
	@$(INSTALL) --editable .
	@touch $@

$(VENV)/installed-dev: $(VENV)/installed
	@$(INSTALL) --editable '.[dev]'
	@touch $@
