"""Saying that data is stale, mended or wrong, and what follows from that."""

import time

from run_ledger.v1.terms_pb2 import PipelineDefinition
from run_ledger_server.domain.stale_reruns.watch import QUIET_US
from run_ledger_server.domain.time.instants import SECOND
from tests.benchmarks.features.cases import Cases, as_flags, command, create, minutes, timed, with_history
from tests.benchmarks.rig import Stopwatch
from tests.support.processes import eventually

CASES = Cases()


@CASES.of_size(4_000)
def stale(ours, size):
    client, dates = ours.client, minutes(size)
    with_history(ours, size)
    yield "invalidate_partitions", timed(client.invalidate_partitions, "nothing", **dates)
    yield "partitions invalidate", command(ours, "partitions", "invalidate", "nothing", *as_flags(dates))
    yield "create_backfill(stale=True)", create(client, "nothing", size, stale=True)

    life = {"start_date": dates["from_date"].isoformat(), "end_date": dates["to_date"].isoformat()}
    settings = {"schedule": "1m", "idempotent": True, "rerun_stale": True}
    client.resume_pipeline("nothing")
    client.apply_pipelines([PipelineDefinition(name="nothing", **settings, **life)])
    time.sleep(QUIET_US / SECOND)  # The ledger looks only once changes have stopped for this long.
    with Stopwatch() as took:
        eventually(lambda: client.get_pipeline("nothing").queued >= size)
    yield "rerun_stale, until all are queued", took.seconds


@CASES.of_size(900)
def marks(ours, size):
    with_history(ours, size)
    dates = minutes(size)
    yield (
        "mark_partitions",
        timed(ours.client.mark_partitions, "nothing", status="failed", reason="x", **dates),
    )
    mended = ("--status", "succeeded", "--reason", "mended", *as_flags(dates))
    yield "partitions mark", command(ours, "partitions", "mark", "nothing", *mended)
    assert ours.client.count_partitions("nothing").succeeded == size


@CASES.of_size(6_000)
def revocation(ours, size):
    client = ours.client
    with_history(ours, size)
    yield (
        "revoke_code_version(dry_run=True)",
        timed(client.revoke_code_version, "v1", reason="x", dry_run=True),
    )
    yield "code revoke", command(ours, "code", "revoke", "v1", "--reason", "a bug")
    yield "create_backfill(produced_by=)", create(client, "nothing", size, produced_by=["v1"])
    assert client.count_partitions("nothing").tainted == size
