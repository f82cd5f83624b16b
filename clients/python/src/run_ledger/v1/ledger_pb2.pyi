from run_ledger.v1 import events_pb2 as _events_pb2
from run_ledger.v1 import records_pb2 as _records_pb2
from run_ledger.v1 import terms_pb2 as _terms_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Iterable as _Iterable, Mapping as _Mapping, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class ApplyPipelinesRequest(_message.Message):
    __slots__ = ("definitions", "force", "dry_run", "keep_existing", "backfill_only", "request_id", "pools", "source", "prune")
    DEFINITIONS_FIELD_NUMBER: _ClassVar[int]
    FORCE_FIELD_NUMBER: _ClassVar[int]
    DRY_RUN_FIELD_NUMBER: _ClassVar[int]
    KEEP_EXISTING_FIELD_NUMBER: _ClassVar[int]
    BACKFILL_ONLY_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    POOLS_FIELD_NUMBER: _ClassVar[int]
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    PRUNE_FIELD_NUMBER: _ClassVar[int]
    definitions: _containers.RepeatedCompositeFieldContainer[_terms_pb2.PipelineDefinition]
    force: bool
    dry_run: bool
    keep_existing: bool
    backfill_only: bool
    request_id: str
    pools: _containers.RepeatedCompositeFieldContainer[_terms_pb2.PoolDefinition]
    source: _terms_pb2.PipelineSource
    prune: bool
    def __init__(self, definitions: _Optional[_Iterable[_Union[_terms_pb2.PipelineDefinition, _Mapping]]] = ..., force: bool = ..., dry_run: bool = ..., keep_existing: bool = ..., backfill_only: bool = ..., request_id: _Optional[str] = ..., pools: _Optional[_Iterable[_Union[_terms_pb2.PoolDefinition, _Mapping]]] = ..., source: _Optional[_Union[_terms_pb2.PipelineSource, _Mapping]] = ..., prune: bool = ...) -> None: ...

class ApplyPipelinesResponse(_message.Message):
    __slots__ = ("changes",)
    CHANGES_FIELD_NUMBER: _ClassVar[int]
    changes: _containers.RepeatedCompositeFieldContainer[_records_pb2.PipelineChange]
    def __init__(self, changes: _Optional[_Iterable[_Union[_records_pb2.PipelineChange, _Mapping]]] = ...) -> None: ...

class ListPipelinesRequest(_message.Message):
    __slots__ = ("page_size", "page_token")
    PAGE_SIZE_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    page_size: int
    page_token: str
    def __init__(self, page_size: _Optional[int] = ..., page_token: _Optional[str] = ...) -> None: ...

class ListPipelinesResponse(_message.Message):
    __slots__ = ("pipelines", "next_page_token")
    PIPELINES_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    pipelines: _containers.RepeatedCompositeFieldContainer[_records_pb2.Pipeline]
    next_page_token: str
    def __init__(self, pipelines: _Optional[_Iterable[_Union[_records_pb2.Pipeline, _Mapping]]] = ..., next_page_token: _Optional[str] = ...) -> None: ...

class GetPipelineRequest(_message.Message):
    __slots__ = ("pipeline",)
    PIPELINE_FIELD_NUMBER: _ClassVar[int]
    pipeline: str
    def __init__(self, pipeline: _Optional[str] = ...) -> None: ...

class GetPipelineResponse(_message.Message):
    __slots__ = ("pipeline",)
    PIPELINE_FIELD_NUMBER: _ClassVar[int]
    pipeline: _records_pb2.Pipeline
    def __init__(self, pipeline: _Optional[_Union[_records_pb2.Pipeline, _Mapping]] = ...) -> None: ...

class PausePipelineRequest(_message.Message):
    __slots__ = ("pipeline", "request_id")
    PIPELINE_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    pipeline: str
    request_id: str
    def __init__(self, pipeline: _Optional[str] = ..., request_id: _Optional[str] = ...) -> None: ...

class PausePipelineResponse(_message.Message):
    __slots__ = ("pipeline",)
    PIPELINE_FIELD_NUMBER: _ClassVar[int]
    pipeline: _records_pb2.Pipeline
    def __init__(self, pipeline: _Optional[_Union[_records_pb2.Pipeline, _Mapping]] = ...) -> None: ...

class ResumePipelineRequest(_message.Message):
    __slots__ = ("pipeline", "request_id")
    PIPELINE_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    pipeline: str
    request_id: str
    def __init__(self, pipeline: _Optional[str] = ..., request_id: _Optional[str] = ...) -> None: ...

class ResumePipelineResponse(_message.Message):
    __slots__ = ("pipeline",)
    PIPELINE_FIELD_NUMBER: _ClassVar[int]
    pipeline: _records_pb2.Pipeline
    def __init__(self, pipeline: _Optional[_Union[_records_pb2.Pipeline, _Mapping]] = ...) -> None: ...

class RetirePipelineRequest(_message.Message):
    __slots__ = ("pipeline", "request_id")
    PIPELINE_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    pipeline: str
    request_id: str
    def __init__(self, pipeline: _Optional[str] = ..., request_id: _Optional[str] = ...) -> None: ...

class RetirePipelineResponse(_message.Message):
    __slots__ = ("pipeline",)
    PIPELINE_FIELD_NUMBER: _ClassVar[int]
    pipeline: _records_pb2.Pipeline
    def __init__(self, pipeline: _Optional[_Union[_records_pb2.Pipeline, _Mapping]] = ...) -> None: ...

class AddKeysRequest(_message.Message):
    __slots__ = ("pipeline", "keys", "start_date", "request_id")
    PIPELINE_FIELD_NUMBER: _ClassVar[int]
    KEYS_FIELD_NUMBER: _ClassVar[int]
    START_DATE_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    pipeline: str
    keys: _containers.RepeatedScalarFieldContainer[str]
    start_date: str
    request_id: str
    def __init__(self, pipeline: _Optional[str] = ..., keys: _Optional[_Iterable[str]] = ..., start_date: _Optional[str] = ..., request_id: _Optional[str] = ...) -> None: ...

class AddKeysResponse(_message.Message):
    __slots__ = ("added", "catchup_runs", "backfill", "warnings")
    ADDED_FIELD_NUMBER: _ClassVar[int]
    CATCHUP_RUNS_FIELD_NUMBER: _ClassVar[int]
    BACKFILL_FIELD_NUMBER: _ClassVar[int]
    WARNINGS_FIELD_NUMBER: _ClassVar[int]
    added: _containers.RepeatedScalarFieldContainer[str]
    catchup_runs: int
    backfill: BackfillSpec
    warnings: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, added: _Optional[_Iterable[str]] = ..., catchup_runs: _Optional[int] = ..., backfill: _Optional[_Union[BackfillSpec, _Mapping]] = ..., warnings: _Optional[_Iterable[str]] = ...) -> None: ...

class RetireKeysRequest(_message.Message):
    __slots__ = ("pipeline", "keys", "request_id")
    PIPELINE_FIELD_NUMBER: _ClassVar[int]
    KEYS_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    pipeline: str
    keys: _containers.RepeatedScalarFieldContainer[str]
    request_id: str
    def __init__(self, pipeline: _Optional[str] = ..., keys: _Optional[_Iterable[str]] = ..., request_id: _Optional[str] = ...) -> None: ...

class RetireKeysResponse(_message.Message):
    __slots__ = ("unfinished",)
    UNFINISHED_FIELD_NUMBER: _ClassVar[int]
    unfinished: int
    def __init__(self, unfinished: _Optional[int] = ...) -> None: ...

