"""Who ran what, with which code: a page at a time, or whole as CSV."""

from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing
from datetime import date, timedelta
from operator import attrgetter
from typing import Any

from starlette.responses import Response, StreamingResponse

from run_ledger.export import csv_header, csv_rows
from run_ledger.models import AuditRow, Outcome
from run_ledger_web.page_request import MISTAKES, PageRequest
from run_ledger_web.pages.listings import pipeline_names

_PAGE = 100
_SPARE_ROWS = 20
_ROWS_PER_CHUNK = 1_000
_TEXT_FILTERS = ("from_date", "to_date", "started_after", "started_before", "code_version", "actor", "as_of")
_partition_of = attrgetter("pipeline", "key", "logical_date")


async def show(request: PageRequest) -> Response:
    start = {name: request.fields.get(name) for name in ("start_pipeline", "start_key", "start_date")}
    page = following = problem = None
    try:
        page = await request.unless_slow(_read_page(request, start))
    except MISTAKES as error:
        problem = error
    rows, after = page or ([], None)
    if after:
        start_date = after.logical_date and after.logical_date.isoformat()
        following = request.here(start_pipeline=after.pipeline, start_key=after.key, start_date=start_date)
    return request.show(
        "audit.html",
        problem=problem,
        pipelines=await pipeline_names(request),
        outcomes=[outcome for outcome in Outcome if outcome != Outcome.SKIPPED],
        rows=rows,
        is_pending=not (page or problem),
        first_page=request.here(**dict.fromkeys(start)),
        following=following,
        day_after_to_date=_day_after(request.text("to_date")),
    )


async def download(request: PageRequest) -> Response:
    found = _search(request)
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

    name = f"{first.pipeline}-audit.csv" if first and request.text("pipeline") else "audit.csv"
    saved_as = f'attachment; filename="{name}"'
    return StreamingResponse(chunks(), media_type="text/csv", headers={"content-disposition": saved_as})


async def _read_page(request: PageRequest, start: dict[str, Any]) -> tuple[list[AuditRow], AuditRow | None]:
    """The rows of whole partitions, and the first row of the next page."""
    # A limit spares the ledger a longer page of its own. It is lifted if it falls within a partition.
    for limit in (_PAGE + _SPARE_ROWS, None):
        rows: list[AuditRow] = []
        async with aclosing(_search(request, **start, limit=limit)) as found:
            async for row in found:
                if len(rows) >= _PAGE and _partition_of(row) != _partition_of(rows[-1]):
                    return rows, row
                rows.append(row)
        if len(rows) != limit:
            break
    return rows, None


def _day_after(text: str | None) -> str | None:
    """A last logical date is included, and `started_before` is not. A time stays as it is."""
    try:
        return (date.fromisoformat(text or "") + timedelta(days=1)).isoformat()
    except (ValueError, OverflowError):
        return text


def _search(request: PageRequest, **paging: Any) -> AsyncGenerator[AuditRow, None]:
    filters: dict[str, Any] = {name: request.text(name) for name in _TEXT_FILTERS}
    return request.ledger.list_audit(
        request.text("pipeline"),
        keys=request.keys or None,
        outcomes=request.texts("outcome"),
        **filters,
        **paging,
    )
