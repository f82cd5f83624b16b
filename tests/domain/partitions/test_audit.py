"""Who ran what, now and as of an earlier moment."""

import pytest

from run_ledger import errors
from run_ledger.v1 import ledger_pb2
from run_ledger.v1.ledger_pb2_grpc import LedgerServiceStub
from run_ledger.v1.terms_pb2 import OUTCOME_FAILED, OUTCOME_SUCCEEDED
from run_ledger_server.domain import limits
from tests.support.ledger import november
from tests.support.steps import dates, fail, imported, listed, load, person, position, work


async def test_a_rerun_is_a_new_run_and_the_first_still_stands_as_of_between_them(each_ledger):
    ledger, client = each_ledger, each_ledger.client
    await ledger.apply(
        timezone="America/Los_Angeles", end_date="2026-11-20", params_json='{"currency": "EUR"}'
    )
    await ledger.set_time("2026-12-02T07:30Z")  # Still 1 December in the pipeline's zone.
    async with person(ledger, "ana") as ana, person(ledger, "bo") as bo:
        await ana.create_backfill("orders", **november(1), reason="first load", params={"tax": 7})
        await work(ledger, "v1", output_json='{"rows": 3}', digest="d1")
        between = await position(ledger)
        await ledger.set_time("2026-12-02T09:00Z")
        await load(ledger, "v2", 1, client=bo, reason="tax changed", params={"tax": 9}, force=True)

    first, second = await listed(client.list_audit("orders"))
    assert [
        (row.run_id, row.code_version, row.requested_by, row.reason, row.forced, row.supersedes, row.current)
        for row in (first, second)
    ] == [
        (1, "v1", "ana@laptop (unverified)", "first load", False, [], False),
        (2, "v2", "bo@laptop (unverified)", "tax changed", True, [1], True),
    ]
    assert (first.params, second.params) == ({"currency": "EUR", "tax": 7}, {"currency": "EUR", "tax": 9})
    assert (first.output, first.digest) == ({"rows": 3}, "d1")
    assert first.worker != second.worker

    first.current = True
    for as_of in (
        {"as_of_position": between},
        {"as_of": "2026-12-01"},
        {"as_of": "2026-12-02T00:59:59"},
        {"as_of": "2026-12-02T07:30Z"},
    ):
        assert await listed(client.list_audit("orders", **as_of)) == [first]
        [partition] = await listed(client.list_partitions("orders", **november(1), produced_by="v1", **as_of))
        assert (partition.status, partition.run_id, partition.code_version) == ("succeeded", 1, "v1")
    assert await listed(client.list_audit("orders", as_of="2026-12-02T07:29:59Z")) == []
    assert len(await listed(client.list_audit("orders", as_of="2026-12-02"))) == 2


async def test_as_of_any_earlier_moment_gives_the_answers_that_were_given_then(each_ledger):
    ledger, client, seen = each_ledger, each_ledger.client, []

    async def answers(**as_of):
        partitions = await listed(client.list_partitions("orders", **november(1, 6), **as_of))
        return partitions, await listed(client.list_audit("orders", **as_of))

    async def note():
        await ledger.settle()
        seen.append((await position(ledger), f"2026-12-01T12:{len(seen):02}Z", await answers()))
        await ledger.set_time(f"2026-12-01T12:{len(seen):02}Z")

    await ledger.apply(idempotent=True, batchable=True, retries=1, lease_timeout="10s")
    worker = await ledger.worker(version="v1")
    for step in (
        lambda: client.create_backfill("orders", **november(1, 4), batch_size=2),
        lambda: worker.fail(error="exit code 1"),
        lambda: worker.drain(output_json='{"rows": 3}'),
        lambda: client.invalidate_partitions("orders", **november(2, 3)),
        lambda: client.create_backfill("orders", stale=True),
        lambda: client.cancel_backfill(2),
        lambda: ledger.pass_time("20s"),
        lambda: worker.finish(),
        lambda: client.revoke_code_version("v1", reason="refunds were counted"),
        lambda: client.report_runs([imported(5, "v0", "running")]),
        lambda: client.report_runs([imported(5, "v0")]),
        lambda: client.create_backfill("orders", produced_by="v1"),
        lambda: work(ledger, "v2"),
    ):
        await step()
        await note()

    assert len({repr(then) for *_, then in seen}) == len(seen)
    for at_position, _, then in seen:
        assert await answers(as_of_position=at_position) == then
    for _, at_time, then in seen[:6] + seen[7:]:  # The seventh step moves the clock by itself.
        assert await answers(as_of=at_time) == then


