from run_ledger.v1 import terms_pb2 as _terms_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Iterable as _Iterable, Mapping as _Mapping, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Event(_message.Message):
    __slots__ = ("position", "time_us", "actor", "pipeline", "run_id", "request_id", "hash", "pipeline_applied", "pipeline_paused", "pipeline_resumed", "intervals_skipped", "partitions_invalidated", "partitions_late", "deadlines_checked", "coverage_seen", "keys_added", "keys_retired", "cursors_moved", "pipeline_renamed", "pipeline_retired", "source_seen", "run_created", "run_cancelled", "attempt_started", "attempt_ended", "attempt_returned", "stop_requested", "task_ended", "late_result_reported", "wait_started", "wait_passed", "wait_timed_out", "external_run_reported", "attempt_orphaned", "attempt_adopted", "backfill_created", "backfill_paused", "backfill_resumed", "backfill_updated", "backfill_cancelled", "backfill_ended", "stage_passed", "stage_approved", "stage_opened", "idempotency_checked", "repair_created", "repair_ended", "code_version_seen", "code_version_revoked", "code_version_restored", "commits_recorded", "defaults_seen", "checkout_committed", "environment_seen", "token_created", "token_revoked", "logs_purged", "pool_declared", "pool_limit_set")
    POSITION_FIELD_NUMBER: _ClassVar[int]
    TIME_US_FIELD_NUMBER: _ClassVar[int]
    ACTOR_FIELD_NUMBER: _ClassVar[int]
    PIPELINE_FIELD_NUMBER: _ClassVar[int]
    RUN_ID_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    HASH_FIELD_NUMBER: _ClassVar[int]
    PIPELINE_APPLIED_FIELD_NUMBER: _ClassVar[int]
    PIPELINE_PAUSED_FIELD_NUMBER: _ClassVar[int]
    PIPELINE_RESUMED_FIELD_NUMBER: _ClassVar[int]
    INTERVALS_SKIPPED_FIELD_NUMBER: _ClassVar[int]
    PARTITIONS_INVALIDATED_FIELD_NUMBER: _ClassVar[int]
    PARTITIONS_LATE_FIELD_NUMBER: _ClassVar[int]
    DEADLINES_CHECKED_FIELD_NUMBER: _ClassVar[int]
    COVERAGE_SEEN_FIELD_NUMBER: _ClassVar[int]
    KEYS_ADDED_FIELD_NUMBER: _ClassVar[int]
    KEYS_RETIRED_FIELD_NUMBER: _ClassVar[int]
    CURSORS_MOVED_FIELD_NUMBER: _ClassVar[int]
    PIPELINE_RENAMED_FIELD_NUMBER: _ClassVar[int]
    PIPELINE_RETIRED_FIELD_NUMBER: _ClassVar[int]
    SOURCE_SEEN_FIELD_NUMBER: _ClassVar[int]
    RUN_CREATED_FIELD_NUMBER: _ClassVar[int]
    RUN_CANCELLED_FIELD_NUMBER: _ClassVar[int]
    ATTEMPT_STARTED_FIELD_NUMBER: _ClassVar[int]
    ATTEMPT_ENDED_FIELD_NUMBER: _ClassVar[int]
    ATTEMPT_RETURNED_FIELD_NUMBER: _ClassVar[int]
    STOP_REQUESTED_FIELD_NUMBER: _ClassVar[int]
    TASK_ENDED_FIELD_NUMBER: _ClassVar[int]
    LATE_RESULT_REPORTED_FIELD_NUMBER: _ClassVar[int]
    WAIT_STARTED_FIELD_NUMBER: _ClassVar[int]
    WAIT_PASSED_FIELD_NUMBER: _ClassVar[int]
    WAIT_TIMED_OUT_FIELD_NUMBER: _ClassVar[int]
    EXTERNAL_RUN_REPORTED_FIELD_NUMBER: _ClassVar[int]
    ATTEMPT_ORPHANED_FIELD_NUMBER: _ClassVar[int]
    ATTEMPT_ADOPTED_FIELD_NUMBER: _ClassVar[int]
    BACKFILL_CREATED_FIELD_NUMBER: _ClassVar[int]
    BACKFILL_PAUSED_FIELD_NUMBER: _ClassVar[int]
    BACKFILL_RESUMED_FIELD_NUMBER: _ClassVar[int]
    BACKFILL_UPDATED_FIELD_NUMBER: _ClassVar[int]
    BACKFILL_CANCELLED_FIELD_NUMBER: _ClassVar[int]
    BACKFILL_ENDED_FIELD_NUMBER: _ClassVar[int]
    STAGE_PASSED_FIELD_NUMBER: _ClassVar[int]
    STAGE_APPROVED_FIELD_NUMBER: _ClassVar[int]
    STAGE_OPENED_FIELD_NUMBER: _ClassVar[int]
    IDEMPOTENCY_CHECKED_FIELD_NUMBER: _ClassVar[int]
    REPAIR_CREATED_FIELD_NUMBER: _ClassVar[int]
    REPAIR_ENDED_FIELD_NUMBER: _ClassVar[int]
    CODE_VERSION_SEEN_FIELD_NUMBER: _ClassVar[int]
    CODE_VERSION_REVOKED_FIELD_NUMBER: _ClassVar[int]
    CODE_VERSION_RESTORED_FIELD_NUMBER: _ClassVar[int]
    COMMITS_RECORDED_FIELD_NUMBER: _ClassVar[int]
    DEFAULTS_SEEN_FIELD_NUMBER: _ClassVar[int]
    CHECKOUT_COMMITTED_FIELD_NUMBER: _ClassVar[int]
    ENVIRONMENT_SEEN_FIELD_NUMBER: _ClassVar[int]
    TOKEN_CREATED_FIELD_NUMBER: _ClassVar[int]
    TOKEN_REVOKED_FIELD_NUMBER: _ClassVar[int]
    LOGS_PURGED_FIELD_NUMBER: _ClassVar[int]
    POOL_DECLARED_FIELD_NUMBER: _ClassVar[int]
    POOL_LIMIT_SET_FIELD_NUMBER: _ClassVar[int]
    position: int
    time_us: int
    actor: str
    pipeline: str
    run_id: int
    request_id: str
    hash: bytes
    pipeline_applied: PipelineApplied
    pipeline_paused: PipelinePaused
    pipeline_resumed: PipelineResumed
    intervals_skipped: IntervalsSkipped
    partitions_invalidated: PartitionsInvalidated
    partitions_late: PartitionsLate
    deadlines_checked: DeadlinesChecked
    coverage_seen: CoverageSeen
    keys_added: KeysAdded
    keys_retired: KeysRetired
    cursors_moved: CursorsMoved
    pipeline_renamed: PipelineRenamed
    pipeline_retired: PipelineRetired
    source_seen: SourceSeen
    run_created: RunCreated
    run_cancelled: RunCancelled
    attempt_started: AttemptStarted
    attempt_ended: AttemptEnded
    attempt_returned: AttemptReturned
    stop_requested: StopRequested
    task_ended: TaskEnded
    late_result_reported: LateResultReported
    wait_started: WaitStarted
    wait_passed: WaitPassed
    wait_timed_out: WaitTimedOut
    external_run_reported: ExternalRunReported
    attempt_orphaned: AttemptOrphaned
    attempt_adopted: AttemptAdopted
    backfill_created: BackfillCreated
    backfill_paused: BackfillPaused
    backfill_resumed: BackfillResumed
    backfill_updated: BackfillUpdated
    backfill_cancelled: BackfillCancelled
    backfill_ended: BackfillEnded
    stage_passed: StagePassed
    stage_approved: StageApproved
    stage_opened: StageOpened
    idempotency_checked: IdempotencyChecked
    repair_created: RepairCreated
    repair_ended: RepairEnded
    code_version_seen: CodeVersionSeen
    code_version_revoked: CodeVersionRevoked
    code_version_restored: CodeVersionRestored
    commits_recorded: CommitsRecorded
    defaults_seen: DefaultsSeen
    checkout_committed: CheckoutCommitted
    environment_seen: EnvironmentSeen
    token_created: TokenCreated
    token_revoked: TokenRevoked
    logs_purged: LogsPurged
    pool_declared: PoolDeclared
    pool_limit_set: PoolLimitSet
    def __init__(self, position: _Optional[int] = ..., time_us: _Optional[int] = ..., actor: _Optional[str] = ..., pipeline: _Optional[str] = ..., run_id: _Optional[int] = ..., request_id: _Optional[str] = ..., hash: _Optional[bytes] = ..., pipeline_applied: _Optional[_Union[PipelineApplied, _Mapping]] = ..., pipeline_paused: _Optional[_Union[PipelinePaused, _Mapping]] = ..., pipeline_resumed: _Optional[_Union[PipelineResumed, _Mapping]] = ..., intervals_skipped: _Optional[_Union[IntervalsSkipped, _Mapping]] = ..., partitions_invalidated: _Optional[_Union[PartitionsInvalidated, _Mapping]] = ..., partitions_late: _Optional[_Union[PartitionsLate, _Mapping]] = ..., deadlines_checked: _Optional[_Union[DeadlinesChecked, _Mapping]] = ..., coverage_seen: _Optional[_Union[CoverageSeen, _Mapping]] = ..., keys_added: _Optional[_Union[KeysAdded, _Mapping]] = ..., keys_retired: _Optional[_Union[KeysRetired, _Mapping]] = ..., cursors_moved: _Optional[_Union[CursorsMoved, _Mapping]] = ..., pipeline_renamed: _Optional[_Union[PipelineRenamed, _Mapping]] = ..., pipeline_retired: _Optional[_Union[PipelineRetired, _Mapping]] = ..., source_seen: _Optional[_Union[SourceSeen, _Mapping]] = ..., run_created: _Optional[_Union[RunCreated, _Mapping]] = ..., run_cancelled: _Optional[_Union[RunCancelled, _Mapping]] = ..., attempt_started: _Optional[_Union[AttemptStarted, _Mapping]] = ..., attempt_ended: _Optional[_Union[AttemptEnded, _Mapping]] = ..., attempt_returned: _Optional[_Union[AttemptReturned, _Mapping]] = ..., stop_requested: _Optional[_Union[StopRequested, _Mapping]] = ..., task_ended: _Optional[_Union[TaskEnded, _Mapping]] = ..., late_result_reported: _Optional[_Union[LateResultReported, _Mapping]] = ..., wait_started: _Optional[_Union[WaitStarted, _Mapping]] = ..., wait_passed: _Optional[_Union[WaitPassed, _Mapping]] = ..., wait_timed_out: _Optional[_Union[WaitTimedOut, _Mapping]] = ..., external_run_reported: _Optional[_Union[ExternalRunReported, _Mapping]] = ..., attempt_orphaned: _Optional[_Union[AttemptOrphaned, _Mapping]] = ..., attempt_adopted: _Optional[_Union[AttemptAdopted, _Mapping]] = ..., backfill_created: _Optional[_Union[BackfillCreated, _Mapping]] = ..., backfill_paused: _Optional[_Union[BackfillPaused, _Mapping]] = ..., backfill_resumed: _Optional[_Union[BackfillResumed, _Mapping]] = ..., backfill_updated: _Optional[_Union[BackfillUpdated, _Mapping]] = ..., backfill_cancelled: _Optional[_Union[BackfillCancelled, _Mapping]] = ..., backfill_ended: _Optional[_Union[BackfillEnded, _Mapping]] = ..., stage_passed: _Optional[_Union[StagePassed, _Mapping]] = ..., stage_approved: _Optional[_Union[StageApproved, _Mapping]] = ..., stage_opened: _Optional[_Union[StageOpened, _Mapping]] = ..., idempotency_checked: _Optional[_Union[IdempotencyChecked, _Mapping]] = ..., repair_created: _Optional[_Union[RepairCreated, _Mapping]] = ..., repair_ended: _Optional[_Union[RepairEnded, _Mapping]] = ..., code_version_seen: _Optional[_Union[CodeVersionSeen, _Mapping]] = ..., code_version_revoked: _Optional[_Union[CodeVersionRevoked, _Mapping]] = ..., code_version_restored: _Optional[_Union[CodeVersionRestored, _Mapping]] = ..., commits_recorded: _Optional[_Union[CommitsRecorded, _Mapping]] = ..., defaults_seen: _Optional[_Union[DefaultsSeen, _Mapping]] = ..., checkout_committed: _Optional[_Union[CheckoutCommitted, _Mapping]] = ..., environment_seen: _Optional[_Union[EnvironmentSeen, _Mapping]] = ..., token_created: _Optional[_Union[TokenCreated, _Mapping]] = ..., token_revoked: _Optional[_Union[TokenRevoked, _Mapping]] = ..., logs_purged: _Optional[_Union[LogsPurged, _Mapping]] = ..., pool_declared: _Optional[_Union[PoolDeclared, _Mapping]] = ..., pool_limit_set: _Optional[_Union[PoolLimitSet, _Mapping]] = ...) -> None: ...

