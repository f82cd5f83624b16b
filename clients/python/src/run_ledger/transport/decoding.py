"""Protobuf messages into the dataclasses of `run_ledger.models`.

A dataclass's field is read from the message's field of the same name, less `_us` or `_json`. `Annotated` names
any other source. A field that may be None is None when it is unset, 0 or empty.

A page is decoded one field at a time across all of its messages (a column), so that the loops run in C.
"""

import json
import operator
from collections.abc import Callable, Iterable
from dataclasses import fields
from datetime import datetime, timedelta
from enum import StrEnum
from functools import cache, partial
from itertools import compress
from types import NoneType, UnionType
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin, get_type_hints

from google.protobuf.descriptor import Descriptor, EnumDescriptor, FieldDescriptor
from google.protobuf.message import Message

from run_ledger.models import Event, enums
from run_ledger.transport.time_fields import IS_DATED, ZERO_MEANS_UNSET, time_type
from run_ledger.transport.timestamps import MICROSECOND, to_datetime, to_datetimes
from run_ledger.v1 import events_pb2

R = TypeVar("R")
Column = Callable[[list[Any], list[str]], Iterable[Any]]
"""Takes messages and the zone of each, and gives a value for each."""


def decode(kind: type[R], message: Message, zone: str = "UTC") -> R:
    return decode_all(kind, [message], zone)[0]


def decode_all(kind: type[R], messages: Iterable[Message], zone: str = "UTC") -> list[R]:
    listed = list(messages)
    return _records(kind, listed, [zone] * len(listed))


def decode_events(events: Iterable[events_pb2.Event], zone: str = "UTC") -> list[Event]:
    listed = list(events)
    kinds = [event.WhichOneof("fact") or "unknown" for event in listed]
    facts: dict[str, list[Message]] = {}
    for event, kind in zip(listed, kinds, strict=True):
        facts.setdefault(kind, []).append(getattr(event, kind, event))
    details = {kind: iter(_dictionaries(group, [zone] * len(group))) for kind, group in facts.items()}
    return [
        Event(
            event.position,
            to_datetime(event.time_us, zone),
            kind,
            event.actor,
            event.pipeline or None,
            event.run_id or None,
            event.request_id or None,
            event.hash.hex(),
            next(details[kind]),
        )
        for event, kind in zip(listed, kinds, strict=True)
    ]


@cache
def members(enum: EnumDescriptor) -> dict[int, StrEnum]:
    """The member of `enums` for each number of a proto enum."""
    prefix = enum.values[0].name.removesuffix("UNSPECIFIED")
    kind = getattr(enums, enum.name)
    return {value.number: kind[value.name.removeprefix(prefix)] for value in list(enum.values)[1:]}


def find_field(message: Descriptor, name: str) -> FieldDescriptor:
    known = message.fields_by_name
    return known.get(name) or known.get(f"{name}_us") or known[f"{name}_json"]


def is_repeated(field: FieldDescriptor) -> bool:
    # `label` is gone from protobuf 7, and `is_repeated` is not in protobuf 4.
    return isinstance(field.default_value, list) or (bool(field.message_type) and not field.has_presence)


def _is_map(field: FieldDescriptor) -> bool:
    return field.message_type is not None and field.message_type.GetOptions().map_entry


def _records(kind: type[R], messages: list[Any], zones: list[str]) -> list[R]:
    if not messages:
        return []
    columns = _record_columns(kind, messages[0].DESCRIPTOR)  # type: ignore[arg-type]
    if "timezone" in columns:
        zones = [own or zone for own, zone in zip(columns["timezone"](messages, zones), zones, strict=True)]
    values = [column(messages, zones) for column in columns.values()]
    if _takes_only_keywords(kind):  # type: ignore[arg-type]
        return [kind(**dict(zip(columns, row, strict=True))) for row in zip(*values, strict=True)]
    return list(map(kind, *values))


@cache
def _takes_only_keywords(kind: type) -> bool:
    return all(field.kw_only for field in fields(kind))


