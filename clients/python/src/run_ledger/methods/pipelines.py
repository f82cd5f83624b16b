"""Defining pipelines, and seeing who runs them."""

from collections.abc import Iterable
from typing import Any

from run_ledger.decoding import decode, decode_all
from run_ledger.encoding import encode
from run_ledger.exchange import Exchange, Pages, answer
from run_ledger.methods import returns, yields
from run_ledger.records import Pipeline, PipelineChange, Worker
from run_ledger.terms import PipelineDefinition
from run_ledger.v1 import ledger_pb2 as api
from run_ledger.v1 import terms_pb2


class PipelineMethods:
    @returns
    def apply_pipelines(
        self,
        definitions: Iterable[PipelineDefinition | terms_pb2.PipelineDefinition],
        *,
        force: bool = False,
        dry_run: bool = False,
        keep_existing: bool = False,
        backfill_only: bool = False,
    ) -> Exchange[list[PipelineChange]]:
        """Record definitions, all or none. `backfill_only` starts no schedule."""
        request = encode(
            api.ApplyPipelinesRequest,
            definitions=definitions,
            force=force,
            dry_run=dry_run,
            keep_existing=keep_existing,
            backfill_only=backfill_only,
        )
        return answer(request, lambda response: decode_all(PipelineChange, response.changes))

    @yields
    def list_pipelines(self, *, limit: int | None = None) -> Exchange[Pipeline]:
        """List pipelines by name."""
        return Pages(api.ListPipelinesRequest(), lambda page: decode_all(Pipeline, page.pipelines), limit)

    @returns
    def get_pipeline(self, pipeline: str) -> Exchange[Pipeline]:
        """A pipeline with its next runs."""
        return answer(encode(api.GetPipelineRequest, pipeline=pipeline), _pipeline)

    @returns
    def pause_pipeline(self, pipeline: str, *, request_id: str | None = None) -> Exchange[Pipeline]:
        """Stop creating and starting scheduled runs. Backfills and triggers go on."""
        return answer(encode(api.PausePipelineRequest, pipeline=pipeline, request_id=request_id), _pipeline)

    @returns
    def resume_pipeline(self, pipeline: str, *, request_id: str | None = None) -> Exchange[Pipeline]:
        """Let the schedule go on, under the pipeline's catchup rule."""
        return answer(encode(api.ResumePipelineRequest, pipeline=pipeline, request_id=request_id), _pipeline)

    @yields
    def list_workers(self, *, limit: int | None = None) -> Exchange[Worker]:
        """List connected workers by name."""
        return Pages(api.ListWorkersRequest(), lambda page: decode_all(Worker, page.workers), limit)


def _pipeline(response: Any) -> Pipeline:
    return decode(Pipeline, response.pipeline)
