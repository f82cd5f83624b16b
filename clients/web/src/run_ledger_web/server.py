"""Serving the console on the caller's event loop, beside whatever else runs there."""

import asyncio
import socket
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import replace
from typing import Any

import uvicorn

from run_ledger import errors
from run_ledger.client import AsyncClient
from run_ledger.transport.endpoint import Endpoint, split_address
from run_ledger_web.app import build_app
from run_ledger_web.page_request import NO_TOKENS
from run_ledger_web.settings import DEFAULT_LISTEN, ConsoleSettings

_PATIENCE_S = 3
_DRAIN_S = 3


class _Server(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Signals belong to the command that started the console."""
        yield


@asynccontextmanager
async def serve_console(endpoint: Endpoint, listen: str = DEFAULT_LISTEN, **more: Any) -> AsyncIterator[str]:
    """Serve until the block ends, and give the URL. `more` has fields of `ConsoleSettings`. Port 0 takes any."""
    settings = ConsoleSettings(listen, **more)
    if settings.needs_tls and not settings.tls_cert:
        raise errors.SetupError(
            f"{listen} can be reached from other machines, so it needs --tls-cert, --tls-key and a ledger "
            "with tokens.\nBehind a mesh that supplies both, pass --insecure."
        )
    # Drop the process's own token, so that no visitor can act with it.
    async with AsyncClient(replace(endpoint, token=None), patience=_PATIENCE_S) as ledger:
        config = _configure(build_app(ledger, settings), settings)
        if settings.needs_tokens:
            await _require_tokens(ledger)
        with _bind(listen) as listener:
            server = _Server(config)
            serving = asyncio.create_task(server.serve([listener]))
            try:
                scheme = "https" if settings.tls_cert else "http"
                yield f"{scheme}://{listen.rpartition(':')[0]}:{listener.getsockname()[1]}"
            finally:
                server.should_exit = True
                await serving


def _configure(app: Any, settings: ConsoleSettings) -> uvicorn.Config:
    if settings.tls_key and not settings.tls_cert:
        raise errors.SetupError("--tls-key needs --tls-cert.")
    config = uvicorn.Config(
        app,
        ssl_certfile=settings.tls_cert,
        ssl_keyfile=settings.tls_key,
        lifespan="on",
        ws="none",
        log_config=None,
        access_log=False,
        proxy_headers=False,
        server_header=False,
        timeout_graceful_shutdown=_DRAIN_S,
    )
    try:
        config.load()
    except OSError as error:
        raise errors.SetupError(
            f"cannot load --tls-cert and --tls-key: {error.strerror}. Give two PEM files that belong together."
        ) from None
    return config


async def _require_tokens(ledger: AsyncClient) -> None:
    try:
        await ledger.get_caller()
    except errors.Unauthenticated:
        return
    raise errors.SetupError(NO_TOKENS)


def _bind(listen: str) -> socket.socket:
    host, port = split_address(listen)
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except OSError as error:
        raise errors.SetupError(
            f"the console cannot listen on {listen}: {error.strerror}. Choose another address."
        ) from error
    # Connections inherit this. Without it, a page's body waits for its headers to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
