"""Short steps for pipelines with keys. A partition is written as its key and its day, such as `acme 3`."""

from run_ledger.v1.terms_pb2 import OUTCOME_FAILED, OUTCOME_SUCCEEDED
from tests.support.ledger import november
from tests.support.steps import leave


def named(items):
    return [f"{item.key or ''} {item.logical_date.day}" for item in items]


async def queued(ledger, pipeline="orders"):
    return named(await ledger.runs(pipeline, states="queued"))


async def work(ledger, pipeline="orders", *, version="v1", slots=16, failing=()):
    """A worker runs all that it is given, and leaves. Gives the partitions in the order that they came."""
    await ledger.settle()
    keyed = ledger.writer.state.pipelines[pipeline].config.is_keyed
    worker, done = await ledger.worker(pipeline, version=version, slots=slots, keyed=keyed), []
    await ledger.settle()
    while worker.held:
        done.append(f"{worker.held[0].assignment.key} {worker.held[0].logical_date.day}")
        await worker.finish(outcome=OUTCOME_FAILED if done[-1] in failing else OUTCOME_SUCCEEDED)
        if not worker.held:
            await ledger.settle()
    await leave(worker)
    return done


async def by_key(ledger, first, last=None, pipeline="orders", **filters):
    """Each key's statuses on these days."""
    statuses = {}
    async for item in ledger.client.list_partitions(pipeline, **november(first, last), **filters):
        statuses.setdefault(item.key, []).append(item.status)
    return {key: " ".join(own) for key, own in statuses.items()}
