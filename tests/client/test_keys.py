"""Keys through the client, against a real ledger."""

import re

import pytest

from run_ledger import InvalidRange, InvalidRequest, PipelineDefinition
from run_ledger.export import to_json

DAY = {"from_date": "2026-03-01", "to_date": "2026-03-01"}
DONE = {"status": "succeeded", "reason": "loaded by hand"}


@pytest.fixture
def sales(client, name):
    client.apply_pipelines([PipelineDefinition(name, "@daily", keys=["acme", "globex"])], backfill_only=True)
    return name


def test_a_bare_string_is_one_key(client, sales):
    assert client.mark_partitions(sales, keys="acme", **DAY, **DONE) == 1
    assert [row.key for row in client.list_audit(sales, keys="acme")] == ["acme"]
    assert client.count_partitions(sales, keys="globex").succeeded == 0


def test_an_empty_list_never_means_every_key(client, sales):
    for request in (
        lambda: client.mark_partitions(sales, keys=[], **DAY, **DONE),
        lambda: client.create_backfill(sales, keys=iter([]), **DAY),
        lambda: client.create_repair(sales, keys=()),
        lambda: client.trigger_run(sales, keys=set()),
    ):
        with pytest.raises(InvalidRequest, match="list of keys is empty"):
            request()
    assert not list(client.list_runs(sales))


def test_a_day_needs_a_run_while_any_key_does(client, sales):
    client.mark_partitions(sales, keys="acme", **DAY, **DONE)
    answers = [client.needs_run(sales, "2026-03-01", keys=keys) for keys in ("acme", "globex", None)]
    assert answers == [False, True, True]
    with pytest.raises(InvalidRange, match="logical date"):
        client.needs_run(sales)


def test_a_trigger_names_the_run_of_each_key(client, sales):
    triggered = client.trigger_run(sales, logical_date="2026-03-01")
    assert [client.get_run(each).key for each in triggered.run_ids] == ["acme", "globex"]


def test_a_partition_that_is_only_a_key_has_no_date_in_any_record(client, name):
    client.apply_pipelines([PipelineDefinition(name, keys="dynamic")])
    added = client.add_keys(name, ["a.csv", "b.csv"])
    client.mark_partitions(name, keys="a.csv", **DONE)
    client.invalidate_partitions(name, keys="a.csv")
    plan = client.plan_backfill(name, list_partitions=True)
    created = client.create_backfill(**vars(added.backfill))
    client.retire_keys(name, "a.csv")
    runs = [client.get_run(run.id) for run in client.list_runs(name)]
    assert [(run.key, run.logical_date) for run in runs] == [("a.csv", None), ("b.csv", None)]
    listings = (
        plan.partitions,
        client.list_partitions(name),
        client.list_audit(name),
        client.subscribe(pipeline=name),
    )
    text = to_json([created, runs, list(client.list_keys(name)), *map(list, listings)])
    # These two are the epoch for any pipeline that has no start date, and for any mark.
    assert set(re.findall(r'"(\w+)": \[?"[^"]*1970-', text)) <= {"anchor", "first_time"}


def test_the_first_day_of_1970_is_still_a_date(client, name):
    client.apply_pipelines([PipelineDefinition(name, "@daily")], backfill_only=True)
    run = client.trigger_run(name, logical_date="1970-01-01")
    assert (run.logical_date.year, run.key) == (1970, None)
