"""Reaching another system over HTTP, so that its credentials go to the given URL and nowhere else."""

import urllib.request
from urllib.parse import urlsplit

from run_ledger import errors
from run_ledger.transport.endpoint import is_local


class _NoRedirects(urllib.request.HTTPRedirectHandler):
    def redirect_request(self, *_: object, **__: object) -> None:
        return None


def checked_opener(
    system: str, url: str, *, has_credentials: bool, allow_http: bool, how_to_log_in: str
) -> urllib.request.OpenerDirector:
    """A URL that is refused is not quoted, since it may hold a password."""
    if "@" in url or "?" in url or "#" in url:
        raise errors.SetupError(f"{system}'s URL takes no credentials and no query. {how_to_log_in}")
    if not (host := _host(url)):
        raise errors.SetupError(
            f"{system}'s address is not a URL. Write it as https://{system.lower()}.example.com."
        )
    local = is_local(f"{host}:0")
    if has_credentials and urlsplit(url).scheme == "http" and not (local or allow_http):
        raise errors.SetupError(
            f"{system}'s credentials would cross the network in clear. Use https://, or add --allow-http."
        )
    return urllib.request.build_opener(_NoRedirects, urllib.request.ProxyHandler({} if local else None))


def _host(url: str) -> str | None:
    try:
        parts = urlsplit(url)
        return parts.hostname if parts.scheme in ("http", "https") and parts.port != 0 else None
    except ValueError:
        return None
