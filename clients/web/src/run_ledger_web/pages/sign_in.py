"""Signing in and out."""

import re

from starlette.responses import Response

from run_ledger import errors
from run_ledger.transport.endpoint import Endpoint
from run_ledger_web.page_request import PageRequest, redirect
from run_ledger_web.sessions import LIFETIME_S

_OWN_ADDRESS = re.compile(r"/(?![/\\])[!-~]*")


async def show(request: PageRequest) -> Response:
    return request.show("sign_in.html")


async def submit(request: PageRequest) -> Response:
    console = request.console
    try:
        if not (
            token := Endpoint.resolve(
                console.ledger.endpoint.addresses, token=request.text("token") or ""
            ).token
        ):
            raise errors.Unauthenticated("paste a token first.")
        await console.ledger.on_behalf_of(token=token).get_caller()
    except errors.Unauthenticated as problem:
        return request.show("sign_in.html", problem=problem)
    console.sessions.end(request.session_key)
    wanted = request.text("next") or ""
    response = redirect(wanted if _OWN_ADDRESS.fullmatch(wanted) else "/")
    # Behind a proxy, only the browser knows that it speaks TLS.
    secure = bool(console.settings.tls_cert) or request.http.headers.get("origin", "").startswith("https:")
    key = console.sessions.begin(token, request.proof or "")
    response.set_cookie(request.cookie, key, LIFETIME_S, secure=secure, httponly=True, samesite="lax")
    return response


async def sign_out(request: PageRequest) -> Response:
    request.console.sessions.end(request.session_key)
    response = redirect("/")
    response.delete_cookie(request.cookie)
    return response