class PipelineApplied(_message.Message):
    __slots__ = ("definition", "cursor_us", "forced", "calendar_days")
    DEFINITION_FIELD_NUMBER: _ClassVar[int]
    CURSOR_US_FIELD_NUMBER: _ClassVar[int]
    FORCED_FIELD_NUMBER: _ClassVar[int]
    CALENDAR_DAYS_FIELD_NUMBER: _ClassVar[int]
    definition: _terms_pb2.PipelineDefinition
    cursor_us: int
    forced: bool
    calendar_days: bool
    def __init__(self, definition: _Optional[_Union[_terms_pb2.PipelineDefinition, _Mapping]] = ..., cursor_us: _Optional[int] = ..., forced: bool = ..., calendar_days: bool = ...) -> None: ...

class PoolDeclared(_message.Message):
    __slots__ = ("pool", "declared_limit", "limit")
    POOL_FIELD_NUMBER: _ClassVar[int]
    DECLARED_LIMIT_FIELD_NUMBER: _ClassVar[int]
    LIMIT_FIELD_NUMBER: _ClassVar[int]
    pool: str
    declared_limit: int
    limit: int
    def __init__(self, pool: _Optional[str] = ..., declared_limit: _Optional[int] = ..., limit: _Optional[int] = ...) -> None: ...

class PoolLimitSet(_message.Message):
    __slots__ = ("pool", "limit", "reason")
    POOL_FIELD_NUMBER: _ClassVar[int]
    LIMIT_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    pool: str
    limit: int
    reason: str
    def __init__(self, pool: _Optional[str] = ..., limit: _Optional[int] = ..., reason: _Optional[str] = ...) -> None: ...

class PipelineRenamed(_message.Message):
    __slots__ = ("pipeline", "former")
    PIPELINE_FIELD_NUMBER: _ClassVar[int]
    FORMER_FIELD_NUMBER: _ClassVar[int]
    pipeline: str
    former: str
    def __init__(self, pipeline: _Optional[str] = ..., former: _Optional[str] = ...) -> None: ...

