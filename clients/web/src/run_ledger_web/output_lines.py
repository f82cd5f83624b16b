"""A job's output as the lines that a terminal would show."""

import re
from collections.abc import Iterable

from markupsafe import Markup

from run_ledger.text import COLOUR, printable_output

_LONGEST_LINE = 4_000
_ERASE_LINE = re.compile(r"\x1b\[2K|\r\x1b\[0?K")
_ERASE_REST = re.compile(r"\x1b\[0?K")


def split_lines(texts: Iterable[str]) -> list[str]:
    lines = COLOUR.sub("", "".join(texts)).split("\n")
    if not lines[-1]:
        lines.pop()
    return [_overwritten(line) if "\r" in line or "\x1b" in line else line for line in lines]


def as_markup(line: str, search: str | None) -> Markup:
    """A long line is cut, around the first match if there is one."""
    pattern = re.compile(f"({re.escape(search)})", re.IGNORECASE) if search else None
    if len(line) > _LONGEST_LINE:
        found = pattern and pattern.search(line)
        start = max(found.start() - _LONGEST_LINE // 2, 0) if found else 0
        cut = f" … [{len(line):,} characters in all; the download has them]"
        line = "… " * bool(start) + line[start : start + _LONGEST_LINE] + cut
    pieces = map(printable_output, pattern.split(line) if pattern else [line])
    return Markup().join(
        Markup("<mark>{}</mark>").format(piece) if index % 2 else piece for index, piece in enumerate(pieces)
    )


def _overwritten(line: str) -> str:
    """A carriage return goes back to the start, and what follows covers only as much as it is long."""
    shown = ""
    for stretch in reversed(_ERASE_LINE.split(line)[-1].split("\r")):
        text, erased = _ERASE_REST.subn("", stretch)
        shown += text[len(shown) :]
        if erased:
            break
    return shown
