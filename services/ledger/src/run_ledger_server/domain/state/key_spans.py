"""Stretches of time for each key, as events hold them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from run_ledger.v1.terms_pb2 import KeySpans, Span
from run_ledger_server.domain.time.spans import SpanSet


def pack(by_key: Mapping[str, SpanSet]) -> tuple[list[Span], list[KeySpans]]:
    """Those that have no key, and the others with the keys that are alike put together."""
    alike: dict[tuple[int, ...], list[str]] = defaultdict(list)
    for key, spans in by_key.items():
        if key and spans:
            alike[tuple(spans.edges)].append(key)
    grouped = [KeySpans(keys=keys, spans=_messages(by_key[keys[0]])) for keys in alike.values()]
    return _messages(by_key.get("", ())), grouped


def unpack(unkeyed: Iterable[Span], keyed: Iterable[KeySpans]) -> dict[str, SpanSet]:
    by_key = {"": spans} if (spans := _span_set(unkeyed)) else {}
    for group in keyed:
        by_key |= dict.fromkeys(group.keys, _span_set(group.spans))
    return by_key


def _messages(spans: Iterable[tuple[int, int]]) -> list[Span]:
    return [Span(start_us=start_us, end_us=end_us) for start_us, end_us in spans]


def _span_set(spans: Iterable[Span]) -> SpanSet:
    return SpanSet([edge for span in spans for edge in (span.start_us, span.end_us)])
