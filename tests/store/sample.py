"""A short history with every type of event, which leaves work unfinished, and what a ledger says of it."""

import json
from hashlib import sha256
from unittest.mock import patch

from run_ledger import AsyncClient
from run_ledger.export import to_json
from run_ledger.v1 import ledger_pb2, terms_pb2, worker_pb2
from run_ledger.v1.ledger_pb2_grpc import LedgerServiceStub
from tests.support.commits import line
from tests.support.ledger import Ledger, november
from tests.support.steps import imported, leave, listed, load, work

SECRET = "not-a-secret"
"""Of the token `operations`."""

ENDS_AT = "2026-12-04T12:00Z"


async def record_sample(url):
    """Gives the answers of the ledger that recorded it."""
    with patch("getpass.getuser", return_value="ana"), patch("socket.gethostname", return_value="laptop"):
        async with Ledger(url) as ledger:
            for chapter in (
                _repair,
                _stages,
                _mishaps,
                _schedule,
                _partial_run,
                _bad_commit,
                _tenants,
                _old_and_new_names,
                _remote_work,
                _late_data,
                _unfinished_work,
                _pools,
                _tokens,
            ):
                await chapter(ledger)
                await ledger.pass_time("1s")
            async with AsyncClient(ledger.address, token=SECRET) as client:
                return await answers(client)


async def answers(client):
    """All that a ledger can say of its past, as JSON values."""
    found = {
        "checkpoint": await client.get_checkpoint(),
        "events": await listed(client.subscribe()),
        "backfills": await listed(client.list_backfills()),
        "runs": [await client.get_run(run.id) for run in await listed(client.list_runs())],
        "output": (await client.get_run_logs(1)).tail.decode(),
        "versions": await listed(client.list_code_versions()),
        "tokens": await listed(client.list_tokens()),
        "pools": await listed(client.list_pools()),
        "pipelines": await listed(client.list_pipelines()),
    }
    for name in (pipeline.name for pipeline in found["pipelines"]):
        keys = [key.key async for key in client.list_keys(name)] or None  # Retired ones too.
        for moment, as_of in (("now", None), ("at 40", 40)):
            found[f"audit of {name} {moment}"] = await listed(client.list_audit(name, as_of_position=as_of))
            found[f"partitions of {name} {moment}"] = await listed(
                client.list_partitions(name, keys=keys, as_of_position=as_of)
            )
    return json.loads(to_json(found), object_hook=_without_the_present)


def _without_the_present(record):
    """Advice, estimates and workers are not history."""
    passing = ("hold", "holds", "next_step", "remaining", "workers", "description")
    return {name: value for name, value in record.items() if name not in passing}


async def _repair(ledger):
    client = ledger.client
    await ledger.apply("orders", idempotent=True, batchable=True, has_digest=True, end_date="2026-11-30")
    await client.create_backfill("orders", **november(1, 3), reason='Zoë\'s "first" load', params={"tax": 7})
    worker = await ledger.worker(version="v1")
    await ledger.pass_time("1500ms")
    await worker.drain(output_json='{"rows": 3}', log_tail=b"3 rows\n")
    await leave(worker)
    await client.revoke_code_version("v1", reason="refunds were counted")
    await client.create_backfill(
        "orders", produced_by="v1", to_date="2026-11-02", batch_size=2, reason="repair"
    )
    await work(ledger, "v2")
    await client.revoke_code_version("v2", reason="a false alarm", pipeline="orders")
    await client.restore_code_version("v2")
    await client.invalidate_partitions("orders", **november(2), reason="late orders")
    await client.purge_logs(run_id=2)


async def _stages(ledger):
    client = ledger.client
    backfill = await client.create_backfill(
        "orders", **november(4, 5), stages="1", approve=True, verify_idempotent=True
    )
    await work(ledger, "v2", digest="d4")
    await client.update_backfill(backfill.id, max_active_runs=1)
    await client.approve_backfill(backfill.id)
    await work(ledger, "v2", digest="d5")


async def _mishaps(ledger):
    client = ledger.client
    await ledger.apply(
        "refunds", timezone="Asia/Jakarta", end_date="2026-11-29", retries=1, tasks=[{"name": "load"}]
    )
    backfill = await client.create_backfill("refunds", **november(1, 4), max_active_runs=1, max_failures=1)
    worker = await ledger.worker("refunds", version="v2")
    await worker.send(returned=[worker.held.pop().fence], credits=1)
    task = {"fence": worker.held[0].fence, "task": "load", "outcome": terms_pb2.OUTCOME_FAILED}
    await worker.send(tasks=[task])
    await worker.fail(error="exit code 3", code_changed=True)
    await ledger.pass_time("6m")
    await worker.finish()
    await ledger.settle()
    await client.resume_backfill(backfill.id, retry_failed=True, force=True)
    await ledger.settle()
    await worker.finish()
    await client.cancel_backfill(backfill.id, stop_running=True)
    await ledger.settle()
    await worker.finish(outcome=terms_pb2.OUTCOME_STOPPED)
    await leave(worker)
    for state in ("running", "succeeded"):
        await client.report_runs([imported(6, state=state, requested_by="bo")])
    await client.report_runs(
        [imported(7, "v0", "failed", error="out of memory"), imported(8, "v0", "running")]
    )
    await client.report_runs([imported(7, wrote="part", also_ran=["v0"], attempt=2, source_date="the 8th")])


async def _schedule(ledger):
    client = ledger.client
    await ledger.apply("clicks", idempotent=True, deadline="6h")
    await ledger.set_time("2026-12-02T00:00:01Z")
    await work(ledger, "v2", "clicks")
    await client.pause_pipeline("clicks")
    await ledger.set_time(ENDS_AT)
    await client.resume_pipeline("clicks")
    await load(ledger, "v2", 30, pipeline="clicks")
    await ledger.apply("clicks", idempotent=True, schedule="0 6 * * *", force=True, end_date="2026-11-30")


