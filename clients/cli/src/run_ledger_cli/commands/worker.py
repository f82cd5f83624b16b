from pathlib import Path

import click

from run_ledger_cli.connection import endpoint
from run_ledger_cli.options.common import log_level_option, slots_option
from run_ledger_cli.options.connection import address_options


@click.command()
@click.argument("file", type=click.Path(path_type=Path), required=False)
@slots_option(default=4)
@click.option(
    "--code-version",
    metavar="V",
    envvar="RUN_LEDGER_CODE_VERSION",
    help="Record this version, instead of the git commit or a digest of the files.",
)
@click.option(
    "--git",
    "url",
    metavar="URL",
    envvar="RUN_LEDGER_GIT",
    help="Follow this repository, and run each commit from a checkout of its own. FILE is a path in it.",
)
@click.option("--ref", metavar="REF", help="With --git: the branch or tag to follow. The default is HEAD.")
@click.option(
    "--checkouts",
    metavar="FOLDER",
    type=click.Path(path_type=Path),
    envvar="RUN_LEDGER_CHECKOUTS",
    help="With --git: where to keep the checkouts. The default is ~/.cache/run-ledger.",
)
@click.option("--airflow", metavar="URL", help="In place of FILE: run imported pipelines in this Airflow.")
@click.option(
    "--interval",
    type=click.Choice(["ending", "starting"]),
    envvar="RUN_LEDGER_AIRFLOW_INTERVAL",
    help="With --airflow: the same as was given to `import airflow`.",
)
@click.option("--dagster", metavar="URL", help="In place of FILE: run imported pipelines in this Dagster.")
@click.option(
    "--allow-http", is_flag=True, help="Send that system's credentials to another machine without TLS."
)
@log_level_option
@address_options()
def worker(
    file: Path | None,
    slots: int,
    code_version: str | None,
    url: str | None,
    ref: str | None,
    checkouts: Path | None,
    airflow: str | None,
    interval: str | None,
    dagster: str | None,
    allow_http: bool,
    log_level: str,
) -> None:
    """Run the jobs of a pipeline file for a ledger, or have Airflow or Dagster run imported ones.

    SIGTERM or Ctrl-C lets running jobs finish. A second one kills them. Work in another system runs on, and passes
    to another worker.
    """
    from run_ledger_cli.event_loop import on_stop_signals, run_loop
    from run_ledger_cli.output.logs import start_logging
    from run_ledger_cli.restart import prepare_restart
    from run_ledger_worker.execution.orchestrators.airflow import Airflow
    from run_ledger_worker.execution.orchestrators.dagster import Dagster
    from run_ledger_worker.execution.orchestrators.orchestrator import Orchestrator
    from run_ledger_worker.pipeline_file.loading import PipelineFile, load_pipelines
    from run_ledger_worker.versioning.git_follower import GitFollower
    from run_ledger_worker.worker import Worker

    if sum(each is not None for each in (file, airflow, dagster)) != 1:
        raise click.UsageError("Give one of FILE, --airflow and --dagster.")
    if not file and (url or code_version):
        raise click.UsageError(
            "Airflow and Dagster have their own code, so they take no --git or --code-version."
        )
    if ref and not url:
        raise click.UsageError("--ref needs --git.")
    if url and code_version:
        raise click.UsageError("--git records each commit, so it takes no --code-version.")
    if url and file and (file.is_absolute() or ".." in file.parts):
        raise click.UsageError("with --git, FILE is a path from the repository's root.")
    start_logging(log_level)
    ledger, restart = endpoint(), prepare_restart()
    follower = GitFollower(url, ref or "HEAD", checkouts) if url else None
    source: PipelineFile | Orchestrator
    if file:
        source = load_pipelines(follower.start() / file if follower else file)
    elif airflow is not None:
        source = Airflow(airflow, allow_http=allow_http, empty_interval_starts=interval == "starting")
    else:
        source = Dagster(dagster or "", allow_http=allow_http)

    async def work() -> bool:
        worker = Worker(ledger, source, slots=slots, code_version=code_version, follower=follower)
        on_stop_signals(worker.drain, worker.kill)
        await worker.run()
        return worker.needs_new_process

    if run_loop(work()):
        restart()
