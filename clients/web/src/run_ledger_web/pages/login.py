"""Signing in and out."""

import re

from starlette.responses import Response

from run_ledger import errors
from run_ledger.transport.endpoint import Endpoint
from run_ledger_web.page_request import Visit, go_to
from run_ledger_web.sessions import LIFETIME_S

_OWN_ADDRESS = re.compile(r"/(?![/\\])[!-~]*")


async def show(visit: Visit) -> Response:
    return visit.show("sign_in.html")


async def sign_in(visit: Visit) -> Response:
    console = visit.console
    try:
        if not (
            token := Endpoint.resolve(
                console.ledger.endpoint.addresses, token=visit.text("token") or ""
            ).token
        ):
            raise errors.Unauthenticated("paste a token first.")
        await console.ledger.on_behalf_of(token=token).get_caller()
    except errors.Unauthenticated as problem:
        return visit.show("sign_in.html", problem=problem)
    console.sessions.end(visit.session_key)
    wanted = visit.text("next") or ""
    response = go_to(wanted if _OWN_ADDRESS.fullmatch(wanted) else "/")
    # Behind a proxy, only the browser knows that it speaks TLS.
    secure = bool(console.settings.tls_cert) or visit.request.headers.get("origin", "").startswith("https:")
    key = console.sessions.begin(token, visit.proof or "")
    response.set_cookie(visit.cookie, key, LIFETIME_S, secure=secure, httponly=True, samesite="lax")
    return response


async def sign_out(visit: Visit) -> Response:
    visit.console.sessions.end(visit.session_key)
    response = go_to("/")
    response.delete_cookie(visit.cookie)
    return response
