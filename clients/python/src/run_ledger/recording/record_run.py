"""The `record_run` method of both clients."""

import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from run_ledger import errors
from run_ledger.models import CodeVersion, Date, Duration, ExternalRun
from run_ledger.recording.definitions import offered_definition
from run_ledger.recording.recorder import Recording
from run_ledger.transport.connection import Connection


class RecordRunMethod(Connection):
    def record_run(
        self,
        pipeline: str,
        logical_date: Date | None = None,
        *,
        key: str | None = None,
        interval_end: Date | None = None,
        code_version: str | None = None,
        params: Mapping[str, Any] | None = None,
        reason: str | None = None,
        schedule: Duration | None = None,
        timezone: str | None = None,
        source: str = "python",
    ) -> Recording:
        """Record the block of a `with` or `async with` as one run: its start, outcome and code version.

        The job runs even when no ledger answers. With a `schedule`, an unknown pipeline is created.
        """
        if key == "":  # An unset variable, which would otherwise pass for a run with no key.
            raise errors.InvalidRequest("a key cannot be empty.")
        run = ExternalRun(
            source=source,
            external_id="",
            pipeline=pipeline,
            key=key,
            state="running",
            interval_start=logical_date,
            interval_end=interval_end,
            code=CodeVersion(code_version) if code_version else None,
            params=params,
            reason=reason,
        )
        definitions = [offered_definition(pipeline, schedule, timezone, keyed=bool(key))] if schedule else []
        caller = Path(sys._getframe(1).f_code.co_filename)
        return Recording(self.endpoint, self._addresses.patience, run, definitions, caller)