class ListKeysRequest(_message.Message):
    __slots__ = ("pipeline", "page_size", "page_token", "search", "worst_first", "count_doubts", "skip")
    PIPELINE_FIELD_NUMBER: _ClassVar[int]
    PAGE_SIZE_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    SEARCH_FIELD_NUMBER: _ClassVar[int]
    WORST_FIRST_FIELD_NUMBER: _ClassVar[int]
    COUNT_DOUBTS_FIELD_NUMBER: _ClassVar[int]
    SKIP_FIELD_NUMBER: _ClassVar[int]
    pipeline: str
    page_size: int
    page_token: str
    search: str
    worst_first: bool
    count_doubts: bool
    skip: int
    def __init__(self, pipeline: _Optional[str] = ..., page_size: _Optional[int] = ..., page_token: _Optional[str] = ..., search: _Optional[str] = ..., worst_first: bool = ..., count_doubts: bool = ..., skip: _Optional[int] = ...) -> None: ...

class ListKeysResponse(_message.Message):
    __slots__ = ("keys", "timezone", "next_page_token")
    KEYS_FIELD_NUMBER: _ClassVar[int]
    TIMEZONE_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    keys: _containers.RepeatedCompositeFieldContainer[_records_pb2.Key]
    timezone: str
    next_page_token: str
    def __init__(self, keys: _Optional[_Iterable[_Union[_records_pb2.Key, _Mapping]]] = ..., timezone: _Optional[str] = ..., next_page_token: _Optional[str] = ...) -> None: ...

class ListPoolsRequest(_message.Message):
    __slots__ = ("page_size", "page_token")
    PAGE_SIZE_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    page_size: int
    page_token: str
    def __init__(self, page_size: _Optional[int] = ..., page_token: _Optional[str] = ...) -> None: ...

class ListPoolsResponse(_message.Message):
    __slots__ = ("pools", "next_page_token")
    POOLS_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    pools: _containers.RepeatedCompositeFieldContainer[_records_pb2.Pool]
    next_page_token: str
    def __init__(self, pools: _Optional[_Iterable[_Union[_records_pb2.Pool, _Mapping]]] = ..., next_page_token: _Optional[str] = ...) -> None: ...

class SetPoolLimitRequest(_message.Message):
    __slots__ = ("pool", "limit", "reason", "request_id")
    POOL_FIELD_NUMBER: _ClassVar[int]
    LIMIT_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    pool: str
    limit: int
    reason: str
    request_id: str
    def __init__(self, pool: _Optional[str] = ..., limit: _Optional[int] = ..., reason: _Optional[str] = ..., request_id: _Optional[str] = ...) -> None: ...

class SetPoolLimitResponse(_message.Message):
    __slots__ = ("pool",)
    POOL_FIELD_NUMBER: _ClassVar[int]
    pool: _records_pb2.Pool
    def __init__(self, pool: _Optional[_Union[_records_pb2.Pool, _Mapping]] = ...) -> None: ...

class BackfillSpec(_message.Message):
    __slots__ = ("pipeline", "from_date", "to_date", "reprocess_behavior", "options", "produced_by", "stale", "downstream", "params_json", "reason", "force", "allow_side_effects", "carry_on", "written_after", "written_before", "keys", "rerun_of")
    PIPELINE_FIELD_NUMBER: _ClassVar[int]
    FROM_DATE_FIELD_NUMBER: _ClassVar[int]
    TO_DATE_FIELD_NUMBER: _ClassVar[int]
    REPROCESS_BEHAVIOR_FIELD_NUMBER: _ClassVar[int]
    OPTIONS_FIELD_NUMBER: _ClassVar[int]
    PRODUCED_BY_FIELD_NUMBER: _ClassVar[int]
    STALE_FIELD_NUMBER: _ClassVar[int]
    DOWNSTREAM_FIELD_NUMBER: _ClassVar[int]
    PARAMS_JSON_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    FORCE_FIELD_NUMBER: _ClassVar[int]
    ALLOW_SIDE_EFFECTS_FIELD_NUMBER: _ClassVar[int]
    CARRY_ON_FIELD_NUMBER: _ClassVar[int]
    WRITTEN_AFTER_FIELD_NUMBER: _ClassVar[int]
    WRITTEN_BEFORE_FIELD_NUMBER: _ClassVar[int]
    KEYS_FIELD_NUMBER: _ClassVar[int]
    RERUN_OF_FIELD_NUMBER: _ClassVar[int]
    pipeline: str
    from_date: str
    to_date: str
    reprocess_behavior: _terms_pb2.ReprocessBehavior
    options: _terms_pb2.BackfillOptions
    produced_by: _containers.RepeatedScalarFieldContainer[str]
    stale: bool
    downstream: bool
    params_json: str
    reason: str
    force: bool
    allow_side_effects: bool
    carry_on: bool
    written_after: str
    written_before: str
    keys: _containers.RepeatedScalarFieldContainer[str]
    rerun_of: int
    def __init__(self, pipeline: _Optional[str] = ..., from_date: _Optional[str] = ..., to_date: _Optional[str] = ..., reprocess_behavior: _Optional[_Union[_terms_pb2.ReprocessBehavior, str]] = ..., options: _Optional[_Union[_terms_pb2.BackfillOptions, _Mapping]] = ..., produced_by: _Optional[_Iterable[str]] = ..., stale: bool = ..., downstream: bool = ..., params_json: _Optional[str] = ..., reason: _Optional[str] = ..., force: bool = ..., allow_side_effects: bool = ..., carry_on: bool = ..., written_after: _Optional[str] = ..., written_before: _Optional[str] = ..., keys: _Optional[_Iterable[str]] = ..., rerun_of: _Optional[int] = ...) -> None: ...

class PlanBackfillRequest(_message.Message):
    __slots__ = ("spec", "list_partitions")
    SPEC_FIELD_NUMBER: _ClassVar[int]
    LIST_PARTITIONS_FIELD_NUMBER: _ClassVar[int]
    spec: BackfillSpec
    list_partitions: bool
    def __init__(self, spec: _Optional[_Union[BackfillSpec, _Mapping]] = ..., list_partitions: bool = ...) -> None: ...

class PlanBackfillResponse(_message.Message):
    __slots__ = ("plans", "pipeline", "logical_dates_us", "decisions", "key", "source_runs", "digest")
    PLANS_FIELD_NUMBER: _ClassVar[int]
    PIPELINE_FIELD_NUMBER: _ClassVar[int]
    LOGICAL_DATES_US_FIELD_NUMBER: _ClassVar[int]
    DECISIONS_FIELD_NUMBER: _ClassVar[int]
    KEY_FIELD_NUMBER: _ClassVar[int]
    SOURCE_RUNS_FIELD_NUMBER: _ClassVar[int]
    DIGEST_FIELD_NUMBER: _ClassVar[int]
    plans: _containers.RepeatedCompositeFieldContainer[_records_pb2.Plan]
    pipeline: str
    logical_dates_us: _containers.RepeatedScalarFieldContainer[int]
    decisions: _containers.RepeatedScalarFieldContainer[_records_pb2.Decision]
    key: str
    source_runs: _containers.RepeatedCompositeFieldContainer[_records_pb2.SourceRun]
    digest: str
    def __init__(self, plans: _Optional[_Iterable[_Union[_records_pb2.Plan, _Mapping]]] = ..., pipeline: _Optional[str] = ..., logical_dates_us: _Optional[_Iterable[int]] = ..., decisions: _Optional[_Iterable[_Union[_records_pb2.Decision, str]]] = ..., key: _Optional[str] = ..., source_runs: _Optional[_Iterable[_Union[_records_pb2.SourceRun, _Mapping]]] = ..., digest: _Optional[str] = ...) -> None: ...

