"""Reading the Markdown pages of the manual."""

import re
from pathlib import Path
from typing import NamedTuple

CHECKOUT = Path(__file__).parents[2]
PAGES = [
    page
    for pattern in ("*.md", "docs/**/*.md", "deploy/*.md", "clients/*/*.md", "tests/data/**/*.md")
    for page in sorted(CHECKOUT.glob(pattern))
]

FENCED = re.compile(r"^```([^\n]*)\n(.*?)^```$", re.DOTALL | re.MULTILINE)
_DIFFERS_EACH_TIME = re.compile(
    r"\d{4}-\d\d-\d\d \d\d:\d\d:\d\d"
    r"|(?<= in )[\d.]+ (?:ms|s|min)\b(?: \d+ s)?"
    r"|(?<=position )\d+|(?<=Verified )\d+"
    r"|\S+@\S+"
    r"|\b[0-9a-f]{12,}\b"
)


class Block(NamedTuple):
    label: str
    """What follows the opening fence: the language, and any note for the tests."""
    text: str


def blocks(page):
    return [Block(*found) for found in FENCED.findall((CHECKOUT / page).read_text(encoding="utf-8"))]


def steady(output):
    """The output without its times, durations, positions, user names and hashes."""
    return " ".join(_DIFFERS_EACH_TIME.sub("…", output).split())


def is_excerpt(shown, printed):
    """Whether `printed` has these lines, in order. A line of three dots stands for any number of others."""
    parts = re.split(r"^\.\.\.$", shown, flags=re.MULTILINE)
    return bool(re.search(".*".join(re.escape(steady(part)) for part in parts), steady(printed)))
