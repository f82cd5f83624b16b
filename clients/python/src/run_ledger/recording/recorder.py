"""One job, recorded from start to outcome. An absent ledger neither stops it nor loses its result."""

import asyncio
import logging
import os
import socket
import uuid
from contextlib import ExitStack
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import Any, Self

from run_ledger import errors
from run_ledger.git.repository import find_code_version
from run_ledger.models import CodeVersion, ExternalRun, PipelineDefinition
from run_ledger.recording.reporter import Reporter, lacks_key
from run_ledger.recording.spool import Spool
from run_ledger.recording.watchdog import on_death
from run_ledger.transport.encoding import encode
from run_ledger.transport.endpoint import Endpoint
from run_ledger.v1.ledger_pb2 import ReportRunsRequest

_log = logging.getLogger("run_ledger")


class CommandEnded(Exception):
    """Raised in a recording's block to end its run in this state, with a cause that is safe to record."""

    def __init__(self, state: str, cause: str):
        super().__init__(cause)
        self.state = state


class Recording:
    """What `record_run` returns. Each can be entered once."""

    def __init__(
        self,
        endpoint: Endpoint,
        patience: float,
        run: ExternalRun,
        definitions: list[PipelineDefinition],
        caller: Path,
    ):
        self.id: int | None = None
        """The run's id in the ledger, once one has answered."""
        self.output: dict[str, Any] = {}
        """What the job wants recorded with its outcome, such as a count of `rows`."""
        self._run, self._definitions, self._caller = run, definitions, caller
        # Use a separate connection, so that the outcome is reported even if the job closes the caller's
        # client, or its event loop ends.
        self._client = Reporter(endpoint, patience=patience)
        self._spool = Spool(endpoint)
        self._patience, self._watching = patience, ExitStack()

    def __enter__(self) -> Self:
        if self._run.external_id:
            raise errors.InvalidRequest("this run is already recorded. Call record_run again for another.")
        self._run = replace(
            self._run,
            external_id=str(uuid.uuid4()),
            started_at=datetime.now(UTC),
            code=self._run.code or _code_version(self._caller),
            worker=socket.gethostname(),
        )
        try:
            self._start()
            died = replace(self._run, state="failed", error="its process died")
            request = encode(ReportRunsRequest, runs=[died], definitions=self._definitions)
            report = partial(
                _report_death, self._client.endpoint, self._patience, request.SerializeToString()
            )
            self._watching.enter_context(on_death(report))
        except BaseException:
            self._client.close()
            raise
        return self

    def __exit__(self, _: object, error: BaseException | None, __: object) -> None:
        state = _state(error)
        # An exception's message may quote a secret, and the log is permanent, so record only its type.
        cause = type(error).__name__ if state == "failed" else None
        if isinstance(error, CommandEnded):
            state, cause = error.state, str(error)
        ended = replace(self._run, state=state, ended_at=datetime.now(UTC), error=cause)
        with self._watching, self._client:
            try:
                self._end(replace(ended, output=self.output))
            except errors.InvalidRequest as refusal:
                _log.warning("The output of %s is not recorded: %s", ended.pipeline, refusal)
                self._end(ended, keep_if_invalid=True)

    async def __aenter__(self) -> Self:
        starting = asyncio.ensure_future(asyncio.to_thread(self.__enter__))
        try:
            return await asyncio.shield(starting)
        except asyncio.CancelledError as cancellation:
            # The thread still reports the start. Wait for it and end the run, or it would stay running.
            await asyncio.wait([starting])
            if not starting.exception():
                await self.__aexit__(None, cancellation, None)
            raise

    async def __aexit__(self, _: object, error: BaseException | None, __: object) -> None:
        await asyncio.shield(asyncio.to_thread(self.__exit__, None, error, None))

    def _start(self) -> None:
        """A refusal is raised, since nothing has run yet and the mistake would repeat every day."""
        try:
            report = self._client.report_runs([self._run], definitions=self._definitions)
        except (errors.LedgerUnavailable, errors.Overloaded) as error:
            _log.warning("%s starts unrecorded. %s", self._run.pipeline, error.describe())
            return
        except errors.LedgerError as error:
            raise type(error)(str(error).removeprefix("report 1: ")) from None
        self.id = report.run_ids[0]
        if report.unmatched:
            no_key = lacks_key(self._run, self._client.get_pipeline)
            cause = "It names no key, and the pipeline has keys" if no_key else "Check its date"
            _log.warning("This run of %s fits no partition. %s.", self._run.pipeline, cause)
        self._spool.send(self._client)

    def _end(self, run: ExternalRun, *, keep_if_invalid: bool = False) -> None:
        request = encode(ReportRunsRequest, runs=[run], definitions=self._definitions)
        try:
            self.id = self._client.report_runs(request.runs, definitions=request.definitions).run_ids[0]
        except errors.LedgerError as error:
            if isinstance(error, errors.InvalidRequest) and not keep_if_invalid:
                raise
            self._spool.keep(request, error)


def _report_death(endpoint: Endpoint, patience: float, serialized: bytes) -> None:
    """This runs in the watchdog. If the job did report its outcome first, that outcome stands."""
    request = ReportRunsRequest.FromString(serialized)
    request.runs[0].ended_at = datetime.now(UTC).isoformat()
    with Reporter(endpoint, patience=patience) as client:
        try:
            client.report_runs(request.runs, definitions=request.definitions)
        except errors.LedgerError as error:
            Spool(endpoint).keep(request, error)


def _state(error: BaseException | None) -> str:
    if error is None or (isinstance(error, SystemExit) and error.code in (None, 0)):
        return "succeeded"
    return "cancelled" if isinstance(error, KeyboardInterrupt | asyncio.CancelledError) else "failed"


def _code_version(caller: Path) -> CodeVersion | None:
    if given := os.environ.get("RUN_LEDGER_CODE_VERSION"):
        return CodeVersion(given)
    # A notebook's cell has no file, and then the working folder stands for it.
    file = caller.resolve()
    found = find_code_version(file.parent, [file]) if file.is_file() else find_code_version(Path.cwd())
    return CodeVersion(**vars(found)) if found else None
