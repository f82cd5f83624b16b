"""Many queued runs, many workers and many pipelines."""

import asyncio
import secrets
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import psutil
import pytest
import uvloop

from run_ledger import LimitExceeded
from run_ledger.transport.endpoint import Endpoint
from run_ledger.v1.terms_pb2 import OUTCOME_SUCCEEDED, PipelineDefinition
from run_ledger.v1.worker_pb2 import WorkRequest
from run_ledger.v1.worker_pb2_grpc import WorkerServiceStub
from tests.benchmarks.rig import Stopwatch, percentile, rig
from tests.support.processes import eventually


def main(postgres, options):
    for measure in (queued_runs, workers, pipelines):
        for database in options.databases if options.only.lower() in measure.__name__ else ():
            with rig(postgres, database) as ours:
                for line in measure(ours, options.size):
                    print(f"{database:11}{line}", flush=True)


def queued_runs(ours, size):
    runs = int(1_000_000 * size)
    ours.apply("nothing", "* * * * *")
    ours.apply("other", "")
    yield f"an idle ledger takes {ours.memory_mb:.0f} MB"
    with Stopwatch() as refusing, pytest.raises(LimitExceeded):
        ours.client.create_backfill("nothing", from_date="1971-01-01", to_date="2025-12-31")
    yield f"a minutely backfill of 55 years is refused in {refusing.seconds * 1e3:.0f} ms, at {ours.memory_mb:.0f} MB"

    calls = {
        "get_pipeline": lambda: ours.client.get_pipeline("nothing"),
        "trigger_run": lambda: ours.client.trigger_run("other", no_partition=True),
        "list_runs": lambda: list(ours.client.list_runs("other", limit=20)),
    }
    waits = {name: [] for name in calls}
    with ThreadPoolExecutor() as pool, Stopwatch() as creating:
        created = pool.submit(ours.backfill, "nothing", runs)
        while not created.done():
            for name, call in calls.items():
                with Stopwatch() as took:
                    call()
                waits[name].append(took.seconds)
                time.sleep(0.01)
    assert created.result().total == runs
    slowest = ", ".join(f"{name} {percentile(found, 0.99) * 1e3:.0f} ms" for name, found in waits.items())
    yield f"{runs:,} runs are queued in {creating.seconds:.1f} s and {ours.memory_mb:.0f} MB; p99 meanwhile: {slowest}"
    yield f"a restart with them takes {ours.restart():.1f} s, and {ours.memory_mb:.0f} MB"


def workers(ours, size):
    """Each is a stream on a connection of its own. A thousand processes would measure the machine instead."""
    count, runs = int(1_000 * size), int(50_000 * size)
    ours.apply("nothing")
    backfill = ours.backfill("nothing", runs)
    ours.client.pause_backfill(backfill.id)

    async def work(endpoint):
        async with endpoint.async_channel(ours.address) as channel:
            stream = WorkerServiceStub(channel).Work(wait_for_ready=True)
            offer = {"code": [{"code": {"version": "v1"}, "pipelines": ["nothing"]}]}
            await stream.write(
                WorkRequest(hello={"worker_id": secrets.token_hex(), "slots": 4}, offer=offer, credits=4)
            )
            async for reply in stream:
                fences = [assignment.fence for grant in reply.grants for assignment in grant.assignments]
                if results := [{"fence": fence, "outcome": OUTCOME_SUCCEEDED} for fence in fences]:
                    await stream.write(WorkRequest(results=results, credits=len(results)))

    def drain():
        eventually(lambda: len(list(ours.client.list_workers())) == count)
        with Stopwatch() as took:
            ours.client.resume_backfill(backfill.id)
            ours.finish(backfill)
        return f"{count:,} workers of 4 slots drain {runs / took.seconds:,.0f} runs/s, in {ours.memory_mb:.0f} MB"

    async def measure():
        tasks = [asyncio.create_task(work(Endpoint((ours.address,)))) for _ in range(count)]
        line = await asyncio.to_thread(drain)
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
        return line

    yield uvloop.run(measure())


def pipelines(ours, size):
    """All of them fall due at the same instant."""
    count, due = int(10_000 * size), datetime.now(UTC).replace(microsecond=0) + timedelta(seconds=16)
    start_date = (due - timedelta(hours=1)).isoformat()
    definitions = [
        PipelineDefinition(name=f"p{number}", schedule="1h", start_date=start_date) for number in range(count)
    ]
    with Stopwatch() as applying:
        ours.client.apply_pipelines(definitions)
    time.sleep(2)
    idle = psutil.Process(ours.ledger.pid).cpu_percent(interval=8)
    time.sleep((due - datetime.now(UTC)).total_seconds() + 3)
    created = [run.created_at for run in ours.client.list_runs()]
    assert len(created) == count
    yield (
        f"{count:,} pipelines are applied in {applying.seconds:.1f} s and idle at {idle:.1f}% of a core; "
        f"the last of their runs is created {(max(created) - due).total_seconds():.2f} s after all fell due"
    )