class PipelineRetired(_message.Message):
    __slots__ = ("pipeline",)
    PIPELINE_FIELD_NUMBER: _ClassVar[int]
    pipeline: str
    def __init__(self, pipeline: _Optional[str] = ...) -> None: ...

class SourceSeen(_message.Message):
    __slots__ = ("pipeline", "file", "job")
    PIPELINE_FIELD_NUMBER: _ClassVar[int]
    FILE_FIELD_NUMBER: _ClassVar[int]
    JOB_FIELD_NUMBER: _ClassVar[int]
    pipeline: str
    file: str
    job: str
    def __init__(self, pipeline: _Optional[str] = ..., file: _Optional[str] = ..., job: _Optional[str] = ...) -> None: ...

class PipelinePaused(_message.Message):
    __slots__ = ("pipeline",)
    PIPELINE_FIELD_NUMBER: _ClassVar[int]
    pipeline: str
    def __init__(self, pipeline: _Optional[str] = ...) -> None: ...

class PipelineResumed(_message.Message):
    __slots__ = ("pipeline",)
    PIPELINE_FIELD_NUMBER: _ClassVar[int]
    pipeline: str
    def __init__(self, pipeline: _Optional[str] = ...) -> None: ...

class KeysAdded(_message.Message):
    __slots__ = ("pipeline", "keys", "start_us", "cursor_us", "awaited_from_us", "inherit")
    PIPELINE_FIELD_NUMBER: _ClassVar[int]
    KEYS_FIELD_NUMBER: _ClassVar[int]
    START_US_FIELD_NUMBER: _ClassVar[int]
    CURSOR_US_FIELD_NUMBER: _ClassVar[int]
    AWAITED_FROM_US_FIELD_NUMBER: _ClassVar[int]
    INHERIT_FIELD_NUMBER: _ClassVar[int]
    pipeline: str
    keys: _containers.RepeatedScalarFieldContainer[str]
    start_us: int
    cursor_us: int
    awaited_from_us: int
    inherit: bool
    def __init__(self, pipeline: _Optional[str] = ..., keys: _Optional[_Iterable[str]] = ..., start_us: _Optional[int] = ..., cursor_us: _Optional[int] = ..., awaited_from_us: _Optional[int] = ..., inherit: bool = ...) -> None: ...

class KeysRetired(_message.Message):
    __slots__ = ("pipeline", "keys", "until_us")
    PIPELINE_FIELD_NUMBER: _ClassVar[int]
    KEYS_FIELD_NUMBER: _ClassVar[int]
    UNTIL_US_FIELD_NUMBER: _ClassVar[int]
    pipeline: str
    keys: _containers.RepeatedScalarFieldContainer[str]
    until_us: int
    def __init__(self, pipeline: _Optional[str] = ..., keys: _Optional[_Iterable[str]] = ..., until_us: _Optional[int] = ...) -> None: ...

class CursorsMoved(_message.Message):
    __slots__ = ("pipeline", "keys", "cursor_us")
    PIPELINE_FIELD_NUMBER: _ClassVar[int]
    KEYS_FIELD_NUMBER: _ClassVar[int]
    CURSOR_US_FIELD_NUMBER: _ClassVar[int]
    pipeline: str
    keys: _containers.RepeatedScalarFieldContainer[str]
    cursor_us: int
    def __init__(self, pipeline: _Optional[str] = ..., keys: _Optional[_Iterable[str]] = ..., cursor_us: _Optional[int] = ...) -> None: ...

class IntervalsSkipped(_message.Message):
    __slots__ = ("pipeline", "start_us", "end_us", "reason", "key")
    PIPELINE_FIELD_NUMBER: _ClassVar[int]
    START_US_FIELD_NUMBER: _ClassVar[int]
    END_US_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    KEY_FIELD_NUMBER: _ClassVar[int]
    pipeline: str
    start_us: int
    end_us: int
    reason: str
    key: str
    def __init__(self, pipeline: _Optional[str] = ..., start_us: _Optional[int] = ..., end_us: _Optional[int] = ..., reason: _Optional[str] = ..., key: _Optional[str] = ...) -> None: ...

class PartitionsInvalidated(_message.Message):
    __slots__ = ("pipeline", "start_us", "end_us", "reason", "keys")
    PIPELINE_FIELD_NUMBER: _ClassVar[int]
    START_US_FIELD_NUMBER: _ClassVar[int]
    END_US_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    KEYS_FIELD_NUMBER: _ClassVar[int]
    pipeline: str
    start_us: int
    end_us: int
    reason: str
    keys: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, pipeline: _Optional[str] = ..., start_us: _Optional[int] = ..., end_us: _Optional[int] = ..., reason: _Optional[str] = ..., keys: _Optional[_Iterable[str]] = ...) -> None: ...

class PartitionsLate(_message.Message):
    __slots__ = ("pipeline", "spans", "key_spans", "partitions", "paused", "same_pause")
    PIPELINE_FIELD_NUMBER: _ClassVar[int]
    SPANS_FIELD_NUMBER: _ClassVar[int]
    KEY_SPANS_FIELD_NUMBER: _ClassVar[int]
    PARTITIONS_FIELD_NUMBER: _ClassVar[int]
    PAUSED_FIELD_NUMBER: _ClassVar[int]
    SAME_PAUSE_FIELD_NUMBER: _ClassVar[int]
    pipeline: str
    spans: _containers.RepeatedCompositeFieldContainer[_terms_pb2.Span]
    key_spans: _containers.RepeatedCompositeFieldContainer[_terms_pb2.KeySpans]
    partitions: int
    paused: bool
    same_pause: bool
    def __init__(self, pipeline: _Optional[str] = ..., spans: _Optional[_Iterable[_Union[_terms_pb2.Span, _Mapping]]] = ..., key_spans: _Optional[_Iterable[_Union[_terms_pb2.KeySpans, _Mapping]]] = ..., partitions: _Optional[int] = ..., paused: bool = ..., same_pause: bool = ...) -> None: ...

class DeadlinesChecked(_message.Message):
    __slots__ = ("pipeline", "until_us", "start_us")
    PIPELINE_FIELD_NUMBER: _ClassVar[int]
    UNTIL_US_FIELD_NUMBER: _ClassVar[int]
    START_US_FIELD_NUMBER: _ClassVar[int]
    pipeline: str
    until_us: int
    start_us: int
    def __init__(self, pipeline: _Optional[str] = ..., until_us: _Optional[int] = ..., start_us: _Optional[int] = ...) -> None: ...