async def test_an_as_of_that_names_no_moment_is_refused(ledger):
    await ledger.apply()
    for as_of in (
        {"as_of": "01/02/2026"},
        {"as_of_position": -1},
        {"as_of": "2026-12-01", "as_of_position": 1},
    ):
        with pytest.raises(errors.InvalidRequest):
            await listed(ledger.client.list_audit("orders", **as_of))


async def test_a_position_that_the_log_has_not_reached_is_not_passed_off_as_the_present(ledger):
    await ledger.apply()
    await load(ledger, "v1", 1)
    end = await position(ledger)
    assert await dates(ledger.client.list_audit("orders", as_of_position=end)) == [1]
    with pytest.raises(errors.HistoryChanged, match=f"ends at {end}"):
        await listed(ledger.client.list_audit("orders", as_of_position=end + 1))


async def test_filters_narrow_the_audit_and_do_not_change_which_success_is_current(each_ledger):
    ledger = each_ledger
    await ledger.apply(idempotent=True)
    async with person(ledger, "ana") as ana, person(ledger, "anatol") as anatol:
        await load(ledger, "v1", 1, 3, client=ana)
        await load(ledger, "v2", 2, client=anatol)
    await fail(ledger, "v2", 3)

    async def found(**filters):
        rows = ledger.client.list_audit("orders", **filters)
        return [(row.run_id, row.current) async for row in rows]

    assert await found() == [(1, True), (2, False), (4, True), (3, False), (5, False)]
    assert await found(**november(2)) == [(2, False), (4, True)]
    assert await found(from_date="2026-11-03") == [(3, False), (5, False)]
    assert await found(code_version="v1") == [(1, True), (2, False), (3, False)]
    assert await found(actor="ana") == await found(actor="ana@laptop") == await found(code_version="v1")
    assert await found(outcomes="failed") == [(5, False)]
    assert await found(outcomes=["succeeded", "lost"], code_version="v2") == [(4, True)]
    with pytest.raises(errors.InvalidRange):
        await found(from_date="2026-11-03", to_date="2026-11-01")


async def test_a_retry_that_another_person_forces_is_recorded_as_theirs(ledger):
    await ledger.apply()
    async with person(ledger, "ana") as ana, person(ledger, "bo") as bo:
        await ana.create_backfill("orders", **november(1, 2), max_failures=1)
        await (await ledger.worker()).fail()
        await bo.resume_backfill(1, retry_failed=True, force=True)
        await ledger.settle()
    rows = ledger.client.list_audit("orders", **november(1))
    assert [(row.requested_by, row.forced) async for row in rows] == [
        ("ana@laptop (unverified)", False),
        ("bo@laptop (unverified)", True),
    ]


async def test_the_audit_of_a_batch_stays_per_partition(ledger):
    await ledger.apply(idempotent=True, batchable=True)
    await load(ledger, "v1", 1, 2)
    await load(ledger, "v2", 1, 3, batch_size=3)
    rows = ledger.client.list_audit("orders", code_version="v2")
    assert [(row.logical_date.day, row.run_id, row.supersedes) async for row in rows] == [
        (1, 3, [1]),
        (2, 3, [2]),
        (3, 3, []),
    ]


async def test_small_pages_hold_every_row_once(each_ledger):
    ledger, client = each_ledger, each_ledger.client
    await ledger.apply(idempotent=True, batchable=True)
    await load(ledger, "v1", 1, 9, batch_size=4)
    await load(ledger, "v2", 3, 6)
    await client.trigger_run("orders", no_partition=True)
    await ledger.apply(idempotent=True, schedule="0 6 * * *", force=True)
    await load(ledger, "v3", 5, 7)

    async with client.endpoint.async_channel(ledger.address) as channel:
        stub = LedgerServiceStub(channel)
        for call, request, field, count in (
            (stub.ListAudit, ledger_pb2.ListAuditRequest(pipeline="orders"), "rows", 9 + 4 + 1 + 3),
            (stub.ListPartitions, ledger_pb2.ListPartitionsRequest(pipeline="orders"), "partitions", 9 + 10),
        ):
            whole = list(getattr(await call(request), field))
            assert len(whole) == count
            for request.page_size in (1, 3):
                paged = []
                while not paged or request.page_token:
                    page = await call(request)
                    paged += getattr(page, field)
                    request.page_token = page.next_page_token
                assert paged == whole


