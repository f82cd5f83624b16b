"""Dagster's GraphQL API. This needs no Dagster."""

import json
import os
import urllib.request
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError

from run_ledger import errors
from run_ledger.integrations.source_urls import checked_opener

_TIMEOUT_SECONDS = 60
_HOW_TO_LOG_IN = "If a proxy guards it, set RUN_LEDGER_DAGSTER_TOKEN."


class DagsterApi:
    def __init__(self, url: str, *, allow_http: bool = False):
        token = os.environ.get("RUN_LEDGER_DAGSTER_TOKEN", "").strip()
        if not (token.isascii() and token.isprintable()):
            raise errors.SetupError("Dagster's token holds characters that no token has. Copy it again.")
        self._opener = checked_opener(
            "Dagster", url, has_credentials=bool(token), allow_http=allow_http, how_to_log_in=_HOW_TO_LOG_IN
        )
        self._headers = {"Content-Type": "application/json"}
        if token:
            self._headers["Authorization"] = f"Bearer {token}"
        self.url = url.rstrip("/").removesuffix("/graphql")

    def ask(self, query: str, **variables: object) -> Any:
        """The query's data. SourceUnavailable leaves it unknown whether a mutation was made."""
        body = json.dumps({"query": query, "variables": variables}).encode()
        request = urllib.request.Request(f"{self.url}/graphql", body, self._headers)
        try:
            with self._opener.open(request, timeout=_TIMEOUT_SECONDS) as response:
                answer = json.load(response)
        except HTTPError as error:
            error.close()
            raise self._refusal(error.code) from None
        except (OSError, HTTPException) as error:
            cause = getattr(error, "reason", type(error).__name__)
            raise errors.SourceUnavailable(f"no answer from {self.url}: {cause}.") from None
        except ValueError:
            answer = None
        if not isinstance(answer, dict) or not answer.get("data") or answer.get("errors"):
            raise errors.SourceUnavailable(f"{self.url} did not answer as Dagster's webserver does.")
        return answer["data"]

    def _refusal(self, status: int) -> errors.LedgerError:
        # The body is left out, since a server may quote what it was sent.
        said = f"{self.url} answered {status} for /graphql."
        if status in (401, 403):
            return errors.Unauthenticated(f"{said} {_HOW_TO_LOG_IN}")
        if status == 429 or status >= 500:
            return errors.SourceUnavailable(f"{said} Try again later.")
        return errors.SetupError(f"{said} Give the final URL of the webserver of Dagster 1.13 or later.")
