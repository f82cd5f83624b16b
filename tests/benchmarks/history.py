"""A ledger that holds ten million events."""

import subprocess
import time
from contextlib import suppress
from functools import partial
from statistics import median

import psutil

from tests.benchmarks.rig import Stopwatch, rig
from tests.support.processes import RUN_LEDGER

EVENTS_IN_RUN = 3
ROUNDS = 5
YEAR = {"from_date": "2025-01-01", "to_date": "2025-12-31"}


def main(postgres, options):
    for database in options.databases:
        with rig(postgres, database) as ours:
            for line in measure(ours, int(10_000_000 * options.size), partial(rig, postgres, database)):
                print(f"{database:11}{line}", flush=True)


def rates(ours, runs, skip=0):
    with Stopwatch() as creating:
        backfill = ours.backfill("nothing", runs, skip=skip)
    return runs / creating.seconds, runs / ours.drain(backfill, count=2)


def beside_an_empty_ledger(ours, new_rig, runs, skip):
    """In turns, since the machine's speed drifts in the time that it takes to fill one."""
    full, empty = [], []
    for number in range(ROUNDS):
        full.append(rates(ours, runs, skip + number * runs))
        with new_rig() as other:
            other.apply("nothing")
            empty.append(rates(other, runs))
    for index, name in enumerate(("create", "drain")):
        before, after = (median(pair[index] for pair in found) for found in (empty, full))
        yield f"{name}: {before:,.0f} runs/s on an empty ledger, {after:,.0f} on this one ({after / before - 1:+.0%})"


def measure(ours, events, new_rig):
    step = events // EVENTS_IN_RUN // 10 + 1
    ours.apply("nothing")
    ours.apply("dependent", "@daily")

    def write_the_year(version):
        ours.drain(
            ours.client.create_backfill("dependent", reprocess_behavior="completed", **YEAR), version=version
        )

    write_the_year("v1")
    for number in range(10):
        rates(ours, step, skip=number * step)
        if number == 4:
            halfway = next(ours.client.list_runs(newest_first=True)).ended_at
    yield from beside_an_empty_ledger(ours, new_rig, step // 4, skip=10 * step)
    write_the_year("v2")
    events = ours.client.get_checkpoint().position
    yield f"with {events:,} events it takes {ours.memory_mb:.0f} MB, and restarts in {ours.restart():.2f} s"

    queries = {
        "audit": (730, lambda: ours.client.list_audit("dependent", **YEAR)),
        "as-of": (365, lambda: ours.client.list_partitions("dependent", as_of=halfway, **YEAR)),
        "produced-by": (365, lambda: ours.client.list_partitions("dependent", produced_by=["v2"], **YEAR)),
    }
    for name, (rows, query) in queries.items():
        times = []
        for _ in range(11):
            with Stopwatch() as took:
                assert len(list(query())) == rows
            times.append(took.seconds)
        yield f"{name} over a year of daily partitions: {median(times) * 1e3:.0f} ms"

    ours.ledger.terminate()
    ours.ledger.wait()
    for action in ("verify", "rebuild"):
        with Stopwatch() as took:
            memory_mb = peak_memory_mb(ours, "db", action, "--db", ours.database_url)
        yield f"db {action}: {events / took.seconds:,.0f} events/s in {memory_mb:.0f} MB"


def peak_memory_mb(ours, *arguments):
    process = psutil.Popen(
        [RUN_LEDGER, *arguments], env=ours.env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    peak = 0
    while process.poll() is None:
        with suppress(psutil.NoSuchProcess):
            peak = max(peak, sum(each.memory_info().rss for each in (process, *process.children())))
        time.sleep(0.1)
    assert process.returncode == 0
    return peak / 1e6
