"""Calling any RPC by its name, on a ledger that holds something of everything."""

import asyncio
import hashlib
import importlib
import pkgutil
from dataclasses import dataclass, field

import grpc
from google.protobuf.message_factory import GetMessageClass

import run_ledger.v1
from run_ledger import AsyncClient
from run_ledger.transport.endpoint import Endpoint

# Found in the stubs, and not in the server's own list, so that a service that it forgets shows too.
SERVICES = [
    service
    for module in pkgutil.iter_modules(run_ledger.v1.__path__)
    if module.name.endswith("_pb2")
    for service in importlib.import_module(
        f"run_ledger.v1.{module.name}"
    ).DESCRIPTOR.services_by_name.values()
]
HANG_S = 60
METHODS = {method.name: method for service in SERVICES for method in service.methods}


@dataclass
class Answer:
    code: str
    details: str = ""
    responses: list = field(default_factory=list)

    def __str__(self):
        return f"{self.code} {self.details} {self.responses}"


class Wire:
    """Plain gRPC, with none of the client's checks and retries. A request is a message, its fields or its bytes."""

    def __init__(self, address):
        endpoint = Endpoint((address,))
        self._channel, self._blocking_channel = endpoint.async_channel(address), endpoint.channel(address)

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        await self._channel.close()
        self._blocking_channel.close()

    def open(self, name, request, **credentials):
        """Start a call, whose responses are read as a stream whatever its kind."""
        return self._channel.unary_stream(*_route(name))(
            _encoded(name, request), metadata=_metadata(**credentials), timeout=HANG_S
        )

    async def call(self, name, *requests, **credentials):
        """Make a call. One that would follow changes for ever is left after its first response."""
        if METHODS[name].client_streaming:
            return await asyncio.to_thread(self._converse, name, requests, _metadata(**credentials))
        endless = name.startswith("Watch") or getattr(requests[0], "follow", False)
        return await ending(self.open(name, *requests, **credentials), most=1 if endless else None)

    def _converse(self, name, requests, metadata):
        # When a write meets a stream that was refused, grpc.aio makes up INTERNAL and hides the real status.
        start = self._blocking_channel.stream_stream(*_route(name))
        try:
            return Answer(
                "OK", "", list(start((_encoded(name, item) for item in requests), HANG_S, metadata))
            )
        except grpc.RpcError as error:
            return Answer(error.code().name, error.details())


def _route(name):
    method = METHODS[name]
    return (
        f"/{method.containing_service.full_name}/{name}",
        None,
        GetMessageClass(method.output_type).FromString,
    )


def _encoded(name, request):
    message = request_for(name, request) if isinstance(request, dict) else request
    return message if isinstance(message, bytes) else message.SerializeToString()


def _metadata(token=None, metadata=()):
    return [*metadata, *([("authorization", f"Bearer {token}")] if token else [])]


async def ending(stream, most=None):
    responses = []
    try:
        while len(responses) != most and (response := await stream.read()) is not grpc.aio.EOF:
            responses.append(response)
    except grpc.aio.AioRpcError as error:
        return Answer(error.code().name, error.details(), responses)
    stream.cancel()
    return Answer("OK", "", responses)


def request_for(name, fields):
    return GetMessageClass(METHODS[name].input_type)(**fields)


async def lock(ledger):
    """Make the first token, and go on as that admin."""
    secret = (await ledger.client.create_token("first-admin", role="admin")).secret
    await ledger.client.close()
    ledger.client = AsyncClient(ledger.address, token=secret)
    return secret


@dataclass
class History:
    """A pipeline with ended, running and queued work. Whatever belongs to it carries its name."""

    pipeline: str
    worker: object
    ended_backfill: int
    open_backfill: int
    failed_run: int
    running_run: int
    repair: int


async def make_history(ledger, pipeline, token=""):
    await ledger.client.apply_pipelines([], pools={f"{pipeline}_pool": 9})
    await ledger.apply(pipeline, idempotent=True, batchable=True, has_digest=True, pools=[f"{pipeline}_pool"])
    worker = await ledger.worker(pipeline, version=f"{pipeline}-v1", slots=2, token=token)
    create = ledger.client.create_backfill
    ended = await create(pipeline, from_date="2026-03-01", to_date="2026-03-04", reason=f"for {pipeline}")
    await ledger.settle()
    failed = await worker.fail(error=f"{pipeline} broke", log_tail=f"output of {pipeline}\n".encode())
    await worker.drain(digest="same")
    unfinished = await create(pipeline, from_date="2026-04-01", to_date="2026-04-09")
    await ledger.settle()
    running = worker.held[0].assignment.run_id
    repair = await ledger.client.create_repair(pipeline)
    return History(pipeline, worker, ended.id, unfinished.id, failed.assignment.run_id, running, repair.id)


