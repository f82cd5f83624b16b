"""Which runs may be created, and what a reported one writes."""

from itertools import pairwise

from run_ledger.v1 import terms_pb2 as terms
from tests.simulation.books import RunBook, Write, cells, duration, hours, require


def run_created(referee, fact):
    pipeline, backfill = referee.pipelines[fact.pipeline], referee.backfills.get(fact.backfill_id)
    own_hours = range(0) if fact.unpartitioned else hours(fact.interval_start_us, fact.interval_end_us)
    require(fact.run_id > referee.last_run_id, "a run's id is unique")
    referee.last_run_id = fact.run_id
    run = referee.runs[fact.run_id] = RunBook(fact, pipeline, backfill, own_hours)
    is_known = fact.key in pipeline.keys if pipeline.is_keyed else not fact.key
    require(is_known, "a run has one of its pipeline's keys")
    covered, reserver = run.cells, backfill if not fact.replaces else None
    for cell in covered:
        require(pipeline.holders.get(cell) is reserver, "a partition has at most one unfinished run")
        pipeline.holders[cell] = run
    pipeline.ever_held.update(covered)
    earlier = {pipeline.written[cell].run_id for cell in covered if cell in pipeline.written}
    if not pipeline.reshaped and not referee.reports:
        require(earlier == set(fact.supersedes), "a rerun names what it supersedes")

    if fact.key and fact.type == terms.RUN_TYPE_SCHEDULED:
        _check_life(referee, pipeline, run)
    if backfill:
        _check_backfill_run(run, backfill, fact)
    elif fact.type == terms.RUN_TYPE_MANUAL:
        safe = not earlier or pipeline.definition.idempotent or fact.forced
        require(safe, "a rerun needs idempotency or force")
        _check_trigger(referee, pipeline, covered, fact)
    elif not pipeline.owed.isdisjoint(covered):
        due_us = fact.interval_end_us + duration(pipeline.definition.delay)
        require(due_us <= referee.latest_wall_us, "nothing is scheduled before it is due")
        require(not pipeline.paused, "a paused schedule creates nothing")
        pipeline.owed.difference_update(covered)
    elif covered and not fact.lookback:
        due_us = fact.interval_end_us + duration(pipeline.definition.delay)
        require(due_us <= referee.latest_wall_us, "nothing is scheduled before it is due")
        require(not pipeline.paused, "a paused schedule creates nothing")
        require(not earlier, "a schedule never reruns a partition")
        require(pipeline.scheduled.isdisjoint(covered), "an interval is scheduled once")
        pipeline.scheduled.update(covered)


def _check_life(referee, pipeline, run):
    life, hour = pipeline.keys[run.created.key], run.hours[0]
    require(life.until is None, "a retired key is not scheduled")
    if not run.created.lookback and pipeline.owed.isdisjoint(run.cells):
        require(hour >= life.start, "a key is not scheduled before its start")
        is_history = hour < life.awaited_from and referee.stamps_are_true and not pipeline.reshaped
        require(not is_history, "a new key runs its history only under catchup")


def _check_trigger(referee, pipeline, covered, fact):
    is_due = fact.interval_end_us + duration(pipeline.definition.delay) <= referee.latest_wall_us
    require(is_due or fact.partial or not covered, "a run that comes before its time is partial")
    if fact.partial:
        require(pipeline.definition.idempotent or fact.forced, "a partial run needs idempotency or force")
        pipeline.owed.update(covered)


def _check_backfill_run(run, backfill, fact):
    require(not backfill.cancelled, "a cancelled backfill creates nothing")
    if fact.replaces:
        failed = backfill.runs[fact.rank]
        same = (failed.created.run_id, failed.cells) == (fact.replaces, run.cells)
        require(same and backfill.ended.pop(fact.rank) == terms.RUN_STATE_FAILED, "only failures are retried")
        wanted = backfill.consents or not backfill.pipeline.definition.side_effects
        require(wanted, "a retry of side effects needs consent")
        safe = backfill.pipeline.definition.idempotent or backfill.forced
        require(safe, "a rerun needs idempotency or force")
    else:
        require(fact.rank == len(backfill.runs) < backfill.plan.total, "a backfill creates its total")
        if fact.key in backfill.reached:
            goes_back = run.hours[0] < backfill.reached[fact.key]
            require(goes_back == backfill.options.run_backwards, "runs follow the chosen order")
        backfill.reached[fact.key] = run.hours[0]
        size = backfill.options.batch_size or "1"
        require(size[-1] == "d" or len(fact.inner_boundaries_us) < int(size), "a batch keeps to its size")
    backfill.runs[fact.rank] = run


def external_run_reported(referee, fact):
    run, pipeline = fact.run, referee.pipelines[fact.run.pipeline]
    written, pipeline.has_reports = pipeline.written, True
    before = referee.reports.setdefault(run.external_id, fact)
    require(before.run_id == fact.run_id, "repeated reports make one run")
    require(before.run.state in (run.state, terms.RUN_STATE_RUNNING), "an ended run never changes")
    referee.reports[run.external_id], referee.last_run_id = fact, max(referee.last_run_id, fact.run_id)
    if run.state == terms.RUN_STATE_RUNNING:
        return
    order = (fact.started_at_us, fact.first_position or referee.event.position)
    covered = [hour for edges in pairwise(fact.boundaries_us) for hour in hours(*edges)]
    require(not covered or run.key in pipeline.all_keys, "a report writes one of its pipeline's keys")
    for cell in cells([run.key], covered):
        if cell not in written or written[cell].order < order:
            written[cell] = Write(order, fact.run_id, run.state == terms.RUN_STATE_SUCCEEDED, frozenset())
        (pipeline.owed.add if written[cell].partial else pipeline.owed.discard)(cell)
