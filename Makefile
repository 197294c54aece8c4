PYTHON ?= python3
BIN := .venv/bin

.PHONY: setup demo test lint gpu-check

setup: .venv/installed

.venv/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable ".[train,dev]"
	touch $@

demo: setup
	$(BIN)/ifforge run demo

test: setup
	$(BIN)/pytest --quiet --numprocesses 2 --dist loadfile --no-loadscope-reorder

gpu-check: setup
	$(BIN)/python benchmarks/gpu_check.py

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
