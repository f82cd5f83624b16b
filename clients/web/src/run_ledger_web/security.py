"""The checks on every request's host and origin, and the security headers of every response."""

import ipaddress
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from run_ledger.transport.endpoint import is_local, split_address
from run_ledger_web.settings import ConsoleSettings

_HEADERS = {
    "content-security-policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "form-action 'self'; frame-ancestors 'none'; base-uri 'none'"
    ),
    "cross-origin-opener-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
    "referrer-policy": "same-origin",
    "x-content-type-options": "nosniff",
}
_UNKNOWN_HOST = "The console does not answer to this name. Start it with --allow-host NAME if it should.\n"


class SecurityMiddleware:
    """Adds the headers, and refuses unknown host names, which is what stops DNS rebinding."""

    def __init__(self, app: ASGIApp, settings: ConsoleSettings):
        self._app = app
        self._names = {"localhost", split_address(settings.listen)[0].lower()}
        self._names.update(filter(None, map(_host_name, settings.allowed_hosts)))
        self._is_local = is_local(settings.listen)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                headers["cache-control"] = "no-cache" if scope["path"].startswith("/static/") else "no-store"
            await send(message)

        known = scope["type"] != "http" or self._answers_to(_host_name(Headers(scope=scope).get("host", "")))
        app = self._app if known else PlainTextResponse(_UNKNOWN_HOST, 421)
        await app(scope, receive, send_with_headers)

    def _answers_to(self, name: str) -> bool:
        if name in self._names:
            return True
        try:
            return ipaddress.ip_address(name).is_loopback or not self._is_local
        except ValueError:
            return False


def is_same_origin(headers: Headers) -> bool:
    """Whether a browser vouches that one of the console's own pages sent this. Another port is another site."""
    if site := headers.get("sec-fetch-site"):
        return site == "same-origin"
    return headers.get("origin") in (f"http://{headers['host']}", f"https://{headers['host']}")


def _host_name(host: str) -> str:
    try:
        return urlsplit(host if "//" in host else f"//{host}").hostname or ""
    except ValueError:
        return ""
