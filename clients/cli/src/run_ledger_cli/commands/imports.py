import gc
import sys
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from run_ledger import errors
from run_ledger.export import to_json
from run_ledger.formatting.humanize import count, first_few
from run_ledger.integrations.batch import Batch
from run_ledger_cli.connection import writer
from run_ledger_cli.options.common import F, output_option, together
from run_ledger_cli.options.connection import ledger_options
from run_ledger_cli.output import exit_codes
from run_ledger_cli.output.formats import emit
from run_ledger_cli.output.terminal import note, say, warn

if TYPE_CHECKING:
    from run_ledger.client import Client
    from run_ledger.integrations.importer import Summary


def _import_options(command: F) -> F:
    dry_run = click.option("--dry-run", is_flag=True, help="Check and count, and record nothing.")
    return together(dry_run, output_option, ledger_options)(command)


def _follow_options(command: F) -> F:
    return together(
        click.option("--follow", is_flag=True, help="Go on importing what is new, until stopped."),
        click.option(
            "--every",
            type=click.FloatRange(0.1, 86_400),
            metavar="SECONDS",
            default=30,
            show_default=True,
            help="The wait between looks, with --follow.",
        ),
    )(command)


def _interval_option(envvar: str | None = None) -> Callable[[F], F]:
    return click.option(
        "--interval",
        type=click.Choice(["ending", "starting"]),
        envvar=envvar,
        help="A run with an empty interval wrote the partition ending there (the default), or starting.",
    )


@click.group("import")
def imports() -> None:
    """Record the history of another orchestrator.

    Repeating an import adds only what is new. The ledger never schedules the pipelines that it creates.
    """


@imports.command()
@click.option("--url", required=True, metavar="URL", help="Airflow's API server, or web server.")
@click.option("--dag-id", "dag_ids", multiple=True, metavar="D", help="Only this DAG. Repeatable.")
@click.option(
    "--timezone", "zones", multiple=True, metavar="Z", help="A zone that DAGs may be in. Repeatable."
)
@click.option("--allow-http", is_flag=True, help="Send credentials to another machine without TLS.")
@_interval_option("RUN_LEDGER_AIRFLOW_INTERVAL")
@_follow_options
@_import_options
def airflow(
    url: str,
    dag_ids: tuple[str, ...],
    zones: tuple[str, ...],
    allow_http: bool,
    interval: str | None,
    **options: Any,
) -> None:
    """Import DAGs and their runs from Airflow 3 or 2.11.

    It logs in with RUN_LEDGER_AIRFLOW_TOKEN, or RUN_LEDGER_AIRFLOW_USERNAME and RUN_LEDGER_AIRFLOW_PASSWORD.
    """
    from run_ledger.integrations.airflow.api import AirflowApi
    from run_ledger.integrations.airflow.history import AirflowHistory

    api = AirflowApi(url, allow_http=allow_http)
    client, starts = writer(dry_run=options["dry_run"]), interval == "starting"
    _import(
        client,
        AirflowHistory(api, client, dag_ids, zones=zones, empty_interval_starts=starts).read,
        **options,
    )


@imports.command()
@click.argument("definitions")
@click.option("--python", metavar="PATH", default=sys.executable, help="The Python that has Dagster.")
@_follow_options
@_import_options
def dagster(definitions: str, python: str, **options: Any) -> None:
    """Import partitioned assets and jobs from the instance in DAGSTER_HOME.

    DEFINITIONS is the file or module of a code location, such as definitions.py or shop.definitions.
    """
    from run_ledger.integrations.dagster.export_process import DagsterExport

    _import(writer(dry_run=options["dry_run"]), DagsterExport(definitions, python).read, **options)


