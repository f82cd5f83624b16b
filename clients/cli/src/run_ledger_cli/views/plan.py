"""A dry run, in a screenful at any size."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime

from run_ledger.formatting import describe, humanize
from run_ledger.models import Decision, DryRun, Plan, PlanGroup
from run_ledger_cli.output import exit_codes
from run_ledger_cli.output.formats import export_list
from run_ledger_cli.output.table import Fact, print_facts
from run_ledger_cli.output.terminal import bold, dim, say, show_error, state, warn

_RANGES_SHOWN = 5


@dataclass
class PlanRow:
    logical_date: datetime | None
    action: str
    reason: str | None
    pipeline: str
    key: str | None
    source_run_id: str | None
    source_date: str | None


def emit_dry_run(output: str, dry_run: DryRun) -> None:
    """Exits with the error that the real request would meet, if any."""
    if output == "table":
        for plan in dry_run.plans:
            _show_plan(plan)
            say()
        say(dim("This was a dry run: nothing was recorded."))
    else:
        export_list(output, PlanRow, _rows(dry_run))
    if dry_run.refusal:
        show_error(dry_run.refusal)
        exit_codes.leave(exit_codes.FAILED)


def show_skipped(plan: Plan) -> None:
    print_facts([*_skipped(plan), *_notes(plan)])
    if outside := describe.out_of_range(plan):
        warn(f"{outside}.")


def warn_of_same_commit(named: Iterable[str | None], others: Iterable[str | None], advice: str) -> None:
    """A commit's fault is likely in its checkouts with uncommitted changes too, which are other versions."""
    prefixes = tuple(f"{version}+" for version in named if version)
    if alike := [humanize.version(other) for other in others if other and other.startswith(prefixes)]:
        warn(
            f"this leaves out the same commit with uncommitted changes: {humanize.first_few(alike)}. {advice}"
        )


def _rows(dry_run: DryRun) -> Iterator[PlanRow]:
    for partition in dry_run.partitions:
        action, reason = ("run", None) if partition.decision == Decision.RUN else ("skip", partition.decision)
        run = partition.source_run
        run_id, date = (run.source_run_id, run.source_date) if run else (None, None)
        yield PlanRow(partition.logical_date, action, reason, partition.pipeline, partition.key, run_id, date)


def _show_plan(plan: Plan) -> None:
    work = humanize.count(plan.runs, "run") if plan.runs else "nothing to run"
    if plan.partitions != plan.runs:
        work += f" over {humanize.count(plan.partitions, 'partition')}"
    if plan.key_count:
        work += f" for {humanize.count(plan.key_count, 'key')}"
    say(bold(f"Plan for {plan.pipeline}"), f": {work} ", dim(f"({plan.timezone})"))
    runs = [group for group in plan.groups if group.decision == Decision.RUN]
    facts: list[Fact] = []
    for group in runs:
        again = f", of which {plan.reruns:,} ran before" if plan.reruns else ""
        facts.append(("Run", [state("run", humanize.count(group.partitions, "partition")), again]))
        facts += [("", line) for line in (*_ranges(group), describe.out_of_range(plan))]
    facts += describe.source_runs(plan.source_runs, plan.partitions)
    facts += _skipped(plan)
    if plan.runs:
        facts += [
            ("Stages", describe.planned_stages(plan)),
            ("Overwrites", describe.version_shares(plan.overwrites)),
            ("Leaves", describe.version_shares(plan.leaves)),
            ("Runs on", humanize.versions(plan.runs_on)),
            ("Differs in", humanize.first_few(plan.changed_files)),
            ("Side effects", "; ".join(plan.side_effects)),
            ("Options", describe.flags(plan.options)),
            ("Duration", describe.planned_duration(plan)),
        ]
    print_facts([*facts, *_notes(plan)])


def _skipped(plan: Plan) -> list[Fact]:
    facts: list[Fact] = []
    for group in plan.groups:
        if group.decision != Decision.RUN:
            what = (
                f"{humanize.count(group.partitions, 'partition')} {describe.SKIPPED_BECAUSE[group.decision]}"
            )
            failed = [", ", state("failed", f"of which {group.failed:,} failed")] if group.failed else []
            facts.append(("Skip", [what, *failed]))
            facts += [("", line) for line in _ranges(group)]
            facts.append(("", [dim(group.advice)] if group.advice else None))
    return facts


def _notes(plan: Plan) -> list[Fact]:
    return [("Note", sentence) for sentence in plan.notes]


def _ranges(group: PlanGroup) -> list[str]:
    shown = group.ranges[:_RANGES_SHOWN]
    lines = [
        describe.partition_range(stretch)
        + (f" ({stretch.partitions:,})" if group.range_count > 1 and stretch.partitions > 1 else "")
        for stretch in shown
    ]
    if (others := group.range_count - len(shown)) > 0:
        lines.append(f"and {humanize.count(others, 'more range')}; -o csv lists every partition")
    return lines