class RunCreated(_message.Message):
    __slots__ = ("run_id", "pipeline", "type", "interval_start_us", "interval_end_us", "run_after_us", "backfill_id", "rank", "supersedes", "inner_boundaries_us", "unpartitioned", "first", "replaces", "lookback", "params_json", "reason", "forced", "partial", "per_params", "side_effects_allowed", "overrides_json", "key", "followers", "stale")
    RUN_ID_FIELD_NUMBER: _ClassVar[int]
    PIPELINE_FIELD_NUMBER: _ClassVar[int]
    TYPE_FIELD_NUMBER: _ClassVar[int]
    INTERVAL_START_US_FIELD_NUMBER: _ClassVar[int]
    INTERVAL_END_US_FIELD_NUMBER: _ClassVar[int]
    RUN_AFTER_US_FIELD_NUMBER: _ClassVar[int]
    BACKFILL_ID_FIELD_NUMBER: _ClassVar[int]
    RANK_FIELD_NUMBER: _ClassVar[int]
    SUPERSEDES_FIELD_NUMBER: _ClassVar[int]
    INNER_BOUNDARIES_US_FIELD_NUMBER: _ClassVar[int]
    UNPARTITIONED_FIELD_NUMBER: _ClassVar[int]
    FIRST_FIELD_NUMBER: _ClassVar[int]
    REPLACES_FIELD_NUMBER: _ClassVar[int]
    LOOKBACK_FIELD_NUMBER: _ClassVar[int]
    PARAMS_JSON_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    FORCED_FIELD_NUMBER: _ClassVar[int]
    PARTIAL_FIELD_NUMBER: _ClassVar[int]
    PER_PARAMS_FIELD_NUMBER: _ClassVar[int]
    SIDE_EFFECTS_ALLOWED_FIELD_NUMBER: _ClassVar[int]
    OVERRIDES_JSON_FIELD_NUMBER: _ClassVar[int]
    KEY_FIELD_NUMBER: _ClassVar[int]
    FOLLOWERS_FIELD_NUMBER: _ClassVar[int]
    STALE_FIELD_NUMBER: _ClassVar[int]
    run_id: int
    pipeline: str
    type: _terms_pb2.RunType
    interval_start_us: int
    interval_end_us: int
    run_after_us: int
    backfill_id: int
    rank: int
    supersedes: _containers.RepeatedScalarFieldContainer[int]
    inner_boundaries_us: _containers.RepeatedScalarFieldContainer[int]
    unpartitioned: bool
    first: bool
    replaces: int
    lookback: bool
    params_json: str
    reason: str
    forced: bool
    partial: bool
    per_params: bool
    side_effects_allowed: bool
    overrides_json: str
    key: str
    followers: int
    stale: bool
    def __init__(self, run_id: _Optional[int] = ..., pipeline: _Optional[str] = ..., type: _Optional[_Union[_terms_pb2.RunType, str]] = ..., interval_start_us: _Optional[int] = ..., interval_end_us: _Optional[int] = ..., run_after_us: _Optional[int] = ..., backfill_id: _Optional[int] = ..., rank: _Optional[int] = ..., supersedes: _Optional[_Iterable[int]] = ..., inner_boundaries_us: _Optional[_Iterable[int]] = ..., unpartitioned: bool = ..., first: bool = ..., replaces: _Optional[int] = ..., lookback: bool = ..., params_json: _Optional[str] = ..., reason: _Optional[str] = ..., forced: bool = ..., partial: bool = ..., per_params: bool = ..., side_effects_allowed: bool = ..., overrides_json: _Optional[str] = ..., key: _Optional[str] = ..., followers: _Optional[int] = ..., stale: bool = ...) -> None: ...

class RunCancelled(_message.Message):
    __slots__ = ("run_id",)
    RUN_ID_FIELD_NUMBER: _ClassVar[int]
    run_id: int
    def __init__(self, run_id: _Optional[int] = ...) -> None: ...

class WaitStarted(_message.Message):
    __slots__ = ("run_id", "error")
    RUN_ID_FIELD_NUMBER: _ClassVar[int]
    ERROR_FIELD_NUMBER: _ClassVar[int]
    run_id: int
    error: str
    def __init__(self, run_id: _Optional[int] = ..., error: _Optional[str] = ...) -> None: ...

class WaitPassed(_message.Message):
    __slots__ = ("run_id", "worker", "code_version")
    RUN_ID_FIELD_NUMBER: _ClassVar[int]
    WORKER_FIELD_NUMBER: _ClassVar[int]
    CODE_VERSION_FIELD_NUMBER: _ClassVar[int]
    run_id: int
    worker: str
    code_version: str
    def __init__(self, run_id: _Optional[int] = ..., worker: _Optional[str] = ..., code_version: _Optional[str] = ...) -> None: ...

class WaitTimedOut(_message.Message):
    __slots__ = ("run_id", "error")
    RUN_ID_FIELD_NUMBER: _ClassVar[int]
    ERROR_FIELD_NUMBER: _ClassVar[int]
    run_id: int
    error: str
    def __init__(self, run_id: _Optional[int] = ..., error: _Optional[str] = ...) -> None: ...

class AttemptStarted(_message.Message):
    __slots__ = ("run_id", "attempt", "worker", "code_version", "lease_timeout_us", "fingerprint", "environment", "exempt_through", "defaults_from", "remote", "handle")
    RUN_ID_FIELD_NUMBER: _ClassVar[int]
    ATTEMPT_FIELD_NUMBER: _ClassVar[int]
    WORKER_FIELD_NUMBER: _ClassVar[int]
    CODE_VERSION_FIELD_NUMBER: _ClassVar[int]
    LEASE_TIMEOUT_US_FIELD_NUMBER: _ClassVar[int]
    FINGERPRINT_FIELD_NUMBER: _ClassVar[int]
    ENVIRONMENT_FIELD_NUMBER: _ClassVar[int]
    EXEMPT_THROUGH_FIELD_NUMBER: _ClassVar[int]
    DEFAULTS_FROM_FIELD_NUMBER: _ClassVar[int]
    REMOTE_FIELD_NUMBER: _ClassVar[int]
    HANDLE_FIELD_NUMBER: _ClassVar[int]
    run_id: int
    attempt: int
    worker: str
    code_version: str
    lease_timeout_us: int
    fingerprint: str
    environment: str
    exempt_through: int
    defaults_from: _terms_pb2.Code
    remote: str
    handle: str
    def __init__(self, run_id: _Optional[int] = ..., attempt: _Optional[int] = ..., worker: _Optional[str] = ..., code_version: _Optional[str] = ..., lease_timeout_us: _Optional[int] = ..., fingerprint: _Optional[str] = ..., environment: _Optional[str] = ..., exempt_through: _Optional[int] = ..., defaults_from: _Optional[_Union[_terms_pb2.Code, _Mapping]] = ..., remote: _Optional[str] = ..., handle: _Optional[str] = ...) -> None: ...

class AttemptEnded(_message.Message):
    __slots__ = ("run_id", "outcome", "run_state", "details", "recovered")
    RUN_ID_FIELD_NUMBER: _ClassVar[int]
    OUTCOME_FIELD_NUMBER: _ClassVar[int]
    RUN_STATE_FIELD_NUMBER: _ClassVar[int]
    DETAILS_FIELD_NUMBER: _ClassVar[int]
    RECOVERED_FIELD_NUMBER: _ClassVar[int]
    run_id: int
    outcome: _terms_pb2.Outcome
    run_state: _terms_pb2.RunState
    details: AttemptDetails
    recovered: bool
    def __init__(self, run_id: _Optional[int] = ..., outcome: _Optional[_Union[_terms_pb2.Outcome, str]] = ..., run_state: _Optional[_Union[_terms_pb2.RunState, str]] = ..., details: _Optional[_Union[AttemptDetails, _Mapping]] = ..., recovered: bool = ...) -> None: ...

