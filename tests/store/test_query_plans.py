"""Each listing reads through an index, so that its cost does not grow with the history."""

import re
from contextlib import contextmanager

from sqlalchemy import Engine, event

from run_ledger_server.store.queries import runs
from tests.store.direct import execute, is_sqlite
from tests.support.ledger import november
from tests.support.steps import fail, imported, listed, work

LARGE = (
    "events|runs|attempts|any_attempt|attempt_logs|log_chunks|batched_partitions|cancellations|external_runs"
)


@contextmanager
def queries_made():
    made = []

    def note(_connection, _cursor, statement, parameters, *_):
        if statement.startswith("SELECT"):
            made.append((statement, parameters))

    event.listen(Engine, "before_cursor_execute", note)
    try:
        yield made
    finally:
        event.remove(Engine, "before_cursor_execute", note)


async def plans_of(ledger, call):
    """The plans of the queries that an API call really makes, on the ledger's own connections."""
    explain = "EXPLAIN QUERY PLAN" if is_sqlite(ledger.database_url) else "EXPLAIN (COSTS OFF)"
    with queries_made() as made:
        await (listed(call) if hasattr(call, "__aiter__") else call)

    def read(connection):
        steps = (connection.exec_driver_sql(f"{explain} {query}", values) for query, values in made)
        return "\n".join(row[-1] for rows in steps for row in rows)

    return await ledger.writer.database.read(read)


def whole_scans(plans):
    """The steps that read a large table with no bound."""
    on_sqlite = rf"^SCAN (?:{LARGE})\b.*|.*AUTOMATIC.*"
    on_postgres = rf"Seq Scan on (?:{LARGE})\b.*|Scan using \w+ on (?:{LARGE})\b.*$(?!\n +Index Cond)"
    return re.findall(f"{on_sqlite}|{on_postgres}", plans, re.MULTILINE)


async def test_each_listing_uses_its_index(each_ledger, monkeypatch):
    monkeypatch.setattr(runs, "_IDS_SCANNED", 100)
    ledger, client = each_ledger, each_ledger.client
    if not is_sqlite(ledger.database_url):  # With no statistics, as just after a large backfill.
        for table in ("events", "runs", "attempts"):
            await execute(ledger.database_url, f"ALTER TABLE {table} SET (autovacuum_enabled = off)")
    await ledger.apply(idempotent=True)
    await ledger.apply("clicks", schedule="@hourly")
    await client.create_backfill("clicks", from_date="2026-10-01", to_date="2026-10-31")
    await work(ledger, "v1", "clicks")
    await fail(ledger, "v1", 1)
    await client.invalidate_partitions("orders", **november(1))
    await client.trigger_run("orders", request_id="once")
    await client.report_runs([imported(3)])
    await ledger.apply("tenants", keys=list("abcdef"))
    await ledger.backfill(1, 9, "tenants")
    day = {"from_date": "2026-10-09", "to_date": "2026-10-09"}
    by_date = (
        r"runs_by_partition( \(pipeline=\? AND key=\? AND interval_start_us>| on runs\n.*key = .*start_us >)"
    )

    listings = {
        # First, since the ledger keeps this answer once anything has needed it.
        "code": (lambda: client.list_code_versions("clicks"), "version_uses_by_pipeline"),
        "partitions": (lambda: client.list_partitions("clicks", **day), by_date),
        "as of": (lambda: client.list_partitions("clicks", **day, as_of="2026-12-01"), by_date),
        "stale": (lambda: client.list_partitions("orders"), "invalidations_by_partition"),
        "audit": (lambda: client.list_audit("clicks", **day, code_version="v1"), by_date),
        "repair": (lambda: client.plan_backfill("clicks", **day, produced_by="v1"), by_date),
        "keys": (lambda: client.list_partitions("tenants", **november(1)), by_date),
        "runs of a pipeline": (lambda: client.list_runs("orders", newest_first=True), "runs_by_pipeline"),
        "runs by state": (lambda: client.list_runs(states="failed"), "attempts_unsuccessful"),
        "runs of a backfill": (lambda: client.list_runs(backfill_id=2), r"runs USING INTEGER|runs_pkey"),
        "story": (lambda: client.get_run(9), "events_by_run"),
        "output": (lambda: client.get_run_logs(9), r"autoindex_log_chunks|log_chunks_pkey"),
        "whole output": (lambda: client.read_run_logs(9), r"autoindex_log_chunks|log_chunks_pkey"),
        "backfills": (lambda: client.list_backfills("orders"), "backfills_by_pipeline"),
        "failures": (lambda: client.get_backfill(2), "failed_runs_by_backfill"),
        "events": (
            lambda: client.subscribe(after=2_200, pipeline="orders"),
            r"events USING INTEGER|events_pkey",
        ),
        "a repeated request": (lambda: client.trigger_run("orders", request_id="once"), "events_by_request"),
        "reports": (lambda: client.report_runs([imported(3)], dry_run=True), "external_runs_by_identity"),
    }
    for name, (call, index) in listings.items():
        plans = await plans_of(ledger, call())
        assert re.search(index, plans), f"{name}:\n{plans}"
        assert not whole_scans(plans), f"{name}:\n{plans}"
        assert not re.search(r"on runs\n.*\n *Filter: .*key = ANY", plans), (
            f"{name} reads every key:\n{plans}"
        )
