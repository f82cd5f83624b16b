"""The keys of a pipeline, and their types. The ledger reads schedules, dates and durations."""

import json
from datetime import datetime
from functools import cached_property
from graphlib import CycleError, TopologicalSorter
from typing import Annotated, Any, Self
from zoneinfo import ZoneInfo

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    create_model,
    model_validator,
)

from run_ledger.formatting.suggestions import suggestion
from run_ledger.models import BACKFILL_OPTIONS, OptionKind
from run_ledger.transport.older_ledgers import marked
from run_ledger.v1 import terms_pb2
from run_ledger_worker.pipeline_file.command_templates import DEFAULT_SHELL, Command, reads_only_ds
from run_ledger_worker.pipeline_file.container import Container, Image, Namespace, PodTemplate, Quantity
from run_ledger_worker.pipeline_file.steps import AsyncFunction, PipelineSteps, PlainFunction, Role, Step
from run_ledger_worker.pipeline_file.value_types import (
    ActionOrBool,
    Catchup,
    CommandOrFunction,
    Count,
    Dates,
    Keys,
    NumberList,
    ParamsJson,
    Schedule,
    Shell,
    Text,
    Texts,
    VariableNames,
)

_DEFINITION_FIELDS = set(terms_pb2.PipelineDefinition.DESCRIPTOR.fields_by_name) - {
    "catchup",
    "tasks",
    "backfill",
    "keys",
    "upstream",
}


def _suggest(name: str, known: list[str]) -> str:
    """The nearest known name, or else all of them."""
    return (
        suggestion(name.lower(), known).lstrip()
        or f"There are: {', '.join(known[:40])}{', ...' if known[40:] else ''}"
    )


class Table(BaseModel):
    model_config = ConfigDict(strict=True, frozen=True, arbitrary_types_allowed=True)

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, table: object) -> object:
        if not isinstance(table, dict):
            raise ValueError("should be a table of keys")
        known = cls.model_fields
        for key in table:
            if key not in known:
                raise ValueError(f"has the unknown key {key}. {_suggest(str(key), list(known))}")
        return {key: value for key, value in table.items() if value is not None}


class Task(Table):
    command: CommandOrFunction
    after: Texts = Field(default_factory=list)


class Resources(Table):
    requests: dict[str, Quantity] = Field(default_factory=dict)
    limits: dict[str, Quantity] = Field(default_factory=dict)


class Pod(Table):
    """How a pipeline's image runs in Kubernetes."""

    namespace: Namespace = ""
    resources: Resources = Resources()
    secrets: Texts = Field(default_factory=list)
    template: PodTemplate = Field(default_factory=dict)


class Upstream(Table):
    """A pipeline that a run reads, and which part of it. With neither setting, the run's own interval."""

    pipeline: str
    before: Text = ""
    offset: Annotated[int, Field(ge=-(2**31), lt=2**31)] = 0


def _upstream_tables(value: object) -> list[object]:
    items = list(value) if isinstance(value, list | tuple) else [value]
    if not all(isinstance(item, str | dict) for item in items):
        raise ValueError('should list names or windows, such as ["a", { pipeline = "b", before = "6d" }]')
    return [{"pipeline": item} if isinstance(item, str) else item for item in items]


_OPTION_TYPES: dict[OptionKind, Any] = {
    "switch": bool,
    "number": Count,
    "text": Text,
    "numbers": NumberList,
}
_OPTION_KEYS: dict[str, Any] = {
    name: (_OPTION_TYPES[option.kind] | None, None) for name, option in BACKFILL_OPTIONS.items()
}
BackfillDefaults = create_model("BackfillDefaults", __base__=Table, **_OPTION_KEYS)


