"""What a handler is given: its caller, and ways to read and write through the active writer."""

import asyncio
import hashlib
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple, TypeVar

import grpc

from run_ledger.errors import AmbiguousCodeVersion, LedgerError
from run_ledger.v1.events_pb2 import Event
from run_ledger_server.domain import limits
from run_ledger_server.domain.access import Caller, Right
from run_ledger_server.domain.questions import at_once
from run_ledger_server.domain.state.ledger import MissingPipeline
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.text import checked_text
from run_ledger_server.writer.writer import Rule, Writer

T = TypeVar("T")
Context = grpc.aio.ServicerContext[Any, Any]


class Handler(NamedTuple):
    right: Right
    handle: Callable[..., Any]


@dataclass(eq=False)
class Call:
    check_streams: Callable[[], None]
    """Ends every open stream whose credentials are no longer good."""
    writer: Writer
    caller: Caller
    method: str
    credentials: tuple[str, str]
    task: asyncio.Task[Any] | None = field(default_factory=asyncio.current_task)
    interruption: LedgerError | None = None

    def pipeline(self, name: str) -> Pipeline:
        self.caller.require_pipeline(name)
        return self.writer.state.pipeline(name)

    def pipelines(self, name: str) -> frozenset[str]:
        """What a listing covers: the one that is named, or else the caller's. Empty means all."""
        return frozenset([self.pipeline(name).name]) if name else self.caller.pipelines

    def recorded_names(self, name: str) -> frozenset[str]:
        """The same, with every name that the log has for them."""
        names = self.pipelines(name)
        known = filter(None, map(self.writer.state.known_as, names))
        return names.union(*((item.name, *item.former_names) for item in known))

    def first_names(self, name: str) -> frozenset[str]:
        """The same, as the projections name them."""
        known_as = self.writer.state.known_as
        return frozenset(
            known.first_name if (known := known_as(item)) else item for item in self.pipelines(name)
        )

    async def read(self, rule: Callable[[], T]) -> T:
        """An answer from the live state."""
        return await self.inquire(partial(at_once, rule))

    async def inquire(self, decide: Rule[T]) -> T:
        """An answer that needs history too."""
        return await self.writer.decide(decide)

    async def write(self, request: Any, rule: Callable[[], None]) -> None:
        await self.inquire_and_write(request, partial(at_once, rule))

    async def inquire_and_write(self, request: Any, decide: Rule[T]) -> T | Event:
        """A repeated request gives the first event that it caused."""
        request_id = checked_text(request.request_id, "the request id", limits.NAME_LENGTH)
        digest = hashlib.sha256(
            self.method.encode() + request.SerializeToString(deterministic=True)
        ).hexdigest()
        return await self.writer.decide_once(decide, self.caller.actor, request_id, digest)

    def word_for_caller(self, refusal: LedgerError) -> LedgerError:
        """A refusal that offers other names offers only those that this caller may see."""
        if isinstance(refusal, MissingPipeline):
            return refusal.with_suggestion(filter(self.caller.sees, self.writer.state.pipelines))
        if isinstance(refusal, AmbiguousCodeVersion) and self.caller.pipelines:
            return AmbiguousCodeVersion("several code versions start like that. Type more of it.")
        return refusal

    def interrupt(self, error: LedgerError) -> None:
        if self.task and not self.interruption:
            self.interruption = error
            self.task.cancel()
