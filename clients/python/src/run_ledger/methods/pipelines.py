"""Defining pipelines, and seeing who runs them."""

from collections.abc import Iterable, Mapping
from typing import Any

from run_ledger.methods.decorators import returns, yields
from run_ledger.models import Pipeline, PipelineChange, PipelineDefinition, PoolDefinition, Worker
from run_ledger.transport.calls import Call, PagedCall, unary
from run_ledger.transport.decoding import decode, decode_all
from run_ledger.transport.encoding import encode
from run_ledger.v1 import ledger_pb2 as api
from run_ledger.v1 import terms_pb2


class PipelineMethods:
    @returns
    def apply_pipelines(
        self,
        definitions: Iterable[PipelineDefinition | terms_pb2.PipelineDefinition],
        *,
        pools: Mapping[str, int] | None = None,
        force: bool = False,
        dry_run: bool = False,
        keep_existing: bool = False,
        backfill_only: bool = False,
        source: terms_pb2.PipelineSource | None = None,
        prune: bool = False,
    ) -> Call[list[PipelineChange]]:
        """Record definitions and the limits of `pools`, all or none. `backfill_only` starts no schedule."""
        request = encode(
            api.ApplyPipelinesRequest,
            definitions=definitions,
            pools=[PoolDefinition(name, limit) for name, limit in (pools or {}).items()],
            force=force,
            dry_run=dry_run,
            keep_existing=keep_existing,
            backfill_only=backfill_only,
            source=source,
            prune=prune,
        )
        return unary(request, lambda response: decode_all(PipelineChange, response.changes))

    @yields
    def list_pipelines(self, *, limit: int | None = None) -> Call[Pipeline]:
        """List pipelines by name."""
        return PagedCall(api.ListPipelinesRequest(), lambda page: decode_all(Pipeline, page.pipelines), limit)

    @returns
    def get_pipeline(self, pipeline: str) -> Call[Pipeline]:
        """A pipeline with its next runs."""
        return unary(encode(api.GetPipelineRequest, pipeline=pipeline), _pipeline)

    @returns
    def pause_pipeline(self, pipeline: str, *, request_id: str | None = None) -> Call[Pipeline]:
        """Stop creating and starting scheduled runs. Backfills and triggers go on."""
        return unary(encode(api.PausePipelineRequest, pipeline=pipeline, request_id=request_id), _pipeline)

    @returns
    def resume_pipeline(self, pipeline: str, *, request_id: str | None = None) -> Call[Pipeline]:
        """Let the schedule go on, under the pipeline's catchup rule."""
        return unary(encode(api.ResumePipelineRequest, pipeline=pipeline, request_id=request_id), _pipeline)

    @returns
    def retire_pipeline(self, pipeline: str, *, request_id: str | None = None) -> Call[Pipeline]:
        """End its schedule and cancel its queued work. Its history stays, and applying it brings it back."""
        return unary(encode(api.RetirePipelineRequest, pipeline=pipeline, request_id=request_id), _pipeline)

    @yields
    def list_workers(self, *, limit: int | None = None) -> Call[Worker]:
        """List connected workers by name."""
        return PagedCall(api.ListWorkersRequest(), lambda page: decode_all(Worker, page.workers), limit)


def _pipeline(response: Any) -> Pipeline:
    return decode(Pipeline, response.pipeline)
