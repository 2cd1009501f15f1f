# Each target first installs what it needs: system libraries (on Debian, Ubuntu and macOS), then .venv.
PYTHON ?= python3
BIN := .venv/bin

.PHONY: video test bench gallery system test-system

video: .venv/ready
	$(BIN)/python render.py

test: .venv/ready-to-test | test-system
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports
	$(BIN)/mypy cuecast render.py
	for lesson in scenes/*/ cuecast/starter/scenes/*/; do $(BIN)/mypy --no-namespace-packages $$lesson*.py || exit 1; done
	$(BIN)/pytest -q -n auto --dist worksteal

bench: .venv/ready-to-test | test-system
	scripts/install-system.sh bench
	$(BIN)/python benchmarks/run.py $(ONLY)

gallery: .venv/ready
	$(BIN)/python scripts/gallery.py

system:
	scripts/install-system.sh run

test-system:
	scripts/install-system.sh test

.venv/ready: pyproject.toml constraints.txt | system
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -q -c constraints.txt -e ".[studio]"
	$(BIN)/python -m compileall -q cuecast
	touch $@

.venv/ready-to-test: .venv/ready
	$(BIN)/pip install -q -c constraints.txt -e ".[dev]"
	touch $@
