"""Tries of `wait_for`: giving them to workers, and what follows from their results.

A try writes nothing, so it is no attempt and the log does not hold it. The log has only the start and the end of a
run's wait. A try takes room under every limit while it is under way, and ends with its worker's stream.
"""

from dataclasses import dataclass

from run_ledger.v1.events_pb2 import LogsPurged, WaitPassed, WaitStarted, WaitTimedOut
from run_ledger.v1.terms_pb2 import OUTCOME_LOST, OUTCOME_STOPPED, OUTCOME_SUCCEEDED, RUN_STATE_QUEUED
from run_ledger.v1.worker_pb2 import TryResult
from run_ledger_server.domain import limits
from run_ledger_server.domain.backfills.progress import review
from run_ledger_server.domain.config.pipeline import PipelineConfig
from run_ledger_server.domain.dispatch.lanes import Lane
from run_ledger_server.domain.dispatch.queue import Queue
from run_ledger_server.domain.job_logs import LogOwner, Tail
from run_ledger_server.domain.journal import LEDGER, Journal
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.state.pool import Pool
from run_ledger_server.domain.state.run import Run
from run_ledger_server.domain.state.wait import LastTry
from run_ledger_server.domain.text import clipped
from run_ledger_server.domain.time.instants import SECOND
from run_ledger_server.domain.workers import Worker, Workers

_SHORTEST_TRY_LIMIT_US = 300 * SECOND


@dataclass(slots=True)
class _Try:
    run: Run
    lane: Lane
    pools: list[Pool]
    worker: Worker
    code_version: str
    lease_timeout_us: int
    lease_ends_us: int


