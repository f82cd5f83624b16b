"""A correction is never taken for a real run, nor a real run for a correction, whatever their ids."""

import re

import pytest

from run_ledger import InvalidRequest
from run_ledger.v1.events_pb2 import ExternalRun
from run_ledger_server.domain.external import validation
from tests.domain.external.reporting import partitions, report, run

LATER = "2026-03-09T02:00"


@pytest.fixture
def store_as_before(monkeypatch):
    """Records runs as version 0.1.0 did, whose corrections were plain runs with a suffix on the id."""

    async def store(ledger, *runs):
        with monkeypatch.context() as patch:
            patch.setattr(validation, "OLD_CORRECTION_SUFFIX", re.compile("(?!)"))
            for each in runs:
                await report(ledger, each)

    return store


async def assert_known(ledger, *runs):
    checkpoint = await ledger.client.get_checkpoint()
    result = await report(ledger, *runs, corrects=True)
    assert (result.unchanged, result.contradicted) == (len(runs), [])
    assert await ledger.client.get_checkpoint() == checkpoint


async def test_a_real_id_that_ends_in_corrected_is_a_run_of_its_own(each_ledger):
    other = run(2, "failed", external_id="day 1 corrected")
    await report(each_ledger, run(1), other, corrects=True)
    await assert_known(each_ledger, run(1), other)

    assert (await report(each_ledger, run(1, version="v1", state="failed"), corrects=True)).corrected == 1

    await assert_known(each_ledger, run(1, "failed"), other)
    assert await partitions(each_ledger) == {1: ("failed", "v1"), 2: ("failed", None)}
    *_, last = [event async for event in each_ledger.client.subscribe(types=["external_run_reported"])]
    assert (last.details["run"]["external_id"], last.details["run"]["correction"]) == ("day 1", 1)


async def test_corrections_that_were_stored_with_a_suffix_still_count(each_ledger, store_as_before):
    await store_as_before(
        each_ledger,
        run(1, version="v1"),
        run(1, "failed", "v1", external_id="day 1 corrected"),
        run(1, "failed", "v2", external_id="day 1 corrected 2"),
    )
    await assert_known(each_ledger, run(1, "failed", "v2"))

    assert (await report(each_ledger, run(1, version="v1"), corrects=True)).corrected == 1

    await assert_known(each_ledger, run(1, version="v1"))
    assert await partitions(each_ledger) == {1: ("succeeded", "v1")}


@pytest.mark.parametrize("day", [1, 2])
async def test_a_new_run_may_have_the_id_of_a_stored_correction(ledger, store_as_before, day):
    await store_as_before(ledger, run(1), run(1, "failed", external_id="day 1 corrected"))
    runs = [run(1, "failed"), run(day, version="v2", external_id="day 1 corrected", started_at=LATER)]

    result = await report(ledger, *runs, corrects=True)

    assert (result.created, result.corrected, result.unchanged) == (1, 0, 1)
    assert await partitions(ledger) == {1: ("failed", None)} | {day: ("succeeded", "v2")}
    await assert_known(ledger, *runs)


@pytest.mark.parametrize("day", [1, 2])
async def test_a_stored_real_run_with_such_an_id_is_not_recorded_again(ledger, store_as_before, day):
    runs = [run(1), run(day, "failed", external_id="day 1 corrected", started_at=LATER)]
    await store_as_before(ledger, *runs)

    await assert_known(ledger, *runs)


async def test_a_report_cannot_number_itself(ledger):
    numbered = ExternalRun(
        source="cron", external_id="a", pipeline="orders", state="RUN_STATE_FAILED", correction=1
    )

    with pytest.raises(InvalidRequest, match="numbers corrections itself"):
        await report(ledger, numbered)


async def test_a_date_that_now_ends_its_partition_contradicts_the_run_that_it_started(ledger):
    await ledger.apply(external=True)
    told = ExternalRun(
        source="csv",
        external_id="a",
        pipeline="orders",
        state="RUN_STATE_FAILED",
        interval_start="2026-11-02",
    )
    await ledger.client.report_runs([told])
    told.interval_end = told.interval_start
    assert (await ledger.client.report_runs([told], corrects=True)).contradicted == [0]
