ifeq ($(OS),Windows_NT)
PYTHON ?= python
BIN := $(CURDIR)/.venv/Scripts
else
PYTHON ?= python3
BIN := $(CURDIR)/.venv/bin
endif

export PATH := $(BIN):$(PATH)
export VIRTUAL_ENV := $(CURDIR)/.venv
INSTALL := "$(BIN)/uv" pip install --quiet --compile-bytecode --constraints constraints.txt

.PHONY: demo test lint bench setup build constraints

demo: .venv/demo build
	"$(BIN)/jupyter" lab notebooks/tour.ipynb $(if $(filter 0,$(shell id -u)),--allow-root)

test: lint
	"$(BIN)/pytest" -q --numprocesses 2 --dist loadgroup
	npx playwright test --config tests/ui

lint: setup
	"$(BIN)/ruff" check
	"$(BIN)/ruff" format --check
	"$(BIN)/mypy"
	"$(BIN)/lint-imports"
	npx biome ci --error-on-warnings
	npx tsc

bench: setup
	"$(BIN)/python" -m compileall -q maidr_webmcp
	"$(BIN)/python" benchmarks/run.py $(ONLY)

setup: .venv/dev build
	"$(BIN)/python" scripts/desktop.py
	"$(BIN)/python" scripts/tools.py

build: node_modules/installed
	npm run --silent build

constraints: .venv/uv
	"$(BIN)/uv" pip compile pyproject.toml --all-extras --group dev --universal --python-version 3.11 \
		--no-annotate --no-header --quiet --upgrade --output-file constraints.txt

node_modules/installed: package-lock.json
	npm ci
	touch $@

.venv/uv:
	$(PYTHON) -m venv .venv
	"$(BIN)/python" -m pip install --quiet uv
	touch $@

.venv/demo .venv/dev: .venv/%: .venv/uv node_modules/installed pyproject.toml constraints.txt
	$(INSTALL) --editable ".[altair,plotly]" --group $*
	touch $@
