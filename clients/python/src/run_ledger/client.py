"""The two clients. They share their methods and their retry rules, and differ only in how they wait."""

import asyncio
import time
from collections import deque
from collections.abc import AsyncGenerator, Generator, Sequence
from copy import copy
from dataclasses import replace
from typing import Any, Self, TypeVar

import grpc

from run_ledger.channel import Endpoint
from run_ledger.exchange import Exchange
from run_ledger.failover import Retries, Route
from run_ledger.methods.access import AccessMethods
from run_ledger.methods.backfills import BackfillMethods
from run_ledger.methods.history import HistoryMethods
from run_ledger.methods.jobs import JobMethods
from run_ledger.methods.pipelines import PipelineMethods
from run_ledger.methods.runs import RunMethods
from run_ledger.v1.ledger_pb2_grpc import LedgerServiceStub

T = TypeVar("T")


class _Connection(PipelineMethods, BackfillMethods, RunMethods, HistoryMethods, AccessMethods, JobMethods):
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
        self._route = Route(tuple(dict.fromkeys(address.addresses)), patience)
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

    def _send(self, exchange: Exchange[Any], address: str) -> Any:
        if address not in self._stubs:
            self._channels.append(channel := self._open(address))
            self._stubs[address] = LedgerServiceStub(channel)
        rpc = getattr(self._stubs[address], exchange.rpc)
        return rpc(exchange.request, metadata=self._metadata, timeout=exchange.time_left())


class Client(_Connection):
    """Talks to a ledger, and blocks. Threads may share one."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        for channel in self._channels:
            channel.close()

    def _open(self, address: str) -> grpc.Channel:
        return self.endpoint.channel(address)

    def _last(self, exchange: Exchange[T]) -> T:
        return deque(self._each(exchange), maxlen=1).pop()

    def _each(self, exchange: Exchange[T]) -> Generator[T, None, None]:
        yield from exchange.known
        retries = Retries(self._route)
        while not exchange.finished:
            try:
                for response in self._responses(exchange, retries.address):
                    retries.answered()
                    yield from exchange.take(response)
                exchange.end_call()
            except grpc.RpcError as failure:
                time.sleep(retries.delay_after(failure))

    def _responses(self, exchange: Exchange[T], address: str) -> Generator[Any, None, None]:
        call = self._send(exchange, address)
        if not exchange.streams:
            yield call
            return
        try:
            yield from call
        finally:
            call.cancel()


class AsyncClient(_Connection):
    """Talks to a ledger from an event loop. Await its methods, and use `async for` on its listings."""

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def close(self) -> None:
        for channel in self._channels:
            await channel.close()

    def _open(self, address: str) -> grpc.aio.Channel:
        return self.endpoint.async_channel(address)

    async def _last(self, exchange: Exchange[T]) -> T:
        async for result in self._each(exchange):
            last = result
        return last

    async def _each(self, exchange: Exchange[T]) -> AsyncGenerator[T, None]:
        for result in exchange.known:
            yield result
        retries = Retries(self._route)
        while not exchange.finished:
            call = self._send(exchange, retries.address)
            try:
                async for response in call if exchange.streams else _only(call):
                    retries.answered()
                    for result in exchange.take(response):
                        yield result
                exchange.end_call()
            except grpc.RpcError as failure:
                await asyncio.sleep(retries.delay_after(failure))
            finally:
                call.cancel()


async def _only(call: Any) -> AsyncGenerator[Any, None]:
    yield await call
