"""Git history without git: commits as the ledger is told of them, and runs on them."""

from datetime import UTC, datetime
from hashlib import sha1

from run_ledger.models import Commit
from tests.support.ledger import november
from tests.support.steps import leave


def sha(name):
    return sha1(name.encode()).hexdigest()


async def commit(ledger, name, *parents, paths=("load.sh",)):
    """Its id is `sha(name)`, and its subject is its name."""
    committed_at = datetime.fromtimestamp(ledger.clock.wall_us / 1e6, UTC)
    await ledger.client.record_commits([Commit(sha(name), [*map(sha, parents)], committed_at, name, paths)])
    await ledger.pass_time("1s")
    return sha(name)


async def line(ledger, *names):
    """Commits that follow each other, from a root."""
    return [await commit(ledger, name, *names[:index][-1:]) for index, name in enumerate(names)]


async def work_on(ledger, name, *pipelines, fingerprint="", **details):
    """A worker on this commit succeeds at all that it is given, and leaves. Gives the Jobs."""
    worker = await ledger.worker(*pipelines, version=sha(name), slots=16, fingerprint=fingerprint)
    jobs = await worker.drain(**details)
    await leave(worker)
    await ledger.pass_time("1s")
    return jobs


async def load_on(ledger, name, first, last=None, pipeline="orders", params=None, **work):
    await ledger.client.create_backfill(
        pipeline, **november(first, last), reprocess_behavior="completed", params=params, force=True
    )
    await work_on(ledger, name, pipeline, **work)


async def tainted(ledger, pipeline="orders", **arguments):
    """The days of November that are tainted."""
    listing = ledger.client.list_partitions(pipeline, **november(1, 30), **arguments)
    return [item.logical_date.day async for item in listing if item.tainted]
