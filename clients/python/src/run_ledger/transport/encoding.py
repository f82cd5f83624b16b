"""Python values into messages. Dates and durations become text, which the ledger reads and judges."""

import json
from collections import defaultdict
from collections.abc import Callable
from datetime import date, timedelta
from typing import Any, TypeVar

from google.protobuf.descriptor import Descriptor, FieldDescriptor
from google.protobuf.message import Message

from run_ledger import errors
from run_ledger.formatting import durations
from run_ledger.models import BACKFILL_OPTIONS
from run_ledger.transport.decoding import find_field, is_repeated, members
from run_ledger.transport.older_ledgers import marked
from run_ledger.v1.terms_pb2 import PipelineDefinition

M = TypeVar("M", bound=Message)

_LISTS_SENT_AS_TEXT = {
    f"run_ledger.v1.BackfillOptions.{name}"
    for name, option in BACKFILL_OPTIONS.items()
    if option.kind == "numbers"
}
_known_writers: dict[Descriptor, dict[str, tuple[str, Callable[[Any], Any]]]] = defaultdict(dict)
"""Each argument's proto field and conversion, by message. Nested dicts are faster here than `functools.cache`."""


def encode(kind: type[M], /, **values: Any) -> M:
    """A message with these values. None leaves a field unset."""
    try:
        return kind(**_fields(kind.DESCRIPTOR, values))  # type: ignore[arg-type]
    except UnicodeError:
        raise errors.InvalidRequest("some text is not valid Unicode. Send it as UTF-8.") from None
    except (ValueError, TypeError) as error:
        raise errors.InvalidRequest(f"a value cannot be sent: {error}.") from None


def _fields(message: Descriptor, values: dict[str, Any]) -> dict[str, Any]:
    fields, writers = {}, _known_writers[message]
    for name, value in values.items():
        if value is not None:
            field_name, convert = writers.get(name) or writers.setdefault(name, _writer(message, name))
            fields[field_name] = value if convert is _as_text and type(value) is str else convert(value)
    return fields


def _writer(message: Descriptor, name: str) -> tuple[str, Callable[[Any], Any]]:
    try:
        field = find_field(message, name)
    except KeyError:
        raise TypeError(f"there is no argument named {name!r}") from None
    convert = _conversion(field)
    if is_repeated(field):
        # A single string is one item, not a sequence of letters.
        return field.name, lambda items: list(map(convert, [items] if isinstance(items, str) else items))
    return field.name, convert


def _conversion(field: FieldDescriptor) -> Callable[[Any], Any]:
    if field.message_type is PipelineDefinition.DESCRIPTOR:
        return _definition
    if inner := field.message_type:
        return lambda value: value if isinstance(value, Message) else _fields(inner, vars(value))
    if field.enum_type:
        numbers = {str(member): number for number, member in members(field.enum_type).items()}
        return lambda word: _number(field.name, numbers, word)
    if field.name.endswith("_json"):
        return lambda value: json.dumps(dict(value), allow_nan=False, ensure_ascii=False, default=_as_text)
    if field.name.endswith("_at_us"):
        return lambda time: round(time.timestamp() * 1_000_000)
    if field.full_name in _LISTS_SENT_AS_TEXT:
        return lambda sizes: _as_text(sizes) if isinstance(sizes, str | int) else ",".join(map(str, sizes))
    if field.full_name == "run_ledger.v1.PipelineDefinition.schedule":
        return lambda crons: "; ".join(crons) if isinstance(crons, list | tuple) else _as_text(crons)
    if field.type == field.TYPE_STRING:
        return _as_text
    if field.type == field.TYPE_BYTES:
        return bytes.fromhex
    return lambda value: value


def _definition(value: Any) -> PipelineDefinition:
    return marked(
        value if isinstance(value, PipelineDefinition) else encode(PipelineDefinition, **vars(value))
    )


def _number(name: str, numbers: dict[str, int], word: str) -> int:
    if word not in numbers:
        raise errors.InvalidRequest(f"{word!r} does not fit {name}. Use one of: {', '.join(numbers)}.")
    return numbers[word]


def _as_text(value: object) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, timedelta):
        return durations.as_text(value)
    if isinstance(value, int):
        return str(value)
    raise TypeError(f"{type(value).__name__} is not text, a date or a duration")