class AttemptDetails(_message.Message):
    __slots__ = ("error", "output_json", "digest", "code_changed", "retry_at_us", "excused", "changed_to", "also_ran", "ran", "external_id")
    ERROR_FIELD_NUMBER: _ClassVar[int]
    OUTPUT_JSON_FIELD_NUMBER: _ClassVar[int]
    DIGEST_FIELD_NUMBER: _ClassVar[int]
    CODE_CHANGED_FIELD_NUMBER: _ClassVar[int]
    RETRY_AT_US_FIELD_NUMBER: _ClassVar[int]
    EXCUSED_FIELD_NUMBER: _ClassVar[int]
    CHANGED_TO_FIELD_NUMBER: _ClassVar[int]
    ALSO_RAN_FIELD_NUMBER: _ClassVar[int]
    RAN_FIELD_NUMBER: _ClassVar[int]
    EXTERNAL_ID_FIELD_NUMBER: _ClassVar[int]
    error: str
    output_json: str
    digest: str
    code_changed: bool
    retry_at_us: int
    excused: bool
    changed_to: str
    also_ran: _containers.RepeatedCompositeFieldContainer[_terms_pb2.Code]
    ran: str
    external_id: str
    def __init__(self, error: _Optional[str] = ..., output_json: _Optional[str] = ..., digest: _Optional[str] = ..., code_changed: bool = ..., retry_at_us: _Optional[int] = ..., excused: bool = ..., changed_to: _Optional[str] = ..., also_ran: _Optional[_Iterable[_Union[_terms_pb2.Code, _Mapping]]] = ..., ran: _Optional[str] = ..., external_id: _Optional[str] = ...) -> None: ...

class AttemptReturned(_message.Message):
    __slots__ = ("run_id", "fence")
    RUN_ID_FIELD_NUMBER: _ClassVar[int]
    FENCE_FIELD_NUMBER: _ClassVar[int]
    run_id: int
    fence: int
    def __init__(self, run_id: _Optional[int] = ..., fence: _Optional[int] = ...) -> None: ...

class AttemptOrphaned(_message.Message):
    __slots__ = ("run_id", "released")
    RUN_ID_FIELD_NUMBER: _ClassVar[int]
    RELEASED_FIELD_NUMBER: _ClassVar[int]
    run_id: int
    released: bool
    def __init__(self, run_id: _Optional[int] = ..., released: bool = ...) -> None: ...

class AttemptAdopted(_message.Message):
    __slots__ = ("run_id", "worker")
    RUN_ID_FIELD_NUMBER: _ClassVar[int]
    WORKER_FIELD_NUMBER: _ClassVar[int]
    run_id: int
    worker: str
    def __init__(self, run_id: _Optional[int] = ..., worker: _Optional[str] = ...) -> None: ...

class StopRequested(_message.Message):
    __slots__ = ("run_id", "cancel")
    RUN_ID_FIELD_NUMBER: _ClassVar[int]
    CANCEL_FIELD_NUMBER: _ClassVar[int]
    run_id: int
    cancel: bool
    def __init__(self, run_id: _Optional[int] = ..., cancel: bool = ...) -> None: ...

class TaskEnded(_message.Message):
    __slots__ = ("run_id", "attempt", "task", "outcome", "duration_us", "error")
    RUN_ID_FIELD_NUMBER: _ClassVar[int]
    ATTEMPT_FIELD_NUMBER: _ClassVar[int]
    TASK_FIELD_NUMBER: _ClassVar[int]
    OUTCOME_FIELD_NUMBER: _ClassVar[int]
    DURATION_US_FIELD_NUMBER: _ClassVar[int]
    ERROR_FIELD_NUMBER: _ClassVar[int]
    run_id: int
    attempt: int
    task: str
    outcome: _terms_pb2.Outcome
    duration_us: int
    error: str
    def __init__(self, run_id: _Optional[int] = ..., attempt: _Optional[int] = ..., task: _Optional[str] = ..., outcome: _Optional[_Union[_terms_pb2.Outcome, str]] = ..., duration_us: _Optional[int] = ..., error: _Optional[str] = ...) -> None: ...

class LateResultReported(_message.Message):
    __slots__ = ("run_id", "attempt", "outcome")
    RUN_ID_FIELD_NUMBER: _ClassVar[int]
    ATTEMPT_FIELD_NUMBER: _ClassVar[int]
    OUTCOME_FIELD_NUMBER: _ClassVar[int]
    run_id: int
    attempt: int
    outcome: _terms_pb2.Outcome
    def __init__(self, run_id: _Optional[int] = ..., attempt: _Optional[int] = ..., outcome: _Optional[_Union[_terms_pb2.Outcome, str]] = ...) -> None: ...

class ExternalRunReported(_message.Message):
    __slots__ = ("run_id", "run", "boundaries_us", "first_position", "first_time_us", "ended_position", "first_actor", "failed", "supersedes", "interval", "started_at_us", "ended_at_us", "partial", "marked", "recovered")
    RUN_ID_FIELD_NUMBER: _ClassVar[int]
    RUN_FIELD_NUMBER: _ClassVar[int]
    BOUNDARIES_US_FIELD_NUMBER: _ClassVar[int]
    FIRST_POSITION_FIELD_NUMBER: _ClassVar[int]
    FIRST_TIME_US_FIELD_NUMBER: _ClassVar[int]
    ENDED_POSITION_FIELD_NUMBER: _ClassVar[int]
    FIRST_ACTOR_FIELD_NUMBER: _ClassVar[int]
    FAILED_FIELD_NUMBER: _ClassVar[int]
    SUPERSEDES_FIELD_NUMBER: _ClassVar[int]
    INTERVAL_FIELD_NUMBER: _ClassVar[int]
    STARTED_AT_US_FIELD_NUMBER: _ClassVar[int]
    ENDED_AT_US_FIELD_NUMBER: _ClassVar[int]
    PARTIAL_FIELD_NUMBER: _ClassVar[int]
    MARKED_FIELD_NUMBER: _ClassVar[int]
    RECOVERED_FIELD_NUMBER: _ClassVar[int]
    run_id: int
    run: ExternalRun
    boundaries_us: _containers.RepeatedScalarFieldContainer[int]
    first_position: int
    first_time_us: int
    ended_position: int
    first_actor: str
    failed: _containers.RepeatedCompositeFieldContainer[_terms_pb2.Span]
    supersedes: _containers.RepeatedScalarFieldContainer[int]
    interval: _terms_pb2.Span
    started_at_us: int
    ended_at_us: int
    partial: _containers.RepeatedCompositeFieldContainer[_terms_pb2.Span]
    marked: bool
    recovered: bool
    def __init__(self, run_id: _Optional[int] = ..., run: _Optional[_Union[ExternalRun, _Mapping]] = ..., boundaries_us: _Optional[_Iterable[int]] = ..., first_position: _Optional[int] = ..., first_time_us: _Optional[int] = ..., ended_position: _Optional[int] = ..., first_actor: _Optional[str] = ..., failed: _Optional[_Iterable[_Union[_terms_pb2.Span, _Mapping]]] = ..., supersedes: _Optional[_Iterable[int]] = ..., interval: _Optional[_Union[_terms_pb2.Span, _Mapping]] = ..., started_at_us: _Optional[int] = ..., ended_at_us: _Optional[int] = ..., partial: _Optional[_Iterable[_Union[_terms_pb2.Span, _Mapping]]] = ..., marked: bool = ..., recovered: bool = ...) -> None: ...

