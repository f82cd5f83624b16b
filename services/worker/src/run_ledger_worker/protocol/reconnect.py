"""Finds the active ledger among several addresses, and finds it again whenever it is lost."""

import asyncio
import itertools
import random
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

import grpc
import structlog

from run_ledger import errors
from run_ledger.transport.endpoint import Endpoint
from run_ledger.transport.status import to_error

_REFUSALS = (
    errors.InvalidRequest,
    errors.NotFound,
    errors.Refused,
    errors.Unauthenticated,
    errors.PermissionDenied,
)
_FIRST_BACKOFF_S = 0.05
_CONNECT_S = 0.3
_WARN_EVERY_S = 30

log = structlog.get_logger()


async def stay_connected(
    endpoint: Endpoint,
    run_stream: Callable[[grpc.aio.Channel, str, Callable[[str], None]], Awaitable[None]],
    longest_backoff_s: Callable[[], float],
) -> None:
    """Run the stream against one address after another, until a ledger refuses the worker.

    `run_stream` calls its last argument, with the worker's name, once a ledger has answered.
    """
    channels: dict[str, grpc.aio.Channel] = {}
    backoff_s, warn_at = _FIRST_BACKOFF_S, 0.0

    def on_connected(name: str) -> None:
        nonlocal backoff_s, warn_at
        backoff_s, warn_at = _FIRST_BACKOFF_S, 0.0
        log.info("connected", address=address, worker=name)

    try:
        for tries, address in enumerate(itertools.cycle(endpoint.addresses), start=1):
            channel = channels[address] = channels.get(address) or endpoint.async_channel(address)
            cause = "no answer"
            # A slow address keeps its channel and goes on connecting, while the others are tried.
            if await _connect_finished(channel):
                try:
                    await run_stream(channel, address, on_connected)
                    cause = "the ledger closed the stream"
                except grpc.aio.AioRpcError as failure:
                    error = to_error(failure.code(), failure.details())
                    if isinstance(error, _REFUSALS):
                        raise error from None
                    cause = str(error)
                # gRPC would back off before reconnecting this channel. A new one connects at once.
                await channels.pop(address).close()
            if tries % len(endpoint.addresses) == 0:
                if time.monotonic() > warn_at and backoff_s > _FIRST_BACKOFF_S:
                    warn_at = time.monotonic() + _WARN_EVERY_S
                    addresses = ",".join(endpoint.addresses)
                    log.warning("no ledger answers; trying until one does", address=addresses, cause=cause)
                await asyncio.sleep(min(backoff_s, longest_backoff_s()) * random.uniform(0.7, 1))
                backoff_s = min(backoff_s * 2, 60)
    finally:
        for channel in channels.values():
            await channel.close()


async def _connect_finished(channel: grpc.aio.Channel) -> bool:
    """Whether connecting has succeeded or failed. After a failure, a call says why."""
    pending = (grpc.ChannelConnectivity.IDLE, grpc.ChannelConnectivity.CONNECTING)
    with suppress(TimeoutError):
        async with asyncio.timeout(_CONNECT_S):
            while channel.get_state(try_to_connect=True) in pending:
                await asyncio.sleep(0.005)
            return True
    return False
