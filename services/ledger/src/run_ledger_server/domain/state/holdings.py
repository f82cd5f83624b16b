"""Which code wrote the present data of each partition, worked out one attempt at a time.

It must agree with what `partitions.history.fold` finds in the attempts' rows. Where an attempt cannot be placed
without those, the holding says that its code is unknown, and whoever counts it reads the rows.
"""

from collections import defaultdict
from enum import IntEnum, auto
from typing import NamedTuple

from run_ledger_server.domain.state.code_version import JobCode
from run_ledger_server.domain.state.key_sets import KeySet


class Author(NamedTuple):
    """What is kept of an attempt whose data stands."""

    overrides_json: str
    codes: tuple[JobCode, ...] = ()
    is_known: bool = True


Holding = frozenset[Author]
Holders = dict[Holding, KeySet]
"""The keys that have each holding, at one time."""

_WITH_ANY_OVERRIDES = Author("?", is_known=False)


class Effect(IntEnum):
    ADDS = auto()
    REPLACES_SAME_OVERRIDES = auto()
    REPLACES_ALL = auto()
    UNORDERED = auto()
    """It need not be the last attempt on its partitions."""
    AMENDS = auto()
    """It changes an earlier write, so what that had replaced may count again."""


class Write(NamedTuple):
    author: Author
    effect: Effect

    def over(self, holding: Holding) -> Holding:
        """Making a write twice is the same as making it once, so alike writes can be gathered."""
        own = frozenset([self.author])
        match self.effect:
            case Effect.ADDS:
                return holding | own
            case Effect.REPLACES_SAME_OVERRIDES:
                return own.union(
                    item for item in holding if item.overrides_json != self.author.overrides_json
                )
            case Effect.REPLACES_ALL:
                return own
            case Effect.UNORDERED if holding <= own:
                return own
            case Effect.UNORDERED:
                return frozenset(Author(item.overrides_json, is_known=False) for item in holding | own)
            case Effect.AMENDS:
                return frozenset([_WITH_ANY_OVERRIDES])

    def by(self, keys: KeySet, before: Holders) -> Holders:
        """The holders once these keys have made this write."""
        after, unwritten = defaultdict[Holding, KeySet](int), keys
        for holding, holders in before.items():
            if writing := holders & keys:
                after[self.over(holding)] |= writing
                unwritten ^= writing
            if writing != holders:
                after[holding] |= holders ^ writing
        if unwritten:
            after[self.over(frozenset())] |= unwritten
        return after


def code_in(holding: Holding) -> frozenset[JobCode] | None:
    """None if only the rows can tell."""
    if not all(author.is_known for author in holding):
        return None
    return frozenset(code for author in holding for code in author.codes)
