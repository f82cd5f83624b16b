"""What a person should know before a definition is applied."""

from collections.abc import Callable, Iterator
from itertools import pairwise

from run_ledger.formatting import humanize
from run_ledger_server.domain.config.pipeline import PipelineConfig
from run_ledger_server.domain.pipelines.scheduler import furthest_behind, next_scheduled_start
from run_ledger_server.domain.state.timeline import Timeline
from run_ledger_server.domain.text import quoted
from run_ledger_server.domain.time.grids import Grid
from run_ledger_server.domain.time.instants import DAY, HOUR, show


def describe_seam(timeline: Timeline, config: PipelineConfig, cursor_us: int | None, now_us: int) -> str:
    end_us, zone = timeline.latest_us, config.zone
    if not isinstance(grid := config.schedule, Grid):
        return f"Its partitions end at {show(end_us, zone)}, and it makes no more."
    before_us, after_us = grid.floor(end_us), grid.ceil(end_us)
    if (
        cursor_us is not None
        and (start_us := next_scheduled_start(grid, config, cursor_us, now_us)) > after_us
    ):
        return (
            f"Old partitions end at {show(end_us, zone)} and the schedule goes on from {show(start_us, zone)}, "
            f"leaving a gap. A backfill from {show(before_us, zone)} fills it"
            f"{'' if before_us == end_us else ', but overlaps the old ones'}."
        )
    if after_us == end_us:
        return f"Old and new partitions meet at {show(end_us, zone)}, with no gap or overlap."
    return (
        f"Old partitions end at {show(end_us, zone)} and new ones go on from {show(after_us, zone)}, leaving a "
        f"gap; the new partition {show(before_us, zone)} covers it, but overlaps the old ones."
    )


def describe_partial(timeline: Timeline, config: PipelineConfig) -> str:
    if not (edges := timeline.awaiting_full_run.edges):
        return ""
    return (
        f" The data from {show(edges[0], config.zone)} to {show(edges[-1], config.zone)} is partial. New partitions "
        "that lie wholly inside it get a run once they are due, and the rest needs a backfill."
    )


def passed_over(config: PipelineConfig, cursor_us: int, now_us: int) -> Iterator[str]:
    """A shorter delay or a later end_date can make several intervals overdue at once."""
    grid, zone = config.schedule, config.zone
    if (
        isinstance(grid, Grid)
        and (start_us := next_scheduled_start(grid, config, cursor_us, now_us)) > cursor_us
    ):
        dates = f"--from-date {show(cursor_us, zone)} --to-date {show(grid.floor(start_us - 1), zone)}"
        runs = "those that catchup reaches run" if config.catchup_within_us else "the latest runs"
        yield f"Several intervals are now overdue, and only {runs}. Backfill the others with {dates}."


def job_warnings(config: PipelineConfig, now_us: int) -> Iterator[str]:
    if config.lookback_us and config.definition.side_effects:
        yield "Each rerun that lookback makes sets off its side effects again."
    if (
        not config.definition.reads_only_ds
        or config.is_key_only
        or not isinstance(grid := config.schedule, Grid)
    ):
        return
    lengths = {end - start for start, end in pairwise(grid.take(now_us, now_us + 62 * DAY, 62))} or {DAY}
    advice = "Use data_interval_start and data_interval_end."
    if max(lengths) <= DAY // 2:
        yield f"It runs several times a day, and its command reads only ds, so each run repeats the day. {advice}"
    elif config.definition.exclude or config.definition.holidays:
        yield (
            "Exclusions make its intervals uneven, and its command reads only ds, "
            f"so the longer ones would lose data. {advice}"
        )
    # Months are known by their first day.
    elif min(lengths) < 27 * DAY and max(lengths) - min(lengths) > 2 * HOUR:
        yield f"Its intervals are uneven, and its command reads only ds, so the longer ones would lose data. {advice}"


def upstream_gaps(
    own: dict[str, Timeline], timelines_of: Callable[[str], dict[str, Timeline]], now_us: int
) -> Iterator[str]:
    """A dependency starts nothing, so a run would wait for ever for what came before its upstream's schedule."""
    if not (behind := furthest_behind(own.values())):
        return
    for name in behind.config.definition.upstream:
        sources = timelines_of(name)
        if behind.key and "" not in sources and (lacking := own.keys() - sources.keys()):
            keys = humanize.count(len(lacking), "key")
            yield f"{name} lacks {keys} of its own, such as {quoted(min(lacking))}. Those wait."
        pairs = ((own.get(key) if key and behind.key else behind, source) for key, source in sources.items())
        gaps = (_gap(reader, source, now_us) for reader, source in pairs if reader)
        if dates := next(filter(None, gaps), None):
            yield (
                f"Its runs will wait for partitions of {name} that no schedule runs. "
                f"Fill them with `run-ledger backfill create {name} {dates}`."
            )


def _gap(reader: Timeline, source: Timeline, now_us: int) -> str:
    config, grid, zone = reader.config, source.config.grid, source.config.zone
    if reader.cursor_us is None or reader.cursor_us > config.last_us or source.cursor_us is None:
        return ""
    start_us = next_scheduled_start(config.grid, config, reader.cursor_us, now_us)
    start_us = start_us if reader.key else max(start_us, source.awaited_from_us)
    end_us = next_scheduled_start(grid, source.config, source.cursor_us, now_us)
    if source.config.is_key_only or start_us >= end_us:
        return ""
    if (gap_us := source.taken(start_us, end_us).first_gap(start_us, end_us)) is None:
        return ""
    return f"--from-date {show(grid.floor(gap_us), zone)} --to-date {show(grid.floor(end_us - 1), zone)}"
