# Each target sets up whatever it needs in .venv.
PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt --editable

.PHONY: demo run test lint docs bench

demo: .venv/has-demo
	$(BIN)/hearthward demo $(ARGS)

run: .venv/has-run
	$(BIN)/hearthward run $(ARGS)

# Bytecode is kept even where the environment says not to, since many tests start a process.
test: .venv/has-dev
	PYTHONDONTWRITEBYTECODE= $(BIN)/pytest --numprocesses auto --dist worksteal --every-handler $(ARGS)

lint: .venv/has-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/has-dev
	$(BIN)/python -m benchmarks $(ARGS)

docs: .venv/has-run
	$(BIN)/python -m bot.reference docs/commands.md

# Keyed on pip, because a venv that failed halfway still has its python.
$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/has-run: EXTRAS :=
.venv/has-demo: EXTRAS := [demo]
.venv/has-dev: EXTRAS := [demo,postgres,dev]
.venv/has-%: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) ".$(EXTRAS)"
	@touch $@
