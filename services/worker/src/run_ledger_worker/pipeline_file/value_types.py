"""The types of a pipeline's values. Each converts what was written, or says what it should have been."""

import inspect
import json
import re
import shlex
from collections.abc import Callable
from datetime import date, time, timedelta, tzinfo
from typing import Annotated, Any, Literal

from pydantic import (
    BeforeValidator,
    Field,
    PlainValidator,
)

from run_ledger.formatting import durations
from run_ledger.v1 import terms_pb2
from run_ledger_worker.pipeline_file.command_templates import Command
from run_ledger_worker.pipeline_file.steps import AsyncFunction, PlainFunction

Action = Command | PlainFunction | AsyncFunction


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
    # Pendulum would turn a month into 30 days. Keep it as months, so that the ledger can refuse it.
    if months := getattr(duration, "years", 0) * 12 + getattr(duration, "months", 0):
        return f"P{months}M"
    return durations.as_text(duration)


def _schedule(value: object) -> str:
    if not isinstance(value, list | tuple):
        return _text(value)
    if not value or not all(isinstance(cron, str) for cron in value):
        raise ValueError('should list one cron or more, such as ["0 9 * * 1-5", "0 12 * * 6"]')
    return "; ".join(value)


def _dates(value: object) -> list[str]:
    if isinstance(value, set | frozenset):  # Sorted, or each load would look like a change.
        return sorted(map(_text, value))
    if not isinstance(value, str | date | list | tuple):
        raise ValueError("should be a list of dates, such as [2026-07-03]")
    return [_text(item) for item in (value if isinstance(value, list | tuple) else [value])]


def _list(value: object) -> object:
    if not isinstance(value, str | list | tuple):
        raise ValueError('should be a list of texts, such as ["a", "b"]')
    return [value] if isinstance(value, str) else list(value)


def _keys(value: object) -> list[str] | Literal["dynamic"]:
    if value == "dynamic":
        return "dynamic"
    if not isinstance(value, list | tuple) or not all(isinstance(key, str) for key in value):
        raise ValueError('should be "dynamic", or a list of texts such as ["acme", "globex"]')
    if not value:
        raise ValueError('is empty. List some, or write "dynamic" and add them with `run-ledger keys add`')
    if any(key != key.encode(errors="replace").decode() for key in value):
        raise ValueError("holds text that is not valid Unicode")
    return list(value)


def _number_list(value: object) -> str:
    return ",".join(map(_text, value)) if isinstance(value, list | tuple) else _text(value)


def _catchup(value: object) -> int | str:
    """A kind of catchup, or the duration that limits it."""
    if isinstance(value, bool):
        return terms_pb2.CATCHUP_ALL if value else terms_pb2.CATCHUP_NONE
    if value == "latest":
        return terms_pb2.CATCHUP_LATEST
    if isinstance(value, timedelta) or (isinstance(value, str) and re.match(r"\d+ ?[a-zA-Z]|[Pp]", value)):
        return _text(value)
    raise ValueError('should be false, "latest", true or a duration such as "3d"')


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


def _function(function: Callable[..., Any]) -> PlainFunction | AsyncFunction:
    if inspect.isgeneratorfunction(function) or inspect.isasyncgenfunction(function):
        raise ValueError("is a generator, so calling it would do nothing. Remove its `yield`")
    try:
        inspect.signature(function, follow_wrapped=False).bind(None)
    except TypeError:
        raise ValueError("should be a function of one argument, the RunContext") from None
    return AsyncFunction(function) if inspect.iscoroutinefunction(function) else PlainFunction(function)


def _digest(value: object) -> Action | bool:
    return value if isinstance(value, bool) else _action(value)


Text = Annotated[str, PlainValidator(_text)]
Schedule = Annotated[str, PlainValidator(_schedule)]
Dates = Annotated[list[str], PlainValidator(_dates)]
Texts = Annotated[list[str], BeforeValidator(_list)]
Keys = Annotated[list[str] | Literal["dynamic"], PlainValidator(_keys)]
Count = Annotated[int, Field(ge=0, lt=2**31)]
CommandOrFunction = Annotated[Action, PlainValidator(_action)]
NumberList = Annotated[str, PlainValidator(_number_list)]
Catchup = Annotated[int | str, PlainValidator(_catchup)]
ParamsJson = Annotated[str, PlainValidator(_params)]
ActionOrBool = Annotated[Action | bool, PlainValidator(_digest)]
Shell = Annotated[tuple[str, ...], PlainValidator(_shell)]
VariableNames = Annotated[tuple[str, ...], PlainValidator(_variable_names)]
