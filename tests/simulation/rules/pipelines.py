"""Definitions, pauses and pools, and partitions that are invalidated or late."""

from tests.simulation.books import HOUR, PipelineBook, cells, cells_in, duration, hours, require


def pipeline_applied(referee, fact):
    pipeline = referee.pipelines.setdefault(fact.definition.name, PipelineBook(fact.definition))
    pipeline.reshaped |= pipeline.definition.schedule != fact.definition.schedule
    was_keyed, pipeline.definition = pipeline.is_keyed, fact.definition
    if pipeline.is_keyed and not was_keyed:
        require(fact.forced or not pipeline.written, "giving keys to a history needs force")
        require(not pipeline.holders, "keys are not given while a run would write them all")
    require(pipeline.is_keyed or not pipeline.keys, "keys are never dropped")
    for run_id, names in referee.pools.held.items():
        if referee.runs[run_id].pipeline is pipeline:
            names.update(fact.definition.pools)


def pipeline_paused(referee, fact):
    referee.pipelines[fact.pipeline].paused = True


def pipeline_resumed(referee, fact):
    referee.pipelines[fact.pipeline].paused = False


def pool_declared(referee, fact):
    limits, declared = referee.pools.limits, referee.pools.declared
    if limits.get(fact.pool) != declared.get(fact.pool):
        require(fact.limit <= limits[fact.pool], "an apply never raises a limit that a person set")
    else:
        require(fact.limit == fact.declared_limit, "a pool has the limit of its file")
    limits[fact.pool], declared[fact.pool] = fact.limit, fact.declared_limit


def pool_limit_set(referee, fact):
    referee.pools.limits[fact.pool] = fact.limit


def partitions_invalidated(referee, fact):
    invalidated = cells(fact.keys or [""], hours(fact.start_us, fact.end_us))
    referee.pipelines[fact.pipeline].invalidated_at |= dict.fromkeys(invalidated, referee.event.position)


def partitions_late(referee, fact):
    pipeline = referee.pipelines[fact.pipeline]
    late = cells_in(fact)
    allowed_us = duration(pipeline.definition.delay or "0s") + duration(pipeline.definition.deadline)
    require(
        (max(hour for _, hour in late) + 1) * HOUR + allowed_us <= referee.latest_wall_us,
        "nothing is late before its deadline",
    )
    if not pipeline.reshaped:
        writes = filter(None, map(pipeline.written.get, late))
        require(all(write.partial or not write.succeeded for write in writes), "what succeeded is not late")
        require(not (referee.stamps_are_true and late & pipeline.late), "a partition becomes late once")
    require({key for key, _ in late}.issubset(pipeline.live_keys), "only a live key is late")
    pipeline.late |= late
