"""Retiring a pipeline, on request or because it has left its file."""

from collections.abc import Collection, Mapping

from run_ledger.errors import InvalidState
from run_ledger.v1.events_pb2 import BackfillCancelled, PipelineRetired, RunCancelled
from run_ledger.v1.terms_pb2 import RUN_STATE_QUEUED, PipelineSource
from run_ledger_server.domain.access import Caller
from run_ledger_server.domain.config.pipeline import PipelineConfig
from run_ledger_server.domain.journal import Journal
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.state.pipeline import Pipeline

Retirement = list[PipelineRetired | BackfillCancelled | RunCancelled]


def retire(journal: Journal, caller: Caller, pipeline: Pipeline) -> None:
    if not pipeline.retired:
        check_nothing_depends(journal.state, caller, [pipeline], {})
        for event in retirement(journal.state, pipeline):
            journal.record(event, pipeline.name, event.run_id if isinstance(event, RunCancelled) else 0)


def retirement(state: State, pipeline: Pipeline) -> Retirement:
    """No worker will have its job, so its queued work is cancelled. What is running may finish."""
    events: Retirement = [PipelineRetired(pipeline=pipeline.name)]
    events += [
        BackfillCancelled(backfill_id=item.id) for item in pipeline.backfills.values() if not item.cancelling
    ]
    for run in state.runs.values() if pipeline.unfinished else ():
        if run.origin.pipeline is pipeline and not run.origin.backfill and run.state == RUN_STATE_QUEUED:
            events.append(RunCancelled(run_id=run.id))
    return events


def left_the_file(
    state: State, caller: Caller, source: PipelineSource, renamed: Collection[Pipeline]
) -> list[Pipeline]:
    of_file = (item for item in state.pipelines.values() if source.file and item.file == source.file)
    left = (
        item for item in of_file if item.name not in source.jobs and item not in renamed and not item.retired
    )
    return sorted((item for item in left if caller.sees(item.name)), key=lambda item: item.name)


def check_nothing_depends(
    state: State,
    caller: Caller,
    retiring: list[Pipeline],
    redefined: Mapping[str, PipelineConfig],
    renamed: Collection[Pipeline] = (),
) -> None:
    names = {pipeline.name for pipeline in retiring}
    gone = names | {pipeline.name for pipeline in renamed}
    staying = {
        name: item.config for name, item in state.pipelines.items() if not item.retired and name not in gone
    }
    for name, config in (staying | dict(redefined)).items() if names else ():
        for upstream in names.intersection(config.definition.upstream):
            raise InvalidState(
                f"{caller.name_for(name)} has {upstream} as an upstream, and would wait for ever. "
                "Take it out of that list, or retire that pipeline first."
            )
