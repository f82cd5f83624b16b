"""A code location whose partitions leave out weekends and a holiday. Run as a script, it makes their history."""

from datetime import datetime

import dagster as dg

trading_days = dg.TimeWindowPartitionsDefinition(
    start="2026-07-01",
    fmt="%Y-%m-%d",
    cron_schedule="0 0 * * *",
    timezone="America/New_York",
    exclusions=["0 0 * * 6-7", datetime.fromisoformat("2026-07-03")],
)


@dg.asset(partitions_def=trading_days)
def prices() -> None:
    pass


defs = dg.Definitions(assets=[prices])

if __name__ == "__main__":
    with dg.DagsterInstance.get() as instance:
        for key in trading_days.get_partition_keys()[:3]:
            dg.materialize([prices], partition_key=key, instance=instance)
