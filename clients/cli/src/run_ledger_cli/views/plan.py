"""A dry run, in a screenful at any size."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime

from run_ledger import phrases, wording
from run_ledger.formatting import durations
from run_ledger.records import DryRun, Plan, PlanGroup
from run_ledger.states import Decision
from run_ledger_cli import exits
from run_ledger_cli.output import export_list
from run_ledger_cli.table import print_facts
from run_ledger_cli.terminal import bold, complain, dim, say, state, warn

_RANGES_SHOWN = 5


@dataclass
class PlanRow:
    logical_date: datetime
    action: str
    reason: str | None
    pipeline: str


def emit_dry_run(output: str, dry_run: DryRun) -> None:
    """Fails as the real request would."""
    if output == "table":
        for plan in dry_run.plans:
            _show_plan(plan)
            say()
        say(dim("This was a dry run: nothing was recorded."))
    else:
        export_list(output, PlanRow, _rows(dry_run))
    if dry_run.refusal:
        complain(dry_run.refusal)
        exits.leave(exits.FAILED)


def show_skipped(plan: Plan) -> None:
    print_facts(_skipped(plan))
    if outside := phrases.out_of_range(plan):
        warn(f"{outside}.")


def warn_of_same_commit(named: Iterable[str | None], others: Iterable[str | None], advice: str) -> None:
    """A commit's fault is likely in its checkouts with uncommitted changes too, which are other versions."""
    prefixes = tuple(f"{version}+" for version in named if version)
    if alike := [wording.version(other) for other in others if other and other.startswith(prefixes)]:
        warn(f"this leaves out the same commit with uncommitted changes: {wording.some(alike)}. {advice}")


def _rows(dry_run: DryRun) -> Iterator[PlanRow]:
    for partition in dry_run.partitions:
        action, reason = ("run", None) if partition.decision == Decision.RUN else ("skip", partition.decision)
        yield PlanRow(partition.logical_date, action, reason, partition.pipeline)


def _show_plan(plan: Plan) -> None:
    work = wording.count(plan.runs, "run") if plan.runs else "nothing to run"
    if plan.partitions != plan.runs:
        work += f" over {wording.count(plan.partitions, 'partition')}"
    say(bold(f"Plan for {plan.pipeline}"), f": {work} ", dim(f"({plan.timezone})"))
    runs = [group for group in plan.groups if group.decision == Decision.RUN]
    facts: list[tuple[str, str | list[str] | None]] = []
    for group in runs:
        again = f", of which {plan.reruns:,} ran before" if plan.reruns else ""
        facts.append(("Run", [state("run", wording.count(group.partitions, "partition")), again]))
        facts += [("", line) for line in (*_ranges(group), phrases.out_of_range(plan))]
    facts += _skipped(plan)
    if plan.runs:
        unknown = "unknown until it has run once"
        facts += [
            ("Stages", phrases.stages(plan)),
            ("Overwrites", phrases.shares(plan.overwrites)),
            ("Leaves", phrases.shares(plan.leaves)),
            ("Side effects", "; ".join(plan.side_effects)),
            ("Options", phrases.flags(plan.options)),
            ("Duration", unknown if plan.duration is None else durations.estimate(plan.duration)),
        ]
    print_facts(facts)


def _skipped(plan: Plan) -> list[tuple[str, str | list[str] | None]]:
    facts: list[tuple[str, str | list[str] | None]] = []
    for group in plan.groups:
        if group.decision != Decision.RUN:
            what = f"{wording.count(group.partitions, 'partition')} {phrases.SKIPPED_BECAUSE[group.decision]}"
            failed = [", ", state("failed", f"of which {group.failed:,} failed")] if group.failed else []
            facts.append(("Skip", [what, *failed]))
            facts += [("", line) for line in _ranges(group)]
            facts.append(("", [dim(group.advice)] if group.advice else None))
    return facts


def _ranges(group: PlanGroup) -> list[str]:
    shown = group.ranges[:_RANGES_SHOWN]
    lines = [
        wording.dates(stretch.first, stretch.last)
        + (f" ({stretch.partitions:,})" if group.range_count > 1 and stretch.partitions > 1 else "")
        for stretch in shown
    ]
    if (others := group.range_count - len(shown)) > 0:
        lines.append(f"and {wording.count(others, 'more range')}; -o csv lists every partition")
    return lines
