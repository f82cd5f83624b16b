"""What attempts add to the summaries of history: which code has run, and which code each partition holds."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from run_ledger.v1.terms_pb2 import OUTCOME_SKIPPED
from run_ledger_server.domain.state.attempt import MARKED, AttemptRecord
from run_ledger_server.domain.state.code_version import code_ran
from run_ledger_server.domain.state.holdings import Author, Effect, Write
from run_ledger_server.domain.state.key_sets import KeySet, key_set
from run_ledger_server.domain.state.timeline import Timeline
from run_ledger_server.domain.time.instants import EARLIEST, LATEST
from run_ledger_server.domain.time.spans import SpanSet


@dataclass(slots=True)
class VersionUse:
    """A pipeline's attempts that ran the same code in the same environment."""

    pipeline: str
    code_version: str
    fingerprint: str | None
    environment: str | None
    also_ran_json: str | None
    attempts: int = 0
    first_started_us: int = LATEST
    last_started_us: int = EARLIEST
    # Of those that wrote partitions: the last end, and bounds on the partitions.
    last_ended_us: int = EARLIEST
    earliest_us: int = LATEST
    latest_us: int = EARLIEST

    @classmethod
    def of(cls, pipeline: str, attempt: AttemptRecord, attempts: int = 0) -> "VersionUse":
        code = attempt.code_version, attempt.fingerprint, attempt.environment, attempt.also_ran_json
        return cls(pipeline, *code, attempts, attempt.started_at_us, attempt.started_at_us)

    @property
    def identity(self) -> tuple[str | None, ...]:
        return self.pipeline, self.code_version, self.fingerprint, self.environment, self.also_ran_json

    def widen(self, start_us: int, end_us: int) -> None:
        self.earliest_us, self.latest_us = min(self.earliest_us, start_us), max(self.latest_us, end_us)

    def add(self, other: "VersionUse") -> None:
        self.attempts += other.attempts
        self.first_started_us = min(self.first_started_us, other.first_started_us)
        self.last_started_us = max(self.last_started_us, other.last_started_us)
        self.last_ended_us = max(self.last_ended_us, other.last_ended_us)
        self.widen(other.earliest_us, other.latest_us)


class Written(NamedTuple):
    """One write to the partitions of several keys."""

    pipeline: str
    write: Write
    keys: KeySet
    spans: SpanSet


@dataclass(slots=True, eq=False)
class _Alike:
    """Attempts that differ only in their partitions and times."""

    use: VersionUse
    ran_code: bool
    write: Write


def ran_code(attempt: AttemptRecord) -> bool:
    return attempt.outcome != OUTCOME_SKIPPED and attempt.exempt_through != MARKED


@dataclass
class Summaries:
    """It gathers alike attempts, so that the store has one change to make for thousands of them."""

    _alike: dict[tuple[object, ...], _Alike] = field(default_factory=dict)
    _writes: dict[Timeline, list[tuple[_Alike, SpanSet]]] = field(default_factory=dict)
    _withdrawn: list[VersionUse] = field(default_factory=list)

    def note(
        self,
        timeline: Timeline,
        attempt: AttemptRecord,
        start_us: int,
        end_us: int,
        effect: Effect | None,
        overrides_json: str = "",
    ) -> None:
        """For an attempt that has ended, and for each report of one. With no effect, it wrote no partition."""
        likeness = (
            timeline.pipeline,
            attempt.code_version,
            attempt.fingerprint,
            attempt.environment,
            attempt.also_ran_json,
            attempt.exempt_through,
            attempt.outcome,
            effect,
            overrides_json,
        )
        if not (alike := self._alike.get(likeness)):
            author = Author(overrides_json, tuple(code_ran(attempt)) if ran_code(attempt) else ())
            use = VersionUse.of(timeline.pipeline.first_name, attempt)
            alike = self._alike[likeness] = _Alike(
                use, ran_code(attempt), Write(author, effect or Effect.ADDS)
            )
        use, started_us = alike.use, attempt.started_at_us
        use.attempts += 1
        if started_us > use.last_started_us:
            use.last_started_us = started_us
        elif started_us < use.first_started_us:
            use.first_started_us = started_us

        if not effect:
            return
        if (ended_us := attempt.ended_at_us or LATEST) > use.last_ended_us:
            use.last_ended_us = ended_us
        if not (writes := self._writes.get(timeline)):
            self._writes[timeline] = [(alike, SpanSet([start_us, end_us]))]
        elif writes[-1][0] is alike:
            writes[-1][1].add(start_us, end_us)
        else:
            writes.append((alike, SpanSet([start_us, end_us])))

    def withdraw(self, pipeline: str, attempt: AttemptRecord) -> None:
        """A later report has taken the place of this one."""
        if ran_code(attempt):
            self._withdrawn.append(VersionUse.of(pipeline, attempt, attempts=-1))

    def take(self) -> tuple[list[VersionUse], list[Written]]:
        """The uses to add, and the writes in an order that keeps each key's own."""
        steps = defaultdict[int, dict[tuple[_Alike, tuple[int, ...]], list[int]]](lambda: defaultdict(list))
        for timeline, writes in self._writes.items():
            for step, (alike, spans) in enumerate(writes):
                steps[step][alike, tuple(spans.edges)].append(timeline.number)
        written = []
        for together in steps.values():
            for (alike, edges), numbers in together.items():
                alike.use.widen(edges[0], edges[-1])
                written.append(
                    Written(alike.use.pipeline, alike.write, key_set(numbers), SpanSet(list(edges)))
                )
        return [alike.use for alike in self._alike.values() if alike.ran_code] + self._withdrawn, written


def united(uses: list[VersionUse]) -> Iterator[VersionUse]:
    """One for each identity. Those that were given stay as they are."""
    found: dict[tuple[str | None, ...], VersionUse] = {}
    for use in uses:
        if known := found.get(use.identity):
            known.add(use)
        else:
            found[use.identity] = replace(use)
    return iter(found.values())
