"""A code location for the tests. Run as a script, it makes the history of one version."""

import os

import dagster as dg

from run_ledger.integrations.dagster.sensor import run_ledger_sensor

VERSION = os.environ["SHOP_VERSION"]
daily = dg.DailyPartitionsDefinition(start_date="2026-03-01", timezone="Asia/Jakarta", hour_offset=2)
hourly = dg.HourlyPartitionsDefinition(start_date="2025-11-02-00:00", timezone="America/New_York")
print("Definitions may print as they load.")


@dg.asset(partitions_def=daily, key_prefix="raw", code_version=VERSION)
def orders(context) -> None:
    assert (VERSION, context.partition_keys) != ("v1", ["2026-03-03"])


@dg.op(ins={"after": dg.In(dg.Nothing)})
def add_up(context):
    assert context.partition_keys != ["2026-03-02"]
    return 1


@dg.op
def publish(total):
    return total


@dg.graph_asset(partitions_def=daily, ins={"after": dg.AssetIn(orders.key, dagster_type=dg.Nothing)})
def revenue(after):
    return publish(add_up(after))


@dg.asset
def currencies() -> None:
    pass


@dg.op
def count_clicks():
    pass


@dg.job(partitions_def=hourly, tags={"run_ledger/code_version": VERSION})
def clicks():
    count_clicks()


defs = dg.Definitions(
    assets=[orders, revenue, currencies],
    jobs=[clicks],
    sensors=[run_ledger_sensor(minimum_interval_seconds=1)],
)

if __name__ == "__main__":
    with dg.DagsterInstance.get() as instance:
        if VERSION == "v1":
            for day in (1, 2, 3, 4):
                key = f"2026-03-0{day}"
                dg.materialize([orders, revenue], partition_key=key, instance=instance, raise_on_error=False)
            dg.materialize([currencies], instance=instance)
            for key in hourly.get_partition_keys()[:3]:
                clicks.execute_in_process(partition_key=key, instance=instance)
        else:
            tags = {
                "dagster/asset_partition_range_start": "2026-03-04",
                "dagster/asset_partition_range_end": "2026-03-07",
            }
            dg.materialize([orders], tags=tags, instance=instance)
