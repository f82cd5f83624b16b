"""A repair: its plan, its progress and its outcome."""

import sys
from collections.abc import Iterator

from run_ledger.client import Client
from run_ledger.formatting import describe, durations, humanize
from run_ledger.models import BackfillState, NumberChange, PipelineRepair, Repair, RepairSpec, RepairState
from run_ledger_cli.output import exit_codes
from run_ledger_cli.output.formats import emit
from run_ledger_cli.output.progress import Progress
from run_ledger_cli.output.table import Fact, print_facts
from run_ledger_cli.output.terminal import bold, dim, say, show_error, state
from run_ledger_cli.views import backfill as backfill_view

_RANGES_SHOWN = 5
_NUMBERS_SHOWN = 5
_BARS_SHOWN = 8


def emit_plan(output: str, plan: Repair) -> int:
    """Return the exit code. It is that of an error if the real request would be refused."""
    emit(output, plan, _show_dry_run)
    if plan.refusal:
        sys.stdout.flush()
        show_error(plan.refusal)
    return exit_codes.FAILED if plan.refusal else exit_codes.DONE


def show_created(repair: Repair) -> None:
    say(bold(f"Repair {repair.id}"), f" of {_names(repair)}")
    _show_plan(repair)
    sys.stdout.flush()


def show_created_with_advice(repair: Repair) -> None:
    show_created(repair)
    if repair.next_step:
        say(bold("Next: "), repair.next_step)
    say(dim("To follow it, repeat the command with --wait."))


def report_progress(progress: Progress, created: Repair, repair: Repair) -> None:
    if repair.state not in (RepairState.RUNNING, RepairState.PAUSED):
        return
    left_out = {part.pipeline for part in created.pipelines if part.left_out}  # Only the plan says so.
    parts = [part for part in repair.pipelines if part.partitions and part.pipeline not in left_out]
    groups = {part.pipeline: [part] for part in parts} if len(parts) <= _BARS_SHOWN else {"All": parts}
    # With nothing running, say once what the repair waits for.
    news = "" if any(part.counts.running for part in parts) else repair.next_step
    for label, group in groups.items():
        ended = sum(part.counts.ended for part in group)
        total = sum(max(part.partitions, sum(vars(part.counts).values())) for part in group)
        counts = {word: sum(getattr(part.counts, word) for part in group) for word in ("running", "failed")}
        status = ", ".join(f"{number:,} {word}" for word, number in counts.items() if number)
        progress.update(label, ended, total, status, news if ended < total else "")
        news = news if ended == total else ""


def emit_outcome(output: str, ledger: Client, repair: Repair, *, if_running: str = "running") -> int:
    """Return the exit code."""
    emit(output, repair, lambda _: _show_outcome(ledger, repair, if_running))
    return exit_codes.for_repair(repair)


def _show_dry_run(plan: Repair) -> None:
    say(bold("Plan"), f" to repair {_names(plan)}")
    _show_plan(plan)
    say(dim("This was a dry run: nothing was recorded."))


def _show_plan(repair: Repair) -> None:
    spec, ran = repair.spec, humanize.versions(repair.spec.produced_by)
    print_facts(
        [
            ("Bad code", describe.commit_range(spec.introduced, spec.fixed) if spec.introduced else None),
            ("Bad code", ran and f"{ran}, and versions with the same code"),
            ("Written", _time_of_writing(spec)),
            ("Only", humanize.keys(spec.keys)),
            ("Reason", spec.reason),
            ("Options", describe.flags(spec.options) + (" --force" if spec.force else "")),
        ]
    )
    for part in repair.pipelines:
        tainted = (
            humanize.count(part.partitions, "tainted partition") if part.partitions else "nothing tainted"
        )
        say()
        say(
            bold(part.pipeline),
            ": " if part.named else ", downstream: ",
            state("tainted", tainted) if part.partitions else tainted,
            state("held", ", left out") if part.left_out else "",
            dim(f" ({part.timezone})"),
        )
        print_facts(_planned(part))
    say()


