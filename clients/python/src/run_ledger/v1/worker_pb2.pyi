from run_ledger.v1 import records_pb2 as _records_pb2
from run_ledger.v1 import terms_pb2 as _terms_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Iterable as _Iterable, Mapping as _Mapping, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class RegisterPipelinesRequest(_message.Message):
    __slots__ = ("definitions", "edited", "pools", "source")
    DEFINITIONS_FIELD_NUMBER: _ClassVar[int]
    EDITED_FIELD_NUMBER: _ClassVar[int]
    POOLS_FIELD_NUMBER: _ClassVar[int]
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    definitions: _containers.RepeatedCompositeFieldContainer[_terms_pb2.PipelineDefinition]
    edited: bool
    pools: _containers.RepeatedCompositeFieldContainer[_terms_pb2.PoolDefinition]
    source: _terms_pb2.PipelineSource
    def __init__(self, definitions: _Optional[_Iterable[_Union[_terms_pb2.PipelineDefinition, _Mapping]]] = ..., edited: bool = ..., pools: _Optional[_Iterable[_Union[_terms_pb2.PoolDefinition, _Mapping]]] = ..., source: _Optional[_Union[_terms_pb2.PipelineSource, _Mapping]] = ...) -> None: ...

class RegisterPipelinesResponse(_message.Message):
    __slots__ = ("changes",)
    CHANGES_FIELD_NUMBER: _ClassVar[int]
    changes: _containers.RepeatedCompositeFieldContainer[_records_pb2.PipelineChange]
    def __init__(self, changes: _Optional[_Iterable[_Union[_records_pb2.PipelineChange, _Mapping]]] = ...) -> None: ...

class WorkRequest(_message.Message):
    __slots__ = ("hello", "offer", "logs", "tasks", "results", "returned", "renew", "credits", "draining", "sent", "released", "tries")
    HELLO_FIELD_NUMBER: _ClassVar[int]
    OFFER_FIELD_NUMBER: _ClassVar[int]
    LOGS_FIELD_NUMBER: _ClassVar[int]
    TASKS_FIELD_NUMBER: _ClassVar[int]
    RESULTS_FIELD_NUMBER: _ClassVar[int]
    RETURNED_FIELD_NUMBER: _ClassVar[int]
    RENEW_FIELD_NUMBER: _ClassVar[int]
    CREDITS_FIELD_NUMBER: _ClassVar[int]
    DRAINING_FIELD_NUMBER: _ClassVar[int]
    SENT_FIELD_NUMBER: _ClassVar[int]
    RELEASED_FIELD_NUMBER: _ClassVar[int]
    TRIES_FIELD_NUMBER: _ClassVar[int]
    hello: Hello
    offer: Offer
    logs: _containers.RepeatedCompositeFieldContainer[LogTail]
    tasks: _containers.RepeatedCompositeFieldContainer[TaskResult]
    results: _containers.RepeatedCompositeFieldContainer[AttemptResult]
    returned: _containers.RepeatedScalarFieldContainer[int]
    renew: _containers.RepeatedScalarFieldContainer[int]
    credits: int
    draining: bool
    sent: int
    released: _containers.RepeatedScalarFieldContainer[int]
    tries: _containers.RepeatedCompositeFieldContainer[TryResult]
    def __init__(self, hello: _Optional[_Union[Hello, _Mapping]] = ..., offer: _Optional[_Union[Offer, _Mapping]] = ..., logs: _Optional[_Iterable[_Union[LogTail, _Mapping]]] = ..., tasks: _Optional[_Iterable[_Union[TaskResult, _Mapping]]] = ..., results: _Optional[_Iterable[_Union[AttemptResult, _Mapping]]] = ..., returned: _Optional[_Iterable[int]] = ..., renew: _Optional[_Iterable[int]] = ..., credits: _Optional[int] = ..., draining: bool = ..., sent: _Optional[int] = ..., released: _Optional[_Iterable[int]] = ..., tries: _Optional[_Iterable[_Union[TryResult, _Mapping]]] = ...) -> None: ...

class Hello(_message.Message):
    __slots__ = ("worker_id", "host", "slots", "held", "granted_at_us")
    WORKER_ID_FIELD_NUMBER: _ClassVar[int]
    HOST_FIELD_NUMBER: _ClassVar[int]
    SLOTS_FIELD_NUMBER: _ClassVar[int]
    HELD_FIELD_NUMBER: _ClassVar[int]
    GRANTED_AT_US_FIELD_NUMBER: _ClassVar[int]
    worker_id: str
    host: str
    slots: int
    held: _containers.RepeatedScalarFieldContainer[int]
    granted_at_us: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, worker_id: _Optional[str] = ..., host: _Optional[str] = ..., slots: _Optional[int] = ..., held: _Optional[_Iterable[int]] = ..., granted_at_us: _Optional[_Iterable[int]] = ...) -> None: ...

