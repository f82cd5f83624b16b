"""What happens in a world: a storm, then calm in which all must end, then an audit of what is stored."""

from functools import partial

from sqlalchemy import select

from run_ledger.v1 import ledger_pb2 as api
from run_ledger.v1 import records_pb2 as records
from run_ledger.v1 import terms_pb2 as terms
from run_ledger_server.domain.journal import replay
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.store import schema
from run_ledger_server.store.log import event_log
from run_ledger_server.store.projections import batches
from run_ledger_server.store.projections.replay import checked_batches
from tests.simulation.books import HOUR, MINUTE, SECOND, Violation, date, require
from tests.simulation.listings import compare_listings
from tests.simulation.operators import NOW, draw_pipelines, draw_tenant_pipelines
from tests.simulation.snapshots import differences, snapshot
from tests.simulation.storage import dump
from tests.simulation.world import World
from tests.support.recount import recount

STALL_FAULTS = {"stalled projections", "repeated messages", "slow network"}
_STORM_STEPS = 80
_QUIET_STEPS = 4
_LONGEST_WAIT = 26 * HOUR
"""Every window opens, and every rest and delay ends, within this."""


def simulate(seed):
    return World(seed).run(storm)


async def storm(world):
    await open_shop(world, draw_pipelines(world.random))
    await _weather(world, _STORM_STEPS)


