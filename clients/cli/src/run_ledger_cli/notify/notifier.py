"""One task reads the log into an outbox for each URL, and a task for each URL empties its own."""

import asyncio
import time
from collections.abc import AsyncIterator, Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from fnmatch import fnmatchcase
from pathlib import Path

import structlog

from run_ledger import AsyncClient, errors
from run_ledger.formatting import humanize
from run_ledger.models import Event
from run_ledger.transport.endpoint import Endpoint
from run_ledger_cli.event_loop import wait_for_first
from run_ledger_cli.notify import places, reading, state_file
from run_ledger_cli.notify.destinations import Destination
from run_ledger_cli.notify.escaping import plain
from run_ledger_cli.notify.messages import compose
from run_ledger_cli.notify.news import News, Topic
from run_ledger_cli.notify.outbox import Outbox, Pace
from run_ledger_cli.notify.state_file import Place, State

logger = structlog.get_logger()

OUTAGE_S = 300
_POLL_S = 0.2
_SAVE_S = 2
_RECONNECT_S = 1
_AWAY = (errors.LedgerUnavailable, errors.Overloaded)


@dataclass(frozen=True)
class Settings:
    destinations: Sequence[Destination]
    state: Path
    pipelines: Collection[str] = ()
    """Names, or patterns such as `orders_*`. Empty means all."""
    topics: Collection[Topic] = tuple(Topic)
    pace: Pace = Pace()  # noqa: RUF009 (it is frozen)


@asynccontextmanager
async def notifying(endpoint: Endpoint, settings: Settings) -> AsyncIterator["Notifier"]:
    """If the ledger is up, the notifier has its place by the time that the block begins."""
    with state_file.locked(settings.state) as state:
        async with AsyncClient(endpoint, patience=5) as ledger:
            notifier = Notifier(ledger, settings, state)
            try:
                await notifier.start()
                names = [destination.name for destination in settings.destinations]
                logger.info("notifying", to=names, state=str(settings.state))
                yield notifier
            finally:
                notifier.save()


class Notifier:
    def __init__(self, ledger: AsyncClient, settings: Settings, state: State) -> None:
        self._ledger, self._settings, self._state = ledger, settings, state
        self._outboxes = {destination: Outbox(settings.pace) for destination in settings.destinations}
        self._patterns = set(settings.pipelines)
        self._types = reading.event_types(settings.topics)
        self._saved = replace(state)
        self._cannot_save = False
        self._away_since: float | None = None
        self._told_outage = False

        # A new URL takes over from those that have gone, since it may be the correction of one that never worked.
        digests = {destination: state.digest_of(destination.url) for destination in self._outboxes}
        gone = [items for digest, items in state.unsent.items() if digest not in digests.values()]
        for destination, outbox in self._outboxes.items():
            for news in state.unsent.get(digests[destination], max(gone, key=_size, default=[])):
                outbox.add(news, time.monotonic())

    async def start(self) -> None:
        """A wrong token or name is an error now. Later, whatever keeps it from reading is an outage."""
        try:
            for name in self._settings.pipelines:
                if not set(name) & set("*?["):
                    self._patterns.update((await self._ledger.get_pipeline(name)).former_names)
            await self._connect()
        except _AWAY as error:
            self._note_outage(error)

    async def run(self) -> None:
        senders = (self._send_to(*pair) for pair in self._outboxes.items())
        await wait_for_first(self._follow(), self._keep_saved(), *senders)

    def save(self) -> None:
        """A full disk is no reason to stop telling people, so it costs only repeats after a restart."""
        state = self._state
        state.unsent = {state.digest_of(item.url): outbox.unsent for item, outbox in self._outboxes.items()}
        if state == self._saved:
            return
        try:
            state_file.save(self._settings.state, state)
            self._saved, self._cannot_save = replace(state), False
        except OSError as error:
            if not self._cannot_save:
                logger.error(
                    "the place cannot be saved", file=str(self._settings.state), cause=error.strerror
                )
            self._cannot_save = True

    async def _keep_saved(self) -> None:
        while True:
            await asyncio.sleep(_SAVE_S)
            self.save()

    async def _follow(self) -> None:
        while True:
            try:
                place = await self._connect()
                async for event in self._ledger.subscribe(
                    after=place.checkpoint, follow=True, types=self._types
                ):
                    await self._read(event)
                    self._state.place = Place(event.checkpoint, event.time)
            except errors.LedgerError as error:
                self._note_outage(error)
                await asyncio.sleep(_RECONNECT_S)

    async def _connect(self) -> Place:
        state = self._state
        if not state.place:
            state.place = await places.end_of_log(self._ledger)
        elif not await places.is_in_log(self._ledger, state.place, self._types):
            state.place = await places.last_place_by(self._ledger, state.place.time)
            logger.warning("the log was restored or replaced", position=state.place.checkpoint.position)
        self.save()
        if self._away_since is not None:
            logger.info("the ledger answers again")
        if self._told_outage:
            self._post(_outage("Anything that happened meanwhile is sent too.", is_good=True))
        self._away_since, self._told_outage = None, False
        return state.place

    def _note_outage(self, error: errors.LedgerError) -> None:
        cause = error.describe().partition("\n")[0]
        if self._away_since is None:
            self._away_since = time.monotonic()
            logger.warning("the ledger cannot be read; trying again", cause=cause)
        is_long = time.monotonic() - self._away_since >= OUTAGE_S
        if is_long and not self._told_outage and Topic.OUTAGE in self._settings.topics:
            self._told_outage = True
            self._post(replace(_outage(plain(cause)), next_step="look at the ledger's log and its database"))

    async def _read(self, event: Event) -> None:
        news, patterns = reading.news_in(event), self._patterns
        if event.type == "pipeline_renamed" and event.details["former"] in patterns:
            patterns.add(event.details["pipeline"])
        if not news or news.topic not in self._settings.topics:
            return
        if patterns and not any(fnmatchcase(news.pipeline, pattern) for pattern in patterns):
            return
        is_backfill = news.topic in (Topic.ATTENTION, Topic.ENDED)
        if is_backfill or any(outbox.wants_example(news.subject) for outbox in self._outboxes.values()):
            try:
                news = await reading.explained(self._ledger, event, news)
            except _AWAY:
                raise
            except errors.LedgerError as error:
                # Send the news without its details, so that later events are not held up.
                logger.warning(
                    "an event cannot be explained", position=event.position, cause=error.describe()
                )
        if news:
            self._post(news)

    def _post(self, news: News) -> None:
        for outbox in self._outboxes.values():
            outbox.add(news, time.monotonic())

    async def _send_to(self, destination: Destination, outbox: Outbox) -> None:
        loop = asyncio.get_running_loop()
        thread = ThreadPoolExecutor(1)  # One for each URL, so that one that hangs delays no other.
        while True:
            while not outbox.is_due(time.monotonic()):
                await asyncio.sleep(_POLL_S)
            message = compose(outbox.take(), destination.longest_body)
            if cause := await loop.run_in_executor(thread, destination.send, message):
                outbox.note_refused(time.monotonic())
                logger.warning("not sent", to=destination.name, cause=cause, retry_in_s=outbox.retry_delay_s)
            else:
                outbox.note_sent(time.monotonic())
                self.save()
                logger.info("sent", to=destination.name, title=message.title)


def _size(items: list[News]) -> int:
    return sum(news.count for news in items)


def _outage(line: str, *, is_good: bool = False) -> News:
    return News(Topic.OUTAGE, "", 1, humanize.timestamp(datetime.now(UTC)), [line], is_good=is_good)
