"""Short steps for writing a history and reading it back. Day N is N November 2026."""

from unittest.mock import patch

from run_ledger import AsyncClient
from run_ledger.models import CodeVersion, ExternalRun
from tests.support.ledger import november


def person(ledger, name):
    """A client of someone who has no token, on the host `laptop`."""
    with patch("getpass.getuser", return_value=name), patch("socket.gethostname", return_value="laptop"):
        return AsyncClient(ledger.address, token="")


async def listed(listing):
    return [item async for item in listing]


async def dates(listing):
    return [item.logical_date.day async for item in listing]


async def leave(worker):
    """Go as a worker does on SIGTERM, which says so first."""
    await worker.send(draining=True)
    await worker.disconnect()


async def work(ledger, version, pipeline="orders", **details):
    """A worker on this version succeeds at all that is queued, and leaves."""
    worker = await ledger.worker(pipeline, version=version, slots=16)
    await worker.drain(**details)
    await leave(worker)


async def load(ledger, version, first, last=None, *, pipeline="orders", client=None, **options):
    """Backfill these days on this version, whether or not they have run."""
    backfill = await (client or ledger.client).create_backfill(
        pipeline, **november(first, last), reprocess_behavior="completed", **options
    )
    await work(ledger, version, pipeline)
    return backfill


async def fail(ledger, version, day):
    await ledger.client.create_backfill("orders", **november(day), reprocess_behavior="completed")
    worker = await ledger.worker(version=version)
    await worker.fail(error="exit code 1")
    await leave(worker)


def imported(day, version=None, state="succeeded", pipeline="orders", **fields):
    return ExternalRun(
        source="airflow",
        external_id=f"day-{day}",
        pipeline=pipeline,
        state=state,
        interval_start=f"2026-11-{day:02}",
        code=version and CodeVersion(version),
        **fields,
    )


async def repair_plan(ledger, *versions, **arguments):
    """The logical dates that a repair of these versions would run."""
    plan = await ledger.client.plan_backfill(
        "orders", produced_by=versions, list_partitions=True, **arguments
    )
    return [item.logical_date for item in plan.partitions if item.decision == "run"]


async def holdings(ledger, pipeline=None):
    return {use.version: use.partitions async for use in ledger.client.list_code_versions(pipeline)}


async def position(ledger):
    return (await ledger.client.get_checkpoint()).position


async def outcomes(ledger, run_id=1):
    return [attempt.outcome for attempt in (await ledger.client.get_run(run_id)).attempts]
