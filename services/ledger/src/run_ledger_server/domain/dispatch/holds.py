"""Why queued runs have not started, in words."""

from itertools import chain

from run_ledger.formatting import humanize
from run_ledger.v1.records_pb2 import (
    HOLD_KIND_BACKFILL_LIMIT,
    HOLD_KIND_DATA,
    HOLD_KIND_DEPENDENCY,
    HOLD_KIND_NO_WORKER,
    HOLD_KIND_PAUSED,
    HOLD_KIND_POOL,
    HOLD_KIND_RATE,
    HOLD_KIND_REMOTE,
    HOLD_KIND_RETRY_DELAY,
    HOLD_KIND_STAGE,
    HOLD_KIND_WINDOW,
    HOLD_KIND_WORKERS_BUSY,
    Hold,
)
from run_ledger.v1.terms_pb2 import BACKFILL_STATE_AWAITING_APPROVAL
from run_ledger_server.domain.backfills.progress import WORKERS_MOVED_ON
from run_ledger_server.domain.code.versions import short
from run_ledger_server.domain.dispatch.adoption import hold_on_orphan
from run_ledger_server.domain.dispatch.dispatcher import Dispatcher
from run_ledger_server.domain.dispatch.lanes import Lane, LaneClosed, objection_to_run
from run_ledger_server.domain.runs.guards import may_rerun
from run_ledger_server.domain.state.backfill import Backfill
from run_ledger_server.domain.state.code_version import JobCode
from run_ledger_server.domain.state.pool import Pool
from run_ledger_server.domain.state.run import Run
from run_ledger_server.domain.time.instants import SECOND, show


def hold_on_run(dispatcher: Dispatcher, run: Run) -> Hold:
    lane, backfill = dispatcher.queue.lane(run.origin), run.origin.backfill
    general = _hold_on_lane(dispatcher, lane, run)
    if general.kind == HOLD_KIND_PAUSED:
        return general
    if backfill and run.rank >= backfill.open_ranks:
        return _stage_hold(backfill, 1)
    if run.last and (run.last.retry_at_us or 0) > dispatcher.journal.now_us:
        return _retry_hold(run, 1)
    if blocker := dispatcher.queue.blocker(run):
        return Hold(kind=HOLD_KIND_DEPENDENCY, message=f"waits for {blocker.describe()}", runs=1)
    if general.kind == HOLD_KIND_NO_WORKER:
        return general
    general = _hold_ahead(dispatcher, lane, run) or general
    return _data_hold(dispatcher, lane, run, general) if dispatcher.state.awaits_data(run) else general


def holds_on_backfill(dispatcher: Dispatcher, backfill: Backfill) -> list[Hold]:
    """Their runs add up to its queued count."""
    if not backfill.queued or backfill.cancelling:
        return []
    lane = dispatcher.queue.lane(backfill.origin)
    general = _hold_on_lane(dispatcher, lane, lane.peek())
    holds, open_ranks = [general], backfill.open_ranks
    if general.kind != HOLD_KIND_PAUSED:
        later = min(backfill.total - open_ranks, backfill.queued)
        parked = (
            len(lane.parked) if not later else sum(run.rank < open_ranks for run, _ in lane.parked.values())
        )
        if parked:
            message = f"waits for {next(iter(lane.parked.values()))[1].describe()}"
            holds.append(Hold(kind=HOLD_KIND_DEPENDENCY, message=message, runs=parked))
        if lane.delayed:
            holds.append(_retry_hold(next(iter(lane.delayed.values())), len(lane.delayed)))
        # With no worker to try them, they wait for one like the rest.
        if (lane.trying or lane.between_tries) and general.kind != HOLD_KIND_NO_WORKER:
            waiting = chain((run for run, _ in lane.between_tries.values()), lane.trying.values())
            holds.append(_data_hold(dispatcher, lane, next(waiting), general))
            holds[-1].runs = len(lane.between_tries) + sum(
                run.id in dispatcher.state.runs for run in lane.trying.values()
            )
        holds.append(_stage_hold(backfill, later))
    general.runs = backfill.queued - sum(hold.runs for hold in holds[1:])
    return [hold for hold in holds if hold.runs > 0]


