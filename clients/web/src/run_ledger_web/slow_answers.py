"""Answers for which the ledger may read a whole history. A page waits only briefly for one, and comes back for it."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass
from typing import Any, TypeVar, cast

T = TypeVar("T")

_WAIT_S = 0.15
_SLOW_S = 1.0
_REUSE_FACTOR = 10
_KEPT_S = 30
_MOST_KEPT = 200


@dataclass
class _Question:
    asking: asyncio.Task[None] | None = None
    answer: Any = None
    ask_again_at: float = 0
    expires_at: float = 0

    async def ask(self, ask: Callable[[], Awaitable[Any]]) -> None:
        began = time.monotonic()
        self.answer = await ask()
        took_s = (now := time.monotonic()) - began
        self.ask_again_at = now + (took_s * _REUSE_FACTOR if took_s > _SLOW_S else 0)
        self.expires_at = self.ask_again_at + 2 * took_s + _KEPT_S


class SlowAnswers:
    def __init__(self) -> None:
        self._questions: dict[Hashable, _Question] = {}

    async def get(self, name: Hashable, ask: Callable[[], Awaitable[T]]) -> T | None:
        """A new answer if it comes soon, or else a recent one, or None.

        `name` must hold the visitor's session, since tokens see different things.
        """
        self._questions[name] = question = self._questions.pop(name, None) or _Question()
        if len(self._questions) > _MOST_KEPT:
            _cancel(self._questions.pop(next(iter(self._questions))))
        _raise_any_failure(question)
        if not question.asking and question.ask_again_at <= time.monotonic():
            question.asking = asyncio.create_task(question.ask(ask))
        if question.asking:
            await asyncio.wait([question.asking], timeout=_WAIT_S)
            _raise_any_failure(question)
        return cast(T, question.answer) if time.monotonic() < question.expires_at else None

    def stop(self) -> None:
        for question in self._questions.values():
            _cancel(question)


def _raise_any_failure(question: _Question) -> None:
    if (asking := question.asking) and asking.done():
        question.asking = None
        asking.result()


def _cancel(question: _Question) -> None:
    if question.asking and not question.asking.cancel():
        question.asking.exception()  # No page will come back for it.
    question.asking = None
