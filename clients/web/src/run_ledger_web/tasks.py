"""The tasks of a running attempt that have not ended. The log holds only a task's end."""

from collections.abc import Sequence

from run_ledger.models import Attempt, Outcome, TaskDefinition


def unended_tasks(tasks: Sequence[TaskDefinition], attempts: Sequence[Attempt]) -> dict[str, str]:
    """A task is `running` once all before it have succeeded, although `max_active_tasks` may yet hold it."""
    done = {task.name for attempt in attempts for task in attempt.tasks if task.outcome == Outcome.SUCCEEDED}
    ended = done | {task.name for task in attempts[-1].tasks}
    return {
        task.name: "running" if done.issuperset(task.after) else "queued"
        for task in tasks
        if task.name not in ended
    }