class CreateBackfillRequest(_message.Message):
    __slots__ = ("spec", "request_id", "plan_digest")
    SPEC_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    PLAN_DIGEST_FIELD_NUMBER: _ClassVar[int]
    spec: BackfillSpec
    request_id: str
    plan_digest: str
    def __init__(self, spec: _Optional[_Union[BackfillSpec, _Mapping]] = ..., request_id: _Optional[str] = ..., plan_digest: _Optional[str] = ...) -> None: ...

class CreateBackfillResponse(_message.Message):
    __slots__ = ("backfill", "downstream", "plans")
    BACKFILL_FIELD_NUMBER: _ClassVar[int]
    DOWNSTREAM_FIELD_NUMBER: _ClassVar[int]
    PLANS_FIELD_NUMBER: _ClassVar[int]
    backfill: _records_pb2.Backfill
    downstream: _containers.RepeatedCompositeFieldContainer[_records_pb2.Backfill]
    plans: _containers.RepeatedCompositeFieldContainer[_records_pb2.Plan]
    def __init__(self, backfill: _Optional[_Union[_records_pb2.Backfill, _Mapping]] = ..., downstream: _Optional[_Iterable[_Union[_records_pb2.Backfill, _Mapping]]] = ..., plans: _Optional[_Iterable[_Union[_records_pb2.Plan, _Mapping]]] = ...) -> None: ...

class ListBackfillsRequest(_message.Message):
    __slots__ = ("pipeline", "states", "newest_first", "page_size", "page_token")
    PIPELINE_FIELD_NUMBER: _ClassVar[int]
    STATES_FIELD_NUMBER: _ClassVar[int]
    NEWEST_FIRST_FIELD_NUMBER: _ClassVar[int]
    PAGE_SIZE_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    pipeline: str
    states: _containers.RepeatedScalarFieldContainer[_terms_pb2.BackfillState]
    newest_first: bool
    page_size: int
    page_token: str
    def __init__(self, pipeline: _Optional[str] = ..., states: _Optional[_Iterable[_Union[_terms_pb2.BackfillState, str]]] = ..., newest_first: bool = ..., page_size: _Optional[int] = ..., page_token: _Optional[str] = ...) -> None: ...

class ListBackfillsResponse(_message.Message):
    __slots__ = ("backfills", "next_page_token")
    BACKFILLS_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    backfills: _containers.RepeatedCompositeFieldContainer[_records_pb2.Backfill]
    next_page_token: str
    def __init__(self, backfills: _Optional[_Iterable[_Union[_records_pb2.Backfill, _Mapping]]] = ..., next_page_token: _Optional[str] = ...) -> None: ...

class GetBackfillRequest(_message.Message):
    __slots__ = ("backfill_id",)
    BACKFILL_ID_FIELD_NUMBER: _ClassVar[int]
    backfill_id: int
    def __init__(self, backfill_id: _Optional[int] = ...) -> None: ...

class GetBackfillResponse(_message.Message):
    __slots__ = ("backfill",)
    BACKFILL_FIELD_NUMBER: _ClassVar[int]
    backfill: _records_pb2.Backfill
    def __init__(self, backfill: _Optional[_Union[_records_pb2.Backfill, _Mapping]] = ...) -> None: ...

class WatchBackfillRequest(_message.Message):
    __slots__ = ("backfill_id",)
    BACKFILL_ID_FIELD_NUMBER: _ClassVar[int]
    backfill_id: int
    def __init__(self, backfill_id: _Optional[int] = ...) -> None: ...

class WatchBackfillResponse(_message.Message):
    __slots__ = ("backfill",)
    BACKFILL_FIELD_NUMBER: _ClassVar[int]
    backfill: _records_pb2.Backfill
    def __init__(self, backfill: _Optional[_Union[_records_pb2.Backfill, _Mapping]] = ...) -> None: ...

class PauseBackfillRequest(_message.Message):
    __slots__ = ("backfill_id", "reason", "request_id")
    BACKFILL_ID_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    backfill_id: int
    reason: str
    request_id: str
    def __init__(self, backfill_id: _Optional[int] = ..., reason: _Optional[str] = ..., request_id: _Optional[str] = ...) -> None: ...

class PauseBackfillResponse(_message.Message):
    __slots__ = ("backfill",)
    BACKFILL_FIELD_NUMBER: _ClassVar[int]
    backfill: _records_pb2.Backfill
    def __init__(self, backfill: _Optional[_Union[_records_pb2.Backfill, _Mapping]] = ...) -> None: ...

class ResumeBackfillRequest(_message.Message):
    __slots__ = ("backfill_id", "retry_failed", "force", "request_id", "allow_side_effects")
    BACKFILL_ID_FIELD_NUMBER: _ClassVar[int]
    RETRY_FAILED_FIELD_NUMBER: _ClassVar[int]
    FORCE_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    ALLOW_SIDE_EFFECTS_FIELD_NUMBER: _ClassVar[int]
    backfill_id: int
    retry_failed: bool
    force: bool
    request_id: str
    allow_side_effects: bool
    def __init__(self, backfill_id: _Optional[int] = ..., retry_failed: bool = ..., force: bool = ..., request_id: _Optional[str] = ..., allow_side_effects: bool = ...) -> None: ...

class ResumeBackfillResponse(_message.Message):
    __slots__ = ("backfill",)
    BACKFILL_FIELD_NUMBER: _ClassVar[int]
    backfill: _records_pb2.Backfill
    def __init__(self, backfill: _Optional[_Union[_records_pb2.Backfill, _Mapping]] = ...) -> None: ...

class CancelBackfillRequest(_message.Message):
    __slots__ = ("backfill_id", "stop_running", "request_id")
    BACKFILL_ID_FIELD_NUMBER: _ClassVar[int]
    STOP_RUNNING_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    backfill_id: int
    stop_running: bool
    request_id: str
    def __init__(self, backfill_id: _Optional[int] = ..., stop_running: bool = ..., request_id: _Optional[str] = ...) -> None: ...

class CancelBackfillResponse(_message.Message):
    __slots__ = ("backfill",)
    BACKFILL_FIELD_NUMBER: _ClassVar[int]
    backfill: _records_pb2.Backfill
    def __init__(self, backfill: _Optional[_Union[_records_pb2.Backfill, _Mapping]] = ...) -> None: ...

class UpdateBackfillRequest(_message.Message):
    __slots__ = ("backfill_id", "options", "request_id")
    BACKFILL_ID_FIELD_NUMBER: _ClassVar[int]
    OPTIONS_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    backfill_id: int
    options: _terms_pb2.BackfillOptions
    request_id: str
    def __init__(self, backfill_id: _Optional[int] = ..., options: _Optional[_Union[_terms_pb2.BackfillOptions, _Mapping]] = ..., request_id: _Optional[str] = ...) -> None: ...

class UpdateBackfillResponse(_message.Message):
    __slots__ = ("backfill",)
    BACKFILL_FIELD_NUMBER: _ClassVar[int]
    backfill: _records_pb2.Backfill
    def __init__(self, backfill: _Optional[_Union[_records_pb2.Backfill, _Mapping]] = ...) -> None: ...

