"""Sends what an async function prints or logs to its attempt's log. Other output passes through."""

import logging
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, TextIO, cast

from run_ledger_worker.execution.async_functions.current_attempt import current_attempt


@contextmanager
def capturing_logs() -> Iterator[None]:
    stdout, stderr = sys.stdout, sys.stderr
    routers = {id(stream): cast(TextIO, _Router(stream)) for stream in (stdout, stderr)}
    sys.stdout, sys.stderr = routers[id(stdout)], routers[id(stderr)]
    # A logging handler that the pipeline file set up refers to the old stream, not to `sys.stderr`.
    for handler in logging.getLogger().handlers:
        if type(handler) is logging.StreamHandler and id(handler.stream) in routers:
            handler.setStream(routers[id(handler.stream)])
    try:
        yield
    finally:
        sys.stdout, sys.stderr = stdout, stderr


class _Router:
    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def write(self, text: str) -> int:
        attempt = current_attempt.get()
        # A task that a job left behind may outlive it.
        if not attempt or attempt.ended:
            return self._stream.write(text)
        attempt.write(text.encode(errors="replace"))
        return len(text)

    def writelines(self, lines: Iterable[str]) -> None:
        self.write("".join(lines))

    def isatty(self) -> bool:
        return not current_attempt.get() and self._stream.isatty()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)
