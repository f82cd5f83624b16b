"""The clients against a real ledger and worker."""

import asyncio
import re
from datetime import date, datetime, timedelta
from itertools import islice

import pytest

import run_ledger
from run_ledger import AsyncClient, Client, CodeVersion, ExternalRun, PipelineDefinition
from run_ledger.v1 import ledger_pb2
from tests.support.processes import Site

PIPELINES = """
[pipelines.orders]
schedule = "@daily"
timezone = "Asia/Jakarta"
idempotent = true
command = '''echo loaded {{ ds }}; echo '{"rows": 3}' > "$RUN_LEDGER_OUTPUT"'''

[pipelines.awaited]
schedule = "@daily"
command = "true"
"""


@pytest.fixture(scope="module")
def ledger(tmp_path_factory):
    folder = tmp_path_factory.mktemp("client")
    with Site(folder, f"sqlite:///{folder}/ledger.db") as site:
        site.serve()
        site.start("worker", site.write("pipelines.toml", PIPELINES), "--code-version", "v1")
        with Client(site.address) as client:
            next(client.subscribe(follow=True, types="code_version_seen"))
            yield client


def test_every_rpc_has_a_method_on_both_clients():
    for rpc in ledger_pb2.DESCRIPTOR.services_by_name["LedgerService"].methods:
        name = re.sub(r"(?<!^)([A-Z])", r"_\1", rpc.name).lower()
        assert getattr(Client, name).__doc__
        assert getattr(AsyncClient, name) is getattr(Client, name)


def test_a_backfill_is_created_awaited_audited_and_revoked_in_typed_values(ledger):
    week = {"from_date": date(2026, 3, 1), "to_date": "2026-03-03"}
    created = ledger.create_backfill("orders", **week, params={"region": "eu"}, reason="first load")
    done = ledger.wait_for_backfill(created.id)
    assert (done.state, done.counts.succeeded, done.params) == ("succeeded", 3, {"region": "eu"})

    runs = list(ledger.list_runs("orders", states="succeeded"))
    assert [run.logical_date.isoformat() for run in runs] == [
        f"2026-03-0{day}T00:00:00+07:00" for day in "123"
    ]
    story = ledger.get_run(runs[0].id)
    assert [event.type for event in story.events] == ["run_created", "attempt_started", "attempt_ended"]
    assert (story.attempts[0].output, story.hold) == ({"rows": 3}, None)
    assert ledger.get_run_logs(runs[0].id).tail == b"loaded 2026-03-01\n"
    assert {(row.current, row.code_version, row.reason) for row in ledger.list_audit("orders")} == {
        (True, "v1", "first load")
    }

    nothing = ledger.create_backfill("orders", **week)
    assert (nothing.id, nothing.skipped) == (None, 3)
    assert ledger.wait_for_backfill(nothing.id).state == "succeeded"

    assert ledger.invalidate_partitions("orders", from_date="2026-03-02", to_date="2026-03-02") == 1
    assert [partition.stale for partition in ledger.list_partitions("orders", **week)] == [False, True, False]
    assert ledger.revoke_code_version("v1", reason="wrong", pipeline="orders").tainted == {"orders": 3}
    counts = ledger.count_partitions("orders")
    assert (counts.succeeded, counts.failed, counts.stale, counts.tainted) == (3, 0, 1, 3)
    assert ledger.restore_code_version("v1") == "v1"
    assert ledger.purge_logs("orders") == 3
    assert ledger.get_run_logs(runs[0].id).tail == b""


def test_a_long_backfill_is_listed_whole_steered_and_guarded(ledger):
    [change] = ledger.apply_pipelines([PipelineDefinition("hourly", timedelta(hours=1))], backfill_only=True)
    assert change.action == "created"
    two_years = {"from_date": "2024-01-01", "to_date": "2025-12-31"}
    backfill = ledger.create_backfill("hourly", **two_years, request_id="mine")
    assert ledger.create_backfill("hourly", **two_years, request_id="mine").id == backfill.id
    assert len({run.logical_date for run in ledger.list_runs("hourly")}) == 17_544

    with pytest.raises(run_ledger.AlreadyRunningBackfill, match=f"backfill {backfill.id} "):
        ledger.create_backfill("hourly", from_date="2025-01-01", to_date="2025-01-01")
    with pytest.raises(TimeoutError):
        ledger.wait_for_backfill(backfill.id, timeout=0.1)
    assert ledger.update_backfill(backfill.id, max_active_runs=4).options.max_active_runs == 4
    ledger.pause_backfill(backfill.id)
    assert ledger.wait_for_backfill(backfill.id).needs_person
    assert ledger.cancel_backfill(backfill.id).counts.cancelled == 17_544


def test_external_runs_are_reported_once_however_often_they_are_sent(ledger):
    report = ExternalRun(
        source="cron",
        external_id="night-1",
        pipeline="elsewhere",
        state="succeeded",
        interval_start=date(2026, 3, 1),
        started_at=datetime.fromisoformat("2026-03-02T00:05+00:00"),
        code=CodeVersion("abc"),
        output={"rows": 5},
    )
    first = ledger.report_runs([report], definitions=[PipelineDefinition("elsewhere", "@daily")])
    again = ledger.report_runs([report])
    assert (first.created, again.created, again.unchanged, again.run_ids) == (1, 0, 1, first.run_ids)
    [row] = ledger.list_audit("elsewhere")
    assert (row.type, row.code_version, row.output) == ("external", "abc", {"rows": 5})
    assert row.started_at == report.started_at


def test_the_async_client_follows_a_backfill_and_can_be_cancelled(ledger):
    async def use():
        async with AsyncClient(ledger.endpoint) as client:
            start = await client.get_checkpoint()
            created = await client.create_backfill("awaited", from_date="2026-03-01", to_date="2026-03-02")
            assert (await client.wait_for_backfill(created.id)).counts.succeeded == 2
            events = client.subscribe(after=start, follow=True, types=["backfill_ended"])
            assert (await anext(events)).details == {"backfill_id": created.id, "state": "succeeded"}
            with pytest.raises(TimeoutError):
                await asyncio.wait_for(anext(events), 0.05)
            with pytest.raises(run_ledger.UnknownPipeline):
                await client.get_pipeline("nope")

    asyncio.run(use())


def test_a_subscriber_rides_out_a_killed_ledger_and_tokens_take_effect(site):
    server = site.serve()
    with Client(site.address, patience=60) as client:
        client.apply_pipelines([PipelineDefinition("manual")])
        events = client.subscribe(follow=True)
        seen = [next(events)]
        server.kill()
        server.wait()
        site.start("serve", "--db", site.database_url, "--listen", site.address)
        client.cancel_run(client.trigger_run("manual").id)
        seen += islice(events, 2)
        assert [(event.position, event.type) for event in seen] == [
            (1, "pipeline_applied"),
            (2, "run_created"),
            (3, "run_cancelled"),
        ]

        admin = client.create_token("root", role="admin")
        assert admin.secret not in repr(admin)
        with pytest.raises(run_ledger.Unauthenticated):
            client.get_caller()
    with Client(site.address, token=admin.secret) as client:
        assert client.get_caller() == run_ledger.Caller("root", "admin", [], True)
