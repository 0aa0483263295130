PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/.installed

.PHONY: demo test eval record model judge planner bench docs lint

demo: $(INSTALLED)
	$(BIN)/atlas-eval demo

test: $(INSTALLED)
	$(BIN)/pytest

eval: $(INSTALLED)
	$(BIN)/atlas-eval run

record: $(INSTALLED)
	$(BIN)/atlas-eval record

judge: $(INSTALLED)
	$(BIN)/atlas-eval judge

model: $(INSTALLED)
	$(BIN)/python -m evals.replay.reference_model

planner: $(INSTALLED)
	$(BIN)/python -m evals.training

bench: $(INSTALLED)
	$(BIN)/python -m evals.experiments.bench $(ONLY)

docs: $(INSTALLED)
	$(BIN)/python -m evals.reports.manual

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

$(INSTALLED): pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Atlas needs Python 3.11 or later. Try: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	$(if $(TORCH_INDEX),$(BIN)/pip install --quiet --no-deps --constraint constraints.txt --index-url '$(TORCH_INDEX)' torch)
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev]'
	touch $@
