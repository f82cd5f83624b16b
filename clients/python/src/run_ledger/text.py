"""Escaping users' text and job output, so that it is safe in a terminal or a spreadsheet."""

import re

# Controls, line and paragraph separators, lone surrogates, and the marks that reorder text.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
COLOUR = re.compile(r"\x1b\[[0-9;]*m")
# Where lists are separated by semicolons, a spreadsheet starts a new cell after each.
_FORMULA_START = re.compile(r"(?:^|(?<=;))(?=[\s\"]*[-=+@])")


def printable(text: str) -> str:
    """One line that cannot drive a terminal. Each control character shows as its escape."""
    return text if text.isprintable() else _UNSAFE.sub(lambda found: ascii(found[0])[1:-1], text)


def printable_output(output: str | bytes) -> str:
    """A job's output with its lines kept and its colours dropped."""
    text = output.decode(errors="replace") if isinstance(output, bytes) else output
    lines = re.split(r"\r*\n|\r", COLOUR.sub("", text))
    return "\n".join("\t".join(map(printable, line.split("\t"))) for line in lines)


def spreadsheet_text(text: str) -> str:
    """A cell that a spreadsheet never takes for a formula."""
    text = printable(text)
    return text if text[:1].isalnum() and ";" not in text else _FORMULA_START.sub("'", text)