def sensible_requests(history):
    """For each RPC, the fields of a request that concerns this pipeline, where the RPC has a way to say so."""
    name = history.pipeline
    pipeline, version = {"pipeline": name}, {"version": f"{name}-v1"}
    backfill, run = {"backfill_id": history.open_backfill}, {"run_id": history.failed_run}
    march = {**pipeline, "from_date": "2026-03-01", "to_date": "2026-03-09"}
    spec = {"spec": {**march, "reprocess_behavior": "REPROCESS_BEHAVIOR_COMPLETED"}}
    definition = {
        "name": name,
        "schedule": "@daily",
        "idempotent": True,
        "batchable": True,
        "has_digest": True,
        "pools": [f"{name}_pool"],
    }
    report = {
        "source": "cron",
        "external_id": "1",
        "state": "RUN_STATE_SUCCEEDED",
        "pipeline": f"{name}_elsewhere",
    }
    repair = {"spec": {"pipelines": [name], "produced_by": [f"{name}-v1"], "reason": "a bug"}}
    commits = [{"id": "a" * 40, "paths": ["load.sh"]}, {"id": "b" * 40, "parents": ["a" * 40]}]
    return {
        "RetirePipeline": {"pipeline": f"{name}_elsewhere"},
        "AddKeys": {**pipeline, "keys": ["acme"]},
        "RetireKeys": {**pipeline, "keys": ["acme"]},
        "ListKeys": pipeline,
        "ListCodeChanges": pipeline,
        "FindCommits": {"ids": ["a" * 40]},
        "RecordCommits": {"commits": commits},
        "MarkPartitions": {**march, "status": "PARTITION_STATUS_SUCCEEDED", "reason": "mended"},
        "PlanRepair": {**repair, "commits": commits},
        "CreateRepair": repair,
        "GetRepair": {"repair_id": history.repair},
        "WatchRepair": {"repair_id": history.repair},
        "ApplyPipelines": {"definitions": [definition]},
        "ListPipelines": {},
        "GetPipeline": pipeline,
        "PausePipeline": pipeline,
        "ResumePipeline": pipeline,
        "ListPools": {},
        "SetPoolLimit": {"pool": f"{name}_pool", "limit": 8, "reason": "a slow day"},
        "PlanBackfill": {**spec, "list_partitions": True},
        "CreateBackfill": spec,
        "ListBackfills": pipeline,
        "GetBackfill": backfill,
        "WatchBackfill": backfill,
        "PauseBackfill": backfill,
        "ResumeBackfill": backfill,
        "CancelBackfill": backfill,
        "UpdateBackfill": {**backfill, "options": {"max_active_runs": 3}},
        "ApproveBackfill": backfill,
        "TriggerRun": {**pipeline, "no_partition": True},
        "CancelRun": {"run_id": history.running_run},
        "AbandonRun": {"run_id": history.running_run, "reason": "it is gone"},
        "ListRuns": pipeline,
        "GetRun": run,
        "GetRunLogs": run,
        "ReadRunLogs": run,
        "PurgeLogs": {**pipeline, "before": "2026-01-01"},
        "ReportRuns": {
            "runs": [{**report, "interval_start": "2026-02-01"}],
            "definitions": [{"name": report["pipeline"], "schedule": "@daily"}],
        },
        "ListPartitions": march,
        "CountPartitions": pipeline,
        "InvalidatePartitions": march,
        "ListAudit": march,
        "ListCodeVersions": pipeline,
        "RevokeCodeVersion": {**pipeline, **version, "reason": "a bug"},
        "RestoreCodeVersion": {**pipeline, **version},
        "Subscribe": pipeline,
        "GetCheckpoint": {},
        "ListWorkers": {},
        "CreateToken": {
            "name": "new",
            "role": "ROLE_READER",
            "secret_sha256": hashlib.sha256(b"new").digest(),
        },
        "ListTokens": {},
        "RevokeToken": {"name": "new"},
        "GetCaller": {},
        "RegisterPipelines": {"definitions": [definition]},
        "SendLogs": {"hello": {"worker_id": "a-secret-of-this-process", "host": "test"}},
        "Work": {
            "hello": {"worker_id": "a-secret-of-this-process", "host": "test", "slots": 1},
            "offer": {"code": [{"code": version, "pipelines": [name]}]},
        },
    }


async def secret_for(ledger, role, *pipelines):
    return (await ledger.client.create_token(role, role=role, pipelines=pipelines)).secret
