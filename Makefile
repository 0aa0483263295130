PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/.installed

.PHONY: demo test eval record model judge planner precomputed bench docs lint

demo: $(INSTALLED)
	$(BIN)/atlas-eval demo

# Two processes of one thread each are faster than one of two.
test: $(INSTALLED)
	OMP_NUM_THREADS=1 $(BIN)/pytest --numprocesses 2 --dist worksteal $(if $(MARKED),-m '$(MARKED)')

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

precomputed: $(INSTALLED)
	$(BIN)/python -m evals.training.precomputing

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
	@$(PYTHON) scripts/check_platform.py
	$(PYTHON) -m venv .venv
	scripts/install-cpu-torch $(BIN)/python
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev]'
	touch $@