class Offer(_message.Message):
    __slots__ = ("code", "environments")
    CODE_FIELD_NUMBER: _ClassVar[int]
    ENVIRONMENTS_FIELD_NUMBER: _ClassVar[int]
    code: _containers.RepeatedCompositeFieldContainer[OfferedCode]
    environments: _containers.RepeatedCompositeFieldContainer[_terms_pb2.Environment]
    def __init__(self, code: _Optional[_Iterable[_Union[OfferedCode, _Mapping]]] = ..., environments: _Optional[_Iterable[_Union[_terms_pb2.Environment, _Mapping]]] = ...) -> None: ...

class OfferedCode(_message.Message):
    __slots__ = ("code", "pipelines", "jobs")
    class JobsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: OfferedJob
        def __init__(self, key: _Optional[str] = ..., value: _Optional[_Union[OfferedJob, _Mapping]] = ...) -> None: ...
    CODE_FIELD_NUMBER: _ClassVar[int]
    PIPELINES_FIELD_NUMBER: _ClassVar[int]
    JOBS_FIELD_NUMBER: _ClassVar[int]
    code: _terms_pb2.CodeVersion
    pipelines: _containers.RepeatedScalarFieldContainer[str]
    jobs: _containers.MessageMap[str, OfferedJob]
    def __init__(self, code: _Optional[_Union[_terms_pb2.CodeVersion, _Mapping]] = ..., pipelines: _Optional[_Iterable[str]] = ..., jobs: _Optional[_Mapping[str, OfferedJob]] = ...) -> None: ...

class LogTail(_message.Message):
    __slots__ = ("fence", "tail")
    FENCE_FIELD_NUMBER: _ClassVar[int]
    TAIL_FIELD_NUMBER: _ClassVar[int]
    fence: int
    tail: bytes
    def __init__(self, fence: _Optional[int] = ..., tail: _Optional[bytes] = ...) -> None: ...

class SendLogsRequest(_message.Message):
    __slots__ = ("hello", "logs")
    HELLO_FIELD_NUMBER: _ClassVar[int]
    LOGS_FIELD_NUMBER: _ClassVar[int]
    hello: Hello
    logs: _containers.RepeatedCompositeFieldContainer[AttemptLog]
    def __init__(self, hello: _Optional[_Union[Hello, _Mapping]] = ..., logs: _Optional[_Iterable[_Union[AttemptLog, _Mapping]]] = ...) -> None: ...

class AttemptLog(_message.Message):
    __slots__ = ("fence", "run_id", "granted_at_us", "chunks", "finished")
    FENCE_FIELD_NUMBER: _ClassVar[int]
    RUN_ID_FIELD_NUMBER: _ClassVar[int]
    GRANTED_AT_US_FIELD_NUMBER: _ClassVar[int]
    CHUNKS_FIELD_NUMBER: _ClassVar[int]
    FINISHED_FIELD_NUMBER: _ClassVar[int]
    fence: int
    run_id: int
    granted_at_us: int
    chunks: _containers.RepeatedCompositeFieldContainer[SentChunk]
    finished: bool
    def __init__(self, fence: _Optional[int] = ..., run_id: _Optional[int] = ..., granted_at_us: _Optional[int] = ..., chunks: _Optional[_Iterable[_Union[SentChunk, _Mapping]]] = ..., finished: bool = ...) -> None: ...

class SentChunk(_message.Message):
    __slots__ = ("offset", "task", "data")
    OFFSET_FIELD_NUMBER: _ClassVar[int]
    TASK_FIELD_NUMBER: _ClassVar[int]
    DATA_FIELD_NUMBER: _ClassVar[int]
    offset: int
    task: str
    data: bytes
    def __init__(self, offset: _Optional[int] = ..., task: _Optional[str] = ..., data: _Optional[bytes] = ...) -> None: ...

class SendLogsResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class TaskResult(_message.Message):
    __slots__ = ("fence", "task", "outcome", "duration_us", "error")
    FENCE_FIELD_NUMBER: _ClassVar[int]
    TASK_FIELD_NUMBER: _ClassVar[int]
    OUTCOME_FIELD_NUMBER: _ClassVar[int]
    DURATION_US_FIELD_NUMBER: _ClassVar[int]
    ERROR_FIELD_NUMBER: _ClassVar[int]
    fence: int
    task: str
    outcome: _terms_pb2.Outcome
    duration_us: int
    error: str
    def __init__(self, fence: _Optional[int] = ..., task: _Optional[str] = ..., outcome: _Optional[_Union[_terms_pb2.Outcome, str]] = ..., duration_us: _Optional[int] = ..., error: _Optional[str] = ...) -> None: ...