class Tries:
    def __init__(self, journal: Journal, queue: Queue, workers: Workers, log_tails: list[Tail]) -> None:
        self._journal, self._state, self._queue, self._workers = journal, journal.state, queue, workers
        self._log_tails = log_tails
        self._open: dict[int, _Try] = {}
        """By fence."""
        # Negative, so that none is an attempt's, and from the clock, so that none is an earlier term's.
        self._last_fence = -journal.now_us

    def use(self, queue: Queue) -> None:
        """A new queue holds every queued run again, those with an open try included."""
        self._queue = queue
        for fence in list(self._open):
            if (worker := self._release(fence).worker).connected:
                self._workers.reply(worker).stop.append(fence)

    def start(self, worker: Worker, run: Run, code_version: str) -> None:
        origin, journal = run.origin, self._journal
        pipeline, config, lane = origin.pipeline, origin.pipeline.config, self._queue.lane(origin)
        self._last_fence = fence = min(self._last_fence - 1, -journal.now_us)
        pools, lease_us = self._state.pools_of(pipeline), config.lease_timeout_us
        self._open[fence] = _Try(
            run, lane, pools, worker, code_version, lease_us, journal.monotonic_us + lease_us
        )
        lane.trying[run.id] = run
        pipeline.trying += 1
        for pool in pools:
            pool.trying += 1
        grant = self._workers.reply(worker).tries.add(
            pipeline=pipeline.name,
            timezone=config.zone.key,
            code_version=code_version,
            run_type=origin.type,
            params_json=origin.params_json,
            lease_timeout_us=lease_us,
            timeout_us=_try_limit_us(config),
            granted_at_us=journal.now_us,
        )
        start_us, end_us = (origin.created_at_us,) * 2 if config.is_key_only else (run.start_us, run.end_us)
        grant.assignments.add(
            fence=fence,
            run_id=run.id,
            interval_start_us=start_us,
            interval_end_us=end_us,
            key=run.timeline.key,
        )
        worker.add_credits(-1)

    def renew(self, worker: Worker, fence: int) -> bool:
        """False if this is no open try of the worker's."""
        if not (found := self._open.get(fence)) or found.worker is not worker:
            return False
        found.lease_ends_us = self._journal.monotonic_us + found.lease_timeout_us
        return True

    def accept(self, worker: Worker, result: TryResult) -> None:
        found = self._open.get(result.fence)
        if found and found.worker is worker and found.run.id == result.run_id:
            self._end(result)

    def expire(self) -> None:
        """End the tries whose worker has gone or is silent, and stop those whose run was cancelled."""
        for fence, item in list(self._open.items()):
            if not item.worker.connected:
                self._end(TryResult(fence=fence, outcome=OUTCOME_LOST, error="its worker went away"))
            elif item.lease_ends_us <= self._journal.monotonic_us:
                self._workers.leave(item.worker)  # Or a frozen worker would be given every try in turn.
                self._end(TryResult(fence=fence, outcome=OUTCOME_LOST, error="its worker went silent"))
            elif item.run.state != RUN_STATE_QUEUED:
                self._workers.reply(item.worker).stop.append(fence)

    def _release(self, fence: int) -> _Try:
        """Free the room that it takes under the limits."""
        state, item = self._state, self._open.pop(fence)
        run, pipeline = item.run, item.run.origin.pipeline
        del item.lane.trying[run.id]
        pipeline.trying -= 1
        state.changed_pipelines[pipeline.name] = pipeline
        for pool in item.pools:
            pool.trying -= 1
            state.changed_pools[pool.name] = pool
        return item

    def _end(self, result: TryResult) -> None:
        state, item = self._state, self._release(result.fence)
        run, pipeline = item.run, item.run.origin.pipeline
        if run.state != RUN_STATE_QUEUED:
            return
        if result.outcome == OUTCOME_STOPPED or not state.awaits_data(run):
            state.requeued.append(run)
        elif result.outcome == OUTCOME_SUCCEEDED:
            event = WaitPassed(run_id=run.id, worker=item.worker.name, code_version=item.code_version)
            self._journal.record(event, pipeline.name, run.id)
            state.requeued.append(run)
        else:
            error, output = (
                clipped(result.error) or "it did not pass",
                result.output[-limits.TRY_OUTPUT_BYTES :],
            )
            self._wait_on(item, LastTry(self._journal.now_us, error, output, result.outcome == OUTCOME_LOST))

    def _wait_on(self, item: _Try, last: LastTry) -> None:
        """Only a try ends a wait, so data that came during an outage or a pause is still found."""
        journal, run, pipeline = self._journal, item.run, item.run.origin.pipeline
        if run.id not in self._state.waits:
            journal.record(WaitStarted(run_id=run.id, error=last.error), pipeline.name, run.id)
        wait, config = self._state.waits[run.id], pipeline.config
        # One lost try says nothing of the data. A second may mean that the try is what kills its worker.
        is_answer = not last.was_lost or bool(wait.last_try and wait.last_try.was_lost)
        wait.last_try, give_up_us = last, wait.since_us + config.wait_timeout_us
        if journal.now_us < give_up_us:
            self._queue.try_at(item.lane, run, min(journal.now_us + config.wait_every_us, give_up_us))
        elif is_answer:
            self._give_up(run, last)
        else:
            self._state.requeued.append(run)

    def _give_up(self, run: Run, last: LastTry) -> None:
        journal, state, pipeline = self._journal, self._state, run.origin.pipeline
        error = f"wait_for did not pass within {pipeline.config.definition.wait_timeout}: {last.error}"
        actor, journal.actor = journal.actor, LEDGER
        journal.record(WaitTimedOut(run_id=run.id, error=error), pipeline.name, run.id)
        journal.actor = actor
        if last.output:
            self._log_tails.append(
                Tail(LogOwner(state.position, run.id, pipeline.first_name, state.time_us), last.output)
            )
        if backfill := run.origin.backfill:
            review(journal, backfill)


def _try_limit_us(config: PipelineConfig) -> int:
    """A try that hangs must not keep a slot for as long as a job may."""
    limit_us = max(config.wait_every_us, _SHORTEST_TRY_LIMIT_US)
    return min(limit_us, config.timeout_us or limit_us)


def purge_try_output(state: State, purge: LogsPurged) -> None:
    for run_id, wait in state.waits.items():
        if (
            (last := wait.last_try)
            and purge.run_id in (0, run_id)
            and (not purge.pipeline or state.known_as(purge.pipeline) is state.runs[run_id].origin.pipeline)
            and not (purge.HasField("before_us") and last.ended_at_us >= purge.before_us)
        ):
            last.output = b""
