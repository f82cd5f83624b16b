import os
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from run_ledger import errors
from run_ledger.client import Client
from run_ledger.formatting import humanize
from run_ledger.transport.endpoint import Endpoint
from run_ledger_cli.connection import database_file
from run_ledger_cli.embedded.ledger import EmbeddedLedger
from run_ledger_cli.options.common import listen_option, log_level_option, slots_option
from run_ledger_cli.options.connection import db_option
from run_ledger_cli.output.table import print_facts
from run_ledger_cli.output.terminal import dim, note, say
from run_ledger_cli.views.pipeline import show_changes
from run_ledger_web.settings import DEFAULT_LISTEN

if TYPE_CHECKING:
    from run_ledger_cli.notify.notifier import Settings


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@db_option
@listen_option
@click.option(
    "--web-listen",
    metavar="HOST:PORT",
    envvar="RUN_LEDGER_WEB_LISTEN",
    help=f"Where the console listens. The default is {DEFAULT_LISTEN}, or a free port if that is taken.",
)
@slots_option(default=4)
@click.option("--force", is_flag=True, help="Accept a new schedule or zone for a pipeline that has history.")
@log_level_option
def dev(
    file: Path, db: str, listen: str, web_listen: str | None, slots: int, force: bool, log_level: str
) -> None:
    """Run a ledger, a worker and the console for a pipeline file, schedules included.

    With RUN_LEDGER_NOTIFY set, it sends notifications too. Ctrl-C lets running jobs finish. A second one
    kills them.
    """
    from run_ledger_cli.embedded.parent_secret import ParentEndpoint, new_parent_secret
    from run_ledger_cli.event_loop import on_stop_signals, run_loop, wait_for_first
    from run_ledger_cli.notify.notifier import notifying
    from run_ledger_cli.output.logs import start_logging
    from run_ledger_cli.restart import prepare_restart
    from run_ledger_worker.pipeline_file.loading import load_pipelines
    from run_ledger_worker.pipeline_file.source import source_of
    from run_ledger_worker.worker import Worker

    async def work(embedded: EmbeddedLedger, endpoint: Endpoint) -> bool:
        worker = Worker(endpoint, pipelines, slots=slots, schedules_edits=True)
        on_stop_signals(worker.drain, worker.kill)
        async with AsyncExitStack() as stack:
            parts = {
                "Console": await _start_console(stack, endpoint, web_listen),
                "Ledger": endpoint.addresses[0],
                "Worker": f"{file}, with {humanize.count(slots, 'slot')}",
            }
            notifiers = []
            if notify:
                notifiers.append(await stack.enter_async_context(notifying(endpoint, notify)))
                parts["Notify"] = ", ".join(destination.name for destination in notify.destinations)
            say()
            print_facts(parts.items())
            say()
            note(dim("Ready. Ctrl-C stops it."))
            await wait_for_first(worker.run(), embedded.failure(), *(item.run() for item in notifiers))
        return worker.needs_new_process

    start_logging(log_level)
    restart = prepare_restart()
    notify = _notify_settings(db)
    pipelines = load_pipelines(file)
    secret, digest = new_parent_secret()
    with EmbeddedLedger(db, "SERVE", listen=listen, log_level=log_level, parent_sha256=digest) as embedded:
        endpoint = Endpoint.resolve(embedded.endpoint.addresses, insecure=True)
        if not endpoint.token:
            endpoint = ParentEndpoint.resolve(endpoint.addresses, token=secret, insecure=True)
        with Client(endpoint) as ledger:
            show_changes(
                ledger.apply_pipelines(
                    pipelines.definitions, pools=pipelines.pools, source=source_of(pipelines), force=force
                )
            )
        needs_new_process = run_loop(work(embedded, endpoint))
    if needs_new_process:
        restart()


def _notify_settings(db: str) -> "Settings | None":
    from run_ledger_cli.notify.destinations import VARIABLE, read_destinations
    from run_ledger_cli.notify.notifier import Settings
    from run_ledger_cli.notify.state_file import STATE_VARIABLE, default_path

    if not (urls := os.environ.get(VARIABLE, "").strip()):
        return None
    file = database_file(db)
    path = os.environ.get(STATE_VARIABLE) or default_path(str(file.resolve()) if file else db)
    return Settings(read_destinations(urls), Path(path).absolute())


async def _start_console(stack: AsyncExitStack, endpoint: Endpoint, listen: str | None) -> str:
    from run_ledger_web.server import serve_console

    if not listen:
        with suppress(errors.SetupError):
            return await stack.enter_async_context(serve_console(endpoint, DEFAULT_LISTEN))
    return await stack.enter_async_context(serve_console(endpoint, listen or "127.0.0.1:0"))
