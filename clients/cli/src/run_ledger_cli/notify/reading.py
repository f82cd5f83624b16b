"""Which events are news, and what the ledger can add to each: its partition, its cause and the next command."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import islice

from run_ledger import AsyncClient
from run_ledger.formatting import humanize
from run_ledger.models import BackfillState, Event, Partition, PartitionStatus, Pipeline, RunState
from run_ledger_cli.notify.escaping import plain, shell_word
from run_ledger_cli.notify.news import EXAMPLES, News, Topic

_RUN_ENDS = ("attempt_ended", "external_run_reported")
_EVENT_TYPES = {
    Topic.OUTAGE: (),
    Topic.FAILED: (*_RUN_ENDS, "wait_timed_out"),
    Topic.LATE: ("partitions_late",),
    Topic.ATTENTION: ("backfill_paused", "stage_passed"),
    Topic.ENDED: ("backfill_ended",),
    Topic.RECOVERED: _RUN_ENDS,
}
_HISTORY = timedelta(days=7)
"""A run that is reported so long after it ended is being imported."""
_LONGEST_KEY = 100


def event_types(topics: Iterable[Topic]) -> list[str]:
    return sorted({"pipeline_renamed", *(name for topic in topics for name in _EVENT_TYPES[topic])})


def news_in(event: Event) -> News | None:
    """What the event says by itself."""
    fact = event.details

    def news(topic: Topic, cause: str = "", *, count: int = 1, is_good: bool = False) -> News:
        causes = {plain(cause, 100): count} if cause else {}
        at = humanize.timestamp(event.time)
        return News(topic, event.pipeline or "", count, at, causes=causes, is_good=is_good)

    match event.type:
        case "external_run_reported" if fact["ended_position"] or _is_history(event):
            return None
        case "attempt_ended" | "external_run_reported" if fact.get("recovered"):
            return news(Topic.RECOVERED, is_good=True)
        case "attempt_ended" if fact["run_state"] == RunState.FAILED:
            return news(Topic.FAILED, (fact["details"] or {}).get("error") or str(fact["outcome"]))
        case "external_run_reported" if fact["run"]["state"] == RunState.FAILED and not fact["marked"]:
            # A reporter's `error` is left out, since it may quote the job.
            return news(Topic.FAILED, f"reported by {fact['run']['source']}")
        case "wait_timed_out":
            return news(Topic.FAILED, fact["error"])
        case "partitions_late" if not fact["same_pause"]:
            return news(Topic.LATE, count=fact["partitions"])
        case "backfill_paused" if event.actor == "ledger":
            return news(Topic.ATTENTION)
        case "stage_passed":
            return news(Topic.ATTENTION)
        case "backfill_ended":
            return news(Topic.ENDED, str(fact["state"]), is_good=fact["state"] == BackfillState.SUCCEEDED)
    return None


async def explained(ledger: AsyncClient, event: Event, news: News) -> News | None:
    """With its examples and next step. None for a backfill that turns out to need nobody."""
    if news.topic is Topic.LATE:
        return await _explain_lateness(ledger, event, news)
    if news.topic in (Topic.ATTENTION, Topic.ENDED):
        return await _explain_backfill(ledger, event, news)
    return await _explain_run(ledger, event, news)


def _is_history(event: Event) -> bool:
    ended_at = event.details["ended_at"]
    return bool(ended_at and event.time - ended_at > _HISTORY)


async def _explain_run(ledger: AsyncClient, event: Event, news: News) -> News:
    run = await ledger.get_run(event.run_id or 0)
    partition = _partition_name(run.logical_date, run.interval_end, run.key) if run.partitions else ""
    if run.partitions > 1:
        partition += f" and {run.partitions - 1:,} after it"
    origin = f"run {run.id}" + (f" of backfill {run.backfill_id}" if run.backfill_id else "")
    if news.topic is Topic.FAILED:
        outcome = next(iter(news.causes))
        step = f"run-ledger runs {'show' if run.source else 'logs'} {run.id}"
    else:
        outcome = "marked as succeeded" if run.source == "mark" else "succeeded"
        step = f"see what is left with run-ledger partitions list {run.pipeline} --calendar" * bool(partition)
    return replace(news, examples=[f"{partition or 'No partition'}, {origin}: {outcome}"], next_step=step)


async def _explain_backfill(ledger: AsyncClient, event: Event, news: News) -> News | None:
    backfill = await ledger.get_backfill(event.details["backfill_id"])
    show = f"run-ledger backfill show {backfill.id}"
    if news.topic is Topic.ENDED:
        counts = (f"{count:,} {word}" for word, count in vars(backfill.counts).items() if count)
        what, step = (
            f"{backfill.state}. Its runs: {', '.join(counts) or 'none'}",
            "" if news.is_good else show,
        )
    elif event.type == "backfill_paused" and backfill.state == BackfillState.PAUSED:
        what, step = f"paused: {backfill.pause_reason}", f"{show}. {backfill.next_step}"
    elif event.details.get("stage") == backfill.stage and backfill.state == BackfillState.AWAITING_APPROVAL:
        what, step = f"awaits approval after stage {backfill.stage} of {backfill.stages}", backfill.next_step
    else:
        return None
    start, end = backfill.range_start, backfill.range_end
    dates = f" ({humanize.span(start, end)})" if start and end else ""
    return replace(news, examples=[plain(f"Backfill {backfill.id}{dates} {what}")], next_step=plain(step))


async def _explain_lateness(ledger: AsyncClient, event: Event, news: News) -> News:
    pipeline, examples, steps = await ledger.get_pipeline(news.pipeline), [], []
    for key, start in islice(_late_partitions(event), EXAMPLES):
        found = ledger.list_partitions(
            pipeline.name, from_date=start, to_date=start, keys=[key] if key else None
        )
        for partition in [item async for item in found if not item.retired]:
            cause, step = await _why_late(ledger, pipeline, partition)
            examples.append(
                f"{_partition_name(partition.logical_date, partition.interval_end, key)}: {cause}"
            )
            steps.append(step)
    listing = f"run-ledger partitions list {pipeline.name} --late"
    step = next(filter(None, steps), listing)
    if news.count > 1 and step != listing:
        step += f"\nAll of them: {listing}"
    return replace(news, examples=examples, next_step=step)


def _late_partitions(event: Event) -> Iterator[tuple[str, datetime]]:
    """The key and first logical date of each stretch."""
    for group in event.details["key_spans"] or [{"keys": [""], "spans": event.details["spans"]}]:
        yield from ((key, span["start"]) for key in group["keys"] for span in group["spans"])


async def _why_late(ledger: AsyncClient, pipeline: Pipeline, partition: Partition) -> tuple[str, str]:
    """The cause as it stands now, and a command."""
    run_id = partition.run_id
    if partition.status == PartitionStatus.SUCCEEDED:
        return "it has succeeded since", ""
    if run_id and partition.status != PartitionStatus.PARTIAL:
        run = await ledger.get_run(run_id)
        if run.state == RunState.QUEUED:
            cause = plain(run.hold.message) if run.hold else "is queued"
            return f"run {run_id} {cause}", f"run-ledger runs why {run_id}"
        cause = "is still running" if run.state == RunState.RUNNING else run.state
        return f"run {run_id} {cause}", f"run-ledger runs {'show' if run.source else 'logs'} {run_id}"
    if pipeline.paused:
        cause = "its schedule is paused. What else is late during this pause is not sent"
        return cause, f"run-ledger pipelines resume {pipeline.name}"
    if pipeline.definition.external:
        return "no run has been reported", ""
    if partition.status == PartitionStatus.QUEUED:
        return "a backfill has yet to reach it", "run-ledger backfill list"
    return "it has no full run", _backfill_command(pipeline, partition)


def _backfill_command(pipeline: Pipeline, partition: Partition) -> str:
    if not partition.logical_date or len(partition.key or "") > _LONGEST_KEY:
        return ""
    date = shell_word(humanize.logical_date(partition.logical_date, partition.interval_end))
    key = f" --key={shell_word(partition.key)}" if partition.key else ""
    return f"run-ledger backfill create {pipeline.name} --from-date {date} --to-date {date}{key}"


def _partition_name(start: datetime | None, end: datetime | None, key: str | None) -> str:
    words = [
        humanize.logical_date(start, end) if start else "",
        f'"{plain(key, _LONGEST_KEY)}"' if key else "",
    ]
    return " for ".join(filter(None, words))
