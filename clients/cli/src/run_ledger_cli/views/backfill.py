"""A backfill: in full, as progress, and as a row."""

from run_ledger.export import to_json
from run_ledger.formatting import describe, durations, humanize
from run_ledger.models import Backfill, BackfillState, CreatedBackfill, Hold, HoldKind
from run_ledger_cli.output.progress import Progress, bar
from run_ledger_cli.output.table import Columns, IfAny, print_facts
from run_ledger_cli.output.terminal import Styled, bold, dim, quote_output, say, state
from run_ledger_cli.views.plan import show_skipped, warn_of_same_commit

# Every healthy backfill has runs that wait for these, so they are not worth reporting.
_ORDINARY_HOLDS = (HoldKind.BACKFILL_LIMIT, HoldKind.PIPELINE_LIMIT, HoldKind.WORKERS_BUSY, HoldKind.STAGE)

COLUMNS: Columns[Backfill] = {
    "ID": lambda backfill: backfill.id,
    "PIPELINE": lambda backfill: backfill.pipeline,
    "STATE": lambda backfill: _state(backfill),
    "RANGE": lambda backfill: humanize.span(backfill.range_start, backfill.range_end),
    IfAny("KEYS"): lambda backfill: backfill.key_count or None,
    "RUNS ENDED": lambda backfill: f"{backfill.counts.ended:,} of {backfill.total:,}",
    "FAILED": lambda backfill: backfill.counts.failed or None,
    "CREATED": lambda backfill: humanize.timestamp(backfill.created_at),
    "REASON": lambda backfill: backfill.reason,
}


def show_backfill(backfill: Backfill) -> None:
    say(*_headline(backfill))
    produced_by = humanize.versions(backfill.produced_by)
    span = humanize.span(backfill.range_start, backfill.range_end)
    print_facts(
        [
            ("Range", span and f"{span} ({backfill.timezone})"),
            ("For", describe.backfill_keys(backfill)),
            ("Runs", _progress(backfill)),
            ("Partitions", _partitions(backfill)),
            ("Stage", describe.current_stage(backfill).removeprefix("stage ")),
            ("Estimate", describe.time_left(backfill)),
            ("Took", durations.took(backfill.created_at, backfill.ended_at)),
            ("Repairs", produced_by and f"what {produced_by} wrote"),
            ("Part of", f"backfill {backfill.parent_id}" if backfill.parent_id else None),
            ("Part of", f"repair {backfill.repair_id}" if backfill.repair_id else None),
            ("Options", describe.flags(backfill.options) + (" --force" if backfill.forced else "")),
            ("Parameters", to_json(backfill.params) if backfill.params else None),
            ("Requested", f"{humanize.timestamp(backfill.created_at)} by {backfill.requested_by}"),
            ("Reason", backfill.reason),
            ("Reruns", f"what backfill {backfill.rerun_of} left failed" if backfill.rerun_of else None),
            *(
                (
                    "" if index else "Steered",
                    f"{humanize.timestamp(action.time)} {action.actor} {action.summary}",
                )
                for index, action in enumerate(backfill.actions)
            ),
            *_obstacles(backfill),
        ]
    )
    _failures(backfill)
    show_next_step(backfill)


def show_outcome(backfill: Backfill, *, if_running: str = "running") -> None:
    """A short summary, after waiting for a backfill."""
    *subject, standing = _headline(backfill)
    took = durations.took(backfill.created_at, backfill.ended_at)
    standing = state(if_running) if backfill.state == BackfillState.RUNNING else standing
    say(*subject, standing, dim(f" in {took}" if backfill.state == BackfillState.SUCCEEDED else ""))
    stage = describe.current_stage(backfill).removeprefix("stage ") if not backfill.ended_at else None
    print_facts([("Runs", _progress(backfill)), ("Stage", stage), *_obstacles(backfill)])
    _failures(backfill)


