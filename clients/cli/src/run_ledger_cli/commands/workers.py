import click

from run_ledger.formatting import humanize
from run_ledger.models import Worker
from run_ledger_cli.connection import live_client
from run_ledger_cli.options.common import listing_options
from run_ledger_cli.options.connection import address_options
from run_ledger_cli.output.formats import emit_list
from run_ledger_cli.output.table import Columns
from run_ledger_cli.output.terminal import state

COLUMNS: Columns[Worker] = {
    "WORKER": lambda worker: worker.name,
    "STATE": lambda worker: state("draining" if worker.draining else "active"),
    "BUSY": lambda worker: f"{worker.running:,} of {worker.slots:,}",
    "CODE": lambda worker: humanize.first_few(map(humanize.version, worker.code_versions), 2),
    "LAST HEARD": lambda worker: humanize.timestamp(worker.last_heard),
    "PIPELINES": lambda worker: humanize.first_few(worker.pipelines),
}


@click.group()
def workers() -> None:
    """See who is connected."""


@workers.command("list")
@listing_options
@address_options()
def list_workers(limit: int | None, output: str) -> None:
    """List connected workers."""
    advice = "No worker is connected. Start one with `run-ledger worker FILE`."
    emit_list(output, Worker, live_client("workers").list_workers(limit=limit), COLUMNS, advice)
