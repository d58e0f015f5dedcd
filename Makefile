PYTHON ?= python3
PORT ?= 8000
DATA ?= data
BIND ?= 127.0.0.1

# Many container images set it, and then each process of a test compiles every library anew.
unexport PYTHONDONTWRITEBYTECODE

BIN := .venv/bin
NODE_BIN := frontend/node_modules/.bin
INSTALL := $(BIN)/uv pip install --quiet --python $(BIN)/python
LOCK := $(BIN)/uv pip compile --quiet --generate-hashes --universal --no-header --python-version 3.11

SERVER := .venv/.server
TOOLS := .venv/.tools
PACKAGES := frontend/node_modules/.package-lock.json
LIGHTHOUSE := bench/lighthouse/node_modules/.package-lock.json
CLIENT := shared/dicehall/client/index.html
# Folders are listed too, so that deleting a file also makes the client stale.
CLIENT_SOURCES := $(shell find frontend -name node_modules -prune -o -path 'frontend/*' -print) \
	shared/dicehall/games/knucklebones/puzzles.tsv

SIDE_BY_SIDE := --no-print-directory --jobs 2
LINTS := .lint-python .lint-client .lint-template
SLOW_FOLDERS := backends/aws browser engines hosting infra packaging

.PHONY: run run-aws setup check test lint prove browser engines kit-tools format schema lock deploy costs
.PHONY: $(LINTS) .quick-pytest .quick-vitest .vitest

run: setup
	@$(BIN)/dicehall serve --host "$(BIND)" --port "$(PORT)" --data "$(DATA)"

run-aws: $(TOOLS) setup
	@exec $(BIN)/python -m infra.emulator --port "$(PORT)"

setup: $(SERVER) $(CLIENT)

check: $(TOOLS) setup
	@$(MAKE) $(SIDE_BY_SIDE) .quick-pytest $(LINTS) .quick-vitest

test: $(TOOLS) setup browser
	@$(MAKE) $(SIDE_BY_SIDE) .vitest $(LINTS)
	$(BIN)/pytest -n 2 --dist worksteal

lint: $(TOOLS) $(PACKAGES)
	@$(MAKE) $(SIDE_BY_SIDE) $(LINTS)

.quick-pytest:
	$(BIN)/pytest -q -n 2 --dist worksteal -m "not prove and not slow and not aws" $(addprefix --ignore=tests/,$(SLOW_FOLDERS))

.quick-vitest:
	npm --prefix frontend test -- --tagsFilter='!slow'

.vitest:
	npm --prefix frontend test

.lint-python:
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

.lint-client:
	$(NODE_BIN)/biome ci --error-on-warnings
	$(NODE_BIN)/tsc -p frontend
	$(NODE_BIN)/tsc -p frontend/tsconfig.worker.json
	npm --prefix frontend run --silent layers

.lint-template:
	$(BIN)/cfn-lint template.yaml

prove: $(TOOLS) $(LIGHTHOUSE) setup browser engines kit-tools
	$(BIN)/pytest -m "prove and not alone" -n 2 --dist worksteal
	$(BIN)/pytest -m alone

browser: $(TOOLS)
	@$(BIN)/python -m infra.chromium

engines: $(TOOLS)
	@$(BIN)/python -m infra.engines

kit-tools: $(TOOLS)
	@$(BIN)/python -m infra.kit_tools

format: $(TOOLS) $(PACKAGES)
	$(BIN)/ruff format
	$(BIN)/ruff check --fix
	$(NODE_BIN)/biome check --write

schema: $(SERVER) $(PACKAGES)
	$(BIN)/python -m dicehall.api > docs/openapi.json
	npm --prefix frontend run --silent schema

# The functions go without what only the commands use: tqdm, awscrt for `aws login`, and the
# embedded server's parser and loop.
lock: $(BIN)/uv
	echo uv | $(LOCK) - -o requirements/installer.txt
	echo aws-sam-cli | $(LOCK) - -o requirements/sam.txt
	printf "%s\n" ministack aws-sam-translator cryptography | $(LOCK) - -o requirements/emulator.txt
	$(LOCK) pyproject.toml --extra aws --extra solver --group dev -o requirements/dev.txt
	$(LOCK) pyproject.toml -c requirements/dev.txt --no-annotate -o requirements/server.txt
	$(LOCK) pyproject.toml -c requirements/dev.txt --no-annotate --extra aws \
		$(addprefix --no-emit-package=,awscrt colorama httptools tqdm uvloop) -o requirements/lambda.txt

# Not through the shell, which would end a list at a semicolon and expand its stars.
deploy: export DEPLOY_ARGS = $(ARGS)
deploy: $(TOOLS) setup
	$(BIN)/python -m infra.deploy

costs: $(TOOLS) setup
	@$(BIN)/python -m bench.costs

$(BIN)/uv:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Dicehall needs Python 3.11 or later. Name one with PYTHON=.")'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --require-hashes -r requirements/installer.txt

$(SERVER): pyproject.toml requirements/server.txt | $(BIN)/uv
	$(INSTALL) --require-hashes -r requirements/server.txt
	$(INSTALL) --no-deps --editable .
	@touch $@

$(TOOLS): requirements/dev.txt | $(SERVER)
	$(INSTALL) --require-hashes -r requirements/dev.txt
	@touch $@

$(PACKAGES): frontend/package-lock.json
	@command -v npm >/dev/null || { echo "Dicehall's client needs Node 20 or later, with npm."; exit 1; }
	npm --prefix frontend ci --include=dev --no-audit --no-fund
	@touch $@

$(LIGHTHOUSE): bench/lighthouse/package-lock.json
	npm --prefix bench/lighthouse ci --include=dev --no-audit --no-fund
	@touch $@

$(CLIENT): $(CLIENT_SOURCES) $(PACKAGES)
	npm --prefix frontend run --silent build
