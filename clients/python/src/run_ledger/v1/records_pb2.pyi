from run_ledger.v1 import terms_pb2 as _terms_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Iterable as _Iterable, Mapping as _Mapping, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class ChangeAction(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    CHANGE_ACTION_UNSPECIFIED: _ClassVar[ChangeAction]
    CHANGE_ACTION_CREATED: _ClassVar[ChangeAction]
    CHANGE_ACTION_UPDATED: _ClassVar[ChangeAction]
    CHANGE_ACTION_UNCHANGED: _ClassVar[ChangeAction]
    CHANGE_ACTION_KEPT: _ClassVar[ChangeAction]
    CHANGE_ACTION_LEFT: _ClassVar[ChangeAction]
    CHANGE_ACTION_RETIRED: _ClassVar[ChangeAction]

class HoldKind(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    HOLD_KIND_UNSPECIFIED: _ClassVar[HoldKind]
    HOLD_KIND_PAUSED: _ClassVar[HoldKind]
    HOLD_KIND_STAGE: _ClassVar[HoldKind]
    HOLD_KIND_RETRY_DELAY: _ClassVar[HoldKind]
    HOLD_KIND_DEPENDENCY: _ClassVar[HoldKind]
    HOLD_KIND_WINDOW: _ClassVar[HoldKind]
    HOLD_KIND_RATE: _ClassVar[HoldKind]
    HOLD_KIND_BACKFILL_LIMIT: _ClassVar[HoldKind]
    HOLD_KIND_PIPELINE_LIMIT: _ClassVar[HoldKind]
    HOLD_KIND_NO_WORKER: _ClassVar[HoldKind]
    HOLD_KIND_WORKERS_BUSY: _ClassVar[HoldKind]
    HOLD_KIND_POOL: _ClassVar[HoldKind]
    HOLD_KIND_ADOPTION: _ClassVar[HoldKind]
    HOLD_KIND_REMOTE: _ClassVar[HoldKind]
    HOLD_KIND_DATA: _ClassVar[HoldKind]

class Decision(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    DECISION_UNSPECIFIED: _ClassVar[Decision]
    DECISION_RUN: _ClassVar[Decision]
    DECISION_ALREADY_EXISTS: _ClassVar[Decision]
    DECISION_IN_FLIGHT: _ClassVar[Decision]
    DECISION_NOT_DUE: _ClassVar[Decision]
    DECISION_NOT_SELECTED: _ClassVar[Decision]

class PartitionStatus(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    PARTITION_STATUS_UNSPECIFIED: _ClassVar[PartitionStatus]
    PARTITION_STATUS_QUEUED: _ClassVar[PartitionStatus]
    PARTITION_STATUS_RUNNING: _ClassVar[PartitionStatus]
    PARTITION_STATUS_SUCCEEDED: _ClassVar[PartitionStatus]
    PARTITION_STATUS_FAILED: _ClassVar[PartitionStatus]
    PARTITION_STATUS_MISSING: _ClassVar[PartitionStatus]
    PARTITION_STATUS_PARTIAL: _ClassVar[PartitionStatus]
    PARTITION_STATUS_NOT_DUE: _ClassVar[PartitionStatus]
    PARTITION_STATUS_OUT_OF_RANGE: _ClassVar[PartitionStatus]
CHANGE_ACTION_UNSPECIFIED: ChangeAction
CHANGE_ACTION_CREATED: ChangeAction
CHANGE_ACTION_UPDATED: ChangeAction
CHANGE_ACTION_UNCHANGED: ChangeAction
CHANGE_ACTION_KEPT: ChangeAction
CHANGE_ACTION_LEFT: ChangeAction
CHANGE_ACTION_RETIRED: ChangeAction
HOLD_KIND_UNSPECIFIED: HoldKind
HOLD_KIND_PAUSED: HoldKind
HOLD_KIND_STAGE: HoldKind
HOLD_KIND_RETRY_DELAY: HoldKind
HOLD_KIND_DEPENDENCY: HoldKind
HOLD_KIND_WINDOW: HoldKind
HOLD_KIND_RATE: HoldKind
HOLD_KIND_BACKFILL_LIMIT: HoldKind
HOLD_KIND_PIPELINE_LIMIT: HoldKind
HOLD_KIND_NO_WORKER: HoldKind
HOLD_KIND_WORKERS_BUSY: HoldKind
HOLD_KIND_POOL: HoldKind
HOLD_KIND_ADOPTION: HoldKind
HOLD_KIND_REMOTE: HoldKind
HOLD_KIND_DATA: HoldKind
DECISION_UNSPECIFIED: Decision
DECISION_RUN: Decision
DECISION_ALREADY_EXISTS: Decision
DECISION_IN_FLIGHT: Decision
DECISION_NOT_DUE: Decision
DECISION_NOT_SELECTED: Decision
PARTITION_STATUS_UNSPECIFIED: PartitionStatus
PARTITION_STATUS_QUEUED: PartitionStatus
PARTITION_STATUS_RUNNING: PartitionStatus
PARTITION_STATUS_SUCCEEDED: PartitionStatus
PARTITION_STATUS_FAILED: PartitionStatus
PARTITION_STATUS_MISSING: PartitionStatus
PARTITION_STATUS_PARTIAL: PartitionStatus
PARTITION_STATUS_NOT_DUE: PartitionStatus
PARTITION_STATUS_OUT_OF_RANGE: PartitionStatus

class Pipeline(_message.Message):
    __slots__ = ("definition", "description", "paused", "scheduled", "partitioned", "next_runs", "queued", "running", "workers", "late", "last_success_at_us", "keys", "retired", "former_names", "revoked_workers")
    DEFINITION_FIELD_NUMBER: _ClassVar[int]
    DESCRIPTION_FIELD_NUMBER: _ClassVar[int]
    PAUSED_FIELD_NUMBER: _ClassVar[int]
    SCHEDULED_FIELD_NUMBER: _ClassVar[int]
    PARTITIONED_FIELD_NUMBER: _ClassVar[int]
    NEXT_RUNS_FIELD_NUMBER: _ClassVar[int]
    QUEUED_FIELD_NUMBER: _ClassVar[int]
    RUNNING_FIELD_NUMBER: _ClassVar[int]
    WORKERS_FIELD_NUMBER: _ClassVar[int]
    LATE_FIELD_NUMBER: _ClassVar[int]
    LAST_SUCCESS_AT_US_FIELD_NUMBER: _ClassVar[int]
    KEYS_FIELD_NUMBER: _ClassVar[int]
    RETIRED_FIELD_NUMBER: _ClassVar[int]
    FORMER_NAMES_FIELD_NUMBER: _ClassVar[int]
    REVOKED_WORKERS_FIELD_NUMBER: _ClassVar[int]
    definition: _terms_pb2.PipelineDefinition
    description: str
    paused: bool
    scheduled: bool
    partitioned: bool
    next_runs: _containers.RepeatedCompositeFieldContainer[UpcomingRun]
    queued: int
    running: int
    workers: int
    late: int
    last_success_at_us: int
    keys: int
    retired: bool
    former_names: _containers.RepeatedScalarFieldContainer[str]
    revoked_workers: int
    def __init__(self, definition: _Optional[_Union[_terms_pb2.PipelineDefinition, _Mapping]] = ..., description: _Optional[str] = ..., paused: bool = ..., scheduled: bool = ..., partitioned: bool = ..., next_runs: _Optional[_Iterable[_Union[UpcomingRun, _Mapping]]] = ..., queued: _Optional[int] = ..., running: _Optional[int] = ..., workers: _Optional[int] = ..., late: _Optional[int] = ..., last_success_at_us: _Optional[int] = ..., keys: _Optional[int] = ..., retired: bool = ..., former_names: _Optional[_Iterable[str]] = ..., revoked_workers: _Optional[int] = ...) -> None: ...

class Key(_message.Message):
    __slots__ = ("key", "start_us", "added_at_us", "retired_at_us", "succeeded", "failed", "unfinished", "late", "tainted", "unplaced", "stale", "missing")
    KEY_FIELD_NUMBER: _ClassVar[int]
    START_US_FIELD_NUMBER: _ClassVar[int]
    ADDED_AT_US_FIELD_NUMBER: _ClassVar[int]
    RETIRED_AT_US_FIELD_NUMBER: _ClassVar[int]
    SUCCEEDED_FIELD_NUMBER: _ClassVar[int]
    FAILED_FIELD_NUMBER: _ClassVar[int]
    UNFINISHED_FIELD_NUMBER: _ClassVar[int]
    LATE_FIELD_NUMBER: _ClassVar[int]
    TAINTED_FIELD_NUMBER: _ClassVar[int]
    UNPLACED_FIELD_NUMBER: _ClassVar[int]
    STALE_FIELD_NUMBER: _ClassVar[int]
    MISSING_FIELD_NUMBER: _ClassVar[int]
    key: str
    start_us: int
    added_at_us: int
    retired_at_us: int
    succeeded: int
    failed: int
    unfinished: int
    late: int
    tainted: int
    unplaced: int
    stale: int
    missing: int
    def __init__(self, key: _Optional[str] = ..., start_us: _Optional[int] = ..., added_at_us: _Optional[int] = ..., retired_at_us: _Optional[int] = ..., succeeded: _Optional[int] = ..., failed: _Optional[int] = ..., unfinished: _Optional[int] = ..., late: _Optional[int] = ..., tainted: _Optional[int] = ..., unplaced: _Optional[int] = ..., stale: _Optional[int] = ..., missing: _Optional[int] = ...) -> None: ...

class UpcomingRun(_message.Message):
    __slots__ = ("interval_start_us", "interval_end_us", "run_after_us")
    INTERVAL_START_US_FIELD_NUMBER: _ClassVar[int]
    INTERVAL_END_US_FIELD_NUMBER: _ClassVar[int]
    RUN_AFTER_US_FIELD_NUMBER: _ClassVar[int]
    interval_start_us: int
    interval_end_us: int
    run_after_us: int
    def __init__(self, interval_start_us: _Optional[int] = ..., interval_end_us: _Optional[int] = ..., run_after_us: _Optional[int] = ...) -> None: ...

class PipelineChange(_message.Message):
    __slots__ = ("pipeline", "action", "differences", "catchup_runs", "warnings", "pool")
    PIPELINE_FIELD_NUMBER: _ClassVar[int]
    ACTION_FIELD_NUMBER: _ClassVar[int]
    DIFFERENCES_FIELD_NUMBER: _ClassVar[int]
    CATCHUP_RUNS_FIELD_NUMBER: _ClassVar[int]
    WARNINGS_FIELD_NUMBER: _ClassVar[int]
    POOL_FIELD_NUMBER: _ClassVar[int]
    pipeline: str
    action: ChangeAction
    differences: _containers.RepeatedScalarFieldContainer[str]
    catchup_runs: int
    warnings: _containers.RepeatedScalarFieldContainer[str]
    pool: str
    def __init__(self, pipeline: _Optional[str] = ..., action: _Optional[_Union[ChangeAction, str]] = ..., differences: _Optional[_Iterable[str]] = ..., catchup_runs: _Optional[int] = ..., warnings: _Optional[_Iterable[str]] = ..., pool: _Optional[str] = ...) -> None: ...

class Pool(_message.Message):
    __slots__ = ("name", "limit", "declared_limit", "running", "waiting", "pipelines", "set_by", "set_at_us", "reason")
    NAME_FIELD_NUMBER: _ClassVar[int]
    LIMIT_FIELD_NUMBER: _ClassVar[int]
    DECLARED_LIMIT_FIELD_NUMBER: _ClassVar[int]
    RUNNING_FIELD_NUMBER: _ClassVar[int]
    WAITING_FIELD_NUMBER: _ClassVar[int]
    PIPELINES_FIELD_NUMBER: _ClassVar[int]
    SET_BY_FIELD_NUMBER: _ClassVar[int]
    SET_AT_US_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    name: str
    limit: int
    declared_limit: int
    running: int
    waiting: int
    pipelines: _containers.RepeatedScalarFieldContainer[str]
    set_by: str
    set_at_us: int
    reason: str
    def __init__(self, name: _Optional[str] = ..., limit: _Optional[int] = ..., declared_limit: _Optional[int] = ..., running: _Optional[int] = ..., waiting: _Optional[int] = ..., pipelines: _Optional[_Iterable[str]] = ..., set_by: _Optional[str] = ..., set_at_us: _Optional[int] = ..., reason: _Optional[str] = ...) -> None: ...

class Run(_message.Message):
    __slots__ = ("id", "name", "pipeline", "timezone", "type", "state", "interval_start_us", "interval_end_us", "partitions", "run_after_us", "created_at_us", "started_at_us", "ended_at_us", "attempt", "code_version", "backfill_id", "supersedes", "requested_by", "reason", "forced", "params_json", "source", "external_id", "error", "partial", "key", "revoked")
    ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    PIPELINE_FIELD_NUMBER: _ClassVar[int]
    TIMEZONE_FIELD_NUMBER: _ClassVar[int]
    TYPE_FIELD_NUMBER: _ClassVar[int]
    STATE_FIELD_NUMBER: _ClassVar[int]
    INTERVAL_START_US_FIELD_NUMBER: _ClassVar[int]
    INTERVAL_END_US_FIELD_NUMBER: _ClassVar[int]
    PARTITIONS_FIELD_NUMBER: _ClassVar[int]
    RUN_AFTER_US_FIELD_NUMBER: _ClassVar[int]
    CREATED_AT_US_FIELD_NUMBER: _ClassVar[int]
    STARTED_AT_US_FIELD_NUMBER: _ClassVar[int]
    ENDED_AT_US_FIELD_NUMBER: _ClassVar[int]
    ATTEMPT_FIELD_NUMBER: _ClassVar[int]
    CODE_VERSION_FIELD_NUMBER: _ClassVar[int]
    BACKFILL_ID_FIELD_NUMBER: _ClassVar[int]
    SUPERSEDES_FIELD_NUMBER: _ClassVar[int]
    REQUESTED_BY_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    FORCED_FIELD_NUMBER: _ClassVar[int]
    PARAMS_JSON_FIELD_NUMBER: _ClassVar[int]
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    EXTERNAL_ID_FIELD_NUMBER: _ClassVar[int]
    ERROR_FIELD_NUMBER: _ClassVar[int]
    PARTIAL_FIELD_NUMBER: _ClassVar[int]
    KEY_FIELD_NUMBER: _ClassVar[int]
    REVOKED_FIELD_NUMBER: _ClassVar[int]
    id: int
    name: str
    pipeline: str
    timezone: str
    type: _terms_pb2.RunType
    state: _terms_pb2.RunState
    interval_start_us: int
    interval_end_us: int
    partitions: int
    run_after_us: int
    created_at_us: int
    started_at_us: int
    ended_at_us: int
    attempt: int
    code_version: str
    backfill_id: int
    supersedes: _containers.RepeatedScalarFieldContainer[int]
    requested_by: str
    reason: str
    forced: bool
    params_json: str
    source: str
    external_id: str
    error: str
    partial: bool
    key: str
    revoked: bool
    def __init__(self, id: _Optional[int] = ..., name: _Optional[str] = ..., pipeline: _Optional[str] = ..., timezone: _Optional[str] = ..., type: _Optional[_Union[_terms_pb2.RunType, str]] = ..., state: _Optional[_Union[_terms_pb2.RunState, str]] = ..., interval_start_us: _Optional[int] = ..., interval_end_us: _Optional[int] = ..., partitions: _Optional[int] = ..., run_after_us: _Optional[int] = ..., created_at_us: _Optional[int] = ..., started_at_us: _Optional[int] = ..., ended_at_us: _Optional[int] = ..., attempt: _Optional[int] = ..., code_version: _Optional[str] = ..., backfill_id: _Optional[int] = ..., supersedes: _Optional[_Iterable[int]] = ..., requested_by: _Optional[str] = ..., reason: _Optional[str] = ..., forced: bool = ..., params_json: _Optional[str] = ..., source: _Optional[str] = ..., external_id: _Optional[str] = ..., error: _Optional[str] = ..., partial: bool = ..., key: _Optional[str] = ..., revoked: bool = ...) -> None: ...

class Attempt(_message.Message):
    __slots__ = ("number", "fence", "outcome", "worker", "code_version", "started_at_us", "ended_at_us", "error", "output_json", "digest", "code_changed", "late_outcome", "tasks", "fingerprint", "also_ran", "environment", "remote", "handle", "revoked")
    NUMBER_FIELD_NUMBER: _ClassVar[int]
    FENCE_FIELD_NUMBER: _ClassVar[int]
    OUTCOME_FIELD_NUMBER: _ClassVar[int]
    WORKER_FIELD_NUMBER: _ClassVar[int]
    CODE_VERSION_FIELD_NUMBER: _ClassVar[int]
    STARTED_AT_US_FIELD_NUMBER: _ClassVar[int]
    ENDED_AT_US_FIELD_NUMBER: _ClassVar[int]
    ERROR_FIELD_NUMBER: _ClassVar[int]
    OUTPUT_JSON_FIELD_NUMBER: _ClassVar[int]
    DIGEST_FIELD_NUMBER: _ClassVar[int]
    CODE_CHANGED_FIELD_NUMBER: _ClassVar[int]
    LATE_OUTCOME_FIELD_NUMBER: _ClassVar[int]
    TASKS_FIELD_NUMBER: _ClassVar[int]
    FINGERPRINT_FIELD_NUMBER: _ClassVar[int]
    ALSO_RAN_FIELD_NUMBER: _ClassVar[int]
    ENVIRONMENT_FIELD_NUMBER: _ClassVar[int]
    REMOTE_FIELD_NUMBER: _ClassVar[int]
    HANDLE_FIELD_NUMBER: _ClassVar[int]
    REVOKED_FIELD_NUMBER: _ClassVar[int]
    number: int
    fence: int
    outcome: _terms_pb2.Outcome
    worker: str
    code_version: str
    started_at_us: int
    ended_at_us: int
    error: str
    output_json: str
    digest: str
    code_changed: bool
    late_outcome: _terms_pb2.Outcome
    tasks: _containers.RepeatedCompositeFieldContainer[Task]
    fingerprint: str
    also_ran: _containers.RepeatedScalarFieldContainer[str]
    environment: str
    remote: str
    handle: str
    revoked: bool
    def __init__(self, number: _Optional[int] = ..., fence: _Optional[int] = ..., outcome: _Optional[_Union[_terms_pb2.Outcome, str]] = ..., worker: _Optional[str] = ..., code_version: _Optional[str] = ..., started_at_us: _Optional[int] = ..., ended_at_us: _Optional[int] = ..., error: _Optional[str] = ..., output_json: _Optional[str] = ..., digest: _Optional[str] = ..., code_changed: bool = ..., late_outcome: _Optional[_Union[_terms_pb2.Outcome, str]] = ..., tasks: _Optional[_Iterable[_Union[Task, _Mapping]]] = ..., fingerprint: _Optional[str] = ..., also_ran: _Optional[_Iterable[str]] = ..., environment: _Optional[str] = ..., remote: _Optional[str] = ..., handle: _Optional[str] = ..., revoked: bool = ...) -> None: ...

class LogChunk(_message.Message):
    __slots__ = ("attempt", "task", "data", "dropped_bytes", "end_missing")
    ATTEMPT_FIELD_NUMBER: _ClassVar[int]
    TASK_FIELD_NUMBER: _ClassVar[int]
    DATA_FIELD_NUMBER: _ClassVar[int]
    DROPPED_BYTES_FIELD_NUMBER: _ClassVar[int]
    END_MISSING_FIELD_NUMBER: _ClassVar[int]
    attempt: int
    task: str
    data: bytes
    dropped_bytes: int
    end_missing: bool
    def __init__(self, attempt: _Optional[int] = ..., task: _Optional[str] = ..., data: _Optional[bytes] = ..., dropped_bytes: _Optional[int] = ..., end_missing: bool = ...) -> None: ...

class Task(_message.Message):
    __slots__ = ("name", "outcome", "duration_us", "error")
    NAME_FIELD_NUMBER: _ClassVar[int]
    OUTCOME_FIELD_NUMBER: _ClassVar[int]
    DURATION_US_FIELD_NUMBER: _ClassVar[int]
    ERROR_FIELD_NUMBER: _ClassVar[int]
    name: str
    outcome: _terms_pb2.Outcome
    duration_us: int
    error: str
    def __init__(self, name: _Optional[str] = ..., outcome: _Optional[_Union[_terms_pb2.Outcome, str]] = ..., duration_us: _Optional[int] = ..., error: _Optional[str] = ...) -> None: ...

class Hold(_message.Message):
    __slots__ = ("kind", "message", "runs", "until_us")
    KIND_FIELD_NUMBER: _ClassVar[int]
    MESSAGE_FIELD_NUMBER: _ClassVar[int]
    RUNS_FIELD_NUMBER: _ClassVar[int]
    UNTIL_US_FIELD_NUMBER: _ClassVar[int]
    kind: HoldKind
    message: str
    runs: int
    until_us: int
    def __init__(self, kind: _Optional[_Union[HoldKind, str]] = ..., message: _Optional[str] = ..., runs: _Optional[int] = ..., until_us: _Optional[int] = ...) -> None: ...

class Backfill(_message.Message):
    __slots__ = ("id", "pipeline", "timezone", "state", "total", "counts", "skipped", "partitions", "range_start_us", "range_end_us", "options", "reprocess_behavior", "produced_by", "requested_by", "reason", "forced", "params_json", "created_at_us", "ended_at_us", "cancelling", "pause_reason", "stage", "stages", "holds", "next_step", "remaining_us", "failures", "parent_id", "repair_id", "key_count", "named_keys", "interrupted", "actions", "rerun_of")
    ID_FIELD_NUMBER: _ClassVar[int]
    PIPELINE_FIELD_NUMBER: _ClassVar[int]
    TIMEZONE_FIELD_NUMBER: _ClassVar[int]
    STATE_FIELD_NUMBER: _ClassVar[int]
    TOTAL_FIELD_NUMBER: _ClassVar[int]
    COUNTS_FIELD_NUMBER: _ClassVar[int]
    SKIPPED_FIELD_NUMBER: _ClassVar[int]
    PARTITIONS_FIELD_NUMBER: _ClassVar[int]
    RANGE_START_US_FIELD_NUMBER: _ClassVar[int]
    RANGE_END_US_FIELD_NUMBER: _ClassVar[int]
    OPTIONS_FIELD_NUMBER: _ClassVar[int]
    REPROCESS_BEHAVIOR_FIELD_NUMBER: _ClassVar[int]
    PRODUCED_BY_FIELD_NUMBER: _ClassVar[int]
    REQUESTED_BY_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    FORCED_FIELD_NUMBER: _ClassVar[int]
    PARAMS_JSON_FIELD_NUMBER: _ClassVar[int]
    CREATED_AT_US_FIELD_NUMBER: _ClassVar[int]
    ENDED_AT_US_FIELD_NUMBER: _ClassVar[int]
    CANCELLING_FIELD_NUMBER: _ClassVar[int]
    PAUSE_REASON_FIELD_NUMBER: _ClassVar[int]
    STAGE_FIELD_NUMBER: _ClassVar[int]
    STAGES_FIELD_NUMBER: _ClassVar[int]
    HOLDS_FIELD_NUMBER: _ClassVar[int]
    NEXT_STEP_FIELD_NUMBER: _ClassVar[int]
    REMAINING_US_FIELD_NUMBER: _ClassVar[int]
    FAILURES_FIELD_NUMBER: _ClassVar[int]
    PARENT_ID_FIELD_NUMBER: _ClassVar[int]
    REPAIR_ID_FIELD_NUMBER: _ClassVar[int]
    KEY_COUNT_FIELD_NUMBER: _ClassVar[int]
    NAMED_KEYS_FIELD_NUMBER: _ClassVar[int]
    INTERRUPTED_FIELD_NUMBER: _ClassVar[int]
    ACTIONS_FIELD_NUMBER: _ClassVar[int]
    RERUN_OF_FIELD_NUMBER: _ClassVar[int]
    id: int
    pipeline: str
    timezone: str
    state: _terms_pb2.BackfillState
    total: int
    counts: RunCounts
    skipped: int
    partitions: int
    range_start_us: int
    range_end_us: int
    options: _terms_pb2.BackfillOptions
    reprocess_behavior: _terms_pb2.ReprocessBehavior
    produced_by: _containers.RepeatedScalarFieldContainer[str]
    requested_by: str
    reason: str
    forced: bool
    params_json: str
    created_at_us: int
    ended_at_us: int
    cancelling: bool
    pause_reason: str
    stage: int
    stages: int
    holds: _containers.RepeatedCompositeFieldContainer[Hold]
    next_step: str
    remaining_us: int
    failures: _containers.RepeatedCompositeFieldContainer[Failure]
    parent_id: int
    repair_id: int
    key_count: int
    named_keys: _containers.RepeatedScalarFieldContainer[str]
    interrupted: int
    actions: _containers.RepeatedCompositeFieldContainer[BackfillAction]
    rerun_of: int
    def __init__(self, id: _Optional[int] = ..., pipeline: _Optional[str] = ..., timezone: _Optional[str] = ..., state: _Optional[_Union[_terms_pb2.BackfillState, str]] = ..., total: _Optional[int] = ..., counts: _Optional[_Union[RunCounts, _Mapping]] = ..., skipped: _Optional[int] = ..., partitions: _Optional[int] = ..., range_start_us: _Optional[int] = ..., range_end_us: _Optional[int] = ..., options: _Optional[_Union[_terms_pb2.BackfillOptions, _Mapping]] = ..., reprocess_behavior: _Optional[_Union[_terms_pb2.ReprocessBehavior, str]] = ..., produced_by: _Optional[_Iterable[str]] = ..., requested_by: _Optional[str] = ..., reason: _Optional[str] = ..., forced: bool = ..., params_json: _Optional[str] = ..., created_at_us: _Optional[int] = ..., ended_at_us: _Optional[int] = ..., cancelling: bool = ..., pause_reason: _Optional[str] = ..., stage: _Optional[int] = ..., stages: _Optional[int] = ..., holds: _Optional[_Iterable[_Union[Hold, _Mapping]]] = ..., next_step: _Optional[str] = ..., remaining_us: _Optional[int] = ..., failures: _Optional[_Iterable[_Union[Failure, _Mapping]]] = ..., parent_id: _Optional[int] = ..., repair_id: _Optional[int] = ..., key_count: _Optional[int] = ..., named_keys: _Optional[_Iterable[str]] = ..., interrupted: _Optional[int] = ..., actions: _Optional[_Iterable[_Union[BackfillAction, _Mapping]]] = ..., rerun_of: _Optional[int] = ...) -> None: ...

class BackfillAction(_message.Message):
    __slots__ = ("time_us", "actor", "summary")
    TIME_US_FIELD_NUMBER: _ClassVar[int]
    ACTOR_FIELD_NUMBER: _ClassVar[int]
    SUMMARY_FIELD_NUMBER: _ClassVar[int]
    time_us: int
    actor: str
    summary: str
    def __init__(self, time_us: _Optional[int] = ..., actor: _Optional[str] = ..., summary: _Optional[str] = ...) -> None: ...

class RunCounts(_message.Message):
    __slots__ = ("queued", "running", "succeeded", "failed", "cancelled")
    QUEUED_FIELD_NUMBER: _ClassVar[int]
    RUNNING_FIELD_NUMBER: _ClassVar[int]
    SUCCEEDED_FIELD_NUMBER: _ClassVar[int]
    FAILED_FIELD_NUMBER: _ClassVar[int]
    CANCELLED_FIELD_NUMBER: _ClassVar[int]
    queued: int
    running: int
    succeeded: int
    failed: int
    cancelled: int
    def __init__(self, queued: _Optional[int] = ..., running: _Optional[int] = ..., succeeded: _Optional[int] = ..., failed: _Optional[int] = ..., cancelled: _Optional[int] = ...) -> None: ...

class Failure(_message.Message):
    __slots__ = ("run_id", "logical_date_us", "error", "log_tail", "key", "interval_end_us")
    RUN_ID_FIELD_NUMBER: _ClassVar[int]
    LOGICAL_DATE_US_FIELD_NUMBER: _ClassVar[int]
    ERROR_FIELD_NUMBER: _ClassVar[int]
    LOG_TAIL_FIELD_NUMBER: _ClassVar[int]
    KEY_FIELD_NUMBER: _ClassVar[int]
    INTERVAL_END_US_FIELD_NUMBER: _ClassVar[int]
    run_id: int
    logical_date_us: int
    error: str
    log_tail: str
    key: str
    interval_end_us: int
    def __init__(self, run_id: _Optional[int] = ..., logical_date_us: _Optional[int] = ..., error: _Optional[str] = ..., log_tail: _Optional[str] = ..., key: _Optional[str] = ..., interval_end_us: _Optional[int] = ...) -> None: ...

class Plan(_message.Message):
    __slots__ = ("pipeline", "timezone", "runs", "partitions", "reruns", "groups", "options", "stage_sizes", "stages", "overwrites", "leaves", "side_effects", "duration_us", "refusal", "out_of_range", "runs_on", "changed_files", "notes", "key_count", "source_runs", "lacks_worker", "stopped_pools")
    PIPELINE_FIELD_NUMBER: _ClassVar[int]
    TIMEZONE_FIELD_NUMBER: _ClassVar[int]
    RUNS_FIELD_NUMBER: _ClassVar[int]
    PARTITIONS_FIELD_NUMBER: _ClassVar[int]
    RERUNS_FIELD_NUMBER: _ClassVar[int]
    GROUPS_FIELD_NUMBER: _ClassVar[int]
    OPTIONS_FIELD_NUMBER: _ClassVar[int]
    STAGE_SIZES_FIELD_NUMBER: _ClassVar[int]
    STAGES_FIELD_NUMBER: _ClassVar[int]
    OVERWRITES_FIELD_NUMBER: _ClassVar[int]
    LEAVES_FIELD_NUMBER: _ClassVar[int]
    SIDE_EFFECTS_FIELD_NUMBER: _ClassVar[int]
    DURATION_US_FIELD_NUMBER: _ClassVar[int]
    REFUSAL_FIELD_NUMBER: _ClassVar[int]
    OUT_OF_RANGE_FIELD_NUMBER: _ClassVar[int]
    RUNS_ON_FIELD_NUMBER: _ClassVar[int]
    CHANGED_FILES_FIELD_NUMBER: _ClassVar[int]
    NOTES_FIELD_NUMBER: _ClassVar[int]
    KEY_COUNT_FIELD_NUMBER: _ClassVar[int]
    SOURCE_RUNS_FIELD_NUMBER: _ClassVar[int]
    LACKS_WORKER_FIELD_NUMBER: _ClassVar[int]
    STOPPED_POOLS_FIELD_NUMBER: _ClassVar[int]
    pipeline: str
    timezone: str
    runs: int
    partitions: int
    reruns: int
    groups: _containers.RepeatedCompositeFieldContainer[PlanGroup]
    options: _terms_pb2.BackfillOptions
    stage_sizes: _containers.RepeatedScalarFieldContainer[int]
    stages: int
    overwrites: _containers.RepeatedCompositeFieldContainer[VersionShare]
    leaves: _containers.RepeatedCompositeFieldContainer[VersionShare]
    side_effects: _containers.RepeatedScalarFieldContainer[str]
    duration_us: int
    refusal: str
    out_of_range: int
    runs_on: _containers.RepeatedScalarFieldContainer[str]
    changed_files: _containers.RepeatedScalarFieldContainer[str]
    notes: _containers.RepeatedScalarFieldContainer[str]
    key_count: int
    source_runs: _containers.RepeatedCompositeFieldContainer[SourceRun]
    lacks_worker: bool
    stopped_pools: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, pipeline: _Optional[str] = ..., timezone: _Optional[str] = ..., runs: _Optional[int] = ..., partitions: _Optional[int] = ..., reruns: _Optional[int] = ..., groups: _Optional[_Iterable[_Union[PlanGroup, _Mapping]]] = ..., options: _Optional[_Union[_terms_pb2.BackfillOptions, _Mapping]] = ..., stage_sizes: _Optional[_Iterable[int]] = ..., stages: _Optional[int] = ..., overwrites: _Optional[_Iterable[_Union[VersionShare, _Mapping]]] = ..., leaves: _Optional[_Iterable[_Union[VersionShare, _Mapping]]] = ..., side_effects: _Optional[_Iterable[str]] = ..., duration_us: _Optional[int] = ..., refusal: _Optional[str] = ..., out_of_range: _Optional[int] = ..., runs_on: _Optional[_Iterable[str]] = ..., changed_files: _Optional[_Iterable[str]] = ..., notes: _Optional[_Iterable[str]] = ..., key_count: _Optional[int] = ..., source_runs: _Optional[_Iterable[_Union[SourceRun, _Mapping]]] = ..., lacks_worker: bool = ..., stopped_pools: _Optional[_Iterable[str]] = ...) -> None: ...

class PlanGroup(_message.Message):
    __slots__ = ("decision", "partitions", "ranges", "range_count", "advice", "failed")
    DECISION_FIELD_NUMBER: _ClassVar[int]
    PARTITIONS_FIELD_NUMBER: _ClassVar[int]
    RANGES_FIELD_NUMBER: _ClassVar[int]
    RANGE_COUNT_FIELD_NUMBER: _ClassVar[int]
    ADVICE_FIELD_NUMBER: _ClassVar[int]
    FAILED_FIELD_NUMBER: _ClassVar[int]
    decision: Decision
    partitions: int
    ranges: _containers.RepeatedCompositeFieldContainer[PartitionRange]
    range_count: int
    advice: str
    failed: int
    def __init__(self, decision: _Optional[_Union[Decision, str]] = ..., partitions: _Optional[int] = ..., ranges: _Optional[_Iterable[_Union[PartitionRange, _Mapping]]] = ..., range_count: _Optional[int] = ..., advice: _Optional[str] = ..., failed: _Optional[int] = ...) -> None: ...

class SourceRun(_message.Message):
    __slots__ = ("logical_date_us", "key", "source", "source_run_id", "source_date")
    LOGICAL_DATE_US_FIELD_NUMBER: _ClassVar[int]
    KEY_FIELD_NUMBER: _ClassVar[int]
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    SOURCE_RUN_ID_FIELD_NUMBER: _ClassVar[int]
    SOURCE_DATE_FIELD_NUMBER: _ClassVar[int]
    logical_date_us: int
    key: str
    source: str
    source_run_id: str
    source_date: str
    def __init__(self, logical_date_us: _Optional[int] = ..., key: _Optional[str] = ..., source: _Optional[str] = ..., source_run_id: _Optional[str] = ..., source_date: _Optional[str] = ...) -> None: ...

class PartitionRange(_message.Message):
    __slots__ = ("first_us", "last_us", "partitions", "keys", "key_count", "end_us")
    FIRST_US_FIELD_NUMBER: _ClassVar[int]
    LAST_US_FIELD_NUMBER: _ClassVar[int]
    PARTITIONS_FIELD_NUMBER: _ClassVar[int]
    KEYS_FIELD_NUMBER: _ClassVar[int]
    KEY_COUNT_FIELD_NUMBER: _ClassVar[int]
    END_US_FIELD_NUMBER: _ClassVar[int]
    first_us: int
    last_us: int
    partitions: int
    keys: _containers.RepeatedScalarFieldContainer[str]
    key_count: int
    end_us: int
    def __init__(self, first_us: _Optional[int] = ..., last_us: _Optional[int] = ..., partitions: _Optional[int] = ..., keys: _Optional[_Iterable[str]] = ..., key_count: _Optional[int] = ..., end_us: _Optional[int] = ...) -> None: ...

class VersionShare(_message.Message):
    __slots__ = ("code_version", "partitions")
    CODE_VERSION_FIELD_NUMBER: _ClassVar[int]
    PARTITIONS_FIELD_NUMBER: _ClassVar[int]
    code_version: str
    partitions: int
    def __init__(self, code_version: _Optional[str] = ..., partitions: _Optional[int] = ...) -> None: ...

class Partition(_message.Message):
    __slots__ = ("interval_start_us", "interval_end_us", "status", "basic_status", "code_version", "run_id", "last_success", "stale", "tainted", "retired", "needs_run", "unplaced", "input_tainted", "late", "key", "other_versions", "replaced", "fingerprint")
    INTERVAL_START_US_FIELD_NUMBER: _ClassVar[int]
    INTERVAL_END_US_FIELD_NUMBER: _ClassVar[int]
    STATUS_FIELD_NUMBER: _ClassVar[int]
    BASIC_STATUS_FIELD_NUMBER: _ClassVar[int]
    CODE_VERSION_FIELD_NUMBER: _ClassVar[int]
    RUN_ID_FIELD_NUMBER: _ClassVar[int]
    LAST_SUCCESS_FIELD_NUMBER: _ClassVar[int]
    STALE_FIELD_NUMBER: _ClassVar[int]
    TAINTED_FIELD_NUMBER: _ClassVar[int]
    RETIRED_FIELD_NUMBER: _ClassVar[int]
    NEEDS_RUN_FIELD_NUMBER: _ClassVar[int]
    UNPLACED_FIELD_NUMBER: _ClassVar[int]
    INPUT_TAINTED_FIELD_NUMBER: _ClassVar[int]
    LATE_FIELD_NUMBER: _ClassVar[int]
    KEY_FIELD_NUMBER: _ClassVar[int]
    OTHER_VERSIONS_FIELD_NUMBER: _ClassVar[int]
    REPLACED_FIELD_NUMBER: _ClassVar[int]
    FINGERPRINT_FIELD_NUMBER: _ClassVar[int]
    interval_start_us: int
    interval_end_us: int
    status: PartitionStatus
    basic_status: PartitionStatus
    code_version: str
    run_id: int
    last_success: LastSuccess
    stale: bool
    tainted: bool
    retired: bool
    needs_run: bool
    unplaced: bool
    input_tainted: bool
    late: bool
    key: str
    other_versions: _containers.RepeatedScalarFieldContainer[str]
    replaced: bool
    fingerprint: str
    def __init__(self, interval_start_us: _Optional[int] = ..., interval_end_us: _Optional[int] = ..., status: _Optional[_Union[PartitionStatus, str]] = ..., basic_status: _Optional[_Union[PartitionStatus, str]] = ..., code_version: _Optional[str] = ..., run_id: _Optional[int] = ..., last_success: _Optional[_Union[LastSuccess, _Mapping]] = ..., stale: bool = ..., tainted: bool = ..., retired: bool = ..., needs_run: bool = ..., unplaced: bool = ..., input_tainted: bool = ..., late: bool = ..., key: _Optional[str] = ..., other_versions: _Optional[_Iterable[str]] = ..., replaced: bool = ..., fingerprint: _Optional[str] = ...) -> None: ...

class LastSuccess(_message.Message):
    __slots__ = ("run_id", "code_version", "ended_at_us")
    RUN_ID_FIELD_NUMBER: _ClassVar[int]
    CODE_VERSION_FIELD_NUMBER: _ClassVar[int]
    ENDED_AT_US_FIELD_NUMBER: _ClassVar[int]
    run_id: int
    code_version: str
    ended_at_us: int
    def __init__(self, run_id: _Optional[int] = ..., code_version: _Optional[str] = ..., ended_at_us: _Optional[int] = ...) -> None: ...

class AuditRow(_message.Message):
    __slots__ = ("interval_start_us", "interval_end_us", "run_id", "type", "backfill_id", "attempt", "current", "requested_by", "reason", "forced", "params_json", "supersedes", "source", "external_id", "partial", "pipeline", "timezone", "key")
    INTERVAL_START_US_FIELD_NUMBER: _ClassVar[int]
    INTERVAL_END_US_FIELD_NUMBER: _ClassVar[int]
    RUN_ID_FIELD_NUMBER: _ClassVar[int]
    TYPE_FIELD_NUMBER: _ClassVar[int]
    BACKFILL_ID_FIELD_NUMBER: _ClassVar[int]
    ATTEMPT_FIELD_NUMBER: _ClassVar[int]
    CURRENT_FIELD_NUMBER: _ClassVar[int]
    REQUESTED_BY_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    FORCED_FIELD_NUMBER: _ClassVar[int]
    PARAMS_JSON_FIELD_NUMBER: _ClassVar[int]
    SUPERSEDES_FIELD_NUMBER: _ClassVar[int]
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    EXTERNAL_ID_FIELD_NUMBER: _ClassVar[int]
    PARTIAL_FIELD_NUMBER: _ClassVar[int]
    PIPELINE_FIELD_NUMBER: _ClassVar[int]
    TIMEZONE_FIELD_NUMBER: _ClassVar[int]
    KEY_FIELD_NUMBER: _ClassVar[int]
    interval_start_us: int
    interval_end_us: int
    run_id: int
    type: _terms_pb2.RunType
    backfill_id: int
    attempt: Attempt
    current: bool
    requested_by: str
    reason: str
    forced: bool
    params_json: str
    supersedes: _containers.RepeatedScalarFieldContainer[int]
    source: str
    external_id: str
    partial: bool
    pipeline: str
    timezone: str
    key: str
    def __init__(self, interval_start_us: _Optional[int] = ..., interval_end_us: _Optional[int] = ..., run_id: _Optional[int] = ..., type: _Optional[_Union[_terms_pb2.RunType, str]] = ..., backfill_id: _Optional[int] = ..., attempt: _Optional[_Union[Attempt, _Mapping]] = ..., current: bool = ..., requested_by: _Optional[str] = ..., reason: _Optional[str] = ..., forced: bool = ..., params_json: _Optional[str] = ..., supersedes: _Optional[_Iterable[int]] = ..., source: _Optional[str] = ..., external_id: _Optional[str] = ..., partial: bool = ..., pipeline: _Optional[str] = ..., timezone: _Optional[str] = ..., key: _Optional[str] = ...) -> None: ...

class CodeVersionUse(_message.Message):
    __slots__ = ("code", "first_seen_us", "first_used_us", "last_used_us", "partitions", "pipelines", "revocations", "workers")
    CODE_FIELD_NUMBER: _ClassVar[int]
    FIRST_SEEN_US_FIELD_NUMBER: _ClassVar[int]
    FIRST_USED_US_FIELD_NUMBER: _ClassVar[int]
    LAST_USED_US_FIELD_NUMBER: _ClassVar[int]
    PARTITIONS_FIELD_NUMBER: _ClassVar[int]
    PIPELINES_FIELD_NUMBER: _ClassVar[int]
    REVOCATIONS_FIELD_NUMBER: _ClassVar[int]
    WORKERS_FIELD_NUMBER: _ClassVar[int]
    code: _terms_pb2.CodeVersion
    first_seen_us: int
    first_used_us: int
    last_used_us: int
    partitions: int
    pipelines: _containers.RepeatedScalarFieldContainer[str]
    revocations: _containers.RepeatedCompositeFieldContainer[Revocation]
    workers: int
    def __init__(self, code: _Optional[_Union[_terms_pb2.CodeVersion, _Mapping]] = ..., first_seen_us: _Optional[int] = ..., first_used_us: _Optional[int] = ..., last_used_us: _Optional[int] = ..., partitions: _Optional[int] = ..., pipelines: _Optional[_Iterable[str]] = ..., revocations: _Optional[_Iterable[_Union[Revocation, _Mapping]]] = ..., workers: _Optional[int] = ...) -> None: ...

class Revocation(_message.Message):
    __slots__ = ("pipeline", "reason", "revoked_by", "revoked_at_us", "introduced", "fixed", "version")
    PIPELINE_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    REVOKED_BY_FIELD_NUMBER: _ClassVar[int]
    REVOKED_AT_US_FIELD_NUMBER: _ClassVar[int]
    INTRODUCED_FIELD_NUMBER: _ClassVar[int]
    FIXED_FIELD_NUMBER: _ClassVar[int]
    VERSION_FIELD_NUMBER: _ClassVar[int]
    pipeline: str
    reason: str
    revoked_by: str
    revoked_at_us: int
    introduced: _containers.RepeatedScalarFieldContainer[str]
    fixed: _containers.RepeatedScalarFieldContainer[str]
    version: str
    def __init__(self, pipeline: _Optional[str] = ..., reason: _Optional[str] = ..., revoked_by: _Optional[str] = ..., revoked_at_us: _Optional[int] = ..., introduced: _Optional[_Iterable[str]] = ..., fixed: _Optional[_Iterable[str]] = ..., version: _Optional[str] = ...) -> None: ...

class Worker(_message.Message):
    __slots__ = ("name", "actor", "slots", "running", "pipelines", "code_versions", "connected_at_us", "last_heard_us", "draining", "revoked_versions")
    NAME_FIELD_NUMBER: _ClassVar[int]
    ACTOR_FIELD_NUMBER: _ClassVar[int]
    SLOTS_FIELD_NUMBER: _ClassVar[int]
    RUNNING_FIELD_NUMBER: _ClassVar[int]
    PIPELINES_FIELD_NUMBER: _ClassVar[int]
    CODE_VERSIONS_FIELD_NUMBER: _ClassVar[int]
    CONNECTED_AT_US_FIELD_NUMBER: _ClassVar[int]
    LAST_HEARD_US_FIELD_NUMBER: _ClassVar[int]
    DRAINING_FIELD_NUMBER: _ClassVar[int]
    REVOKED_VERSIONS_FIELD_NUMBER: _ClassVar[int]
    name: str
    actor: str
    slots: int
    running: int
    pipelines: _containers.RepeatedScalarFieldContainer[str]
    code_versions: _containers.RepeatedScalarFieldContainer[str]
    connected_at_us: int
    last_heard_us: int
    draining: bool
    revoked_versions: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, name: _Optional[str] = ..., actor: _Optional[str] = ..., slots: _Optional[int] = ..., running: _Optional[int] = ..., pipelines: _Optional[_Iterable[str]] = ..., code_versions: _Optional[_Iterable[str]] = ..., connected_at_us: _Optional[int] = ..., last_heard_us: _Optional[int] = ..., draining: bool = ..., revoked_versions: _Optional[_Iterable[str]] = ...) -> None: ...

class Token(_message.Message):
    __slots__ = ("name", "role", "pipelines", "created_by", "created_at_us", "revoked_at_us")
    NAME_FIELD_NUMBER: _ClassVar[int]
    ROLE_FIELD_NUMBER: _ClassVar[int]
    PIPELINES_FIELD_NUMBER: _ClassVar[int]
    CREATED_BY_FIELD_NUMBER: _ClassVar[int]
    CREATED_AT_US_FIELD_NUMBER: _ClassVar[int]
    REVOKED_AT_US_FIELD_NUMBER: _ClassVar[int]
    name: str
    role: _terms_pb2.Role
    pipelines: _containers.RepeatedScalarFieldContainer[str]
    created_by: str
    created_at_us: int
    revoked_at_us: int
    def __init__(self, name: _Optional[str] = ..., role: _Optional[_Union[_terms_pb2.Role, str]] = ..., pipelines: _Optional[_Iterable[str]] = ..., created_by: _Optional[str] = ..., created_at_us: _Optional[int] = ..., revoked_at_us: _Optional[int] = ...) -> None: ...

class Checkpoint(_message.Message):
    __slots__ = ("position", "hash")
    POSITION_FIELD_NUMBER: _ClassVar[int]
    HASH_FIELD_NUMBER: _ClassVar[int]
    position: int
    hash: bytes
    def __init__(self, position: _Optional[int] = ..., hash: _Optional[bytes] = ...) -> None: ...

class Repair(_message.Message):
    __slots__ = ("id", "state", "spec", "pipelines", "requested_by", "created_at_us", "ended_at_us", "next_step", "refusal", "digest")
    ID_FIELD_NUMBER: _ClassVar[int]
    STATE_FIELD_NUMBER: _ClassVar[int]
    SPEC_FIELD_NUMBER: _ClassVar[int]
    PIPELINES_FIELD_NUMBER: _ClassVar[int]
    REQUESTED_BY_FIELD_NUMBER: _ClassVar[int]
    CREATED_AT_US_FIELD_NUMBER: _ClassVar[int]
    ENDED_AT_US_FIELD_NUMBER: _ClassVar[int]
    NEXT_STEP_FIELD_NUMBER: _ClassVar[int]
    REFUSAL_FIELD_NUMBER: _ClassVar[int]
    DIGEST_FIELD_NUMBER: _ClassVar[int]
    id: int
    state: _terms_pb2.RepairState
    spec: _terms_pb2.RepairSpec
    pipelines: _containers.RepeatedCompositeFieldContainer[PipelineRepair]
    requested_by: str
    created_at_us: int
    ended_at_us: int
    next_step: str
    refusal: str
    digest: str
    def __init__(self, id: _Optional[int] = ..., state: _Optional[_Union[_terms_pb2.RepairState, str]] = ..., spec: _Optional[_Union[_terms_pb2.RepairSpec, _Mapping]] = ..., pipelines: _Optional[_Iterable[_Union[PipelineRepair, _Mapping]]] = ..., requested_by: _Optional[str] = ..., created_at_us: _Optional[int] = ..., ended_at_us: _Optional[int] = ..., next_step: _Optional[str] = ..., refusal: _Optional[str] = ..., digest: _Optional[str] = ...) -> None: ...

class PipelineRepair(_message.Message):
    __slots__ = ("pipeline", "timezone", "named", "partitions", "ranges", "runs", "bad_versions", "runs_on", "changed_files", "tainted", "unplaced", "left_out", "notes", "backfill_ids", "counts", "rerun", "digests_changed", "numbers", "tainted_keys", "source_runs")
    PIPELINE_FIELD_NUMBER: _ClassVar[int]
    TIMEZONE_FIELD_NUMBER: _ClassVar[int]
    NAMED_FIELD_NUMBER: _ClassVar[int]
    PARTITIONS_FIELD_NUMBER: _ClassVar[int]
    RANGES_FIELD_NUMBER: _ClassVar[int]
    RUNS_FIELD_NUMBER: _ClassVar[int]
    BAD_VERSIONS_FIELD_NUMBER: _ClassVar[int]
    RUNS_ON_FIELD_NUMBER: _ClassVar[int]
    CHANGED_FILES_FIELD_NUMBER: _ClassVar[int]
    TAINTED_FIELD_NUMBER: _ClassVar[int]
    UNPLACED_FIELD_NUMBER: _ClassVar[int]
    LEFT_OUT_FIELD_NUMBER: _ClassVar[int]
    NOTES_FIELD_NUMBER: _ClassVar[int]
    BACKFILL_IDS_FIELD_NUMBER: _ClassVar[int]
    COUNTS_FIELD_NUMBER: _ClassVar[int]
    RERUN_FIELD_NUMBER: _ClassVar[int]
    DIGESTS_CHANGED_FIELD_NUMBER: _ClassVar[int]
    NUMBERS_FIELD_NUMBER: _ClassVar[int]
    TAINTED_KEYS_FIELD_NUMBER: _ClassVar[int]
    SOURCE_RUNS_FIELD_NUMBER: _ClassVar[int]
    pipeline: str
    timezone: str
    named: bool
    partitions: int
    ranges: _containers.RepeatedCompositeFieldContainer[PartitionRange]
    runs: int
    bad_versions: _containers.RepeatedCompositeFieldContainer[VersionShare]
    runs_on: _containers.RepeatedScalarFieldContainer[str]
    changed_files: _containers.RepeatedScalarFieldContainer[str]
    tainted: int
    unplaced: _containers.RepeatedCompositeFieldContainer[VersionShare]
    left_out: bool
    notes: _containers.RepeatedScalarFieldContainer[str]
    backfill_ids: _containers.RepeatedScalarFieldContainer[int]
    counts: RunCounts
    rerun: int
    digests_changed: int
    numbers: _containers.RepeatedCompositeFieldContainer[NumberChange]
    tainted_keys: _containers.RepeatedScalarFieldContainer[str]
    source_runs: _containers.RepeatedCompositeFieldContainer[SourceRun]
    def __init__(self, pipeline: _Optional[str] = ..., timezone: _Optional[str] = ..., named: bool = ..., partitions: _Optional[int] = ..., ranges: _Optional[_Iterable[_Union[PartitionRange, _Mapping]]] = ..., runs: _Optional[int] = ..., bad_versions: _Optional[_Iterable[_Union[VersionShare, _Mapping]]] = ..., runs_on: _Optional[_Iterable[str]] = ..., changed_files: _Optional[_Iterable[str]] = ..., tainted: _Optional[int] = ..., unplaced: _Optional[_Iterable[_Union[VersionShare, _Mapping]]] = ..., left_out: bool = ..., notes: _Optional[_Iterable[str]] = ..., backfill_ids: _Optional[_Iterable[int]] = ..., counts: _Optional[_Union[RunCounts, _Mapping]] = ..., rerun: _Optional[int] = ..., digests_changed: _Optional[int] = ..., numbers: _Optional[_Iterable[_Union[NumberChange, _Mapping]]] = ..., tainted_keys: _Optional[_Iterable[str]] = ..., source_runs: _Optional[_Iterable[_Union[SourceRun, _Mapping]]] = ...) -> None: ...

class NumberChange(_message.Message):
    __slots__ = ("name", "before", "after")
    NAME_FIELD_NUMBER: _ClassVar[int]
    BEFORE_FIELD_NUMBER: _ClassVar[int]
    AFTER_FIELD_NUMBER: _ClassVar[int]
    name: str
    before: float
    after: float
    def __init__(self, name: _Optional[str] = ..., before: _Optional[float] = ..., after: _Optional[float] = ...) -> None: ...

class CodeChange(_message.Message):
    __slots__ = ("version", "fingerprint", "commits", "package_changes", "first_ran_at_us", "partitions", "numbers", "revoked", "versions")
    class NumbersEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: float
        def __init__(self, key: _Optional[str] = ..., value: _Optional[float] = ...) -> None: ...
    VERSION_FIELD_NUMBER: _ClassVar[int]
    FINGERPRINT_FIELD_NUMBER: _ClassVar[int]
    COMMITS_FIELD_NUMBER: _ClassVar[int]
    PACKAGE_CHANGES_FIELD_NUMBER: _ClassVar[int]
    FIRST_RAN_AT_US_FIELD_NUMBER: _ClassVar[int]
    PARTITIONS_FIELD_NUMBER: _ClassVar[int]
    NUMBERS_FIELD_NUMBER: _ClassVar[int]
    REVOKED_FIELD_NUMBER: _ClassVar[int]
    VERSIONS_FIELD_NUMBER: _ClassVar[int]
    version: str
    fingerprint: str
    commits: _containers.RepeatedCompositeFieldContainer[_terms_pb2.Commit]
    package_changes: _containers.RepeatedScalarFieldContainer[str]
    first_ran_at_us: int
    partitions: int
    numbers: _containers.ScalarMap[str, float]
    revoked: bool
    versions: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, version: _Optional[str] = ..., fingerprint: _Optional[str] = ..., commits: _Optional[_Iterable[_Union[_terms_pb2.Commit, _Mapping]]] = ..., package_changes: _Optional[_Iterable[str]] = ..., first_ran_at_us: _Optional[int] = ..., partitions: _Optional[int] = ..., numbers: _Optional[_Mapping[str, float]] = ..., revoked: bool = ..., versions: _Optional[_Iterable[str]] = ...) -> None: ...