class ExternalRun(_message.Message):
    __slots__ = ("source", "external_id", "attempt", "pipeline", "state", "interval_start", "interval_end", "empty_interval_starts", "started_at", "ended_at", "code", "requested_by", "reason", "params_json", "output_json", "worker", "error", "correction", "key", "wrote", "also_ran", "source_run_id", "source_date", "drifts", "handle")
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    EXTERNAL_ID_FIELD_NUMBER: _ClassVar[int]
    ATTEMPT_FIELD_NUMBER: _ClassVar[int]
    PIPELINE_FIELD_NUMBER: _ClassVar[int]
    STATE_FIELD_NUMBER: _ClassVar[int]
    INTERVAL_START_FIELD_NUMBER: _ClassVar[int]
    INTERVAL_END_FIELD_NUMBER: _ClassVar[int]
    EMPTY_INTERVAL_STARTS_FIELD_NUMBER: _ClassVar[int]
    STARTED_AT_FIELD_NUMBER: _ClassVar[int]
    ENDED_AT_FIELD_NUMBER: _ClassVar[int]
    CODE_FIELD_NUMBER: _ClassVar[int]
    REQUESTED_BY_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    PARAMS_JSON_FIELD_NUMBER: _ClassVar[int]
    OUTPUT_JSON_FIELD_NUMBER: _ClassVar[int]
    WORKER_FIELD_NUMBER: _ClassVar[int]
    ERROR_FIELD_NUMBER: _ClassVar[int]
    CORRECTION_FIELD_NUMBER: _ClassVar[int]
    KEY_FIELD_NUMBER: _ClassVar[int]
    WROTE_FIELD_NUMBER: _ClassVar[int]
    ALSO_RAN_FIELD_NUMBER: _ClassVar[int]
    SOURCE_RUN_ID_FIELD_NUMBER: _ClassVar[int]
    SOURCE_DATE_FIELD_NUMBER: _ClassVar[int]
    DRIFTS_FIELD_NUMBER: _ClassVar[int]
    HANDLE_FIELD_NUMBER: _ClassVar[int]
    source: str
    external_id: str
    attempt: int
    pipeline: str
    state: _terms_pb2.RunState
    interval_start: str
    interval_end: str
    empty_interval_starts: bool
    started_at: str
    ended_at: str
    code: _terms_pb2.CodeVersion
    requested_by: str
    reason: str
    params_json: str
    output_json: str
    worker: str
    error: str
    correction: int
    key: str
    wrote: _terms_pb2.Extent
    also_ran: _containers.RepeatedScalarFieldContainer[str]
    source_run_id: str
    source_date: str
    drifts: bool
    handle: str
    def __init__(self, source: _Optional[str] = ..., external_id: _Optional[str] = ..., attempt: _Optional[int] = ..., pipeline: _Optional[str] = ..., state: _Optional[_Union[_terms_pb2.RunState, str]] = ..., interval_start: _Optional[str] = ..., interval_end: _Optional[str] = ..., empty_interval_starts: bool = ..., started_at: _Optional[str] = ..., ended_at: _Optional[str] = ..., code: _Optional[_Union[_terms_pb2.CodeVersion, _Mapping]] = ..., requested_by: _Optional[str] = ..., reason: _Optional[str] = ..., params_json: _Optional[str] = ..., output_json: _Optional[str] = ..., worker: _Optional[str] = ..., error: _Optional[str] = ..., correction: _Optional[int] = ..., key: _Optional[str] = ..., wrote: _Optional[_Union[_terms_pb2.Extent, str]] = ..., also_ran: _Optional[_Iterable[str]] = ..., source_run_id: _Optional[str] = ..., source_date: _Optional[str] = ..., drifts: bool = ..., handle: _Optional[str] = ...) -> None: ...

class BackfillCreated(_message.Message):
    __slots__ = ("backfill_id", "pipeline", "range", "spans", "total", "partitions", "skipped", "options", "reprocess_behavior", "produced_by", "stale", "params_json", "reason", "forced", "side_effects_allowed", "parent_id", "schedule", "timezone", "anchor_us", "begun_position", "calendar_days", "per_params", "same_code", "produced_by_fingerprints", "overrides_revocations", "repair_id", "fixes", "overrides_json", "follows", "exclusions", "key_spans", "key_count", "named_keys", "rerun_of")
    BACKFILL_ID_FIELD_NUMBER: _ClassVar[int]
    PIPELINE_FIELD_NUMBER: _ClassVar[int]
    RANGE_FIELD_NUMBER: _ClassVar[int]
    SPANS_FIELD_NUMBER: _ClassVar[int]
    TOTAL_FIELD_NUMBER: _ClassVar[int]
    PARTITIONS_FIELD_NUMBER: _ClassVar[int]
    SKIPPED_FIELD_NUMBER: _ClassVar[int]
    OPTIONS_FIELD_NUMBER: _ClassVar[int]
    REPROCESS_BEHAVIOR_FIELD_NUMBER: _ClassVar[int]
    PRODUCED_BY_FIELD_NUMBER: _ClassVar[int]
    STALE_FIELD_NUMBER: _ClassVar[int]
    PARAMS_JSON_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    FORCED_FIELD_NUMBER: _ClassVar[int]
    SIDE_EFFECTS_ALLOWED_FIELD_NUMBER: _ClassVar[int]
    PARENT_ID_FIELD_NUMBER: _ClassVar[int]
    SCHEDULE_FIELD_NUMBER: _ClassVar[int]
    TIMEZONE_FIELD_NUMBER: _ClassVar[int]
    ANCHOR_US_FIELD_NUMBER: _ClassVar[int]
    BEGUN_POSITION_FIELD_NUMBER: _ClassVar[int]
    CALENDAR_DAYS_FIELD_NUMBER: _ClassVar[int]
    PER_PARAMS_FIELD_NUMBER: _ClassVar[int]
    SAME_CODE_FIELD_NUMBER: _ClassVar[int]
    PRODUCED_BY_FINGERPRINTS_FIELD_NUMBER: _ClassVar[int]
    OVERRIDES_REVOCATIONS_FIELD_NUMBER: _ClassVar[int]
    REPAIR_ID_FIELD_NUMBER: _ClassVar[int]
    FIXES_FIELD_NUMBER: _ClassVar[int]
    OVERRIDES_JSON_FIELD_NUMBER: _ClassVar[int]
    FOLLOWS_FIELD_NUMBER: _ClassVar[int]
    EXCLUSIONS_FIELD_NUMBER: _ClassVar[int]
    KEY_SPANS_FIELD_NUMBER: _ClassVar[int]
    KEY_COUNT_FIELD_NUMBER: _ClassVar[int]
    NAMED_KEYS_FIELD_NUMBER: _ClassVar[int]
    RERUN_OF_FIELD_NUMBER: _ClassVar[int]
    backfill_id: int
    pipeline: str
    range: _terms_pb2.Span
    spans: _containers.RepeatedCompositeFieldContainer[_terms_pb2.Span]
    total: int
    partitions: int
    skipped: int
    options: _terms_pb2.BackfillOptions
    reprocess_behavior: _terms_pb2.ReprocessBehavior
    produced_by: _containers.RepeatedScalarFieldContainer[str]
    stale: bool
    params_json: str
    reason: str
    forced: bool
    side_effects_allowed: bool
    parent_id: int
    schedule: str
    timezone: str
    anchor_us: int
    begun_position: int
    calendar_days: bool
    per_params: bool
    same_code: bool
    produced_by_fingerprints: _containers.RepeatedScalarFieldContainer[str]
    overrides_revocations: bool
    repair_id: int
    fixes: _containers.RepeatedScalarFieldContainer[str]
    overrides_json: str
    follows: _containers.RepeatedScalarFieldContainer[int]
    exclusions: _terms_pb2.Exclusions
    key_spans: _containers.RepeatedCompositeFieldContainer[_terms_pb2.KeySpans]
    key_count: int
    named_keys: _containers.RepeatedScalarFieldContainer[str]
    rerun_of: int
    def __init__(self, backfill_id: _Optional[int] = ..., pipeline: _Optional[str] = ..., range: _Optional[_Union[_terms_pb2.Span, _Mapping]] = ..., spans: _Optional[_Iterable[_Union[_terms_pb2.Span, _Mapping]]] = ..., total: _Optional[int] = ..., partitions: _Optional[int] = ..., skipped: _Optional[int] = ..., options: _Optional[_Union[_terms_pb2.BackfillOptions, _Mapping]] = ..., reprocess_behavior: _Optional[_Union[_terms_pb2.ReprocessBehavior, str]] = ..., produced_by: _Optional[_Iterable[str]] = ..., stale: bool = ..., params_json: _Optional[str] = ..., reason: _Optional[str] = ..., forced: bool = ..., side_effects_allowed: bool = ..., parent_id: _Optional[int] = ..., schedule: _Optional[str] = ..., timezone: _Optional[str] = ..., anchor_us: _Optional[int] = ..., begun_position: _Optional[int] = ..., calendar_days: bool = ..., per_params: bool = ..., same_code: bool = ..., produced_by_fingerprints: _Optional[_Iterable[str]] = ..., overrides_revocations: bool = ..., repair_id: _Optional[int] = ..., fixes: _Optional[_Iterable[str]] = ..., overrides_json: _Optional[str] = ..., follows: _Optional[_Iterable[int]] = ..., exclusions: _Optional[_Union[_terms_pb2.Exclusions, _Mapping]] = ..., key_spans: _Optional[_Iterable[_Union[_terms_pb2.KeySpans, _Mapping]]] = ..., key_count: _Optional[int] = ..., named_keys: _Optional[_Iterable[str]] = ..., rerun_of: _Optional[int] = ...) -> None: ...

