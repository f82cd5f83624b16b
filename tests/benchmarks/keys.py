"""One pipeline with 10,000 keys and 1,000 days of history."""

from datetime import UTC, datetime, timedelta
from statistics import median

from run_ledger.v1.terms_pb2 import CATCHUP_LATEST, PipelineDefinition
from tests.benchmarks.rig import Stopwatch, rig

KEYS = 10_000
DAYS_IN_STEP = 20
ROUNDS = 5


def main(postgres, options):
    days = max(int(1_000 * options.size) // DAYS_IN_STEP, 1) * DAYS_IN_STEP
    for database in options.databases:
        for name, measure in {"rates": rates, "history": history}.items():
            for line in measure(postgres, database, days) if options.only in name else ():
                print(f"{database:11}{line}", flush=True)


def define(ours):
    """It is paused with yesterday overdue."""
    definition = PipelineDefinition(
        name="tenants",
        schedule="@daily",
        dynamic_keys=True,
        idempotent=True,
        max_active_runs=10_000,
        catchup=CATCHUP_LATEST,
    )
    ours.client.apply_pipelines([definition])
    ours.client.pause_pipeline("tenants")
    ours.client.add_keys("tenants", [f"tenant-{number:05}" for number in range(KEYS)])


def dates(first_days_ago, count):
    first = datetime.now(UTC).date() - timedelta(days=first_days_ago)
    return {"from_date": first, "to_date": first + timedelta(days=count - 1)}


def rates(postgres, database, _):
    def with_keys(ours):
        return ours.client.create_backfill("tenants", **dates(30, DAYS_IN_STEP), max_active_runs=10_000)

    def without(ours):
        return ours.backfill("nothing", KEYS * DAYS_IN_STEP)

    found = {with_keys: [], without: []}
    for number in range(ROUNDS):
        for create in list(found)[:: -1 if number % 2 else 1]:
            with rig(postgres, database) as ours:
                define(ours)
                ours.apply("nothing")
                with Stopwatch() as creating:
                    backfill = create(ours)
                    next(ours.client.list_runs(newest_first=True, limit=1))
                draining_s = ours.drain(backfill, count=2)
                found[create].append((backfill.total / creating.seconds, backfill.total / draining_s))
    for index, name in enumerate(("create", "drain")):
        keyed, plain = (median(pair[index] for pair in pairs) for pairs in found.values())
        yield f"{name}: {keyed:,.0f} runs/s with keys, {plain:,.0f} without ({keyed / plain - 1:+.0%})"


def history(postgres, database, days):
    with rig(postgres, database) as ours:
        define(ours)
        most_mb = 0
        with ours.workers(count=2):
            for days_ago in range(days + 1, 1, -DAYS_IN_STEP):
                step = dates(days_ago, DAYS_IN_STEP)
                ours.finish(ours.client.create_backfill("tenants", **step, max_active_runs=10_000))
                most_mb = max(most_mb, ours.memory_mb)
        yield f"{KEYS:,} keys by {days:,} days: the ledger took at most {most_mb:.0f} MB while it ran them"
        yield f"it starts in {ours.restart():.2f} s, and then takes {ours.memory_mb:.0f} MB"
        yield from queries(ours.client, days)

        with Stopwatch() as took:
            ours.client.resume_pipeline("tenants")
            while ours.client.get_pipeline("tenants").queued < KEYS:
                pass
        yield f"a tick's {KEYS:,} runs are created in {took.seconds:.2f} s"


def queries(client, days):
    """Each round asks about another key or day."""
    everything = dates(days + 1, days)
    cases = {
        "one key's calendar": (
            days,
            lambda number: len(
                list(client.list_partitions("tenants", keys=f"tenant-{number:05}", **everything))
            ),
        ),
        "one day across keys, counted": (
            KEYS,
            lambda number: client.count_partitions("tenants", **dates(number + 2, 1)).succeeded,
        ),
        "one day across keys, listed": (
            KEYS,
            lambda number: len(list(client.list_partitions("tenants", **dates(number + 2, 1)))),
        ),
        "the totals": (KEYS * days, lambda _: client.count_partitions("tenants").succeeded),
    }
    for name, (expected, query) in cases.items():
        times = []
        for number in range(11):
            with Stopwatch() as took:
                assert query(number) == expected
            times.append(took.seconds)
        yield f"{name}: {median(times) * 1e3:.0f} ms, at most {max(times) * 1e3:.0f}"
