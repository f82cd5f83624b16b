"""The ledger's rules for runs that were executed elsewhere."""

from dataclasses import replace
from itertools import permutations
from random import Random

import pytest

from run_ledger import InvalidDate, LimitExceeded
from run_ledger_server.domain.time.instants import DAY, to_us
from run_ledger_server.store.projections import encoded_rows
from run_ledger_server.store.queries import history
from tests.domain.external.reporting import partitions, report, run
from tests.store.direct import select


async def test_reports_in_any_order_make_one_succeeded_run_with_the_right_start(each_ledger):
    orders = sorted(set(permutations(["start", "start", "complete", "complete"])))
    for day, order in enumerate(orders, 1):
        reports = {
            "start": run(day, "running", "v1"),
            "complete": run(day, started_at=None, ended_at=f"2026-03-{day + 1:02}T03:00"),
        }
        for kind in order:
            await report(each_ledger, reports[kind])
    await each_ledger.restart()

    found = [
        (row.state, row.started_at.day, row.started_at.hour, row.ended_at.hour, row.code_version)
        async for row in each_ledger.client.list_runs("orders")
    ]
    assert found == [("succeeded", day + 1, 2, 3, "v1") for day in range(1, 7)]


async def test_a_repeat_is_known_wherever_its_first_report_is_on_the_way_to_the_projections(each_ledger):
    async def say_twice(day):
        return [(await report(each_ledger, run(day))).created for _ in range(2)]

    assert await say_twice(1) == [1, 0]
    for day in range(2, 12):
        each_ledger.writer.project_soon(each_ledger.writer.position + 1)
        assert await say_twice(day) == [1, 0]
    assert len(await each_ledger.runs()) == 11
    assert await say_twice(1) == [0, 0]


async def test_history_that_the_source_has_purged_remains_with_no_duplicates(ledger):
    nine = [run(day) for day in range(1, 10)]
    first = await report(ledger, *nine)
    checkpoint = await ledger.client.get_checkpoint()

    again = await report(ledger, *nine[5:])

    assert (again.created, again.unchanged, again.run_ids) == (0, 4, first.run_ids[5:])
    assert await ledger.client.get_checkpoint() == checkpoint
    assert await partitions(ledger) == dict.fromkeys(range(1, 10), ("succeeded", None))


async def test_of_attempts_with_one_start_the_last_stands_in_whichever_order_they_are_reported(each_ledger):
    attempts = {1: ("failed", "v1"), 2: ("failed", "v2"), 3: ("succeeded", "v3")}
    for day, order in enumerate(permutations(attempts), 1):
        for number in order:
            await report(each_ledger, run(day, *attempts[number], attempt=number))

    assert await partitions(each_ledger) == dict.fromkeys(range(1, 7), attempts[3])
    rows = await select(each_ledger.database_url, "SELECT status, code_version FROM ledger_partitions")
    assert [tuple(row.values()) for row in rows] == [attempts[3]] * 6
    assert not each_ledger.writer.state.pipelines["orders"].unkeyed.failed.edges


async def test_a_run_with_no_version_is_unknown_and_never_credited_to_todays_code(ledger):
    await report(ledger, run(1), run(2, version="v1"))
    await ledger.worker(version="v2")

    assert await partitions(ledger, produced_by="unknown") == {1: ("succeeded", None)}
    assert await partitions(ledger, produced_by="v2") == {}


async def test_an_old_imported_failure_never_hides_a_newer_success_of_our_own(ledger):
    await report(ledger)
    worker = await ledger.worker(version="v2")
    await ledger.client.create_backfill("orders", from_date="2026-03-01", to_date="2026-03-01")
    await worker.drain()
    before = await ledger.client.get_checkpoint()

    await report(ledger, run(1, "failed", "v1"), run(2, "failed", "v1"))

    assert await partitions(ledger) == {1: ("succeeded", "v2"), 2: ("failed", "v1")}
    then = await partitions(ledger, to_date="2026-03-02", as_of_position=before.position)
    assert then[2] == ("missing", None)
    audit = [(row.code_version, row.current) async for row in ledger.client.list_audit("orders")]
    assert sorted(audit) == [("v1", False), ("v1", False), ("v2", True)]


async def test_an_unfinished_run_holds_no_partition_and_the_ledger_schedules_nothing(ledger):
    await report(ledger, run(1, "running"), run(2, "cancelled", started_at=None))
    await ledger.pass_time("3d")

    assert [row.type async for row in ledger.client.list_runs()] == ["external", "external"]
    backfill = await ledger.client.create_backfill("orders", from_date="2026-03-01", to_date="2026-03-02")
    assert backfill.total == 2


async def test_intervals_map_to_partitions_and_those_that_fit_none_are_counted(ledger):
    result = await report(
        ledger,
        run(2, interval_end="2026-03-02"),
        run(3, interval_end="2026-03-03", empty_interval_starts=True),
        run(5, interval_end="2026-03-07"),
        run(8, interval_start="2026-03-08T10:00", interval_end="2026-03-08T10:00"),
        run(9, interval_start=None),
    )

    assert (result.created, result.unmatched) == (5, [3, 4])
    assert [day for day, (status, _) in (await partitions(ledger)).items() if status != "missing"] == [
        1,
        3,
        5,
        6,
    ]


