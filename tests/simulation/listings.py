"""Once nothing is running, what the ledger lists and counts must agree with the referee's books."""

from collections import Counter

from run_ledger.v1 import ledger_pb2 as api
from run_ledger.v1 import records_pb2 as records
from tests.simulation import inputs
from tests.simulation.books import date, hours, require

_COUNTED = {
    records.PARTITION_STATUS_SUCCEEDED: "succeeded",
    records.PARTITION_STATUS_FAILED: "failed",
    records.PARTITION_STATUS_PARTIAL: "partial",
}


async def compare_listings(pipelines, ask):
    for name, pipeline in pipelines.items():
        if pipeline.reshaped or not pipeline.written or (pipeline.is_keyed and not pipeline.keys):
            continue
        await _compare_partitions(pipelines, pipeline, ask)
        await _compare_totals(pipeline, ask)
        listed = await _every(ask, api.ListKeysRequest(pipeline=name), "keys")
        expected = [
            (key, life.until is not None, *_totals(pipeline, [key])[:2])
            for key, life in sorted(pipeline.keys.items())
        ]
        found = [(item.key, item.HasField("retired_at_us"), item.succeeded, item.failed) for item in listed]
        require(found == expected, "the list of keys agrees with the books")


async def _compare_partitions(pipelines, pipeline, ask):
    written, width = [hour for _, hour in pipeline.written], pipeline.width
    starts = range(min(written) - width, max(written) + 1, width) if pipeline.has_dates else [0]
    bounds = {"from_date": date(starts[0]), "to_date": date(starts[-1])} if pipeline.has_dates else {}
    # A report, or another schedule, puts attempts in an order that the books do not keep.
    involved = [pipeline, *(pipelines[name] for name in pipeline.definition.upstream)]
    knows_stale = not any(item.has_reports or item.reshaped for item in involved)
    retired = sorted(set(pipeline.keys).difference(pipeline.live_keys))
    for keys in ([], retired) if retired else ([],):
        request = api.ListPartitionsRequest(pipeline=pipeline.definition.name, keys=keys, **bounds)
        found = []
        for partition in await _every(ask, request, "partitions"):
            own_hours = hours(partition.interval_start_us, partition.interval_end_us)
            found.append(cell := (partition.key, own_hours[0]))
            write = pipeline.written.get(cell)
            expected = (_status(pipeline, cell), write.run_id if write else 0)
            require((partition.status, partition.run_id) == expected, "a partition shows its last attempt")
            is_stale = inputs.is_stale(pipelines, pipeline, partition.key, own_hours)
            require(partition.stale == is_stale or not knows_stale, "stale is what has newer input")
        wanted = [(key, hour) for key in keys or pipeline.live_keys for hour in starts]
        require(found == wanted, "a listing has each partition of each key once")


async def _compare_totals(pipeline, ask):
    for keys in ([], pipeline.all_keys[-1:]) if pipeline.keys else ([],):
        answer = await ask(api.CountPartitionsRequest(pipeline=pipeline.definition.name, keys=keys))
        found = [getattr(answer, name) for name in _COUNTED.values()]
        require(found == _totals(pipeline, keys or pipeline.all_keys), "totals agree with the books")


async def _every(ask, request, field):
    items = []
    while True:
        page = await ask(request)
        items += getattr(page, field)
        if not page.next_page_token:
            return items
        request.page_token = page.next_page_token


def _totals(pipeline, keys):
    own = [(key, hour) for key, hour in pipeline.written if key in keys and not hour % pipeline.width]
    counts = Counter(_status(pipeline, cell) for cell in own)
    return [counts[status] for status in _COUNTED]


def _status(pipeline, cell):
    if not (write := pipeline.written.get(cell)):
        is_expected = cell[1] in pipeline.expected_hours(cell[0])
        return records.PARTITION_STATUS_MISSING if is_expected else records.PARTITION_STATUS_OUT_OF_RANGE
    if not write.succeeded:
        return records.PARTITION_STATUS_FAILED
    return records.PARTITION_STATUS_PARTIAL if write.partial else records.PARTITION_STATUS_SUCCEEDED
