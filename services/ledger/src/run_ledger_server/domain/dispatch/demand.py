"""How many queued runs want a worker or a pool's slot."""

from collections import Counter

from run_ledger.v1.records_pb2 import HOLD_KIND_PAUSED, HOLD_KIND_WINDOW
from run_ledger_server.domain.dispatch.dispatcher import Dispatcher
from run_ledger_server.domain.dispatch.lanes import LaneClosed
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.state.pool import Pool


def startable_runs(dispatcher: Dispatcher) -> Counter[str]:
    """How many runs of each pipeline would start now, given enough workers. They share their pools' free slots."""
    state = dispatcher.state
    wanted = {name: _within_own_limits(dispatcher, state.pipelines[name]) for name in dispatcher.queue.lanes}
    startable = Counter(
        {name: runs for name, runs in wanted.items() if not state.pipelines[name].config.pools}
    )
    pooled = {
        name: state.pools_of(state.pipelines[name]) for name, runs in wanted.items() if runs > startable[name]
    }
    rivals = Counter(pool for pools in pooled.values() for pool in pools)
    free = {pool: pool.free for pool in rivals}
    for evenly in (True, False):
        for name, pools in pooled.items():
            shares = (
                min(free[pool], max(pool.free // rivals[pool], 1)) if evenly else free[pool] for pool in pools
            )
            runs = min(wanted[name] - startable[name], *shares)
            startable[name] += runs
            for pool in pools:
                free[pool] -= runs
    for name, pools in pooled.items():
        # It joins the line of a full pool only once it has a worker, so an autoscaler must hear of it.
        if not dispatcher.workers.slots(name) and all(pool.limit for pool in pools):
            startable[name] = max(startable[name], any(not pool.free for pool in pools))
    return startable


def waiting_runs(dispatcher: Dispatcher, pool: Pool) -> int:
    """The queued runs of its pipelines that wait for nothing but limits and workers."""
    waiting = 0
    for name in pool.pipelines:
        for lane in dispatcher.queue.lanes_of(dispatcher.state.pipelines[name]):
            room = lane.room(dispatcher.journal.now_us)
            if not (isinstance(room, LaneClosed) and room.kind in (HOLD_KIND_PAUSED, HOLD_KIND_WINDOW)):
                waiting += lane.ready
    return waiting


def _within_own_limits(dispatcher: Dispatcher, pipeline: Pipeline) -> int:
    rooms = ((lane, lane.room(dispatcher.journal.now_us)) for lane in dispatcher.queue.lanes_of(pipeline))
    startable = sum(min(room, lane.ready) for lane, room in rooms if not isinstance(room, LaneClosed))
    return max(min(startable, pipeline.config.max_active_runs - pipeline.running - pipeline.trying), 0)
