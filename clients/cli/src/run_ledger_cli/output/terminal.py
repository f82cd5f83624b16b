"""Lines for a person to read. Every part passes through `printable`, so no text can drive the terminal."""

import os
import sys
from typing import Self, TextIO

import click

from run_ledger.text import printable, printable_output

_COLOURS = {
    "green": ("succeeded", "run", "created", "active", "scheduled"),
    "red": ("failed", "timed_out", "lost", "tainted", "revoked"),
    "yellow": (
        "paused",
        "interrupted",
        "held",
        "awaiting_approval",
        "stopped",
        "late",
        "stale",
        "unplaced",
        "partial",
        "updated",
        "kept",
        "left",
        "draining",
        "cancelling",
    ),
    "cyan": ("running",),
    "blue": ("queued",),
    "dim": ("missing", "not_due", "out_of_range", "cancelled", "skipped", "unchanged", "retired"),
}
_STYLE_OF = {word: style for style, words in _COLOURS.items() for word in words}


class Styled(str):
    """Text with a colour, `bold` or `dim`."""

    style: str | None

    def __new__(cls, text: str, style: str | None) -> Self:
        styled = super().__new__(cls, text)
        styled.style = style
        return styled


def bold(text: str) -> Styled:
    return Styled(text, "bold")


def dim(text: str) -> Styled:
    return Styled(text, "dim")


def state(word: str, text: str | None = None) -> Styled:
    """A state in words, or some other text, in that state's colour."""
    return Styled(text or word.replace("_", " "), _STYLE_OF.get(word))


def has_colour(stream: TextIO) -> bool:
    return stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def render(part: str, colour: bool) -> str:
    text = printable(part)
    if not (colour and isinstance(part, Styled) and part.style):
        return text
    if part.style in ("bold", "dim"):
        return click.style(text, bold=part.style == "bold" or None, dim=part.style == "dim" or None)
    return click.style(text, fg=part.style)


def say(*parts: str) -> None:
    """A line of the result, on standard output."""
    _write(sys.stdout, parts)


def note(*parts: str) -> None:
    """A line about the result, on standard error."""
    sys.stdout.flush()
    _write(sys.stderr, parts)


def warn(message: str) -> None:
    note(Styled("Warning: ", "yellow"), message)


def show_error(message: str) -> None:
    """An error of the form `Name: cause`, on standard error."""
    name, colon, cause = message.partition(": ")
    first, *rest = cause.split("\n")
    _write(sys.stderr, (Styled(name + colon, "red"), first))
    for line in rest:
        _write(sys.stderr, (line,))


def quote_output(output: str | bytes) -> None:
    for line in printable_output(output).rstrip().splitlines():
        say("  ", dim("│ "), line.expandtabs())


def _write(stream: TextIO, parts: tuple[str, ...]) -> None:
    colour = has_colour(stream)
    stream.write("".join(render(part, colour) for part in parts).rstrip(" ") + "\n")
