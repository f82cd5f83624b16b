"""Events about pools, and the slots that attempts hold in them.

An attempt has a slot in every pool that its pipeline has named while the attempt was open. A job that is under way
still loads what the pipeline has just left, and already loads what the pipeline has just joined.
"""

from run_ledger.v1 import events_pb2 as events
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.state.pool import Pool


def pool_declared(state: State, event: events.PoolDeclared) -> None:
    pool = state.pools.setdefault(event.pool, Pool(event.pool, event.limit, event.declared_limit))
    pool.declared_limit = event.declared_limit
    _set_limit(state, pool, event.limit)


def pool_limit_set(state: State, event: events.PoolLimitSet) -> None:
    pool = state.pools[event.pool]
    pool.set_by, pool.set_at_us, pool.reason = state.actor, state.time_us, event.reason
    _set_limit(state, pool, event.limit)


def take_slots(state: State, fence: int, names: tuple[str, ...]) -> None:
    state.held_pools[fence] = names
    for name in names:
        state.pools[name].running += 1


def free_slots(state: State, fence: int) -> None:
    for name in state.held_pools.pop(fence, ()):
        pool = state.changed_pools[name] = state.pools[name]
        pool.running -= 1
        if fence in pool.departed_fences:
            pool.departed_fences.remove(fence)
            state.changes.pools[name] = pool


def change_pools(state: State, pipeline: Pipeline, before: tuple[str, ...]) -> None:
    """Move a pipeline from the pools that it named before to those that it names now."""
    names = pipeline.config.pools
    if names == before:
        return
    for name in before:
        state.pools[name].pipelines.remove(pipeline.name)
    for name in names:
        state.pools[name].pipelines.add(pipeline.name)
    for fence, run in state.running.items() if pipeline.running else ():
        if run.origin.pipeline is pipeline:
            held = {*state.held_pools.get(fence, ()), *names}
            free_slots(state, fence)
            take_slots(state, fence, tuple(sorted(held)))
            for name in held.difference(names):
                pool = state.changes.pools[name] = state.pools[name]
                pool.departed_fences.add(fence)


def restore_slots(state: State) -> None:
    """Work out what the projections leave out, once pools, pipelines and open attempts are loaded."""
    for pipeline in state.pipelines.values():
        for pool in state.pools_of(pipeline):
            pool.pipelines.add(pipeline.name)
    departed: dict[int, list[str]] = {}
    for pool in state.pools.values():
        for fence in pool.departed_fences:
            departed.setdefault(fence, []).append(pool.name)
    for fence, run in state.running.items():
        if names := (*run.origin.pipeline.config.pools, *departed.get(fence, ())):
            take_slots(state, fence, tuple(sorted(names)))


def _set_limit(state: State, pool: Pool, limit: int) -> None:
    pool.limit = limit
    if limit == pool.declared_limit:
        pool.set_by, pool.set_at_us, pool.reason = "", None, ""
    state.changed_pools[pool.name] = state.changes.pools[pool.name] = pool
    for name in sorted(pool.pipelines):
        state.mark_changed(state.pipelines[name])
