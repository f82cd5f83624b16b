"""Keys in reports from other systems."""

from pathlib import Path

import pytest

from run_ledger import InvalidRequest, PipelineDefinition
from run_ledger.integrations import openlineage

TENANTS = Path(__file__).with_name("tenants.csv").read_text("utf-8")


@pytest.fixture
def load(command, name, tmp_path):
    def load(text, schedule="@daily", status=0):
        (path := tmp_path / "runs.csv").write_text(text.replace("orders", name), "utf-8")
        return command("import", "csv", path, "--schedule", schedule, status=status)

    return load


def written(client, name):
    rows = [row for row in client.list_partitions(name) if row.status != "missing"]
    return {(row.key, row.logical_date and row.logical_date.day): row.status for row in rows}


def test_one_run_of_a_file_may_write_several_keys(load, client, name):
    assert "Imported 4 new runs" in load(TENANTS)
    assert "0 new runs, 4 already known" in load(TENANTS)

    assert written(client, name) == {
        ("acme", 1): "succeeded",
        ("Müller, Söhne/EU", 1): "failed",
        ("acme", 13): "succeeded",
        ("0042", 13): "succeeded",
    }


def test_keys_need_no_dates_and_may_be_longer_than_an_id(load, client, name):
    first, second = "x" * 900 + "1", "x" * 900 + "2"
    rows = [
        f"orders,{first},ok,2026-03-02",
        f"orders,{second},ok,2026-03-02",
        f"orders,{first},failed,2026-03-03",
    ]

    load("\n".join(["pipeline,key,state,started_at", *rows]), "none")

    assert {row.key: row.status for row in client.list_partitions(name)} == {
        first: "failed",
        second: "succeeded",
    }


def test_a_row_without_its_key_is_done_for_no_tenant(load, client, name):
    said = load(TENANTS + "orders,2026-03-02,,succeeded,v1,night-2,2026-03-03")

    assert "No partition fits 1 run" in said
    assert "no key, though its pipeline has keys" in said
    assert len(written(client, name)) == 4


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("orders,2026-03-02,Acme,ok", "if they are two keys"),
        ("orders,2026-03-02,1.23E+15,ok", "row 6: a spreadsheet has rounded the key"),
        ("orders,2026-03-01,acme,failed", "differ on"),
        ("orders,,acme,ok", "row 6: it has no logical date and no started_at"),
    ],
)
def test_a_doubtful_key_is_named_and_nothing_is_imported(load, row, message):
    assert message in load(TENANTS + row, status=1)


@pytest.mark.parametrize(("keys", "message"), [((), "has no keys"), (("acme", "0042"), "row 3: ")])
def test_a_known_pipeline_refuses_a_key_that_it_lacks(load, client, name, keys, message):
    client.report_runs([], definitions=[PipelineDefinition(name, "@daily", keys=keys)])

    assert message in load(TENANTS, status=1)
    assert not list(client.list_runs(name))


@pytest.mark.parametrize(("key", "read"), [("2026-03-01T00:00:00", None), ("acme", "acme")])
def test_a_key_in_airflows_dump_counts_unless_it_only_spells_the_date(load, client, name, key, read):
    load(f"dag_id,state,logical_date,partition_date,partition_key\norders,success,,2026-03-01,{key}")

    assert written(client, name) == {(read, 1): "succeeded"}


def test_a_recorded_job_writes_only_its_own_key(client, name):
    with client.record_run(name, "2026-03-01", key="acme", schedule="@daily", code_version="v1"):
        pass
    with client.record_run(name, "2026-03-02", key="globex", code_version="v1"):
        pass

    assert written(client, name) == {("acme", 1): "succeeded", ("globex", 2): "succeeded"}
    with pytest.raises(InvalidRequest, match="empty"):
        client.record_run(name, "2026-03-01", key="")


def test_an_openlineage_run_names_its_key_in_a_tag(client, name):
    facets = {
        "nominalTime": {"nominalStartTime": "2026-03-01T00:00:00Z"},
        "tags": {"tags": [{"key": "team", "value": "sales"}, {"key": "run_ledger_key", "value": "acme"}]},
    }
    event = {"eventType": "COMPLETE", "eventTime": "2026-03-02T01:00:00Z", "job": {"name": name}}

    report = openlineage.to_report(event | {"run": {"runId": "1", "facets": facets}})
    client.report_runs([report], definitions=[PipelineDefinition(name, "@daily", dynamic_keys=True)])

    assert written(client, name) == {("acme", 1): "succeeded"}
