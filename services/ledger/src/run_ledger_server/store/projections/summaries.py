"""The tables that sum up history. Their rows are read, changed and written again."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields
from functools import lru_cache, partial
from operator import attrgetter

from sqlalchemy import Connection

from run_ledger_server.domain.state.attempt import AttemptRecord
from run_ledger_server.domain.state.code_version import JobCode
from run_ledger_server.domain.state.holdings import Author, Holders, Holding
from run_ledger_server.domain.state.summaries import VersionUse, Written, ran_code, united
from run_ledger_server.domain.time.instants import DAY
from run_ledger_server.domain.time.span_map import SpanMap
from run_ledger_server.store.backends import bulk
from run_ledger_server.store.backends.rows import read, select_fields, to_tuples
from run_ledger_server.store.schema import attempts, holdings, runs, version_uses

HOLDINGS_ROW_US = 8 * DAY
"""Longer rows would be quicker to count, and slower to change."""


@dataclass(slots=True)
class HoldingsRow:
    pipeline: str
    start_us: int
    holders_json: str

    @classmethod
    def of(cls, pipeline: str, start_us: int, held: SpanMap[Holders]) -> "HoldingsRow":
        values = [{_encode(holding): f"{keys:x}" for holding, keys in item.items()} for item in held.values]
        return cls(pipeline, start_us, json.dumps([held.edges, values], sort_keys=True))

    def restore(self) -> SpanMap[Holders]:
        edges, values = json.loads(self.holders_json)
        return SpanMap(
            edges, [{_decode(text): int(keys, 16) for text, keys in item.items()} for item in values]
        )


@dataclass(slots=True)
class _VersionUseRow(VersionUse):
    digest: str = ""


@dataclass(slots=True)
class _StoredAttempt(AttemptRecord):
    pipeline: str = ""


_use_fields = attrgetter(*(field.name for field in fields(VersionUse)))


def _withdrawn_uses(connection: Connection, run_ids: Sequence[int]) -> list[VersionUse]:
    """What to take away for the stored attempts of these runs."""
    if not run_ids:
        return []
    query = (
        select_fields(_StoredAttempt, attempts, runs)
        .select_from(attempts.join(runs, runs.c.id == attempts.c.run_id))
        .where(bulk.among(connection, attempts.c.run_id, run_ids))
    )
    stored = read(connection, _StoredAttempt, query)
    return [VersionUse.of(item.pipeline, item, attempts=-1) for item in stored if ran_code(item)]


def add_uses(connection: Connection, uses: list[VersionUse], withdrawn_run_ids: Sequence[int]) -> None:
    """A row stays when it has no attempts left, or its times would depend on where batches end."""
    if not (uses := uses + _withdrawn_uses(connection, withdrawn_run_ids)):
        return
    rows = {use.identity: _VersionUseRow(*_use_fields(use)) for use in united(uses)}
    for identity, row in rows.items():
        row.digest = hashlib.sha256(json.dumps(identity).encode()).hexdigest()[:32]
    wanted = bulk.among(connection, version_uses.c.digest, [row.digest for row in rows.values()])
    for stored in read(connection, VersionUse, select_fields(VersionUse, version_uses).where(wanted)):
        rows[stored.identity].add(stored)
    bulk.replace(connection, version_uses, to_tuples(version_uses, rows.values()))


def add_writes(connection: Connection, writes: list[Written]) -> None:
    by_row = defaultdict(list)
    for written in writes:
        for row_us, span in _in_rows(written):
            by_row[written.pipeline, row_us].append((written, span))
    if not by_row:
        return
    query = select_fields(HoldingsRow, holdings).where(
        bulk.among(connection, holdings.c.pipeline, list({pipeline for pipeline, _ in by_row})),
        bulk.among(connection, holdings.c.start_us, list({row_us for _, row_us in by_row})),
    )
    stored, rows = {(row.pipeline, row.start_us): row for row in read(connection, HoldingsRow, query)}, []
    for place, changes in by_row.items():
        held = stored[place].restore() if place in stored else SpanMap[Holders]([], [{}])
        for written, span in changes:
            held.change(*span, partial(written.write.by, written.keys))
        rows.append(HoldingsRow.of(*place, held))
    bulk.replace(connection, holdings, to_tuples(holdings, rows))


def _in_rows(written: Written) -> Iterator[tuple[int, tuple[int, int]]]:
    for start_us, end_us in written.spans:
        for row_us in range(start_us - start_us % HOLDINGS_ROW_US, end_us, HOLDINGS_ROW_US):
            yield row_us, (max(start_us, row_us), min(end_us, row_us + HOLDINGS_ROW_US))


@lru_cache(4_096)
def _encode(holding: Holding) -> str:
    return json.dumps(sorted(holding))


@lru_cache(4_096)
def _decode(text: str) -> Holding:
    return frozenset(
        Author(overrides_json, tuple(JobCode(*code) for code in codes), is_known)
        for overrides_json, codes, is_known in json.loads(text)
    )