class ApproveBackfillRequest(_message.Message):
    __slots__ = ("backfill_id", "request_id", "stage")
    BACKFILL_ID_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    STAGE_FIELD_NUMBER: _ClassVar[int]
    backfill_id: int
    request_id: str
    stage: int
    def __init__(self, backfill_id: _Optional[int] = ..., request_id: _Optional[str] = ..., stage: _Optional[int] = ...) -> None: ...

class ApproveBackfillResponse(_message.Message):
    __slots__ = ("backfill",)
    BACKFILL_FIELD_NUMBER: _ClassVar[int]
    backfill: _records_pb2.Backfill
    def __init__(self, backfill: _Optional[_Union[_records_pb2.Backfill, _Mapping]] = ...) -> None: ...

class TriggerRunRequest(_message.Message):
    __slots__ = ("pipeline", "logical_date", "params_json", "reason", "force", "allow_side_effects", "request_id", "no_partition", "keys")
    PIPELINE_FIELD_NUMBER: _ClassVar[int]
    LOGICAL_DATE_FIELD_NUMBER: _ClassVar[int]
    PARAMS_JSON_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    FORCE_FIELD_NUMBER: _ClassVar[int]
    ALLOW_SIDE_EFFECTS_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    NO_PARTITION_FIELD_NUMBER: _ClassVar[int]
    KEYS_FIELD_NUMBER: _ClassVar[int]
    pipeline: str
    logical_date: str
    params_json: str
    reason: str
    force: bool
    allow_side_effects: bool
    request_id: str
    no_partition: bool
    keys: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, pipeline: _Optional[str] = ..., logical_date: _Optional[str] = ..., params_json: _Optional[str] = ..., reason: _Optional[str] = ..., force: bool = ..., allow_side_effects: bool = ..., request_id: _Optional[str] = ..., no_partition: bool = ..., keys: _Optional[_Iterable[str]] = ...) -> None: ...

class TriggerRunResponse(_message.Message):
    __slots__ = ("run", "runs")
    RUN_FIELD_NUMBER: _ClassVar[int]
    RUNS_FIELD_NUMBER: _ClassVar[int]
    run: _records_pb2.Run
    runs: int
    def __init__(self, run: _Optional[_Union[_records_pb2.Run, _Mapping]] = ..., runs: _Optional[int] = ...) -> None: ...

class CancelRunRequest(_message.Message):
    __slots__ = ("run_id", "request_id")
    RUN_ID_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    run_id: int
    request_id: str
    def __init__(self, run_id: _Optional[int] = ..., request_id: _Optional[str] = ...) -> None: ...

class CancelRunResponse(_message.Message):
    __slots__ = ("run",)
    RUN_FIELD_NUMBER: _ClassVar[int]
    run: _records_pb2.Run
    def __init__(self, run: _Optional[_Union[_records_pb2.Run, _Mapping]] = ...) -> None: ...

class AbandonRunRequest(_message.Message):
    __slots__ = ("run_id", "request_id", "reason")
    RUN_ID_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    run_id: int
    request_id: str
    reason: str
    def __init__(self, run_id: _Optional[int] = ..., request_id: _Optional[str] = ..., reason: _Optional[str] = ...) -> None: ...

class AbandonRunResponse(_message.Message):
    __slots__ = ("run",)
    RUN_FIELD_NUMBER: _ClassVar[int]
    run: _records_pb2.Run
    def __init__(self, run: _Optional[_Union[_records_pb2.Run, _Mapping]] = ...) -> None: ...

class ListRunsRequest(_message.Message):
    __slots__ = ("pipeline", "states", "backfill_id", "code_version", "newest_first", "page_size", "page_token", "keys", "waiting_for_data")
    PIPELINE_FIELD_NUMBER: _ClassVar[int]
    STATES_FIELD_NUMBER: _ClassVar[int]
    BACKFILL_ID_FIELD_NUMBER: _ClassVar[int]
    CODE_VERSION_FIELD_NUMBER: _ClassVar[int]
    NEWEST_FIRST_FIELD_NUMBER: _ClassVar[int]
    PAGE_SIZE_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    KEYS_FIELD_NUMBER: _ClassVar[int]
    WAITING_FOR_DATA_FIELD_NUMBER: _ClassVar[int]
    pipeline: str
    states: _containers.RepeatedScalarFieldContainer[_terms_pb2.RunState]
    backfill_id: int
    code_version: str
    newest_first: bool
    page_size: int
    page_token: str
    keys: _containers.RepeatedScalarFieldContainer[str]
    waiting_for_data: bool
    def __init__(self, pipeline: _Optional[str] = ..., states: _Optional[_Iterable[_Union[_terms_pb2.RunState, str]]] = ..., backfill_id: _Optional[int] = ..., code_version: _Optional[str] = ..., newest_first: bool = ..., page_size: _Optional[int] = ..., page_token: _Optional[str] = ..., keys: _Optional[_Iterable[str]] = ..., waiting_for_data: bool = ...) -> None: ...

class ListRunsResponse(_message.Message):
    __slots__ = ("runs", "next_page_token")
    RUNS_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    runs: _containers.RepeatedCompositeFieldContainer[_records_pb2.Run]
    next_page_token: str
    def __init__(self, runs: _Optional[_Iterable[_Union[_records_pb2.Run, _Mapping]]] = ..., next_page_token: _Optional[str] = ...) -> None: ...

class GetRunRequest(_message.Message):
    __slots__ = ("run_id",)
    RUN_ID_FIELD_NUMBER: _ClassVar[int]
    run_id: int
    def __init__(self, run_id: _Optional[int] = ...) -> None: ...

class GetRunResponse(_message.Message):
    __slots__ = ("run", "attempts", "events", "hold", "environments")
    RUN_FIELD_NUMBER: _ClassVar[int]
    ATTEMPTS_FIELD_NUMBER: _ClassVar[int]
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    HOLD_FIELD_NUMBER: _ClassVar[int]
    ENVIRONMENTS_FIELD_NUMBER: _ClassVar[int]
    run: _records_pb2.Run
    attempts: _containers.RepeatedCompositeFieldContainer[_records_pb2.Attempt]
    events: _containers.RepeatedCompositeFieldContainer[_events_pb2.Event]
    hold: _records_pb2.Hold
    environments: _containers.RepeatedCompositeFieldContainer[_terms_pb2.Environment]
    def __init__(self, run: _Optional[_Union[_records_pb2.Run, _Mapping]] = ..., attempts: _Optional[_Iterable[_Union[_records_pb2.Attempt, _Mapping]]] = ..., events: _Optional[_Iterable[_Union[_events_pb2.Event, _Mapping]]] = ..., hold: _Optional[_Union[_records_pb2.Hold, _Mapping]] = ..., environments: _Optional[_Iterable[_Union[_terms_pb2.Environment, _Mapping]]] = ...) -> None: ...

class GetRunLogsRequest(_message.Message):
    __slots__ = ("run_id", "attempt")
    RUN_ID_FIELD_NUMBER: _ClassVar[int]
    ATTEMPT_FIELD_NUMBER: _ClassVar[int]
    run_id: int
    attempt: int
    def __init__(self, run_id: _Optional[int] = ..., attempt: _Optional[int] = ...) -> None: ...