@imports.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--pipeline", metavar="P", help="The pipeline of rows that name none.")
@click.option("--schedule", metavar="S", help="Create unknown pipelines with this schedule, or none.")
@click.option("--timezone", metavar="Z", help="And in this zone.  [default: UTC]")
@click.option("--date-order", type=click.Choice(["dmy", "mdy"]), help="How to read a date like 03/04/2026.")
@click.option("--source", metavar="NAME", default="csv", show_default=True, help="Who ran them.")
@_interval_option()
@_import_options
def csv(
    file: Path,
    schedule: str | None,
    timezone: str | None,
    dry_run: bool,
    output: str,
    **reading: Any,
) -> None:
    """Import a CSV file with a row for each run. If any row is wrong, nothing is imported.

    FILE may also hold what `airflow dags list-runs` prints, as a table or as JSON.

    It needs the columns state, and logical_date or key. It also reads pipeline, code_version, started_at,
    ended_at, run_id, attempt, interval_start, interval_end, run_after, requested_by, reason and worker.
    """
    from run_ledger.integrations.csv.history import read_history
    from run_ledger.integrations.importer import Importer
    from run_ledger.recording.definitions import offered_definition

    if timezone and not schedule:
        raise click.UsageError("--timezone is for the pipelines that --schedule creates.")
    gc.set_threshold(100_000)  # The rows are kept until the end, and none is in a cycle.
    try:
        history = read_history(file, **reading)
        names = sorted({run.pipeline for run in history.runs})
        keyed = {run.pipeline for run in history.runs if run.key}
        definitions = [
            offered_definition(name, schedule, timezone, keyed=name in keyed) for name in names if schedule
        ]
        batch = Batch(history.runs, definitions, warnings=history.warnings)
        importer = Importer(writer(dry_run=dry_run), dry_run=dry_run)
        importer.send_all_or_none(batch, [f"row {row}" for row in history.rows])
    except (errors.InvalidRequest, errors.UnknownPipeline) as error:
        advice = " To create it, add --schedule." if isinstance(error, errors.UnknownPipeline) else ""
        raise type(error)(f"{file}: {error}{advice}\nNothing was imported.") from None
    for reading_taken in history.notes:
        note(reading_taken)
    emit(output, importer.summary, _show)


def _import(
    client: "Client",
    read: Callable[[], Iterable[Batch]],
    follow: bool,
    every: float,
    dry_run: bool,
    output: str,
) -> None:
    from run_ledger.integrations.importer import Importer

    if follow and (dry_run or output == "csv"):
        raise click.UsageError("--follow cannot be used with --dry-run or -o csv.")
    importer = Importer(client, dry_run=dry_run)

    def import_new() -> "Summary":
        for batch in read():
            importer.send(batch)
        return importer.take_summary()

    summary = import_new()
    if follow:
        _follow(import_new, summary, every, output)
    emit(output, summary, _show)
    exit_codes.leave(exit_codes.FAILED if summary.refused else exit_codes.DONE)


def _follow(import_new: Callable[[], "Summary"], first: "Summary", every: float, output: str) -> None:
    """The first import has proved the settings right, so later outages are retried instead of raised."""

    def report(summary: "Summary") -> None:
        if output == "json":
            print(to_json(summary))
        else:
            _show(summary)
        sys.stdout.flush()

    report(first)
    while True:
        time.sleep(every)
        try:
            summary = import_new()
        except (errors.SourceUnavailable, errors.LedgerUnavailable, errors.Overloaded) as error:
            warn(f"{str(error).splitlines()[0]} Trying again in {every:g} s.")
            continue
        if summary.has_news():
            report(summary)


def _show(summary: "Summary") -> None:
    creates, adds = ("Would create", "Would import") if summary.dry_run else ("Created", "Imported")
    if created := summary.pipelines_created:
        say(f"{creates} {count(len(created), 'pipeline')}: {first_few(created)}.")
    others = {"updated": summary.updated, "corrected": summary.corrected, "already known": summary.unchanged}
    rest = "".join(f", {number:,} {word}" for word, number in others.items() if number)
    say(f"{adds} {count(summary.created, 'new run')}{rest}.")
    if summary.unmatched:
        say(f"No partition fits {count(summary.unmatched, 'run')}, which only `runs list` will show:")
        _show_examples(say, summary.unmatched_examples, summary.unmatched)
    if summary.refused:
        warn(f"The ledger refused {count(summary.refused, 'run')}.")
        _show_examples(note, summary.refusals, summary.refused)
    for warning in summary.warnings:
        warn(warning)


def _show_examples(write: Callable[[str], None], examples: list[str], total: int) -> None:
    for example in examples:
        write(f"  {example}")
    if total > len(examples):
        write(f"  and {total - len(examples):,} more")
