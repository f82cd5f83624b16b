"""A job's output as text, with a line wherever some of it is missing."""

import codecs
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from run_ledger.formatting import humanize
from run_ledger.models import LogChunk

# The rest of a colour code or of a line's end may be in the next chunk.
_UNFINISHED = re.compile(r"(\x1b(\[[0-9;]{0,60})?|\r{1,60})\Z")
_LONGEST_UNFINISHED = 62


@dataclass
class Piece:
    id: int
    attempt: int
    task: str | None
    text: str


class _Decoder:
    """Turns one task's chunks into text, and holds back an end that needs the next chunk."""

    def __init__(self) -> None:
        self._characters = codecs.getincrementaldecoder("utf-8")(errors="replace")
        self._held = ""

    def decode(self, data: bytes) -> str:
        text = self._held + self._characters.decode(data)
        unfinished = _UNFINISHED.search(text, max(len(text) - _LONGEST_UNFINISHED, 0))
        self._held = unfinished[0] if unfinished else ""
        return text.removesuffix(self._held)

    def rest(self) -> str:
        return self._held + self._characters.decode(b"", final=True)


def pieces(run_id: int, chunks: Iterable[LogChunk]) -> Iterator[Piece]:
    """Each attempt begins with an empty piece."""
    decoders: dict[str | None, _Decoder] = defaultdict(_Decoder)
    attempt, line_is_open = 0, False

    def piece(task: str | None, text: str) -> Iterator[Piece]:
        nonlocal line_is_open
        if text:
            line_is_open = not text.endswith(("\n", "\r"))
            yield Piece(run_id, attempt, task, text)

    def rests() -> Iterator[Piece]:
        for task in list(decoders):
            yield from piece(task, decoders.pop(task).rest())

    for chunk in chunks:
        if chunk.attempt != attempt:
            yield from rests()
            attempt, line_is_open = chunk.attempt, False
            yield Piece(run_id, attempt, None, "")
        if missing := _describe_missing(chunk):
            yield from rests()
            yield from piece(None, "\n" * line_is_open + f"run-ledger: {missing}\n")
        yield from piece(chunk.task, decoders[chunk.task].decode(chunk.data))
    yield from rests()


def _describe_missing(chunk: LogChunk) -> str:
    if chunk.dropped_bytes:
        return f"dropped {humanize.count(chunk.dropped_bytes, 'byte')} of output here"
    return "the worker has not sent the end of this output" if chunk.end_missing else ""
