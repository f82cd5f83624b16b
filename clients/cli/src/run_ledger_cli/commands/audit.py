from typing import Any

import click

from run_ledger.export import to_json
from run_ledger.formatting import describe, durations, humanize
from run_ledger.models import AuditRow, Outcome
from run_ledger_cli.connection import reader
from run_ledger_cli.options.common import (
    as_of_options,
    date_options,
    enum_choice,
    key_option,
    listing_options,
    non_empty,
)
from run_ledger_cli.options.connection import ledger_options
from run_ledger_cli.output.formats import emit_list
from run_ledger_cli.output.table import Columns, IfAny
from run_ledger_cli.output.terminal import state

COLUMNS: Columns[AuditRow] = {
    IfAny("KEY"): lambda row: row.key,
    IfAny("LOGICAL DATE"): lambda row: humanize.logical_date(row.logical_date, row.interval_end),
    "RUN": lambda row: row.run_id,
    "TRY": lambda row: row.attempt,
    "OUTCOME": lambda row: state(row.outcome, "succeeded *" if row.current else None),
    "CODE": lambda row: humanize.version(row.code_version),
    "STARTED": lambda row: humanize.timestamp(row.started_at),
    "ASKED BY": lambda row: row.requested_by,
    "WHY": describe.run_origin,
}
WIDE_COLUMNS: Columns[AuditRow] = {
    "WORKER": lambda row: row.worker or row.source,
    "FINGERPRINT": lambda row: row.fingerprint if row.fingerprint != row.code_version else None,
    "ENVIRONMENT": lambda row: row.environment,
    "TOOK": lambda row: durations.took(row.started_at, row.ended_at),
    "SUPERSEDES": lambda row: humanize.first_few(row.supersedes),
    "PARAMETERS": lambda row: to_json(row.params) if row.params else None,
    "REPORTED": lambda row: to_json(row.output) if row.output else row.error,
}


@click.command()
@click.argument("pipeline", type=non_empty, required=False)
@date_options()
@key_option("Only attempts that wrote this key. Repeatable.")
@click.option("--started-after", type=non_empty, metavar="TIME", help="Only attempts from then on.")
@click.option("--started-before", type=non_empty, metavar="TIME", help="Only attempts before then.")
@click.option("--code-version", metavar="V", help="Only attempts on V, which may be `unknown`.")
@click.option("--actor", metavar="NAME", help="Only runs that this token, user or user@host asked for.")
@click.option("--outcome", "outcomes", multiple=True, type=enum_choice(Outcome), help="Repeatable.")
@as_of_options
@click.option(
    "--wide", is_flag=True, help="Also show workers, fingerprints, parameters and what jobs reported."
)
@listing_options
@ledger_options
def audit(wide: bool, output: str, **filters: Any) -> None:
    """List every attempt on every partition: who asked, why, and which code ran.

    With no pipeline, it lists them all. A star marks the success whose data stands. JSON and CSV hold every column.
    """
    columns = {**COLUMNS, **WIDE_COLUMNS} if wide else COLUMNS
    if not filters["pipeline"]:
        columns = {"PIPELINE": lambda row: row.pipeline, **columns}
    emit_list(output, AuditRow, reader().list_audit(**filters), columns, "No attempts found.")