async def _partial_run(ledger):
    await ledger.apply("visits", idempotent=True, schedule="1d", timezone="America/Los_Angeles")
    await ledger.client.trigger_run("visits")
    await work(ledger, "v2", "visits")


async def _bad_commit(ledger):
    client = ledger.client
    await ledger.apply("sales", idempotent=True, end_date="2026-11-30")
    root, bug, fix = await line(ledger, "Load sales", "Count refunds", "Leave out refunds")
    await ledger.backfill(1, pipeline="sales", params={"tenant": "z"})
    worker = await ledger.worker("visits")
    for version in (f"{root}+aaaa11112222", bug):
        job = {
            "fingerprint": "f1",
            "environment": "e1",
            "params_json": '{"tenant": "a"}',
            "coverage": {"pipeline_file": "pipelines.toml"},
        }
        code = {
            "code": {"version": version, "commit": version[:40]},
            "pipelines": ["sales"],
            "jobs": {"sales": worker_pb2.OfferedJob(**job)},
        }
        environment = {"digest": "e1", "python": "3.11.9", "packages": {"pandas": "2.2.1"}}
        await worker.send(offer={"code": [code], "environments": [environment]})
    await worker.drain(also_ran=[{"version": bug, "fingerprint": "f1"}], code_changed=True)
    await ledger.backfill(2, pipeline="sales")
    await worker.drain()
    await leave(worker)
    await client.revoke_code_version(introduced=bug, pipeline="sales", reason="refunds were counted")
    await client.create_repair("sales", introduced=bug, fixed=fix, reason="refunds were counted")
    await work(ledger, fix, "sales")
    await ledger.pass_time("1m")
    await client.mark_partitions("sales", **november(3), status="succeeded", reason="loaded by hand")


async def _tenants(ledger):
    tenants = {"name": "usage", "idempotent": True, "start_date": "2026-11-01", "end_date": "2026-11-30"}
    await ledger.apply(**tenants)
    await load(ledger, "v2", 1, pipeline="usage")
    await ledger.apply(**tenants, keys=["acme", "globex"], force=True)
    await ledger.backfill(1, 3, pipeline="usage")
    worker = await ledger.worker("usage", version="v2", keyed=True)
    await worker.drain(failing=[3])
    await leave(worker)
    await ledger.client.invalidate_partitions("usage", **november(2))
    await ledger.apply(**tenants | {"end_date": "2026-11-03"}, keys=["acme", "a/b, c"], catchup="CATCHUP_ALL")
    worker = await ledger.worker("usage", version="v2", keyed=True)
    await worker.drain()
    await leave(worker)


async def _old_and_new_names(ledger):
    source = terms_pb2.PipelineSource(
        file="example.com/data/pipelines.toml", jobs={"stock": "j1", "audit": "j2"}
    )
    await ledger.client.apply_pipelines(
        [terms_pb2.PipelineDefinition(name=name, schedule="@daily") for name in sorted(source.jobs)],
        source=source,
        backfill_only=True,
    )
    await load(ledger, "v2", 1, pipeline="stock")
    await ledger.apply("inventory", renamed_from="stock", backfill_only=True)
    await load(ledger, "v2", 2, pipeline="inventory")
    await ledger.client.retire_pipeline("audit")


async def _remote_work(ledger):
    """The first run is adopted and ends on other code. The second still waits to be adopted."""
    await ledger.apply("exports", end_date="2026-11-30")
    await ledger.backfill(1, 2, pipeline="exports", max_active_runs=1)
    worker = await ledger.worker("exports", version="v2", remote="a cluster")
    await worker.send(released=[worker.held.pop().fence], credits=1)
    await worker.finish(ran={"version": "v3"}, external_id="job-1")
    await worker.send(released=[worker.held.pop().fence])
    await leave(worker)


async def _late_data(ledger):
    await ledger.apply("feed", end_date="2026-11-30", has_wait_for=True, wait_timeout="1m")
    await ledger.backfill(1, 2, pipeline="feed")
    worker = await ledger.worker("feed", version="v2", slots=2, has_wait_for=True)
    await worker.answer()
    await ledger.pass_time("1m")
    await worker.answer(ready=[1], output=b"no file\n")
    await worker.drain()
    await leave(worker)


async def _unfinished_work(ledger):
    client = ledger.client
    await client.create_backfill("orders", **november(10, 11))
    worker = await ledger.worker(version="v2")
    await leave(worker)
    await client.trigger_run("refunds", no_partition=True, reason="by hand", params={"tax": 9})


async def _pools(ledger):
    """The attempt that is still open keeps its slot in a pool that its pipeline has left."""
    client = ledger.client
    await client.apply_pipelines([], pools={"warehouse": 4, "api": 2})
    for pool in ("warehouse", "api"):
        await ledger.apply(
            "orders", idempotent=True, batchable=True, has_digest=True, end_date="2026-11-30", pools=[pool]
        )
    await client.set_pool_limit("api", 1, reason="the vendor asked")


async def _tokens(ledger):
    request = ledger_pb2.CreateTokenRequest(
        name="operations", role=terms_pb2.ROLE_ADMIN, secret_sha256=sha256(SECRET.encode()).digest()
    )
    async with ledger.client.endpoint.async_channel(ledger.address) as channel:
        await LedgerServiceStub(channel).CreateToken(request)
    async with AsyncClient(ledger.address, token=SECRET) as client:
        await client.create_token("dashboard", role="reader", pipelines="orders")
        await client.revoke_token("dashboard")
