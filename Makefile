PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
REAL ?= build/real
RASA_PYTHON ?= python3.10

.PHONY: run test test-real lint bench bench-training refit schemas

run: $(VENV)/.installed  ## Simulate calls, and show one with a summary.
	$(BIN)/callersim simulate --calls 1000

test: $(VENV)/.installed  ## Set CALLERSIM_CORPORA to include the tests on real calls.
	$(BIN)/pytest -q

test-real: $(foreach name,rasa dialbb openai models,$(REAL)/$(name)/.installed)
	CALLERSIM_REAL=$(REAL) $(REAL)/models/bin/pytest -q tests/real

lint: $(VENV)/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: $(VENV)/.installed  ## The figures in docs/figures.md.
	$(BIN)/python benchmarks/speed.py
	$(BIN)/python benchmarks/start_and_scale.py
	$(BIN)/python benchmarks/behaviour.py
	$(BIN)/python benchmarks/channels.py
	$(BIN)/python benchmarks/calibration.py
	$(BIN)/python benchmarks/reader.py
	$(BIN)/python benchmarks/bots.py
	$(BIN)/python benchmarks/analysis.py
	$(BIN)/python benchmarks/corpora.py

bench-training: $(VENV)/.installed  ## The figures in docs/benchmark.md.
	$(BIN)/python benchmarks/training.py

schemas: $(VENV)/.installed  ## Rebuild the JSON Schemas from the records.
	for kind in scenario profile channel call; do $(BIN)/callersim schema $$kind > schemas/$$kind.json; done

FIT = $(BIN)/callersim fit "$(CALLERSIM_CORPORA)/dstc2" --split train --no-smooth \
	--database "$(CALLERSIM_CORPORA)/dstc2/restaurants.csv" --out build/fitted

refit: $(VENV)/.installed  ## Rebuild the bundled fits from the corpora's train splits.
	for model in bigram trigram levin pietquin; do \
		$(FIT) --model $$model && cp build/fitted/profile.yaml user_profiles/$$model.yaml || exit; \
	done
	$(FIT)
	cp build/fitted/profile.yaml user_profiles/dstc2.yaml
	cp build/fitted/channel.yaml channel_models/default.yaml
	$(BIN)/callersim train-satisfaction "$(CALLERSIM_CORPORA)/dstc2" --out satisfaction_models/default.yaml
	$(BIN)/callersim fit "$(CALLERSIM_CORPORA)/mlqe-pe" --split train --out build/fitted
	cp build/fitted/channel.yaml channel_models/mt.yaml

$(VENV)/.installed: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --editable '.[dev,cluster,parquet,rl]'
	touch $@

INSTALL_rasa := pip install --quiet rasa==3.6.21
INSTALL_openai := pip install --quiet torch 'transformers[serving]'
INSTALL_models := pip install --quiet torch --editable '.[dev,mt,speech]'
# pip's resolver does not finish on DialBB's requirements.
INSTALL_dialbb := pip install --quiet uv && uv pip install --quiet dialbb==2.0.2

$(REAL)/%/.installed:
	$(if $(filter rasa,$*),$(RASA_PYTHON),$(PYTHON)) -m venv $(@D)
	. $(@D)/bin/activate && $(INSTALL_$*)
	touch $@
