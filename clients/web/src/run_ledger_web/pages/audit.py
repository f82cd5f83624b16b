"""Who ran what, with which code: a page at a time, or whole as CSV."""

from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing

from starlette.responses import Response, StreamingResponse

from run_ledger import errors
from run_ledger.export import csv_header, csv_rows
from run_ledger.models import AuditRow, Outcome
from run_ledger_web.page_request import PageRequest
from run_ledger_web.pages.listings import pipeline_names

_PAGE = 100
_ROWS_PER_CHUNK = 1_000


async def show(request: PageRequest) -> Response:
    pipelines = await pipeline_names(request)
    pipeline = request.text("pipeline") or next(iter(pipelines), None)
    rows: list[AuditRow] = []
    following = problem = None
    try:
        if pipeline:
            async with aclosing(_search(request, pipeline, request.text("page_from"))) as found:
                async for row in found:
                    if not rows and _is_before_page(request, row):
                        continue
                    # A page holds whole partitions, so a date and a key are all that the next one needs.
                    if len(rows) >= _PAGE and (row.logical_date, row.key) != (
                        rows[-1].logical_date,
                        rows[-1].key,
                    ):
                        following = request.here(pipeline=pipeline, page_from=_date(row), page_key=row.key)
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
    found = _search(request, pipeline.name)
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


def _date(row: AuditRow) -> str | None:
    return row.logical_date.isoformat() if row.logical_date else None


def _is_before_page(request: PageRequest, row: AuditRow) -> bool:
    return _date(row) == request.text("page_from") and (row.key or "") < request.fields.get("page_key", "")


def _search(
    request: PageRequest, pipeline: str, page_from: str | None = None
) -> AsyncGenerator[AuditRow, None]:
    return request.ledger.list_audit(
        pipeline,
        from_date=page_from or request.text("from_date"),
        to_date=request.text("to_date"),
        keys=request.keys or None,
        code_version=request.text("code_version"),
        actor=request.text("actor"),
        outcomes=request.texts("outcome"),
        as_of=request.text("as_of"),
    )
