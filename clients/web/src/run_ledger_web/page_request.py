"""One request for a page: who sent it, its form or query, and a client that acts with their token."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar
from urllib.parse import parse_qsl

import grpc
from starlette.datastructures import QueryParams
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Route

from run_ledger import errors
from run_ledger.client import AsyncClient
from run_ledger.models import Caller, Option, Role
from run_ledger_web.partition_counts import PartitionCountCache
from run_ledger_web.rendering import link, render
from run_ledger_web.security import is_same_origin
from run_ledger_web.sessions import Sessions
from run_ledger_web.settings import ConsoleSettings
from run_ledger_web.slow_answers import SlowAnswers

T = TypeVar("T")

NO_TOKENS = (
    "other machines can reach this console, and its ledger has no token, so every visitor would be an admin.\n"
    "Make one with `run-ledger tokens create NAME --role admin`."
)
MISTAKES = (errors.InvalidRequest, errors.NotFound, errors.Refused)
"""What a page shows beside its form, so that nothing has to be typed again."""
_FORM_BYTES = 256 << 10
_BLANK_TAB_S = 0.18
_HTTP_STATUS = {
    grpc.StatusCode.INVALID_ARGUMENT.name: 400,
    grpc.StatusCode.UNAUTHENTICATED.name: 401,
    grpc.StatusCode.PERMISSION_DENIED.name: 403,
    grpc.StatusCode.NOT_FOUND.name: 404,
    grpc.StatusCode.FAILED_PRECONDITION.name: 409,
    grpc.StatusCode.RESOURCE_EXHAUSTED.name: 503,
    grpc.StatusCode.UNAVAILABLE.name: 503,
}


@dataclass
class Console:
    """What all requests share."""

    ledger: AsyncClient
    settings: ConsoleSettings
    sessions: Sessions = field(default_factory=Sessions)
    partition_counts: PartitionCountCache = field(default_factory=PartitionCountCache)
    slow_answers: SlowAnswers = field(default_factory=SlowAnswers)


class PageRequest:
    def __init__(self, http: Request):
        self.http = http
        self.console: Console = http.app.state.console
        self.fields = http.query_params
        """The form of a POST, and otherwise the query."""
        self.proof: str | None = None
        """What a posted form carries to show which browser sent it. `static/proof.js` explains."""
        self.caller: Caller | None = None
        # Browsers share cookies between ports, so each console names its own.
        self.cookie = f"run_ledger_session_{http.scope['server'][1]}"
        self.session_key = http.cookies.get(self.cookie, "")
        self.ledger: AsyncClient = self.console.ledger.on_behalf_of(
            token=self.console.sessions.token(self.session_key),
            name=f"console@{http.client.host if http.client else 'unknown'}",
        )

    @property
    def may_operate(self) -> bool:
        """Only for hiding buttons. The ledger enforces roles."""
        return self.caller is not None and self.caller.role in (Role.OPERATOR, Role.ADMIN)

    @property
    def address(self) -> str:
        query = self.http.scope["query_string"].decode(errors="replace")
        return link(self.http.scope["path"]) + (f"?{query}" if query else "")

    @property
    def request_id(self) -> str | None:
        return self.text("request_id")

    @property
    def keys(self) -> list[str]:
        """The fields named `key`, exactly as they were typed."""
        return [key for key in self.fields.getlist("key") if key.strip()]

    def text(self, name: str) -> str | None:
        return self.fields.get(name, "").strip() or None

    def texts(self, name: str) -> list[str]:
        return [text.strip() for text in self.fields.getlist(name) if text.strip()]

    def number(self, name: str) -> int | None:
        text = self.text(name)
        try:
            return int(text) if text else None
        except ValueError:
            raise errors.InvalidRequest(f"{name.replace('_', ' ')} takes a whole number.") from None

    def switch(self, name: str) -> bool | None:
        return {"yes": True, "no": False}.get(self.text(name) or "")

    def backfill_option(self, option: Option) -> str | int | bool | None:
        if option.kind == "switch":
            return self.switch(option.name)
        return self.number(option.name) if option.kind == "number" else self.text(option.name)

    def here(self, **changes: Any) -> str:
        """This view's address, with some fields changed. None drops one."""
        fields = {name: self.fields.getlist(name) for name in self.fields}
        return link(self.http.scope["path"], **fields | changes)

    def show(self, template: str, *, problem: errors.LedgerError | None = None, **values: Any) -> Response:
        status = _HTTP_STATUS.get(problem.status, 500) if problem else 200
        return HTMLResponse(render(template, request=self, problem=problem, **values), status)

    async def unless_slow(self, answer: Awaitable[T]) -> T | None:
        """None if a browser would wait long for it with nothing to show. The page's script then asks, and waits.

        This suits what must not be out of date, which the answers of `SlowAnswers` may be.
        """
        is_navigation = self.http.method == "GET" and "text/html" in self.http.headers.get("accept", "")
        try:
            return await asyncio.wait_for(
                answer, _BLANK_TAB_S if is_navigation and not self.text("wait") else None
            )
        except TimeoutError:
            return None

    async def read_form(self) -> None:
        if not is_same_origin(self.http.headers):
            raise errors.PermissionDenied("another site sent this form. Use the console's own page.")
        body = bytearray()
        async for chunk in self.http.stream():
            body += chunk
            if len(body) > _FORM_BYTES:
                raise errors.LimitExceeded(f"a form holds at most {_FORM_BYTES >> 10} KiB.")
        pairs = parse_qsl(body.decode(errors="replace"), keep_blank_values=True)
        self.proof = dict(pairs).get("proof", "")
        self.fields = QueryParams([pair for pair in pairs if pair[0] != "proof"])

    async def identify(self) -> None:
        """Asked on every request, so that a revoked token stops working at once."""
        if self.proof is not None and self.console.sessions.is_from_other_browser(
            self.session_key, self.proof
        ):
            raise errors.Unauthenticated("another browser began this session.")
        caller = await self.ledger.get_caller()
        if self.console.settings.needs_tokens and not caller.verified:
            raise errors.SetupError(NO_TOKENS)
        self.caller = caller


def page(
    path: str,
    view: Callable[[PageRequest], Awaitable[Response]],
    method: str = "GET",
    *,
    public: bool = False,
) -> Route:
    async def respond(http: Request) -> Response:
        request = PageRequest(http)
        try:
            if method == "POST":
                await request.read_form()
            if not public:
                await request.identify()
            return await view(request)
        except errors.Unauthenticated:
            request.console.sessions.end(request.session_key)
            return redirect(
                link("/sign-in", next=request.address, dropped="yes" if method == "POST" else None)
            )
        except errors.LedgerError as problem:
            return request.show("problem.html", problem=problem)

    return Route(path, respond, methods=[method])


def redirect(address: str) -> Response:
    return RedirectResponse(address, 303)


async def as_list(items: AsyncIterator[T]) -> list[T]:
    return [item async for item in items]
