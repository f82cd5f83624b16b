"""Events about runs that another system executed."""

from run_ledger.v1 import events_pb2 as events
from run_ledger.v1.terms_pb2 import OUTCOME_SUCCEEDED
from run_ledger_server.domain.apply.health import note_reported_end
from run_ledger_server.domain.apply.outdated import outdate_readers
from run_ledger_server.domain.apply.summaries import summarise_report
from run_ledger_server.domain.state.external_run import as_reported_run
from run_ledger_server.domain.state.ledger import State


def external_run_reported(state: State, event: events.ExternalRunReported) -> None:
    reported = as_reported_run(event, state.position, state.time_us, state.actor)
    record, attempt = reported.record, reported.attempt
    pipeline = state.recorded_as(record.pipeline)
    timeline = pipeline.timeline(record.key)
    summarise_report(state, timeline, reported, had_ended=bool(event.ended_position))
    state.changes.external_runs[record.id] = reported
    state.changes.report_identities.add(reported.identity)
    state.last_run_id = max(state.last_run_id, record.id)
    state.mark_timeline(timeline)
    timeline.size += record.partitions or 1
    timeline.notify(pipeline.attempt_watchers, record.interval_start_us, record.interval_end_us)
    pipeline.rewrites += bool(event.ended_position)
    note_reported_end(timeline, event, attempt.ended_at_us or state.time_us)
    if not record.partitions:
        return

    start_us, end_us = record.interval_start_us, record.interval_end_us
    timeline.widen(start_us, end_us)
    pipeline.longest_run_us = max(pipeline.longest_run_us, end_us - start_us)
    if not attempt.partition_status:
        return
    # It need not be the last attempt on its partitions, so the event says how they stand with it counted.
    timeline.note_write(start_us, end_us, failed=False, partial=False)
    for span in event.failed or ():
        timeline.failed.add(span.start_us, span.end_us)
    for span in event.partial or ():
        timeline.note_partial(span.start_us, span.end_us, partial=True)
    if pipeline.config.definition.upstream or timeline.invalidated.overlaps(start_us, end_us):
        timeline.outdated.add(
            start_us, end_us
        )  # It may have started before changes that have long been recorded.
    if attempt.outcome == OUTCOME_SUCCEEDED:
        outdate_readers(state, timeline, start_us, end_us)
    timeline.notify(pipeline.watchers, start_us, end_us)
    state.external_reports += 1
    duration_us = (attempt.ended_at_us or 0) - attempt.started_at_us
    if attempt.outcome == OUTCOME_SUCCEEDED and duration_us > 0:
        pipeline.note_duration(duration_us, record.partitions)
