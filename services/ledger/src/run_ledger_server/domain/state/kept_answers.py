"""Answers that take a pipeline's whole history to find. They are kept, and only what has changed is read again."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from typing import Generic, TypeVar

from run_ledger_server.domain.questions import Inquiry
from run_ledger_server.domain.state.pipeline import Endings, Pipeline

T = TypeVar("T")


@dataclass
class Kept(Generic[T]):
    answer: T
    position: int
    basis: object
    changes: dict[Pipeline, Endings]
    """Where its sources have changed since that position."""
    watching: ExitStack


def keep_current(
    name: str,
    sources: Sequence[Pipeline],
    position: int,
    basis: object,
    find: Callable[[Kept[T] | None], Inquiry[T]],
) -> Inquiry[T]:
    """The answer of this name for the first of the sources.

    `find` is given the last one, unless `basis` has changed since. It must take what it needs of `changes` at once.
    """
    kept, basis = sources[0].kept, (basis, [(source, source.rewrites) for source in sources])
    last = kept[name] if name in kept and kept[name].basis == basis else None
    if last and not any(last.changes.values()):
        answer: T = last.answer
        return answer
    with ExitStack() as stack:
        changes = {
            source: stack.enter_context(source.watch_endings(invalidations=True, attempts=True))
            for source in sources
        }
        answer = yield from find(last)
        if name in kept:
            kept[name].watching.close()
        kept[name] = Kept(answer, position, basis, changes, stack.pop_all())
    return answer
