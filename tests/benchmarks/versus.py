"""run-ledger at full durability, in turns with PgQueuer, Celery and xargs."""

import copy
import json
import sys
import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import median
from typing import NamedTuple

from run_ledger_worker.pipeline_file.command_templates import Command
from run_ledger_worker.run_context import RunContext
from tests.benchmarks.chart import bar_chart
from tests.benchmarks.delay import delayed
from tests.benchmarks.peers import celery, pgqueuer, xargs
from tests.benchmarks.rig import JOBS, Stopwatch, percentile, rig

SLOTS = 4
REQUESTS, PAUSE_S = 300, 0.01


class Case(NamedTuple):
    """Each side takes the PostgreSQL server and the number of jobs, and gives the seconds that they took."""

    jobs: int
    ours: Callable
    peers: dict[str, Callable]
    databases: tuple[str, ...] = ("postgresql", "sqlite")


def create(postgres, jobs, database):
    with rig(postgres, database) as ours:
        ours.apply("nothing")
        with Stopwatch() as took:
            backfill = ours.backfill("nothing", jobs)
            # Not only in the log: a query finds the last of them.
            [last] = ours.client.list_runs("nothing", newest_first=True, limit=1)
        assert last.id == backfill.total == jobs
        return took.seconds


def drain(postgres, jobs, database, limit=0):
    with rig(postgres, database) as ours:
        return drain_on(ours, jobs, limit)


def drain_on(ours, jobs, limit):
    ours.apply("nothing")
    backfill = ours.backfill("nothing", jobs, max_active_runs=limit or 10_000)
    return ours.drain(backfill, count=1 if limit else 2, slots=limit or 1_000)


def drain_with_delay(postgres, jobs, database, limit):
    """The ledger's connections to the database are delayed, and the worker's to the ledger. The client's are not."""
    with far_away(postgres) as far, rig(far, database) as ours:
        ledger_port = int(ours.address.rpartition(":")[2])
        with delayed(ledger_port) as port:
            ours.env["RUN_LEDGER_ADDRESS"] = f"127.0.0.1:{port}"
            return drain_on(ours, jobs, limit)


def pgqueuer_with_delay(postgres, jobs, limit):
    """Its worker's connection to the database is delayed. It has no other."""
    with far_away(postgres) as far:
        return pgqueuer.drain(far, jobs, limit)


@contextmanager
def far_away(postgres):
    far = copy.copy(postgres)
    with delayed(postgres.port) as far.port:
        yield far


def drain_in_processes(postgres, jobs, database, command=None):
    """The worker first runs a tenth as many, untimed, as the start of Celery's processes is not timed either."""
    with rig(postgres, database) as ours:
        ours.apply("plain")
        file = (
            ours.write("jobs.toml", f"pipelines.plain.command = {json.dumps(command)}") if command else JOBS
        )
        backfill = ours.backfill("plain", jobs)
        ours.client.pause_backfill(backfill.id)
        with ours.workers(slots=SLOTS, file=file):
            ours.finish(ours.backfill("plain", jobs // 10, skip=jobs))
            return ours.resume(backfill)


def limited(jobs, limit):
    return Case(jobs, partial(drain, limit=limit), {"PgQueuer": partial(pgqueuer.drain, limit=limit)})


def command(jobs, written):
    """xargs runs the same words as the worker, so a string gets the same shell with the same options."""
    words = Command(written).render(RunContext.sample("2026-01-01", "2026-01-02"))
    peers = {"xargs": partial(xargs.drain, slots=SLOTS, words=words)}
    return Case(jobs, partial(drain_in_processes, command=written), peers)


CELERY = {
    "Celery, no persistence": partial(celery.drain, slots=SLOTS),
    "Celery, fsync always": partial(celery.drain, slots=SLOTS, durable=True),
}
CASES = {
    "Create": Case(200_000, create, {"PgQueuer": pgqueuer.create}),
    "Drain": limited(200_000, 0),
    "At most 16": limited(30_000, 16),
    "One at a time": limited(3_000, 1),
    "2 ms away, 16 at once": Case(
        10_000,
        partial(drain_with_delay, limit=16),
        {"PgQueuer": partial(pgqueuer_with_delay, limit=16)},
        databases=("postgresql",),
    ),
    "Plain functions": Case(10_000, drain_in_processes, CELERY),
    "Command as a list": command(4_000, ["/bin/true"]),
    "Command as a string": command(3_000, "/bin/true"),
    "Python as a command": command(600, [sys.executable, "-S", "-c", "pass"]),
}


def main(postgres, options):
    cases = {name: case for name, case in CASES.items() if options.only.lower() in name.lower()}
    if any(case.peers is CELERY for case in cases.values()):
        celery.require_redis()
    rates, waits = defaultdict(lambda: defaultdict(list)), defaultdict(list)
    for number in range(options.rounds):
        for name, case in cases.items():
            jobs = int(case.jobs * options.size)
            databases = [each for each in options.databases if each in case.databases]
            for side, measure in in_turn(number, case.peers, case.ours, databases):
                rates[name][side].append(jobs / measure(postgres, jobs))
        if options.only.lower() in "latency":
            for side, measure in in_turn(number, {"PgQueuer": pgqueuer.waits}, our_waits, options.databases):
                found = measure(postgres, REQUESTS, PAUSE_S)
                assert len(found) == REQUESTS
                waits[side] += found

    print(f"Runs per second: the median of {options.rounds} rounds, with the least and the most")
    medians = {name: {side: median(found) for side, found in sides.items()} for name, sides in rates.items()}
    for name, sides in rates.items():
        for side, found in sides.items():
            peers = () if side in cases[name].peers else cases[name].peers
            ratios = "; ".join(f"{median(found) / medians[name][peer]:.2f}x {peer}" for peer in peers)
            spread = f"({min(found):,.0f} to {max(found):,.0f})"
            print(f"{name:22} {side:23} {median(found):9,.0f}  {spread}  {ratios}".rstrip())
    for side, found in waits.items():
        print(
            f"{'Latency':22} {side:23} median {median(found) / 1e6:.2f} ms, p99 {percentile(found, 0.99) / 1e6:.2f} ms"
        )
    if options.chart:
        Path(options.chart).write_text(bar_chart(medians))


def in_turn(number, peers, ours, databases):
    """The sides of a round by name. The peers go first in every other round."""
    sides = [*peers.items(), *((each, partial(ours, database=each)) for each in databases)]
    return sides[::-1] if number % 2 else sides


def our_waits(postgres, requests, pause_s, database):
    with rig(postgres, database) as ours:
        ours.apply("stamp", schedule="")
        with ours.workers(slots=16):
            for _ in range(requests):
                ours.client.trigger_run("stamp", no_partition=True, params={"asked_ns": time.time_ns()})
                time.sleep(pause_s)
        return [row.output["waited_ns"] for row in ours.client.list_audit("stamp")]