@cache
def _record_columns(kind: type, message: Descriptor) -> dict[str, Column]:
    columns = {}
    for name, hint in get_type_hints(kind, include_extras=True).items():
        hint, path = get_args(hint) if get_origin(hint) is Annotated else (hint, name)
        columns[name] = _column_at(message, path, hint)
    return columns


def _column_at(message: Descriptor, path: str, hint: Any) -> Column:
    name, _, rest = path.partition(".")
    field = find_field(message, name)
    if rest and field.message_type:
        inner, get = _column_at(field.message_type, rest, hint), operator.attrgetter(name)
        return lambda messages, zones: inner(list(map(get, messages)), zones)
    choices = get_args(hint) if get_origin(hint) in (UnionType, Union) else (hint,)
    kind = choices[0]
    if kind is bytes:
        return lambda messages, _: map(operator.attrgetter(name), messages)
    if _is_map(field):
        return _map_column(field)
    record = get_args(kind)[0] if is_repeated(field) else kind
    return _column(field, partial(_records, record), optional=NoneType in choices)


def _dictionaries(messages: list[Any], zones: list[str]) -> list[dict[str, Any]]:
    """For the messages inside events, which have no dataclass."""
    if not messages:
        return []
    columns = _dictionary_columns(messages[0].DESCRIPTOR)
    rows = zip(*(column(messages, zones) for column in columns.values()), strict=True)
    return [dict(zip(columns, row, strict=True)) for row in rows]


@cache
def _dictionary_columns(message: Descriptor) -> dict[str, Column]:
    columns = {}
    for field in message.fields:
        optional = (
            field.has_presence or field.name == "key" or field.name.endswith(("_id", *ZERO_MEANS_UNSET))
        )
        name = field.name.removesuffix("_us").removesuffix("_json")
        columns[name] = (
            _map_column(field) if _is_map(field) else _column(field, _dictionaries, optional=optional)
        )
    return columns


def _map_column(field: FieldDescriptor) -> Column:
    return lambda messages, _: [dict(sorted(getattr(message, field.name).items())) for message in messages]


def _column(field: FieldDescriptor, nested: Column, *, optional: bool) -> Column:
    get, convert = operator.attrgetter(field.name), _conversion(field, nested)
    is_dated = IS_DATED.get(field.full_name.removeprefix("run_ledger.v1."))
    is_set = is_dated or (operator.methodcaller("HasField", field.name) if field.has_presence else get)

    def single(messages: list[Any], zones: list[str]) -> Iterable[Any]:
        return convert(list(map(get, messages)), zones)

    def repeated(messages: list[Any], zones: list[str]) -> Iterable[Any]:
        return [
            list(convert(list(items), [zone] * len(items)))
            if items and (not is_dated or is_dated(message))
            else []
            for message, items, zone in zip(messages, map(get, messages), zones, strict=True)
        ]

    def single_or_none(messages: list[Any], zones: list[str]) -> Iterable[Any]:
        present = list(map(is_set, messages))
        if all(present):
            return single(messages, zones)
        if not any(present):
            return [None] * len(messages)
        values = iter(single(list(compress(messages, present)), list(compress(zones, present))))
        return [next(values) if there else None for there in present]

    return repeated if is_repeated(field) else single_or_none if optional or is_dated else single


def _conversion(field: FieldDescriptor, nested: Column) -> Column:
    if field.message_type:
        return nested
    if field.enum_type:
        member = members(field.enum_type).get
        return lambda numbers, _: map(member, numbers)
    if field.name.endswith("_us"):
        return _durations if time_type(field.name) is timedelta else _datetimes
    if field.name.endswith("_json"):
        return lambda texts, _: [json.loads(text) if text else {} for text in texts]
    if field.type == field.TYPE_BYTES:
        return lambda values, _: map(bytes.hex, values)
    return lambda values, _: values


def _durations(lengths_us: list[int], _: list[str]) -> Iterable[timedelta]:
    return map(MICROSECOND.__mul__, lengths_us)


def _datetimes(times_us: list[int], zones: list[str]) -> Iterable[datetime]:
    if len(set(zones)) == 1:
        return to_datetimes(times_us, zones[0])
    return map(to_datetime, times_us, zones)
