"""The HTTP endpoint for OpenLineage events. Each is reported under its sender's token, never the server's own."""

import json
import zlib
from dataclasses import replace
from typing import Any

from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse
from starlette.routing import Route

from run_ledger import errors
from run_ledger.client import AsyncClient
from run_ledger.integrations.openlineage import is_step, to_report
from run_ledger.transport.endpoint import Endpoint

LARGEST_BODY = 8 << 20

_PATIENCE_SECONDS = 3  # Senders wait five seconds, and then try again themselves.


class UnsupportedBody(errors.InvalidRequest):
    """The body is not JSON, plain or gzipped."""


_STATUSES: dict[type[errors.LedgerError], int] = {
    UnsupportedBody: 415,
    errors.LimitExceeded: 413,
    errors.InvalidRequest: 400,
    errors.Unauthenticated: 401,
    errors.PermissionDenied: 403,
    errors.NotFound: 404,
    errors.Refused: 409,
    errors.Overloaded: 503,
    errors.LedgerUnavailable: 503,
    errors.LedgerError: 500,
}


def routes(endpoint: Endpoint) -> list[Route]:
    async def take_event(request: Request) -> JSONResponse:
        try:
            _check_headers(request)
            sender = replace(endpoint, token=_token(request))
            async with AsyncClient(sender, patience=_PATIENCE_SECONDS) as ledger:
                # Only someone who may report gets a body unpacked and parsed.
                await ledger.report_runs([], dry_run=True)
                return await _record(ledger, await _read_event(request), _starts(request))
        except errors.LedgerError as error:
            status = next(status for kind, status in _STATUSES.items() if isinstance(error, kind))
            message = str(error).removeprefix("report 1: ")
            challenge = {"WWW-Authenticate": "Bearer"} if status == 401 else None
            return JSONResponse({"error": type(error).__name__, "message": message}, status, challenge)

    return [Route("/api/v1/lineage", take_event, methods=["POST"])]


async def _record(ledger: AsyncClient, event: Any, starts: bool) -> JSONResponse:
    if not (run := to_report(event, empty_interval_starts=starts)):
        return JSONResponse({"ignored": "the event says nothing of how a run stands"}, 202)
    try:
        report = await ledger.report_runs([run])
    except (errors.UnknownPipeline, errors.PermissionDenied):
        if is_step(event):
            return JSONResponse({"ignored": "a step of another run, and no pipeline of this sender"}, 202)
        raise
    return JSONResponse({"run_id": report.run_ids[0], "unmatched": bool(report.unmatched)})


def _check_headers(request: Request) -> None:
    # A ledger with no tokens trusts this machine, so any site open in a local browser could report runs.
    if "origin" in request.headers:
        raise errors.PermissionDenied("web pages cannot report runs.")
    if request.headers.get("content-type", "").partition(";")[0].strip().lower() != "application/json":
        raise UnsupportedBody("send the event with Content-Type: application/json.")


def _token(request: Request) -> str | None:
    if not (header := request.headers.get("authorization")):
        return None
    scheme, _, token = header.partition(" ")
    if scheme.lower() != "bearer" or not (token.isascii() and token.isprintable()):
        raise errors.Unauthenticated("send a ledger's token as Authorization: Bearer TOKEN.")
    return token.strip() or None


def _starts(request: Request) -> bool:
    interval = request.query_params.get("interval", "ending")
    if interval not in ("ending", "starting"):
        raise errors.InvalidRequest("interval is either ending or starting.")
    return interval == "starting"


async def _read_event(request: Request) -> Any:
    encoding = request.headers.get("content-encoding", "identity").lower()
    if encoding not in ("identity", "gzip"):
        raise UnsupportedBody("send the event plain, or with Content-Encoding: gzip.")
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            _check_size(body)
        if encoding == "gzip":
            body = bytearray(zlib.decompressobj(wbits=31).decompress(body, LARGEST_BODY + 1))
            _check_size(body)
        return json.loads(body)
    except (ValueError, RecursionError, zlib.error, ClientDisconnect) as error:
        raise errors.InvalidRequest(f"the body cannot be read as JSON: {error}.") from None


def _check_size(body: bytearray) -> None:
    if len(body) > LARGEST_BODY:
        raise errors.LimitExceeded(f"an event takes at most {LARGEST_BODY >> 20} MiB. Disable large facets.")
