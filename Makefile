PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt --editable
# The peers are large, so they get an environment of their own.
BENCH := .venv-bench/bin

.PHONY: run test test-browsers types lint format bench

# Further options go in ARGS, as in: make run ARGS="--host 0.0.0.0"
run: .venv/runtime-installed
	$(BIN)/picturespace serve $(ARGS)

test: .venv/dev-installed
	$(BIN)/python -m tests.chromium
	$(BIN)/pytest --numprocesses 2 --dist worksteal $(ARGS)

# Firefox and WebKit, side by side. docs/browsers.md says what to install.
test-browsers: .venv/dev-installed
	$(BIN)/pytest tests/other_browsers --numprocesses 2 --dist loadgroup $(ARGS)

lint: types
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict app
	$(BIN)/lint-imports --no-cache
	npx biome ci --error-on-warnings
	npx tsc --checkJs --project .

# The scripts' types for the API's answers come from the server's own schema.
types: .venv/dev-installed node_modules/installed
	$(BIN)/python -m tests.api_types | npx json2ts --additionalProperties=false > static/js/api.d.ts

format: .venv/dev-installed node_modules/installed
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix .
	npx biome check --write

bench: .venv-bench/installed
	$(BENCH)/python -m tests.chromium
	$(BENCH)/python -m benchmarks $(ARGS)

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(not (3, 11) <= sys.version_info < (3, 15) and "Picturespace needs Python 3.11 to 3.14. Name one, as in: make run PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/runtime-installed: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) .
	touch $@

.venv/dev-installed: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) '.[dev]'
	touch $@ .venv/runtime-installed

.venv-bench/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv-bench
	$(BENCH)/python -m pip install --quiet --constraint constraints.txt --editable '.[dev,bench]'
	touch $@

node_modules/installed: package.json
	npm install --no-audit --no-fund
	touch $@
