"""run-ledger beside PgQueuer, in turns, on one PostgreSQL server at full durability."""

import json
import subprocess
import time
from collections import defaultdict
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import median

from tests.benchmarks.chart import bar_chart
from tests.benchmarks.rig import Stopwatch, percentile, rig

PEER = "PgQueuer"
PEER_PYTHON = Path(__file__).parents[2] / ".venv-pgqueuer/bin/python"
# The number of jobs, and the most that may run at once.
CASES = {
    "Create": (200_000, 0),
    "Drain": (200_000, 0),
    "At most 16": (30_000, 16),
    "One at a time": (3_000, 1),
}
REQUESTS, PAUSE_S = 300, 0.01


def main(postgres, options):
    rates, waits = defaultdict(lambda: defaultdict(list)), defaultdict(list)
    sides = [PEER, *options.databases]
    for number in range(options.rounds):
        in_turn = sides[::-1] if number % 2 else sides
        for case, (jobs, limit) in CASES.items():
            jobs = int(jobs * options.size)
            for side in in_turn if options.only.lower() in case.lower() else ():
                measure = peer_seconds if side == PEER else partial(our_seconds, database=side)
                rates[case][side].append(jobs / measure(postgres, case, jobs, limit))
        for side in in_turn if options.only.lower() in "latency" else ():
            found = peer_waits(postgres) if side == PEER else our_waits(postgres, side)
            assert len(found) == REQUESTS
            waits[side] += found

    print(f"Runs per second: the median of {options.rounds} rounds, with the least and the most")
    for case, sides in rates.items():
        for side, found in sides.items():
            ratio = median(found) / median(sides[PEER])
            print(
                f"{case:14} {side:11} {median(found):9,.0f}  ({min(found):,.0f} to {max(found):,.0f})  {ratio:.2f}x"
            )
    for side, found in waits.items():
        print(
            f"{'Latency':14} {side:11} median {median(found) / 1e6:.2f} ms, p99 {percentile(found, 0.99) / 1e6:.2f} ms"
        )
    if options.chart:
        medians = {
            case: {side: median(found) for side, found in sides.items()} for case, sides in rates.items()
        }
        Path(options.chart).write_text(bar_chart(medians, baseline=PEER))


def our_seconds(postgres, case, jobs, limit, database):
    with rig(postgres, database) as ours:
        ours.apply("nothing")
        with Stopwatch() as creating:
            backfill = ours.backfill("nothing", jobs, max_active_runs=limit or 10_000)
            # Not only in the log: a query finds the last of them.
            [last] = ours.client.list_runs("nothing", newest_first=True, limit=1)
        assert last.id == backfill.total == jobs
        if case == "Create":
            return creating.seconds
        return ours.drain(backfill, count=1 if limit else 2, slots=limit or 1_000)


def our_waits(postgres, database):
    with rig(postgres, database) as ours:
        ours.apply("stamp", schedule="")
        with ours.workers(slots=16):
            for _ in range(REQUESTS):
                ours.client.trigger_run("stamp", no_partition=True, params={"asked_ns": time.time_ns()})
                time.sleep(PAUSE_S)
        return [row.output["waited_ns"] for row in ours.client.list_audit("stamp")]


def peer_seconds(postgres, case, jobs, limit):
    with peer_database(postgres) as url:
        seconds = result(peer("create", url, jobs))
        if case == "Create":
            return seconds
        # As autovacuum would in time. With no statistics, its plans take up to twice as long.
        postgres.sql(url, "VACUUM ANALYZE")
        workers = [peer("drain", url, jobs, limit) for _ in range(1 if limit else 2)]
        for worker in workers:
            worker.stdout.readline()
        for worker in workers:
            print(file=worker.stdin, flush=True)
        counts, firsts, lasts = zip(*map(result, workers), strict=True)
        assert (sum(counts), postgres.sql(url, "SELECT count(*) FROM pgqueuer")) == (jobs, "0\n")
        # Its start, its last commit and its shutdown are left out, which favours it.
        return max(lasts) - min(firsts)


def peer_waits(postgres):
    with peer_database(postgres) as url:
        worker = peer("stamp", url, REQUESTS)
        worker.stdout.readline()
        result(peer("ask", url, REQUESTS, PAUSE_S))
        return result(worker)


@contextmanager
def peer_database(postgres):
    url = postgres.create_database()
    result(peer("install", url))
    yield url
    postgres.drop_database(url)


def peer(*arguments):
    command = [PEER_PYTHON, Path(__file__).with_name("peer.py"), *map(str, arguments)]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def result(process):
    output, _ = process.communicate(timeout=600)
    assert process.returncode == 0
    return json.loads(output)
