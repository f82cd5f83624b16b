"""Reporting runs of the pipeline `orders`, and reading it back. Day N is N March 2026."""

from run_ledger import CodeVersion, ExternalRun, PipelineDefinition

ORDERS = [PipelineDefinition("orders", "@daily")]


def run(day, state="succeeded", version=None, **fields):
    defaults = {
        "source": "cron",
        "external_id": f"day {day}",
        "pipeline": "orders",
        "interval_start": f"2026-03-{day:02}",
        "started_at": f"2026-03-{day + 1:02}T02:00",
    }
    return ExternalRun(state=state, code=version and CodeVersion(version), **defaults | fields)


async def report(ledger, *runs, **options):
    return await ledger.client.report_runs(runs, definitions=ORDERS, **options)


async def partitions(ledger, **filters):
    found = ledger.client.list_partitions("orders", **filters)
    return {row.logical_date.day: (row.status, row.code_version) async for row in found}
