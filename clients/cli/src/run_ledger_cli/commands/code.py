from dataclasses import dataclass

import click

from run_ledger.formatting import humanize
from run_ledger.models import CodeVersionUse, RevocationEffect
from run_ledger_cli.connection import reader, writer
from run_ledger_cli.options.common import listing_options, non_empty, output_option
from run_ledger_cli.options.connection import ledger_options
from run_ledger_cli.output.formats import emit, emit_list
from run_ledger_cli.output.table import Columns
from run_ledger_cli.output.terminal import bold, dim, say, state
from run_ledger_cli.views.plan import warn_of_same_commit

COLUMNS: Columns[CodeVersionUse] = {
    "VERSION": lambda use: humanize.version(use.version),
    "PARTITIONS": lambda use: use.partitions,
    "WORKERS": lambda use: use.workers or None,
    "FIRST USED": lambda use: humanize.timestamp(use.first_used),
    "LAST USED": lambda use: humanize.timestamp(use.last_used),
    "PIPELINES": lambda use: humanize.first_few(use.pipelines, 3),
    "REVOKED": lambda use: _revocations(use),
}


@dataclass
class Restored:
    version: str


@click.group()
def code() -> None:
    """See which versions wrote the data, and revoke a bad one."""


@code.command("list")
@click.argument("pipeline", required=False)
@listing_options
@ledger_options
def list_versions(pipeline: str | None, limit: int | None, output: str) -> None:
    """List code versions, with how many partitions each holds now."""
    versions = reader().list_code_versions(pipeline, limit=limit)
    emit_list(output, CodeVersionUse, versions, COLUMNS, "No code versions yet. A worker brings the first.")


@code.command()
@click.argument("version")
@click.option("--reason", required=True, metavar="TEXT", help="What is wrong with it.")
@click.option("--pipeline", type=non_empty, metavar="P", help="Only for this pipeline. The default is all.")
@click.option("--dry-run", is_flag=True, help="Show what it would affect, and record nothing.")
@output_option
@ledger_options
def revoke(version: str, reason: str, pipeline: str | None, dry_run: bool, output: str) -> None:
    """Give a version no more work, stop its jobs, and taint what it wrote."""
    ledger = writer(dry_run=dry_run)
    effect = ledger.revoke_code_version(version, reason=reason, pipeline=pipeline, dry_run=dry_run)
    emit(output, effect, lambda _: _show_effect(effect, dry_run))
    in_use = [
        use.version
        for use in ledger.list_code_versions(pipeline)
        if (use.partitions or use.workers)
        and all(each.pipeline not in (None, "", pipeline) for each in use.revocations)
    ]
    warn_of_same_commit([effect.version], in_use, "Revoke each too if it has the fault.")


@code.command()
@click.argument("version")
@click.option("--pipeline", type=non_empty, metavar="P", help="Only for this pipeline. The default is all.")
@output_option
@ledger_options
def restore(version: str, pipeline: str | None, output: str) -> None:
    """Undo a revocation."""
    restored = Restored(writer().restore_code_version(version, pipeline=pipeline))
    emit(output, restored, lambda _: say("Restored ", bold(humanize.version(restored.version)), "."))


def _revocations(use: CodeVersionUse) -> str:
    reasons = (
        f"{each.pipeline}: {each.reason}" if each.pipeline else each.reason for each in use.revocations
    )
    return state("revoked", "; ".join(reasons)) if use.revocations else ""


def _show_effect(effect: RevocationEffect, dry_run: bool) -> None:
    version = humanize.version(effect.version or None)
    tainted = humanize.count(sum(effect.tainted.values()), "partition")
    stopped = humanize.count(effect.stopped, "running attempt")
    if dry_run:
        say("Revoking ", bold(version), f" would taint {tainted} and stop {stopped}.")
    else:
        say("Revoked ", bold(version), f", which taints {tainted} and stops {stopped}.")
    for pipeline, number in sorted(effect.tainted.items()):
        repair = f"run-ledger backfill create {pipeline} --produced-by {version}"
        say(f"  {number:,} of {pipeline}", dim(f"; repair with `{repair}`"))
