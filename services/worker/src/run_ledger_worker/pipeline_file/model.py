"""The keys of a pipeline, and their types. The ledger reads schedules, dates and durations."""

import inspect
import json
import re
import shlex
from collections.abc import Callable
from datetime import date, datetime, time, timedelta, tzinfo
from graphlib import CycleError, TopologicalSorter
from typing import Annotated, Any, Self
from zoneinfo import ZoneInfo

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainValidator,
    create_model,
    model_validator,
)

from run_ledger.formatting import durations
from run_ledger.formatting.suggestions import suggestion
from run_ledger.models import BACKFILL_OPTIONS, OptionKind
from run_ledger.v1 import terms_pb2
from run_ledger_worker.pipeline_file.command_templates import DEFAULT_SHELL, Command, reads_only_ds
from run_ledger_worker.run_context import RunContext

Function = Callable[[RunContext], Any]
Action = Command | Function

_SAME_NAME = set(terms_pb2.PipelineDefinition.DESCRIPTOR.fields_by_name) - {"tasks", "backfill"}


def _text(value: object) -> str:
    if isinstance(value, timedelta):
        return _duration_text(value)
    if isinstance(value, date | time):
        return value.isoformat()
    if isinstance(value, tzinfo):
        return str(getattr(value, "key", value))
    if isinstance(value, bool) or not isinstance(value, str | int):
        raise ValueError("should be text, in quotes")
    return str(value)


def _duration_text(duration: timedelta) -> str:
    # Pendulum counts a month as 30 days. Saying it in months lets the ledger refuse it.
    if months := getattr(duration, "years", 0) * 12 + getattr(duration, "months", 0):
        return f"P{months}M"
    return durations.as_text(duration)


def _list(value: object) -> object:
    if not isinstance(value, str | list | tuple):
        raise ValueError('should be a list of texts, such as ["a", "b"]')
    return [value] if isinstance(value, str) else list(value)


def _number_list(value: object) -> str:
    return ",".join(map(_text, value)) if isinstance(value, list | tuple) else _text(value)


def _catchup(value: object) -> int:
    if isinstance(value, bool):
        return terms_pb2.CATCHUP_ALL if value else terms_pb2.CATCHUP_NONE
    if value == "latest":
        return terms_pb2.CATCHUP_LATEST
    raise ValueError('should be false, "latest" or true')


def _params(value: object) -> str:
    if not isinstance(value, dict):
        raise ValueError('should be a table, such as { region = "eu" }')
    try:
        return json.dumps(value, default=_text, allow_nan=False, ensure_ascii=False) if value else ""
    except (TypeError, ValueError):
        raise ValueError("should hold only values that JSON has") from None


def _action(value: object) -> Action:
    if callable(value):
        return _function(value)
    if isinstance(value, str) and value.strip():
        return Command(value)
    if isinstance(value, list | tuple) and value and all(type(word) in (str, int) for word in value):
        return Command([str(word) for word in value])
    raise ValueError("should be a shell command, or a list of a program and its arguments")


def _shell(value: object) -> tuple[str, ...]:
    words = shlex.split(value) if isinstance(value, str) else value
    if not isinstance(words, list | tuple) or not words or not all(isinstance(word, str) for word in words):
        raise ValueError('should be a shell and its options, such as "sh -e"')
    if "-c" in words:
        raise ValueError("should leave out -c, which the worker adds")
    return tuple(words)


def _variable_names(value: object) -> tuple[str, ...]:
    names = _list(value)
    assert isinstance(names, list)
    # The error quotes nothing, in case a secret itself was listed.
    if not all(isinstance(name, str) and re.fullmatch(r"[A-Za-z_]\w*", name) for name in names):
        raise ValueError('should list the names of environment variables, such as ["WAREHOUSE_DSN"]')
    return tuple(names)


def _function(function: Function) -> Function:
    if inspect.isgeneratorfunction(function) or inspect.isasyncgenfunction(function):
        raise ValueError("is a generator, so calling it would do nothing. Remove its `yield`")
    try:
        inspect.signature(function, follow_wrapped=False).bind(None)
    except TypeError:
        raise ValueError("should be a function of one argument, the RunContext") from None
    return function


def _digest(value: object) -> Action | bool:
    return value if isinstance(value, bool) else _action(value)


