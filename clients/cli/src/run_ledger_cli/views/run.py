"""A run: as a row, and in full with its events."""

from collections.abc import Callable

from run_ledger.export import to_json
from run_ledger.formatting import describe, durations, humanize
from run_ledger.models import Event, HoldKind, Run, RunDetails, RunState
from run_ledger_cli.output.table import Columns, IfAny, print_facts, print_table
from run_ledger_cli.output.terminal import bold, dim, say, state

COLUMNS: Columns[Run] = {
    "ID": lambda run: run.id,
    "PIPELINE": lambda run: run.pipeline,
    "TYPE": lambda run: run.type,
    IfAny("LOGICAL DATE"): lambda run: humanize.logical_date(run.logical_date, run.interval_end),
    IfAny("KEY"): lambda run: run.key,
    "STATE": lambda run: state(run.state),
    "TRY": lambda run: run.attempt or None,
    "CODE": lambda run: humanize.version(run.code_version) if run.attempt else None,
    "STARTED": lambda run: humanize.timestamp(run.started_at),
    "TOOK": lambda run: durations.took(run.started_at, run.ended_at),
    "ERROR": lambda run: run.error,
}


def show_headline(run: Run) -> None:
    when = describe.partition_name(run.key, run.logical_date, run.interval_end)
    say(bold(f"Run {run.id}"), f" of {run.pipeline} for {when}: ", state(run.state))


def show_details(run: RunDetails) -> None:
    show_headline(run)
    batch = f", {run.partitions:,} partitions" if run.partitions > 1 else ", partial" if run.partial else ""
    span = humanize.span(run.interval_start, run.interval_end)
    last = run.attempts[-1] if run.attempts else None
    print_facts(
        [
            ("Name", run.name),
            ("Data", span and f"{span} ({run.timezone}){batch}"),
            ("Backfill", str(run.backfill_id or "")),
            ("Source", run.source and f"{run.source}, as {run.external_id}"),
            (
                "Requested by",
                run.requested_by and run.requested_by + (", with --force" if run.forced else ""),
            ),
            ("Reason", run.reason),
            ("Parameters", to_json(run.params) if run.params else None),
            ("Supersedes", humanize.first_few(f"run {earlier}" for earlier in run.supersedes)),
            ("Code", (last.code_version or "unknown") if last else None),
            ("Remote work", f"{last.handle} in {last.remote}" if last and last.handle else None),
            ("Also ran", ", ".join(last.also_ran) if last else None),
            ("Fingerprint", last.fingerprint if last and last.fingerprint != last.code_version else None),
            ("Environment", _environment(run, last.environment) if last else None),
            ("Reported", to_json(last.output) if last and last.output else None),
            ("Digest", last.digest if last else None),
            ("Held", f"it {run.hold.message}" if run.hold else None),
        ]
    )
    say()
    timeline: Columns[Event] = {
        "EVENT": lambda event: event.position,
        "TIME": lambda event: humanize.timestamp(event.time),
        "WHAT HAPPENED": _sentence,
    }
    print_table(timeline, run.events)
    if run.error:
        say()
        say(dim(f"`run-ledger runs logs {run.id}` shows its output."))


def show_why(run: RunDetails, is_disconnected: Callable[[str], bool]) -> None:
    show_headline(run)
    if run.hold:
        say(f"  It {run.hold.message}.")
        if run.hold.kind == HoldKind.DATA:
            say(dim(f"`run-ledger runs logs {run.id}` shows the last try's output."))
    elif run.state == RunState.RUNNING and run.attempts:
        attempt = run.attempts[-1]
        where = f" on {attempt.worker}" if attempt.worker else ""
        say(f"  Nothing holds it. It started{where} at {humanize.timestamp(attempt.started_at)}.")
        if attempt.worker and is_disconnected(attempt.worker):
            then = (
                f"another worker can adopt {attempt.handle} in {attempt.remote}"
                if attempt.handle
                else "the attempt is lost"
            )
            say(f"  That worker is not connected. If it is still away when its lease ends, {then}.")
        elif attempt.handle:
            say(f"  Its work is {attempt.handle} in {attempt.remote}.")
    elif run.ended_at:
        cause = f": {run.error}" if run.error else "."
        say(f"  Nothing holds it. It ended at {humanize.timestamp(run.ended_at)}{cause}")
    else:
        say("  Nothing holds it.")


def _environment(run: RunDetails, digest: str | None) -> str | None:
    for each in run.environments:
        if each.digest == digest:
            packages = humanize.count(len(each.packages), "package")
            return f"{digest}: Python {each.python} and {packages}, which -o json lists"
    return digest


def _sentence(event: Event) -> str:
    sentence = describe.run_event(event)
    if event.type not in ("task_ended", "attempt_ended"):
        return sentence
    return state(event.details["outcome"], f"  {sentence}" if event.type == "task_ended" else sentence)
