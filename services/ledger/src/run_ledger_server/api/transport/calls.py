"""What every RPC goes through: find the active writer, identify the caller, check its right, report errors."""

import asyncio
import hashlib
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import aclosing, asynccontextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple, TypeVar
from urllib.parse import unquote

import grpc
import structlog
from google.protobuf.descriptor import MethodDescriptor, ServiceDescriptor
from google.protobuf.message import DecodeError
from google.protobuf.message_factory import GetMessageClass

from run_ledger.errors import AmbiguousCodeVersion, InvalidRequest, LedgerError, LedgerUnavailable, Overloaded
from run_ledger.transport.endpoint import ACTOR_HEADER
from run_ledger.v1.events_pb2 import Event
from run_ledger_server.api.transport.admission import Admission
from run_ledger_server.domain import access, limits
from run_ledger_server.domain.access import Caller, Right
from run_ledger_server.domain.questions import at_once
from run_ledger_server.domain.state.ledger import MissingPipeline
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.text import checked_text
from run_ledger_server.store.backends.database import FAULTS, describe_fault
from run_ledger_server.writer.writer import Rule, Writer

T = TypeVar("T")
Context = grpc.aio.ServicerContext[Any, Any]

logger = structlog.get_logger()


class Handler(NamedTuple):
    right: Right
    handle: Callable[..., Any]


def rpc(right: Right) -> Callable[[Callable[..., Any]], Handler]:
    """Serve the function as the RPC of its name. There is no way to serve one without naming a right."""
    return partial(Handler, right)


@dataclass(eq=False)
class Call:
    gateway: "Gateway"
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


class Gateway:
    """Takes calls for whichever writer is active."""

    def __init__(self, *, asks_for_tokens: bool, parent_sha256: str = "") -> None:
        self.writer: Writer | None = None
        self.unavailable_reason = "this ledger is starting."
        self._asks_for_tokens, self._parent_sha256 = asks_for_tokens, parent_sha256
        self._admission = Admission()
        # Workers are counted apart, so that no flood of calls keeps their heartbeats out.
        self._calls: dict[str, set[Call]] = {"calls": set(), "streams": set(), "workers": set()}

    def close(self, unavailable_reason: str) -> None:
        """Take no more calls, and end the streams. Other calls end by themselves."""
        self.writer, self.unavailable_reason = None, unavailable_reason
        for call in (*self._calls["streams"], *self._calls["workers"]):
            call.interrupt(LedgerUnavailable(unavailable_reason))

    async def emptied(self) -> None:
        if tasks := [call.task for call in self._calls["calls"] if call.task]:
            await asyncio.wait(tasks)

    def check_streams(self) -> None:
        """End the streams whose credentials are no longer good."""
        for call in (*self._calls["streams"], *self._calls["workers"]):
            try:
                self._identify(call.writer, call.credentials)
            except LedgerError as error:
                call.interrupt(error)

    def serve(
        self, server: grpc.aio.Server, service: ServiceDescriptor, handlers: Mapping[str, Handler]
    ) -> None:
        methods = {method.name: self._wrap(method, handlers[method.name]) for method in service.methods}
        server.add_generic_rpc_handlers([grpc.method_handlers_generic_handler(service.full_name, methods)])

    def _wrap(self, method: MethodDescriptor, handler: Handler) -> "grpc.RpcMethodHandler[Any, Any]":
        right, handle = handler
        request_type = GetMessageClass(method.input_type)
        serialize = GetMessageClass(method.output_type).SerializeToString

        async def unary(data: bytes, context: Context) -> Any:
            async with (
                self._serving(method.name, right, "calls", context) as call,
                self._admission.turn(),
            ):
                return await handle(call, request_type.FromString(data))

        async def stream(data: bytes, context: Context) -> None:
            await _open(context)
            async with (
                self._serving(method.name, right, "streams", context) as call,
                aclosing(handle(call, request_type.FromString(data))) as responses,
            ):
                async for response in responses:
                    await context.write(response)

        async def conversation(_: object, context: Context) -> None:
            await _open(context)
            async with self._serving(method.name, right, "workers", context) as call:
                await handle(call, context)

        if method.client_streaming:
            return grpc.stream_stream_rpc_method_handler(conversation, None, serialize)
        if method.server_streaming:
            return grpc.unary_stream_rpc_method_handler(stream, None, serialize)
        return grpc.unary_unary_rpc_method_handler(unary, None, serialize)

    def _identify(self, writer: Writer, credentials: tuple[str, str]) -> Caller:
        return (
            access.identify(writer.state, *credentials, self._parent_sha256)
            if self._asks_for_tokens
            else access.unverified(credentials[1])
        )

    def _admit(self, method: str, right: Right, kind: str, context: Context) -> Call:
        if not (writer := self.writer):
            raise LedgerUnavailable(self.unavailable_reason)
        headers = {key: str(value) for key, value in context.invocation_metadata() or ()}
        secret = headers.get("authorization", "").rpartition(" ")[2]
        credentials = (secret, unquote(headers.get(ACTOR_HEADER, "")))
        caller = self._identify(writer, credentials)
        caller.require(right)
        most = {"calls": limits.CALLS, "streams": limits.STREAMS, "workers": limits.WORKERS}[kind]
        if len(self._calls[kind]) >= most:
            raise Overloaded(f"the ledger has {most:,} {kind} open already. Try again in a moment.")
        return Call(self, writer, caller, method, credentials)

    @asynccontextmanager
    async def _serving(self, method: str, right: Right, kind: str, context: Context) -> AsyncIterator[Call]:
        call, error = None, None
        self._admission.arrivals += 1
        try:
            self._calls[kind].add(call := self._admit(method, right, kind, context))
            yield call
        except LedgerError as refusal:
            error = call.word_for_caller(refusal) if call else refusal
        except DecodeError:
            error = InvalidRequest(f"the message is not a request of {method}.")
        except asyncio.CancelledError:
            if not (call and (error := call.interruption)):
                raise
        except FAULTS as fault:
            logger.warning("a query failed", method=method, cause=describe_fault(fault))
            error = LedgerUnavailable("the ledger's database is not answering. Try again.")
        except grpc.aio.BaseError:
            return  # The caller has gone.
        except Exception:
            logger.exception("a call failed", method=method)
            await context.abort(
                grpc.StatusCode.INTERNAL, "LedgerError: the ledger has a bug. Its log says more."
            )
        finally:
            self._calls[kind].discard(call)
        if error:
            # gRPC turns a long status into RESOURCE_EXHAUSTED, and it triples in size unless it is ASCII.
            details = error.describe().encode()[:2_000].decode(errors="ignore")
            await context.abort(grpc.StatusCode[error.status], details)


async def _open(context: Context) -> None:
    # If a first write were cancelled, gRPC would send the headers twice, and never the status.
    await context.send_initial_metadata(())