class AttemptResult(_message.Message):
    __slots__ = ("fence", "outcome", "details")
    FENCE_FIELD_NUMBER: _ClassVar[int]
    OUTCOME_FIELD_NUMBER: _ClassVar[int]
    DETAILS_FIELD_NUMBER: _ClassVar[int]
    fence: int
    outcome: _terms_pb2.Outcome
    details: ResultDetails
    def __init__(self, fence: _Optional[int] = ..., outcome: _Optional[_Union[_terms_pb2.Outcome, str]] = ..., details: _Optional[_Union[ResultDetails, _Mapping]] = ...) -> None: ...

class ResultDetails(_message.Message):
    __slots__ = ("error", "output_json", "digest", "code_changed", "log_tail", "changed_to", "also_ran", "ran", "external_id")
    ERROR_FIELD_NUMBER: _ClassVar[int]
    OUTPUT_JSON_FIELD_NUMBER: _ClassVar[int]
    DIGEST_FIELD_NUMBER: _ClassVar[int]
    CODE_CHANGED_FIELD_NUMBER: _ClassVar[int]
    LOG_TAIL_FIELD_NUMBER: _ClassVar[int]
    CHANGED_TO_FIELD_NUMBER: _ClassVar[int]
    ALSO_RAN_FIELD_NUMBER: _ClassVar[int]
    RAN_FIELD_NUMBER: _ClassVar[int]
    EXTERNAL_ID_FIELD_NUMBER: _ClassVar[int]
    error: str
    output_json: str
    digest: str
    code_changed: bool
    log_tail: bytes
    changed_to: str
    also_ran: _containers.RepeatedCompositeFieldContainer[_terms_pb2.Code]
    ran: _terms_pb2.CodeVersion
    external_id: str
    def __init__(self, error: _Optional[str] = ..., output_json: _Optional[str] = ..., digest: _Optional[str] = ..., code_changed: bool = ..., log_tail: _Optional[bytes] = ..., changed_to: _Optional[str] = ..., also_ran: _Optional[_Iterable[_Union[_terms_pb2.Code, _Mapping]]] = ..., ran: _Optional[_Union[_terms_pb2.CodeVersion, _Mapping]] = ..., external_id: _Optional[str] = ...) -> None: ...

class TryResult(_message.Message):
    __slots__ = ("fence", "run_id", "outcome", "error", "output")
    FENCE_FIELD_NUMBER: _ClassVar[int]
    RUN_ID_FIELD_NUMBER: _ClassVar[int]
    OUTCOME_FIELD_NUMBER: _ClassVar[int]
    ERROR_FIELD_NUMBER: _ClassVar[int]
    OUTPUT_FIELD_NUMBER: _ClassVar[int]
    fence: int
    run_id: int
    outcome: _terms_pb2.Outcome
    error: str
    output: bytes
    def __init__(self, fence: _Optional[int] = ..., run_id: _Optional[int] = ..., outcome: _Optional[_Union[_terms_pb2.Outcome, str]] = ..., error: _Optional[str] = ..., output: _Optional[bytes] = ...) -> None: ...

class WorkResponse(_message.Message):
    __slots__ = ("heard", "acknowledged", "grants", "stop", "name", "disowned", "tries")
    HEARD_FIELD_NUMBER: _ClassVar[int]
    ACKNOWLEDGED_FIELD_NUMBER: _ClassVar[int]
    GRANTS_FIELD_NUMBER: _ClassVar[int]
    STOP_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    DISOWNED_FIELD_NUMBER: _ClassVar[int]
    TRIES_FIELD_NUMBER: _ClassVar[int]
    heard: int
    acknowledged: _containers.RepeatedScalarFieldContainer[int]
    grants: _containers.RepeatedCompositeFieldContainer[Grant]
    stop: _containers.RepeatedScalarFieldContainer[int]
    name: str
    disowned: _containers.RepeatedScalarFieldContainer[int]
    tries: _containers.RepeatedCompositeFieldContainer[Grant]
    def __init__(self, heard: _Optional[int] = ..., acknowledged: _Optional[_Iterable[int]] = ..., grants: _Optional[_Iterable[_Union[Grant, _Mapping]]] = ..., stop: _Optional[_Iterable[int]] = ..., name: _Optional[str] = ..., disowned: _Optional[_Iterable[int]] = ..., tries: _Optional[_Iterable[_Union[Grant, _Mapping]]] = ...) -> None: ...

