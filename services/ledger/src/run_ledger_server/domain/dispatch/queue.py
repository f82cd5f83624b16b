"""Every queued run is in one place: ready in its lane, delayed, parked on a partition, or in or between tries."""

import heapq
from collections import OrderedDict
from contextlib import ExitStack
from itertools import count

from sortedcontainers import SortedDict

from run_ledger.v1.terms_pb2 import RUN_STATE_QUEUED
from run_ledger_server.domain.dispatch.dependencies import FAILURES, Blocker, find_blocker
from run_ledger_server.domain.dispatch.input_taint import InputTaint
from run_ledger_server.domain.dispatch.lanes import Lane, LaneKey, lane_key
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.state.run import Origin, Run


class Lanes(OrderedDict[LaneKey, Lane]):
    """One pipeline's lanes, in the order of their turns."""

    priority_streak = 0


class _Waitlist:
    """The runs that are parked on one pipeline's partitions."""

    def __init__(self, pipeline: Pipeline) -> None:
        self.by_partition: SortedDict[tuple[str, int], dict[int, Run]] = SortedDict()
        """By key and instant."""
        self.watching = ExitStack()
        self.ended = self.watching.enter_context(pipeline.watch_endings())


class Queue:
    def __init__(self, state: State) -> None:
        self.lanes: dict[str, Lanes] = {}
        self.maybe_blocked: dict[Lane, None] = {}
        """Backfills' lanes that may have come to a dead end."""
        self.input_taint = InputTaint(state)
        self._state = state
        self._parked_on_taint: dict[str, dict[int, Run]] = {}
        self._waitlists: dict[str, _Waitlist] = {}
        self._alarms: list[tuple[int, int, Lane, Run | None]] = []
        self._tie_breaker = count()

    @property
    def next_alarm_us(self) -> int | None:
        return self._alarms[0][0] if self._alarms else None

    def lane(self, origin: Origin) -> Lane:
        name, key = origin.pipeline.name, lane_key(origin)
        lanes = self.lanes.get(name) or self.lanes.setdefault(name, Lanes())
        return lanes.get(key) or lanes.setdefault(key, Lane(origin))

    def lanes_of(self, pipeline: Pipeline) -> list[Lane]:
        return list(self.lanes[pipeline.name].values()) if pipeline.name in self.lanes else []

    def admit(self, runs: list[Run], now_us: int) -> None:
        """Place runs that have joined the queue, and forget those that were cancelled."""
        origin = None
        for run in runs:
            if run.origin is not origin:
                origin, lane = run.origin, self.lane(run.origin)
                dependent = origin.pipeline.config.inputs
            if run.state != RUN_STATE_QUEUED:
                lane.delayed.pop(run.id, None)
                lane.between_tries.pop(run.id, None)
                self._unpark(lane, run)
            elif run.last and (run.last.retry_at_us or now_us) > now_us:
                lane.delayed[run.id] = run
                self._set_alarm(run.last.retry_at_us or now_us, lane, run)
            elif not (dependent and self.park_if_blocked(lane, run)):
                (lane.interrupted if run.last and run.was_interrupted else lane).push(run)

    def blocker(self, run: Run) -> Blocker | None:
        return find_blocker(self._state, run) or self.input_taint.blocker(run)

    def park_if_blocked(self, lane: Lane, run: Run) -> bool:
        blocker = self.blocker(run)
        if blocker:
            name = blocker.pipeline.name
            waitlist = self._waitlists.get(name) or self._waitlists.setdefault(
                name, _Waitlist(blocker.pipeline)
            )
            waitlist.by_partition.setdefault((blocker.timeline.key, blocker.instant_us), {})[run.id] = run
            lane.parked[run.id] = (run, blocker)
            if blocker.taint:
                self._parked_on_taint.setdefault(name, {})[run.id] = run
            if lane.backfill:
                self.maybe_blocked[lane] = None
            elif blocker.status()[0] in FAILURES:
                self.recheck_blocked_backfills()
        return blocker is not None

    def recheck_blocked_backfills(self) -> None:
        """Something can no longer move, and any backfill may be waiting for it."""
        for backfill in self._state.backfills.values():
            if (lane := self.lane(backfill.origin)).parked:
                self.maybe_blocked[lane] = None

    def release_dependents(self, pipeline: Pipeline, now_us: int) -> None:
        """Look again at the runs that were parked on partitions whose runs have just ended."""
        waitlist = self._waitlists.get(pipeline.name)
        if not waitlist or not waitlist.ended:
            return
        parked = waitlist.by_partition
        ended = [
            ((key, start), (key, end - 1)) for key, spans in waitlist.ended.items() for start, end in spans
        ]
        waitlist.ended.clear()
        self._reconsider(
            [run for span in ended for at in parked.irange(*span) for run in parked[at].values()], now_us
        )

    def release_from_taint(self, now_us: int) -> None:
        """Look again at the runs that were parked on taint which has since been read, or may have changed."""
        self.input_taint.refresh()
        names, self.input_taint.to_reconsider = self.input_taint.to_reconsider, set()
        self._reconsider(
            [run for name in sorted(names) for run in self._parked_on_taint.pop(name, {}).values()], now_us
        )

    def release_all(self, pipeline: Pipeline, now_us: int) -> None:
        """Look again at the runs that are parked in a pipeline or on it, since its definition or keys have changed."""
        if waitlist := self._waitlists.get(pipeline.name):
            self._reconsider(
                [run for runs in waitlist.by_partition.values() for run in runs.values()], now_us
            )
        for lane in self.lanes_of(pipeline):
            self._reconsider([run for run, _ in lane.parked.values()], now_us)

    def try_at(self, lane: Lane, run: Run, instant_us: int) -> None:
        lane.between_tries[run.id] = (run, instant_us)
        self._set_alarm(instant_us, lane, run)

    def try_now(self, pipeline: Pipeline) -> None:
        """Its definition has changed, and perhaps what it waits for or how long."""
        for lane in self.lanes_of(pipeline):
            for run, _ in lane.between_tries.values():
                lane.push_for_another_try(run)
            lane.between_tries.clear()

    def wake_at(self, lane: Lane, instant_us: int) -> None:
        if lane.alarm_us != instant_us:
            lane.alarm_us = instant_us
            self._set_alarm(instant_us, lane, None)

    def ring_alarms(self, now_us: int) -> None:
        while self._alarms and self._alarms[0][0] <= now_us:
            instant_us, _, lane, run = heapq.heappop(self._alarms)
            self._state.changed_pipelines[lane.pipeline.name] = lane.pipeline
            if not run:
                lane.alarm_us = None
            elif lane.delayed.pop(run.id, None):
                self.admit([run], now_us)
            elif lane.between_tries.get(run.id) == (run, instant_us):
                del lane.between_tries[run.id]
                lane.push_for_another_try(run)

    def _reconsider(self, runs: list[Run], now_us: int) -> None:
        for run in runs:
            self._unpark(self.lane(run.origin), run)
            self._state.changed_pipelines[run.origin.pipeline.name] = run.origin.pipeline
        self.admit(runs, now_us)

    def _unpark(self, lane: Lane, run: Run) -> None:
        parked: tuple[Run, Blocker] | None = lane.parked.pop(run.id, None)
        if not parked:
            return
        pipeline, at = parked[1].pipeline, (parked[1].timeline.key, parked[1].instant_us)
        self._parked_on_taint.get(pipeline.name, {}).pop(run.id, None)
        waitlist = self._waitlists[pipeline.name]
        del waitlist.by_partition[at][run.id]
        if not waitlist.by_partition[at]:
            del waitlist.by_partition[at]
        if not waitlist.by_partition:
            self._waitlists.pop(pipeline.name).watching.close()

    def _set_alarm(self, instant_us: int, lane: Lane, run: Run | None) -> None:
        heapq.heappush(self._alarms, (instant_us, next(self._tie_breaker), lane, run))
