"""What job output costs: the write-ahead log of a job that prints slowly, and the rate of quick jobs that print."""

import asyncio
import time
from functools import partial
from pathlib import Path

import psutil

from tests.benchmarks.rig import Stopwatch, rig
from tests.store.direct import execute, is_sqlite, select
from tests.support.processes import eventually

SECONDS = 60


def write_ahead_log_bytes(url):
    if is_sqlite(url):  # It only grows until its first checkpoint, at 16 MB.
        return Path(f"{url.removeprefix('sqlite:///')}-wal").stat().st_size
    [row] = asyncio.run(select(url, "SELECT pg_current_wal_insert_lsn() - '0/0' AS bytes"))
    return int(row["bytes"])


def slow_printer(running, size, lines_at_once=0, jobs=1):
    if not is_sqlite(running.database_url):  # Its work on the catalogs would be counted too.
        for statement in ("ALTER SYSTEM SET autovacuum = off", "SELECT pg_reload_conf()"):
            asyncio.run(execute(running.database_url, statement))
    running.apply("slow_printer", schedule="")
    with running.workers():
        params = {"lines_at_once": lines_at_once}
        runs = [running.client.trigger_run("slow_printer", params=params) for _ in range(jobs)]
        eventually(lambda: running.client.get_run_logs(runs[-1].id).tail)
        before = write_ahead_log_bytes(running.database_url)
        with Stopwatch() as took:
            time.sleep(SECONDS * size)
        written = write_ahead_log_bytes(running.database_url) - before
        for run in runs:
            running.client.cancel_run(run.id)
    return f"{written / took.seconds:,.0f} bytes of write-ahead log a second"


def quick_jobs(running, size, name, count, slots):
    running.apply(name)
    backfill = running.backfill(name, count := int(count * size))
    running.client.pause_backfill(backfill.id)
    with running.workers(slots=slots) as [worker]:
        processes = [psutil.Process(process.pid) for process in (running.ledger, worker)]
        before = cpu_seconds(processes)
        seconds = running.resume(backfill)
        cpu_us = (cpu_seconds(processes) - before) / count * 1e6
    return f"{count / seconds:,.0f} runs a second, and {cpu_us:,.0f} µs of CPU time for each"


def cpu_seconds(processes):
    return sum(times.user + times.system for times in map(psutil.Process.cpu_times, processes))


CASES = {
    "85 bytes a second, from the start": slow_printer,
    "85 bytes a second, from each of 20 jobs": partial(slow_printer, jobs=20),
    "85 bytes a second, after 85 KB": partial(slow_printer, lines_at_once=1_000),
    "quick jobs that print nothing, 1,000 slots": partial(
        quick_jobs, name="nothing", count=50_000, slots=1_000
    ),
    "quick jobs that print a line, 1,000 slots": partial(
        quick_jobs, name="one_line", count=20_000, slots=1_000
    ),
    "quick jobs that print a line, one slot": partial(quick_jobs, name="one_line", count=1_000, slots=1),
}


def main(postgres, options):
    for name, case in CASES.items():
        for database in options.databases if options.only in name else ():
            with rig(postgres, database) as running:
                print(f"{name}, {database}: {case(running, options.size)}", flush=True)