class GetRunLogsResponse(_message.Message):
    __slots__ = ("attempt", "tail", "earlier_bytes")
    ATTEMPT_FIELD_NUMBER: _ClassVar[int]
    TAIL_FIELD_NUMBER: _ClassVar[int]
    EARLIER_BYTES_FIELD_NUMBER: _ClassVar[int]
    attempt: int
    tail: bytes
    earlier_bytes: int
    def __init__(self, attempt: _Optional[int] = ..., tail: _Optional[bytes] = ..., earlier_bytes: _Optional[int] = ...) -> None: ...

class ReadRunLogsRequest(_message.Message):
    __slots__ = ("run_id", "attempt", "task", "follow", "after")
    RUN_ID_FIELD_NUMBER: _ClassVar[int]
    ATTEMPT_FIELD_NUMBER: _ClassVar[int]
    TASK_FIELD_NUMBER: _ClassVar[int]
    FOLLOW_FIELD_NUMBER: _ClassVar[int]
    AFTER_FIELD_NUMBER: _ClassVar[int]
    run_id: int
    attempt: int
    task: str
    follow: bool
    after: LogCursor
    def __init__(self, run_id: _Optional[int] = ..., attempt: _Optional[int] = ..., task: _Optional[str] = ..., follow: bool = ..., after: _Optional[_Union[LogCursor, _Mapping]] = ...) -> None: ...

class LogCursor(_message.Message):
    __slots__ = ("attempt", "offset")
    ATTEMPT_FIELD_NUMBER: _ClassVar[int]
    OFFSET_FIELD_NUMBER: _ClassVar[int]
    attempt: int
    offset: int
    def __init__(self, attempt: _Optional[int] = ..., offset: _Optional[int] = ...) -> None: ...

class ReadRunLogsResponse(_message.Message):
    __slots__ = ("chunks", "cursor")
    CHUNKS_FIELD_NUMBER: _ClassVar[int]
    CURSOR_FIELD_NUMBER: _ClassVar[int]
    chunks: _containers.RepeatedCompositeFieldContainer[_records_pb2.LogChunk]
    cursor: LogCursor
    def __init__(self, chunks: _Optional[_Iterable[_Union[_records_pb2.LogChunk, _Mapping]]] = ..., cursor: _Optional[_Union[LogCursor, _Mapping]] = ...) -> None: ...

class PurgeLogsRequest(_message.Message):
    __slots__ = ("pipeline", "run_id", "before", "request_id")
    PIPELINE_FIELD_NUMBER: _ClassVar[int]
    RUN_ID_FIELD_NUMBER: _ClassVar[int]
    BEFORE_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    pipeline: str
    run_id: int
    before: str
    request_id: str
    def __init__(self, pipeline: _Optional[str] = ..., run_id: _Optional[int] = ..., before: _Optional[str] = ..., request_id: _Optional[str] = ...) -> None: ...

class PurgeLogsResponse(_message.Message):
    __slots__ = ("attempts",)
    ATTEMPTS_FIELD_NUMBER: _ClassVar[int]
    attempts: int
    def __init__(self, attempts: _Optional[int] = ...) -> None: ...

class ReportRunsRequest(_message.Message):
    __slots__ = ("runs", "dry_run", "definitions", "corrects")
    RUNS_FIELD_NUMBER: _ClassVar[int]
    DRY_RUN_FIELD_NUMBER: _ClassVar[int]
    DEFINITIONS_FIELD_NUMBER: _ClassVar[int]
    CORRECTS_FIELD_NUMBER: _ClassVar[int]
    runs: _containers.RepeatedCompositeFieldContainer[_events_pb2.ExternalRun]
    dry_run: bool
    definitions: _containers.RepeatedCompositeFieldContainer[_terms_pb2.PipelineDefinition]
    corrects: bool
    def __init__(self, runs: _Optional[_Iterable[_Union[_events_pb2.ExternalRun, _Mapping]]] = ..., dry_run: bool = ..., definitions: _Optional[_Iterable[_Union[_terms_pb2.PipelineDefinition, _Mapping]]] = ..., corrects: bool = ...) -> None: ...

class ReportRunsResponse(_message.Message):
    __slots__ = ("run_ids", "created", "updated", "unchanged", "unmatched", "changes", "contradicted", "corrected")
    RUN_IDS_FIELD_NUMBER: _ClassVar[int]
    CREATED_FIELD_NUMBER: _ClassVar[int]
    UPDATED_FIELD_NUMBER: _ClassVar[int]
    UNCHANGED_FIELD_NUMBER: _ClassVar[int]
    UNMATCHED_FIELD_NUMBER: _ClassVar[int]
    CHANGES_FIELD_NUMBER: _ClassVar[int]
    CONTRADICTED_FIELD_NUMBER: _ClassVar[int]
    CORRECTED_FIELD_NUMBER: _ClassVar[int]
    run_ids: _containers.RepeatedScalarFieldContainer[int]
    created: int
    updated: int
    unchanged: int
    unmatched: _containers.RepeatedScalarFieldContainer[int]
    changes: _containers.RepeatedCompositeFieldContainer[_records_pb2.PipelineChange]
    contradicted: _containers.RepeatedScalarFieldContainer[int]
    corrected: int
    def __init__(self, run_ids: _Optional[_Iterable[int]] = ..., created: _Optional[int] = ..., updated: _Optional[int] = ..., unchanged: _Optional[int] = ..., unmatched: _Optional[_Iterable[int]] = ..., changes: _Optional[_Iterable[_Union[_records_pb2.PipelineChange, _Mapping]]] = ..., contradicted: _Optional[_Iterable[int]] = ..., corrected: _Optional[int] = ...) -> None: ...

class ListPartitionsRequest(_message.Message):
    __slots__ = ("pipeline", "from_date", "to_date", "produced_by", "as_of", "as_of_position", "last", "page_size", "page_token", "written_after", "written_before", "keys", "late", "supposing", "within_history")
    PIPELINE_FIELD_NUMBER: _ClassVar[int]
    FROM_DATE_FIELD_NUMBER: _ClassVar[int]
    TO_DATE_FIELD_NUMBER: _ClassVar[int]
    PRODUCED_BY_FIELD_NUMBER: _ClassVar[int]
    AS_OF_FIELD_NUMBER: _ClassVar[int]
    AS_OF_POSITION_FIELD_NUMBER: _ClassVar[int]
    LAST_FIELD_NUMBER: _ClassVar[int]
    PAGE_SIZE_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    WRITTEN_AFTER_FIELD_NUMBER: _ClassVar[int]
    WRITTEN_BEFORE_FIELD_NUMBER: _ClassVar[int]
    KEYS_FIELD_NUMBER: _ClassVar[int]
    LATE_FIELD_NUMBER: _ClassVar[int]
    SUPPOSING_FIELD_NUMBER: _ClassVar[int]
    WITHIN_HISTORY_FIELD_NUMBER: _ClassVar[int]
    pipeline: str
    from_date: str
    to_date: str
    produced_by: _containers.RepeatedScalarFieldContainer[str]
    as_of: str
    as_of_position: int
    last: int
    page_size: int
    page_token: str
    written_after: str
    written_before: str
    keys: _containers.RepeatedScalarFieldContainer[str]
    late: bool
    supposing: _terms_pb2.RepairSpec
    within_history: bool
    def __init__(self, pipeline: _Optional[str] = ..., from_date: _Optional[str] = ..., to_date: _Optional[str] = ..., produced_by: _Optional[_Iterable[str]] = ..., as_of: _Optional[str] = ..., as_of_position: _Optional[int] = ..., last: _Optional[int] = ..., page_size: _Optional[int] = ..., page_token: _Optional[str] = ..., written_after: _Optional[str] = ..., written_before: _Optional[str] = ..., keys: _Optional[_Iterable[str]] = ..., late: bool = ..., supposing: _Optional[_Union[_terms_pb2.RepairSpec, _Mapping]] = ..., within_history: bool = ...) -> None: ...

