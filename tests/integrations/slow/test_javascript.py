"""The example in clients/javascript, which knows only the protos."""

from run_ledger import Client
from tests.integrations.slow.peers import PATIENCE, ROOT, background, run, wait_until

EXAMPLE = ROOT / "clients" / "javascript"


def test_node_records_a_run_and_works_through_a_restart_and_a_stop(site):
    server = site.serve()
    run(site, "node", EXAMPLE / "record.js", "orders", "2026-03-01", "v1")

    with (
        Client(site.address, token="", patience=PATIENCE) as ledger,
        background(site, "worker", "node", EXAMPLE / "worker.js", "orders", "v2"),
    ):
        backfill = ledger.create_backfill("orders", from_date="2026-03-01", to_date="2026-03-04")
        assert ledger.wait_for_backfill(backfill.id).state == "succeeded"
        partitions = list(ledger.list_partitions("orders"))
        assert [(row.status, row.code_version) for row in partitions] == [
            ("succeeded", version) for version in ("v1", "v2", "v2", "v2")
        ]
        assert ledger.get_run(partitions[3].run_id).attempts[0].output == {"day": "2026-03-04"}

        endless = ledger.trigger_run("orders", no_partition=True, params={"milliseconds": 3_600_000})
        wait_until(lambda: ledger.get_run(endless.id).state == "running")
        server.kill()
        server.wait()
        site.serve()
        wait_until(lambda: list(ledger.list_workers()))
        ledger.cancel_run(endless.id)
        after = ledger.trigger_run("orders", no_partition=True)
        wait_until(lambda: ledger.get_run(after.id).state == "succeeded")

        assert [attempt.outcome for attempt in ledger.get_run(endless.id).attempts] == ["stopped"]


def test_node_records_and_works_on_keys(site):
    site.serve()
    with (
        Client(site.address, token="", patience=PATIENCE) as ledger,
        background(site, "worker", "node", EXAMPLE / "worker.js", "sales", "v1", "acme", "a, b"),
    ):
        wait_until(lambda: list(ledger.list_workers()))
        run(site, "node", EXAMPLE / "record.js", "sales", "2026-03-01", "v1", "acme")
        backfill = ledger.create_backfill("sales", from_date="2026-03-01", to_date="2026-03-01")
        assert ledger.wait_for_backfill(backfill.id).state == "succeeded"
        assert [(row.key, row.type, row.output.get("key")) for row in ledger.list_audit("sales")] == [
            ("a, b", "backfill", "a, b"),
            ("acme", "external", None),
        ]
