PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/.installed
STUBS ?= clients/python/src
# Or every process would compile all that it imports.
unexport PYTHONDONTWRITEBYTECODE
CLIENT_PEERS := airflow airflow2 dagster protobuf-oldest protobuf-newest
PEERS := $(CLIENT_PEERS) dbt
PEER_LOCKS := tests/integrations/slow/environments

.PHONY: soak demo screenshot test test-slow test-deploy test-lowest test-integrations lint stubs lock lock-integrations bench test-packaging stored-ledgers

demo: $(INSTALLED)
	$(BIN)/run-ledger demo

# These spend most of their time starting processes, waiting out faults or simulating.
SLOW_TESTS := tests/cli/local tests/docs tests/faults tests/notify tests/simulation \
	tests/worker/execution tests/worker/protocol tests/worker/test_waiting.py tests/worker/test_whole_logs.py \
	tests/worker/versioning/test_deploys.py tests/api/test_job_logs.py tests/api/test_odd_requests.py \
	tests/cli/commands/test_pools.py tests/store/test_maintenance.py
test: $(INSTALLED)
	$(BIN)/pytest -q -rsfE -n 3 $(SLOW_TESTS:%=--ignore=%) $(ARGS)

test-slow: $(INSTALLED)
	$(BIN)/pytest -q -rsfE -n 3 $(SLOW_TESTS) $(ARGS)

# A part of the tests that uses every dependency, on the lowest versions that pyproject.toml allows.
LOWEST_TESTS := tests/test_lower_bounds.py tests/cli tests/client/transport tests/domain/pipelines/test_scheduler.py \
	tests/api/test_listening.py tests/api/test_monitoring.py tests/api/test_tokens.py \
	tests/store/test_schema.py tests/store/test_stored_ledgers.py tests/store/test_maintenance.py \
	tests/web/test_access.py tests/web/test_pages.py tests/worker/pipeline_file/test_loading.py
test-lowest: .venv-lowest/.installed
	.venv-lowest/bin/pytest -q -rs -n 2 $(LOWEST_TESTS) $(ARGS)

# Real Airflow, Dagster, dbt and Node, and the client on the oldest and newest protobuf. It needs npm.
# Real pods need root, micromamba and Debian's apt-get.
test-integrations: $(INSTALLED) $(PEERS:%=.venv-%/.installed) .venv-kubernetes/.installed clients/javascript/node_modules
	for peer in $(CLIENT_PEERS); do \
		$(BIN)/uv pip install --quiet --python .venv-$$peer --reinstall-package run-ledger-client ./clients/python || exit; \
	done
	$(BIN)/pytest -q -rs --timeout 1200 tests/integrations/slow $(ARGS)

# What is in deploy/, against real tools. It needs micromamba, systemd and Debian's apt-get.
test-deploy: $(INSTALLED) .venv-deploy/.installed
	$(BIN)/pytest -q -rs --timeout 1200 tests/deploy/slow $(ARGS)

test-packaging: $(INSTALLED)
	$(BIN)/pytest -q tests/docs/installs.py

stored-ledgers: $(INSTALLED)
	$(BIN)/python -m tests.store.regenerate

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/buf lint proto

screenshot: $(INSTALLED)
	$(BIN)/python -m tests.web.screenshot docs/images/console.png

SEEDS ?= 10000
REPAIRS ?= 300
KILLS ?= 200
FAILOVERS ?= 5
soak: $(INSTALLED)
	$(BIN)/python -m tests.simulation --seeds $(SEEDS)
	$(BIN)/python -m tests.simulation --story pools --seeds $(SEEDS)
	$(BIN)/python -m tests.simulation --story remote --seeds $(SEEDS)
	$(BIN)/python -m tests.simulation --story tenants --seeds $(SEEDS)
	REPAIR_SEEDS=$(REPAIRS) $(BIN)/pytest -q tests/simulation/test_repair_histories.py
	$(BIN)/python -m tests.faults --kills $(KILLS) --failovers $(FAILOVERS)