class BackfillPaused(_message.Message):
    __slots__ = ("backfill_id", "reason", "blocked")
    BACKFILL_ID_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    BLOCKED_FIELD_NUMBER: _ClassVar[int]
    backfill_id: int
    reason: str
    blocked: bool
    def __init__(self, backfill_id: _Optional[int] = ..., reason: _Optional[str] = ..., blocked: bool = ...) -> None: ...

class BackfillResumed(_message.Message):
    __slots__ = ("backfill_id", "repaired", "forced", "side_effects_allowed")
    BACKFILL_ID_FIELD_NUMBER: _ClassVar[int]
    REPAIRED_FIELD_NUMBER: _ClassVar[int]
    FORCED_FIELD_NUMBER: _ClassVar[int]
    SIDE_EFFECTS_ALLOWED_FIELD_NUMBER: _ClassVar[int]
    backfill_id: int
    repaired: _containers.RepeatedScalarFieldContainer[int]
    forced: bool
    side_effects_allowed: bool
    def __init__(self, backfill_id: _Optional[int] = ..., repaired: _Optional[_Iterable[int]] = ..., forced: bool = ..., side_effects_allowed: bool = ...) -> None: ...

class BackfillUpdated(_message.Message):
    __slots__ = ("backfill_id", "options", "fingerprint", "overrides_revocations")
    BACKFILL_ID_FIELD_NUMBER: _ClassVar[int]
    OPTIONS_FIELD_NUMBER: _ClassVar[int]
    FINGERPRINT_FIELD_NUMBER: _ClassVar[int]
    OVERRIDES_REVOCATIONS_FIELD_NUMBER: _ClassVar[int]
    backfill_id: int
    options: _terms_pb2.BackfillOptions
    fingerprint: str
    overrides_revocations: bool
    def __init__(self, backfill_id: _Optional[int] = ..., options: _Optional[_Union[_terms_pb2.BackfillOptions, _Mapping]] = ..., fingerprint: _Optional[str] = ..., overrides_revocations: bool = ...) -> None: ...

class BackfillCancelled(_message.Message):
    __slots__ = ("backfill_id",)
    BACKFILL_ID_FIELD_NUMBER: _ClassVar[int]
    backfill_id: int
    def __init__(self, backfill_id: _Optional[int] = ...) -> None: ...

class BackfillEnded(_message.Message):
    __slots__ = ("backfill_id", "state")
    BACKFILL_ID_FIELD_NUMBER: _ClassVar[int]
    STATE_FIELD_NUMBER: _ClassVar[int]
    backfill_id: int
    state: _terms_pb2.BackfillState
    def __init__(self, backfill_id: _Optional[int] = ..., state: _Optional[_Union[_terms_pb2.BackfillState, str]] = ...) -> None: ...

class StagePassed(_message.Message):
    __slots__ = ("backfill_id", "stage", "rest_until_us")
    BACKFILL_ID_FIELD_NUMBER: _ClassVar[int]
    STAGE_FIELD_NUMBER: _ClassVar[int]
    REST_UNTIL_US_FIELD_NUMBER: _ClassVar[int]
    backfill_id: int
    stage: int
    rest_until_us: int
    def __init__(self, backfill_id: _Optional[int] = ..., stage: _Optional[int] = ..., rest_until_us: _Optional[int] = ...) -> None: ...

class StageApproved(_message.Message):
    __slots__ = ("backfill_id", "stage")
    BACKFILL_ID_FIELD_NUMBER: _ClassVar[int]
    STAGE_FIELD_NUMBER: _ClassVar[int]
    backfill_id: int
    stage: int
    def __init__(self, backfill_id: _Optional[int] = ..., stage: _Optional[int] = ...) -> None: ...

class StageOpened(_message.Message):
    __slots__ = ("backfill_id", "stage")
    BACKFILL_ID_FIELD_NUMBER: _ClassVar[int]
    STAGE_FIELD_NUMBER: _ClassVar[int]
    backfill_id: int
    stage: int
    def __init__(self, backfill_id: _Optional[int] = ..., stage: _Optional[int] = ...) -> None: ...

class IdempotencyChecked(_message.Message):
    __slots__ = ("backfill_id", "code_version", "first_digest", "second_digest", "fingerprint")
    BACKFILL_ID_FIELD_NUMBER: _ClassVar[int]
    CODE_VERSION_FIELD_NUMBER: _ClassVar[int]
    FIRST_DIGEST_FIELD_NUMBER: _ClassVar[int]
    SECOND_DIGEST_FIELD_NUMBER: _ClassVar[int]
    FINGERPRINT_FIELD_NUMBER: _ClassVar[int]
    backfill_id: int
    code_version: str
    first_digest: str
    second_digest: str
    fingerprint: str
    def __init__(self, backfill_id: _Optional[int] = ..., code_version: _Optional[str] = ..., first_digest: _Optional[str] = ..., second_digest: _Optional[str] = ..., fingerprint: _Optional[str] = ...) -> None: ...

class CodeVersionSeen(_message.Message):
    __slots__ = ("code",)
    CODE_FIELD_NUMBER: _ClassVar[int]
    code: _terms_pb2.CodeVersion
    def __init__(self, code: _Optional[_Union[_terms_pb2.CodeVersion, _Mapping]] = ...) -> None: ...

