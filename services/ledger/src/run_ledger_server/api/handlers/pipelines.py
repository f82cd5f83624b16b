"""RPCs about pipelines."""

from bisect import bisect_left

import structlog

from run_ledger.errors import InvalidRequest, NotFound, Refused
from run_ledger.v1 import ledger_pb2 as api
from run_ledger.v1 import records_pb2 as records
from run_ledger.v1.events_pb2 import Event
from run_ledger.v1.worker_pb2 import RegisterPipelinesRequest, RegisterPipelinesResponse
from run_ledger_server.api.transport.calls import Call
from run_ledger_server.api.transport.paging import fill_page, page_size
from run_ledger_server.domain.code.bad_code import BadCode
from run_ledger_server.domain.modes import Mode
from run_ledger_server.domain.partitions.lateness import count_late
from run_ledger_server.domain.pipelines import definition_changes, pausing, scheduler
from run_ledger_server.domain.pipelines.exclusion_changes import as_typed
from run_ledger_server.domain.pipelines.redefinition import Registration
from run_ledger_server.domain.pipelines.retirement import retire
from run_ledger_server.domain.questions import Inquiry
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.time.grids import Grid
from run_ledger_server.domain.time.schedules import describe

logger = structlog.get_logger()


async def apply_pipelines(call: Call, request: api.ApplyPipelinesRequest) -> api.ApplyPipelinesResponse:
    return api.ApplyPipelinesResponse(changes=await _apply(call, request))


async def _apply(
    call: Call,
    request: api.ApplyPipelinesRequest,
    registration: Registration | None = None,
) -> list[records.PipelineChange]:
    journal = call.writer.journal
    for definition in request.definitions:
        call.caller.require_pipeline(definition.name)

    # `run --dry-run` plans with its file's definitions, on a private ledger that only reads.
    in_memory_only = request.backfill_only and not request.dry_run and call.writer.engine.mode is Mode.READ

    def decide(*, record: bool) -> Inquiry[list[records.PipelineChange]]:
        config = yield from definition_changes.read_definitions(request.definitions)
        changes = definition_changes.plan_changes(
            journal.state, call.caller, config, request, journal.now_us, registration
        )
        if record:
            definition_changes.record_changes(journal, changes)
        elif in_memory_only:
            definition_changes.apply_in_memory(journal, changes)
        return [change for change, _ in changes]

    writes = not (request.dry_run or in_memory_only)
    changes = await call.inquire_and_write(request, lambda: decide(record=True)) if writes else None
    if isinstance(changes, list):
        return changes
    try:
        return await call.inquire(lambda: decide(record=False))
    except (InvalidRequest, NotFound, Refused) as refusal:
        if not isinstance(changes, Event):
            raise
        # This repeats a request that was recorded, and a later one has ruled its definitions out.
        warning = f"This request was applied earlier, and would now be refused: {refusal}"
        return [
            records.PipelineChange(
                pipeline=item.name, action=records.CHANGE_ACTION_UNCHANGED, warnings=[warning]
            )
            for item in request.definitions
        ]


async def register_pipelines(call: Call, request: RegisterPipelinesRequest) -> RegisterPipelinesResponse:
    # An old worker must not roll a definition back.
    changes = await _apply(
        call,
        api.ApplyPipelinesRequest(
            definitions=request.definitions, pools=request.pools, source=request.source, keep_existing=True
        ),
        Registration.AFTER_EDIT if request.edited else Registration.AT_START,
    )
    for change in changes:
        if change.action == records.CHANGE_ACTION_CREATED and change.warnings:
            warnings = " ".join(change.warnings)
            logger.warning("a worker registered a pipeline", pipeline=change.pipeline, warnings=warnings)
    return RegisterPipelinesResponse(changes=changes)


async def list_pipelines(call: Call, request: api.ListPipelinesRequest) -> api.ListPipelinesResponse:
    def answer() -> api.ListPipelinesResponse:
        response, pipelines = api.ListPipelinesResponse(), call.writer.state.pipelines
        names = sorted(filter(call.caller.sees, pipelines))
        left_out = fill_page(
            names[bisect_left(names, request.page_token) :],
            min(page_size(request), 500),
            lambda name: _fill(response.pipelines.add(), call, pipelines[name], next_runs=1),
        )
        response.next_page_token = left_out or ""
        return response

    return await call.read(answer)


async def get_pipeline(call: Call, request: api.GetPipelineRequest) -> api.GetPipelineResponse:
    return api.GetPipelineResponse(pipeline=await _view(call, request.pipeline))


async def pause_pipeline(call: Call, request: api.PausePipelineRequest) -> api.PausePipelineResponse:
    await call.write(request, lambda: pausing.pause(call.writer.journal, call.pipeline(request.pipeline)))
    return api.PausePipelineResponse(pipeline=await _view(call, request.pipeline))


async def resume_pipeline(call: Call, request: api.ResumePipelineRequest) -> api.ResumePipelineResponse:
    await call.write(request, lambda: pausing.resume(call.writer.journal, call.pipeline(request.pipeline)))
    return api.ResumePipelineResponse(pipeline=await _view(call, request.pipeline))


async def retire_pipeline(call: Call, request: api.RetirePipelineRequest) -> api.RetirePipelineResponse:
    pipeline = call.pipeline(request.pipeline)
    await call.write(request, lambda: retire(call.writer.journal, call.caller, pipeline))
    await call.writer.until(lambda: not any(item.has_pending_work for item in pipeline.backfills.values()))
    return api.RetirePipelineResponse(pipeline=await _view(call, request.pipeline))


async def _view(call: Call, name: str) -> records.Pipeline:
    return await call.read(lambda: _fill(records.Pipeline(), call, call.pipeline(name), next_runs=5))


def _fill(view: records.Pipeline, call: Call, pipeline: Pipeline, *, next_runs: int) -> records.Pipeline:
    view.definition.CopyFrom(as_typed(pipeline.config.definition))
    is_key_only = pipeline.config.is_key_only
    view.description = "One partition for each key" if is_key_only else describe(pipeline.config.schedule)
    view.keys = len(pipeline.live_timelines) if pipeline.keys else 0
    view.retired, view.former_names[:] = pipeline.retired, pipeline.former_names
    view.paused, view.scheduled = pipeline.paused, pipeline.is_scheduled
    view.partitioned = isinstance(pipeline.config.schedule, Grid)
    view.next_runs.extend(scheduler.upcoming(pipeline, next_runs, call.writer.journal.now_us))
    view.late = count_late(pipeline)
    if pipeline.health.last_success_us is not None:
        view.last_success_at_us = pipeline.health.last_success_us
    view.queued, view.running = pipeline.queued, pipeline.running
    bad, name = BadCode(call.writer.state), pipeline.name
    for fleet in call.writer.engine.workers.serving(name):
        view.workers += fleet.members
        view.revoked_workers += fleet.members * bad.is_revoked(name, fleet.jobs[name].code)
    return view
