"""The pipeline file of the benchmarks' workers. The benchmarks apply their own definitions first."""

import time

from run_ledger_worker import pipeline


@pipeline()
async def nothing(run):
    pass


@pipeline()
async def dependent(run):
    pass


@pipeline()
def plain(run):
    pass


@pipeline()
async def stamp(run):
    started = time.time_ns()
    return {"waited_ns": started - run.params["asked_ns"]}
