from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Iterable as _Iterable, Mapping as _Mapping, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Catchup(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    CATCHUP_UNSPECIFIED: _ClassVar[Catchup]
    CATCHUP_NONE: _ClassVar[Catchup]
    CATCHUP_LATEST: _ClassVar[Catchup]
    CATCHUP_ALL: _ClassVar[Catchup]

class RunType(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    RUN_TYPE_UNSPECIFIED: _ClassVar[RunType]
    RUN_TYPE_SCHEDULED: _ClassVar[RunType]
    RUN_TYPE_BACKFILL: _ClassVar[RunType]
    RUN_TYPE_MANUAL: _ClassVar[RunType]
    RUN_TYPE_EXTERNAL: _ClassVar[RunType]

class RunState(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    RUN_STATE_UNSPECIFIED: _ClassVar[RunState]
    RUN_STATE_QUEUED: _ClassVar[RunState]
    RUN_STATE_RUNNING: _ClassVar[RunState]
    RUN_STATE_SUCCEEDED: _ClassVar[RunState]
    RUN_STATE_FAILED: _ClassVar[RunState]
    RUN_STATE_CANCELLED: _ClassVar[RunState]

class Outcome(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    OUTCOME_UNSPECIFIED: _ClassVar[Outcome]
    OUTCOME_RUNNING: _ClassVar[Outcome]
    OUTCOME_SUCCEEDED: _ClassVar[Outcome]
    OUTCOME_FAILED: _ClassVar[Outcome]
    OUTCOME_TIMED_OUT: _ClassVar[Outcome]
    OUTCOME_STOPPED: _ClassVar[Outcome]
    OUTCOME_LOST: _ClassVar[Outcome]
    OUTCOME_SKIPPED: _ClassVar[Outcome]

class BackfillState(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    BACKFILL_STATE_UNSPECIFIED: _ClassVar[BackfillState]
    BACKFILL_STATE_RUNNING: _ClassVar[BackfillState]
    BACKFILL_STATE_PAUSED: _ClassVar[BackfillState]
    BACKFILL_STATE_AWAITING_APPROVAL: _ClassVar[BackfillState]
    BACKFILL_STATE_SUCCEEDED: _ClassVar[BackfillState]
    BACKFILL_STATE_FAILED: _ClassVar[BackfillState]
    BACKFILL_STATE_CANCELLED: _ClassVar[BackfillState]

class ReprocessBehavior(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    REPROCESS_BEHAVIOR_UNSPECIFIED: _ClassVar[ReprocessBehavior]
    REPROCESS_BEHAVIOR_NONE: _ClassVar[ReprocessBehavior]
    REPROCESS_BEHAVIOR_FAILED: _ClassVar[ReprocessBehavior]
    REPROCESS_BEHAVIOR_COMPLETED: _ClassVar[ReprocessBehavior]

class Role(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    ROLE_UNSPECIFIED: _ClassVar[Role]
    ROLE_READER: _ClassVar[Role]
    ROLE_WORKER: _ClassVar[Role]
    ROLE_OPERATOR: _ClassVar[Role]
    ROLE_ADMIN: _ClassVar[Role]

class RepairState(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    REPAIR_STATE_UNSPECIFIED: _ClassVar[RepairState]
    REPAIR_STATE_RUNNING: _ClassVar[RepairState]
    REPAIR_STATE_PAUSED: _ClassVar[RepairState]
    REPAIR_STATE_SUCCEEDED: _ClassVar[RepairState]
    REPAIR_STATE_FAILED: _ClassVar[RepairState]
    REPAIR_STATE_CANCELLED: _ClassVar[RepairState]

class Extent(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    EXTENT_UNSPECIFIED: _ClassVar[Extent]
    EXTENT_PART: _ClassVar[Extent]
    EXTENT_NOTHING: _ClassVar[Extent]
CATCHUP_UNSPECIFIED: Catchup
CATCHUP_NONE: Catchup
CATCHUP_LATEST: Catchup
CATCHUP_ALL: Catchup
RUN_TYPE_UNSPECIFIED: RunType
RUN_TYPE_SCHEDULED: RunType
RUN_TYPE_BACKFILL: RunType
RUN_TYPE_MANUAL: RunType
RUN_TYPE_EXTERNAL: RunType
RUN_STATE_UNSPECIFIED: RunState
RUN_STATE_QUEUED: RunState
RUN_STATE_RUNNING: RunState
RUN_STATE_SUCCEEDED: RunState
RUN_STATE_FAILED: RunState
RUN_STATE_CANCELLED: RunState
OUTCOME_UNSPECIFIED: Outcome
OUTCOME_RUNNING: Outcome
OUTCOME_SUCCEEDED: Outcome
OUTCOME_FAILED: Outcome
OUTCOME_TIMED_OUT: Outcome
OUTCOME_STOPPED: Outcome
OUTCOME_LOST: Outcome
OUTCOME_SKIPPED: Outcome
BACKFILL_STATE_UNSPECIFIED: BackfillState
BACKFILL_STATE_RUNNING: BackfillState
BACKFILL_STATE_PAUSED: BackfillState
BACKFILL_STATE_AWAITING_APPROVAL: BackfillState
BACKFILL_STATE_SUCCEEDED: BackfillState
BACKFILL_STATE_FAILED: BackfillState
BACKFILL_STATE_CANCELLED: BackfillState
REPROCESS_BEHAVIOR_UNSPECIFIED: ReprocessBehavior
REPROCESS_BEHAVIOR_NONE: ReprocessBehavior
REPROCESS_BEHAVIOR_FAILED: ReprocessBehavior
REPROCESS_BEHAVIOR_COMPLETED: ReprocessBehavior
ROLE_UNSPECIFIED: Role
ROLE_READER: Role
ROLE_WORKER: Role
ROLE_OPERATOR: Role
ROLE_ADMIN: Role
REPAIR_STATE_UNSPECIFIED: RepairState
REPAIR_STATE_RUNNING: RepairState
REPAIR_STATE_PAUSED: RepairState
REPAIR_STATE_SUCCEEDED: RepairState
REPAIR_STATE_FAILED: RepairState
REPAIR_STATE_CANCELLED: RepairState
EXTENT_UNSPECIFIED: Extent
EXTENT_PART: Extent
EXTENT_NOTHING: Extent

class Span(_message.Message):
    __slots__ = ("start_us", "end_us")
    START_US_FIELD_NUMBER: _ClassVar[int]
    END_US_FIELD_NUMBER: _ClassVar[int]
    start_us: int
    end_us: int
    def __init__(self, start_us: _Optional[int] = ..., end_us: _Optional[int] = ...) -> None: ...

class PipelineDefinition(_message.Message):
    __slots__ = ("name", "schedule", "timezone", "start_date", "end_date", "catchup", "delay", "lookback", "deadline", "max_active_runs", "depends_on_past", "upstream", "retries", "retry_delay", "timeout", "lease_timeout", "idempotent", "side_effects", "batchable", "external", "params_json", "tasks", "has_digest", "reads_only_ds", "backfill", "exclude", "holidays", "exclusions", "keys", "dynamic_keys", "windows", "pools", "has_wait_for", "wait_every", "wait_timeout", "rerun_stale", "catchup_within", "renamed_from")
    NAME_FIELD_NUMBER: _ClassVar[int]
    SCHEDULE_FIELD_NUMBER: _ClassVar[int]
    TIMEZONE_FIELD_NUMBER: _ClassVar[int]
    START_DATE_FIELD_NUMBER: _ClassVar[int]
    END_DATE_FIELD_NUMBER: _ClassVar[int]
    CATCHUP_FIELD_NUMBER: _ClassVar[int]
    DELAY_FIELD_NUMBER: _ClassVar[int]
    LOOKBACK_FIELD_NUMBER: _ClassVar[int]
    DEADLINE_FIELD_NUMBER: _ClassVar[int]
    MAX_ACTIVE_RUNS_FIELD_NUMBER: _ClassVar[int]
    DEPENDS_ON_PAST_FIELD_NUMBER: _ClassVar[int]
    UPSTREAM_FIELD_NUMBER: _ClassVar[int]
    RETRIES_FIELD_NUMBER: _ClassVar[int]
    RETRY_DELAY_FIELD_NUMBER: _ClassVar[int]
    TIMEOUT_FIELD_NUMBER: _ClassVar[int]
    LEASE_TIMEOUT_FIELD_NUMBER: _ClassVar[int]
    IDEMPOTENT_FIELD_NUMBER: _ClassVar[int]
    SIDE_EFFECTS_FIELD_NUMBER: _ClassVar[int]
    BATCHABLE_FIELD_NUMBER: _ClassVar[int]
    EXTERNAL_FIELD_NUMBER: _ClassVar[int]
    PARAMS_JSON_FIELD_NUMBER: _ClassVar[int]
    TASKS_FIELD_NUMBER: _ClassVar[int]
    HAS_DIGEST_FIELD_NUMBER: _ClassVar[int]
    READS_ONLY_DS_FIELD_NUMBER: _ClassVar[int]
    BACKFILL_FIELD_NUMBER: _ClassVar[int]
    EXCLUDE_FIELD_NUMBER: _ClassVar[int]
    HOLIDAYS_FIELD_NUMBER: _ClassVar[int]
    EXCLUSIONS_FIELD_NUMBER: _ClassVar[int]
    KEYS_FIELD_NUMBER: _ClassVar[int]
    DYNAMIC_KEYS_FIELD_NUMBER: _ClassVar[int]
    WINDOWS_FIELD_NUMBER: _ClassVar[int]
    POOLS_FIELD_NUMBER: _ClassVar[int]
    HAS_WAIT_FOR_FIELD_NUMBER: _ClassVar[int]
    WAIT_EVERY_FIELD_NUMBER: _ClassVar[int]
    WAIT_TIMEOUT_FIELD_NUMBER: _ClassVar[int]
    RERUN_STALE_FIELD_NUMBER: _ClassVar[int]
    CATCHUP_WITHIN_FIELD_NUMBER: _ClassVar[int]
    RENAMED_FROM_FIELD_NUMBER: _ClassVar[int]
    name: str
    schedule: str
    timezone: str
    start_date: str
    end_date: str
    catchup: Catchup
    delay: str
    lookback: str
    deadline: str
    max_active_runs: int
    depends_on_past: bool
    upstream: _containers.RepeatedScalarFieldContainer[str]
    retries: int
    retry_delay: str
    timeout: str
    lease_timeout: str
    idempotent: bool
    side_effects: _containers.RepeatedScalarFieldContainer[str]
    batchable: bool
    external: bool
    params_json: str
    tasks: _containers.RepeatedCompositeFieldContainer[TaskDefinition]
    has_digest: bool
    reads_only_ds: bool
    backfill: BackfillOptions
    exclude: _containers.RepeatedScalarFieldContainer[str]
    holidays: _containers.RepeatedScalarFieldContainer[str]
    exclusions: Exclusions
    keys: _containers.RepeatedScalarFieldContainer[str]
    dynamic_keys: bool
    windows: _containers.RepeatedCompositeFieldContainer[UpstreamWindow]
    pools: _containers.RepeatedScalarFieldContainer[str]
    has_wait_for: bool
    wait_every: str
    wait_timeout: str
    rerun_stale: bool
    catchup_within: str
    renamed_from: str
    def __init__(self, name: _Optional[str] = ..., schedule: _Optional[str] = ..., timezone: _Optional[str] = ..., start_date: _Optional[str] = ..., end_date: _Optional[str] = ..., catchup: _Optional[_Union[Catchup, str]] = ..., delay: _Optional[str] = ..., lookback: _Optional[str] = ..., deadline: _Optional[str] = ..., max_active_runs: _Optional[int] = ..., depends_on_past: bool = ..., upstream: _Optional[_Iterable[str]] = ..., retries: _Optional[int] = ..., retry_delay: _Optional[str] = ..., timeout: _Optional[str] = ..., lease_timeout: _Optional[str] = ..., idempotent: bool = ..., side_effects: _Optional[_Iterable[str]] = ..., batchable: bool = ..., external: bool = ..., params_json: _Optional[str] = ..., tasks: _Optional[_Iterable[_Union[TaskDefinition, _Mapping]]] = ..., has_digest: bool = ..., reads_only_ds: bool = ..., backfill: _Optional[_Union[BackfillOptions, _Mapping]] = ..., exclude: _Optional[_Iterable[str]] = ..., holidays: _Optional[_Iterable[str]] = ..., exclusions: _Optional[_Union[Exclusions, _Mapping]] = ..., keys: _Optional[_Iterable[str]] = ..., dynamic_keys: bool = ..., windows: _Optional[_Iterable[_Union[UpstreamWindow, _Mapping]]] = ..., pools: _Optional[_Iterable[str]] = ..., has_wait_for: bool = ..., wait_every: _Optional[str] = ..., wait_timeout: _Optional[str] = ..., rerun_stale: bool = ..., catchup_within: _Optional[str] = ..., renamed_from: _Optional[str] = ...) -> None: ...

class Exclusions(_message.Message):
    __slots__ = ("periods", "holidays_last_year")
    PERIODS_FIELD_NUMBER: _ClassVar[int]
    HOLIDAYS_LAST_YEAR_FIELD_NUMBER: _ClassVar[int]
    periods: _containers.RepeatedCompositeFieldContainer[ExclusionPeriod]
    holidays_last_year: int
    def __init__(self, periods: _Optional[_Iterable[_Union[ExclusionPeriod, _Mapping]]] = ..., holidays_last_year: _Optional[int] = ...) -> None: ...

class ExclusionPeriod(_message.Message):
    __slots__ = ("start_us", "day_steps", "ticks_us", "crons")
    START_US_FIELD_NUMBER: _ClassVar[int]
    DAY_STEPS_FIELD_NUMBER: _ClassVar[int]
    TICKS_US_FIELD_NUMBER: _ClassVar[int]
    CRONS_FIELD_NUMBER: _ClassVar[int]
    start_us: int
    day_steps: _containers.RepeatedScalarFieldContainer[int]
    ticks_us: _containers.RepeatedScalarFieldContainer[int]
    crons: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, start_us: _Optional[int] = ..., day_steps: _Optional[_Iterable[int]] = ..., ticks_us: _Optional[_Iterable[int]] = ..., crons: _Optional[_Iterable[str]] = ...) -> None: ...

class UpstreamWindow(_message.Message):
    __slots__ = ("pipeline", "before", "offset")
    PIPELINE_FIELD_NUMBER: _ClassVar[int]
    BEFORE_FIELD_NUMBER: _ClassVar[int]
    OFFSET_FIELD_NUMBER: _ClassVar[int]
    pipeline: str
    before: str
    offset: int
    def __init__(self, pipeline: _Optional[str] = ..., before: _Optional[str] = ..., offset: _Optional[int] = ...) -> None: ...

class KeySpans(_message.Message):
    __slots__ = ("keys", "spans")
    KEYS_FIELD_NUMBER: _ClassVar[int]
    SPANS_FIELD_NUMBER: _ClassVar[int]
    keys: _containers.RepeatedScalarFieldContainer[str]
    spans: _containers.RepeatedCompositeFieldContainer[Span]
    def __init__(self, keys: _Optional[_Iterable[str]] = ..., spans: _Optional[_Iterable[_Union[Span, _Mapping]]] = ...) -> None: ...

class PoolDefinition(_message.Message):
    __slots__ = ("name", "limit")
    NAME_FIELD_NUMBER: _ClassVar[int]
    LIMIT_FIELD_NUMBER: _ClassVar[int]
    name: str
    limit: int
    def __init__(self, name: _Optional[str] = ..., limit: _Optional[int] = ...) -> None: ...

class PipelineSource(_message.Message):
    __slots__ = ("file", "jobs")
    class JobsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    FILE_FIELD_NUMBER: _ClassVar[int]
    JOBS_FIELD_NUMBER: _ClassVar[int]
    file: str
    jobs: _containers.ScalarMap[str, str]
    def __init__(self, file: _Optional[str] = ..., jobs: _Optional[_Mapping[str, str]] = ...) -> None: ...

class TaskDefinition(_message.Message):
    __slots__ = ("name", "after")
    NAME_FIELD_NUMBER: _ClassVar[int]
    AFTER_FIELD_NUMBER: _ClassVar[int]
    name: str
    after: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, name: _Optional[str] = ..., after: _Optional[_Iterable[str]] = ...) -> None: ...

class BackfillOptions(_message.Message):
    __slots__ = ("max_active_runs", "max_failures", "window", "rate", "code_version", "stages", "chunk", "pause_between", "approve", "verify_idempotent", "batch_size", "run_backwards")
    MAX_ACTIVE_RUNS_FIELD_NUMBER: _ClassVar[int]
    MAX_FAILURES_FIELD_NUMBER: _ClassVar[int]
    WINDOW_FIELD_NUMBER: _ClassVar[int]
    RATE_FIELD_NUMBER: _ClassVar[int]
    CODE_VERSION_FIELD_NUMBER: _ClassVar[int]
    STAGES_FIELD_NUMBER: _ClassVar[int]
    CHUNK_FIELD_NUMBER: _ClassVar[int]
    PAUSE_BETWEEN_FIELD_NUMBER: _ClassVar[int]
    APPROVE_FIELD_NUMBER: _ClassVar[int]
    VERIFY_IDEMPOTENT_FIELD_NUMBER: _ClassVar[int]
    BATCH_SIZE_FIELD_NUMBER: _ClassVar[int]
    RUN_BACKWARDS_FIELD_NUMBER: _ClassVar[int]
    max_active_runs: int
    max_failures: int
    window: str
    rate: str
    code_version: str
    stages: str
    chunk: int
    pause_between: str
    approve: bool
    verify_idempotent: bool
    batch_size: str
    run_backwards: bool
    def __init__(self, max_active_runs: _Optional[int] = ..., max_failures: _Optional[int] = ..., window: _Optional[str] = ..., rate: _Optional[str] = ..., code_version: _Optional[str] = ..., stages: _Optional[str] = ..., chunk: _Optional[int] = ..., pause_between: _Optional[str] = ..., approve: bool = ..., verify_idempotent: bool = ..., batch_size: _Optional[str] = ..., run_backwards: bool = ...) -> None: ...

class CodeVersion(_message.Message):
    __slots__ = ("version", "commit", "dirty_digest", "repository", "only_prose_dirty")
    VERSION_FIELD_NUMBER: _ClassVar[int]
    COMMIT_FIELD_NUMBER: _ClassVar[int]
    DIRTY_DIGEST_FIELD_NUMBER: _ClassVar[int]
    REPOSITORY_FIELD_NUMBER: _ClassVar[int]
    ONLY_PROSE_DIRTY_FIELD_NUMBER: _ClassVar[int]
    version: str
    commit: str
    dirty_digest: str
    repository: str
    only_prose_dirty: bool
    def __init__(self, version: _Optional[str] = ..., commit: _Optional[str] = ..., dirty_digest: _Optional[str] = ..., repository: _Optional[str] = ..., only_prose_dirty: bool = ...) -> None: ...

class Code(_message.Message):
    __slots__ = ("version", "fingerprint")
    VERSION_FIELD_NUMBER: _ClassVar[int]
    FINGERPRINT_FIELD_NUMBER: _ClassVar[int]
    version: str
    fingerprint: str
    def __init__(self, version: _Optional[str] = ..., fingerprint: _Optional[str] = ...) -> None: ...

class Commit(_message.Message):
    __slots__ = ("id", "parents", "committed_at_us", "subject", "paths", "more_paths")
    ID_FIELD_NUMBER: _ClassVar[int]
    PARENTS_FIELD_NUMBER: _ClassVar[int]
    COMMITTED_AT_US_FIELD_NUMBER: _ClassVar[int]
    SUBJECT_FIELD_NUMBER: _ClassVar[int]
    PATHS_FIELD_NUMBER: _ClassVar[int]
    MORE_PATHS_FIELD_NUMBER: _ClassVar[int]
    id: str
    parents: _containers.RepeatedScalarFieldContainer[str]
    committed_at_us: int
    subject: str
    paths: _containers.RepeatedScalarFieldContainer[str]
    more_paths: bool
    def __init__(self, id: _Optional[str] = ..., parents: _Optional[_Iterable[str]] = ..., committed_at_us: _Optional[int] = ..., subject: _Optional[str] = ..., paths: _Optional[_Iterable[str]] = ..., more_paths: bool = ...) -> None: ...

class Coverage(_message.Message):
    __slots__ = ("pipeline_file", "named", "sources")
    PIPELINE_FILE_FIELD_NUMBER: _ClassVar[int]
    NAMED_FIELD_NUMBER: _ClassVar[int]
    SOURCES_FIELD_NUMBER: _ClassVar[int]
    pipeline_file: str
    named: _containers.RepeatedScalarFieldContainer[str]
    sources: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, pipeline_file: _Optional[str] = ..., named: _Optional[_Iterable[str]] = ..., sources: _Optional[_Iterable[str]] = ...) -> None: ...

class Environment(_message.Message):
    __slots__ = ("digest", "python", "packages")
    class PackagesEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    DIGEST_FIELD_NUMBER: _ClassVar[int]
    PYTHON_FIELD_NUMBER: _ClassVar[int]
    PACKAGES_FIELD_NUMBER: _ClassVar[int]
    digest: str
    python: str
    packages: _containers.ScalarMap[str, str]
    def __init__(self, digest: _Optional[str] = ..., python: _Optional[str] = ..., packages: _Optional[_Mapping[str, str]] = ...) -> None: ...

class RepairSpec(_message.Message):
    __slots__ = ("pipelines", "all", "introduced", "fixed", "produced_by", "written_after", "written_before", "no_downstream", "options", "reason", "force", "allow_side_effects", "keys")
    PIPELINES_FIELD_NUMBER: _ClassVar[int]
    ALL_FIELD_NUMBER: _ClassVar[int]
    INTRODUCED_FIELD_NUMBER: _ClassVar[int]
    FIXED_FIELD_NUMBER: _ClassVar[int]
    PRODUCED_BY_FIELD_NUMBER: _ClassVar[int]
    WRITTEN_AFTER_FIELD_NUMBER: _ClassVar[int]
    WRITTEN_BEFORE_FIELD_NUMBER: _ClassVar[int]
    NO_DOWNSTREAM_FIELD_NUMBER: _ClassVar[int]
    OPTIONS_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    FORCE_FIELD_NUMBER: _ClassVar[int]
    ALLOW_SIDE_EFFECTS_FIELD_NUMBER: _ClassVar[int]
    KEYS_FIELD_NUMBER: _ClassVar[int]
    pipelines: _containers.RepeatedScalarFieldContainer[str]
    all: bool
    introduced: _containers.RepeatedScalarFieldContainer[str]
    fixed: _containers.RepeatedScalarFieldContainer[str]
    produced_by: _containers.RepeatedScalarFieldContainer[str]
    written_after: str
    written_before: str
    no_downstream: bool
    options: BackfillOptions
    reason: str
    force: bool
    allow_side_effects: bool
    keys: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, pipelines: _Optional[_Iterable[str]] = ..., all: bool = ..., introduced: _Optional[_Iterable[str]] = ..., fixed: _Optional[_Iterable[str]] = ..., produced_by: _Optional[_Iterable[str]] = ..., written_after: _Optional[str] = ..., written_before: _Optional[str] = ..., no_downstream: bool = ..., options: _Optional[_Union[BackfillOptions, _Mapping]] = ..., reason: _Optional[str] = ..., force: bool = ..., allow_side_effects: bool = ..., keys: _Optional[_Iterable[str]] = ...) -> None: ...
