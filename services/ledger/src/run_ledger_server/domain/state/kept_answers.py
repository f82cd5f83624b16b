"""Answers about a pipeline's whole history, which are kept so that the next one reads less."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from functools import wraps
from typing import Concatenate, Generic, ParamSpec, TypeVar

from run_ledger_server.domain.questions import Inquiry
from run_ledger_server.domain.state.pipeline import Endings, Pipeline

T = TypeVar("T")
P = ParamSpec("P")


@dataclass
class Kept(Generic[T]):
    answer: T
    position: int
    basis: object
    changes: dict[Pipeline, Endings]
    """Where its sources have changed since that position."""
    watching: ExitStack


def until_changed(
    find: Callable[Concatenate[Pipeline, P], Inquiry[T]],
) -> Callable[Concatenate[Pipeline, P], Inquiry[T]]:
    """For an answer that only the pipeline's own events change. Callers share it, so they must not change it."""

    @wraps(find)
    def find_once(pipeline: Pipeline, /, *arguments: P.args, **named: P.kwargs) -> Inquiry[T]:
        position, kept = pipeline.changed_position, pipeline.kept.get(find.__name__)
        if not kept or kept[0] != position:
            kept = pipeline.kept[find.__name__] = position, (yield from find(pipeline, *arguments, **named))
        answer: T = kept[1]
        return answer

    return find_once


def forget(name: str, pipeline: Pipeline) -> None:
    """For an answer of `keep_current`."""
    if kept := pipeline.kept.pop(name, None):
        kept.watching.close()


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
    with ExitStack() as stack:
        changes = {
            source: stack.enter_context(source.watch_endings(invalidations=True, attempts=True))
            for source in sources
        }
        answer = yield from find(last)
        forget(name, sources[0])
        kept[name] = Kept(answer, position, basis, changes, stack.pop_all())
    return answer
