# Every target sets up what it needs. Stamps in the environments keep a rerun from repeating that.

BIN := .venv/bin
STAMPS := .venv/stamps

.PHONY: help setup llama demo test lint bench bench-boxes soak train train-speech test-homeassistant test-zigbee2mqtt install uninstall constraints
.NOTPARALLEL:

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-20s%s\n", $$1, $$2 }' Makefile

setup: $(STAMPS)/models ## Install system packages, .venv/ and the models

demo: setup ## Hear the box run a simulated home
	@$(BIN)/edged demo $(ARGS)

test: $(STAMPS)/dev $(STAMPS)/servers $(STAMPS)/photos setup ## Run the tests; ARGS go to pytest
	$(BIN)/pytest $(ARGS)

lint: $(STAMPS)/dev ## Check style, format, types and layers
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

bench: $(STAMPS)/bench $(STAMPS)/llama-avx2 setup ## Time spoken commands against two baselines; ARGS='--limit 3' for a trial
	@$(BIN)/python -m bench speed $(ARGS)

bench-boxes: $(STAMPS)/dev $(STAMPS)/servers setup ## Measure one box against three
	@$(BIN)/python -m bench.boxes $(ARGS)

soak: $(STAMPS)/dev $(STAMPS)/servers setup ## Try the daemon under faults and load; ARGS=kill runs one scenario
	@$(BIN)/python -m bench.soak $(ARGS)

# With its default thresholds, glibc maps and unmaps every large tensor.
TRAIN := MALLOC_MMAP_THRESHOLD_=1000000000 MALLOC_TRIM_THRESHOLD_=4000000000 .venv-train/bin/python

train: .venv-train/stamp ## Train the language model's adapter again, in .venv-train/
	$(TRAIN) -m models.recipe.train $(ARGS)

train-speech: .venv-train/stamp ## Train Whisper's adapter again
	$(TRAIN) -m models.recipe.speech.train $(ARGS)

test-homeassistant: $(STAMPS)/dev $(STAMPS)/servers ## Test the bridge with a real Home Assistant
	scripts/test-homeassistant.sh $(ARGS)

test-zigbee2mqtt: $(STAMPS)/dev $(STAMPS)/servers setup ## Test with Zigbee2MQTT's own code, over a stand-in radio
	scripts/test-zigbee2mqtt.sh $(ARGS)

install: ## Install or upgrade the service (with sudo)
	@scripts/install.sh

uninstall: ## Remove the service (with sudo); PURGE=yes deletes its settings and data too
	@scripts/uninstall.sh

constraints: ## Pin new dependencies in constraints.txt; ARGS=--upgrade moves every pin
	@scripts/constraints.sh $(ARGS)

# No stamp, as the checkout may have moved to another processor.
llama: $(STAMPS)/runtime
	@scripts/setup.sh llama

$(STAMPS)/runtime: pyproject.toml constraints.txt
	@scripts/setup.sh runtime
	@mkdir -p $(@D) && touch $@

$(STAMPS)/dev: $(STAMPS)/runtime
	@scripts/setup.sh dev
	@touch $@

$(STAMPS)/bench: $(STAMPS)/runtime
	@scripts/setup.sh bench
	@touch $@

$(STAMPS)/llama-avx2: constraints.txt | $(STAMPS)/runtime
	@scripts/setup.sh llama-avx2
	@touch $@

$(STAMPS)/servers: scripts/setup.sh | $(STAMPS)/runtime
	@scripts/setup.sh servers
	@touch $@

$(STAMPS)/models: models/catalogue.toml $(wildcard models/*/*.safetensors) $(STAMPS)/runtime | llama
	@$(BIN)/edged models pull >&2
	@touch $@

$(STAMPS)/photos: edged/photos/models.py $(STAMPS)/runtime
	@$(BIN)/python -m edged.photos >&2
	@touch $@

.venv-train/stamp: models/recipe/requirements.txt
	@scripts/setup.sh train
	@touch $@
