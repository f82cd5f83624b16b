"""Sending through Apprise. A URL holds its password, so it is known by its number and service alone."""

import logging
import re
from typing import TYPE_CHECKING

from run_ledger import errors
from run_ledger_cli.notify.messages import Message

if TYPE_CHECKING:
    from apprise import NotifyBase

VARIABLE = "RUN_LEDGER_NOTIFY"

_LONGEST_BODY = 3_500
_SEPARATOR = re.compile(r"[\s,]*\s[\s,]*|,(?=\w+://)")
_HTTP_STATUS = re.compile(r"error=([1-5]\d\d)\b")


class Destination:
    def __init__(self, number: int, url: str, service: "NotifyBase") -> None:
        self.url, self.name = url, f"URL {number} ({service.service_name})"
        # A service without titles gets the title as the body's first line.
        title_room = 0 if service.title_maxlen > 0 else min(200, service.body_maxlen // 2)
        self.longest_body = min(service.body_maxlen - title_room, _LONGEST_BODY)
        self._service = service

    def send(self, message: Message) -> str | None:
        """Blocks. Gives the cause if it failed, in words of our own, since Apprise's may quote the URL."""
        from apprise import Apprise

        try:
            with Apprise(self._service).notify(
                message.body, message.title, message.severity, body_format="text"
            ) as result:
                if result:
                    return None
                said = " ".join(entry.message for entry in result.logs())
        except Exception as error:
            return type(error).__name__
        if status := _HTTP_STATUS.search(said):
            return f"it answered with HTTP status {status[1]}"
        return "it cannot be reached, or did not accept the message"


def read_destinations(text: str) -> list[Destination]:
    urls = list(dict.fromkeys(filter(None, _SEPARATOR.split(text.strip()))))
    if not urls:
        raise errors.SetupError(
            f"{VARIABLE} is not set. Set it to Apprise URLs, such as slack://… or json://HOST/PATH, "
            "with spaces between them."
        )
    try:
        from apprise import Apprise, AppriseAsset
    except ImportError:
        raise errors.SetupError(
            "notifications need the apprise package. Install the extra: pip install 'run-ledger[notify]'."
        ) from None
    for library in ("apprise", "urllib3", "requests_oauthlib", "oauthlib"):  # Their lines may quote a URL.
        logging.getLogger(library).propagate = False
        logging.getLogger(library).addHandler(logging.NullHandler())

    asset = AppriseAsset(app_id="run-ledger", app_desc="run-ledger", async_mode=False, interpret_emojis=False)
    destinations = []
    for number, url in enumerate(urls, 1):
        try:
            service = Apprise.instantiate(url, asset=asset)
        except Exception:
            service = None
        if service is None or not service.enabled:
            raise errors.SetupError(
                f"URL {number} of {len(urls)} in {VARIABLE} is not one that Apprise can use. Check its scheme and "
                "its parts against Apprise's page for that service, and write any space in it as %20."
            )
        destinations.append(Destination(number, url, service))
    return destinations
