"""Carrying out a `Call` over gRPC, with retries. The two connections differ only in how they wait."""

import asyncio
import time
from collections import deque
from collections.abc import AsyncGenerator, Generator, Sequence
from copy import copy
from dataclasses import replace
from typing import Any, Self, TypeVar

import grpc

from run_ledger.transport.calls import Call, Steps
from run_ledger.transport.endpoint import Endpoint
from run_ledger.transport.failover import AddressState, Retries
from run_ledger.v1.ledger_pb2_grpc import LedgerServiceStub

T = TypeVar("T")


class Connection:
    def __init__(
        self,
        address: str | Sequence[str] | Endpoint | None = None,
        *,
        token: str | None = None,
        tls_ca: str | None = None,
        tls_cert: str | None = None,
        tls_key: str | None = None,
        insecure: bool | None = None,
        patience: float = 20,
    ):
        """Connect on first use. What is not given comes from `RUN_LEDGER_*`.

        `patience` is the seconds for which a call rides out a restart, a failover or an overload.
        """
        if not isinstance(address, Endpoint):
            address = Endpoint.resolve(
                address, token=token, tls_ca=tls_ca, tls_cert=tls_cert, tls_key=tls_key, insecure=insecure
            )
        self.endpoint = address
        self._metadata = address.metadata()
        self._addresses = AddressState(tuple(dict.fromkeys(address.addresses)), patience)
        self._channels: list[Any] = []
        self._stubs: dict[str, LedgerServiceStub] = {}

    def on_behalf_of(self, *, token: str | None, name: str | None = None) -> Self:
        """A client that shares this one's connections and none of its identity. Close only the original.

        Without a token, what it does is recorded under `name`, marked unverified.
        """
        other = copy(self)
        other.endpoint = replace(self.endpoint, token=token)
        other._metadata = other.endpoint.metadata(name)
        return other

    def _open(self, address: str) -> Any:
        raise NotImplementedError

    def _send(self, call: Call[Any], address: str) -> Any:
        if address not in self._stubs:
            self._channels.append(channel := self._open(address))
            self._stubs[address] = LedgerServiceStub(channel)
        method = getattr(self._stubs[address], call.rpc)
        return method(call.request, metadata=self._metadata, timeout=call.time_left())


class BlockingConnection(Connection):
    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        for channel in self._channels:
            channel.close()

    def _open(self, address: str) -> grpc.Channel:
        return self.endpoint.channel(address)

    def _last_result(self, call: Call[T]) -> T:
        return deque(self._results(call), maxlen=1).pop()

    def _run_steps(self, steps: Steps[T]) -> T:
        step = _advance(steps, None)
        while isinstance(step, Call):
            step = _advance(steps, list(self._results(step)))
        return step

    def _results(self, call: Call[T]) -> Generator[T, None, None]:
        yield from call.ready
        retries = Retries(self._addresses)
        while not call.finished:
            try:
                for response in self._responses(call, retries.address):
                    retries.answered()
                    yield from call.take(response)
                call.end_rpc()
            except grpc.RpcError as failure:
                time.sleep(retries.delay_after(failure))

    def _responses(self, call: Call[T], address: str) -> Generator[Any, None, None]:
        rpc = self._send(call, address)
        if not call.streams:
            yield rpc
            return
        try:
            yield from rpc
        finally:
            rpc.cancel()


class AsyncConnection(Connection):
    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def close(self) -> None:
        for channel in self._channels:
            await channel.close()

    def _open(self, address: str) -> grpc.aio.Channel:
        return self.endpoint.async_channel(address)

    async def _last_result(self, call: Call[T]) -> T:
        async for result in self._results(call):
            last = result
        return last

    async def _run_steps(self, steps: Steps[T]) -> T:
        # Steps may wait for git between their calls, which must not block the event loop.
        step = await asyncio.to_thread(_advance, steps, None)
        while isinstance(step, Call):
            step = await asyncio.to_thread(_advance, steps, [result async for result in self._results(step)])
        return step

    async def _results(self, call: Call[T]) -> AsyncGenerator[T, None]:
        for result in call.ready:
            yield result
        retries = Retries(self._addresses)
        while not call.finished:
            rpc = self._send(call, retries.address)
            try:
                async for response in rpc if call.streams else _only(rpc):
                    retries.answered()
                    for result in call.take(response):
                        yield result
                call.end_rpc()
            except grpc.RpcError as failure:
                await asyncio.sleep(retries.delay_after(failure))
            finally:
                rpc.cancel()


def _advance(steps: Steps[T], results: Any) -> Call[Any] | T:
    """The next call, or else the final result."""
    try:
        return steps.send(results)
    except StopIteration as end:
        result: T = end.value
        return result


async def _only(rpc: Any) -> AsyncGenerator[Any, None]:
    yield await rpc
