"""For a job that something else starts, such as cron or a notebook."""

import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from run_ledger import errors
from run_ledger.channel import Endpoint
from run_ledger.encoding import encode
from run_ledger.exchange import Exchange, answer
from run_ledger.failover import Route
from run_ledger.methods import returns
from run_ledger.recording import Recording
from run_ledger.terms import CodeVersion, Date, Duration, ExternalRun, PipelineDefinition
from run_ledger.v1 import ledger_pb2 as api


class JobMethods:
    endpoint: Endpoint
    _route: Route

    def record_run(
        self,
        pipeline: str,
        logical_date: Date | None = None,
        *,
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
        run = ExternalRun(
            source=source,
            external_id="",
            pipeline=pipeline,
            state="running",
            interval_start=logical_date,
            interval_end=interval_end,
            code=CodeVersion(code_version) if code_version else None,
            params=params,
            reason=reason,
        )
        definitions = [PipelineDefinition(pipeline, schedule, timezone)] if schedule else []
        caller = Path(sys._getframe(1).f_code.co_filename)
        return Recording(self.endpoint, self._route.patience, run, definitions, caller)

    @returns
    def needs_run(self, pipeline: str, logical_date: Date) -> Exchange[bool]:
        """Whether a partition is due, has no unfinished run, and is missing, partial, failed, stale or tainted."""

        def read(page: api.ListPartitionsResponse) -> bool:
            current = [partition for partition in page.partitions if not partition.retired]
            if len(current) != 1:
                found = "several partitions. Add the time" if current else "no partition. Check its schedule"
                raise errors.InvalidRange(f"in {pipeline}, {logical_date} is the logical date of {found}.")
            return current[0].needs_run

        dates = {"from_date": logical_date, "to_date": logical_date}
        return answer(encode(api.ListPartitionsRequest, pipeline=pipeline, **dates), read)
