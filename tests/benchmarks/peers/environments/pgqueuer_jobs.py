"""PgQueuer's side, with its best settings. This runs in an environment of its own, where only it is installed."""

import asyncio
import json
import sys
import time

import asyncpg
import uvloop
from pgqueuer import Queries, QueueManager
from pgqueuer.types import QueueExecutionMode

CHUNK = 10_000
FOR_LIMITED_RUNS = {"plan_cache_mode": "force_generic_plan", "enable_seqscan": "off", "jit": "off"}


async def connect(url, settings=None):
    return Queries.from_asyncpg_connection(await asyncpg.connect(url, server_settings=settings))


async def install(url):
    await (await connect(url)).install()


async def create(url, jobs):
    queries, jobs = await connect(url), int(jobs)
    began = time.perf_counter()
    for done in range(0, jobs, CHUNK):
        size = min(CHUNK, jobs - done)
        await queries.enqueue(["job"] * size, [None] * size, [0] * size)
    return time.perf_counter() - began


async def drain(url, jobs, limit):
    """Say when ready, start on a line of input, and give how many jobs ran, with the times of the first and last."""
    jobs, limit, times = int(jobs), int(limit), []
    manager = QueueManager(await connect(url, FOR_LIMITED_RUNS if limit else None))

    @manager.entrypoint("job", concurrency_limit=limit)
    async def job(_):
        times.append(time.time())
        if len(times) == jobs:
            manager.shutdown.set()

    print("ready", flush=True)
    sys.stdin.readline()
    # Under a limit, drain mode keeps asking whether the queue is empty, which a lasting worker never does.
    mode = QueueExecutionMode.continuous if limit else QueueExecutionMode.drain
    await manager.run(batch_size=limit or 500, mode=mode)
    return len(times), times[0], times[-1]


async def stamp(url, jobs):
    manager, waits = QueueManager(await connect(url, FOR_LIMITED_RUNS)), []

    @manager.entrypoint("job")
    async def job(job):
        waits.append(time.time_ns() - int(job.payload))
        if len(waits) == int(jobs):
            manager.shutdown.set()

    print("ready", flush=True)
    await manager.run(batch_size=1)
    return waits


async def ask(url, jobs, pause_s):
    queries = await connect(url)
    await asyncio.sleep(0.5)
    for _ in range(int(jobs)):
        await queries.enqueue("job", str(time.time_ns()).encode())
        await asyncio.sleep(float(pause_s))


if __name__ == "__main__":
    action = {step.__name__: step for step in (install, create, drain, stamp, ask)}[sys.argv[1]]
    print(json.dumps(uvloop.run(action(*sys.argv[2:]))), flush=True)
