# Each target builds its own environment under .venv/, again whenever pyproject.toml changes.
PYTHON ?= python3
BIN := $(if $(filter Windows_NT,$(OS)),Scripts,bin)
TEST := .venv/test/$(BIN)
OLDEST := .venv/oldest/$(BIN)

# More threads only slow the judge's small products.
export OPENBLAS_NUM_THREADS = 1

.PHONY: play test oldest messages bench screenshots judge clean
.PRECIOUS: .venv/%/ready

play: .venv/play/ready
	@.venv/play/$(BIN)/draftosaurus $(ARGS)

test: .venv/test/ready
	$(TEST)/ruff check .
	$(TEST)/ruff format --check .
	$(TEST)/mypy
	$(TEST)/mypy --platform win32 --cache-dir .mypy_cache/win32
	$(TEST)/lint-imports
	$(TEST)/pytest -n auto $(ARGS)

# The tests again, with the oldest version that pyproject.toml allows of each dependency.
oldest:
	$(PYTHON) -m venv --clear .venv/oldest
	$(OLDEST)/python -m pip install --quiet --disable-pip-version-check 'uv>=0.5,<1'
	$(OLDEST)/uv pip install --quiet --python $(OLDEST)/python --resolution lowest-direct --editable '.[test]'
	$(OLDEST)/pytest -n auto $(ARGS)

messages: .venv/test/ready
	$(TEST)/python -m tests.messages $(ARGS)

bench: .venv/bench/ready
	.venv/bench/$(BIN)/python -m tests.benchmarks $(ARGS)

screenshots: .venv/test/ready
	$(TEST)/python -m tests.screenshots $(ARGS)

judge: .venv/test/ready
	$(TEST)/python -m tests.bots.training $(ARGS)
	$(TEST)/python -m tests.bots.training.par

clean:
	rm -rf .venv

.venv/%/ready: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or newer is needed. Name one, as in: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv/$*
	.venv/$*/$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.$(if $(filter play,$*),,[$*])'
	@touch $@
