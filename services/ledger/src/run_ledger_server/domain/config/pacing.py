"""A backfill's options, read: limits, windows, rates, stages and batches."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property, lru_cache
from itertools import accumulate, pairwise
from zoneinfo import ZoneInfo

from run_ledger.errors import InvalidOptions, InvalidSchedule
from run_ledger.v1.terms_pb2 import BackfillOptions
from run_ledger_server.domain import limits
from run_ledger_server.domain.text import checked_text, quoted
from run_ledger_server.domain.time.durations import checked_duration, read_duration
from run_ledger_server.domain.time.instants import DAY, HOUR, MINUTE, SECOND, day_start, local

ReadDuration = Callable[[str], int]

DEFAULTS = BackfillOptions(max_active_runs=10, max_failures=10)
UPDATABLE = ("max_active_runs", "max_failures", "window", "rate", "code_version")

_CLOCK = r"([01]?\d|2[0-4])(?::([0-5]\d))?"
_WINDOW = re.compile(rf"{_CLOCK} *(?:-|\u2013|to) *{_CLOCK}")
_RATE = re.compile(r"([1-9]\d{0,8}) *(?:/|per ) *(.+)")
_PERIODS = {"s": SECOND, "sec": SECOND, "second": SECOND, "m": MINUTE, "min": MINUTE, "minute": MINUTE}
_PERIODS |= {"h": HOUR, "hr": HOUR, "hour": HOUR, "d": DAY, "day": DAY}
_BATCH = re.compile(r"([1-9]\d{0,3}|10000) *(d?)")
_STAGES = re.compile(r"[1-9]\d{0,8}(?: *[, ] *[1-9]\d{0,8})*")


@dataclass(frozen=True)
class Window:
    """Local times of day, in minutes. It crosses midnight when it closes before it opens."""

    opens: int
    closes: int

    @property
    def length_us(self) -> int:
        return (self.closes - self.opens) * MINUTE % DAY

    def is_open(self, instant_us: int, zone: ZoneInfo) -> bool:
        moment = local(instant_us, zone)
        return (moment.hour * 60 + moment.minute - self.opens) * MINUTE % DAY < self.length_us

    def next_change(self, instant_us: int, zone: ZoneInfo) -> int:
        """When it next opens or closes."""
        return _next_change(self, instant_us - instant_us % MINUTE, zone)


@lru_cache(maxsize=256)
def _next_change(window: Window, minute_us: int, zone: ZoneInfo) -> int:
    # Walking by the minute is right on daylight-saving days too.
    was_open = window.is_open(minute_us, zone)
    while window.is_open(minute_us, zone) == was_open:
        minute_us += MINUTE
    return minute_us


@dataclass(frozen=True)
class Pacing:
    options: BackfillOptions
    max_active_runs: int
    max_failures: int
    window: Window | None
    spacing_us: int
    code_version: str
    stage_sizes: tuple[int, ...]
    rest_us: int
    batch_partitions: int
    batch_days: int

    @cached_property
    def stage_ends(self) -> tuple[int, ...]:
        return tuple(accumulate(self.stage_sizes))

    @property
    def staged(self) -> bool:
        return bool(self.stage_sizes or self.options.chunk)

    @property
    def batched(self) -> bool:
        return self.batch_partitions > 1 or self.batch_days > 0

    def stage_end(self, stage: int, total: int) -> int:
        """How many runs the stages up to this one hold."""
        if self.options.chunk:
            return min(stage * self.options.chunk, total)
        ends = (0, *self.stage_ends)
        return min(ends[stage], total) if stage < len(ends) else total

    def stage_count(self, total: int) -> int:
        if self.options.chunk:
            return -(-total // self.options.chunk)
        return bisect_left(self.stage_ends, total) + 1

    def batches(self, edges: Sequence[int], zone: ZoneInfo) -> Iterator[tuple[int, int]]:
        """Divide adjacent partitions into runs, in execution order, as pairs of indexes into their edges."""
        count, size = len(edges) - 1, self.batch_partitions
        if self.options.run_backwards:
            cuts = self._cuts_by_day(edges, zone) if self.batch_days else range(count, 0, -size)
            return zip([*cuts[1:], 0], cuts, strict=True)
        return pairwise(
            [*(self._cuts_by_day(edges, zone) if self.batch_days else range(0, count, size)), count]
        )

    def _cuts_by_day(self, edges: Sequence[int], zone: ZoneInfo) -> list[int]:
        """Where each batch begins, in the direction that the backfill runs."""
        backwards, count = self.options.run_backwards, len(edges) - 1
        cuts, cut = [], count if backwards else 0
        while cut > 0 if backwards else cut < count:
            cuts.append(cut)
            day = local(edges[cut - 1 if backwards else cut], zone).date()
            next_day = day + timedelta(days=1 - self.batch_days if backwards else self.batch_days)
            cut = bisect_left(edges, day_start(next_day, zone))
        return cuts


def with_defaults(asked: BackfillOptions, pipeline_defaults: BackfillOptions) -> BackfillOptions:
    options = BackfillOptions()
    options.MergeFrom(DEFAULTS)
    options.MergeFrom(pipeline_defaults)
    if asked.HasField("stages") or asked.HasField("chunk"):
        staged = asked.stages or asked.chunk
        for name in ("stages", "chunk") if staged else ("stages", "chunk", "pause_between", "approve"):
            options.ClearField(name)
    options.MergeFrom(asked)
    return options


def checked_pacing(options: BackfillOptions) -> Pacing:
    """The pacing that someone asks for."""
    for field, value in options.ListFields():
        if isinstance(value, str):
            longest = limits.NAME_LENGTH if field.name == "code_version" else limits.TEXT_LENGTH
            checked_text(value, "--" + field.name.replace("_", "-"), longest)
    if options.max_active_runs < 1:
        raise InvalidOptions("--max-active-runs must be at least 1. To hold a backfill, pause it.")
    if options.max_failures < 0 or options.chunk < 0:
        raise InvalidOptions("--max-failures and --chunk cannot be negative.")
    if options.stages and options.chunk:
        raise InvalidOptions("--stages and --chunk both divide a backfill into stages. Choose one.")
    pacing = read_pacing(options, checked_duration)
    if (pacing.rest_us or options.approve) and not pacing.staged:
        raise InvalidOptions("--pause-between and --approve act between stages. Add --stages or --chunk.")
    return pacing


def read_pacing(options: BackfillOptions, duration: ReadDuration = read_duration) -> Pacing:
    """The pacing that the log holds. This checks nothing, or a stricter check would lock older logs."""
    size, in_days = _groups(
        _BATCH, options.batch_size or "1", "--batch-size", "1 to 10000, or days such as 1d"
    )
    stages = _match(_STAGES, options.stages, "--stages", "sizes such as 1,3,7")[0] if options.stages else ""
    return Pacing(
        options=options,
        max_active_runs=options.max_active_runs,
        max_failures=options.max_failures,
        window=_read_window(options.window) if options.window else None,
        spacing_us=_read_spacing(options.rate, duration) if options.rate else 0,
        code_version=options.code_version,
        stage_sizes=tuple(map(int, stages.replace(",", " ").split())),
        rest_us=_duration(options.pause_between or "0", "--pause-between", duration),
        batch_partitions=0 if in_days else int(size),
        batch_days=int(size) if in_days else 0,
    )


def _read_window(text: str) -> Window:
    from_hour, from_minute, to_hour, to_minute = [
        int(part or 0) for part in _groups(_WINDOW, text, "--window", "local times such as 22:00-06:00")
    ]
    window = Window(from_hour * 60 + from_minute, to_hour * 60 + to_minute)
    if not window.length_us or max(window.opens, window.closes) > 24 * 60:
        raise InvalidOptions(f"--window {quoted(text)} must open and close at two different times of day.")
    return window


def _read_spacing(text: str, duration: ReadDuration) -> int:
    starts, period = _groups(_RATE, text, "--rate", "a number of starts in a period, such as 60/hour")
    period_us = (
        _PERIODS.get(period)
        or _PERIODS.get(period.removesuffix("s"))
        or _duration(period, "--rate", duration)
    )
    if not period_us:
        raise InvalidOptions(f"--rate {quoted(text)} has an empty period.")
    return -(-period_us // int(starts))


def _groups(pattern: re.Pattern[str], text: str, option: str, expected: str) -> tuple[str, ...]:
    return _match(pattern, text, option, expected).groups("")


def _match(pattern: re.Pattern[str], text: str, option: str, expected: str) -> re.Match[str]:
    if found := pattern.fullmatch(text.strip().lower()):
        return found
    raise InvalidOptions(f"{option} {quoted(text)} cannot be read. Write {expected}.")


def _duration(text: str, option: str, duration: ReadDuration) -> int:
    try:
        return duration(text)
    except InvalidSchedule as error:
        raise InvalidOptions(f"{option}: {error}") from None