def next_step(dispatcher: Dispatcher, backfill: Backfill, holds: list[Hold]) -> str:
    command = f"run-ledger backfill {{}} {backfill.id}".format
    if backfill.final_state:
        if not (backfill.failed or backfill.interrupted):
            return ""
        flags, warning = _consent_to_rerun(dispatcher, backfill, forced=False)
        return f"Rerun what failed with `{command('rerun')}{flags}`.{warning}"
    orphan = next((run for run in dispatcher.state.orphans.values() if run.origin.backfill is backfill), None)
    if orphan and not backfill.paused:
        return f"Its run {orphan.id} {hold_on_orphan(dispatcher.workers, orphan).message}."
    if backfill.cancelling:
        attempts = humanize.count(backfill.running, "running attempt")
        return f"It ends with its {attempts}; `{command('cancel')} --stop-running` does not wait."
    if backfill.paused:
        if backfill.pause_reason == WORKERS_MOVED_ON:
            return (
                "It goes on once a worker has that code again. "
                f"To use the new code: `{command('update')} --code-version ''`."
            )
        if backfill.proof_failed:
            cancel, resume = command("cancel"), command("resume")
            return f"Fix the job and cancel this with `{cancel}`, or go on with `{resume} --force`."
        first = "Repair that partition, then go" if backfill.blocked else "Go"
        if not backfill.failed:
            return f"{first} on with `{command('resume')}`."
        flags, warning = _consent_to_rerun(dispatcher, backfill, forced=backfill.plan.forced)
        return f"{first} on with `{command('resume')} --retry-failed{flags}`.{warning}"
    if backfill.state == BACKFILL_STATE_AWAITING_APPROVAL:
        return f"Check stage {backfill.stage}, then open the next with `{command('approve')}`."
    if backfill.running or not holds:
        if backfill.unproven:
            return "Its first partition runs twice, and the rest follows if the digests match."
        if backfill.open_ranks < backfill.total:
            return f"Stage {backfill.stage + 1} follows when all of stage {backfill.stage} has succeeded."
        return "It runs until every partition is done."
    return f"Its next run {holds[0].message}."


def _consent_to_rerun(dispatcher: Dispatcher, backfill: Backfill, *, forced: bool) -> tuple[str, str]:
    """The flags without which the guards would refuse to rerun its failures, and a warning to go with them."""
    pipeline = backfill.pipeline
    flags = " --allow-side-effects" if pipeline.config.definition.side_effects else ""
    if forced or may_rerun(
        pipeline, dispatcher.workers.candidates(pipeline.name, backfill.pacing.code_version)
    ):
        return flags, ""
    return f"{flags} --force", " First clear the failed partitions' data, or the job may duplicate it."


def _hold_ahead(dispatcher: Dispatcher, lane: Lane, run: Run) -> Hold | None:
    """A lane's runs start in order, so one that no worker may take holds the rest."""
    first = lane.interrupted.peek(lane.open_ranks) if run.was_interrupted else lane.peek()
    hold = _hold_on_lane(dispatcher, lane, first)
    if not first or hold.kind != HOLD_KIND_NO_WORKER:
        return None
    return Hold(kind=hold.kind, message=f"waits behind run {first.id}, which {hold.message}", runs=1)


def _stage_hold(backfill: Backfill, runs: int) -> Hold:
    hold = Hold(kind=HOLD_KIND_STAGE, runs=runs)
    if backfill.unproven:
        hold.message = "waits for the first partition to prove idempotent"
    elif backfill.rest_until_us is None:
        hold.message = f"waits for stage {backfill.stage} to succeed"
    elif backfill.state == BACKFILL_STATE_AWAITING_APPROVAL:
        hold.message = f"waits for approval of stage {backfill.stage + 1}"
    else:
        hold.message = (
            f"waits for the rest between stages to end at {show(backfill.rest_until_us, backfill.zone)}"
        )
        hold.until_us = backfill.rest_until_us
    return hold


def _retry_hold(run: Run, runs: int) -> Hold:
    retry_at_us = run.last.retry_at_us if run.last else None
    message = f"waits to retry at {show(retry_at_us or 0, run.origin.pipeline.config.zone)}"
    return Hold(kind=HOLD_KIND_RETRY_DELAY, message=message, runs=runs, until_us=retry_at_us)


