"""Single runs, their output, and runs that were executed elsewhere."""

from collections.abc import Iterable, Mapping
from typing import Any

from run_ledger import errors
from run_ledger.methods.decorators import returns, yields
from run_ledger.methods.keys import selected_keys
from run_ledger.models import (
    Attempt,
    Date,
    Environment,
    ExternalRun,
    Hold,
    Keys,
    LogChunk,
    PipelineDefinition,
    Report,
    Run,
    RunDetails,
    RunLogs,
    RunState,
    TriggeredRun,
)
from run_ledger.transport.calls import Call, PagedCall, unary
from run_ledger.transport.decoding import decode, decode_all, decode_events
from run_ledger.transport.encoding import encode
from run_ledger.v1 import events_pb2, terms_pb2
from run_ledger.v1 import ledger_pb2 as api


class RunMethods:
    @returns
    def trigger_run(
        self,
        pipeline: str,
        *,
        logical_date: Date | None = None,
        keys: Keys | None = None,
        no_partition: bool = False,
        params: Mapping[str, Any] | None = None,
        reason: str | None = None,
        force: bool = False,
        allow_side_effects: bool = False,
        request_id: str | None = None,
    ) -> Call[TriggeredRun]:
        """Queue a manual run for each key, under a backfill's guards. With no date, of the open partition."""
        request = encode(
            api.TriggerRunRequest,
            pipeline=pipeline,
            logical_date=logical_date,
            keys=selected_keys(keys),
            no_partition=no_partition,
            params=params,
            reason=reason,
            force=force,
            allow_side_effects=allow_side_effects,
            request_id=request_id,
        )
        return unary(request, _triggered)

    @returns
    def cancel_run(self, run_id: int, *, request_id: str | None = None) -> Call[Run]:
        """Cancel a queued run, or stop a running one."""
        return unary(encode(api.CancelRunRequest, run_id=run_id, request_id=request_id), _run)

    @returns
    def abandon_run(self, run_id: int, *, reason: str, request_id: str | None = None) -> Call[Run]:
        """Say that a run's remote work is over, although no worker saw it end. Its attempt counts as lost."""
        return unary(encode(api.AbandonRunRequest, run_id=run_id, reason=reason, request_id=request_id), _run)

    @yields
    def list_runs(
        self,
        pipeline: str | None = None,
        *,
        keys: Keys | None = None,
        states: str | Iterable[RunState | str] = (),
        backfill_id: int | None = None,
        code_version: str | None = None,
        waiting_for_data: bool = False,
        newest_first: bool = False,
        limit: int | None = None,
    ) -> Call[Run]:
        """List runs in the order that they were created."""
        request = encode(
            api.ListRunsRequest,
            pipeline=pipeline,
            keys=selected_keys(keys),
            states=states,
            backfill_id=backfill_id,
            code_version=code_version,
            waiting_for_data=waiting_for_data,
            newest_first=newest_first,
        )
        return PagedCall(request, lambda page: decode_all(Run, page.runs), limit)

    @returns
    def get_run(self, run_id: int) -> Call[RunDetails]:
        """A run with its attempts, its events and what holds it."""
        return unary(encode(api.GetRunRequest, run_id=run_id), _details)

    @returns
    def get_run_logs(self, run_id: int, *, attempt: int | None = None) -> Call[RunLogs]:
        """The last 64 KiB of an attempt's output. The default is the last attempt."""
        request = encode(api.GetRunLogsRequest, run_id=run_id, attempt=attempt)
        return unary(request, lambda response: decode(RunLogs, response))

    @yields
    def read_run_logs(
        self, run_id: int, *, attempt: int | None = None, task: str | None = None, follow: bool = False
    ) -> Call[LogChunk]:
        """All that is kept of an attempt's output, in order and once each, across restarts.

        The default is the last attempt, or the last that ran `task`. `follow` waits for more until the run ends,
        retries included, or until `attempt` ends.
        """
        request = encode(api.ReadRunLogsRequest, run_id=run_id, attempt=attempt, task=task, follow=follow)

        def read(response: api.ReadRunLogsResponse) -> list[LogChunk]:
            request.after.CopyFrom(response.cursor)
            return decode_all(LogChunk, response.chunks)

        return Call(request, read)

    @returns
    def purge_logs(
        self, pipeline: str | None = None, *, run_id: int | None = None, before: Date | None = None
    ) -> Call[int]:
        """Delete stored job output, and return the number of attempts. With no filter, all of it."""
        if pipeline == "" or run_id == 0 or before == "":  # On the wire, these mean no filter.
            raise errors.InvalidRequest(
                "an empty filter would purge more than was meant. Fill it or drop it."
            )
        request = encode(api.PurgeLogsRequest, pipeline=pipeline, run_id=run_id, before=before)
        return unary(request, lambda response: response.attempts)

    @returns
    def report_runs(
        self,
        runs: Iterable[ExternalRun | events_pb2.ExternalRun],
        *,
        definitions: Iterable[PipelineDefinition | terms_pb2.PipelineDefinition] = (),
        corrects: bool = False,
        dry_run: bool = False,
    ) -> Call[Report]:
        """Record up to 10,000 external runs, all or none. `definitions` creates unknown pipelines.

        With `corrects`, another final state or code version is recorded as a further run, in the first's place.
        """
        request = encode(
            api.ReportRunsRequest, runs=runs, definitions=definitions, corrects=corrects, dry_run=dry_run
        )
        return unary(request, lambda response: decode(Report, response))


def _run(response: Any) -> Run:
    return decode(Run, response.run)


def _triggered(response: api.TriggerRunResponse) -> TriggeredRun:
    first = response.run.id
    return TriggeredRun(**vars(_run(response)), run_ids=list(range(first, first + max(response.runs, 1))))


def _details(response: api.GetRunResponse) -> RunDetails:
    zone = response.run.timezone
    return RunDetails(
        **vars(_run(response)),
        attempts=decode_all(Attempt, response.attempts, zone),
        events=decode_events(response.events, zone),
        hold=decode(Hold, response.hold, zone) if response.hold.kind else None,
        environments=decode_all(Environment, response.environments),
    )
