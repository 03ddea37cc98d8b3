PYTHON ?= python3
STEPS ?= 20000
BIN := .venv/bin
# Python compiles the few modules that are imported. Compiling all of them takes far longer.
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --no-compile --editable
WEB := host_sim/frontends/web
SCRIPT_TOOLS := @biomejs/biome@2.6.11 typescript@7.1.2 axe-core@4.14.1
SCRIPT_BIN := .venv/npm/node_modules/.bin

.DEFAULT_GOAL := help
.PHONY: accept-screens art budget case deploy format gallery help lint play power-cuts site soak test test-web web

help: ## List these commands
	@awk -F ':.*## ' '/^[a-z-]+:.*## / {printf "  make %-15s %s\n", $$1, $$2}' Makefile

play: .venv/.player ## Open the simulator's window
	$(BIN)/plouf play

web: .venv/.player ## Write the console as one web page, build/plouf.html (needs npm)
	$(BIN)/plouf web build/plouf.html

site: .venv/.player ## Write that page as an app to install, in build/site (needs npm)
	$(BIN)/plouf web --site build/site

deploy: .venv/.player ## Install the firmware on the board (DRIVE=path if it is not found)
	$(BIN)/plouf deploy $(if $(DRIVE),"$(DRIVE)")

test: .venv/.developer ## Run the tests
	$(BIN)/python -m pytest -q -n auto

test-web: .venv/.browser ## Check the page's script, and play the page in Chromium, Firefox and WebKit
	$(SCRIPT_BIN)/biome ci --error-on-warnings host_sim
	$(SCRIPT_BIN)/tsc --project $(WEB)/page
	$(SCRIPT_BIN)/tsc --project $(WEB)/worker
	$(BIN)/python -m pytest -q -n auto -m browser tests/host_sim/frontends/web

budget: .venv/.developer ## Measure heap, stack and pixels on an embedded interpreter
	$(BIN)/python -m host_sim.checks.budget $(OPTIONS)
	$(BIN)/python -m pytest -q -n auto -m micropython tests/host_sim/checks/budget

case: .venv/.developer ## Write the files to print for the case in build/case
	$(BIN)/python -m host_sim.generators.case

gallery: .venv/.player ## Draw every screen onto contact sheets in build/gallery
	$(BIN)/python -m host_sim.checks.gallery

accept-screens: .venv/.player ## Make the tests expect the screens as they are now
	$(BIN)/python -m host_sim.checks.gallery --accept

art: .venv/.player ## Draw the font, the sprites and the pictures in lib/ui/art
	$(BIN)/python -m host_sim.generators.art

soak: .venv/.player ## Press buttons at random, and check the console (STEPS=n SEED=n)
	$(BIN)/python -m host_sim.checks.soak $(STEPS) $(SEED)

power-cuts: .venv/.player ## Cut the power at every step of saving, and check the save
	$(BIN)/python -m host_sim.checks.power_cuts

lint: .venv/.developer ## Check style and types
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

format: .venv/.developer ## Format the code
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .

.venv/.player: pyproject.toml
	$(PYTHON) -m venv .venv
	$(INSTALL) .
	@touch $@

.venv/.developer: pyproject.toml
	$(PYTHON) -m venv .venv
	$(INSTALL) ".[dev]"
	@touch $@ .venv/.player

.venv/.browser: .venv/.developer Makefile
	$(INSTALL) ".[browser]"
	npm install --prefix .venv/npm --no-save --no-package-lock --no-audit --no-fund --ignore-scripts $(SCRIPT_TOOLS)
	@touch $@
