import asyncio
from typing import TYPE_CHECKING, Any

import click

from run_ledger_cli.options.common import listen_option, log_level_option
from run_ledger_cli.options.connection import db_option

if TYPE_CHECKING:
    from run_ledger_server.settings import ServerSettings


@click.command()
@db_option
@listen_option
@click.option("--metrics", metavar="HOST:PORT", envvar="RUN_LEDGER_METRICS", help="Serve Prometheus metrics.")
@click.option("--tls-cert", metavar="FILE", envvar="RUN_LEDGER_TLS_CERT", help="The ledger's certificate.")
@click.option("--tls-key", metavar="FILE", envvar="RUN_LEDGER_TLS_KEY", help="That certificate's key.")
@click.option(
    "--tls-client-ca",
    metavar="FILE",
    envvar="RUN_LEDGER_TLS_CLIENT_CA",
    help="Accept only clients with a certificate from this authority.",
)
@click.option(
    "--insecure",
    is_flag=True,
    envvar="RUN_LEDGER_INSECURE",
    help="Listen beyond this machine without TLS and tokens, inside a mesh that supplies both.",
)
@click.option(
    "--keep-logs",
    metavar="DURATION",
    envvar="RUN_LEDGER_KEEP_LOGS",
    help="How long a job's whole output is kept. Then its last 64 KiB stays. The default is 30d.",
)
@log_level_option
def serve(log_level: str, **settings: Any) -> None:
    """Run the ledger.

    Each option also comes from RUN_LEDGER_ and its name. SIGTERM or Ctrl-C drains it.
    """
    from run_ledger_cli.event_loop import run_loop
    from run_ledger_cli.output.logs import start_logging
    from run_ledger_server.settings import ServerSettings

    start_logging(log_level)
    run_loop(_serve(ServerSettings(**settings)))


async def _serve(settings: "ServerSettings") -> None:
    from run_ledger_cli.event_loop import on_stop_signals, wait_for_first
    from run_ledger_server.server import serving

    stop = asyncio.Event()
    on_stop_signals(stop.set)
    async with serving(settings) as server:
        await wait_for_first(server.wait(), stop.wait())
