"""The rows that differ in shape from what the live state holds, each with its way there and back."""

import hashlib
import json
from dataclasses import dataclass, fields

from run_ledger.v1.events_pb2 import BackfillCreated
from run_ledger.v1.terms_pb2 import BackfillOptions, BackfillState, Coverage, PipelineDefinition, Role
from run_ledger_server.domain.config.pacing import read_pacing
from run_ledger_server.domain.config.pipeline import read_config
from run_ledger_server.domain.state.backfill import Backfill, BackfillRecord
from run_ledger_server.domain.state.code_version import FileDefaults
from run_ledger_server.domain.state.external_run import ReportedRun
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.state.pipeline import InputPeriod, Pipeline
from run_ledger_server.domain.state.timeline import Timeline
from run_ledger_server.domain.state.token import Token
from run_ledger_server.domain.time.spans import SpanSet


@dataclass
class ProgressRow:
    """How far through the log the projections are."""

    position: int
    time_us: int
    last_run_id: int
    last_backfill_id: int
    last_repair_id: int

    @classmethod
    def of(cls, state: State) -> "ProgressRow":
        return cls(
            state.position, state.time_us, state.last_run_id, state.last_backfill_id, state.last_repair_id
        )

    def restore(self) -> State:
        return State(
            self.position, self.time_us, "", self.last_run_id, self.last_backfill_id, self.last_repair_id
        )


@dataclass
class PipelineRow:
    name: str
    definition: bytes
    timezone: str
    paused: bool
    changed_position: int
    recent_work_us: int
    recent_partitions: int
    reports_digest: bool
    disproved_json: str
    dirty_fingerprints_json: str
    coverages_json: str
    file_defaults_json: str
    definition_positions_json: str
    input_periods_json: str
    cursor_us: int | None
    has_scheduled: bool
    attempted_json: str
    failed_json: str
    partial_json: str
    awaiting_full_run_json: str
    earliest_us: int
    latest_us: int
    longest_run_us: int

    @classmethod
    def of(cls, pipeline: Pipeline) -> "PipelineRow":
        timeline, definition = pipeline.timeline, pipeline.config.definition
        return cls(
            name=pipeline.name,
            definition=definition.SerializeToString(),
            timezone=definition.timezone,
            paused=pipeline.paused,
            changed_position=pipeline.changed_position,
            recent_work_us=pipeline.recent_work_us,
            recent_partitions=pipeline.recent_partitions,
            reports_digest=pipeline.reports_digest,
            disproved_json=json.dumps(pipeline.disproved),
            dirty_fingerprints_json=json.dumps(pipeline.dirty_fingerprints),
            coverages_json=json.dumps(
                [(item.pipeline_file, item.named[:], item.sources[:]) for item in pipeline.coverages]
            ),
            file_defaults_json=json.dumps(pipeline.file_defaults),
            definition_positions_json=json.dumps(pipeline.definition_positions),
            input_periods_json=json.dumps([vars(period) for period in pipeline.input_periods]),
            cursor_us=timeline.cursor_us,
            has_scheduled=timeline.has_scheduled,
            attempted_json=json.dumps(timeline.attempted.edges),
            failed_json=json.dumps(timeline.failed.edges),
            partial_json=json.dumps(timeline.partial.edges),
            awaiting_full_run_json=json.dumps(timeline.awaiting_full_run.edges),
            earliest_us=timeline.earliest_us,
            latest_us=timeline.latest_us,
            longest_run_us=timeline.longest_run_us,
        )

    def restore(self) -> Pipeline:
        timeline = Timeline(
            cursor_us=self.cursor_us,
            has_scheduled=self.has_scheduled,
            attempted=SpanSet(json.loads(self.attempted_json)),
            failed=SpanSet(json.loads(self.failed_json)),
            partial=SpanSet(json.loads(self.partial_json)),
            awaiting_full_run=SpanSet(json.loads(self.awaiting_full_run_json)),
            earliest_us=self.earliest_us,
            latest_us=self.latest_us,
            longest_run_us=self.longest_run_us,
        )
        return Pipeline(
            self.name,
            read_config(PipelineDefinition.FromString(self.definition)),
            timeline,
            paused=self.paused,
            changed_position=self.changed_position,
            recent_work_us=self.recent_work_us,
            recent_partitions=self.recent_partitions,
            reports_digest=self.reports_digest,
            disproved=json.loads(self.disproved_json),
            dirty_fingerprints=json.loads(self.dirty_fingerprints_json),
            coverages=[
                Coverage(pipeline_file=pipeline_file, named=named, sources=sources)
                for pipeline_file, named, sources in json.loads(self.coverages_json)
            ],
            file_defaults=[FileDefaults(*item) for item in json.loads(self.file_defaults_json)],
            definition_positions=json.loads(self.definition_positions_json),
            input_periods=[InputPeriod(**period) for period in json.loads(self.input_periods_json)],
        )


@dataclass
class _EncodedBackfill:
    pipeline: str
    state: BackfillState
    plan: bytes
    options: bytes
    reason: str
    params_json: str
    forced: bool


@dataclass
class BackfillRow(BackfillRecord, _EncodedBackfill):
    @classmethod
    def of(cls, backfill: Backfill) -> "BackfillRow":
        plan = backfill.plan
        return cls(
            pipeline=plan.pipeline,
            state=backfill.state,
            plan=plan.SerializeToString(),
            options=backfill.pacing.options.SerializeToString(),
            reason=plan.reason,
            params_json=plan.params_json,
            forced=plan.forced,
            **{field.name: getattr(backfill, field.name) for field in fields(BackfillRecord)},
        )

    def restore(self, state: State, spans: SpanSet) -> Backfill:
        return Backfill(
            pipeline=state.pipelines[self.pipeline],
            plan=BackfillCreated.FromString(self.plan),
            spans=spans,
            pacing=read_pacing(BackfillOptions.FromString(self.options)),
            **{field.name: getattr(self, field.name) for field in fields(BackfillRecord)},
        )


@dataclass
class TokenRow:
    name: str
    role: Role
    pipelines_json: str
    secret_sha256: bytes
    created_by: str
    created_at_us: int
    revoked_at_us: int | None

    @classmethod
    def of(cls, token: Token) -> "TokenRow":
        return cls(
            token.name,
            token.role,
            json.dumps(token.pipelines),
            token.secret_sha256,
            token.created_by,
            token.created_at_us,
            token.revoked_at_us,
        )

    def restore(self) -> Token:
        return Token(
            self.name,
            self.role,
            json.loads(self.pipelines_json),
            self.secret_sha256,
            self.created_by,
            self.created_at_us,
            self.revoked_at_us,
        )


@dataclass(slots=True)
class ExternalRunRow:
    run_id: int
    key_digest: int
    source: str
    external_id: str
    position: int

    @classmethod
    def of(cls, run: ReportedRun) -> "ExternalRunRow":
        return cls(run.record.id, key_digest(run.key), run.source, run.external_id, run.position)


def key_digest(key: str) -> int:
    """A report's key may be longer than an index entry can be. Two keys may share a digest."""
    return int.from_bytes(hashlib.sha256(key.encode()).digest()[:8], signed=True)
