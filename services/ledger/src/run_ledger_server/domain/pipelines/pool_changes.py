"""Declaring pools, and changing their limits live.

No message names a pipeline that the caller may not see.
"""

from collections import Counter
from collections.abc import Collection, Sequence

from run_ledger.errors import InvalidPipeline, InvalidRequest, LimitExceeded, PermissionDenied, UnknownPool
from run_ledger.formatting.suggestions import suggestion
from run_ledger.v1.events_pb2 import PoolDeclared, PoolLimitSet
from run_ledger.v1.records_pb2 import (
    CHANGE_ACTION_CREATED,
    CHANGE_ACTION_KEPT,
    CHANGE_ACTION_UNCHANGED,
    CHANGE_ACTION_UPDATED,
    PipelineChange,
)
from run_ledger.v1.terms_pb2 import PoolDefinition
from run_ledger_server.domain import limits
from run_ledger_server.domain.access import Caller
from run_ledger_server.domain.config.pipeline import PipelineConfig
from run_ledger_server.domain.journal import Journal
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.state.pool import Pool
from run_ledger_server.domain.text import checked_name, checked_text, quoted

PoolChange = tuple[PipelineChange, PoolDeclared | None]


def sees_pool(caller: Caller, pool: Pool) -> bool:
    return not caller.pipelines or not caller.pipelines.isdisjoint(pool.pipelines)


def plan_pools(
    state: State,
    caller: Caller,
    declared: Sequence[PoolDefinition],
    applied: list[PipelineConfig],
    *,
    keep_existing: bool,
) -> list[PoolChange]:
    """What each declaration changes, with the event that records it. Every pool that is named must exist by then."""
    names = Counter(definition.name for definition in declared)
    if len(state.pools) + sum(name not in state.pools for name in names) > limits.POOLS:
        raise LimitExceeded(f"the ledger holds at most {limits.POOLS:,} pools.")
    for definition in declared:
        _check_limit(checked_name(definition.name, "a pool's name"), definition.limit)
        if names[definition.name] > 1:
            raise InvalidPipeline(f"pool {definition.name} is declared {names[definition.name]} times.")
    for config in applied:
        for name in config.pools:
            if name not in names and name not in state.pools:
                hint = suggestion(name, [*names, *_visible(state, caller)]) or (
                    " Declare it under [pools], or with pool(NAME, LIMIT) in a Python file."
                )
                raise InvalidPipeline(f"pipeline {config.definition.name}, pool: {name} is not a pool.{hint}")
    named = {name for config in applied for name in config.pools}
    return [_plan_pool(state, caller, each, named, keep_existing=keep_existing) for each in declared]


def set_limit(journal: Journal, caller: Caller, name: str, limit: int | None, reason: str) -> None:
    pool = find_pool(journal.state, caller, name)
    _require_every_pipeline(caller, pool)
    if limit is None:
        raise InvalidRequest(f"give pool {name} a limit. 0 stops new starts.")
    _check_limit(name, limit)
    checked_text(reason, "the reason")
    if limit != pool.limit or (limit != pool.declared_limit and reason not in ("", pool.reason)):
        journal.record(PoolLimitSet(pool=name, limit=limit, reason=reason))


def find_pool(state: State, caller: Caller, name: str) -> Pool:
    pool = state.pools.get(name)
    if pool and sees_pool(caller, pool):
        return pool
    hint = suggestion(name, _visible(state, caller))
    if caller.pipelines:
        raise PermissionDenied(f"no pipeline of the token {caller.actor} is in a pool {quoted(name)}.{hint}")
    raise UnknownPool(f"the ledger has no pool {quoted(name)}.{hint or ' See `run-ledger pools list`.'}")


def _plan_pool(
    state: State, caller: Caller, definition: PoolDefinition, named: Collection[str], *, keep_existing: bool
) -> PoolChange:
    name, declared = definition.name, definition.limit
    change, event = PipelineChange(pool=name, action=CHANGE_ACTION_UNCHANGED), None
    pool = state.pools.get(name)
    if caller.pipelines and name not in named and not (pool and sees_pool(caller, pool)):
        if keep_existing:
            change.action = CHANGE_ACTION_KEPT
            change.differences.append("no pipeline of this token is in it")
            return change, None
        raise PermissionDenied(
            f"no pipeline of the token {caller.actor} is in pool {name}. Leave the pool out."
        )
    if not pool:
        change.action = CHANGE_ACTION_CREATED
        return change, PoolDeclared(pool=name, declared_limit=declared, limit=declared)

    limit = pool.limit
    if declared != pool.declared_limit:
        change.action = CHANGE_ACTION_KEPT if keep_existing else CHANGE_ACTION_UPDATED
        change.differences.append(f"limit: {pool.declared_limit} -> {declared}")
    if change.action == CHANGE_ACTION_UPDATED:
        _require_every_pipeline(caller, pool, f" Declare it as {pool.declared_limit}, or leave it out.")
        # A deploy during an incident must not undo what a person did to protect the system behind the pool.
        limit = declared if pool.limit == pool.declared_limit else min(declared, pool.limit)
        event = PoolDeclared(pool=name, declared_limit=declared, limit=limit)
    if pool.limit != pool.declared_limit and limit != declared:
        change.warnings.append(
            f"Its limit stays at {limit}, as {pool.set_by} set it. "
            f"`run-ledger pools set {name} {declared}` returns to the file's."
        )
    return change, event


def _visible(state: State, caller: Caller) -> list[str]:
    return [name for name, pool in state.pools.items() if sees_pool(caller, pool)]


def _require_every_pipeline(caller: Caller, pool: Pool, advice: str = "") -> None:
    if not all(map(caller.sees, pool.pipelines)):
        raise PermissionDenied(
            f"pool {pool.name} also limits pipelines that the token {caller.actor} does not cover, "
            f"so that token cannot change it.{advice}"
        )


def _check_limit(name: str, limit: int) -> None:
    if not 0 <= limit <= limits.POOL_SLOTS:
        raise InvalidRequest(
            f"pool {name}: a limit is from 0 to {limits.POOL_SLOTS:,}, and this is {limit:,}."
        )
