"""When a key is expected, awaited and scheduled."""

from run_ledger.v1 import terms_pb2 as terms
from tests.simulation.books import HOUR, KeyBook, hour_of, require

_CATCHING_UP = (terms.CATCHUP_LATEST, terms.CATCHUP_ALL)


def keys_added(referee, fact):
    pipeline, awaited_from = referee.pipelines[fact.pipeline], 0
    require(set(pipeline.live_keys).isdisjoint(fact.keys), "a live key is not added again")
    if pipeline.keys:
        awaited_from = -(-fact.awaited_from_us // HOUR)
        _check_awaited(referee, pipeline, awaited_from)
        _forget_scheduled(pipeline, fact.keys)  # A key that comes back catches up as a new one does.
    else:
        pipeline.hand_down(fact.keys)
    pipeline.keys |= {key: KeyBook(fact.start_us // HOUR, awaited_from) for key in fact.keys}


def _check_awaited(referee, pipeline, awaited_from):
    """A later key is awaited from when it was added, or from the first partition that it catches up."""
    definition, due = pipeline.definition, pipeline.due_hour(referee.event.time_us)
    if not pipeline.has_dates:
        require(awaited_from != (definition.catchup in _CATCHING_UP), "a key is awaited if it will run")
    elif referee.stamps_are_true:
        last_due = min(due, hour_of(definition.end_date) + pipeline.width)
        earliest = {
            terms.CATCHUP_ALL: hour_of(definition.start_date),
            terms.CATCHUP_LATEST: last_due - pipeline.width,
        }.get(definition.catchup, last_due)
        require(earliest <= awaited_from <= due, "a later key is awaited from when it was added")


def keys_retired(referee, fact):
    pipeline = referee.pipelines[fact.pipeline]
    require(set(fact.keys).issubset(pipeline.live_keys), "only a live key is retired")
    until = fact.until_us // HOUR if pipeline.has_dates else 0
    if pipeline.has_dates and referee.stamps_are_true and not pipeline.reshaped:
        ran = [hour for key, hour in pipeline.scheduled if key in fact.keys]
        is_fair = max(ran, default=0) < until <= pipeline.due_hour(referee.event.time_us)
        require(is_fair, "a key is expected until it is retired, and no longer")
    for key in fact.keys:
        pipeline.keys[key].until = until


def cursors_moved(referee, fact):
    if referee.event.actor == "ledger":  # It takes the schedule back with the clock.
        require(not referee.stamps_are_true, "a schedule moves back only with the clock")
        _forget_scheduled(referee.pipelines[fact.pipeline], fact.keys)


def _forget_scheduled(pipeline, keys):
    pipeline.scheduled = {cell for cell in pipeline.scheduled if cell[0] not in keys}
