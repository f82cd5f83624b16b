from pathlib import Path

import click

from run_ledger_cli.connection import endpoint
from run_ledger_cli.options.common import log_level_option, slots_option
from run_ledger_cli.options.connection import address_options


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@slots_option(default=4)
@click.option(
    "--code-version",
    metavar="V",
    envvar="RUN_LEDGER_CODE_VERSION",
    help="Record this version, instead of the git commit or a digest of the files.",
)
@log_level_option
@address_options()
def worker(file: Path, slots: int, code_version: str | None, log_level: str) -> None:
    """Run the jobs of a pipeline file for a ledger.

    SIGTERM or Ctrl-C lets running jobs finish. A second one kills them.
    """
    from run_ledger_cli.event_loop import on_stop_signals, run_loop
    from run_ledger_cli.output.logs import start_logging
    from run_ledger_worker.pipeline_file.loading import load_pipelines
    from run_ledger_worker.worker import Worker

    start_logging(log_level)
    ledger, pipelines = endpoint(), load_pipelines(file)

    async def work() -> None:
        worker = Worker(ledger, pipelines, slots=slots, code_version=code_version)
        on_stop_signals(worker.drain, worker.kill)
        await worker.run()

    run_loop(work())
