PYTHON ?= python3
BIN := .venv/bin
SAMPLES := last-collection second-house short-weight

.PHONY: demo $(SAMPLES) test lint sweep bench docs recipes schemas pictures extension clean

# Two at a time, since most of a build uses one core. The make of macOS can't keep their output apart.
demo: .venv/.run
	@$(MAKE) --no-print-directory -j 2 $(if $(filter output-sync,$(.FEATURES)),--output-sync=line) $(SAMPLES)

last-collection:
	$(BIN)/storydeck build decks/last-collection -o reports/last-collection --strict
	$(BIN)/storydeck print decks/last-collection -o reports/last-collection-de --language de

second-house:
	$(BIN)/storydeck build decks/second-house -o reports/second-house --strict
	$(BIN)/storydeck print decks/second-house -o reports/second-house-box --for box

short-weight:
	$(BIN)/storydeck build decks/short-weight -o reports/short-weight --strict

# Without cached bytecode, each command that a test starts would compile the package anew.
test: .venv/.dev node_modules/.package-lock.json
	PYTHONDONTWRITEBYTECODE= $(BIN)/pytest -q -n 2 --dist worksteal

lint: .venv/.dev node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	node_modules/.bin/eslint --max-warnings 0 authoring/render/web/assets editors/vscode/extension.js

# Holds each method of proof to the plain checker. It takes about a quarter of an hour.
sweep: .venv/.dev
	$(BIN)/python -m tests.support.sweep 5000

# GAMES names a folder of other games to time instead of generated ones; ONLY picks parts.
bench: .venv/.dev
	-$(BIN)/pip install --quiet --only-binary stormpy --editable ".[bench]"
	$(BIN)/python -m bench $(if $(GAMES),--games $(GAMES)) $(ONLY)

docs: .venv/.dev
	$(BIN)/python -c "import authoring.lint.rules as rules; print(rules.manual_page(), end='')" > docs/rules.md

recipes: .venv/.dev
	UPDATE_PICTURES=1 $(BIN)/pytest -q tests/test_recipes.py

schemas: .venv/.dev
	$(BIN)/python -m authoring.language.schemas.files schemas

pictures: .venv/.dev
	$(BIN)/python -m bench.theme_picture decks/short-weight reports/pictures/themes.png
	$(BIN)/python -m bench.readme_pictures decks/second-house reports/pictures

extension: editors/vscode/node_modules/.package-lock.json
	mkdir -p dist
	cd editors/vscode && node_modules/.bin/vsce package --no-dependencies --allow-missing-repository --skip-license \
		--out ../../dist/storydeck.vsix

clean:
	rm -rf .venv dist node_modules editors/vscode/dist editors/vscode/node_modules

.venv/pyvenv.cfg:
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml .venv/pyvenv.cfg
	$(BIN)/pip install --quiet --editable .
	-$(BIN)/pip install --quiet --only-binary pygraphviz --editable ".[maps]"
	touch $@

.venv/.dev: pyproject.toml .venv/pyvenv.cfg
	$(BIN)/pip install --quiet --editable ".[dev]"
	touch $@ .venv/.run

node_modules/.package-lock.json: package-lock.json
	npm ci --ignore-scripts --no-audit --no-fund --loglevel=error

editors/vscode/node_modules/.package-lock.json: editors/vscode/package-lock.json
	cd editors/vscode && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error
