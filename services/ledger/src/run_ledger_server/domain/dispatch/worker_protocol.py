"""The ledger's side of a worker's stream: its hello, offers, heartbeats and results."""

import json
from typing import NamedTuple

from run_ledger.errors import InvalidRequest, Overloaded
from run_ledger.v1 import events_pb2 as events
from run_ledger.v1.terms_pb2 import (
    OUTCOME_FAILED,
    OUTCOME_LOST,
    OUTCOME_SKIPPED,
    OUTCOME_STOPPED,
    OUTCOME_SUCCEEDED,
    OUTCOME_TIMED_OUT,
    Outcome,
)
from run_ledger.v1.worker_pb2 import Hello, Offer, TaskResult, WorkRequest
from run_ledger_server.domain import limits
from run_ledger_server.domain.access import Caller
from run_ledger_server.domain.code.offers import read_offer, record_offer
from run_ledger_server.domain.dispatch.attempts import end_attempt, orphan_attempt, return_attempt
from run_ledger_server.domain.dispatch.dispatcher import Dispatcher
from run_ledger_server.domain.dispatch.leases import grant
from run_ledger_server.domain.job_logs import LogOwner, Tail
from run_ledger_server.domain.journal import Journal
from run_ledger_server.domain.questions import Inquiry, LostAttempt, UnreportedLoss
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.state.run import Run
from run_ledger_server.domain.text import clipped
from run_ledger_server.domain.workers import Job, Worker, worker_name

_REPORTABLE = {OUTCOME_SUCCEEDED, OUTCOME_FAILED, OUTCOME_TIMED_OUT, OUTCOME_STOPPED, OUTCOME_LOST}
# Room for the outcome of every task of the largest definition, as JSON.
_TASKS_JSON_LENGTH = 4 * limits.DEFINITION_BYTES


class UnmatchedResult(NamedTuple):
    """A result for an attempt that is not open: a repeat, or one that came after its lease ran out."""

    fence: int
    outcome: Outcome
    tail: bytes


def accept_hello(dispatcher: Dispatcher, caller: Caller, hello: Hello) -> Worker:
    journal, workers = dispatcher.journal, dispatcher.workers
    name = worker_name(hello, caller.actor)
    if not 0 < hello.slots <= limits.SLOTS:
        raise InvalidRequest(f"a worker has 1 to {limits.SLOTS:,} slots.")
    if older := workers.by_name.get(name):
        workers.disconnect(older)
    if len(workers.by_name) >= limits.WORKERS:
        raise Overloaded(f"{limits.WORKERS:,} workers are connected already.")
    worker = workers.by_name[name] = Worker(name, caller.actor, hello.slots, journal.now_us)
    reply, held = workers.reply(worker), set(hello.held)
    reply.name = name
    granted_at_us = dict(zip(hello.held, hello.granted_at_us, strict=False))
    worker.stale = set(held)
    worker.foreign = {fence for fence in held if fence > journal.state.position}
    for fence, run in journal.state.running.items():
        if not run.last or run.last.worker != name or fence in journal.state.orphans:
            continue
        if fence not in held:
            worker.undelivered.append(fence)
        elif granted_at_us.get(fence, 0) in (0, run.last.started_at_us):
            worker.stale.remove(fence)
            reply.stop.extend([fence] if run.last.stop else [])
        else:
            worker.foreign.add(fence)
    worker.granted_at_us = {fence: granted_at_us.get(fence, 0) for fence in worker.stale}
    return worker


def _send_undelivered(dispatcher: Dispatcher, worker: Worker) -> None:
    for fence in worker.undelivered:
        if (
            not (run := _own(dispatcher.state, worker, fence))
            or not run.last
            or fence in dispatcher.state.orphans
        ):
            continue
        if run.last.stop:
            return_attempt(dispatcher.journal, run)
        else:
            grant(dispatcher.workers.reply(worker), [run], dispatcher.journal)
            worker.add_credits(-1)
    worker.undelivered.clear()


def accept_offer(dispatcher: Dispatcher, worker: Worker, caller: Caller, offer: Offer) -> None:
    jobs = read_offer(offer)
    for name in jobs:
        caller.require_pipeline(name)
    record_offer(dispatcher.journal, offer, jobs)
    _join_fleet(dispatcher, worker, jobs)


def _join_fleet(dispatcher: Dispatcher, worker: Worker, jobs: dict[str, Job]) -> None:
    worker.offer = jobs
    if worker.may_be_granted and not worker.draining and dispatcher.workers.join(worker, jobs).members == 1:
        known = dispatcher.state.pipelines
        dispatcher.state.changed_pipelines.update({name: known[name] for name in jobs if name in known})


