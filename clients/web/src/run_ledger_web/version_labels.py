"""The letter and the colour of each code version, which are the same in every view of a pipeline."""

from collections.abc import Set
from dataclasses import dataclass
from string import ascii_uppercase

from run_ledger.client import AsyncClient

_COLOURS = 6


@dataclass(frozen=True)
class Label:
    letter: str
    """It tells versions apart without their colours."""
    colour: int


def label_at(index: int) -> Label:
    laps, place = divmod(index, len(ascii_uppercase))
    return Label(f"{ascii_uppercase[place]}{laps or ''}", index % _COLOURS)


class VersionLabels:
    """They follow the order of first use. Finding that reads a whole history, so it is done only for a new version."""

    def __init__(self) -> None:
        self._by_pipeline: dict[str, dict[str | None, Label]] = {}

    async def get(
        self, ledger: AsyncClient, pipeline: str, wanted: Set[str | None]
    ) -> dict[str | None, Label]:
        labels = self._by_pipeline.setdefault(pipeline, {})
        if not wanted <= labels.keys():
            uses = [
                (use.first_used, use.version)
                async for use in ledger.list_code_versions(pipeline)
                if use.first_used
            ]
            for version in (*(version for _, version in sorted(uses, key=lambda use: use[0])), *wanted):
                labels.setdefault(version, label_at(len(labels)))
        return labels
