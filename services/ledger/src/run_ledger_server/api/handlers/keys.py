"""RPCs about keys."""

from bisect import bisect_left

from run_ledger.v1 import ledger_pb2 as api
from run_ledger.v1 import records_pb2 as records
from run_ledger.v1.events_pb2 import Event
from run_ledger_server.api.transport.calls import Call
from run_ledger_server.api.transport.paging import fill_page, page_size
from run_ledger_server.domain.partitions.totals import partition_counter, statuses_in
from run_ledger_server.domain.pipelines import keys
from run_ledger_server.domain.questions import at_once
from run_ledger_server.domain.time.instants import EARLIEST, LATEST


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
    pipeline = call.pipeline(request.pipeline)

    def answer() -> api.ListKeysResponse:
        response, names = api.ListKeysResponse(timezone=pipeline.config.zone.key), sorted(pipeline.keys)
        if not names:
            return response
        count = partition_counter(pipeline, (EARLIEST, LATEST))

        def add(key: str) -> records.Key:
            timeline = pipeline.keys[key]
            succeeded, failed, _ = statuses_in(timeline, count)
            return response.keys.add(
                key=key,
                start_us=timeline.start_us,
                added_at_us=timeline.added_at_us,
                retired_at_us=timeline.retired_at_us,
                succeeded=succeeded,
                failed=failed,
                unfinished=len(timeline.open_runs),
            )

        left_out = fill_page(names[bisect_left(names, request.page_token) :], page_size(request), add)
        response.next_page_token = left_out or ""
        return response

    return await call.read(answer)
