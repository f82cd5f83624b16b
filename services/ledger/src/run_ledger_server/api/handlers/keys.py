"""RPCs about keys."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import partial
from operator import attrgetter

from run_ledger.v1 import ledger_pb2 as api
from run_ledger.v1 import records_pb2 as records
from run_ledger.v1.events_pb2 import Event
from run_ledger_server.api.transport.calls import Call
from run_ledger_server.api.transport.paging import fill_page, page_size, token_numbers
from run_ledger_server.domain.partitions.key_counts import DOUBTS, KeyCounts, count_keys
from run_ledger_server.domain.partitions.keys import keys_in_order
from run_ledger_server.domain.pipelines import keys
from run_ledger_server.domain.questions import Inquiry, at_once
from run_ledger_server.domain.state.timeline import Timeline
from run_ledger_server.domain.text import checked_text


async def add_keys(call: Call, request: api.AddKeysRequest) -> api.AddKeysResponse:
    call.caller.require_pipeline(request.pipeline)
    added = await call.inquire_and_write(
        request, lambda: at_once(lambda: keys.add_keys(call.writer.journal, request))
    )
    return api.AddKeysResponse(added=added.keys_added.keys) if isinstance(added, Event) else added


async def retire_keys(call: Call, request: api.RetireKeysRequest) -> api.RetireKeysResponse:
    pipeline = call.pipeline(request.pipeline)
    await call.write(request, lambda: keys.retire_keys(call.writer.journal, request))
    return api.RetireKeysResponse(unfinished=sum(len(pipeline.keys[key].open_runs) for key in request.keys))


async def list_keys(call: Call, request: api.ListKeysRequest) -> api.ListKeysResponse:
    pipeline, size, writer = call.pipeline(request.pipeline), page_size(request), call.writer
    search = checked_text(request.search, "the search").casefold()

    def count(timelines: Sequence[Timeline]) -> Inquiry[list[KeyCounts]]:
        return count_keys(
            writer.state, pipeline, list(timelines), writer.clock.now_us(), with_doubts=request.count_doubts
        )

    def answer() -> Inquiry[api.ListKeysResponse]:
        response = api.ListKeysResponse(timezone=pipeline.config.zone.key)
        found = keys_in_order(pipeline)
        if search:
            found = [timeline for timeline in found if search in timeline.key.casefold()]
        if not found:
            return response
        add, start = partial(_add, response, with_doubts=request.count_doubts), max(request.skip, 0)
        if request.worst_first:
            [start] = token_numbers(request, 1) or [start]
            ranked = sorted((yield from count(found)), key=attrgetter("badness"), reverse=True)
            if fill_page(ranked[max(start, 0) :], size, add):
                response.next_page_token = str(start + len(response.keys))
        else:
            start = (
                bisect_left(found, token, key=attrgetter("key")) if (token := request.page_token) else start
            )
            if left_out := fill_page((yield from count(found[start : start + size + 1])), size, add):
                response.next_page_token = left_out.timeline.key
        return response

    return await call.inquire(answer)


def _add(response: api.ListKeysResponse, counts: KeyCounts, *, with_doubts: bool) -> records.Key:
    timeline = counts.timeline
    return response.keys.add(
        key=timeline.key,
        start_us=timeline.start_us,
        added_at_us=timeline.added_at_us,
        retired_at_us=timeline.retired_at_us,
        succeeded=counts.succeeded,
        failed=counts.failed,
        unfinished=len(timeline.open_runs),
        late=counts.late,
        missing=counts.missing,
        **{word: getattr(counts, word) for word in DOUBTS if with_doubts},
    )
