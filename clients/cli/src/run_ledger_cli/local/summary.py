"""What `run` prints at its end, and its exit code."""

import shlex
from dataclasses import replace

from run_ledger.formatting import humanize
from run_ledger.models import Backfill, BackfillState, CreatedBackfill, Decision
from run_ledger_cli.connection import database_file
from run_ledger_cli.output import exit_codes
from run_ledger_cli.output.formats import emit
from run_ledger_cli.output.terminal import bold, dim, note, say
from run_ledger_cli.views.backfill import show_created, show_outcome


def summarize(
    created: CreatedBackfill, backfills: list[Backfill], db: str, output: str, *, interrupted: bool
) -> int:
    if output == "table":
        for backfill in backfills:
            # After an interruption, the only hold is that the worker has stopped.
            shown = replace(backfill, holds=[]) if interrupted else backfill
            show_outcome(shown, if_running="interrupted" if interrupted else "held")
    else:
        emit(output, created.updated_with(backfills), show_created)

    status, advice = _exit_code_and_advice(created, backfills, interrupted)
    if advice:
        note()
        note(bold("Next: "), advice)
    if output == "table":
        # A server's URL may hold a password, so only a file is named.
        where = shlex.quote(str(database_file(db) or "URL"))
        say(dim(f"The record: `run-ledger audit {created.pipeline} --db {where}`"))
    return status


def _exit_code_and_advice(
    created: CreatedBackfill, backfills: list[Backfill], interrupted: bool
) -> tuple[int, str]:
    status = exit_codes.for_backfills(backfills)
    states = {backfill.state for backfill in backfills}
    if interrupted and status != exit_codes.DONE:
        return exit_codes.INTERRUPTED, "Repeat the command to carry on."
    if BackfillState.AWAITING_APPROVAL in states:
        return status, "Check the data, then repeat the command to carry on with the next stage."
    if status != exit_codes.DONE:
        any_failed = any(backfill.counts.failed for backfill in backfills)
        hint = " Unless the job is idempotent, what failed reruns only with --force." if any_failed else ""
        return status, f"Fix the cause, then repeat the command to carry on.{hint}"

    # Every run succeeded, but partitions that the plan skipped may still be failed or unfinished.
    groups = [group for plan in created.plans for group in plan.groups]
    if failed := sum(group.failed for group in groups if group.decision == Decision.ALREADY_EXISTS):
        return exit_codes.FAILED, (
            f"{humanize.count(failed, 'partition')} of the range failed earlier, and may be half written. "
            "To rerun, repeat the command with --force, or make the job idempotent and declare it so."
        )
    if in_flight := sum(group.partitions for group in groups if group.decision == Decision.IN_FLIGHT):
        return exit_codes.NEEDS_PERSON, (
            f"{humanize.count(in_flight, 'partition')} of the range wait for a server's workers. "
            "Start those, or cancel the runs."
        )
    return exit_codes.DONE, ""
