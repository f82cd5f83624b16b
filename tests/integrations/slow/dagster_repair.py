"""A code location that a worker drives. Run as a script, it materializes the given days of `orders`."""

import os
import subprocess
import sys
import time
from pathlib import Path

import dagster as dg

from run_ledger.integrations.dagster.sensor import run_ledger_sensor

FOLDER = Path(__file__).parent
COMMIT, VERSION = (FOLDER / "deployed").read_text().split()
daily = dg.DailyPartitionsDefinition(start_date="2026-03-01", end_date="2026-03-08")
hourly = dg.HourlyPartitionsDefinition(
    start_date="2025-11-02-00:00", end_date="2025-11-02-03:00", timezone="America/New_York"
)
regions = dg.StaticPartitionsDefinition(["eu", "us"])
any_day = dg.DailyPartitionsDefinition(start_date="2024-01-01")


@dg.asset(partitions_def=daily, code_version=COMMIT)
def orders(context) -> None:
    job = os.environ["SHOP_JOB"].format(day=context.partition_key, version=VERSION, folder=FOLDER)
    subprocess.run(job, shell=True, check=True)


@dg.asset(partitions_def=dg.MultiPartitionsDefinition({"day": daily, "area": regions}), code_version="s1")
def sales() -> None:
    pass


@dg.asset(partitions_def=regions, output_required=False)
def rates(context):
    if context.partition_key == "eu":
        yield dg.Output(None)


@dg.op
def count_clicks():
    pass


@dg.job(partitions_def=hourly, tags={"run_ledger/code_version": "c1"})
def clicks():
    count_clicks()


@dg.asset(partitions_def=any_day)
def succeeds() -> None:
    pass


@dg.asset(partitions_def=any_day)
def fails() -> None:
    raise ValueError


@dg.asset(partitions_def=any_day)
def waits(context) -> None:
    handle = context.run.tags["run_ledger/handle"]
    (FOLDER / f"{handle}.running").touch()
    try:
        while not (FOLDER / f"{handle}.go").exists():
            time.sleep(0.1)
    finally:
        (FOLDER / f"{handle}.running").unlink()


defs = dg.Definitions(
    assets=[orders, sales, rates, succeeds, fails, waits],
    jobs=[clicks],
    sensors=[run_ledger_sensor(minimum_interval_seconds=5)],
    executor=dg.in_process_executor,
)

if __name__ == "__main__":
    with dg.DagsterInstance.get() as instance:
        for day in sys.argv[1:]:
            dg.materialize([orders], partition_key=f"2026-03-0{day}", instance=instance)
