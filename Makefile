# Each target builds its own environment under .envs/, again whenever pyproject.toml changes.
# .venv/ is left to `uv run`.
PYTHON ?= python3
BIN := $(if $(filter Windows_NT,$(OS)),Scripts,bin)
TEST := .envs/test/$(BIN)
OLDEST := .envs/oldest/$(BIN)

# More threads only slow the judge's small products.
export OPENBLAS_NUM_THREADS = 1
# Modules are compiled when first imported, and most of what is installed never is.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play test lint types-linux types-win32 thorough oldest messages bench screenshots judge clean
.PRECIOUS: .envs/%/ready

# Not the `draftosaurus` script, which finds the code through a .pth file. In a folder that iCloud
# syncs, all of .envs/ is marked hidden, and Python skips a hidden .pth.
play: .envs/play/ready
	@.envs/play/$(BIN)/python -m draftosaurus_tui $(ARGS)

test: .envs/test/ready
	$(MAKE) --jobs 2 --no-print-directory types-linux types-win32 lint
	$(TEST)/pytest -n auto --dist worksteal $(ARGS)

lint: .envs/test/ready
	$(TEST)/ruff check .
	$(TEST)/ruff format --check .
	$(TEST)/lint-imports

types-linux types-win32: types-%: .envs/test/ready
	$(TEST)/mypy --platform $* --cache-dir .mypy_cache/$*

# The cases that `make test` has no time for.
thorough: .envs/test/ready
	$(TEST)/pytest -n auto --dist worksteal -m thorough $(ARGS)

# The tests again, with the oldest version that pyproject.toml allows of each dependency.
oldest:
	$(PYTHON) -m venv --clear .envs/oldest
	$(OLDEST)/python -m pip install --quiet --disable-pip-version-check 'uv>=0.5,<1'
	$(OLDEST)/uv pip install --quiet --python $(OLDEST)/python --resolution lowest-direct --editable '.[test]'
	$(OLDEST)/pytest -n auto $(ARGS)

messages: .envs/test/ready
	$(TEST)/python -m tests.tools.messages $(ARGS)

bench: .envs/bench/ready
	.envs/bench/$(BIN)/python -m tests.tools.benchmarks $(ARGS)

screenshots: .envs/test/ready
	$(TEST)/python -m tests.tools.screenshots $(ARGS)

judge: .envs/test/ready
	$(TEST)/python -m tests.tools.training $(ARGS)
	$(TEST)/python -m tests.tools.training.par

clean:
	rm -rf .envs

.envs/%/ready: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or newer is needed. Name one, as in: make PYTHON=python3.12")'
	$(PYTHON) -m venv .envs/$*
	.envs/$*/$(BIN)/python -m pip install --quiet --disable-pip-version-check --no-compile --editable '.$(if $(filter play,$*),,[$*])'
	@touch $@
