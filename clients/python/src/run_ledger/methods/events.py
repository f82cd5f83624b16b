"""Reading and following the log."""

from collections.abc import Iterable

from run_ledger.methods.decorators import returns, yields
from run_ledger.models import Checkpoint, Event
from run_ledger.transport.calls import Call, unary
from run_ledger.transport.decoding import decode, decode_events
from run_ledger.transport.encoding import encode
from run_ledger.v1 import ledger_pb2 as api


class EventMethods:
    @yields
    def subscribe(
        self,
        *,
        after: Checkpoint | int = 0,
        follow: bool = False,
        pipeline: str | None = None,
        run_id: int | None = None,
        types: str | Iterable[str] = (),
    ) -> Call[Event]:
        """Give events in order and once each, across restarts. `follow` waits for new ones.

        Starting after a checkpoint raises `HistoryChanged` if the log no longer holds that event.
        """
        start = Checkpoint(after, "") if isinstance(after, int) else after
        request = encode(
            api.SubscribeRequest, after=start, follow=follow, pipeline=pipeline, run_id=run_id, types=types
        )

        def read(response: api.SubscribeResponse) -> list[Event]:
            request.after.CopyFrom(response.cursor)
            return decode_events(response.events)

        return Call(request, read)

    @returns
    def get_checkpoint(self) -> Call[Checkpoint]:
        """The end of the log, to keep elsewhere."""
        return unary(api.GetCheckpointRequest(), lambda response: decode(Checkpoint, response.checkpoint))
