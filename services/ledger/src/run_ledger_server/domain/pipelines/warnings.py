"""What a person should know before a definition is applied."""

from collections.abc import Iterator, Mapping
from itertools import pairwise

from run_ledger_server.domain.config.pipeline import PipelineConfig
from run_ledger_server.domain.pipelines.scheduler import next_start
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.time.grids import Grid
from run_ledger_server.domain.time.instants import DAY, HOUR, show


def describe_seam(pipeline: Pipeline, config: PipelineConfig, cursor_us: int | None, now_us: int) -> str:
    end_us, zone = pipeline.timeline.latest_us, config.zone
    if not isinstance(grid := config.schedule, Grid):
        return f"Its partitions end at {show(end_us, zone)}, and it makes no more."
    before_us, after_us = grid.floor(end_us), grid.ceil(end_us)
    if cursor_us is not None and (start_us := next_start(grid, config, cursor_us, now_us)) > after_us:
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


def describe_partial(pipeline: Pipeline, config: PipelineConfig) -> str:
    if not (edges := pipeline.timeline.awaiting_full_run.edges):
        return ""
    return (
        f" The data from {show(edges[0], config.zone)} to {show(edges[-1], config.zone)} is partial. New partitions "
        "that lie wholly inside it get a run once they are due, and the rest needs a backfill."
    )


def passed_over(config: PipelineConfig, cursor_us: int, now_us: int) -> Iterator[str]:
    """A shorter delay or a later end_date can make several intervals overdue at once."""
    grid, zone = config.schedule, config.zone
    if isinstance(grid, Grid) and (start_us := next_start(grid, config, cursor_us, now_us)) > cursor_us:
        dates = f"--from-date {show(cursor_us, zone)} --to-date {show(grid.floor(start_us - 1), zone)}"
        yield f"Several intervals are now overdue, and only the latest runs. Backfill the others with {dates}."


def job_warnings(config: PipelineConfig, now_us: int) -> Iterator[str]:
    if config.lookback_us and config.definition.side_effects:
        yield "Each rerun that lookback makes sets off its side effects again."
    if not config.definition.reads_only_ds or not isinstance(grid := config.schedule, Grid):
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


def upstream_gaps(pipeline: Pipeline, pipelines: Mapping[str, Pipeline], now_us: int) -> Iterator[str]:
    """A dependency starts nothing, so a run would wait for ever for what came before its upstream's schedule."""
    config = pipeline.config
    if (
        not config.definition.upstream
        or pipeline.timeline.cursor_us is None
        or pipeline.timeline.cursor_us > config.last_us
    ):
        return
    start_us = next_start(pipeline.grid, config, pipeline.timeline.cursor_us, now_us)
    for upstream in (pipelines[name] for name in config.definition.upstream):
        if upstream.timeline.cursor_us is None:
            continue
        grid, zone = upstream.grid, upstream.config.zone
        end_us = next_start(grid, upstream.config, upstream.timeline.cursor_us, now_us)
        if (
            start_us < end_us
            and (gap_us := upstream.taken(start_us, end_us).first_gap(start_us, end_us)) is not None
        ):
            dates = (
                f"--from-date {show(grid.floor(gap_us), zone)} --to-date {show(grid.floor(end_us - 1), zone)}"
            )
            yield (
                f"Its runs will wait for partitions of {upstream.name} that no schedule runs. "
                f"Fill them with `run-ledger backfill create {upstream.name} {dates}`."
            )
