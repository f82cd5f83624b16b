"""Turning a backfill's plan into runs, a bounded number at a time."""

from itertools import islice

from run_ledger.v1.events_pb2 import RunCreated
from run_ledger.v1.terms_pb2 import RUN_TYPE_BACKFILL
from run_ledger_server.domain import limits
from run_ledger_server.domain.journal import Journal
from run_ledger_server.domain.partitions.history import Partition, predecessors, read_written, superseded
from run_ledger_server.domain.questions import Inquiry
from run_ledger_server.domain.state.backfill import Backfill

_SPANS_IN_PIECE = 100


def create_some_runs(journal: Journal, backfill: Backfill) -> Inquiry[None]:
    pipeline, cursor_us = backfill.pipeline, backfill.cursor_us
    stretches = _next_stretches(backfill)
    # The plan reserves these partitions, so their history cannot change under this.
    histories = []
    for edges, _, _ in stretches:
        histories.append((yield from read_written(pipeline, edges[0], edges[-1])))

    in_turn = 0
    for (edges, batches, span_start_us), history in zip(stretches, histories, strict=True):
        earlier = predecessors(edges, history)
        for offset in range(0, len(batches), limits.RUNS_IN_TURN):
            if in_turn >= limits.RUNS_IN_TURN:
                in_turn = 0
                yield None
            if backfill.cursor_us != cursor_us:  # It was cancelled, or someone else has gone on with it.
                return
            some = batches[offset : offset + limits.RUNS_IN_TURN]
            _record_runs(journal, backfill, edges, some, earlier, span_start_us)
            cursor_us, in_turn = backfill.cursor_us, in_turn + len(some)


def _record_runs(
    journal: Journal,
    backfill: Backfill,
    edges: list[int],
    batches: list[tuple[int, int]],
    earlier: dict[int, list[Partition]],
    span_start_us: int,
) -> None:
    state, record = journal.state, journal.record
    name, delay_us = backfill.pipeline.name, backfill.pipeline.config.delay_us
    journal.actor = backfill.requested_by
    # Changing one message is several times cheaper than building each afresh.
    plain = RunCreated(pipeline=name, type=RUN_TYPE_BACKFILL, backfill_id=backfill.id)
    for low, high in batches:
        event = plain
        if earlier or high - low > 1 or edges[low] == span_start_us:
            event = RunCreated(
                pipeline=name,
                type=RUN_TYPE_BACKFILL,
                backfill_id=backfill.id,
                supersedes=superseded(earlier, low, high),
                inner_boundaries_us=edges[low + 1 : high],
                first=edges[low] == span_start_us,
            )
        event.run_id = run_id = state.last_run_id + 1
        event.rank = backfill.created
        event.interval_start_us = edges[low]
        event.interval_end_us = end_us = edges[high]
        event.run_after_us = end_us + delay_us
        record(event, name, run_id)


def _next_stretches(backfill: Backfill) -> list[tuple[list[int], list[tuple[int, int]], int]]:
    """The edges and batches of the next pieces of the plan, each with the start of the span that it is in."""
    pacing, grid, backwards = backfill.pacing, backfill.grid, backfill.backwards
    spans = list(islice(backfill.spans_ahead(), _SPANS_IN_PIECE))
    if pacing.batched:
        # A batch that a piece cuts short waits for the next, so one must hold more than the largest.
        wanted = limits.PARTITIONS_IN_RUN + 1
    elif any(
        backfill.pipeline.timeline.attempted.overlaps(start_us, end_us) for start_us, end_us, _ in spans
    ):
        wanted = limits.RUNS_IN_STEP  # Their history is read in one go, while calls wait.
    else:
        wanted = limits.EVENTS_IN_COMMIT
    stretches: list[tuple[list[int], list[tuple[int, int]], int]] = []
    for start_us, end_us, span_start_us in spans:
        if backwards:
            inner = grid.take_last(start_us + 1, end_us, wanted)
            edges = [start_us, *inner, end_us][len(inner) == wanted :]
        else:
            inner = grid.take(start_us + 1, end_us, wanted)
            edges = [start_us, *inner, end_us][: wanted + 1]
        batches = list(pacing.batches(edges, backfill.zone))
        cut_short = len(inner) == wanted
        stretches.append((edges, batches[:-1] if cut_short and pacing.batched else batches, span_start_us))
        wanted -= len(edges) - 1
        if wanted <= 0:
            break
    return stretches
