"""What every RPC goes through: find the active writer, identify the caller, check its right, report errors."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import aclosing, asynccontextmanager
from typing import Any
from urllib.parse import unquote

import grpc
import structlog
from google.protobuf.descriptor import MethodDescriptor, ServiceDescriptor
from google.protobuf.message import DecodeError
from google.protobuf.message_factory import GetMessageClass

from run_ledger.errors import InvalidRequest, LedgerError, LedgerUnavailable, Overloaded
from run_ledger.transport.endpoint import ACTOR_HEADER
from run_ledger_server.api.transport.admission import Admission
from run_ledger_server.api.transport.calls import Call, Context, Handler
from run_ledger_server.domain import access, limits
from run_ledger_server.domain.access import Caller, Right
from run_ledger_server.store.backends.database import FAULTS, describe_fault
from run_ledger_server.writer.writer import Writer

logger = structlog.get_logger()

_STREAMS = ("streams", "workers", "log streams")


class Gateway:
    """Serves calls for whichever writer is active."""

    def __init__(self, *, asks_for_tokens: bool, parent_sha256: str = "") -> None:
        self.writer: Writer | None = None
        self.unavailable_reason = "this ledger is starting."
        self._asks_for_tokens, self._parent_sha256 = asks_for_tokens, parent_sha256
        self._admission = Admission()
        # Workers are counted apart, so that no flood of calls keeps their heartbeats out.
        self._calls: dict[str, set[Call]] = {kind: set() for kind in ("calls", *_STREAMS)}

    def close(self, unavailable_reason: str) -> None:
        """Take no more calls, and end the streams. Other calls end by themselves."""
        self.writer, self.unavailable_reason = None, unavailable_reason
        for call in self._streams():
            call.interrupt(LedgerUnavailable(unavailable_reason))

    async def emptied(self) -> None:
        if tasks := [call.task for call in self._calls["calls"] if call.task]:
            await asyncio.wait(tasks)

    def check_streams(self) -> None:
        """End the streams whose credentials are no longer good."""
        for call in self._streams():
            try:
                self._identify(call.writer, call.credentials)
            except LedgerError as error:
                call.interrupt(error)

    def _streams(self) -> list[Call]:
        return [call for kind in _STREAMS for call in self._calls[kind]]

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

        async def worker_stream(_: object, context: Context) -> None:
            await _open(context)
            kind = "workers" if method.name == "Work" else "log streams"
            async with self._serving(method.name, right, kind, context) as call:
                await handle(call, context)

        if method.client_streaming:
            return grpc.stream_stream_rpc_method_handler(worker_stream, None, serialize)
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
        most = {"calls": limits.CALLS, "streams": limits.STREAMS}.get(kind, limits.WORKERS)
        if len(self._calls[kind]) >= most:
            raise Overloaded(f"the ledger has {most:,} {kind} open already. Try again in a moment.")
        return Call(self.check_streams, writer, caller, method, credentials)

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
