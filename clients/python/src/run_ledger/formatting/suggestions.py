"""The "Did you mean" of an error about an unknown name."""

from collections.abc import Iterable
from difflib import get_close_matches
from unicodedata import normalize

_LONGEST_COMPARED = 250  # Comparing takes quadratic time, and no name is longer.


def suggestion(typed: str, known: Iterable[str], *, quote: str = "") -> str:
    """A sentence to append, with its leading space. It is empty when no known name is close."""
    close = get_close_matches(normalize("NFKC", typed[:_LONGEST_COMPARED]), known, n=1)
    return f" Did you mean {quote}{close[0]}{quote}?" if close else ""
