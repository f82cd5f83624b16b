"""What the end of an attempt, or a report of one, adds to the summaries."""

from run_ledger.v1.records_pb2 import PARTITION_STATUS_FAILED
from run_ledger_server.domain.state.attempt import Attempt
from run_ledger_server.domain.state.external_run import ReportedRun
from run_ledger_server.domain.state.holdings import Effect
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.state.run import Run
from run_ledger_server.domain.state.timeline import Timeline


def summarise_attempt(state: State, run: Run, attempt: Attempt) -> None:
    timeline, origin, time_us = run.timeline, run.origin, state.time_us
    if not run.partitions:
        effect = None
    elif time_us < timeline.written_at_us or (attempt.previous and _keeps_other_code(attempt)):
        effect = Effect.UNORDERED
    elif attempt.partition_status == PARTITION_STATUS_FAILED:
        effect = Effect.ADDS
    else:
        effect = Effect.REPLACES_SAME_OVERRIDES if origin.per_params else Effect.REPLACES_ALL
    if effect and time_us > timeline.written_at_us:
        timeline.written_at_us = time_us
    state.changes.summaries.note(timeline, attempt, run.start_us, run.end_us, effect, origin.overrides_json)


def summarise_report(state: State, timeline: Timeline, reported: ReportedRun, *, had_ended: bool) -> None:
    record, attempt, summaries = reported.record, reported.attempt, state.changes.summaries
    if earlier := state.changes.external_runs.get(record.id):  # The store withdraws those that it has.
        summaries.withdraw(timeline.pipeline.first_name, earlier.attempt)
    if not (record.partitions and attempt.partition_status):
        effect = None
    elif had_ended:
        effect = Effect.AMENDS
    elif attempt.order_time_us <= timeline.written_at_us:
        effect = Effect.UNORDERED
    elif attempt.partition_status == PARTITION_STATUS_FAILED or attempt.keeps_earlier:
        effect = Effect.ADDS
    else:
        effect = Effect.REPLACES_ALL
    if effect:
        # A retry comes after an attempt of ours that ends at the instant of its start.
        timeline.written_at_us = max(
            timeline.written_at_us, attempt.order_time_us + (attempt.order_number > 1)
        )
    summaries.note(timeline, attempt, record.interval_start_us, record.interval_end_us, effect)


def _keeps_other_code(attempt: Attempt) -> bool:
    """A retry skips the tasks that had succeeded, so their code may stand beside its own."""
    own = attempt.fingerprint, attempt.also_ran_json
    return any(
        item.tasks_json and (item.fingerprint, item.also_ran_json) != own for item in attempt.and_earlier()
    )
