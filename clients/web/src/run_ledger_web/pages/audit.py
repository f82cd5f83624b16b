"""Who ran what, with which code: a page at a time, or whole as CSV."""

from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing
from operator import attrgetter

from starlette.responses import Response, StreamingResponse

from run_ledger import errors
from run_ledger.export import csv_header, csv_rows
from run_ledger.models import AuditRow, Outcome
from run_ledger_web.page_request import PageRequest
from run_ledger_web.pages.listings import pipeline_names

_PAGE = 100
_KEYS_PER_CALL = 500
_ROWS_PER_CHUNK = 1_000
_partition_of = attrgetter("key", "logical_date")


async def show(request: PageRequest) -> Response:
    pipelines = await pipeline_names(request)
    pipeline = request.text("pipeline") or next(iter(pipelines), None)
    rows: list[AuditRow] = []
    following = problem = None
    try:
        if pipeline:
            async with aclosing(_from_page(request, pipeline)) as found:
                async for row in found:
                    # A page holds whole partitions, so a date and a key are all that the next one needs.
                    if len(rows) >= _PAGE and _partition_of(row) != _partition_of(rows[-1]):
                        date = row.logical_date and row.logical_date.isoformat()
                        following = request.here(pipeline=pipeline, page_from=date, page_key=row.key)
                        break
                    rows.append(row)
    except (errors.InvalidRequest, errors.NotFound) as error:
        problem = error
    return request.show(
        "audit.html",
        problem=problem,
        pipeline=pipeline,
        pipelines=pipelines,
        outcomes=[outcome for outcome in Outcome if outcome != Outcome.SKIPPED],
        rows=rows,
        following=following,
    )


async def download(request: PageRequest) -> Response:
    pipeline = await request.ledger.get_pipeline(request.text("pipeline") or "")
    found = _search(request, pipeline.name, request.keys)
    first = await anext(found, None)  # A refusal shows as a page, before the download begins.

    async def chunks() -> AsyncIterator[str]:
        yield csv_header(AuditRow)
        rows = [first] if first else []
        async with aclosing(found):
            async for row in found:
                rows.append(row)
                if len(rows) == _ROWS_PER_CHUNK:
                    yield csv_rows(AuditRow, rows)
                    rows = []
        yield csv_rows(AuditRow, rows)

    saved_as = f'attachment; filename="{pipeline.name}-audit.csv"'
    return StreamingResponse(chunks(), media_type="text/csv", headers={"content-disposition": saved_as})


async def _from_page(request: PageRequest, pipeline: str) -> AsyncGenerator[AuditRow, None]:
    """Rows come by key and then by date: the rest of the key at which the page starts, and then later keys."""
    from_date, key = request.text("page_from"), request.fields.get("page_key") or None
    is_first = not (from_date or key)
    async with aclosing(_search(request, pipeline, [key] if key else request.keys, from_date)) as found:
        async for row in found:
            if row.key != key and not is_first:
                break
            yield row
    if is_first:
        return
    keys = sorted(request.keys) or [each.key async for each in request.ledger.list_keys(pipeline)]
    later = [each for each in keys if each > (key or "")]
    for start in range(0, len(later), _KEYS_PER_CALL):
        async with aclosing(_search(request, pipeline, later[start : start + _KEYS_PER_CALL])) as found:
            async for row in found:
                yield row


def _search(
    request: PageRequest, pipeline: str, keys: list[str], page_from: str | None = None
) -> AsyncGenerator[AuditRow, None]:
    return request.ledger.list_audit(
        pipeline,
        from_date=page_from or request.text("from_date"),
        to_date=request.text("to_date"),
        keys=keys or None,
        code_version=request.text("code_version"),
        actor=request.text("actor"),
        outcomes=request.texts("outcome"),
        as_of=request.text("as_of"),
    )
