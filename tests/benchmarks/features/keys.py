"""A pipeline with many keys. The size is the number of keys."""

import time

from run_ledger.v1.terms_pb2 import PipelineDefinition
from tests.benchmarks.features.cases import Cases, as_flags, command, count, create, minutes, timed

CASES = Cases()


def _names(size, prefix="tenant"):
    return [f"{prefix}-{number * 7919 % size}" for number in range(size)]


@CASES.of_size(4_000)
def life(ours, size):
    client, names = ours.client, _names(size)
    for pipeline in ("tenants", "shops"):
        ours.apply(pipeline, dynamic_keys=True)
    file = ours.write("keys.txt", "\n".join(names))
    yield "add_keys", timed(client.add_keys, "tenants", names)
    yield "keys add", command(ours, "keys", "add", "shops", "--from-file", file)
    yield "list_keys", count(client.list_keys("tenants"), size)
    yield "keys list", command(ours, "keys", "list", "shops")
    yield "retire_keys", timed(client.retire_keys, "tenants", names)
    yield "keys retire", command(ours, "keys", "retire", "shops", "--from-file", file)
    assert [pipeline.key_count for pipeline in client.list_pipelines()] == [0, 0]


@CASES.of_size(1_200)
def backfills(ours, size):
    """Each key has three partitions."""
    client, dates = ours.client, minutes(3)
    ours.apply("tenants", dynamic_keys=True)
    client.add_keys("tenants", _names(size))
    yield "plan_backfill, keys", timed(client.plan_backfill, "tenants", **dates)
    plan = ("backfill", "create", "tenants", "--dry-run", *as_flags(dates))
    yield "backfill create --dry-run, keys", command(ours, *plan)
    ours.drain(ours.backfill("tenants", 3))
    rerun = {"reprocess_behavior": "completed", **dates}
    yield "plan_backfill of a rerun, keys", timed(client.plan_backfill, "tenants", **rerun)
    yield "create a rerun, keys", create(client, "tenants", 3 * size, **rerun)
    yield "list_keys(worst_first=True)", count(client.list_keys("tenants", worst_first=True), size)
    yield "invalidate_partitions, keys", timed(client.invalidate_partitions, "tenants", **dates)
    yield (
        "mark_partitions, keys",
        timed(client.mark_partitions, "tenants", status="failed", reason="x", **dates),
    )
    yield "revoke_code_version, keys", timed(client.revoke_code_version, "v1", reason="a bug")


@CASES.of_size(3_000)
def lateness(ours, size):
    """From a deadline that every key misses until a subscriber has heard of it and a query shows it."""
    client, step_s, deadline_s = ours.client, 3, 1
    times = {"schedule": f"{step_s}s", "deadline": f"{deadline_s}s"}
    client.apply_pipelines([PipelineDefinition(name="tenants", dynamic_keys=True, external=True, **times)])
    client.add_keys("tenants", _names(size))
    found = next(client.subscribe(types=["partitions_late"], follow=True))
    assert client.get_pipeline("tenants").late >= size
    missed_at = (found.time.timestamp() - deadline_s) // step_s * step_s + deadline_s
    yield "keys that miss a deadline", time.time() - missed_at
    yield "list_partitions(late=True)", count(client.list_partitions("tenants", late=True, limit=size), size)
