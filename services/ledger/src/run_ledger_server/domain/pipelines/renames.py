"""Which definitions take over a pipeline of another name, and which look as if they should."""

from collections.abc import Iterator, Mapping

from run_ledger.errors import InvalidPipeline, InvalidState
from run_ledger.formatting import humanize
from run_ledger.formatting.suggestions import suggestion
from run_ledger.v1.terms_pb2 import PipelineSource
from run_ledger_server.domain.access import Caller
from run_ledger_server.domain.config.pipeline import PipelineConfig
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.state.pipeline import Pipeline


def find_renames(state: State, caller: Caller, given: list[PipelineConfig]) -> dict[str, Pipeline]:
    """The pipelines that get another name, by that name."""
    renames: dict[str, Pipeline] = {}
    names = {config.definition.name for config in given}
    for definition in (config.definition for config in given):
        name, pipeline = definition.name, state.known_as(definition.renamed_from)
        if name in state.renamed and (not pipeline or pipeline.name != state.renamed[name]):
            raise InvalidPipeline(
                f"pipeline {name}: it was renamed to {caller.name_for(state.renamed[name])}. To take the name back, "
                "set renamed_from to that. A new pipeline needs a name that none has had."
            )
        if not pipeline or pipeline.name == name:
            continue
        caller.require_pipeline(pipeline.name)
        if pipeline.name in names:
            raise InvalidPipeline(
                f"pipeline {name}, renamed_from: {pipeline.name} is still defined. Remove one."
            )
        if pipeline in renames.values():
            raise InvalidPipeline(
                f"pipeline {name}, renamed_from: another pipeline takes over {pipeline.name} too."
            )
        if (other := state.pipelines.get(name)) and (other.has_runs or other.former_names):
            raise InvalidState(
                f"{name} and {pipeline.name} each have a history, and those cannot be joined. Remove renamed_from, "
                f"and end the old one with `run-ledger pipelines retire {pipeline.name}`."
            )
        renames[name] = pipeline
    return renames


def unknown_former_name(state: State, caller: Caller, config: PipelineConfig) -> Iterator[str]:
    """For a new pipeline. In a new ledger, `renamed_from` is only left over."""
    former = config.definition.renamed_from
    if former and state.pipelines and not state.known_as(former):
        hint = suggestion(former, filter(caller.sees, state.pipelines))
        yield f"The ledger has no pipeline {former}, so renamed_from carries nothing over.{hint}"


def jobs_that_left(
    state: State, source: PipelineSource, renames: Mapping[str, Pipeline]
) -> dict[str, Pipeline]:
    """The pipelines that have run and are no longer in their file, by the digest of their job."""
    gone = (item for item in state.pipelines.values() if item.job_digest and item.name not in source.jobs)
    return {item.job_digest: item for item in gone if item.has_runs and item not in renames.values()}


def forgotten_rename(name: str, other: str, runs: int) -> InvalidState:
    return InvalidState(
        f"{name} would catch up with {humanize.count(runs, 'run')} of the very job of {other}, "
        "which has left the file.\n"
        f'If it is the same pipeline, set renamed_from = "{other}". Otherwise apply this with --force.'
    )