# Celery's cases need redis-server.
bench: $(INSTALLED) .venv-pgqueuer/.installed .venv-celery/.installed
	$(BIN)/python -m tests.benchmarks $(ARGS)

# An old generator, in isolation: its stubs import on protobuf 4.25 to 7, so the client fits inside Airflow.
stubs: $(BIN)/uv
	$(BIN)/uv run --quiet --no-project --isolated --with grpcio-tools==1.62.3 --with 'setuptools<80' \
		python -m grpc_tools.protoc -Iproto --python_out=$(STUBS) --pyi_out=$(STUBS) proto/run_ledger/v1/*.proto
	$(BIN)/uv run --quiet --no-project --isolated --with grpcio-tools==1.62.3 --with 'setuptools<80' \
		python -m grpc_tools.protoc -Iproto --grpc_python_out=$(STUBS) proto/run_ledger/v1/ledger.proto proto/run_ledger/v1/worker.proto

lock: $(BIN)/uv
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate --group dev pyproject.toml -o requirements.lock
	grep -E '^(httpx|hypothesis|pytest)[=-]' requirements.lock | $(BIN)/uv pip compile --quiet --upgrade --universal \
		--python-version 3.11 --no-header --no-annotate --resolution lowest-direct --extra holidays pyproject.toml - -o requirements-lowest.lock

lock-integrations: $(BIN)/uv
	for peer in $(PEERS); do \
		$(BIN)/uv pip compile --quiet --upgrade --universal --python-version 3.11 --no-header --no-annotate \
			$(PEER_LOCKS)/$$peer.in -o $(PEER_LOCKS)/$$peer.lock || exit; \
	done

vpath %.lock $(PEER_LOCKS) tests/benchmarks/peers/environments
.venv-%/.installed: %.lock | $(BIN)/uv
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python $(@D)
	$(BIN)/uv pip install --quiet --compile-bytecode --python $(@D) -r $<
	touch $@

.venv-lowest/.installed: pyproject.toml requirements-lowest.lock | $(BIN)/uv
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python $(@D)
	$(BIN)/uv pip install --quiet --compile-bytecode --python $(@D) -r requirements-lowest.lock -e .
	touch $@

clients/javascript/node_modules: clients/javascript/package-lock.json
	cd $(@D) && npm ci --ignore-scripts --no-audit --no-fund
	touch $@

# Prometheus is only unpacked, since installing it starts a server. conda-forge's has no promtool.
.venv-deploy/.installed:
	rm -rf $(@D)
	micromamba create --quiet --yes --prefix $(CURDIR)/$(@D) --channel conda-forge \
		kubernetes-server=1.34 kubernetes-client=1.34 etcd=3.4 docker-compose=5 grpcurl=1.9
	cd $(@D) && apt-get download -qq prometheus && dpkg-deb --extract prometheus_*.deb debian && mv debian/usr/bin/* bin
	touch $@

# A cluster with a node. Debian's packages are only unpacked, since installing containerd starts it.
.venv-kubernetes/.installed:
	rm -rf $(@D)
	micromamba create --quiet --yes --prefix $(CURDIR)/$(@D) --channel conda-forge \
		kubernetes-server=1.34 kubernetes-node=1.34 kubernetes-client=1.34 etcd=3.4
	cd $(@D) && apt-get download -qq containerd runc containernetworking-plugins busybox-static \
		&& for package in *.deb; do dpkg-deb --extract $$package debian || exit; done \
		&& mv debian/usr/bin/containerd* debian/usr/bin/ctr debian/usr/sbin/runc debian/usr/lib/cni/* bin \
		&& find debian -type f -name busybox -exec mv {} bin ';' && rm -r debian *.deb
	touch $@

$(BIN)/uv:
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check uv==0.14.0

$(INSTALLED): $(BIN)/uv pyproject.toml requirements.lock
	$(BIN)/uv pip install --quiet --compile-bytecode --python $(BIN)/python -r requirements.lock -e .
	touch $@