async def test_a_run_that_fitted_no_partition_finds_one_once_the_schedule_is_put_right(ledger):
    at_two = run(1, interval_start="2026-03-01T02:00", interval_end="2026-03-02T02:00")
    assert (await report(ledger, at_two)).unmatched == [0]
    await ledger.apply(schedule="0 2 * * *", external=True, force=True)

    assert (await report(ledger, at_two)).unmatched == []
    assert await partitions(ledger) == {1: ("succeeded", None)}
    assert [row.partitions async for row in ledger.client.list_runs()] == [1]


async def test_an_ended_run_stays_ended_and_whoever_says_otherwise_is_told(ledger):
    await report(ledger, run(1))

    result = await report(ledger, run(1, "running"), run(1, "failed"))

    assert (result.unchanged, result.contradicted) == (2, [1])
    assert await partitions(ledger) == {1: ("succeeded", None)}


async def test_a_partition_shows_the_last_word_of_a_source_that_corrects_itself(each_ledger):
    random, said, corrections = Random(8), {}, 0
    for _ in range(30):
        news = {
            day: (random.choice(["succeeded", "failed"]), random.choice(["v1", "v2"]))
            for day in random.sample(range(1, 5), 3)
        }
        changed = sum(said.get(day, told) != told for day, told in news.items())
        hour = random.randint(1, 5)
        runs = [run(day, *told, started_at=f"2026-03-09T0{hour}:00") for day, told in news.items()]

        result = await report(each_ledger, *runs, corrects=True)

        said, corrections = said | news, corrections + changed
        assert (result.corrected, result.contradicted) == (changed, [])
        assert await partitions(each_ledger) == said
        assert (await report(each_ledger, *runs, corrects=True)).unchanged == 3
    assert len([row async for row in each_ledger.client.list_runs()]) == len(said) + corrections


async def test_a_request_that_says_two_things_of_one_run_can_be_repeated(ledger):
    for created in (1, 0):
        result = await report(ledger, run(1, "failed"), run(1), corrects=True)
        assert (result.created, result.corrected, result.contradicted) == (created, 0, [])
    assert await partitions(ledger) == {1: ("succeeded", None)}


async def test_a_run_is_not_corrected_onto_another_partition(ledger):
    await report(ledger, run(1))

    result = await report(ledger, run(2, "failed", external_id="day 1"), corrects=True)

    assert (result.corrected, result.contradicted) == (0, [0])
    assert await partitions(ledger) == {1: ("succeeded", None)}


async def test_a_new_schedule_does_not_make_a_repeated_report_a_contradiction(ledger):
    await report(ledger, run(1))
    await ledger.apply(schedule="0 2 * * *", external=True, force=True)

    result = await report(ledger, run(1), corrects=True)

    assert (result.unchanged, result.contradicted) == (1, [])


async def test_a_correction_keeps_what_it_does_not_mention(ledger):
    await report(
        ledger,
        run(1, version="v1"),
        run(2, version="v1"),
        run(2, version="v2", attempt=2, started_at="2026-03-09"),
    )

    bare = [run(day, "failed", interval_start=None, started_at=None) for day in (1, 2)]
    assert (await report(ledger, *bare, corrects=True)).corrected == 2

    assert await partitions(ledger) == {1: ("failed", "v1"), 2: ("succeeded", "v2")}


async def test_a_dry_run_and_a_refused_request_record_nothing(ledger):
    checkpoint = await ledger.client.get_checkpoint()

    assert (await report(ledger, run(1), run(1), dry_run=True)).created == 1
    with pytest.raises(InvalidDate, match="report 2"):
        await report(ledger, run(1), replace(run(2), interval_start="03/02/2026"))
    with pytest.raises(LimitExceeded):
        await report(ledger, *[run(1)] * 10_001)

    assert await ledger.client.get_checkpoint() == checkpoint


async def test_runs_whose_identities_share_a_digest_stay_apart(each_ledger, monkeypatch):
    for module in (history, encoded_rows):
        monkeypatch.setattr(module, "identity_digest", lambda _: 7)
    for day in (1, 2):
        assert (await report(each_ledger, run(day, "running"))).created == 1

    result = await report(each_ledger, run(2), run(3))

    assert (result.run_ids, result.created, result.updated) == ([2, 3], 1, 1)


@pytest.mark.parametrize("seed", range(3))
async def test_one_request_records_what_its_reports_would_one_at_a_time(ledger, seed):
    random, reports = Random(seed), []
    for number in random.choices(range(25), k=40):
        first, days = Random(number).randint(1, 24), Random(-number).choice((1, 1, 3))
        fields = {
            "external_id": str(number),
            "interval_end": f"2026-03-{first + days:02}",
            "started_at": random.choice((None, f"2026-04-01T{random.randrange(24):02}:00")),
        }
        reports.append(run(first, random.choice(("running", "succeeded", "failed", "cancelled")), **fields))

    found = []
    for name, size in (("together", 20), ("apart", 1)):
        await ledger.apply(name, external=True)
        for offset in range(0, len(reports), size):
            await ledger.client.report_runs(
                replace(item, pipeline=name) for item in reports[offset : offset + size]
            )
        runs = {row.id: row async for row in ledger.client.list_runs(name)}
        story = [
            (row.state, [runs[earlier].external_id for earlier in row.supersedes]) for row in runs.values()
        ]
        failed = [
            row.logical_date async for row in ledger.client.list_partitions(name) if row.status == "failed"
        ]
        # The live state's own summary is what holds dependent runs back.
        spans = ledger.writer.state.pipelines[name].unkeyed.failed
        assert [start for span in spans for start in range(*span, DAY)] == list(map(to_us, failed))
        found.append((story, failed))
    assert found[0] == found[1]
    assert any(supersedes for _, supersedes in found[0][0])
