"""The keys of a pipeline, such as its tenants."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, TypeAlias

Keys: TypeAlias = str | Iterable[str]
"""One key, or several."""


@dataclass
class Key:
    key: str
    start_date: Annotated[datetime | None, "start"]
    added_at: datetime
    retired_at: datetime | None
    succeeded: int
    failed: int
    unfinished: int
    late: int
    missing: int
    tainted: int | None
    """This and the next two are None unless they were asked for."""
    unplaced: int | None
    stale: int | None


@dataclass
class KeyHistory:
    """The past of new keys that no schedule will run. Its fields are arguments of `create_backfill`."""

    pipeline: str
    keys: list[str]
    from_date: str | None
    to_date: str | None


@dataclass
class AddedKeys:
    added: list[str]
    """Those that were not live before."""
    catchup_runs: int
    backfill: KeyHistory | None
    warnings: list[str]
