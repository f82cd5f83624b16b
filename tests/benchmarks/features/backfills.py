"""Planning, creating and cancelling backfills."""

from datetime import timedelta

from tests.benchmarks.features.cases import JOBS, Cases, as_flags, command, create, minutes, timed
from tests.benchmarks.rig import START, Stopwatch

CASES = Cases()


@CASES.of_size(100_000)
def dry_run(ours, size):
    ours.apply("nothing", "* * * * *")
    plan = ("backfill", "create", "nothing", "--dry-run", *as_flags(minutes(size)))
    yield "backfill create --dry-run", command(ours, *plan)


@CASES.of_size(20_000)
def dry_run_as_json_and_cancel(ours, size):
    ours.apply("nothing", "* * * * *")
    plan = ("backfill", "create", "nothing", "--dry-run", *as_flags(minutes(size)))
    yield "backfill create --dry-run -o json", command(ours, *plan, "-o", "json")
    yield "cancel_backfill", timed(ours.client.cancel_backfill, ours.backfill("nothing", size).id)


@CASES.of_size(10_000)
def irregular_cron(ours, size):
    ours.apply("nothing", "7,19-40/7 0-3,22 1-10,L * MON,FRI#3", timezone="Australia/Lord_Howe")
    last = START.replace(year=2026) - timedelta(days=1)
    with Stopwatch() as took:
        created = ours.client.create_backfill(
            "nothing", from_date=last - timedelta(days=size // 11), to_date=last
        )
    yield "create on an irregular cron", took.seconds * size / created.total


@CASES.of_size(10_000)
def full_rerun(ours, size):
    ours.apply("nothing")
    with Stopwatch() as took:
        first = ours.backfill("nothing", size)
    yield "create a first run", took.seconds
    ours.drain(first)
    rerun = {"reprocess_behavior": "completed", **minutes(size)}
    yield "create a rerun of all of it", create(ours.client, "nothing", size, **rerun)


@CASES.of_size(700)
def rerun_failures(ours, size):
    """Every other run has failed, so each is a stretch of its own."""
    ours.apply("failing")
    failed = ours.backfill("failing", 2 * size, max_failures=2 * size)
    with ours.workers(file=JOBS):
        assert ours.client.wait_for_backfill(failed.id).counts.failed == size
    yield "create_backfill(rerun_of=)", create(ours.client, "failing", size, rerun_of=failed.id)
    yield "backfill rerun", command(ours, "backfill", "rerun", failed.id)
    assert ours.client.get_pipeline("failing").queued == size
