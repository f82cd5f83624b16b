"""Outcomes that could not be reported. They are kept on disk, and this user's next recorded run sends them."""

import hashlib
import logging
import os
import uuid
from pathlib import Path

from google.protobuf import json_format

from run_ledger import errors
from run_ledger.recording.reporter import Reporter
from run_ledger.transport.endpoint import Endpoint
from run_ledger.v1.ledger_pb2 import ReportRunsRequest

_log = logging.getLogger("run_ledger")


class Spool:
    def __init__(self, endpoint: Endpoint):
        state = os.environ.get("XDG_STATE_HOME") or os.path.expanduser("~/.local/state")
        # A folder for each ledger, so that a test's outcomes never reach production.
        ledger = hashlib.sha256(",".join(sorted(endpoint.addresses)).encode()).hexdigest()[:12]
        self._folder = Path(state, "run-ledger", "unsent", ledger)

    def keep(self, request: ReportRunsRequest, cause: errors.LedgerError) -> None:
        """Never raises: the job's own result matters more."""
        run, draft = request.runs[0], self._folder / f"{uuid.uuid4()}.part"
        try:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            with draft.open("wb") as file:
                file.write(json_format.MessageToJson(request).encode())
                file.flush()
                os.fsync(file.fileno())
            kept = draft.rename(draft.with_suffix(".json"))
            _log.warning("The outcome of %s waits in %s. %s", run.pipeline, kept, cause.describe())
        except OSError as error:
            _log.error("The outcome of %s %s is lost: %s. %s", run.pipeline, run.interval_start, error, cause)

    def send(self, client: Reporter) -> None:
        """Two jobs may do this at once, since a repeated report adds nothing."""
        try:
            for path in self._folder.glob("*.json"):
                self._send_one(client, path)
        except (OSError, errors.LedgerUnavailable, errors.Overloaded) as error:
            _log.warning("Outcomes still wait in %s: %s", self._folder, error)

    def _send_one(self, client: Reporter, path: Path) -> None:
        try:
            request = json_format.Parse(path.read_bytes(), ReportRunsRequest())
            client.report_runs(request.runs, definitions=request.definitions)
            path.unlink()
        except FileNotFoundError:
            pass
        except (errors.LedgerUnavailable, errors.Overloaded):
            raise
        except (errors.LedgerError, json_format.ParseError, ValueError) as error:
            _log.warning("The outcome in %s is refused, and stays there: %s", path, error)
