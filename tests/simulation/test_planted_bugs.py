"""A simulator that finds nothing proves nothing. Each bug here is planted in the real ledger, and must be found."""

import asyncio
from unittest.mock import patch

import pytest

from run_ledger.v1 import records_pb2 as records
from run_ledger_server.api.handlers import job_logs
from run_ledger_server.api.handlers import workers as worker_api
from run_ledger_server.domain.backfills.plan import Plan
from run_ledger_server.domain.dispatch import dependencies, dispatcher, queue, worker_protocol
from run_ledger_server.domain.dispatch.lanes import Lane, LaneClosed
from run_ledger_server.domain.engine import Engine
from run_ledger_server.domain.partitions import staleness
from run_ledger_server.domain.pipelines import scheduler
from run_ledger_server.domain.state.backfill import Backfill
from run_ledger_server.domain.state.timeline import Timeline
from run_ledger_server.store import schema
from run_ledger_server.store.projections.encoded_rows import BackfillRow, TimelineRow
from run_ledger_server.writer import projector
from run_ledger_server.writer.writer import Writer
from tests.simulation.books import SECOND, Violation
from tests.simulation.operators import draw_pipelines
from tests.simulation.storage import Session
from tests.simulation.stories import STALL_FAULTS, open_shop, rush, stall, storm, tenants
from tests.simulation.world import World


def tampering(owner, name, change):
    """Pass what a function returns, and its arguments, through `change`."""
    original = getattr(owner, name)
    return patch.object(owner, name, lambda *given, **named: change(original(*given, **named), *given))


def ignoring(kind):
    return tampering(
        Lane, "room", lambda room, *_: 1 if isinstance(room, LaneClosed) and room.kind == kind else room
    )


def expire_leases(_, engine, *__):
    for run in engine.state.running.values():
        run.last.lease_ends_us = 0


def forget_pacing(backfill, *_):
    backfill.last_start_us = None
    return backfill


def drop_invalidations(batch, *_):
    batch.inserts = [(table, rows) for table, rows in batch.inserts if table is not schema.invalidations]
    return batch


def greet_as_new(engine, caller, hello, accept_hello=worker_protocol.accept_hello):
    hello.ClearField("held")
    return accept_hello(engine, caller, hello)


def note_work_unlogged(worker, engine, *_):
    for pipeline in engine.state.pipelines.values():
        pipeline.recent_work_us += 1
    return worker


def forget_stale_attempts(worker, *_):
    worker.stale.clear()
    worker.foreign.clear()
    return worker


def purge_up_to_now(connection, purge, position, after_fence, purge_some_logs=job_logs.purge_some_logs):
    return purge_some_logs(connection, purge, position + 1_000_000, after_fence)


def commit_behind_projections(_, writer, *__):
    append = writer.database.append

    async def wait_and_append(*rows):
        await writer.room_for_work()
        await append(*rows)

    writer.database.append = wait_and_append


def own_interval(_reader, _item, _source, start_us, end_us):
    return start_us, end_us


def forget_inherited_writes(heir, *_):
    heir.attempted.edges.clear()
    return heir


def forget_retirement(_, row, pipeline):
    pipeline.timeline(row.key).until_us = None


