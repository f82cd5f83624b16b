"""A stamp is a value that changes whenever a file does, and costs one system call to read."""

import os
from collections.abc import Iterable
from pathlib import Path

Stamp = tuple[int, int, int] | None
"""The time of a file's last change, its size and its inode. It is None if there is no such file."""
Stamps = dict[str, Stamp]


def stamp(path: str) -> Stamp:
    try:
        status = os.stat(path)
    except (OSError, ValueError):
        return None
    return status.st_ctime_ns, status.st_size, status.st_ino


def take_stamps(paths: Iterable[Path | str]) -> Stamps:
    return {path: stamp(path) for path in map(str, paths)}


def have_changed(stamps: Stamps) -> bool:
    return list(map(stamp, stamps)) != list(stamps.values())