class ListPartitionsResponse(_message.Message):
    __slots__ = ("partitions", "timezone", "next_page_token")
    PARTITIONS_FIELD_NUMBER: _ClassVar[int]
    TIMEZONE_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    partitions: _containers.RepeatedCompositeFieldContainer[_records_pb2.Partition]
    timezone: str
    next_page_token: str
    def __init__(self, partitions: _Optional[_Iterable[_Union[_records_pb2.Partition, _Mapping]]] = ..., timezone: _Optional[str] = ..., next_page_token: _Optional[str] = ...) -> None: ...

class CountPartitionsRequest(_message.Message):
    __slots__ = ("pipeline", "keys", "from_date", "to_date")
    PIPELINE_FIELD_NUMBER: _ClassVar[int]
    KEYS_FIELD_NUMBER: _ClassVar[int]
    FROM_DATE_FIELD_NUMBER: _ClassVar[int]
    TO_DATE_FIELD_NUMBER: _ClassVar[int]
    pipeline: str
    keys: _containers.RepeatedScalarFieldContainer[str]
    from_date: str
    to_date: str
    def __init__(self, pipeline: _Optional[str] = ..., keys: _Optional[_Iterable[str]] = ..., from_date: _Optional[str] = ..., to_date: _Optional[str] = ...) -> None: ...

class CountPartitionsResponse(_message.Message):
    __slots__ = ("succeeded", "failed", "stale", "tainted", "partial", "unplaced", "missing")
    SUCCEEDED_FIELD_NUMBER: _ClassVar[int]
    FAILED_FIELD_NUMBER: _ClassVar[int]
    STALE_FIELD_NUMBER: _ClassVar[int]
    TAINTED_FIELD_NUMBER: _ClassVar[int]
    PARTIAL_FIELD_NUMBER: _ClassVar[int]
    UNPLACED_FIELD_NUMBER: _ClassVar[int]
    MISSING_FIELD_NUMBER: _ClassVar[int]
    succeeded: int
    failed: int
    stale: int
    tainted: int
    partial: int
    unplaced: int
    missing: int
    def __init__(self, succeeded: _Optional[int] = ..., failed: _Optional[int] = ..., stale: _Optional[int] = ..., tainted: _Optional[int] = ..., partial: _Optional[int] = ..., unplaced: _Optional[int] = ..., missing: _Optional[int] = ...) -> None: ...

class InvalidatePartitionsRequest(_message.Message):
    __slots__ = ("pipeline", "from_date", "to_date", "reason", "request_id", "keys")
    PIPELINE_FIELD_NUMBER: _ClassVar[int]
    FROM_DATE_FIELD_NUMBER: _ClassVar[int]
    TO_DATE_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    KEYS_FIELD_NUMBER: _ClassVar[int]
    pipeline: str
    from_date: str
    to_date: str
    reason: str
    request_id: str
    keys: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, pipeline: _Optional[str] = ..., from_date: _Optional[str] = ..., to_date: _Optional[str] = ..., reason: _Optional[str] = ..., request_id: _Optional[str] = ..., keys: _Optional[_Iterable[str]] = ...) -> None: ...

class InvalidatePartitionsResponse(_message.Message):
    __slots__ = ("partitions",)
    PARTITIONS_FIELD_NUMBER: _ClassVar[int]
    partitions: int
    def __init__(self, partitions: _Optional[int] = ...) -> None: ...

class ListAuditRequest(_message.Message):
    __slots__ = ("pipeline", "from_date", "to_date", "code_version", "actor", "outcomes", "as_of", "as_of_position", "page_size", "page_token", "started_after", "started_before", "keys", "start_pipeline", "start_key", "start_date")
    PIPELINE_FIELD_NUMBER: _ClassVar[int]
    FROM_DATE_FIELD_NUMBER: _ClassVar[int]
    TO_DATE_FIELD_NUMBER: _ClassVar[int]
    CODE_VERSION_FIELD_NUMBER: _ClassVar[int]
    ACTOR_FIELD_NUMBER: _ClassVar[int]
    OUTCOMES_FIELD_NUMBER: _ClassVar[int]
    AS_OF_FIELD_NUMBER: _ClassVar[int]
    AS_OF_POSITION_FIELD_NUMBER: _ClassVar[int]
    PAGE_SIZE_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    STARTED_AFTER_FIELD_NUMBER: _ClassVar[int]
    STARTED_BEFORE_FIELD_NUMBER: _ClassVar[int]
    KEYS_FIELD_NUMBER: _ClassVar[int]
    START_PIPELINE_FIELD_NUMBER: _ClassVar[int]
    START_KEY_FIELD_NUMBER: _ClassVar[int]
    START_DATE_FIELD_NUMBER: _ClassVar[int]
    pipeline: str
    from_date: str
    to_date: str
    code_version: str
    actor: str
    outcomes: _containers.RepeatedScalarFieldContainer[_terms_pb2.Outcome]
    as_of: str
    as_of_position: int
    page_size: int
    page_token: str
    started_after: str
    started_before: str
    keys: _containers.RepeatedScalarFieldContainer[str]
    start_pipeline: str
    start_key: str
    start_date: str
    def __init__(self, pipeline: _Optional[str] = ..., from_date: _Optional[str] = ..., to_date: _Optional[str] = ..., code_version: _Optional[str] = ..., actor: _Optional[str] = ..., outcomes: _Optional[_Iterable[_Union[_terms_pb2.Outcome, str]]] = ..., as_of: _Optional[str] = ..., as_of_position: _Optional[int] = ..., page_size: _Optional[int] = ..., page_token: _Optional[str] = ..., started_after: _Optional[str] = ..., started_before: _Optional[str] = ..., keys: _Optional[_Iterable[str]] = ..., start_pipeline: _Optional[str] = ..., start_key: _Optional[str] = ..., start_date: _Optional[str] = ...) -> None: ...

class ListAuditResponse(_message.Message):
    __slots__ = ("rows", "timezone", "next_page_token")
    ROWS_FIELD_NUMBER: _ClassVar[int]
    TIMEZONE_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    rows: _containers.RepeatedCompositeFieldContainer[_records_pb2.AuditRow]
    timezone: str
    next_page_token: str
    def __init__(self, rows: _Optional[_Iterable[_Union[_records_pb2.AuditRow, _Mapping]]] = ..., timezone: _Optional[str] = ..., next_page_token: _Optional[str] = ...) -> None: ...

class ListCodeVersionsRequest(_message.Message):
    __slots__ = ("pipeline", "page_size", "page_token", "only_code")
    PIPELINE_FIELD_NUMBER: _ClassVar[int]
    PAGE_SIZE_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    ONLY_CODE_FIELD_NUMBER: _ClassVar[int]
    pipeline: str
    page_size: int
    page_token: str
    only_code: bool
    def __init__(self, pipeline: _Optional[str] = ..., page_size: _Optional[int] = ..., page_token: _Optional[str] = ..., only_code: bool = ...) -> None: ...

class ListCodeVersionsResponse(_message.Message):
    __slots__ = ("versions", "next_page_token")
    VERSIONS_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    versions: _containers.RepeatedCompositeFieldContainer[_records_pb2.CodeVersionUse]
    next_page_token: str
    def __init__(self, versions: _Optional[_Iterable[_Union[_records_pb2.CodeVersionUse, _Mapping]]] = ..., next_page_token: _Optional[str] = ...) -> None: ...

