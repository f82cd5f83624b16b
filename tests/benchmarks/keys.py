"""One pipeline with 10,000 keys and 1,000 days of history."""

from datetime import UTC, datetime, timedelta
from statistics import median

from run_ledger.v1.terms_pb2 import CATCHUP_LATEST, PipelineDefinition
from tests.benchmarks import console
from tests.benchmarks.rig import START, Stopwatch, rig

KEYS = 10_000
DAYS_IN_STEP = 20
ROUNDS = 5
ASKS = 11


def main(postgres, options):
    days = max(int(1_000 * options.size) // DAYS_IN_STEP, 1) * DAYS_IN_STEP
    for database in options.databases:
        for name, measure in {"rates": rates, "history": history, "unkeyed": unkeyed}.items():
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
        for days_ago in range(days + 1, 1, -DAYS_IN_STEP):
            with ours.workers(count=2, version=f"v{days_ago}"):
                step = dates(days_ago, DAYS_IN_STEP)
                ours.finish(ours.client.create_backfill("tenants", **step, max_active_runs=10_000))
                most_mb = max(most_mb, ours.memory_mb)
        yield f"{KEYS:,} keys by {days:,} days: the ledger took at most {most_mb:.0f} MB while it ran them"
        yield f"it starts in {ours.restart():.2f} s, and then takes {ours.memory_mb:.0f} MB"
        yield from queries(ours.client, days)
        yield from totals(ours, "tenants", KEYS * days, keys="tenant-00000", **dates(2, 1))

        with Stopwatch() as took:
            ours.client.resume_pipeline("tenants")
            while ours.client.get_pipeline("tenants").queued < KEYS:
                pass
        yield f"a tick's {KEYS:,} runs are created in {took.seconds:.2f} s"
        yield from console.pages(ours)


def unkeyed(postgres, database, days):
    """A pipeline without keys, with a fifth as many runs."""
    with rig(postgres, database) as ours:
        ours.apply("nothing")
        step, partitions = KEYS * DAYS_IN_STEP // 5, KEYS * days // 5
        with ours.workers(count=2):
            for done in range(0, partitions, step):
                ours.finish(ours.backfill("nothing", step, skip=done))
        for line in totals(ours, "nothing", partitions, from_date=START, to_date=START):
            yield f"{partitions:,} runs without keys: {line}"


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
        "the first page of keys, worst first": (
            100,
            lambda _: len(list(client.list_keys("tenants", worst_first=True, count_doubts=True, limit=100))),
        ),
        "every key": (KEYS, lambda _: len(list(client.list_keys("tenants")))),
    }
    for name, (expected, query) in cases.items():
        times = []
        for number in range(ASKS):
            with Stopwatch() as took:
                assert query(number) == expected
            times.append(took.seconds)
        yield f"{name}: {milliseconds(times)}"


def totals(ours, name, partitions, **one_partition):
    """The two questions about a whole history, which has succeeded."""
    cases = {
        "the totals": lambda: ours.client.count_partitions(name).succeeded,
        "code list": lambda: sum(use.partitions for use in ours.client.list_code_versions(name)),
    }

    def ask(case):
        with Stopwatch() as took:
            assert cases[case]() == partitions
        return took.seconds

    def rerun_and_ask(case):
        ours.finish(ours.client.create_backfill(name, **one_partition, reprocess_behavior="completed"))
        return ask(case)

    for case in cases:
        ours.restart()
        first_s, again = ask(case), [ask(case) for _ in range(ASKS)]
        with ours.workers(version="rerun"):
            after_a_run = [rerun_and_ask(case) for _ in range(ASKS)]
        yield f"{case}, first after a restart: {first_s * 1e3:.0f} ms"
        yield f"{case}, again: {milliseconds(again)}"
        yield f"{case}, after one new run: {milliseconds(after_a_run)}"


def milliseconds(times):
    return f"{median(times) * 1e3:.0f} ms, at most {max(times) * 1e3:.0f}"
