import shlex
from dataclasses import dataclass
from pathlib import Path

import click

from run_ledger.formatting import describe, humanize
from run_ledger.git.history import Clone
from run_ledger.git.revisions import resolve
from run_ledger.models import CodeChange, CodeVersionUse, Revocation, RevocationEffect
from run_ledger_cli.clone import clone_at
from run_ledger_cli.connection import reader, writer
from run_ledger_cli.options.common import commit_range_options, listing_options, non_empty, output_option
from run_ledger_cli.options.connection import ledger_options
from run_ledger_cli.output.formats import emit, emit_list, export_list
from run_ledger_cli.output.table import Columns
from run_ledger_cli.output.terminal import bold, dim, say, state
from run_ledger_cli.views.code_log import show_code_log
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


@dataclass
class Synced:
    commits: int


@click.group()
def code() -> None:
    """See which versions wrote the data, find a bad commit, and revoke it."""


@code.command("list")
@click.argument("pipeline", required=False)
@listing_options
@ledger_options
def list_versions(pipeline: str | None, limit: int | None, output: str) -> None:
    """List code versions, with how many partitions each holds now."""
    versions = reader().list_code_versions(pipeline, limit=limit)
    emit_list(output, CodeVersionUse, versions, COLUMNS, "No code versions yet. A worker brings the first.")


@code.command()
@click.argument("pipeline")
@listing_options
@ledger_options
def log(pipeline: str, limit: int | None, output: str) -> None:
    """List the commits that changed a pipeline's code, with the numbers that its runs reported.

    The newest comes first. An arrow marks a number that differs by a tenth or more from that of the code before.
    """
    if output == "table":
        show_code_log(list(reader().list_code_changes(pipeline, limit=limit and limit + 1)), limit)
    else:
        export_list(output, CodeChange, reader().list_code_changes(pipeline, limit=limit))


@code.command()
@click.argument("revisions", nargs=-1, type=non_empty, metavar="[REVISION]...")
@output_option
@ledger_options
def sync(revisions: tuple[str, ...], output: str) -> None:
    """Send this clone's commits, so that the ledger can tell which version contains which.

    It sends the history of these revisions, or of HEAD, and that of every version that the ledger has seen.
    """
    synced = Synced(writer().sync_commits(Path(), revisions or "HEAD", place_versions=True))
    emit(output, synced, lambda _: say(f"Recorded {humanize.count(synced.commits, 'new commit')}."))


@code.command()
@click.argument("version", required=False, type=non_empty)
@commit_range_options
@click.option("--reason", required=True, metavar="TEXT", help="What is wrong with it.")
@click.option("--pipeline", type=non_empty, metavar="P", help="Only for this pipeline. The default is all.")
@click.option("--dry-run", is_flag=True, help="Show what it would affect, and record nothing.")
@output_option
@ledger_options
def revoke(
    version: str | None,
    introduced: tuple[str, ...],
    fixed: tuple[str, ...],
    pipeline: str | None,
    dry_run: bool,
    output: str,
    reason: str,
) -> None:
    """Give bad code no more work, stop its jobs, and taint what it wrote.

    Name a version, or with --introduced every version that contains a commit. Without --fixed, that includes
    future ones. In a clone, any git revision will do.
    """
    if bool(version) == bool(introduced) or (version and fixed):
        raise click.UsageError("Give either a VERSION, or --introduced with any --fixed.")
    ledger, clone = writer(dry_run=dry_run), clone_at()
    effect = ledger.revoke_code_version(
        version,
        introduced=introduced,
        fixed=fixed,
        reason=reason,
        pipeline=pipeline,
        repository=clone,
        dry_run=dry_run,
    )
    if clone:  # `HEAD~2` will name another commit once the fix is in, so show ids.
        introduced, fixed = _commit_ids(clone, introduced), _commit_ids(clone, fixed)
    what = (
        describe.commit_range(introduced, fixed) if introduced else humanize.version(effect.version or None)
    )
    emit(output, effect, lambda _: _show_effect(effect, what, dry_run))
    if output == "table" and effect.tainted and not dry_run:
        words = ["run-ledger", "repair", *([pipeline] if pipeline else effect.tainted)]
        if introduced and not fixed:
            words += [word for commit in introduced for word in ("--introduced", commit)]
            words += ["--fixed", "COMMIT", "--reason", reason]
        say(dim(f"Rerun them with `{shlex.join(words)}`."))
    if introduced:
        if output == "table" and not (effect.tainted or effect.unplaced):
            say(
                dim(
                    "No data comes from code that contains it. After a squash, name the commit that was deployed."
                )
            )
        return
    if output == "table" and clone:
        say(dim("A later commit that changes any code gets work again. --introduced covers all until a fix."))
    in_use = [
        use.version
        for use in ledger.list_code_versions(pipeline)
        if (use.partitions or use.workers)
        and all(each.pipeline not in (None, "", pipeline) for each in use.revocations)
    ]
    warn_of_same_commit([effect.version], in_use, "Revoke each too if it has the fault.")


@code.command()
@click.argument("version", required=False, type=non_empty)
@click.option("--written", is_flag=True, help="Undo what repairs revoked by time of writing alone.")
@click.option("--pipeline", type=non_empty, metavar="P", help="Only for this pipeline. The default is all.")
@output_option
@ledger_options
def restore(version: str | None, written: bool, pipeline: str | None, output: str) -> None:
    """Undo a revocation. For a range, VERSION is the commit that was given as --introduced."""
    if bool(version) == written:
        raise click.UsageError("Give either a VERSION or --written.")
    restored = Restored(
        writer().restore_code_version(version, pipeline=pipeline, written=written, repository=clone_at())
    )
    what = "what was revoked by time of writing" if written else bold(humanize.version(restored.version))
    emit(output, restored, lambda _: say("Restored ", what, "."))


def _commit_ids(folder: Path, revisions: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(humanize.version(resolve(Clone.open(folder), revision)) for revision in revisions)


def _revocations(use: CodeVersionUse) -> str:
    reasons = dict.fromkeys(map(_revocation, use.revocations))
    return state("revoked", "; ".join(reasons)) if reasons else ""


def _revocation(revocation: Revocation) -> str:
    scope = f"{revocation.pipeline}: " if revocation.pipeline else ""
    since = f" (contains {humanize.versions(revocation.introduced)})" if revocation.introduced else ""
    return scope + revocation.reason + since


def _show_effect(effect: RevocationEffect, what: str, dry_run: bool) -> None:
    tainted = humanize.count(sum(effect.tainted.values()), "partition")
    stopped = humanize.count(effect.stopped, "running attempt")
    if dry_run:
        say("Revoking ", bold(what), f" would taint {tainted} and stop {stopped}.")
    else:
        say("Revoked ", bold(what), f", which taints {tainted} and stops {stopped}.")
    for pipeline, number in effect.tainted.items():
        say(f"  {number:,} of {pipeline}")
    for pipeline, number in effect.unplaced.items():
        say(
            "  ",
            state("unplaced", f"{number:,} of {pipeline} unplaced"),
            ": their versions may or may not contain it",
        )
    if effect.unplaced:
        say(dim("`run-ledger code sync`, in a clone that has those versions' commits, places them."))