def handle_message(dispatcher: Dispatcher, worker: Worker, message: WorkRequest) -> list[UnmatchedResult]:
    """Take in a message. Results of attempts that are no longer open are returned, for `record_late`."""
    journal, state = dispatcher.journal, dispatcher.state
    reply = dispatcher.workers.reply(worker)
    late: list[UnmatchedResult] = []
    worker.heard, worker.last_heard_us = message.sent, journal.now_us
    if worker.stale:
        ended = (result.fence for result in message.results)
        worker.stale.difference_update(message.returned, message.released, ended)
    if worker.undelivered and worker.may_be_granted:
        _send_undelivered(dispatcher, worker)
    if not worker.fleet and worker.connected:
        _join_fleet(dispatcher, worker, worker.offer)
    for log in message.logs:
        if run := _own(state, worker, log.fence):
            dispatcher.log_tails.append(Tail.of(log_owner(run), log.tail))
    for task in message.tasks:
        if run := _own(state, worker, task.fence):
            _end_task(journal, run, task)

    for tried in message.tries:
        dispatcher.tries.accept(worker, tried)

    acknowledged = []
    for result in message.results:
        fence, outcome = result.fence, result.outcome
        if outcome not in _REPORTABLE:
            outcome = OUTCOME_FAILED
        run = _own(state, worker, fence)
        if not run and _is_adoptable(state, worker, fence):
            acknowledged.append(fence)  # Its new worker will see the same end.
            continue
        if not run:
            late.append(UnmatchedResult(fence, outcome, result.details.log_tail))
            continue
        details = result.details if result.HasField("details") else None
        if details and details.log_tail:
            dispatcher.log_tails.append(Tail.of(log_owner(run), details.log_tail))
        end_attempt(journal, run, outcome, details)
        acknowledged.append(fence)
    for fence in message.returned:
        if run := _own(state, worker, fence):
            return_attempt(journal, run)
        acknowledged.append(fence)
    for fence in message.released:
        if run := _own(state, worker, fence):
            orphan_attempt(journal, run, released=True)
        acknowledged.append(fence)
    reply.acknowledged.extend(acknowledged)

    settled = (
        {*acknowledged, *(result.fence for result in late)} if message.renew or message.hello.held else ()
    )
    # A grant that still waits for its commit will answer this message too, so its lease counts from here.
    unsent = [
        assignment.fence for waiting in (*reply.grants, *reply.tries) for assignment in waiting.assignments
    ]
    for fence in (*message.hello.held, *message.renew, *unsent):
        if (run := _own(state, worker, fence)) and run.last and fence not in state.orphans:
            run.last.lease_ends_us = dispatcher.journal.monotonic_us + run.last.lease_timeout_us
        elif fence not in settled and not dispatcher.tries.renew(worker, fence):
            reply.disowned.append(fence)
            if not _is_adoptable(state, worker, fence):
                reply.stop.append(fence)

    if message.draining:
        dispatcher.workers.leave(worker)
        worker.draining = True
    worker.add_credits(max(message.credits, 0))
    return late


def record_late(dispatcher: Dispatcher, worker: Worker, late: list[UnmatchedResult]) -> Inquiry[None]:
    """Each of these is a repeat of a result that is in the log, or the result of a lost attempt."""
    journal, state, recorded = dispatcher.journal, dispatcher.state, set[int]()
    for fence, outcome, tail in late:
        lost: LostAttempt | None = (
            None
            if fence in recorded or not 0 < fence <= state.position
            else (yield UnreportedLoss(fence, worker.name))
        )
        if not worker.connected:
            return  # It sends them again on its new stream.
        if lost and worker.granted_at_us.get(fence, 0) in (0, lost.started_at_us):
            if tail:
                owner = LogOwner(fence, lost.run_id, lost.pipeline, lost.started_at_us)
                dispatcher.log_tails.append(Tail.of(owner, tail))
            if outcome != OUTCOME_LOST:
                event = events.LateResultReported(run_id=lost.run_id, attempt=lost.number, outcome=outcome)
                journal.record(event, journal.state.recorded_as(lost.pipeline).name, lost.run_id)
            recorded.add(fence)
        dispatcher.workers.reply(worker).acknowledged.append(fence)


def _own(state: State, worker: Worker, fence: int) -> Run | None:
    run = state.running.get(fence)
    return (
        run if run and run.last and run.last.worker == worker.name and fence not in worker.foreign else None
    )


def _is_adoptable(state: State, worker: Worker, fence: int) -> bool:
    """Whether it is an open remote attempt, whose work must run on whoever loses it."""
    run = state.running.get(fence)
    if not run or not run.last or not run.last.remote or fence in worker.foreign:
        return False
    return worker.granted_at_us.get(fence, 0) in (0, run.last.started_at_us)


def log_owner(run: Run) -> LogOwner:
    assert run.last
    return LogOwner(run.last.fence, run.id, run.origin.pipeline.first_name, run.last.started_at_us)


def _end_task(journal: Journal, run: Run, result: TaskResult) -> None:
    assert run.last
    task, ended = clipped(result.task, limits.NAME_LENGTH), run.last.tasks_json or ""
    repeated = json.dumps(task) in ended and task in run.last.tasks  # Searching is quicker than parsing.
    if not repeated and len(ended) < _TASKS_JSON_LENGTH:
        event = events.TaskEnded(
            run_id=run.id,
            attempt=run.last.number,
            task=task,
            outcome=result.outcome if result.outcome in {*_REPORTABLE, OUTCOME_SKIPPED} else OUTCOME_FAILED,
            duration_us=result.duration_us,
            error=clipped(result.error),
        )
        journal.record(event, run.origin.pipeline.name, run.id)
