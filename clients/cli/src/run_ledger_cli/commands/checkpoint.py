import click

from run_ledger_cli.connection import reader
from run_ledger_cli.options.common import output_option
from run_ledger_cli.options.connection import ledger_options
from run_ledger_cli.output.formats import emit
from run_ledger_cli.output.terminal import say


@click.command()
@output_option
@ledger_options
def checkpoint(output: str) -> None:
    """Print the log's last position and hash, to keep elsewhere.

    With it, `db verify --checkpoint FILE` also exposes a log that was rewritten or shortened.
    """
    emit(output, reader().get_checkpoint(), lambda found: say(f"position {found.position} hash {found.hash}"))
