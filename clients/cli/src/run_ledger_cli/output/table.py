"""Aligned text. A table is written as its rows arrive, so any length fits in the same memory."""

import shutil
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import islice
from typing import TypeAlias, TypeVar

from run_ledger.text import printable
from run_ledger_cli.output.terminal import Styled, dim, has_colour, render, say

T = TypeVar("T")
Cell: TypeAlias = str | int | None
Columns: TypeAlias = Mapping[str, Callable[[T], Cell]]
"""A title and a function for each column. Numbers go to the right."""
Fact: TypeAlias = tuple[str, str | Sequence[str] | None]
"""A label, and a line or its parts."""

_BATCH = 1000
_NARROWEST_LAST_COLUMN = 10


class IfAny(str):
    """The title of a column that is left out until some row has a value in it."""


def print_table(columns: Columns[T], records: Iterable[T]) -> int:
    """Return the number of rows. Columns are as wide as the rows so far need."""
    records, rows = iter(records), 0
    widths = dict.fromkeys(columns, 0)
    shown: list[str] = []
    while batch := list(islice(records, _BATCH)):
        cells = {title: list(map(get, batch)) for title, get in columns.items()}
        is_all = not rows and len(batch) < _BATCH  # Then any empty column can go.
        titles = [
            title
            for title, column in cells.items()
            if title in shown or not (is_all or isinstance(title, IfAny)) or set(column) - {None, ""}
        ]
        _write({title: [dim(title)] * (titles != shown) + cells[title] for title in titles}, widths)
        shown = titles
        rows += len(batch)
    return rows


def print_facts(facts: Iterable[Fact]) -> None:
    """Labelled lines. Those with nothing to say are left out."""
    stated = [(label, [value] if isinstance(value, str) else value) for label, value in facts if value]
    width = max((len(label) for label, _ in stated), default=0)
    for label, parts in stated:
        say("  ", dim(label.ljust(width)), "  ", *parts)


def _write(cells: dict[str, list[Cell]], widths: dict[str, int]) -> None:
    colour, used, padded = has_colour(sys.stdout), 0, []
    for number, (title, column) in enumerate(cells.items(), 1):
        texts = ["" if cell is None else printable(str(cell)) for cell in column]
        if number == len(cells) and sys.stdout.isatty():
            room = max(shutil.get_terminal_size().columns - used, _NARROWEST_LAST_COLUMN)
            texts = [text if len(text) <= room else text[: room - 1] + "…" for text in texts]
        lengths = list(map(len if "".join(texts).isascii() else _screen_width, texts))
        width = widths[title] = max(widths[title], *lengths)
        if colour:
            texts = [
                render(Styled(text, cell.style), colour) if isinstance(cell, Styled) else text
                for text, cell in zip(texts, column, strict=True)
            ]
        gaps = [" " * (width - length) for length in lengths]
        is_numbers = int in set(map(type, column))
        padded.append(map(str.__add__, gaps, texts) if is_numbers else map(str.__add__, texts, gaps))
        used += width + 2
    sys.stdout.write("".join("  ".join(row).rstrip() + "\n" for row in zip(*padded, strict=True)))


def _screen_width(text: str) -> int:
    from rich.cells import cell_len

    return cell_len(text)