def show_created(created: CreatedBackfill) -> None:
    if created.id is None:
        say(bold("Nothing to run"), f" for {created.pipeline}.")
    for backfill in [created, *created.downstream]:
        if backfill.id:
            span = humanize.span(backfill.range_start, backfill.range_end)
            keys = describe.backfill_keys(backfill)
            runs = (
                humanize.count(backfill.total, "run")
                + (span and f" within {span}")
                + (keys and f" for {keys}")
            )
            say("Created ", bold(f"backfill {backfill.id}"), f" of {backfill.pipeline}: {runs}")
        for plan in created.plans:
            if plan.pipeline == backfill.pipeline:
                show_skipped(plan)
                left = (share.code_version for share in plan.leaves)
                warn_of_same_commit(
                    backfill.produced_by, left, "Add --produced-by for each that has the fault."
                )


def show_unusual_holds(backfill: Backfill) -> None:
    print_facts(("Held", describe.hold(hold)) for hold in _unusual_holds(backfill))


def show_next_step(backfill: Backfill) -> None:
    if backfill.next_step and backfill.state != BackfillState.SUCCEEDED:
        say()
        say(bold("Next: "), backfill.next_step)


def report_progress(progress: Progress, backfill: Backfill) -> None:
    counts = backfill.counts
    status = [
        describe.current_stage(backfill),
        f"{counts.running:,} running" if counts.running else "",
        f"{counts.failed:,} failed" if counts.failed else "",
        describe.time_left(backfill),
    ]
    news = [f"The next run {hold.message}." for hold in _unusual_holds(backfill)[:1] if not counts.running]
    news += [f"Run {failure.run_id} failed: {failure.error}." for failure in backfill.failures[:1]]
    label = f"Backfill {backfill.id}"
    progress.update(label, counts.ended, backfill.total, ", ".join(filter(None, status)), " ".join(news))


def _unusual_holds(backfill: Backfill) -> list[Hold]:
    return [hold for hold in backfill.holds if hold.kind not in _ORDINARY_HOLDS or hold.until]


def _state(backfill: Backfill) -> Styled:
    return state(describe.backfill_state(backfill))


def _headline(backfill: Backfill) -> tuple[str, ...]:
    return bold(f"Backfill {backfill.id}"), f" of {backfill.pipeline}: ", _state(backfill)


def _progress(backfill: Backfill) -> list[str]:
    filled, empty = bar(backfill.counts.ended, backfill.total)
    parts: list[str] = [state(backfill.state, filled) if filled else "", dim(empty), " "]
    for word in ("succeeded", "failed", "cancelled", "running", "queued"):
        if number := getattr(backfill.counts, word):
            parts += [state(word, f"{number:,} {word}"), ", "]
    return parts[:-1]


def _partitions(backfill: Backfill) -> str | None:
    if backfill.partitions == backfill.total and not backfill.skipped:
        return None
    return f"{backfill.partitions:,} in these runs, {backfill.skipped:,} skipped"


def _obstacles(backfill: Backfill) -> list[tuple[str, str | None]]:
    holds = [hold for hold in backfill.holds if hold.kind != HoldKind.PAUSED]
    return [
        ("Stopped", describe.interrupted_runs(backfill)),
        ("Cause", backfill.pause_reason),
        *(("" if index else "Held", describe.hold(hold)) for index, hold in enumerate(holds)),
    ]


def _failures(backfill: Backfill) -> None:
    for failure in backfill.failures:
        say()
        when = describe.partition_name(failure.key, failure.logical_date, failure.interval_end)
        say("  ", state("failed", f"Run {failure.run_id} failed"), f" for {when}: {failure.error}")
        quote_output(failure.log_tail)
    if backfill.failures and (others := backfill.counts.failed - len(backfill.failures)) > 0:
        listing = f"run-ledger runs list --backfill {backfill.id} --state failed"
        say()
        say(dim(f"  And {others:,} more: `{listing}`"))
