"""`run-ledger-client`, built from its own folder and installed with nothing but gRPC and protobuf."""

import json

import pytest

from tests.integrations.slow.peers import program, run

SCRIPT = """
import importlib, importlib.metadata, json, pkgutil, sys
import run_ledger
from run_ledger import AlreadyRunningBackfill, Client

for module in pkgutil.walk_packages(run_ledger.__path__, "run_ledger."):
    if not module.name.endswith(("airflow.plugin", "dagster.history", "dagster.partitions", "dagster.sensor")):
        importlib.import_module(module.name)

name, week = sys.argv[1], {"from_date": "2026-03-01", "to_date": "2026-03-07"}
with Client() as ledger:
    with ledger.record_run(name, "2026-03-01", schedule="@daily", code_version="v1") as recording:
        recording.output["rows"] = 3
    backfill = ledger.create_backfill(name, **week)
    try:
        ledger.create_backfill(name, **week)
    except AlreadyRunningBackfill:
        print(json.dumps({
            "output": ledger.get_run(recording.id).attempts[0].output,
            "total": ledger.get_backfill(backfill.id).total,
            "statuses": [row.status for row in ledger.list_partitions(name, **week)],
            "events": len(list(ledger.subscribe(pipeline=name, types=["external_run_reported"]))),
            "installed": {item.name: item.version for item in importlib.metadata.distributions()},
            "entry_points": len(importlib.metadata.distribution("run-ledger-client").entry_points),
        }))
"""


@pytest.mark.parametrize(("age", "is_old"), [("oldest", True), ("newest", False)])
def test_the_client_works_alone_on_each_protobuf(common_site, age, is_old):
    found = json.loads(run(common_site, program(f"protobuf-{age}"), "-I", "-c", SCRIPT, age))

    installed = found.pop("installed")
    assert installed.keys() - {"typing_extensions"} == {"run-ledger-client", "grpcio", "protobuf"}
    assert installed["protobuf"].startswith("4.25.") == is_old
    statuses = ["succeeded", *["queued"] * 6]
    assert found == {"output": {"rows": 3}, "total": 6, "statuses": statuses, "events": 2, "entry_points": 0}