class RevokeCodeVersionRequest(_message.Message):
    __slots__ = ("version", "pipeline", "reason", "dry_run", "request_id", "introduced", "fixed", "commits")
    VERSION_FIELD_NUMBER: _ClassVar[int]
    PIPELINE_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    DRY_RUN_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    INTRODUCED_FIELD_NUMBER: _ClassVar[int]
    FIXED_FIELD_NUMBER: _ClassVar[int]
    COMMITS_FIELD_NUMBER: _ClassVar[int]
    version: str
    pipeline: str
    reason: str
    dry_run: bool
    request_id: str
    introduced: _containers.RepeatedScalarFieldContainer[str]
    fixed: _containers.RepeatedScalarFieldContainer[str]
    commits: _containers.RepeatedCompositeFieldContainer[_terms_pb2.Commit]
    def __init__(self, version: _Optional[str] = ..., pipeline: _Optional[str] = ..., reason: _Optional[str] = ..., dry_run: bool = ..., request_id: _Optional[str] = ..., introduced: _Optional[_Iterable[str]] = ..., fixed: _Optional[_Iterable[str]] = ..., commits: _Optional[_Iterable[_Union[_terms_pb2.Commit, _Mapping]]] = ...) -> None: ...

class RevokeCodeVersionResponse(_message.Message):
    __slots__ = ("version", "tainted", "stopped", "unplaced")
    class TaintedEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: int
        def __init__(self, key: _Optional[str] = ..., value: _Optional[int] = ...) -> None: ...
    class UnplacedEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: int
        def __init__(self, key: _Optional[str] = ..., value: _Optional[int] = ...) -> None: ...
    VERSION_FIELD_NUMBER: _ClassVar[int]
    TAINTED_FIELD_NUMBER: _ClassVar[int]
    STOPPED_FIELD_NUMBER: _ClassVar[int]
    UNPLACED_FIELD_NUMBER: _ClassVar[int]
    version: str
    tainted: _containers.ScalarMap[str, int]
    stopped: int
    unplaced: _containers.ScalarMap[str, int]
    def __init__(self, version: _Optional[str] = ..., tainted: _Optional[_Mapping[str, int]] = ..., stopped: _Optional[int] = ..., unplaced: _Optional[_Mapping[str, int]] = ...) -> None: ...

class RestoreCodeVersionRequest(_message.Message):
    __slots__ = ("version", "pipeline", "request_id", "written")
    VERSION_FIELD_NUMBER: _ClassVar[int]
    PIPELINE_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    WRITTEN_FIELD_NUMBER: _ClassVar[int]
    version: str
    pipeline: str
    request_id: str
    written: bool
    def __init__(self, version: _Optional[str] = ..., pipeline: _Optional[str] = ..., request_id: _Optional[str] = ..., written: bool = ...) -> None: ...

class RestoreCodeVersionResponse(_message.Message):
    __slots__ = ("version",)
    VERSION_FIELD_NUMBER: _ClassVar[int]
    version: str
    def __init__(self, version: _Optional[str] = ...) -> None: ...

class SubscribeRequest(_message.Message):
    __slots__ = ("after", "follow", "pipeline", "run_id", "types")
    AFTER_FIELD_NUMBER: _ClassVar[int]
    FOLLOW_FIELD_NUMBER: _ClassVar[int]
    PIPELINE_FIELD_NUMBER: _ClassVar[int]
    RUN_ID_FIELD_NUMBER: _ClassVar[int]
    TYPES_FIELD_NUMBER: _ClassVar[int]
    after: _records_pb2.Checkpoint
    follow: bool
    pipeline: str
    run_id: int
    types: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, after: _Optional[_Union[_records_pb2.Checkpoint, _Mapping]] = ..., follow: bool = ..., pipeline: _Optional[str] = ..., run_id: _Optional[int] = ..., types: _Optional[_Iterable[str]] = ...) -> None: ...

class SubscribeResponse(_message.Message):
    __slots__ = ("events", "cursor")
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    CURSOR_FIELD_NUMBER: _ClassVar[int]
    events: _containers.RepeatedCompositeFieldContainer[_events_pb2.Event]
    cursor: _records_pb2.Checkpoint
    def __init__(self, events: _Optional[_Iterable[_Union[_events_pb2.Event, _Mapping]]] = ..., cursor: _Optional[_Union[_records_pb2.Checkpoint, _Mapping]] = ...) -> None: ...

class GetCheckpointRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class GetCheckpointResponse(_message.Message):
    __slots__ = ("checkpoint",)
    CHECKPOINT_FIELD_NUMBER: _ClassVar[int]
    checkpoint: _records_pb2.Checkpoint
    def __init__(self, checkpoint: _Optional[_Union[_records_pb2.Checkpoint, _Mapping]] = ...) -> None: ...

class ListWorkersRequest(_message.Message):
    __slots__ = ("page_size", "page_token")
    PAGE_SIZE_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    page_size: int
    page_token: str
    def __init__(self, page_size: _Optional[int] = ..., page_token: _Optional[str] = ...) -> None: ...

class ListWorkersResponse(_message.Message):
    __slots__ = ("workers", "next_page_token")
    WORKERS_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    workers: _containers.RepeatedCompositeFieldContainer[_records_pb2.Worker]
    next_page_token: str
    def __init__(self, workers: _Optional[_Iterable[_Union[_records_pb2.Worker, _Mapping]]] = ..., next_page_token: _Optional[str] = ...) -> None: ...

class CreateTokenRequest(_message.Message):
    __slots__ = ("name", "role", "pipelines", "secret_sha256", "request_id")
    NAME_FIELD_NUMBER: _ClassVar[int]
    ROLE_FIELD_NUMBER: _ClassVar[int]
    PIPELINES_FIELD_NUMBER: _ClassVar[int]
    SECRET_SHA256_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    name: str
    role: _terms_pb2.Role
    pipelines: _containers.RepeatedScalarFieldContainer[str]
    secret_sha256: bytes
    request_id: str
    def __init__(self, name: _Optional[str] = ..., role: _Optional[_Union[_terms_pb2.Role, str]] = ..., pipelines: _Optional[_Iterable[str]] = ..., secret_sha256: _Optional[bytes] = ..., request_id: _Optional[str] = ...) -> None: ...

class CreateTokenResponse(_message.Message):
    __slots__ = ("token",)
    TOKEN_FIELD_NUMBER: _ClassVar[int]
    token: _records_pb2.Token
    def __init__(self, token: _Optional[_Union[_records_pb2.Token, _Mapping]] = ...) -> None: ...

class ListTokensRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ListTokensResponse(_message.Message):
    __slots__ = ("tokens",)
    TOKENS_FIELD_NUMBER: _ClassVar[int]
    tokens: _containers.RepeatedCompositeFieldContainer[_records_pb2.Token]
    def __init__(self, tokens: _Optional[_Iterable[_Union[_records_pb2.Token, _Mapping]]] = ...) -> None: ...

class RevokeTokenRequest(_message.Message):
    __slots__ = ("name", "request_id")
    NAME_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    name: str
    request_id: str
    def __init__(self, name: _Optional[str] = ..., request_id: _Optional[str] = ...) -> None: ...

class RevokeTokenResponse(_message.Message):
    __slots__ = ("token",)
    TOKEN_FIELD_NUMBER: _ClassVar[int]
    token: _records_pb2.Token
    def __init__(self, token: _Optional[_Union[_records_pb2.Token, _Mapping]] = ...) -> None: ...

class GetCallerRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class GetCallerResponse(_message.Message):
    __slots__ = ("actor", "role", "pipelines", "verified")
    ACTOR_FIELD_NUMBER: _ClassVar[int]
    ROLE_FIELD_NUMBER: _ClassVar[int]
    PIPELINES_FIELD_NUMBER: _ClassVar[int]
    VERIFIED_FIELD_NUMBER: _ClassVar[int]
    actor: str
    role: _terms_pb2.Role
    pipelines: _containers.RepeatedScalarFieldContainer[str]
    verified: bool
    def __init__(self, actor: _Optional[str] = ..., role: _Optional[_Union[_terms_pb2.Role, str]] = ..., pipelines: _Optional[_Iterable[str]] = ..., verified: bool = ...) -> None: ...

class MarkPartitionsRequest(_message.Message):
    __slots__ = ("pipeline", "from_date", "to_date", "status", "reason", "request_id", "keys")
    PIPELINE_FIELD_NUMBER: _ClassVar[int]
    FROM_DATE_FIELD_NUMBER: _ClassVar[int]
    TO_DATE_FIELD_NUMBER: _ClassVar[int]
    STATUS_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    KEYS_FIELD_NUMBER: _ClassVar[int]
    pipeline: str
    from_date: str
    to_date: str
    status: _records_pb2.PartitionStatus
    reason: str
    request_id: str
    keys: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, pipeline: _Optional[str] = ..., from_date: _Optional[str] = ..., to_date: _Optional[str] = ..., status: _Optional[_Union[_records_pb2.PartitionStatus, str]] = ..., reason: _Optional[str] = ..., request_id: _Optional[str] = ..., keys: _Optional[_Iterable[str]] = ...) -> None: ...

class MarkPartitionsResponse(_message.Message):
    __slots__ = ("partitions",)
    PARTITIONS_FIELD_NUMBER: _ClassVar[int]
    partitions: int
    def __init__(self, partitions: _Optional[int] = ...) -> None: ...

class ListCodeChangesRequest(_message.Message):
    __slots__ = ("pipeline", "page_size", "page_token")
    PIPELINE_FIELD_NUMBER: _ClassVar[int]
    PAGE_SIZE_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    pipeline: str
    page_size: int
    page_token: str
    def __init__(self, pipeline: _Optional[str] = ..., page_size: _Optional[int] = ..., page_token: _Optional[str] = ...) -> None: ...

class ListCodeChangesResponse(_message.Message):
    __slots__ = ("changes", "timezone", "next_page_token")
    CHANGES_FIELD_NUMBER: _ClassVar[int]
    TIMEZONE_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    changes: _containers.RepeatedCompositeFieldContainer[_records_pb2.CodeChange]
    timezone: str
    next_page_token: str
    def __init__(self, changes: _Optional[_Iterable[_Union[_records_pb2.CodeChange, _Mapping]]] = ..., timezone: _Optional[str] = ..., next_page_token: _Optional[str] = ...) -> None: ...

class FindCommitsRequest(_message.Message):
    __slots__ = ("ids",)
    IDS_FIELD_NUMBER: _ClassVar[int]
    ids: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, ids: _Optional[_Iterable[str]] = ...) -> None: ...

class FindCommitsResponse(_message.Message):
    __slots__ = ("complete", "known")
    COMPLETE_FIELD_NUMBER: _ClassVar[int]
    KNOWN_FIELD_NUMBER: _ClassVar[int]
    complete: _containers.RepeatedScalarFieldContainer[str]
    known: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, complete: _Optional[_Iterable[str]] = ..., known: _Optional[_Iterable[str]] = ...) -> None: ...

class RecordCommitsRequest(_message.Message):
    __slots__ = ("commits",)
    COMMITS_FIELD_NUMBER: _ClassVar[int]
    commits: _containers.RepeatedCompositeFieldContainer[_terms_pb2.Commit]
    def __init__(self, commits: _Optional[_Iterable[_Union[_terms_pb2.Commit, _Mapping]]] = ...) -> None: ...

class RecordCommitsResponse(_message.Message):
    __slots__ = ("recorded",)
    RECORDED_FIELD_NUMBER: _ClassVar[int]
    recorded: int
    def __init__(self, recorded: _Optional[int] = ...) -> None: ...

class PlanRepairRequest(_message.Message):
    __slots__ = ("spec", "commits")
    SPEC_FIELD_NUMBER: _ClassVar[int]
    COMMITS_FIELD_NUMBER: _ClassVar[int]
    spec: _terms_pb2.RepairSpec
    commits: _containers.RepeatedCompositeFieldContainer[_terms_pb2.Commit]
    def __init__(self, spec: _Optional[_Union[_terms_pb2.RepairSpec, _Mapping]] = ..., commits: _Optional[_Iterable[_Union[_terms_pb2.Commit, _Mapping]]] = ...) -> None: ...

class PlanRepairResponse(_message.Message):
    __slots__ = ("repair",)
    REPAIR_FIELD_NUMBER: _ClassVar[int]
    repair: _records_pb2.Repair
    def __init__(self, repair: _Optional[_Union[_records_pb2.Repair, _Mapping]] = ...) -> None: ...

class CreateRepairRequest(_message.Message):
    __slots__ = ("spec", "commits", "request_id", "plan_digest")
    SPEC_FIELD_NUMBER: _ClassVar[int]
    COMMITS_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    PLAN_DIGEST_FIELD_NUMBER: _ClassVar[int]
    spec: _terms_pb2.RepairSpec
    commits: _containers.RepeatedCompositeFieldContainer[_terms_pb2.Commit]
    request_id: str
    plan_digest: str
    def __init__(self, spec: _Optional[_Union[_terms_pb2.RepairSpec, _Mapping]] = ..., commits: _Optional[_Iterable[_Union[_terms_pb2.Commit, _Mapping]]] = ..., request_id: _Optional[str] = ..., plan_digest: _Optional[str] = ...) -> None: ...

class CreateRepairResponse(_message.Message):
    __slots__ = ("repair",)
    REPAIR_FIELD_NUMBER: _ClassVar[int]
    repair: _records_pb2.Repair
    def __init__(self, repair: _Optional[_Union[_records_pb2.Repair, _Mapping]] = ...) -> None: ...

class GetRepairRequest(_message.Message):
    __slots__ = ("repair_id",)
    REPAIR_ID_FIELD_NUMBER: _ClassVar[int]
    repair_id: int
    def __init__(self, repair_id: _Optional[int] = ...) -> None: ...

class GetRepairResponse(_message.Message):
    __slots__ = ("repair",)
    REPAIR_FIELD_NUMBER: _ClassVar[int]
    repair: _records_pb2.Repair
    def __init__(self, repair: _Optional[_Union[_records_pb2.Repair, _Mapping]] = ...) -> None: ...

class WatchRepairRequest(_message.Message):
    __slots__ = ("repair_id",)
    REPAIR_ID_FIELD_NUMBER: _ClassVar[int]
    repair_id: int
    def __init__(self, repair_id: _Optional[int] = ...) -> None: ...

class WatchRepairResponse(_message.Message):
    __slots__ = ("repair",)
    REPAIR_FIELD_NUMBER: _ClassVar[int]
    repair: _records_pb2.Repair
    def __init__(self, repair: _Optional[_Union[_records_pb2.Repair, _Mapping]] = ...) -> None: ...
