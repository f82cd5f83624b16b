"""Finds secrets in a job's output, so that they never leave the worker."""

import json
import re
from collections.abc import Callable, Collection, Iterator, Mapping
from urllib.parse import quote, unquote

MASK = b"***"

_SECRET_ENDINGS = ("PASSWORD", "SECRET", "TOKEN", "API_KEY", "ACCESS_KEY")
# Masking a shorter value, such as `true`, would garble the output.
_SHORTEST = 8
_LONGEST_URL = 4096
_URL_PASSWORDS = (
    re.compile(rb"""://[^\s:/"']{0,256}:([^\s/"]{1,2048})@"""),
    re.compile(rb"""[?&;](?i:password)=([^\s&;"']+)"""),
)
_UNFINISHED_URL = re.compile(rb":(/|//\S*)?\Z")


class Secrets:
    """The secret values among some environment variables. Those that `listed` names count at any length."""

    def __init__(self, variables: Mapping[str, str], listed: Collection[str] = ()) -> None:
        values = {variables[name] for name in listed if variables.get(name)}
        for name, value in variables.items():
            if name in listed or name.upper().endswith(_SECRET_ENDINGS):
                found = [value, value.strip(), *value.splitlines()]
            else:
                found = []
            for start, end in _url_passwords(_encode(value)):
                password = _encode(value)[start:end].decode(errors="surrogateescape")
                found += [password, unquote(password)]
            values.update(each for each in found if len(each) >= _SHORTEST)
        self._values = {spelling for value in values for spelling in _spellings(value)}

    def mask(self, output: bytes, start: int = 0) -> bytes:
        """The output from `start` on. What comes before it shows whether it begins inside a secret."""
        parts, position = list[bytes](), start
        for first, end in sorted((*self._occurrences(output), *_url_passwords(output))):
            if end > position:
                if first >= position or not parts:
                    parts += [output[position:first], MASK]
                position = end
        return b"".join((*parts, output[position:]))

    def safe_length(self, output: bytes) -> int:
        """The length of the output, less any end that may be the beginning of a secret."""
        url = _UNFINISHED_URL.search(output, max(0, len(output) - _LONGEST_URL))
        length = url.start() if url else len(output)
        for value in self._values:
            start = output.find(value[:1], max(0, len(output) - len(value) + 1))
            while 0 <= start < length and not value.startswith(output[start:]):
                start = output.find(value[:1], start + 1)
            if 0 <= start < length:
                length = start
        # The end of one secret may look like the beginning of another.
        if length < len(output):
            spans = sorted((*self._occurrences(output), *_url_passwords(output)), reverse=True)
            for start, end in spans:
                if start < length < end:
                    length = start
        return length

    def _occurrences(self, output: bytes) -> Iterator[tuple[int, int]]:
        for value in self._values:
            start = output.find(value)
            while start >= 0:
                yield start, start + len(value)
                start = output.find(value, start + 1)


class SecretBoundaryBuffer:
    """Buffers a process's output while it may end in part of a secret.

    Tasks share a log. If one task's output landed inside another's secret, the secret would not be masked.
    """

    def __init__(self, secrets: Secrets, sink: Callable[[bytes], None]) -> None:
        self._secrets = secrets
        self._sink = sink
        self._pending = b""

    def write(self, chunk: bytes) -> None:
        output = self._pending + chunk
        length = self._secrets.safe_length(output)
        self._pending = output[length:]
        if length:
            self._sink(output[:length])

    def flush(self) -> None:
        if self._pending:
            self._sink(self._pending)
            self._pending = b""


def _url_passwords(text: bytes) -> Iterator[tuple[int, int]]:
    return (match.span(1) for pattern in _URL_PASSWORDS for match in pattern.finditer(text))


def _spellings(value: str) -> set[bytes]:
    """A value as it is, and as JSON, Python and a URL quote it."""
    quoted = (json.dumps(value)[1:-1], repr(value)[1:-1], quote(_encode(value), safe=""))
    return set(map(_encode, (value, *quoted)))


def _encode(text: str) -> bytes:
    return text.encode(errors="surrogateescape")
