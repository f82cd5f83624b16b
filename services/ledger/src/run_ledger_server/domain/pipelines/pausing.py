"""Pausing a schedule, and resuming it."""

from run_ledger.errors import InvalidState
from run_ledger.v1.events_pb2 import PipelinePaused, PipelineResumed
from run_ledger_server.domain.journal import Journal
from run_ledger_server.domain.pipelines.scheduler import skip_pause
from run_ledger_server.domain.state.pipeline import Pipeline


def pause(journal: Journal, pipeline: Pipeline) -> None:
    if not pipeline.paused:
        journal.record(PipelinePaused(pipeline=pipeline.name), pipeline.name)


def resume(journal: Journal, pipeline: Pipeline) -> None:
    if pipeline.retired:
        raise InvalidState(f"{pipeline.name} is retired. `run-ledger pipelines apply` brings it back.")
    if pipeline.paused:
        journal.record(PipelineResumed(pipeline=pipeline.name), pipeline.name)
        for timeline in pipeline.live_timelines:
            skip_pause(journal, timeline)
