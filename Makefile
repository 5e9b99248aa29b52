PYTHON ?= python3
HOST ?= 127.0.0.1
PORT ?= 8000
BIN := .venv/bin

.PHONY: run test lint openapi

run: .venv/.run  ## Serve on HOST:PORT
	$(BIN)/uno-referee serve --host $(HOST) --port $(PORT)

test: .venv/.dev  ## Run the tests
	$(BIN)/pytest -n auto --dist loadfile

lint: .venv/.dev  ## ruff, strict mypy and import-linter
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

openapi: .venv/.run  ## Regenerate openapi.yaml
	$(BIN)/python -m uno_referee.web.openapi > .venv/openapi.yaml
	mv .venv/openapi.yaml openapi.yaml

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check -c constraints.txt -e .
	touch $@

.venv/.dev: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check -c constraints.txt -e '.[dev]'
	touch $@ .venv/.run
