"""Whether new definitions fit among the other pipelines: their names, their upstreams and their number.

No message names a pipeline that the caller may not see.
"""

from collections.abc import Mapping
from graphlib import CycleError, TopologicalSorter
from unicodedata import normalize

from run_ledger.errors import InvalidPipeline, LimitExceeded
from run_ledger.formatting.suggestions import suggestion
from run_ledger_server.domain import limits
from run_ledger_server.domain.access import Caller
from run_ledger_server.domain.config.pipeline import PipelineConfig, with_upstreams_renamed
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.time.grids import Grid


def check_graph(
    state: State, applied: list[PipelineConfig], caller: Caller, renamed: Mapping[str, str]
) -> None:
    """`renamed` has the name that each former one will stand for."""
    if not applied:
        return
    for item in applied:
        _require_new_upstreams(state, item, caller)
    config = {
        name: with_upstreams_renamed(pipeline.config, renamed)
        for name, pipeline in state.pipelines.items()
        if name not in renamed
    }
    config |= {item.definition.name: item for item in applied}
    if len(config) > limits.PIPELINES:
        raise LimitExceeded(f"the ledger holds at most {limits.PIPELINES:,} pipelines.")
    _check_new_names(state, [name for name in config if name not in state.pipelines], caller)

    upstreams = {name: item.definition.upstream for name, item in config.items() if item.inputs}
    for name, names in upstreams.items():
        for upstream in names:
            if upstream not in config:
                hint = suggestion(upstream, filter(caller.sees, config))
                raise InvalidPipeline(f"pipeline {name}, upstream: {upstream} is not a pipeline.{hint}")
            if problem := _problem_with(config[name], config[upstream]):
                dependent = f"pipeline {name}" if caller.sees(name) else caller.name_for(name)
                raise InvalidPipeline(f"{dependent}, upstream: {upstream} {problem}.")
    redefined = {item.definition.name for item in applied}
    for name, upstream in (
        (item.definition.name, other) for item in applied for other in item.definition.upstream
    ):
        if upstream not in redefined and upstream in state.pipelines and state.pipelines[upstream].retired:
            raise InvalidPipeline(
                f"pipeline {name}, upstream: {upstream} is retired, so it would wait for ever."
            )
    try:
        TopologicalSorter(upstreams).prepare()
    except CycleError as error:
        cycle = " -> ".join(map(caller.name_for, error.args[1][:20]))
        raise InvalidPipeline(f"upstream makes a cycle: {cycle}.") from None


def _problem_with(reader: PipelineConfig, upstream: PipelineConfig) -> str:
    if not isinstance(upstream.schedule, Grid):
        return "has no partitions to wait for"
    if reader.is_key_only and not upstream.is_key_only:
        return "has dates, and a pipeline with no schedule cannot say which it reads"
    is_windowed = any(window.pipeline == upstream.definition.name for window in reader.definition.windows)
    return "has no dates, so it takes no `before` or `offset`" if is_windowed and upstream.is_key_only else ""


def _require_new_upstreams(state: State, given: PipelineConfig, caller: Caller) -> None:
    """Otherwise a held token could find pipelines by trying names, and then watch their partitions."""
    name = given.definition.name
    recorded = (
        known.config.definition.upstream
        if (known := state.pipelines.get(name) or state.known_as(given.definition.renamed_from))
        else ()
    )
    for upstream in given.definition.upstream:
        if upstream not in recorded:
            caller.require_pipeline(
                upstream,
                f" To make {upstream} an upstream of {name}, apply it once with a token that covers both."
                + suggestion(upstream, caller.pipelines),
            )


def _check_new_names(state: State, names: list[str], caller: Caller) -> None:
    """Full-width letters, ligatures and the like spell the same name with other characters."""
    spellings = {normalize("NFKC", name): name for name in state.pipelines} if names else {}
    for name in names:
        if (other := spellings.setdefault(normalize("NFKC", name), name)) != name:
            raise InvalidPipeline(
                f"the name {name} differs from that of {caller.name_for(other)} only in the form of its "
                "characters, such as full-width letters. Spell them alike, or choose another name."
            )
