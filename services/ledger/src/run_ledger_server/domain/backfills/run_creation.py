"""Turning a backfill's plan into runs, a bounded number at a time. Its keys take turns."""

from collections.abc import Iterator
from itertools import chain, islice, zip_longest
from typing import NamedTuple

from run_ledger.v1.events_pb2 import RunCreated
from run_ledger.v1.terms_pb2 import RUN_TYPE_BACKFILL
from run_ledger_server.domain import limits
from run_ledger_server.domain.journal import Journal
from run_ledger_server.domain.partitions.history import Partition, predecessors, read_written
from run_ledger_server.domain.questions import Inquiry, together
from run_ledger_server.domain.state.backfill import Backfill, BackfillPart
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.state.superseded import Superseded

_SPANS_IN_PIECE = 100


class _Stretch(NamedTuple):
    """Adjacent partitions that get their runs next."""

    edges: list[int]
    batches: list[tuple[int, int]]
    span_start_us: int
    """The start of the planned span that they are in."""


def create_some_runs(journal: Journal, backfill: Backfill) -> Inquiry[None]:
    state, record, name, created = journal.state, journal.record, backfill.pipeline.name, backfill.created
    if backfill.planned_history and backfill.planned_history.basis != history_basis(state, backfill.pipeline):
        backfill.planned_history = None
    parts, wanted = _next_turn(backfill)
    known: dict[tuple[int, int], list[_Stretch]] = {}
    reads = []
    for part in parts:  # Most keys are at the same place in the same spans.
        if (place := (id(part.spans), backfill.uncreated[part.timeline.key])) not in known:
            known[place] = _next_stretches(backfill, part, wanted)
        reads.append(_read(backfill, part, known[place]))
    by_key = yield from together(reads)
    events = by_key[0] if len(by_key) == 1 else filter(None, chain.from_iterable(zip_longest(*by_key)))

    # Unless it was cancelled, or someone else has gone on with it.
    while backfill.uncreated and backfill.created == created:
        journal.actor = backfill.requested_by
        for event in islice(events, limits.RUNS_IN_TURN):
            event.run_id = run_id = state.last_run_id + 1
            event.rank = backfill.created
            record(event, name, run_id)
        if backfill.created - created < limits.RUNS_IN_TURN or not backfill.uncreated:
            break
        created = backfill.created
        yield None
    for key in (part.timeline.key for part in parts):
        if key in backfill.uncreated:
            backfill.uncreated[key] = backfill.uncreated.pop(key)
    if not backfill.uncreated:
        backfill.planned_history = None


def history_basis(state: State, pipeline: Pipeline) -> tuple[int, int]:
    """While a plan reserves partitions, their history changes only if this does."""
    return state.external_reports, pipeline.rewrites


def note_superseded(superseded: Superseded, edges: list[int], earlier: dict[int, list[Partition]]) -> None:
    """Add the `predecessors` of the partitions between these edges, which follow those that it has."""
    indexes = sorted(earlier)
    superseded.starts_us.extend([edges[index] for index in indexes for _ in earlier[index]])
    superseded.run_ids.extend([partition.run_id for index in indexes for partition in earlier[index]])


def _next_turn(backfill: Backfill) -> tuple[list[BackfillPart], int]:
    """The parts that get runs next, and how many partitions of each."""
    parts = [backfill.parts[key] for key in islice(backfill.uncreated, limits.KEYS_IN_STEP)]
    if not backfill.planned_history and any(
        part.timeline.attempted.overlaps(start_us, end_us)
        for part in parts
        for start_us, end_us, _ in islice(backfill.spans_ahead(part), _SPANS_IN_PIECE)
    ):
        wanted = limits.RUNS_IN_STEP  # Their history is read in one go, while calls wait.
    else:
        wanted = limits.EVENTS_IN_COMMIT
    return parts, max(wanted // len(parts), 1)


def _read(backfill: Backfill, part: BackfillPart, stretches: list[_Stretch]) -> Inquiry[Iterator[RunCreated]]:
    key = part.timeline.key
    if backfill.planned_history:
        return _events(backfill, key, stretches, backfill.planned_history.by_key[key])
    superseded = Superseded()
    for edges in sorted(stretch.edges for stretch in stretches):
        written = yield from read_written(part.timeline, edges[0], edges[-1])
        note_superseded(superseded, edges, predecessors(edges, written))
    return _events(backfill, key, stretches, superseded)


def _events(
    backfill: Backfill, key: str, stretches: list[_Stretch], superseded: Superseded
) -> Iterator[RunCreated]:
    """Each must be recorded before the next is taken."""
    name, delay_us = backfill.pipeline.name, backfill.pipeline.config.delay_us
    # Changing a message is several times cheaper than building one afresh.
    plain = RunCreated(pipeline=name, key=key, type=RUN_TYPE_BACKFILL, backfill_id=backfill.id)
    rerun = RunCreated(
        pipeline=name, key=key, type=RUN_TYPE_BACKFILL, backfill_id=backfill.id, supersedes=[0]
    )
    rerun_supersedes = rerun.supersedes
    for edges, batches, span_start_us in stretches:
        earlier = superseded.within(edges[0], edges[-1])
        for low, high in batches:
            event, run_ids = plain, earlier.get(start_us := edges[low])
            if high - low > 1 or start_us == span_start_us or (run_ids and len(run_ids) > 1):
                event = RunCreated(
                    pipeline=name,
                    key=key,
                    type=RUN_TYPE_BACKFILL,
                    backfill_id=backfill.id,
                    supersedes=sorted(
                        {each for own_us in edges[low:high] for each in earlier.get(own_us, ())}
                    ),
                    inner_boundaries_us=edges[low + 1 : high],
                    first=start_us == span_start_us,
                )
            elif run_ids:
                event, rerun_supersedes[0] = rerun, run_ids[0]
            event.interval_start_us = start_us
            event.interval_end_us = end_us = edges[high]
            event.run_after_us = end_us + delay_us
            yield event


def _next_stretches(backfill: Backfill, part: BackfillPart, wanted: int) -> list[_Stretch]:
    pacing, grid, backwards = backfill.pacing, backfill.grid, backfill.backwards
    stretches: list[_Stretch] = []
    for start_us, end_us, span_start_us in islice(backfill.spans_ahead(part), _SPANS_IN_PIECE):
        while True:
            if backwards:
                inner = grid.take_last(start_us + 1, end_us, wanted)
                edges = [start_us, *inner, end_us][len(inner) == wanted :]
            else:
                inner = grid.take(start_us + 1, end_us, wanted)
                edges = [start_us, *inner, end_us][: wanted + 1]
            batches = list(pacing.batches(edges, backfill.zone))
            if len(inner) == wanted and pacing.batched:  # A batch that is cut short waits for the next turn.
                batches.pop()
            if batches or stretches:
                break
            wanted *= 4
        stretches.append(_Stretch(edges, batches, span_start_us))
        wanted -= len(edges) - 1
        if wanted <= 0:
            break
    return stretches
