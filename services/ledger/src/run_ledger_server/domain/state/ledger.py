"""The live state: all that the log says about pipelines, unfinished work, code versions and tokens."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

from run_ledger.errors import UnknownPipeline
from run_ledger.formatting.suggestions import suggestion
from run_ledger.v1.terms_pb2 import RUN_TYPE_SCHEDULED
from run_ledger_server.domain.config.pipeline import Input, PipelineConfig
from run_ledger_server.domain.state.backfill import Backfill
from run_ledger_server.domain.state.changes import Changes
from run_ledger_server.domain.state.code_version import Revocation, SeenVersion
from run_ledger_server.domain.state.commits import CommitGraph
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.state.pool import Pool
from run_ledger_server.domain.state.repair import Repair
from run_ledger_server.domain.state.run import Run
from run_ledger_server.domain.state.timeline import Timeline
from run_ledger_server.domain.state.token import Token
from run_ledger_server.domain.state.wait import Wait
from run_ledger_server.domain.text import quoted


class MissingPipeline(UnknownPipeline):
    """It has no suggestion yet, since that depends on which pipelines the caller may see."""

    def __init__(self, name: str, renamed_to: str | None) -> None:
        super().__init__(f"the ledger has no pipeline {quoted(name)}.")
        self.name, self.renamed_to = name, renamed_to

    def with_suggestion(self, visible: Iterable[str]) -> UnknownPipeline:
        visible = list(visible)
        if self.renamed_to in visible:
            return UnknownPipeline(f"{self} It was renamed to {self.renamed_to}.")
        hint = suggestion(self.name, visible) or " Record it with `run-ledger pipelines apply FILE`."
        return UnknownPipeline(f"{self}{hint}")


@dataclass(eq=False)
class State:
    # The stamp of the last event, or of the one being applied.
    position: int = 0
    time_us: int = 0
    actor: str = ""

    last_run_id: int = 0
    last_backfill_id: int = 0
    last_repair_id: int = 0
    pipelines: dict[str, Pipeline] = field(default_factory=dict)
    renamed: dict[str, str] = field(default_factory=dict)
    """The present name of each former one."""
    backfills: dict[int, Backfill] = field(default_factory=dict)
    runs: dict[int, Run] = field(default_factory=dict)
    running: dict[int, Run] = field(default_factory=dict)
    """By the fence of their open attempt."""
    orphans: dict[int, Run] = field(default_factory=dict)
    """Those of them whose remote work no worker watches."""
    waits: dict[int, Wait] = field(default_factory=dict)
    """Of the unfinished runs whose `wait_for` has been tried, by run."""
    pools: dict[str, Pool] = field(default_factory=dict)
    held_pools: dict[int, tuple[str, ...]] = field(default_factory=dict)
    """The pools in which each open attempt has a slot, by fence. An attempt that has none is left out."""
    versions: dict[str, SeenVersion] = field(default_factory=dict)
    environments: set[str] = field(default_factory=set)
    commits: CommitGraph = field(default_factory=CommitGraph)
    revocations: dict[str, list[Revocation]] = field(default_factory=dict)
    """By pipeline. Those for every pipeline are under the empty name."""
    repairs: dict[int, Repair] = field(default_factory=dict)
    tokens: dict[bytes, Token] = field(default_factory=dict)

    changes: Changes = field(default_factory=Changes)

    # What the dispatcher and the scheduler have yet to look at.
    changed_pipelines: dict[str, Pipeline] = field(default_factory=dict)
    changed_timelines: dict[Timeline, None] = field(default_factory=dict)
    changed_pools: dict[str, Pool] = field(default_factory=dict)
    requeued: list[Run] = field(default_factory=list)
    """Runs that have joined the queue, or left it without starting."""
    stopping: list[Run] = field(default_factory=list)

    # These only grow, so that whoever keeps an answer about taint can tell when it may be out of date.
    code_changes: int = 0
    """Counts the events that change which versions are bad, or where their taint flows."""
    external_reports: int = 0
    renames: int = 0

    @cached_property
    def readers(self) -> dict[str, list[tuple[Pipeline, Input]]]:
        """The other pipelines that read each one, by its name."""
        readers: dict[str, list[tuple[Pipeline, Input]]] = {}
        for pipeline in self.pipelines.values():
            for item in pipeline.config.inputs:
                if item.name != pipeline.name:
                    readers.setdefault(item.name, []).append((pipeline, item))
        return readers

    def forget_readers(self) -> None:
        vars(self).pop("readers", None)

    def pipeline(self, name: str) -> Pipeline:
        if found := self.pipelines.get(name):
            return found
        raise MissingPipeline(name, self.renamed.get(name))

    def known_as(self, name: str) -> Pipeline | None:
        """The pipeline that has this name or once had it."""
        return self.pipelines.get(self.renamed.get(name, name))

    def awaits_rename(self, config: PipelineConfig) -> str | None:
        """The pipeline whose history it is to take over, if a worker registered it before that was applied."""
        former = self.known_as(config.definition.renamed_from)
        return former.name if former and former.name != config.definition.name else None

    def recorded_as(self, name: str) -> Pipeline:
        """The same, for a name from the log or the projections."""
        return self.pipelines[self.renamed.get(name, name)]

    def pools_of(self, pipeline: Pipeline) -> list[Pool]:
        return [self.pools[name] for name in pipeline.config.pools]

    def mark_changed(self, pipeline: Pipeline) -> None:
        """Note that the pipeline or one of its backfills has changed."""
        pipeline.changed_position = self.position
        self.changed_pipelines[pipeline.name] = self.changes.pipelines[pipeline.name] = pipeline

    def mark_timeline(self, timeline: Timeline) -> None:
        """The same, when one of its timelines has changed too."""
        pipeline = timeline.pipeline
        pipeline.changed_position = self.position
        self.changed_pipelines[pipeline.name] = self.changes.pipelines[pipeline.name] = pipeline
        self.changed_timelines[timeline] = self.changes.timelines[timeline] = None

    def add_run(self, run: Run) -> None:
        """Add an unfinished run."""
        pipeline = run.origin.pipeline
        self.runs[run.id] = run
        pipeline.unfinished += 1
        if run.partitions:
            run.timeline.open_runs.add(run)
        elif run.origin.type == RUN_TYPE_SCHEDULED:
            pipeline.unfinished_unpartitioned_scheduled += 1

    def awaits_data(self, run: Run) -> bool:
        """Whether its `wait_for` has yet to pass."""
        wait = self.waits.get(run.id)
        return run.origin.pipeline.config.wait_every_us > 0 and not (wait and wait.passed)

    def take_changes(self, *, is_last: bool = True) -> Changes:
        """What is likely to change again is left for the last batch of a transaction."""
        changes, self.changes = self.changes, Changes()
        if not is_last:
            self.changes.pipelines, changes.pipelines = changes.pipelines, {}
            self.changes.timelines, changes.timelines = changes.timelines, {}
            self.changes.summaries, changes.summaries = changes.summaries, self.changes.summaries
            self.changes.report_identities = changes.report_identities
            running = self.running.keys() & changes.attempts.keys()
            self.changes.attempts = {fence: changes.attempts.pop(fence) for fence in running}
        return changes

    def clear_pending(self) -> None:
        """Drop what was kept for the dispatcher, since a replay has none."""
        self.changed_pipelines, self.changed_timelines, self.requeued, self.stopping = {}, {}, [], []
        self.changed_pools = {}
