"""Selecting partitions by who wrote them, and when."""

from collections.abc import Sequence
from dataclasses import dataclass
from zoneinfo import ZoneInfo

from run_ledger.errors import InvalidRange
from run_ledger_server.domain.code.bad_code import BadCode
from run_ledger_server.domain.code.usage import code_used_or_offered, fingerprints_of
from run_ledger_server.domain.code.versions import find_versions
from run_ledger_server.domain.partitions.history import Partition, code_of, is_success
from run_ledger_server.domain.partitions.taint import was_written_between
from run_ledger_server.domain.questions import HistoryRow, Inquiry
from run_ledger_server.domain.state.attempt import MARKED
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.time.dates import read_date
from run_ledger_server.domain.time.instants import EARLIEST, LATEST
from run_ledger_server.domain.workers import Workers


@dataclass(frozen=True)
class WriteFilter:
    """A write must meet all that is given. With nothing given, the filter is false and is not to be applied."""

    versions: frozenset[str] = frozenset()
    fingerprints: frozenset[str] = frozenset()
    time: tuple[int, int] | None = None
    failed_in: int = 0
    """A backfill whose last attempt on the partition it must be, and without success."""

    def __bool__(self) -> bool:
        return bool(self.versions or self.time or self.failed_in)

    def selected(self, bad: BadCode, partition: Partition) -> list[HistoryRow]:
        writes: Sequence[HistoryRow] = partition.writes
        if self.failed_in:
            own = [write for write in writes if write.backfill_id == self.failed_in]
            writes = [write for write in own[-1:] if not is_success(write)]
        return [write for write in writes if self._selects(bad, write)]

    def _selects(self, bad: BadCode, write: HistoryRow) -> bool:
        if write.exempt_through == MARKED or (self.time and not was_written_between(write, *self.time)):
            return False
        return not self.versions or any(
            bad.is_same_code(code, self.versions, self.fingerprints) for code in code_of(write)
        )


def read_filter(
    state: State, zone: ZoneInfo, produced_by: Sequence[str], after: str, before: str, now_us: int
) -> WriteFilter:
    """It lacks the versions' fingerprints, which `with_fingerprints` adds."""
    return WriteFilter(
        find_versions(state, produced_by), time=read_time_of_writing(after, before, zone, now_us)
    )


def with_fingerprints(wanted: WriteFilter, pipeline: Pipeline, workers: Workers) -> Inquiry[WriteFilter]:
    if not wanted.versions:
        return wanted
    known = yield from code_used_or_offered(pipeline, workers)
    return WriteFilter(wanted.versions, fingerprints_of(wanted.versions, known), wanted.time)


def read_time_of_writing(
    after: str, before: str, zone: ZoneInfo, now_us: int, verb: str = "written"
) -> tuple[int, int] | None:
    """A date with no time stands for its first instant."""
    if not after and not before:
        return None
    after_us = read_date(after, zone, now_us).first_us if after else EARLIEST
    before_us = read_date(before, zone, now_us).first_us if before else LATEST
    if after_us >= before_us:
        raise InvalidRange(f"--{verb}-after {after} is not earlier than --{verb}-before {before}. Swap them.")
    return after_us, before_us
