"""A real Dagster: an instance with history, and its daemon running the sensor."""

import shutil
from pathlib import Path

import pytest

from tests.integrations.slow.peers import PATIENCE, background, days, planned, program, run, wait_until

SETTINGS = f"telemetry:\n  enabled: false\ncode_servers:\n  local_startup_timeout: {PATIENCE}\n"


@pytest.fixture
def instance(site):
    home = site.write("dagster/dagster.yaml", SETTINGS).parent
    site.env |= {"DAGSTER_HOME": str(home), "DAGSTER_DISABLE_TELEMETRY": "1", "NO_PROXY": "localhost"}
    return site


@pytest.fixture
def shop(instance):
    shutil.copy(Path(__file__).with_name("dagster_shop.py"), instance.folder / "shop.py")
    make_history(instance, "v1")
    return instance


def make_history(site, version):
    site.env["SHOP_VERSION"] = version
    run(site, program("dagster"), "shop.py")


def importing(target="shop.py"):
    return "import", "dagster", target, "--python", program("dagster")


def statuses(site, pipeline):
    return [(row["status"], row["code_version"]) for row in site.json("partitions", "list", pipeline)]


def wait_for_runs(site, number):
    wait_until(lambda: len(site.json("runs", "list")) == number)


def test_assets_and_jobs_are_imported_partition_by_partition_and_then_followed(shop):
    shop.serve()
    assert shop.json(*importing(), "--dry-run")["created"] == 10
    assert shop.json("pipelines", "list") == []

    first = shop.json(*importing("shop"))

    assert (first["created"], first["unmatched"]) == (10, 0)
    assert sorted(first["pipelines_created"]) == ["clicks", "raw.orders", "revenue"]
    assert statuses(shop, "revenue") == [(s, None) for s in ("succeeded", "failed", "missing", "succeeded")]
    clicks = [
        (row["logical_date"][11:], row["code_version"]) for row in shop.json("partitions", "list", "clicks")
    ]
    assert clicks == [("00:00:00-04:00", "v1"), ("01:00:00-04:00", "v1"), ("01:00:00-05:00", "v1")]

    follower = shop.start(*importing(), "--follow", "--every", "1")
    wait_until(lambda: "0 new runs, 10 already known" in follower.log.read_text())
    make_history(shop, "v2")
    wait_for_runs(shop, 14)
    follower.terminate()

    assert days(shop.json("partitions", "list", "raw.orders", "--produced-by", "v1")) == [1, 2]
    assert planned(shop, "raw.orders", "--produced-by", "v2") == [4, 5, 6, 7]
    week = ("--from-date", "2026-03-01", "--to-date", "2026-03-07")
    assert planned(shop, "raw.orders", *week, "--reprocess-behavior", "failed") == [3]


def test_an_excluded_partition_is_not_missing_and_a_new_exclusion_is_warned_of(instance):
    source = Path(__file__).with_name("dagster_market.py").read_text()
    instance.write("market.py", source)
    run(instance, program("dagster"), "market.py")
    instance.serve()

    summary = instance.json(*importing("market.py"))

    assert (summary["created"], summary["unmatched"], summary["warnings"]) == (3, 0, [])
    assert days(instance.json("partitions", "list", "prices")) == [1, 2, 6]
    assert statuses(instance, "prices") == [("succeeded", None)] * 3

    instance.write("market.py", source.replace('"0 0 * * 6-7"', '"0 0 * * 6-7", "0 0 25 12 *"'))
    again = instance.json(*importing("market.py"))
    assert again["unchanged"] == 3
    assert "other exclusions" in again["warnings"][0]


def test_static_dynamic_and_two_dimensional_partitions_become_keys(instance):
    shutil.copy(Path(__file__).with_name("dagster_tenants.py"), instance.folder / "tenants.py")
    run(instance, program("dagster"), "tenants.py")
    instance.serve()

    summary = instance.json(*importing("tenants.py"))

    def by_key(pipeline):
        return {row["key"]: row["status"] for row in instance.json("partitions", "list", pipeline)}

    assert (summary["created"], summary["unmatched"], summary["warnings"]) == (11, 0, [])
    assert by_key("rates") == {"eu": "succeeded", "us": "failed", "asia": "failed"}
    assert by_key("uploads") == {"in/a|b.csv": "succeeded"}
    assert by_key("models") == {"eu|s": "succeeded"}
    sales = instance.json("partitions", "list", "sales")
    assert [(row["key"], day, row["status"]) for row, day in zip(sales, days(sales), strict=True)] == [
        ("eu", 1, "failed"),
        ("eu", 2, "failed"),
        ("us", 1, "failed"),
        ("us", 2, "succeeded"),
    ]


def test_the_sensor_reports_old_and_new_runs_after_an_outage_and_an_import_adds_no_duplicates(shop):
    with background(shop, "daemon", program("dagster", "dagster-daemon"), "run", "-f", "shop.py") as daemon:
        wait_until(lambda: "LedgerUnavailable" in daemon.log.read_text())
        shop.serve()
        wait_for_runs(shop, 10)
        make_history(shop, "v2")
        wait_for_runs(shop, 14)

    summary = shop.json(*importing())

    assert (summary["created"], summary["updated"], summary["unchanged"]) == (0, 0, 14)
