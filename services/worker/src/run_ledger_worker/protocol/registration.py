"""Registers the file's pipelines with the ledger, at the start and after each edit."""

import asyncio
from functools import partial

import grpc
import structlog

from run_ledger import errors
from run_ledger.transport.endpoint import Endpoint
from run_ledger.transport.status import to_error
from run_ledger.v1.ledger_pb2 import ApplyPipelinesRequest
from run_ledger.v1.ledger_pb2_grpc import LedgerServiceStub
from run_ledger.v1.records_pb2 import CHANGE_ACTION_KEPT
from run_ledger.v1.terms_pb2 import PoolDefinition
from run_ledger.v1.worker_pb2 import RegisterPipelinesRequest
from run_ledger.v1.worker_pb2_grpc import WorkerServiceStub
from run_ledger_worker.pipeline_file.loading import PipelineFile
from run_ledger_worker.pipeline_file.source import source_of

_TIMEOUT_S = 60

log = structlog.get_logger()


class Registration:
    def __init__(self, endpoint: Endpoint, file_at_start: PipelineFile, *, schedules_edits: bool) -> None:
        self._endpoint = endpoint
        self._content_at_start = file_at_start.content
        self._schedules_edits = schedules_edits
        self._registered: PipelineFile | None = None

    async def update(self, channel: grpc.aio.Channel, file: PipelineFile) -> None:
        """Register the file, unless that is done. Only a failure of the first registration is raised."""
        if file is self._registered:
            return
        edited = file.content != self._content_at_start or self._registered is not None
        definitions = file.definitions
        pools = [PoolDefinition(name=name, limit=limit) for name, limit in file.pools_of(definitions).items()]
        source = await asyncio.to_thread(source_of, file)
        if edited and self._schedules_edits:
            call = partial(
                LedgerServiceStub(channel).ApplyPipelines,
                ApplyPipelinesRequest(
                    definitions=definitions, pools=pools, source=source, keep_existing=True
                ),
            )
        else:
            call = partial(
                WorkerServiceStub(channel).RegisterPipelines,
                RegisterPipelinesRequest(definitions=definitions, pools=pools, source=source, edited=edited),
            )
        try:
            response = await call(metadata=self._endpoint.metadata(), timeout=_TIMEOUT_S)
        except grpc.aio.AioRpcError as failure:
            if not self._registered:
                raise
            # The ledger keeps the definitions that it has, and a bad edit must not kill running jobs.
            error = to_error(failure.code(), failure.details())
            log.error("the changed file was not registered", error=error.describe())
            if not isinstance(error, errors.LedgerUnavailable):
                self._registered = file
            return
        self._registered = file
        for change in response.changes:
            kind, name = ("pool", change.pool) if change.pool else ("pipeline", change.pipeline)
            for warning in change.warnings:
                log.warning(f"the ledger warns of a {kind}", **{kind: name}, warning=warning)
            if change.action == CHANGE_ACTION_KEPT:
                log.warning(
                    "the ledger's definition differs, and stands until `run-ledger pipelines apply`",
                    **{kind: name},
                    differences="; ".join(change.differences),
                )