class PipelineConfig(Table):
    """One pipeline of a file."""

    # These go to the ledger under the same names.
    schedule: Schedule = ""
    timezone: Text = ""
    start_date: Text = ""
    end_date: Text = ""
    exclude: Dates = Field(default_factory=list)
    holidays: Texts = Field(default_factory=list)
    catchup: Catchup = terms_pb2.CATCHUP_NONE
    delay: Text = ""
    deadline: Text = ""
    lookback: Text = ""
    rerun_stale: bool = False
    wait_every: Text = ""
    wait_timeout: Text = ""
    max_active_runs: Count | None = None
    pool: Texts = Field(default_factory=list)
    depends_on_past: bool = False
    retries: Count = 0
    retry_delay: Text = ""
    timeout: Text = ""
    lease_timeout: Text = ""
    idempotent: bool = False
    side_effects: Texts = Field(default_factory=list)
    batchable: bool = False
    external: bool = False
    renamed_from: Text = ""

    keys: Keys = Field(default_factory=list)
    upstream: Annotated[list[Upstream], BeforeValidator(_upstream_tables)] = Field(default_factory=list)
    params: ParamsJson = ""
    backfill: BackfillDefaults | None = None  # type: ignore[valid-type]
    command: CommandOrFunction | None = None
    image: Image = ""
    pod: Pod | None = None
    tasks: dict[str, Task] = Field(default_factory=dict)
    max_active_tasks: Annotated[int, Field(ge=1)] = 16
    wait_for: CommandOrFunction | None = None
    check: CommandOrFunction | None = None
    digest: ActionOrBool = False
    shell: Shell = DEFAULT_SHELL
    secrets: VariableNames = ()
    code: Texts = Field(default_factory=list)
    sources: Texts = Field(default_factory=list)
    outputs: Texts = Field(default_factory=list)
    code_version: Text = ""

    @model_validator(mode="before")
    @classmethod
    def _zone_of_start_date(cls, table: object) -> object:
        """The zone of `start_date` is the default, as in Airflow. UTC would silently shift the intervals."""
        if isinstance(table, dict) and not table.get("timezone"):
            start = table.get("start_date")
            if isinstance(start, datetime) and isinstance(start.tzinfo, ZoneInfo):
                return table | {"timezone": start.tzinfo}
        return table

    @model_validator(mode="after")
    def _has_one_job(self) -> Self:
        if self.command and self.tasks:
            raise ValueError("has both a job of its own and tasks. Make the job one of the tasks")
        if not (self.command or self.image or self.tasks or self.external):
            raise ValueError("has nothing to run. Give it a command or tasks, or set external = true")
        for name, task in self.tasks.items():
            for earlier in task.after:
                if earlier not in self.tasks:
                    advice = _suggest(earlier, list(self.tasks))
                    raise ValueError(f"has no task {earlier}, which tasks.{name}.after names. {advice}")
        try:
            self.task_order()
        except CycleError as error:
            cycle = " -> ".join(error.args[1])
            raise ValueError(f"has tasks that wait for each other: {cycle}. Remove an `after`") from None
        return self

    @model_validator(mode="after")
    def _image_runs_one_command(self) -> Self:
        if self.pod and not self.image:
            raise ValueError("has pod settings, but no image to run")
        if self.image and (self.tasks or self.check or not isinstance(self.digest, bool)):
            raise ValueError(
                "has an image, which runs one command. Make its tasks, check or digest part of that command"
            )
        if self.image and not isinstance(self.command, Command | None):
            raise ValueError("has an image, in which a function cannot run. Give it a command")
        return self

    @model_validator(mode="after")
    def _wait_covers_a_batch(self) -> Self:
        if self.batchable and isinstance(self.wait_for, Command) and reads_only_ds([self.wait_for]):
            raise ValueError(
                "is batchable, and its wait_for reads only ds, so a batch would start once its first day was there. "
                "Have wait_for check up to data_interval_end, or remove batchable"
            )
        return self

    @cached_property
    def container(self) -> Container | None:
        if not self.image:
            return None
        assert isinstance(self.command, Command | None)
        pod = self.pod or Pod()
        resources = pod.resources.model_dump(exclude_defaults=True)
        return Container(self.image, self.command, pod.namespace, resources, pod.secrets, pod.template)

    @cached_property
    def steps(self) -> PipelineSteps:
        def step(action: object, role: Role, *keys: str) -> Step[object]:
            return Step(action, role, keys, self.shell)

        after_job = [step(self.check, Role.CHECK, "check")] if self.check else []
        if not isinstance(self.digest, bool):
            after_job.append(step(self.digest, Role.DIGEST, "digest"))
        job = self.container or self.command
        return PipelineSteps(
            step(job, Role.JOB, "command") if job else None,
            {
                name: step(task.command, Role.JOB, "tasks", name, "command")
                for name, task in self.tasks.items()
            },
            after_job,
            step(self.wait_for, Role.WAIT, "wait_for") if self.wait_for else None,
        )

    @property
    def commands(self) -> list[Command]:
        return _commands(self.steps.all)

    @property
    def has_functions(self) -> bool:
        return any(isinstance(step.action, PlainFunction | AsyncFunction) for step in self.steps.all)

    @cached_property
    def job_settings(self) -> object:
        """The settings that decide what an attempt does, as JSON values. A function shows only its kind."""
        actions = [
            (
                step.keys,
                step.action.written if isinstance(step.action, Command) else type(step.action).__name__,
            )
            for step in sorted(self.steps.all, key=lambda step: step.keys)
        ]
        order = sorted((name, sorted(task.after)) for name, task in self.tasks.items())
        params = json.dumps(json.loads(self.params), sort_keys=True) if self.params else ""
        return [actions, order, self.needs_shell and self.shell, self.digest is True, params]

    @property
    def needs_shell(self) -> bool:
        return any(command.needs_shell for command in self.commands)

    def task_order(self) -> "TopologicalSorter[str]":
        order = TopologicalSorter({name: task.after for name, task in self.tasks.items()})
        order.prepare()
        return order

    def definition(self, name: str) -> terms_pb2.PipelineDefinition:
        windowed = {item.pipeline for item in self.upstream if item.before or item.offset}
        definition = terms_pb2.PipelineDefinition(
            name=name,
            keys=[] if self.keys == "dynamic" else self.keys,
            dynamic_keys=self.keys == "dynamic",
            upstream=dict.fromkeys(item.pipeline for item in self.upstream),
            windows=[
                terms_pb2.UpstreamWindow(**dict(item)) for item in self.upstream if item.pipeline in windowed
            ],
            params_json=self.params,
            pools=sorted(self.pool),
            tasks=[terms_pb2.TaskDefinition(name=key, after=task.after) for key, task in self.tasks.items()],
            has_digest=bool(self.digest),
            has_wait_for=bool(self.wait_for),
            reads_only_ds=reads_only_ds(
                [self.command] if isinstance(self.command, Command) else _commands(self.steps.job)
            ),
            backfill=terms_pb2.BackfillOptions(**dict(self.backfill)) if self.backfill else None,
            **{key: value for key, value in self if key in _DEFINITION_FIELDS},
        )
        if isinstance(self.catchup, str):
            definition.catchup, definition.catchup_within = terms_pb2.CATCHUP_ALL, self.catchup
        else:
            definition.catchup = self.catchup  # type: ignore[assignment]
        return marked(definition)


def _commands(steps: list[Step[object]]) -> list[Command]:
    return [step.action for step in steps if isinstance(step.action, Command)]