class Grant(_message.Message):
    __slots__ = ("pipeline", "timezone", "code_version", "run_type", "params_json", "lease_timeout_us", "timeout_us", "assignments", "granted_at_us", "remote", "adopt", "elapsed_us")
    PIPELINE_FIELD_NUMBER: _ClassVar[int]
    TIMEZONE_FIELD_NUMBER: _ClassVar[int]
    CODE_VERSION_FIELD_NUMBER: _ClassVar[int]
    RUN_TYPE_FIELD_NUMBER: _ClassVar[int]
    PARAMS_JSON_FIELD_NUMBER: _ClassVar[int]
    LEASE_TIMEOUT_US_FIELD_NUMBER: _ClassVar[int]
    TIMEOUT_US_FIELD_NUMBER: _ClassVar[int]
    ASSIGNMENTS_FIELD_NUMBER: _ClassVar[int]
    GRANTED_AT_US_FIELD_NUMBER: _ClassVar[int]
    REMOTE_FIELD_NUMBER: _ClassVar[int]
    ADOPT_FIELD_NUMBER: _ClassVar[int]
    ELAPSED_US_FIELD_NUMBER: _ClassVar[int]
    pipeline: str
    timezone: str
    code_version: str
    run_type: _terms_pb2.RunType
    params_json: str
    lease_timeout_us: int
    timeout_us: int
    assignments: _containers.RepeatedCompositeFieldContainer[Assignment]
    granted_at_us: int
    remote: str
    adopt: bool
    elapsed_us: int
    def __init__(self, pipeline: _Optional[str] = ..., timezone: _Optional[str] = ..., code_version: _Optional[str] = ..., run_type: _Optional[_Union[_terms_pb2.RunType, str]] = ..., params_json: _Optional[str] = ..., lease_timeout_us: _Optional[int] = ..., timeout_us: _Optional[int] = ..., assignments: _Optional[_Iterable[_Union[Assignment, _Mapping]]] = ..., granted_at_us: _Optional[int] = ..., remote: _Optional[str] = ..., adopt: bool = ..., elapsed_us: _Optional[int] = ...) -> None: ...

class Assignment(_message.Message):
    __slots__ = ("fence", "run_id", "attempt", "interval_start_us", "interval_end_us", "completed_tasks", "key", "handle")
    FENCE_FIELD_NUMBER: _ClassVar[int]
    RUN_ID_FIELD_NUMBER: _ClassVar[int]
    ATTEMPT_FIELD_NUMBER: _ClassVar[int]
    INTERVAL_START_US_FIELD_NUMBER: _ClassVar[int]
    INTERVAL_END_US_FIELD_NUMBER: _ClassVar[int]
    COMPLETED_TASKS_FIELD_NUMBER: _ClassVar[int]
    KEY_FIELD_NUMBER: _ClassVar[int]
    HANDLE_FIELD_NUMBER: _ClassVar[int]
    fence: int
    run_id: int
    attempt: int
    interval_start_us: int
    interval_end_us: int
    completed_tasks: _containers.RepeatedScalarFieldContainer[str]
    key: str
    handle: str
    def __init__(self, fence: _Optional[int] = ..., run_id: _Optional[int] = ..., attempt: _Optional[int] = ..., interval_start_us: _Optional[int] = ..., interval_end_us: _Optional[int] = ..., completed_tasks: _Optional[_Iterable[str]] = ..., key: _Optional[str] = ..., handle: _Optional[str] = ...) -> None: ...

class OfferedJob(_message.Message):
    __slots__ = ("fingerprint", "environment", "coverage", "not_idempotent", "has_side_effects", "not_batchable", "params_json", "keyed", "remote", "hold", "has_wait_for")
    FINGERPRINT_FIELD_NUMBER: _ClassVar[int]
    ENVIRONMENT_FIELD_NUMBER: _ClassVar[int]
    COVERAGE_FIELD_NUMBER: _ClassVar[int]
    NOT_IDEMPOTENT_FIELD_NUMBER: _ClassVar[int]
    HAS_SIDE_EFFECTS_FIELD_NUMBER: _ClassVar[int]
    NOT_BATCHABLE_FIELD_NUMBER: _ClassVar[int]
    PARAMS_JSON_FIELD_NUMBER: _ClassVar[int]
    KEYED_FIELD_NUMBER: _ClassVar[int]
    REMOTE_FIELD_NUMBER: _ClassVar[int]
    HOLD_FIELD_NUMBER: _ClassVar[int]
    HAS_WAIT_FOR_FIELD_NUMBER: _ClassVar[int]
    fingerprint: str
    environment: str
    coverage: _terms_pb2.Coverage
    not_idempotent: bool
    has_side_effects: bool
    not_batchable: bool
    params_json: str
    keyed: bool
    remote: str
    hold: str
    has_wait_for: bool
    def __init__(self, fingerprint: _Optional[str] = ..., environment: _Optional[str] = ..., coverage: _Optional[_Union[_terms_pb2.Coverage, _Mapping]] = ..., not_idempotent: bool = ..., has_side_effects: bool = ..., not_batchable: bool = ..., params_json: _Optional[str] = ..., keyed: bool = ..., remote: _Optional[str] = ..., hold: _Optional[str] = ..., has_wait_for: bool = ...) -> None: ...
