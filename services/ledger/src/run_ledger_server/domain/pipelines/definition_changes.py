"""Applying a request's definitions, all or none, with the renames and retirements that go with them."""

from collections import Counter
from collections.abc import Sequence

from run_ledger.errors import InvalidPipeline, LimitExceeded
from run_ledger.formatting import humanize
from run_ledger.v1.events_pb2 import RunCancelled, SourceSeen
from run_ledger.v1.ledger_pb2 import ApplyPipelinesRequest
from run_ledger.v1.records_pb2 import (
    CHANGE_ACTION_KEPT,
    CHANGE_ACTION_LEFT,
    CHANGE_ACTION_RETIRED,
    PipelineChange,
)
from run_ledger.v1.terms_pb2 import PipelineDefinition, PipelineSource
from run_ledger_server.domain import limits
from run_ledger_server.domain.access import Caller
from run_ledger_server.domain.apply import APPLY
from run_ledger_server.domain.config.pipeline import PipelineConfig, with_upstreams_renamed
from run_ledger_server.domain.config.pipeline_checks import checked_config
from run_ledger_server.domain.journal import Journal
from run_ledger_server.domain.pipelines.graph import check_graph
from run_ledger_server.domain.pipelines.pool_changes import plan_pools
from run_ledger_server.domain.pipelines.redefinition import Change, Registration, plan_change
from run_ledger_server.domain.pipelines.renames import (
    find_renames,
    forgotten_rename,
    jobs_that_left,
)
from run_ledger_server.domain.pipelines.retirement import check_nothing_depends, left_the_file, retirement
from run_ledger_server.domain.pipelines.warnings import (
    upstream_gaps,
)
from run_ledger_server.domain.questions import Inquiry
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.state.timeline import Timeline
from run_ledger_server.domain.text import check_fit_for_environment, checked_text


def read_definitions(definitions: Sequence[PipelineDefinition]) -> Inquiry[list[PipelineConfig]]:
    if len(definitions) > limits.PIPELINES:
        raise LimitExceeded(f"the ledger holds at most {limits.PIPELINES:,} pipelines.")
    for name, times in Counter(definition.name for definition in definitions).most_common(1):
        if times > 1:
            raise InvalidPipeline(f"pipeline {name[: limits.NAME_LENGTH]!r} is defined {times} times.")
    read = []
    for number, definition in enumerate(definitions, 1):
        read.append(checked_config(definition))
        _check_job(definition)
        if number % 200 == 0:
            yield None
    return read


def _check_job(definition: PipelineDefinition) -> None:
    """A retry skips tasks by the names in the log, so a name must fit there whole."""
    name = definition.name
    for task in definition.tasks:
        checked_text(task.name, f"pipeline {name}: a task's name", limits.NAME_LENGTH)
    check_fit_for_environment(definition.params_json, f"pipeline {name}: the parameter")


