"""Airflow's REST API. Its credentials go to the given URL and nowhere else, and never into an error."""

import base64
import json
import os
import urllib.request
from collections.abc import Iterator
from datetime import datetime, timedelta
from email.utils import parsedate_to_datetime
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.parse import urlencode

from run_ledger import errors
from run_ledger.integrations.source_urls import checked_opener

CLOCK_MARGIN = timedelta(minutes=10)
"""Each read overlaps the last by this, since a row's time is set before it commits, and by another clock."""

_TIMEOUT_SECONDS = 60
_PAGE = 100
_UNORDERED_PAGE = 100_000
_NOT_IN_AIRFLOW_2 = dict.fromkeys(("cursor", "run_type"))
_HOW_TO_LOG_IN = (
    "Set RUN_LEDGER_AIRFLOW_TOKEN, or RUN_LEDGER_AIRFLOW_USERNAME and RUN_LEDGER_AIRFLOW_PASSWORD."
)


class AirflowApi:
    def __init__(self, url: str, *, allow_http: bool = False):
        self._token = os.environ.get("RUN_LEDGER_AIRFLOW_TOKEN", "").strip()
        self._username = os.environ.get("RUN_LEDGER_AIRFLOW_USERNAME")
        self._password = os.environ.get("RUN_LEDGER_AIRFLOW_PASSWORD", "")
        if not (self._token.isascii() and self._token.isprintable()):
            raise errors.SetupError("Airflow's token holds characters that no token has. Copy it again.")
        self._opener = checked_opener(
            "Airflow",
            url,
            has_credentials=bool(self._token or self._username),
            allow_http=allow_http,
            how_to_log_in=_HOW_TO_LOG_IN,
        )
        self.url = url.rstrip("/").removesuffix("/api/v2").removesuffix("/api/v1")
        self.is_airflow_2 = False
        """Known from the first answer on."""
        self._has_answered = False
        self.clock: datetime | None = None
        """Airflow's own time at its last answer."""

    def get(self, path: str, **query: object) -> Any:
        return self._ask(path, query)

    def change(self, method: str, path: str, body: object) -> Any:
        """Only Airflow 3 is changed. SourceUnavailable leaves it unknown whether the change was made."""
        return self._ask_with_token(f"/api/v2/{path}", body, method)

    def task_instances(self, runs: list[Any]) -> Iterator[Any]:
        """Those of these runs, and of any run that has the DAG of one and the id of another."""
        body: dict[str, Any] = {
            f"{name}s": sorted({run[name] for run in runs}) for name in ("dag_id", "dag_run_id")
        }
        # Airflow 2 cannot order them, so its pages could miss some. It does not cap their size.
        body |= (
            {"page_limit": _UNORDERED_PAGE} if self.is_airflow_2 else {"page_limit": _PAGE, "order_by": "id"}
        )
        offset = 0
        while runs:
            page = self._ask("dags/~/dagRuns/~/taskInstances/list", {}, body | {"page_offset": offset})
            yield from page["task_instances"]
            offset += len(page["task_instances"])
            if not page["task_instances"] or offset >= page["total_entries"]:
                return

    def _ask(self, path: str, query: dict[str, object], body: object = None) -> Any:
        if not self.is_airflow_2:
            try:
                answer = self._ask_with_token(_with_query(f"/api/v2/{path}", query), body)
                self._has_answered = True
                return answer
            except errors.NotFound:
                if self._has_answered or not self._answers_as_airflow_2():
                    raise
            self.is_airflow_2 = True
        return self._call(_with_query(f"/api/v1/{path}", query | _NOT_IN_AIRFLOW_2), body)

    def _answers_as_airflow_2(self) -> bool:
        try:
            answer = self._call("/api/v1/version")
        except errors.NotFound:
            return False
        return isinstance(answer, dict) and str(answer.get("version")).startswith("2.")

    def _ask_with_token(self, path: str, body: object, method: str | None = None) -> Any:
        if self._token or not self._username:
            try:
                return self._call(path, body, method)
            except errors.Unauthenticated:
                if not self._username:
                    raise
        self._token = ""  # There is none yet, or it has expired.
        login = {"username": self._username, "password": self._password}
        self._token = self._call("/auth/token", login)["access_token"]
        return self._call(path, body, method)

    def pages(self, path: str, key: str, **query: object) -> Iterator[list[Any]]:
        """A listing. It goes by cursor where Airflow offers one, and otherwise by offset."""
        cursor, offset = "", 0
        while True:
            page = self.get(path, limit=_PAGE, cursor=cursor, offset=offset, **query)
            if not isinstance(page, dict) or key not in page:
                raise self._not_airflow()
            yield page[key]
            offset += len(page[key])
            if "next_cursor" in page:
                if not (cursor := page["next_cursor"]):
                    return
            elif not page[key] or offset >= page["total_entries"]:
                return

    def _call(self, path: str, body: object = None, method: str | None = None) -> Any:
        headers = {"Accept": "application/json", "Content-Type": "application/json"}
        if self._token:
            headers["Authorization"] = f"Bearer {self._token}"
        elif self._username and self.is_airflow_2:
            login = base64.b64encode(f"{self._username}:{self._password}".encode()).decode()
            headers["Authorization"] = f"Basic {login}"
        request = urllib.request.Request(
            self.url + path, json.dumps(body).encode() if body else None, headers, method=method
        )
        try:
            with self._opener.open(request, timeout=_TIMEOUT_SECONDS) as response:
                if date := response.headers["Date"]:
                    self.clock = parsedate_to_datetime(date)
                return json.load(response)
        except HTTPError as error:
            error.close()
            raise self._refusal(error.code, path.partition("?")[0]) from None
        except OSError as error:
            cause = getattr(error, "reason", error)
            raise errors.SourceUnavailable(f"no answer from {self.url}: {cause}. Check --url.") from None
        except HTTPException:
            raise errors.SourceUnavailable(f"{self.url} broke off its answer. Check --url.") from None
        except ValueError:
            raise self._not_airflow() from None

    def _refusal(self, status: int, path: str) -> errors.LedgerError:
        # The body is left out, since a server may quote what it was sent.
        said = f"{self.url} answered {status} for {path}."
        if status in (401, 403):
            backend = " Airflow 2 needs basic_auth among its [api] auth_backends." * self.is_airflow_2
            return errors.Unauthenticated(
                f"{said} {_HOW_TO_LOG_IN} The user must be able to read DAG runs and task instances.{backend}"
            )
        if status == 404:
            return errors.NotFound(f"{said} Check --dag-id, and that --url is where Airflow's web pages are.")
        if status == 429 or status >= 500:
            return errors.SourceUnavailable(f"{said} Try again later.")
        if status < 400:
            return errors.SetupError(f"{said} Credentials follow no redirect, so give the final URL.")
        return errors.SetupError(f"{said} {_HOW_TO_LOG_IN}" if path == "/auth/token" else said)

    def _not_airflow(self) -> errors.SetupError:
        return errors.SetupError(
            f"{self.url} does not answer as Airflow does. Give the URL of its web pages."
        )


def _with_query(path: str, query: dict[str, object]) -> str:
    given = {name: value for name, value in query.items() if value is not None}
    return f"{path}?{urlencode(given, doseq=True)}"
