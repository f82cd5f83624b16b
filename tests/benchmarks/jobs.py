"""The pipeline file of the benchmarks' workers. The benchmarks apply their own definitions first."""

import asyncio
import os
import time

from run_ledger_worker import pipeline


@pipeline(idempotent=True)
async def nothing(run):
    pass


@pipeline(idempotent=True)
async def dependent(run):
    pass


@pipeline(keys="dynamic", idempotent=True)
async def tenants(run):
    pass


@pipeline()
def plain(run):
    pass


@pipeline()
async def stamp(run):
    started = time.time_ns()
    return {"waited_ns": started - run.params["asked_ns"]}


@pipeline()
async def one_line(run):
    print("done")


@pipeline()
async def slow_printer(run):
    def print_85_bytes():
        print(f"{time.time():.6f} {os.urandom(33).hex()}")

    for _ in range(run.params["lines_at_once"]):
        print_85_bytes()
    while True:
        print_85_bytes()
        await asyncio.sleep(1)