def plan_changes(
    state: State,
    caller: Caller,
    given: list[PipelineConfig],
    request: ApplyPipelinesRequest,
    now_us: int,
    registration: Registration | None = None,
) -> list[Change]:
    """What each definition changes, with the events that record it. `given` are the request's, once they are read."""
    keep_existing, source = request.keep_existing, request.source
    _check_source(source)
    outdated = [
        name for config in given if keep_existing and (name := config.definition.name) in state.renamed
    ]
    renames = {} if keep_existing else find_renames(state, caller, given)
    present_names = {
        old: new for new, item in renames.items() for old in (*item.former_names, item.name) if old != new
    }
    present_names = {old: new for old, new in state.renamed.items() if old not in renames} | present_names
    given = [
        with_upstreams_renamed(item, present_names) for item in given if item.definition.name not in outdated
    ]
    applied = [item for item in given if not (keep_existing and item.definition.name in state.pipelines)]
    check_graph(state, applied, caller, present_names)
    pool_changes = plan_pools(state, caller, request.pools, applied, keep_existing=keep_existing)

    changes = [Change(change, [event] if event else []) for change, event in pool_changes]
    jobs_gone = {} if keep_existing or request.force else jobs_that_left(state, source, renames)
    after: dict[str, dict[str, Timeline]] = {}
    for config in given:
        name = config.definition.name
        known = renames.get(name) or state.pipelines.get(name)
        change, outlook = plan_change(state, caller, known, config, request, now_us, registration)
        is_fresh = not (known and (known.has_runs or known.is_scheduled))
        if is_fresh and change.view.catchup_runs and (other := jobs_gone.get(source.jobs.get(name, ""))):
            raise forgotten_rename(name, caller.name_for(other.name), change.view.catchup_runs)
        if outlook:
            after[name] = outlook.timelines
        changes.append(change)

    def timelines_of(name: str) -> dict[str, Timeline]:
        return (
            after[name]
            if name in after
            else {item.key: item for item in state.pipelines[name].live_timelines}
        )

    for view, events in changes:
        if view.pipeline in after:
            view.warnings.extend(upstream_gaps(after[view.pipeline], timelines_of, now_us))
        if view.pipeline in source.jobs:
            events += _source_event(
                renames.get(view.pipeline) or state.pipelines.get(view.pipeline), view.pipeline, request
            )
    # Renames come first, since other definitions may name their results.
    changes.sort(key=lambda change: not change.view.pool and change.view.pipeline not in renames)
    changes += [_outdated_name(name, caller.name_for(state.renamed[name])) for name in outdated]
    return changes if keep_existing else changes + _departures(state, caller, request, applied, renames)


def _check_source(source: PipelineSource) -> None:
    checked_text(source.file, "the file's name")
    for digest in source.jobs.values():
        checked_text(digest, "a job's digest", limits.NAME_LENGTH)


def _source_event(known: Pipeline | None, name: str, request: ApplyPipelinesRequest) -> list[SourceSeen]:
    """A worker's file may be old, so its word counts only where there is no other."""
    file, job = request.source.file, request.source.jobs[name]
    is_news = not known or (
        (known.file, known.job_digest) != (file, job) and not (request.keep_existing and known.file)
    )
    return [SourceSeen(pipeline=name, file=file, job=job)] if is_news else []


def _outdated_name(name: str, present_name: str) -> Change:
    differences = [f"it was renamed to {present_name}"]
    return Change(PipelineChange(pipeline=name, action=CHANGE_ACTION_KEPT, differences=differences), [])


def _departures(
    state: State,
    caller: Caller,
    request: ApplyPipelinesRequest,
    applied: list[PipelineConfig],
    renames: dict[str, Pipeline],
) -> list[Change]:
    left = left_the_file(state, caller, request.source, renames.values())
    if request.prune:
        check_nothing_depends(
            state, caller, left, {config.definition.name: config for config in applied}, renames.values()
        )
    changes = []
    for pipeline in left:
        view = PipelineChange(
            pipeline=pipeline.name, action=CHANGE_ACTION_RETIRED if request.prune else CHANGE_ACTION_LEFT
        )
        if not request.prune:
            goes_on = ", and its schedule goes on" if pipeline.is_scheduled and not pipeline.paused else ""
            view.warnings.append(
                f"It has left the file{goes_on}. Retire it with --prune, or set renamed_from if it has a new name."
            )
        elif pipeline.queued:
            view.differences.append(f"{humanize.count(pipeline.queued, 'queued run')} cancelled")
        changes.append(Change(view, [*retirement(state, pipeline)] if request.prune else []))
    return changes


def record_changes(journal: Journal, changes: list[Change]) -> None:
    for change, events in changes:
        for event in events:
            journal.record(event, change.pipeline, event.run_id if isinstance(event, RunCancelled) else 0)


def apply_in_memory(journal: Journal, changes: list[Change]) -> None:
    """Change the state and not the log, which only a ledger that never writes may do."""
    for _, events in changes:
        for event in events:
            APPLY[type(event)](journal.state, event)
