import re
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

import click

from run_ledger import errors
from run_ledger.formatting import humanize
from run_ledger.models import Checkpoint
from run_ledger.transport.decoding import decode
from run_ledger.v1 import records_pb2
from run_ledger_cli.options.common import output_option
from run_ledger_cli.options.connection import db_option
from run_ledger_cli.output.formats import emit
from run_ledger_cli.output.progress import Progress
from run_ledger_cli.output.terminal import dim, say

# A position and then a hash, as each of `checkpoint`'s formats has them.
_CHECKPOINT = re.compile(r"\b(\d{1,18})\W+(?:hash\W+)?([0-9a-f]{64})\b")
_LARGEST_CHECKPOINT_FILE = 1 << 16


@dataclass
class Upgraded:
    revision: str


@dataclass
class Handled:
    events: int


@click.group()
def db() -> None:
    """Upgrade, check, rebuild or back up the database."""


@db.command()
@db_option
@output_option
def upgrade(db: str, output: str) -> None:
    """Create the schema, or bring it up to date. Stop the ledger first."""
    from run_ledger_server import maintenance

    with Progress() as progress:
        result = Upgraded(maintenance.upgrade(db, progress.count))
    emit(output, result, lambda _: say(f"The database is up to date, at revision {result.revision}."))


@db.command()
@db_option
@click.option("--force", is_flag=True, help="Accept a log that ends before the tables do.")
@output_option
def rebuild(db: str, force: bool, output: str) -> None:
    """Make every table again from the log alone. Stop the ledger first."""
    from run_ledger_server import maintenance

    with Progress() as progress:
        result = Handled(maintenance.rebuild(db, progress.count, force=force))
    emit(output, result, lambda _: say(f"Rebuilt every table from {humanize.count(result.events, 'event')}."))


@db.command()
@click.argument("path", type=click.Path(path_type=Path))
@db_option
@output_option
def backup(path: Path, db: str, output: str) -> None:
    """Copy a SQLite ledger to a new file, even while it runs."""
    from run_ledger_server import maintenance

    result = Handled(maintenance.backup(db, path))
    emit(output, result, lambda _: say(f"Copied {humanize.count(result.events, 'event')} to {path}."))


@db.command()
@click.option("--checkpoint", type=click.File("rb"), help="What `run-ledger checkpoint` printed earlier.")
@db_option
@output_option
def verify(checkpoint: BinaryIO | None, db: str, output: str) -> None:
    """Check the hash chain, and compare the tables with a replay."""
    from run_ledger_server import maintenance

    kept = _read_checkpoint(checkpoint) if checkpoint else None
    with Progress() as progress:
        end = maintenance.verify(db, kept, progress.count)

    def show(end: Checkpoint) -> None:
        say(f"Verified {humanize.count(end.position, 'event')}: the chain is whole, and the tables match it.")
        if kept:
            say(f"The checkpoint at position {kept.position} holds.")
        else:
            say(dim("Only --checkpoint can expose a log that was rewritten whole."))

    emit(output, decode(Checkpoint, end), show)


def _read_checkpoint(file: BinaryIO) -> records_pb2.Checkpoint:
    found = _CHECKPOINT.findall(file.read(_LARGEST_CHECKPOINT_FILE).decode(errors="replace"))
    if len(found) != 1:
        raise errors.InvalidRequest(
            f"{file.name} holds {len(found) or 'no'} checkpoints. "
            "Give one, as `run-ledger checkpoint > FILE` writes it."
        )
    [(position, digest)] = found
    return records_pb2.Checkpoint(position=int(position), hash=bytes.fromhex(digest))