async def test_a_run_tells_its_whole_story_and_nothing_of_other_runs(each_ledger):
    ledger, client = each_ledger, each_ledger.client
    await ledger.apply(idempotent=True, retries=1, tasks=[{"name": "load"}])
    await client.create_backfill("orders", **november(1, 2), max_active_runs=1)
    worker = await ledger.worker(version="v1")
    await worker.send(returned=[worker.held.pop().fence], credits=1)
    await worker.send(tasks=[{"fence": worker.held[0].fence, "task": "load", "outcome": OUTCOME_FAILED}])
    await worker.fail(error="exit code 3")
    await ledger.pass_time("6m")
    await work(ledger, "v2")
    await worker.finish(outcome=OUTCOME_SUCCEEDED)
    await ledger.settle()

    story = await client.get_run(1)
    assert [event.type for event in story.events] == [
        "run_created",
        *("attempt_started", "attempt_returned"),
        *("attempt_started", "task_ended", "attempt_ended"),
        *("attempt_started", "attempt_ended"),
        *("attempt_started", "attempt_ended"),
        "late_result_reported",
    ]
    assert story.events == await listed(client.subscribe(run_id=1))
    assert [(item.number, item.code_version, item.outcome, item.late_outcome) for item in story.attempts] == [
        (1, "v1", "failed", None),
        (2, "v1", "lost", "succeeded"),
        (3, "v2", "succeeded", None),
    ]
    assert (story.attempts[0].error, story.attempts[0].tasks[0].outcome) == ("exit code 3", "failed")
    rows = client.list_audit("orders", **november(1))
    assert [(row.late_outcome, row.current) async for row in rows] == [
        (None, False),
        ("succeeded", False),
        (None, True),
    ]


async def test_a_queued_rerun_shows_on_a_partition_that_once_needed_a_retry(each_ledger):
    await each_ledger.apply(idempotent=True, retries=1)
    await each_ledger.client.create_backfill("orders", **november(1))
    worker = await each_ledger.worker(version="v1")
    await worker.fail()
    await worker.drain()
    await each_ledger.client.create_backfill("orders", produced_by="v1")
    [partition] = await listed(each_ledger.client.list_partitions("orders"))
    assert (partition.status, partition.run_id, partition.last_success.run_id) == ("queued", 2, 1)


async def test_a_later_import_of_an_old_run_does_not_change_what_a_batch_superseded(ledger):
    await ledger.apply(idempotent=True, batchable=True)
    await load(ledger, "v1", 1, 2, batch_size=2)
    before = await position(ledger)
    then = await listed(ledger.client.list_audit("orders"))
    await ledger.client.report_runs([imported(1, started_at="2026-11-02")])
    assert await listed(ledger.client.list_audit("orders", as_of_position=before)) == then
    assert await listed(ledger.client.list_audit("orders", code_version="v1")) == then


async def test_the_actor_filter_finds_who_asked_for_an_imported_run(ledger):
    await ledger.apply()
    await ledger.client.report_runs([imported(1, requested_by="bo"), imported(2, requested_by="boris")])
    assert await dates(ledger.client.list_audit("orders", actor="bo")) == [1]


async def test_a_search_of_many_keys_finds_what_the_whole_audit_holds(each_ledger, monkeypatch):
    ledger, client = each_ledger, each_ledger.client
    await ledger.apply(keys=list("abcde"), idempotent=True, backfill_only=True)
    for version, first, last, keys in (
        ("v1", 1, 6, None),
        ("v2", 3, 4, ["b", "e"]),
        ("v3", 4, 5, ["a", "e"]),
    ):
        await ledger.pass_time("1h")
        worker = await ledger.worker(version=version, slots=30, keyed=True)
        await ledger.backfill(first, last, keys=keys, reprocess_behavior="completed")
        await worker.drain(failing={5})
        await worker.disconnect()

    everything = await listed(client.list_audit())
    latest = max(row.started_at for row in everything)
    searches = [
        ({"code_version": "v2"}, lambda row: row.code_version == "v2"),
        ({"outcomes": "failed"}, lambda row: row.outcome == "failed"),
        ({"started_after": latest}, lambda row: row.code_version == "v3"),
    ]
    for rows in (3, 15):  # Less than one key, and two keys at a time.
        monkeypatch.setattr(limits, "PAGE_ROWS", rows)
        for search, matches in searches:
            expected = list(filter(matches, everything))
            assert len(expected) >= 4
            assert await listed(client.list_audit(**search)) == expected
            assert await listed(client.list_audit(**search, limit=2)) == expected[:2]
