PYTHON ?= python3
BIN := .venv/bin

# SQLite has no row locks, so the actions and their races run on PostgreSQL too. With 5, pytest says that ARGS chose none.
ACTIONS := accounts/test_guests accounts/test_pages clubs/test_clubs clubs/test_nights daily/test_daily \
	drills/test_drills lobby/test_choosing rematches/test_rematches seating/test_seating moderation/test_operator \
	profiles/test_tidying ranked/test_queue ranked/test_results reviews/test_grading store/test_loading \
	store/test_writer table/test_scheduler table/test_turns friends/test_friends friends/test_invitations \
	handover/test_handover
ON_POSTGRESQL = --numprocesses 2 --ds tests.postgresql_settings $(ACTIONS:%=tests/%.py) $(ARGS) || [ $$? = 5 ]

# http-ece has no wheel, but is plain Python and so needs no compiler.
WHEELS := --only-binary :all: --no-binary http-ece

.PHONY: run stack test test-fast test-postgresql test-lowest lint format words wheel-check image-check platform-check

run: .venv/.run
	@exec $(BIN)/sevens serve $(ARGS)

stack: .venv/.test
	@exec $(BIN)/python -m harness.stack

test: .venv/.test node_modules/.package-lock.json
	npm test --silent
	$(BIN)/pytest --numprocesses 3 --dist loadfile --no-loadscope-reorder $(ARGS)
	$(BIN)/pytest $(ON_POSTGRESQL)

test-postgresql: .venv/.test
	$(BIN)/pytest $(ON_POSTGRESQL)

test-fast: .venv/.test node_modules/.package-lock.json
	npm test --silent
	$(BIN)/pytest --numprocesses 2 --quiet -m "not slow" $(ARGS)

test-lowest: .venv/.lint
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python .venv/lowest
	$(BIN)/uv pip install --quiet --python .venv/lowest --resolution lowest-direct $(WHEELS) --compile-bytecode --editable '.[test,train,env]'
	CI=true .venv/lowest/bin/pytest --numprocesses 2 --dist loadfile --ignore tests/browser $(ARGS)
	CI=true .venv/lowest/bin/pytest $(ON_POSTGRESQL)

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

words: .venv/.test
	$(BIN)/python -m harness.words

wheel-check: .venv/.lint
	rm -rf dist
	$(BIN)/python -m build >/dev/null
	$(BIN)/python -m harness.installed dist/*.whl

image-check: .venv/.test
	$(BIN)/python -m harness.image $(BASE)

# The oldest of each system that README.md names.
LINUX = manylinux_2_$(if $(filter 3.15,$*),39,28)
SYSTEMS = x86_64-$(LINUX) aarch64-$(LINUX) x86_64-apple-darwin aarch64-apple-darwin x86_64-pc-windows-msvc
platform-check: $(addprefix wheels-for-,3.11 3.12 3.13 3.14 3.15)
wheels-for-%: .venv/.lint
	@for system in $(SYSTEMS); do \
		echo "Python $* on $$system"; \
		MACOSX_DEPLOYMENT_TARGET=11.0 $(BIN)/uv pip compile --quiet pyproject.toml --constraint constraints.txt \
			$(WHEELS) --python-version $* --python-platform $$system >/dev/null || exit; \
	done

$(BIN)/pip:
	@$(PYTHON) -B -m harness.supported
	$(PYTHON) -m venv .venv

.venv/.test: EXTRAS := [test]
.venv/.lint: EXTRAS := [test,lint,train,env]
.venv/.lint: INCLUDED := .venv/.test
.venv/.run .venv/.test .venv/.lint: pyproject.toml constraints.txt | $(BIN)/pip
	@$(BIN)/python -m harness.supported
	@echo "Installing into .venv, which takes a minute the first time."
	@$(BIN)/pip install --quiet --disable-pip-version-check --constraint constraints.txt --editable '.$(EXTRAS)'
	@touch $@ $(INCLUDED)

node_modules/.package-lock.json: package-lock.json
	npm ci --silent

benchmarks/peer/node_modules/.package-lock.json: benchmarks/peer/package-lock.json
	cd benchmarks/peer && npm ci --silent
