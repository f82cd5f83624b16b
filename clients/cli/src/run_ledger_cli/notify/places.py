"""Finding a place in the log to read from."""

from collections.abc import Sequence
from datetime import UTC, datetime

from run_ledger import AsyncClient, errors
from run_ledger.models import Checkpoint, Event
from run_ledger_cli.notify.state_file import Place


async def end_of_log(ledger: AsyncClient) -> Place:
    checkpoint = await ledger.get_checkpoint()
    last = await _first_after(ledger, max(checkpoint.position - 1, 0))
    return Place(checkpoint, last.time if last else datetime.now(UTC))


async def is_in_log(ledger: AsyncClient, place: Place, types: Sequence[str]) -> bool:
    """It also raises if the ledger does not know of these types."""
    try:
        await _first_after(ledger, place.checkpoint, types)
    except errors.HistoryChanged:
        return False
    return True


async def last_place_by(ledger: AsyncClient, time: datetime) -> Place:
    """In a log that was restored or replaced: after all that is no later than this time."""
    place, high = Place(Checkpoint(0, ""), time), (await ledger.get_checkpoint()).position
    while place.checkpoint.position < high:
        middle = (place.checkpoint.position + high) // 2
        event = await _first_after(ledger, middle)
        if event and event.time <= time:
            place = Place(event.checkpoint, time)
        else:
            high = middle
    return place


async def _first_after(
    ledger: AsyncClient, position: Checkpoint | int, types: Sequence[str] = ()
) -> Event | None:
    """A token that is held to some pipelines sees only their events."""
    events = ledger.subscribe(after=position, types=types)
    try:
        return await anext(events, None)
    finally:
        await events.aclose()
