import asyncio
import gc
import sys
from typing import Any

import click

from run_ledger.transport.endpoint import Endpoint
from run_ledger_cli.connection import endpoint
from run_ledger_cli.options.common import log_level_option
from run_ledger_cli.options.connection import address_options
from run_ledger_cli.output.table import print_facts
from run_ledger_web.settings import DEFAULT_LISTEN


@click.command()
@click.option(
    "--listen",
    metavar="HOST:PORT",
    envvar="RUN_LEDGER_WEB_LISTEN",
    default=DEFAULT_LISTEN,
    show_default=True,
    help="Where the console listens.",
)
@click.option(
    "--allow-host",
    "allowed_hosts",
    metavar="NAME",
    multiple=True,
    envvar="RUN_LEDGER_WEB_ALLOW_HOST",
    help="A name that visitors use for the console, such as a proxy's. Repeatable.",
)
@click.option(
    "--tls-cert",
    "certificate",
    metavar="FILE",
    envvar="RUN_LEDGER_WEB_TLS_CERT",
    help="The console's certificate.",
)
@click.option(
    "--tls-key", "key", metavar="FILE", envvar="RUN_LEDGER_WEB_TLS_KEY", help="That certificate's key."
)
@address_options(hidden=False)
@log_level_option
def web(certificate: str | None, key: str | None, log_level: str, **settings: Any) -> None:
    """Serve the web console for a running ledger.

    Visitors sign in with their own tokens. Beyond this machine it needs TLS and a ledger with tokens, or
    --insecure inside a mesh that supplies both.
    """
    from run_ledger_cli.event_loop import run_loop
    from run_ledger_cli.output.logs import start_logging

    start_logging(log_level)
    gc.set_threshold(100_000)  # One calendar makes tens of thousands of objects, and none is in a cycle.
    ledger = endpoint()
    run_loop(_serve(ledger, tls_cert=certificate, tls_key=key, insecure=ledger.insecure, **settings))


async def _serve(ledger: Endpoint, **settings: Any) -> None:
    from run_ledger_cli.event_loop import on_stop_signals
    from run_ledger_web.server import serve_console

    stop = asyncio.Event()
    on_stop_signals(stop.set)
    async with serve_console(ledger, **settings) as url:
        print_facts([("Console", url), ("Ledger", ", ".join(ledger.addresses))])
        sys.stdout.flush()
        await stop.wait()
