import click

from run_ledger.formatting import humanize
from run_ledger.models import Pool
from run_ledger_cli.connection import reader, writer
from run_ledger_cli.options.common import listing_options, output_option
from run_ledger_cli.options.connection import ledger_options
from run_ledger_cli.output.formats import emit, emit_list
from run_ledger_cli.output.table import Columns, IfAny
from run_ledger_cli.output.terminal import bold, say

COLUMNS: Columns[Pool] = {
    "POOL": lambda pool: pool.name,
    "LIMIT": lambda pool: pool.limit,
    "RUNNING": lambda pool: pool.running,
    "WAITING": lambda pool: pool.waiting,
    "PIPELINES": lambda pool: humanize.first_few(pool.pipelines),
    IfAny("IN FILE"): lambda pool: pool.declared_limit if pool.set_at else None,
    IfAny("SET"): lambda pool: humanize.timestamp(pool.set_at) if pool.set_at else None,
    IfAny("BY"): lambda pool: pool.set_by,
    IfAny("REASON"): lambda pool: pool.reason,
}


@click.group()
def pools() -> None:
    """See the limits that pipelines share, and change them live."""


@pools.command("list")
@listing_options
@ledger_options
def list_pools(limit: int | None, output: str) -> None:
    """List pools, with the runs that use each and wait for it."""
    advice = "No pools yet. Declare some under [pools], and run `run-ledger pipelines apply FILE`."
    emit_list(output, Pool, reader().list_pools(limit=limit), COLUMNS, advice)


@pools.command("set")
@click.argument("pool")
@click.argument("limit", type=int)
@click.option("--reason", metavar="TEXT", help="Why, for whoever finds the pool changed.")
@output_option
@ledger_options
def set_limit(pool: str, limit: int, reason: str | None, output: str) -> None:
    """Change a pool's limit at once. 0 stops new starts.

    Running attempts go on. The change outlasts restarts and `pipelines apply`, until the file's limit is set again.
    """
    emit(output, writer().set_pool_limit(pool, limit, reason=reason), _show_limit)


def _show_limit(pool: Pool) -> None:
    say(bold(pool.name), f": limit {pool.limit:,}, {pool.running:,} running, {pool.waiting:,} waiting")
    if pool.running > pool.limit:
        say("The running attempts go on to their end.")
    if pool.limit != pool.declared_limit:
        say(f"`run-ledger pools set {pool.name} {pool.declared_limit}` returns to the file's limit.")
