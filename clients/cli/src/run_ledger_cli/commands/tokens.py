from typing import Any

import click

from run_ledger.formatting import humanize
from run_ledger.models import CreatedToken, Role, Token
from run_ledger_cli.connection import administrator, reader
from run_ledger_cli.options.common import enum_choice, output_option
from run_ledger_cli.options.connection import ledger_options
from run_ledger_cli.output.formats import emit, emit_list
from run_ledger_cli.output.table import Columns
from run_ledger_cli.output.terminal import bold, note, say, state

COLUMNS: Columns[Token] = {
    "NAME": lambda token: token.name,
    "ROLE": lambda token: token.role,
    "STATE": lambda token: state("revoked" if token.revoked_at else "active"),
    "CREATED": lambda token: humanize.timestamp(token.created_at),
    "BY": lambda token: token.created_by,
    "REVOKED": lambda token: humanize.timestamp(token.revoked_at),
    "PIPELINES": lambda token: humanize.first_few(token.pipelines) or "all",
}


@click.group()
def tokens() -> None:
    """Say who may use the ledger.

    From the first token on, every call needs one. With --db, these work while no server runs.
    """


@tokens.command()
@click.argument("name")
@click.option("--role", required=True, type=enum_choice(Role), help="What it may do.")
@click.option("--pipeline", "pipelines", multiple=True, metavar="P", help="Limit it to P. Repeatable.")
@output_option
@ledger_options
def create(output: str, **request: Any) -> None:
    """Create a token, and print its secret once."""
    emit(output, administrator().create_token(**request), _show_secret)


@tokens.command("list")
@output_option
@ledger_options
def list_tokens(output: str) -> None:
    """List tokens, revoked ones included."""
    emit_list(output, Token, reader().list_tokens(), COLUMNS, "No tokens, so this machine's users need none.")


@tokens.command()
@click.argument("name")
@output_option
@ledger_options
def revoke(name: str, output: str) -> None:
    """Stop a token at once, open streams included."""
    emit(output, administrator().revoke_token(name), lambda token: say("Revoked ", bold(token.name), "."))


def _show_secret(token: CreatedToken) -> None:
    # The secret stands alone on standard output, so that $(...) captures it.
    say(token.secret)
    note("Created the ", token.role, " token ", bold(token.name), ". Its secret is not shown again.")
    note("Clients and workers read it from RUN_LEDGER_TOKEN.")
