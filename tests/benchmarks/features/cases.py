"""What the cases share."""

import subprocess
from datetime import timedelta
from pathlib import Path

from tests.benchmarks.rig import START, Stopwatch
from tests.support.processes import RUN_LEDGER

JOBS = Path(__file__).with_name("jobs.py")


class Cases(list):
    def of_size(self, size):
        """The function does this much of something, and yields a name and the seconds of each part that it times."""
        return lambda function: self.append((function, size))


def timed(action, *arguments, **keywords):
    with Stopwatch() as took:
        action(*arguments, **keywords)
    return took.seconds


def command(ours, *arguments):
    words = [RUN_LEDGER, *map(str, arguments)]
    return timed(subprocess.run, words, cwd=ours.folder, env=ours.env, stdout=subprocess.DEVNULL, check=True)


def count(items, expected):
    with Stopwatch() as took:
        found = sum(1 for _ in items)
    assert found >= expected, found
    return took.seconds


def create(client, pipeline, size, **options):
    """The seconds for which a backfill of this size is being created. It is then cancelled."""
    with Stopwatch() as took:
        created = client.create_backfill(pipeline, **options)
    assert created.total == size, created
    client.cancel_backfill(created.id)
    return took.seconds


def with_history(ours, size, **definition):
    ours.apply("nothing", **definition)
    ours.drain(ours.backfill("nothing", size))


def minutes(count, skip=0):
    """The dates of a request for so many partitions of a minute."""
    first = START + timedelta(minutes=skip)
    return {"from_date": first, "to_date": first + timedelta(minutes=count - 1)}


def as_flags(dates):
    return "--from-date", dates["from_date"], "--to-date", dates["to_date"]
