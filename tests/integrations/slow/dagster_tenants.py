"""A code location with each kind of keyed partitions. Run as a script, it makes their history."""

import dagster as dg

daily = dg.DailyPartitionsDefinition(start_date="2026-03-01")
regions = dg.StaticPartitionsDefinition(["eu", "us", "asia"])
files = dg.DynamicPartitionsDefinition(name="files")


@dg.asset(partitions_def=regions, code_version="v1")
def rates(context) -> None:
    assert context.partition_keys == ["eu"]


@dg.asset(partitions_def=files)
def uploads() -> None:
    pass


# Dagster orders dimensions by name, so here the date comes second.
@dg.asset(partitions_def=dg.MultiPartitionsDefinition({"day": daily, "area": regions}))
def sales(context) -> None:
    assert len(context.partition_keys) == 1


@dg.op
def train():
    pass


@dg.job(
    partitions_def=dg.MultiPartitionsDefinition(
        {"area": regions, "size": dg.StaticPartitionsDefinition(["s"])}
    )
)
def models():
    train()


defs = dg.Definitions(assets=[rates, uploads, sales], jobs=[models])


def between(first, last):
    return {"dagster/asset_partition_range_start": first, "dagster/asset_partition_range_end": last}


if __name__ == "__main__":
    with dg.DagsterInstance.get() as instance:
        instance.add_dynamic_partitions("files", ["in/a|b.csv"])
        dg.materialize([uploads], partition_key="in/a|b.csv", instance=instance)
        dg.materialize([rates], tags=between("eu", "asia"), instance=instance, raise_on_error=False)
        dg.materialize([rates], partition_key="eu", instance=instance)
        dg.materialize(
            [sales], tags=between("eu|2026-03-01", "us|2026-03-02"), instance=instance, raise_on_error=False
        )
        dg.materialize([sales], partition_key="us|2026-03-02", instance=instance)
        models.execute_in_process(partition_key="eu|s", instance=instance)