def _suggest(name: str, known: list[str]) -> str:
    """The nearest known name, or else all of them."""
    return (
        suggestion(name.lower(), known).lstrip()
        or f"There are: {', '.join(known[:40])}{', ...' if known[40:] else ''}"
    )


Text = Annotated[str, PlainValidator(_text)]
Texts = Annotated[list[str], BeforeValidator(_list)]
Count = Annotated[int, Field(ge=0, lt=2**31)]
Step = Annotated[Action, PlainValidator(_action)]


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
    command: Step
    after: Texts = Field(default_factory=list)


_OPTION_TYPES: dict[OptionKind, Any] = {
    "switch": bool,
    "number": Count,
    "text": Text,
    "numbers": Annotated[str, PlainValidator(_number_list)],
}
_OPTION_KEYS: dict[str, Any] = {
    name: (_OPTION_TYPES[option.kind] | None, None) for name, option in BACKFILL_OPTIONS.items()
}
BackfillDefaults = create_model("BackfillDefaults", __base__=Table, **_OPTION_KEYS)


class Settings(Table):
    """One pipeline of a file."""

    # These go to the ledger under the same names.
    schedule: Text = ""
    timezone: Text = ""
    start_date: Text = ""
    end_date: Text = ""
    catchup: Annotated[int, PlainValidator(_catchup)] = terms_pb2.CATCHUP_NONE
    delay: Text = ""
    lookback: Text = ""
    max_active_runs: Count | None = None
    depends_on_past: bool = False
    upstream: Texts = Field(default_factory=list)
    retries: Count = 0
    retry_delay: Text = ""
    timeout: Text = ""
    lease_timeout: Text = ""
    idempotent: bool = False
    side_effects: Texts = Field(default_factory=list)
    batchable: bool = False
    external: bool = False

    params: Annotated[str, PlainValidator(_params)] = ""
    backfill: BackfillDefaults | None = None  # type: ignore[valid-type]
    command: Step | None = None
    tasks: dict[str, Task] = Field(default_factory=dict)
    max_active_tasks: Annotated[int, Field(ge=1)] = 16
    check: Step | None = None
    digest: Annotated[Action | bool, PlainValidator(_digest)] = False
    shell: Annotated[tuple[str, ...], PlainValidator(_shell)] = DEFAULT_SHELL
    secrets: Annotated[tuple[str, ...], PlainValidator(_variable_names)] = ()
    code: Texts = Field(default_factory=list)
    code_version: Text = ""

    @model_validator(mode="before")
    @classmethod
    def _zone_of_start_date(cls, table: object) -> object:
        """As in Airflow. In UTC, such a pipeline would silently process other hours than its author means."""
        if isinstance(table, dict) and not table.get("timezone"):
            start = table.get("start_date")
            if isinstance(start, datetime) and isinstance(start.tzinfo, ZoneInfo):
                return table | {"timezone": start.tzinfo}
        return table

    @model_validator(mode="after")
    def _has_one_job(self) -> Self:
        if self.command and self.tasks:
            raise ValueError("has both a job of its own and tasks. Make the job one of the tasks")
        if not self.job and not self.external:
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

    @property
    def job(self) -> list[Action]:
        """What does the work: the one command or function, or those of the tasks."""
        return [self.command] if self.command else [task.command for task in self.tasks.values()]

    @property
    def actions(self) -> list[Action]:
        """The job, its check and its digest."""
        return self.job + [step for step in (self.check, self.digest) if step and step is not True]

    @property
    def needs_shell(self) -> bool:
        return any(isinstance(action, Command) and action.needs_shell for action in self.actions)

    def task_order(self) -> "TopologicalSorter[str]":
        order = TopologicalSorter({name: task.after for name, task in self.tasks.items()})
        order.prepare()
        return order

    def definition(self, name: str) -> terms_pb2.PipelineDefinition:
        return terms_pb2.PipelineDefinition(
            name=name,
            params_json=self.params,
            tasks=[terms_pb2.TaskDefinition(name=key, after=task.after) for key, task in self.tasks.items()],
            has_digest=bool(self.digest),
            reads_only_ds=reads_only_ds([step for step in self.job if isinstance(step, Command)]),
            backfill=terms_pb2.BackfillOptions(**dict(self.backfill)) if self.backfill else None,
            **{key: value for key, value in self if key in _SAME_NAME},
        )