class CodeVersionRevoked(_message.Message):
    __slots__ = ("version", "pipeline", "reason", "flows", "fingerprints", "introduced", "fixed", "written", "any_version", "written_until_now")
    VERSION_FIELD_NUMBER: _ClassVar[int]
    PIPELINE_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    FLOWS_FIELD_NUMBER: _ClassVar[int]
    FINGERPRINTS_FIELD_NUMBER: _ClassVar[int]
    INTRODUCED_FIELD_NUMBER: _ClassVar[int]
    FIXED_FIELD_NUMBER: _ClassVar[int]
    WRITTEN_FIELD_NUMBER: _ClassVar[int]
    ANY_VERSION_FIELD_NUMBER: _ClassVar[int]
    WRITTEN_UNTIL_NOW_FIELD_NUMBER: _ClassVar[int]
    version: str
    pipeline: str
    reason: str
    flows: bool
    fingerprints: _containers.RepeatedScalarFieldContainer[str]
    introduced: _containers.RepeatedScalarFieldContainer[str]
    fixed: _containers.RepeatedScalarFieldContainer[str]
    written: _terms_pb2.Span
    any_version: bool
    written_until_now: bool
    def __init__(self, version: _Optional[str] = ..., pipeline: _Optional[str] = ..., reason: _Optional[str] = ..., flows: bool = ..., fingerprints: _Optional[_Iterable[str]] = ..., introduced: _Optional[_Iterable[str]] = ..., fixed: _Optional[_Iterable[str]] = ..., written: _Optional[_Union[_terms_pb2.Span, _Mapping]] = ..., any_version: bool = ..., written_until_now: bool = ...) -> None: ...

class CodeVersionRestored(_message.Message):
    __slots__ = ("version", "pipeline", "revocation")
    VERSION_FIELD_NUMBER: _ClassVar[int]
    PIPELINE_FIELD_NUMBER: _ClassVar[int]
    REVOCATION_FIELD_NUMBER: _ClassVar[int]
    version: str
    pipeline: str
    revocation: int
    def __init__(self, version: _Optional[str] = ..., pipeline: _Optional[str] = ..., revocation: _Optional[int] = ...) -> None: ...

class TokenCreated(_message.Message):
    __slots__ = ("name", "role", "pipelines", "secret_sha256")
    NAME_FIELD_NUMBER: _ClassVar[int]
    ROLE_FIELD_NUMBER: _ClassVar[int]
    PIPELINES_FIELD_NUMBER: _ClassVar[int]
    SECRET_SHA256_FIELD_NUMBER: _ClassVar[int]
    name: str
    role: _terms_pb2.Role
    pipelines: _containers.RepeatedScalarFieldContainer[str]
    secret_sha256: bytes
    def __init__(self, name: _Optional[str] = ..., role: _Optional[_Union[_terms_pb2.Role, str]] = ..., pipelines: _Optional[_Iterable[str]] = ..., secret_sha256: _Optional[bytes] = ...) -> None: ...

class TokenRevoked(_message.Message):
    __slots__ = ("name",)
    NAME_FIELD_NUMBER: _ClassVar[int]
    name: str
    def __init__(self, name: _Optional[str] = ...) -> None: ...

class LogsPurged(_message.Message):
    __slots__ = ("pipeline", "run_id", "before_us")
    PIPELINE_FIELD_NUMBER: _ClassVar[int]
    RUN_ID_FIELD_NUMBER: _ClassVar[int]
    BEFORE_US_FIELD_NUMBER: _ClassVar[int]
    pipeline: str
    run_id: int
    before_us: int
    def __init__(self, pipeline: _Optional[str] = ..., run_id: _Optional[int] = ..., before_us: _Optional[int] = ...) -> None: ...

class CommitsRecorded(_message.Message):
    __slots__ = ("commits", "prose_only")
    COMMITS_FIELD_NUMBER: _ClassVar[int]
    PROSE_ONLY_FIELD_NUMBER: _ClassVar[int]
    commits: _containers.RepeatedCompositeFieldContainer[_terms_pb2.Commit]
    prose_only: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, commits: _Optional[_Iterable[_Union[_terms_pb2.Commit, _Mapping]]] = ..., prose_only: _Optional[_Iterable[str]] = ...) -> None: ...

class DefaultsSeen(_message.Message):
    __slots__ = ("pipeline", "params_json", "code")
    PIPELINE_FIELD_NUMBER: _ClassVar[int]
    PARAMS_JSON_FIELD_NUMBER: _ClassVar[int]
    CODE_FIELD_NUMBER: _ClassVar[int]
    pipeline: str
    params_json: str
    code: _terms_pb2.Code
    def __init__(self, pipeline: _Optional[str] = ..., params_json: _Optional[str] = ..., code: _Optional[_Union[_terms_pb2.Code, _Mapping]] = ...) -> None: ...

class CheckoutCommitted(_message.Message):
    __slots__ = ("pipeline", "fingerprint", "commit")
    PIPELINE_FIELD_NUMBER: _ClassVar[int]
    FINGERPRINT_FIELD_NUMBER: _ClassVar[int]
    COMMIT_FIELD_NUMBER: _ClassVar[int]
    pipeline: str
    fingerprint: str
    commit: str
    def __init__(self, pipeline: _Optional[str] = ..., fingerprint: _Optional[str] = ..., commit: _Optional[str] = ...) -> None: ...

class EnvironmentSeen(_message.Message):
    __slots__ = ("environment",)
    ENVIRONMENT_FIELD_NUMBER: _ClassVar[int]
    environment: _terms_pb2.Environment
    def __init__(self, environment: _Optional[_Union[_terms_pb2.Environment, _Mapping]] = ...) -> None: ...

class CoverageSeen(_message.Message):
    __slots__ = ("pipeline", "coverage")
    PIPELINE_FIELD_NUMBER: _ClassVar[int]
    COVERAGE_FIELD_NUMBER: _ClassVar[int]
    pipeline: str
    coverage: _terms_pb2.Coverage
    def __init__(self, pipeline: _Optional[str] = ..., coverage: _Optional[_Union[_terms_pb2.Coverage, _Mapping]] = ...) -> None: ...

class RepairCreated(_message.Message):
    __slots__ = ("repair_id", "spec", "targets")
    REPAIR_ID_FIELD_NUMBER: _ClassVar[int]
    SPEC_FIELD_NUMBER: _ClassVar[int]
    TARGETS_FIELD_NUMBER: _ClassVar[int]
    repair_id: int
    spec: _terms_pb2.RepairSpec
    targets: _containers.RepeatedCompositeFieldContainer[RepairTarget]
    def __init__(self, repair_id: _Optional[int] = ..., spec: _Optional[_Union[_terms_pb2.RepairSpec, _Mapping]] = ..., targets: _Optional[_Iterable[_Union[RepairTarget, _Mapping]]] = ...) -> None: ...

class RepairTarget(_message.Message):
    __slots__ = ("pipeline", "tainted", "partitions", "tainted_keys")
    PIPELINE_FIELD_NUMBER: _ClassVar[int]
    TAINTED_FIELD_NUMBER: _ClassVar[int]
    PARTITIONS_FIELD_NUMBER: _ClassVar[int]
    TAINTED_KEYS_FIELD_NUMBER: _ClassVar[int]
    pipeline: str
    tainted: _containers.RepeatedCompositeFieldContainer[_terms_pb2.Span]
    partitions: int
    tainted_keys: _containers.RepeatedCompositeFieldContainer[_terms_pb2.KeySpans]
    def __init__(self, pipeline: _Optional[str] = ..., tainted: _Optional[_Iterable[_Union[_terms_pb2.Span, _Mapping]]] = ..., partitions: _Optional[int] = ..., tainted_keys: _Optional[_Iterable[_Union[_terms_pb2.KeySpans, _Mapping]]] = ...) -> None: ...

class RepairEnded(_message.Message):
    __slots__ = ("repair_id", "state")
    REPAIR_ID_FIELD_NUMBER: _ClassVar[int]
    STATE_FIELD_NUMBER: _ClassVar[int]
    repair_id: int
    state: _terms_pb2.RepairState
    def __init__(self, repair_id: _Optional[int] = ..., state: _Optional[_Union[_terms_pb2.RepairState, str]] = ...) -> None: ...
