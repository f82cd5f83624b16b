"""Finds secrets in a job's output, so that they never leave the worker."""

import json
import re
from collections.abc import Collection, Iterator, Mapping
from urllib.parse import quote, unquote

MASK = b"***"

_SECRET_ENDINGS = ("PASSWORD", "SECRET", "TOKEN", "API_KEY", "ACCESS_KEY")
# Masking a shorter value, such as `true`, would garble the output.
_SHORTEST = 8
_LONGEST_URL = 4096
_LONGEST_QUERY_PASSWORD = 16 << 10
_URL_USER = rb"""://[^\s:/"'\[]{0,256}:"""
_PASSWORD_WITH_SLASH = rb"""([^\s/"@]{0,256}/[^\s"@]{0,1024}(?:@[^\s/"]{0,256})?)@"""
_URL_PASSWORDS = (
    re.compile(rb"""://[^\s:/"']{0,256}:([^\s/"]{1,2048})@"""),
    # Digits before the slash are a port, as in `https://host:8080/@scope`.
    re.compile(_URL_USER + rb"(?!\d+[/,])" + _PASSWORD_WITH_SLASH),
    re.compile(rb"""[?&;](?i:password)=([^\s&;"']+)"""),
)
_PASSWORD_KEY = rb"(?i:password|\bpwd) *= *"
_VARIABLE_PASSWORDS = (
    *_URL_PASSWORDS,
    # Here what looks like a port may begin a password, except in a web address.
    re.compile(rb"(?<!http)(?<!https)" + _URL_USER + _PASSWORD_WITH_SLASH),
    # libpq's connection strings, with and without quotes.
    re.compile(_PASSWORD_KEY + rb"'((?:\\.|[^\\'])+)'"),
    re.compile(rb"(?<![;?&])" + _PASSWORD_KEY + rb"""(?!['"{ ])((?:\\.|\S)+)"""),
    # Those of ODBC and ADO.NET, with braces, with quotes and with neither.
    re.compile(_PASSWORD_KEY + rb"\{((?:\}\}|[^}])+)\}"),
    re.compile(_PASSWORD_KEY + rb'"([^"]+)"'),
    re.compile(rb"(?:;\s*|^(?=.*;))" + _PASSWORD_KEY + rb"""(?!['"{ ])([^;]+)"""),
)
_UNFINISHED_URL = re.compile(rb":(/|//\S*)?\Z")


class Secrets:
    """The secret values among some environment variables. Those that `listed` names count at any length."""

    def __init__(
        self, variables: Mapping[str, str], listed: Collection[str] = (), known: "Secrets | None" = None
    ) -> None:
        values = {variables[name] for name in listed if variables.get(name)}
        for name, value in variables.items():
            if name in listed or name.upper().endswith(_SECRET_ENDINGS):
                found = [value, value.strip(), *value.splitlines()]
            else:
                found = []
            for pattern in _VARIABLE_PASSWORDS:
                for password in map(_decode, pattern.findall(_encode(value))):
                    unescaped = re.sub(r"\\(.)", r"\1", password), password.replace("}}", "}")
                    found += [password, unquote(password), *unescaped]
            values.update(each for each in found if len(each) >= _SHORTEST)
        self._values: set[bytes] = set().union(*map(_spellings, values), known._values if known else ())
        self.longest = max(map(len, self._values), default=0)

    def mask(self, output: bytes, start: int = 0, stop: int | None = None) -> bytes:
        """The output from `start` to `stop`. A secret that is cut has its mask in the part where it begins."""
        stop = len(output) if stop is None else stop
        parts, position = list[bytes](), start
        for first, end in sorted((*self._occurrences(output), *_url_passwords(output))):
            if end > position and first < stop:
                if first >= position:
                    parts += [output[position:first], MASK]
                position = end
        return b"".join((*parts, output[position:stop]))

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
        return length

    def _occurrences(self, output: bytes) -> Iterator[tuple[int, int]]:
        for value in self._values:
            start = output.find(value)
            while start >= 0:
                yield start, start + len(value)
                start = output.find(value, start + 1)


class Masker:
    """Masks output that comes in pieces as if it had come whole."""

    def __init__(self, secrets: Secrets) -> None:
        self._secrets = secrets
        self._given = b""
        """The end of what it has given, unmasked, which shows whether the next piece begins inside a secret."""
        self._held = b""

    def mask(self, piece: bytes) -> bytes:
        """It holds back any end that may be the beginning of a secret."""
        output = self._given + self._held + piece
        return self._give(output, max(self._secrets.safe_length(output), len(self._given)))

    def rest(self) -> bytes:
        output = self._given + self._held
        return self._give(output, len(output)) if self._held else b""

    def _give(self, output: bytes, stop: int) -> bytes:
        masked = self._secrets.mask(output, len(self._given), stop)
        context = self._secrets.longest + _LONGEST_QUERY_PASSWORD
        self._given, self._held = output[max(stop - context, 0) : stop], output[stop:]
        return masked


def _url_passwords(text: bytes) -> Iterator[tuple[int, int]]:
    # Most output has no such password, and these searches are far quicker than the patterns.
    may_have_one = (b"@" in text and b"://" in text) or b"password=" in text.lower()
    patterns = _URL_PASSWORDS if may_have_one else ()
    return (match.span(1) for pattern in patterns for match in pattern.finditer(text))


def _spellings(value: str) -> set[bytes]:
    """A value as it is, and as JSON, Python, a URL and a shell quote it."""
    encoded = _encode(value)
    python = (repr(value)[1:-1], repr(encoded)[2:-1])
    # Python escapes `'` only if the text around it also holds `"`.
    python_in_text = (repr(value + '"')[1:-2], repr(encoded + b'"')[2:-2])
    shell = (
        value.replace("'", r"'\''"),  # bash's `set -x`
        value.replace("'", "'\"'\"'"),  # dash's `export -p`, and `shlex.quote`
        re.sub(r'[\\"$`]', r"\\\g<0>", value),  # bash's `export -p`
        re.sub(r"""[ !"$&'()*,;<>?\[\\\]^`{|}]""", r"\\\g<0>", value),  # `printf %q`
        # Bash's $'...', for letters that its locale lacks.
        re.sub(r"[^\0-\x7f]", _octal_escapes, re.sub(r"[\\']", r"\\\g<0>", value)),
    )
    as_json = (json.dumps(value)[1:-1], json.dumps(value, ensure_ascii=False)[1:-1])
    return set(map(_encode, (value, quote(encoded, safe=""), *as_json, *python, *python_in_text, *shell)))


def _octal_escapes(match: re.Match[str]) -> str:
    return "".join(f"\\{byte:03o}" for byte in _encode(match[0]))


def _decode(text: bytes) -> str:
    return text.decode(errors="surrogateescape")


def _encode(text: str) -> bytes:
    return text.encode(errors="surrogateescape")
