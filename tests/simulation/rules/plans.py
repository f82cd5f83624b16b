"""What a new backfill may select, and what it must."""

from run_ledger.v1 import terms_pb2 as terms
from tests.simulation.books import HOUR, BackfillBook, cells, cells_in, hours, require
from tests.simulation.rules.revocations import note_choice_of_code


def backfill_created(referee, fact):
    pipeline, options = referee.pipelines[fact.pipeline], terms.BackfillOptions()
    options.CopyFrom(fact.options)
    planned = cells_in(fact)
    backfill = referee.backfills[fact.backfill_id] = BackfillBook(fact, options, pipeline, planned)
    backfill.unproven, backfill.forced = options.verify_idempotent, fact.forced
    note_choice_of_code(referee, backfill, fact)
    require(max(hour for _, hour in planned) < referee.latest_wall_us // HOUR, "only what is due is planned")
    require(planned.isdisjoint(pipeline.holders), "a partition has at most one unfinished run")
    if not (pipeline.reshaped or referee.reports or fact.stale or fact.parent_id or fact.begun_position):
        _check_selection(referee, pipeline, planned, fact)
    pipeline.holders.update(dict.fromkeys(planned, backfill))
    for write in (pipeline.written[cell] for cell in planned if cell in pipeline.written):
        obeys = fact.reprocess_behavior >= write.behavior_to_rerun
        require(obeys or pipeline.reshaped, "a plan obeys its behavior")
        require(pipeline.definition.idempotent or fact.forced, "a rerun needs idempotency or force")


def _check_selection(referee, pipeline, planned, fact):
    keys = fact.named_keys or (pipeline.all_keys if fact.produced_by else pipeline.live_keys)
    asked = cells(keys, hours(fact.range.start_us, fact.range.end_us))
    require(planned.issubset(asked), "a plan runs only the keys and dates that it is asked for")
    for cell in asked:
        (key, hour), write = cell, pipeline.written.get(cell)
        if write:
            wanted = fact.reprocess_behavior >= write.behavior_to_rerun
        else:
            wanted = not key or fact.named_keys or hour - hour % pipeline.width >= pipeline.keys[key].start
        if fact.produced_by:
            wanted = wanted and write is not None and not write.writers.isdisjoint(fact.produced_by)
        require(wanted or cell not in planned, "a plan runs only what it selects")
        # What had a run while the plan was being made may be skipped as in flight.
        settled = pipeline.touched.get(cell, 0) <= referee.asked_at[referee.event.request_id]
        long_due = referee.stamps_are_true and hour < referee.events[0].time_us // HOUR - 3
        if wanted and settled and long_due and cell not in pipeline.holders:
            require(cell in planned, "a plan leaves out nothing that it selects")