async def tenants(world):
    """Keys come and go under dependents that are always waiting, which few storms draw."""
    await open_shop(world, draw_tenant_pipelines(world.random))
    world.operators.kinds += [world.operators.change_keys] * (len(world.operators.kinds) // 2)
    await _weather(world, _STORM_STEPS // 2)


async def _weather(world, steps):
    for _ in range(steps):
        if world.random.random() < 0.45:
            world.operators.act()
        await world.step(world.random.choice((0, SECOND // 10, SECOND // 2, 2 * SECOND)))
    await calm(world)
    await audit(world)


async def rush(world):
    """Every slot is busy, so whatever strikes meets attempts that are under way."""
    await _start_long_backfill(world)
    for _ in range(40):
        await world.step(SECOND // 2)
    await calm(world)
    await audit(world)


async def stall(world):
    """A long backfill meets stalled projections. Nothing else holds a heartbeat long, so no lease may be lost."""
    await _start_long_backfill(world)
    world.workers[0].has_long_job = True
    for step in range(60):
        if step == 8:
            world.stalled_until_us = world.clock.elapsed_us + 10 * SECOND
        await world.step(SECOND // 4)
        for worker in world.workers:
            outcomes = [job.outcome for job in worker.unacknowledged.values()]
            require(terms.OUTCOME_LOST not in outcomes, "a worker that sends heartbeats keeps its leases")
    await calm(world)
    lost = [attempt for attempt in world.referee.attempts.values() if attempt.outcome == terms.OUTCOME_LOST]
    require(not lost, "a worker that sends heartbeats keeps its leases")
    await audit(world)


async def _start_long_backfill(world):
    dates = {"start_date": date(NOW - 4), "end_date": date(NOW + 2)}
    definition = terms.PipelineDefinition(
        name="raw", schedule="1h", lease_timeout="6s", max_active_runs=12, idempotent=True, **dates
    )
    await open_shop(world, [definition])
    spec = api.BackfillSpec(
        pipeline="raw", from_date=date(NOW - 80), to_date=date(NOW - 2), options={"max_active_runs": 12}
    )
    await answer(world, world.operators.send_backfill(spec))


async def open_shop(world, definitions):
    world.hire([definition.name for definition in definitions])
    await answer(world, world.operators.send(api.ApplyPipelinesRequest(definitions=definitions)))
    require(len(world.referee.pipelines) == len(definitions), "an acknowledged request is in the log")
    for definition in definitions:
        if definition.dynamic_keys and world.random.random() < 0.8:
            await answer(world, world.operators.add_keys(definition.name))


async def answer(world, task):
    for _ in range(500):
        if task.done():
            return task.result()
        if world.are_projections_stalled:
            await world.step(SECOND)  # Or a few stalls would use up all the steps.
        else:
            await world.step(SECOND // 10 if task in world.requests else 0)
    raise Violation("every request is answered")


async def ask(world, request):
    return await answer(world, world.operators.send(request))


async def end_faults(world):
    world.is_calm = True
    if world.writer:
        world.writer.database.next_fault = None
    for task in world.requests:
        await answer(world, task)
    for _ in range(4):  # Workers that are on a dead stream find out at their next heartbeat.
        await world.step(2 * SECOND)


async def calm(world):
    """Faults stop, and people do what the ledger says is needed. Only a failed dependency may hold anything."""
    referee = world.referee
    await end_faults(world)
    for version, pipeline in sorted(referee.revoked):
        await ask(world, api.RestoreCodeVersionRequest(version=version, pipeline=pipeline))
    for name in [name for name, pipeline in referee.pipelines.items() if pipeline.paused]:
        await ask(world, api.ResumePipelineRequest(pipeline=name))

    world.clock.wall_us = max(world.clock.wall_us, (NOW + 5) * HOUR, referee.events[-1].time_us)
    await run_out(world)
    await help_backfills(world)
    for run_id, run in list(referee.runs.items()):
        hold = (await ask(world, api.GetRunRequest(run_id=run_id))).hold
        require(
            _is_excused(referee, run, hold), f"everything ends once faults stop: run {run_id} {hold.message}"
        )
    for pipeline in referee.pipelines.values():
        expected = {(key, hour) for key in pipeline.live_keys for hour in _hours_to_run(pipeline, key)}
        if pipeline.definition.catchup == terms.CATCHUP_ALL and not pipeline.reshaped:
            planned = (item.cells for item in referee.backfills.values() if item.pipeline is pipeline)
            seen = pipeline.ever_held.union(pipeline.written, *planned)
            require(seen.issuperset(expected), "catchup misses no interval")
        unserved = pipeline.owed.intersection(expected).difference(pipeline.holders)
        require(not unserved or pipeline.reshaped, "a partial partition gets its full run")

    for backfill in referee.unfinished_backfills():
        await ask(world, api.CancelBackfillRequest(backfill_id=backfill.plan.backfill_id))
    for _ in ("partial runs", "the full runs that follow them"):
        for run_id in list(referee.runs):
            await ask(world, api.CancelRunRequest(run_id=run_id))
        await run_out(world)
    require(not referee.runs and not referee.unfinished_backfills(), "everything ends once faults stop")


def _hours_to_run(pipeline, key):
    expected = pipeline.expected_hours(key) if pipeline.definition.schedule[:1] != "@" else ()
    return [hour for hour in expected if hour - hour % pipeline.width in expected]


async def run_out(world):
    """Let time pass until nothing more happens by itself."""
    referee, waited_us, quiet = world.referee, 0, 0
    for _ in range(3_000):
        position = len(referee.events)
        running = any(pipeline.running for pipeline in referee.pipelines.values())
        await world.step(SECOND)
        frozen = any(worker.frozen_until_us >= world.clock.elapsed_us for worker in world.workers)
        if running or frozen or not world.writer or len(referee.events) > position:
            waited_us, quiet = 0, 0
        elif (quiet := quiet + 1) >= _QUIET_STEPS:
            if waited_us > _LONGEST_WAIT or not referee.runs:
                return
            # Straight to the ledger's own next alarm: one that it forgot to set then shows as a stall.
            alarm_us = world.writer.engine.next_alarm_us or world.clock.wall_us + _LONGEST_WAIT + MINUTE
            jump_us = max(alarm_us - world.clock.wall_us, 0)
            world.clock.wall_us += jump_us
            waited_us, quiet = waited_us + jump_us, _QUIET_STEPS - 2
    raise Violation("everything ends once faults stop")


async def help_backfills(world):
    """Approve and resume, for as long as that moves anything."""
    for _ in range(50):
        if not await _help_once(world):
            return
    raise Violation("everything ends once faults stop")


async def _help_once(world):
    """Whether anything but a pause that comes straight back has come of it."""
    referee, before = world.referee, len(world.referee.events)
    for backfill in referee.unfinished_backfills():
        number = backfill.plan.backfill_id
        view = (await ask(world, api.GetBackfillRequest(backfill_id=number))).backfill
        if view.state == terms.BACKFILL_STATE_AWAITING_APPROVAL:
            await ask(world, api.ApproveBackfillRequest(backfill_id=number))
        elif view.state == terms.BACKFILL_STATE_PAUSED:
            await ask(
                world,
                api.ResumeBackfillRequest(
                    backfill_id=number, retry_failed=True, force=True, allow_side_effects=True
                ),
            )
        elif not backfill.final_state:
            held = sum(hold.runs for hold in view.holds)
            require(held == view.counts.queued and view.next_step, "a backfill says what holds it")
    await run_out(world)
    kinds = [event.WhichOneof("fact") for event in referee.events[before:]]
    return len(kinds) != 2 * kinds.count("backfill_paused")


def _is_excused(referee, run, hold):
    if referee.blocker(run):
        return hold.kind in (records.HOLD_KIND_DEPENDENCY, records.HOLD_KIND_PAUSED, records.HOLD_KIND_STAGE)
    if not (backfill := run.backfill):
        return False
    # It may wait behind others of its backfill, if they have an excuse themselves.
    others = [other for other in referee.runs.values() if other.backfill is backfill]
    if hold.kind == records.HOLD_KIND_PAUSED:
        failed = (
            backfill.runs[rank] for rank, state in backfill.ended.items() if state == terms.RUN_STATE_FAILED
        )
        taken_over = any(cell in backfill.pipeline.holders for other in failed for cell in other.cells)
        return taken_over or any(map(referee.blocker, others))
    if hold.kind == records.HOLD_KIND_STAGE:
        return any(other.created.rank < run.created.rank for other in others)
    pinned = backfill.options.code_version
    unusable = pinned in backfill.pipeline.disproved or pinned in backfill.plan.produced_by
    return unusable and hold.kind in (records.HOLD_KIND_NO_WORKER, records.HOLD_KIND_WINDOW)


async def audit(world):
    await compare_listings(world.referee.pipelines, partial(ask, world))
    for name in list(world.writer.state.pipelines):
        await answer(world, world.spawn(recount(world, name)))
    await answer(world, world.spawn(world.writer.query(lambda _: None)))
    world.remember_state()
    with world.disk.begin() as transaction:
        _compare_replay(world)
        live = dump(world.disk)
        batches.clear(world.disk)
        for batch in checked_batches(world.disk, event_log.head(world.disk).position):
            batches.write_batch(world.disk, batch)
        rebuilt = dump(world.disk)
        transaction.rollback()
    for table, rows in live.items():
        require(rows == rebuilt[table], f"rebuilt projections equal the live ones: {table}")


def _compare_replay(world):
    state = State()
    for row in world.disk.execute(select(schema.events).order_by("position")):
        replay(state, [row])
        if (live := world.snapshots.get(row.position)) and (wrong := differences(live, snapshot(state))):
            raise Violation(f"a replay equals the live state: {wrong}")
