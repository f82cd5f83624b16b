"""A pipeline's code changes, with the numbers that its runs reported beside each commit."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial

from run_ledger.formatting import humanize
from run_ledger.models import CodeChange
from run_ledger_cli.output.table import Cell, Columns, print_table
from run_ledger_cli.output.terminal import Styled, dim, note, state

_NUMBERS_SHOWN = 3
_LONGEST_SUBJECT = 50


@dataclass
class _Row:
    commit: str
    subject: str
    files: str = ""
    first_ran: str = field(default=dim("with the above"))
    holds: int | None = None
    revoked: bool = False
    numbers: dict[str, str] = field(default_factory=dict)


def show_code_log(changes: Sequence[CodeChange], limit: int | None) -> None:
    """`changes` are newest first. Those past `limit` serve only for comparison."""
    latest: dict[str, float] = {}
    rows_by_change = []
    for change in reversed(changes):
        first, *others = _rows(change)
        first.first_ran, first.holds = humanize.timestamp(change.first_ran_at), change.partitions
        first.revoked = change.revoked
        first.numbers = {name: _number(latest.get(name), value) for name, value in change.numbers.items()}
        latest |= change.numbers
        rows_by_change.append([first, *others])
    rows = [row for own in rows_by_change[::-1][:limit] for row in own]

    jumped = {name for row in rows for name, cell in row.numbers.items() if isinstance(cell, Styled)}
    names = sorted(latest, key=lambda name: (name not in jumped, name))
    columns: Columns[_Row] = {
        "COMMIT": lambda row: row.commit,
        "FIRST RAN": lambda row: row.first_ran,
        "HOLDS": lambda row: row.holds,
        **{f"MEDIAN {name}": partial(_number_cell, name) for name in names[:_NUMBERS_SHOWN]},
        "NOTE": lambda row: state("revoked") if row.revoked else None,
        "CHANGE": lambda row: row.subject,
        "FILES": lambda row: row.files,
    }
    if not print_table(columns, rows):
        note("No code has run for this pipeline yet.")
    elif others_named := names[_NUMBERS_SHOWN:]:
        note(dim(f"-o json also has {humanize.first_few(others_named)}."))


def _rows(change: CodeChange) -> Iterator[_Row]:
    version = humanize.version(change.version)
    if "+" in version:
        yield _Row(version, "Uncommitted changes")
    for commit in change.commits:
        subject = commit.subject
        cut = subject if len(subject) <= _LONGEST_SUBJECT else f"{subject[: _LONGEST_SUBJECT - 1]}…"
        yield _Row(humanize.version(commit.id), cut, humanize.first_few(commit.paths, 3))
    if change.package_changes:
        yield _Row(version, "Packages changed", humanize.first_few(change.package_changes, 3))
    elif not change.commits and "+" not in version:
        yield _Row(version, "")


def _number(before: float | None, now: float) -> str:
    jump = humanize.jump(before, now)
    return Styled(f"{humanize.number(now)} {jump}", "yellow") if jump else humanize.number(now)


def _number_cell(name: str, row: _Row) -> Cell:
    return row.numbers.get(name)
