"""The letter and the colour of each state of a pipeline's code, which are the same in every view."""

from collections.abc import Sequence
from dataclasses import dataclass
from string import ascii_uppercase

from run_ledger.models import CodeChange

_COLOURS = 6


@dataclass(frozen=True)
class Label:
    letter: str
    """It tells code apart without its colour."""
    colour: int


Labels = dict[str | None, Label]


def label_code(changes: Sequence[CodeChange]) -> Labels:
    """By fingerprint, in the order that they first ran, so later changes move no label."""
    fingerprints = dict.fromkeys(change.fingerprint for change in reversed(changes))
    return {fingerprint: _label_at(index) for index, fingerprint in enumerate(fingerprints)}


def label_versions(changes: Sequence[CodeChange]) -> Labels:
    """Each version has the label of its fingerprint."""
    labels = label_code(changes)
    return {version or None: labels[change.fingerprint] for change in changes for version in change.versions}


def _label_at(index: int) -> Label:
    laps, place = divmod(index, len(ascii_uppercase))
    return Label(f"{ascii_uppercase[place]}{laps or ''}", index % _COLOURS)
