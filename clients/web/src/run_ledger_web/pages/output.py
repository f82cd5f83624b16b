"""All of an attempt's output: a window of its lines, a search of them, and a download."""

import asyncio
from collections.abc import Sequence

from starlette.responses import PlainTextResponse, Response

from run_ledger.formatting.job_output import pieces
from run_ledger.models import LogChunk
from run_ledger.text import printable_output
from run_ledger_web.output_lines import as_markup, split_lines
from run_ledger_web.page_request import PageRequest, as_list

_WINDOW = 500


async def show(request: PageRequest) -> Response:
    # The run is read first, so that one that shows as ended has all of its output.
    run = await request.ledger.get_run(request.http.path_params["id"])
    chunks, search = await _read(request), request.text("q")
    lines, numbers = await asyncio.to_thread(_find, run.id, chunks, search)
    if (line := request.number("line")) is not None:
        end = max(line + _WINDOW // 2, _WINDOW)
    else:
        end = request.number("to") or len(numbers)
    end = min(max(end, 0), len(numbers))
    start = max(end - _WINDOW, 0)
    definition = (await request.ledger.get_pipeline(run.pipeline)).definition
    number = chunks[0].attempt if chunks else None
    return request.show(
        "output.html",
        run=run,
        attempt=next((each for each in run.attempts if each.number == number), None),
        tasks=definition.tasks,
        lines=[(index + 1, as_markup(lines[index], search)) for index in numbers[start:end]],
        total=len(lines),
        matches=len(numbers),
        earlier=request.here(to=start, line=None) if start else None,
        later=request.here(to=end + _WINDOW, line=None) if end < len(numbers) else None,
    )


async def download(request: PageRequest) -> Response:
    run_id = request.http.path_params["id"]
    chunks = await _read(request)
    text = await asyncio.to_thread(
        lambda: "".join(printable_output(piece.text) for piece in pieces(run_id, chunks))
    )
    return PlainTextResponse(
        text, headers={"content-disposition": f'attachment; filename="run-{run_id}.log"'}
    )


async def _read(request: PageRequest) -> list[LogChunk]:
    run_id, attempt = request.http.path_params["id"], request.number("attempt")
    return await as_list(request.ledger.read_run_logs(run_id, attempt=attempt, task=request.text("task")))


def _find(run_id: int, chunks: list[LogChunk], search: str | None) -> tuple[list[str], Sequence[int]]:
    """All the lines, and the indexes of those that match."""
    lines = split_lines(piece.text for piece in pieces(run_id, chunks))
    if not search:
        return lines, range(len(lines))
    wanted = search.lower()
    return lines, [index for index, line in enumerate(lines) if wanted in line.lower()]
