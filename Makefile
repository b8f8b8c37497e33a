PYTHON ?= python3
BIN := .venv/bin

.PHONY: run stack test test-fast lint format wheel-check

run: .venv/.run
	@exec $(BIN)/sevens serve $(ARGS)

stack: .venv/.test
	@exec $(BIN)/python -m harness.stack

test: .venv/.test
	npm test --silent
	$(BIN)/pytest --numprocesses 2 --dist loadfile $(ARGS)

test-fast: .venv/.test
	npm test --silent
	$(BIN)/pytest --numprocesses 2 --quiet -m "not slow" $(ARGS)

lint: export SEVENS_DATA_DIR := $(CURDIR)/.venv/lint-data
lint: .venv/.lint node_modules/.package-lock.json benchmarks/peer/node_modules/.package-lock.json
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(BIN)/djlint templates --lint
	$(BIN)/sevens makemigrations --check --dry-run
	npm run --silent lint

format: .venv/.lint node_modules/.package-lock.json
	$(BIN)/ruff check --fix-only --quiet
	$(BIN)/ruff format
	npm run --silent format

wheel-check: .venv/.lint
	rm -rf dist
	$(BIN)/python -m build >/dev/null
	$(BIN)/python -m harness.installed dist/*.whl

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Sevens needs Python 3.11 or newer: try make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/.test: EXTRAS := [test]
.venv/.lint: EXTRAS := [test,lint]
.venv/.run .venv/.test .venv/.lint: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing into .venv, which takes a minute the first time."
	@$(BIN)/pip install --quiet --disable-pip-version-check --constraint constraints.txt --editable '.$(EXTRAS)'
	@touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci --silent

benchmarks/peer/node_modules/.package-lock.json: benchmarks/peer/package-lock.json
	cd benchmarks/peer && npm ci --silent