def _planned(part: PipelineRepair) -> Iterator[Fact]:
    shown = part.ranges[:_RANGES_SHOWN]
    for index, stretch in enumerate(shown):
        yield "" if index else "Dates" if stretch.first else "Partitions", describe.partition_range(stretch)
    if shown and (others := part.partitions - sum(stretch.partitions for stretch in shown)) > 0:
        yield "", f"and {others:,} more"
    yield from describe.source_runs(part.source_runs, part.partitions)
    yield "Written by", describe.version_shares(part.bad_versions, most=3)
    if part.partitions and not part.left_out:
        if part.runs > part.partitions:
            yield "Runs", f"{part.runs:,}, one for each set of parameters that wrote a partition"
        yield "Runs on", humanize.versions(part.runs_on)
        yield "Differs in", humanize.first_few(part.changed_files)
    if part.unplaced:
        yield "Unplaced", [state("unplaced", describe.version_shares(part.unplaced))]
    yield from (("Note", sentence) for sentence in part.notes)


def _show_outcome(ledger: Client, repair: Repair, if_running: str) -> None:
    succeeded = repair.state == RepairState.SUCCEEDED
    standing = state(if_running if repair.state == RepairState.RUNNING else repair.state)
    took = f" in {durations.took(repair.created_at, repair.ended_at)}" if succeeded else ""
    say(bold(f"Repair {repair.id}"), f" of {_names(repair)}: ", standing, dim(took))
    print_facts(
        ("" if index else part.pipeline, line)
        for part in repair.pipelines
        for index, line in enumerate(_results(part, has_ended=bool(repair.ended_at)))
    )
    if succeeded:
        say(state("succeeded", "Nothing that it covers is tainted."))
        return
    for part in repair.pipelines:
        for backfill in map(ledger.get_backfill, part.backfill_ids):
            if backfill.state != BackfillState.SUCCEEDED and if_running != "interrupted":
                say()
                backfill_view.show_outcome(backfill, if_running=if_running)
    if repair.next_step and if_running != "interrupted":
        say()
        say(bold("Next: "), repair.next_step)


def _results(part: PipelineRepair, *, has_ended: bool) -> Iterator[list[str]]:
    partitions = humanize.count(part.partitions, "partition")
    if part.left_out:
        yield [state("tainted", f"left out, with {partitions} tainted")]
    elif part.partitions and not has_ended:
        yield [f"{humanize.count(part.counts.succeeded, 'run')} succeeded so far, for {partitions}"]
    elif part.partitions or part.tainted:
        yield [
            f"{part.rerun:,} of {partitions} rerun",
            f", {humanize.count(part.digests_changed, 'digest')} changed" if part.digests_changed else "",
            state("tainted", f", {part.tainted:,} still tainted") if part.tainted else "",
        ]
    changed_first = sorted(part.numbers, key=lambda number: number.before == number.after)
    yield from map(_number_change, changed_first[:_NUMBERS_SHOWN])
    if part.unplaced:
        yield [state("unplaced", f"unplaced: {describe.version_shares(part.unplaced)}")]
    yield from ([sentence] for sentence in part.notes)


def _number_change(number: NumberChange) -> list[str]:
    before, after = humanize.number(number.before), humanize.number(number.after)
    if number.before == number.after:
        return [dim(f"{number.name}: {after}, unchanged")]
    return [f"{number.name}: {before} → ", bold(after), f" ({humanize.change(number.before, number.after)})"]


def _names(repair: Repair) -> str:
    return humanize.first_few(repair.spec.pipelines, 3) or "all pipelines"


def _time_of_writing(spec: RepairSpec) -> str:
    ends = {"from": spec.written_after, "before": spec.written_before}
    return ", ".join(f"{word} {time}" for word, time in ends.items() if time)
