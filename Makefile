PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/.installed
STUBS ?= clients/python/src

.PHONY: demo test lint stubs lock bench

demo: $(INSTALLED)
	$(BIN)/run-ledger demo

test: $(INSTALLED)
	$(BIN)/pytest -q -rs -n 3 $(ARGS)

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/buf lint proto

bench: $(INSTALLED)
	$(BIN)/uv venv --quiet --allow-existing --python $(BIN)/python .venv-pgqueuer
	$(BIN)/uv pip install --quiet --python .venv-pgqueuer/bin/python -r tests/benchmarks/pgqueuer.lock
	$(BIN)/python -m tests.benchmarks $(ARGS)

# An old generator, in isolation: its stubs import on protobuf 4.25 to 7, so the client fits inside Airflow.
stubs: $(BIN)/uv
	$(BIN)/uv run --quiet --no-project --isolated --with grpcio-tools==1.62.3 --with 'setuptools<80' \
		python -m grpc_tools.protoc -Iproto --python_out=$(STUBS) --pyi_out=$(STUBS) proto/run_ledger/v1/*.proto
	$(BIN)/uv run --quiet --no-project --isolated --with grpcio-tools==1.62.3 --with 'setuptools<80' \
		python -m grpc_tools.protoc -Iproto --grpc_python_out=$(STUBS) proto/run_ledger/v1/ledger.proto proto/run_ledger/v1/worker.proto

lock: $(BIN)/uv
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate --group dev pyproject.toml -o requirements.lock

$(BIN)/uv:
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check uv==0.14.0

$(INSTALLED): $(BIN)/uv pyproject.toml requirements.lock
	$(BIN)/uv pip install --quiet --compile-bytecode --python $(BIN)/python -r requirements.lock -e .
	touch $@
