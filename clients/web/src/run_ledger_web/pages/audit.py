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
_ROWS_PER_CHUNK = 1_000
_TEXT_FILTERS = ("from_date", "to_date", "started_after", "started_before", "code_version", "actor", "as_of")
_partition_of = attrgetter("pipeline", "key", "logical_date")


async def show(request: PageRequest) -> Response:
    start = {name: request.fields.get(name) for name in ("start_pipeline", "start_key", "start_date")}
    rows: list[AuditRow] = []
    following = problem = None
    try:
        async with aclosing(_search(request, **start)) as found:
            async for row in found:
                if len(rows) >= _PAGE and _partition_of(row) != _partition_of(rows[-1]):
                    start_date = row.logical_date and row.logical_date.isoformat()
                    following = request.here(
                        start_pipeline=row.pipeline, start_key=row.key, start_date=start_date
                    )
                    break
                rows.append(row)
    except MISTAKES as error:
        problem = error
    return request.show(
        "audit.html",
        problem=problem,
        pipelines=await pipeline_names(request),
        outcomes=[outcome for outcome in Outcome if outcome != Outcome.SKIPPED],
        rows=rows,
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


def _day_after(text: str | None) -> str | None:
    """A last logical date is included, and `started_before` is not. A time stays as it is."""
    try:
        return (date.fromisoformat(text or "") + timedelta(days=1)).isoformat()
    except (ValueError, OverflowError):
        return text


def _search(request: PageRequest, **start: Any) -> AsyncGenerator[AuditRow, None]:
    filters: dict[str, Any] = {name: request.text(name) for name in _TEXT_FILTERS}
    return request.ledger.list_audit(
        request.text("pipeline"),
        keys=request.keys or None,
        outcomes=request.texts("outcome"),
        **filters,
        **start,
    )
