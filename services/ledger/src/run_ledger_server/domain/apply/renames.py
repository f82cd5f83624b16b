"""The event that gives a pipeline another name."""

from run_ledger.v1 import events_pb2 as events
from run_ledger_server.domain.apply.outdated import outdate_all
from run_ledger_server.domain.config.pipeline import with_upstreams_renamed
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.state.pipeline import Pipeline


def pipeline_renamed(state: State, event: events.PipelineRenamed) -> None:
    old, new = event.former, event.pipeline
    pipeline = state.pipelines.pop(old)
    for pending in (state.changed_pipelines, state.changes.pipelines):
        pending.pop(old, None)
    if empty := state.pipelines.get(new):
        _drop(state, empty)
        for reader, _ in state.readers.get(new, ()):
            outdate_all(state, reader)
    state.pipelines[new], pipeline.name = pipeline, new
    for pool in state.pools_of(pipeline):
        pool.pipelines = pool.pipelines - {old} | {new}
    pipeline.former_names = [name for name in (*pipeline.former_names, old) if name != new]
    state.renamed.pop(new, None)
    state.renamed |= dict.fromkeys(pipeline.former_names, new)
    state.mark_changed(pipeline)
    state.code_changes += 1
    state.renames += 1

    for other in state.pipelines.values():
        _rename_input(state, other, old, new)
    state.forget_readers()
    for revocation in state.revocations.pop(old, ()):
        revocation.pipeline = new
        state.changes.revocations[revocation.position] = revocation
        state.revocations.setdefault(new, []).append(revocation)
        state.revocations[new].sort(key=lambda item: item.position)
    for token in state.tokens.values():
        if old in token.pipelines and new not in token.pipelines:
            token.pipelines = [*token.pipelines, new]
            state.changes.tokens[token.name] = token
    for repair in state.repairs.values():
        if old in repair.targets:
            repair.rename(lambda name: new if name == old else name)
            state.changes.repairs[repair.id] = repair


def _drop(state: State, pipeline: Pipeline) -> None:
    """A worker that is deployed before the rename is applied registers the new name."""
    pipeline.retired = True  # For whatever still holds it.
    state.changes.dropped_pipelines.append(pipeline.first_name)
    for pool in state.pools_of(pipeline):
        pool.pipelines.remove(pipeline.name)
    for timeline in (pipeline.unkeyed, *pipeline.keys.values()):
        timeline.cursor_us = None
        state.changes.timelines.pop(timeline, None)
        state.changed_timelines[timeline] = None


def _rename_input(state: State, pipeline: Pipeline, old: str, new: str) -> None:
    for period in pipeline.input_periods:
        if period.input.name == old:
            period.input = period.input._replace(name=new)
            state.mark_changed(pipeline)
    if old in pipeline.config.definition.upstream:
        pipeline.config = with_upstreams_renamed(pipeline.config, {old: new})
        for timeline in (pipeline.unkeyed, *pipeline.keys.values()):
            timeline.config = timeline.narrowed(pipeline.config)