BUGS_IN_A_STORM = {
    "leading before the last term's commit is replicated": (
        patch.object(Session, "replicate", lambda _: asyncio.sleep(0)),
        {"doubtful commit", "promotion"},
        "nothing is acknowledged or dispatched before it is replicated",
    ),
    "purging newer output when a purge is sent again": (
        patch.object(job_logs, "purge_some_logs", purge_up_to_now),
        {"lost answers"},
        "a purge deletes nothing newer than its event",
    ),
    "answering before the commit": (
        patch.object(Writer, "committed", lambda _: asyncio.sleep(0)),
        {"slow database"},
        "an acknowledged request is in the log|nothing is acknowledged or dispatched before it is replicated",
    ),
    "taking a partial run for the partition's full one": (
        patch.object(scheduler, "_awaiting_full_run", lambda _: iter(())),
        set(),
        "a partial partition gets its full run",
    ),
    "sending an attempt again to a worker that holds it": (
        patch.object(worker_protocol, "accept_hello", greet_as_new),
        {"cut streams"},
        "an attempt (arrives|is executed) once|never started is undone|acknowledged result is in the log",
    ),
    "ignoring a pipeline's limit": (
        ignoring(records.HOLD_KIND_PIPELINE_LIMIT),
        set(),
        "a pipeline's limit holds",
    ),
    "ignoring a window": (ignoring(records.HOLD_KIND_WINDOW), set(), "runs start inside the window"),
    "opening every stage": (
        patch.object(Backfill, "open_ranks", property(lambda backfill: backfill.total)),
        set(),
        "a stage opens when|the rest waits for the proof",
    ),
    "ignoring dependencies": (
        patch.object(queue, "find_blocker", lambda *_: None),
        set(),
        "a run waits for its dependencies",
    ),
    "never waking a run whose dependency has succeeded": (
        patch.object(queue.Queue, "release_dependents", lambda *_: None),
        set(),
        "everything ends once faults stop",
    ),
    "forgetting a field at start-up": (
        tampering(BackfillRow, "restore", forget_pacing),
        {"crash", "doubtful commit"},
        "recovery equals the live state|rebuilt projections equal the live ones: backfills",
    ),
    "changing the state with no event": (
        tampering(worker_protocol, "accept_hello", note_work_unlogged),
        {"cut streams"},
        "a replay equals the live state",
    ),
    "leaving rows out of a projection": (
        tampering(projector, "take_batch", drop_invalidations),
        set(),
        "rebuilt projections equal the live ones|stale is what has newer input",
    ),
}
BUGS_IN_A_RUSH = {
    "no fresh lease after a restart": (
        tampering(Engine, "__init__", expire_leases),
        {"crash", "failover", "failed commit"},
        "a lease outlasts its job",
    ),
    "granting work to a worker that holds attempts from a lost tail": (
        tampering(worker_protocol, "accept_hello", forget_stale_attempts),
        {"lost tail"},
        "a worker holds one attempt under a fence|a worker runs one job on a partition",
    ),
    "taking a result by its fence alone": (
        patch.object(worker_protocol, "_own", lambda state, _, fence: state.running.get(fence)),
        {"lost tail"},
        "an attempt is credited only with its own job's result|never started is undone",
    ),
}
BUGS_IN_A_STALL = {
    "commits that wait for the projections": (
        tampering(Writer, "__init__", commit_behind_projections),
        STALL_FAULTS,
        "a worker that sends heartbeats keeps its leases",
    ),
    "heartbeats that wait behind late results": (
        patch.object(worker_api, "_LATE_MESSAGES", 1),
        STALL_FAULTS,
        "a worker that sends heartbeats keeps its leases",
    ),
    "taking new work however far behind the projections are": (
        patch.object(projector.Projector, "is_behind", False),
        STALL_FAULTS,
        "the backlog of projections is bounded",
    ),
}
BUGS_WITH_TENANTS = {
    "waiting for one key in place of all": (
        patch.object(dependencies, "reversed", lambda timelines: list(timelines)[:1], create=True),
        set(),
        "a run waits for its dependencies",
    ),
    "waiting for a run's own interval and not for its window": (
        patch.object(dependencies, "span_read", own_interval),
        set(),
        "a run waits for its dependencies",
    ),
    "waiting for what came before the upstream": (
        patch.object(dependencies, "_awaited_from", lambda *_: 0),
        set(),
        "everything ends once faults stop",
    ),
    "staleness that does not follow a window": (
        patch.object(staleness, "span_reading", own_interval),
        set(),
        "stale is what has newer input",
    ),
    "giving a keyed run to any worker": (
        patch.object(dispatcher, "objection_to_run", lambda *_: None),
        {"workers without keys"},
        "a worker that does not know of keys gets no keyed run",
    ),
    "first keys that take the old partitions for missing": (
        tampering(Timeline, "heir", forget_inherited_writes),
        set(),
        "a plan obeys|a plan runs only|a rerun names|never reruns|agrees? with the books",
    ),
    "forgetting at start-up that a key is retired": (
        tampering(TimelineRow, "restore_to", forget_retirement),
        {"crash", "doubtful commit"},
        "recovery equals the live state",
    ),
}
BUGS = {storm: BUGS_IN_A_STORM, rush: BUGS_IN_A_RUSH, stall: BUGS_IN_A_STALL, tenants: BUGS_WITH_TENANTS}


@pytest.mark.parametrize(
    ("story", "bug"), [pytest.param(story, bug, id=bug) for story, bugs in BUGS.items() for bug in bugs]
)
def test_the_simulator_catches(story, bug):
    planted, faults, promise = BUGS[story][bug]
    with planted, pytest.raises(Violation, match=promise):  # noqa: PT012
        for seed in range(100):
            World(seed, faults).run(story)


def test_plans_that_race_never_share_a_partition_and_would_without_the_second_look():
    async def crowd(world):
        await open_shop(world, draw_pipelines(world.random))
        for _ in range(6):
            for _ in range(4):
                world.operators.create_backfill()
            for _ in range(5):
                await world.step(SECOND // 2)

    def race(seeds):
        for seed in range(seeds):
            World(seed, {"slow database"}).run(crowd)

    race(12)
    planted = patch.object(Plan, "is_outdated", lambda *_: False)
    with planted, pytest.raises(Violation, match="at most one unfinished run"):
        race(100)
