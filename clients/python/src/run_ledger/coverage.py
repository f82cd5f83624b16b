"""Which tracked files a pipeline's fingerprint covers. Paths are from the repository's root, with slashes."""

import re
from collections.abc import Container, Iterable
from fnmatch import fnmatchcase

_PROSE = re.compile(r"\.(md|rst)$|(^|/)(README|LICENSE)[^/]*$|(^|/)docs/")
_LOCK_FILE = re.compile(
    r"\.lock$|(^|/)((requirements|constraints)[^/]*\.txt|[^/]*-lock\.(json|ya?ml)|pylock[^/]*\.toml|go\.sum)$"
)


def is_prose(path: str) -> bool:
    return bool(_PROSE.search(path))


def is_lock_file(path: str) -> bool:
    return bool(_LOCK_FILE.search(path))


def matches(patterns: Iterable[str], path: str) -> bool:
    """Each pattern is a file, a folder or a glob, in which `*` crosses folders and `**/` may stand for none."""
    globs = (glob for pattern in patterns for glob in (pattern.rstrip("/"), pattern.replace("**/", "")))
    return any(
        glob in (".", path)
        or path.startswith(f"{glob}/")
        or fnmatchcase(path, glob)
        or fnmatchcase(path, f"{glob}/*")
        for glob in globs
    )


def covers(path: str, named: Container[str], sources: Iterable[str], named_by_others: Container[str]) -> bool:
    """`named` are the files that its job names or imports, and `named_by_others` those of its file's other jobs."""
    if path in named or is_lock_file(path):
        return True
    if sources:
        return matches(sources, path)
    return not is_prose(path) and path not in named_by_others