def _data_hold(dispatcher: Dispatcher, lane: Lane, run: Run, general: Hold) -> Hold:
    """`general` is what holds a try that is due."""
    config, wait = run.origin.pipeline.config, dispatcher.state.waits.get(run.id)
    if not wait:
        first_try = Hold(
            kind=HOLD_KIND_DATA, message="waits for the first try of its wait_for to end", runs=1
        )
        return first_try if run.id in lane.trying else general
    if run.id in lane.between_tries:
        next_try = f"is at {show(lane.between_tries[run.id][1] // SECOND * SECOND, config.zone)}"
    else:
        next_try = "is under way" if run.id in lane.trying else general.message
    give_up_us = wait.since_us + config.wait_timeout_us
    since, give_up = (show(at_us // SECOND * SECOND, config.zone) for at_us in (wait.since_us, give_up_us))
    cause = f" ({wait.last_try.error})" if wait.last_try else ""
    message = (
        f"waits for data: its wait_for has not passed since {since}{cause}. "
        f"The next try {next_try}, and it gives up at {give_up}"
    )
    return Hold(kind=HOLD_KIND_DATA, message=message, runs=1, until_us=give_up_us)


def _pool_hold(pool: Pool) -> Hold:
    """It names no pipeline, since the reader's token may not cover the others in the pool."""
    if not pool.limit:
        message = f"waits for pool {pool.name}, whose limit is 0"
    elif pool.free:
        message = f"waits for pool {pool.name}, whose last slot is kept for a run that has waited longer"
    else:
        in_use = pool.running + pool.trying
        message = f"waits for a slot in pool {pool.name}, which has {in_use:,} of {pool.limit:,} in use"
    if pool.limit < pool.declared_limit:
        why = f" ({pool.reason})" if pool.reason else ""
        restore = f"run-ledger pools set {pool.name} {pool.declared_limit}"
        message += f". {pool.set_by} lowered it{why}; `{restore}` undoes that"
    return Hold(kind=HOLD_KIND_POOL, message=message, runs=1)


def _hold_on_lane(dispatcher: Dispatcher, lane: Lane, run: Run | None) -> Hold:
    pipeline, backfill = lane.pipeline, lane.backfill
    room = lane.room(dispatcher.journal.now_us)
    if isinstance(room, LaneClosed):
        return Hold(kind=room.kind, message=_why_closed(lane, room), runs=1, until_us=room.until_us)
    if backfill and backfill.follows:
        message = (
            f"waits for backfill {backfill.follows}, which runs the same partitions with other parameters"
        )
        return Hold(kind=HOLD_KIND_DEPENDENCY, message=message, runs=1)

    # A stopped pool comes before a missing worker, and a full one after, since that clears by itself.
    pools = dispatcher.state.pools_of(pipeline)
    if stopped := next((pool for pool in pools if not pool.limit), None):
        return _pool_hold(stopped)

    bad = dispatcher.queue.input_taint.bad_code
    objections: dict[str, None] = {}
    held = None
    jobs = (fleet.jobs[pipeline.name] for fleet in dispatcher.workers.serving(pipeline.name))
    for job in sorted(jobs, key=lambda job: job.code):
        if not (objection := lane.objection(bad, job.code) or (run and objection_to_run(run, job))):
            if full := next((pool for pool in pools if not dispatcher.pools.room_in(pool, lane)), None):
                return _pool_hold(full)
            return Hold(kind=HOLD_KIND_WORKERS_BUSY, message="waits for a free worker slot", runs=1)
        if objection == job.hold:
            held = Hold(kind=HOLD_KIND_REMOTE, message=f"waits for {job.remote}: {job.hold}", runs=1)
        objections[f"{short(job.code.version)} {objection}"] = None
    if held:
        return held
    pinned = (
        JobCode.of(backfill.pacing.code_version, backfill.pinned_fingerprint) if backfill else JobCode.of("")
    )
    if backfill and pinned.version and bad.is_revoked(pipeline.name, pinned, backfill.exempt_through):
        wanted = f"`backfill update --code-version`: it keeps to {short(pinned.version)}, which is revoked"
    elif (
        backfill
        and pinned.version
        and not any(map(backfill.keeps_to, dispatcher.workers.candidates(pipeline.name)))
    ):
        wanted = (
            f"a worker on version {short(pinned.version)}; `backfill update --code-version` chooses another"
        )
    elif objections:
        wanted = f"a worker with other code: {'; '.join(list(objections)[:3])}. {_way_out(backfill)}"
    else:
        wanted = f"a worker: none that runs {pipeline.name} is connected"
    return Hold(kind=HOLD_KIND_NO_WORKER, message=f"waits for {wanted}", runs=1)


def _way_out(backfill: Backfill | None) -> str:
    if backfill and (backfill.plan.produced_by or backfill.plan.repair_id):
        return f"Deploy the fix, or choose a version with `backfill update {backfill.id} --code-version`"
    return "Deploy other code, or cancel it and ask again"


def _why_closed(lane: Lane, closed: LaneClosed) -> str:
    pipeline, backfill = lane.pipeline, lane.backfill
    if closed.kind == HOLD_KIND_PAUSED:
        paused = f"backfill {backfill.id}" if backfill else pipeline.name
        return f"waits for {paused} to be resumed" + (f": {backfill.pause_reason}" if backfill else "")
    if backfill and closed.kind == HOLD_KIND_WINDOW:
        opens = show(closed.until_us or 0, pipeline.config.zone)
        return f"waits for the window {backfill.pacing.options.window} to open at {opens}"
    if backfill and closed.kind == HOLD_KIND_RATE:
        return f"waits for its turn at the rate of {backfill.pacing.options.rate}"
    if backfill and closed.kind == HOLD_KIND_BACKFILL_LIMIT:
        return f"waits under the backfill's max_active_runs of {backfill.pacing.max_active_runs}"
    return f"waits under the pipeline's max_active_runs of {pipeline.config.max_active_runs}"
