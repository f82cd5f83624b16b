"""The rows that differ in shape from what the live state holds, each with its way there and back."""

import hashlib
import json
from dataclasses import asdict, dataclass, fields
from operator import attrgetter

from run_ledger.v1.events_pb2 import BackfillCreated
from run_ledger.v1.terms_pb2 import BackfillOptions, BackfillState, Coverage, PipelineDefinition, Role
from run_ledger_server.domain.config.pacing import read_pacing
from run_ledger_server.domain.config.pipeline import Input, read_config
from run_ledger_server.domain.state.backfill import Backfill, BackfillRecord
from run_ledger_server.domain.state.code_version import FileDefaults
from run_ledger_server.domain.state.external_run import ReportedRun
from run_ledger_server.domain.state.health import Health
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.state.pipeline import InputPeriod, Pipeline
from run_ledger_server.domain.state.pool import Pool
from run_ledger_server.domain.state.timeline import SPAN_SETS, Timeline, TimelineRecord
from run_ledger_server.domain.state.token import Token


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
    health_json: str
    file_defaults_json: str
    definition_positions_json: str
    input_periods_json: str
    had_other_partitions: bool
    present_name: str
    former_names_json: str
    file: str
    job_digest: str
    retired: bool
    longest_run_us: int

    @classmethod
    def of(cls, pipeline: Pipeline) -> "PipelineRow":
        definition = pipeline.config.definition
        return cls(
            name=pipeline.first_name,
            present_name=pipeline.name,
            former_names_json=json.dumps(pipeline.former_names),
            file=pipeline.file,
            job_digest=pipeline.job_digest,
            retired=pipeline.retired,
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
            health_json=json.dumps(asdict(pipeline.health)),
            file_defaults_json=json.dumps(pipeline.file_defaults),
            definition_positions_json=json.dumps(pipeline.definition_positions),
            input_periods_json=json.dumps(
                [(item.input, item.added_position, item.removed_position) for item in pipeline.input_periods]
            ),
            had_other_partitions=pipeline.had_other_partitions,
            longest_run_us=pipeline.longest_run_us,
        )

    def restore(self) -> Pipeline:
        return Pipeline(
            self.present_name,
            read_config(PipelineDefinition.FromString(self.definition)),
            first_name=self.name,
            former_names=json.loads(self.former_names_json),
            file=self.file,
            job_digest=self.job_digest,
            retired=bool(self.retired),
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
            health=Health(**json.loads(self.health_json)),
            file_defaults=[FileDefaults(*item) for item in json.loads(self.file_defaults_json)],
            definition_positions=json.loads(self.definition_positions_json),
            input_periods=[
                InputPeriod(Input(*item), added, removed)
                for item, added, removed in json.loads(self.input_periods_json)
            ],
            had_other_partitions=bool(self.had_other_partitions),
            longest_run_us=self.longest_run_us,
        )


_timeline_fields = attrgetter(*(field.name for field in fields(TimelineRecord)))
_span_edges = attrgetter(*(f"{name}.edges" for name in SPAN_SETS))


@dataclass(slots=True)
class TimelineRow(TimelineRecord):
    pipeline: str = ""
    spans_json: str = ""

    @classmethod
    def of(cls, timeline: Timeline) -> "TimelineRow":
        row = cls(*_timeline_fields(timeline))
        row.pipeline, row.spans_json = timeline.pipeline.first_name, str(list(_span_edges(timeline)))
        return row

    def restore_to(self, pipeline: Pipeline) -> None:
        timeline = Timeline(*_timeline_fields(self), pipeline=pipeline, config=pipeline.config)
        for name, edges in zip(SPAN_SETS, json.loads(self.spans_json), strict=True):
            getattr(timeline, name).edges = edges
        timeline.config = timeline.narrowed(pipeline.config)
        if self.key:
            pipeline.keys[self.key] = timeline
        else:
            pipeline.unkeyed = timeline


@dataclass
class _EncodedBackfill:
    pipeline: str
    state: BackfillState
    plan: bytes
    options: bytes
    reason: str
    params_json: str
    forced: bool
    cursors_json: str | None
    """While it has runs to create, each part's cursor, or null for one that has all of its own."""


@dataclass
class BackfillRow(BackfillRecord, _EncodedBackfill):
    @classmethod
    def of(cls, backfill: Backfill) -> "BackfillRow":
        plan = backfill.plan
        return cls(
            pipeline=backfill.pipeline.first_name,
            state=backfill.state,
            plan=plan.SerializeToString(),
            options=backfill.pacing.options.SerializeToString(),
            reason=plan.reason,
            params_json=plan.params_json,
            forced=plan.forced,
            cursors_json=json.dumps(list(map(backfill.uncreated.get, backfill.parts)))
            if backfill.uncreated
            else None,
            **{field.name: getattr(backfill, field.name) for field in fields(BackfillRecord)},
        )

    def restore(self, state: State, created: BackfillCreated | None = None) -> Backfill:
        """Without the event that created it, it has no parts."""
        backfill = Backfill(
            pipeline=state.recorded_as(self.pipeline),
            plan=BackfillCreated.FromString(self.plan),
            pacing=read_pacing(BackfillOptions.FromString(self.options)),
            **{field.name: getattr(self, field.name) for field in fields(BackfillRecord)},
        )
        if created:
            backfill.add_parts(created)
            cursors = zip(backfill.parts, json.loads(self.cursors_json or "[]"), strict=False)
            backfill.uncreated = {key: cursor_us for key, cursor_us in cursors if cursor_us is not None}
        return backfill


@dataclass
class PoolRow:
    """It holds no count of use, so that starting and ending attempts writes nothing here."""

    name: str
    current_limit: int
    declared_limit: int
    set_by: str
    set_at_us: int | None
    reason: str
    departed_fences_json: str

    @classmethod
    def of(cls, pool: Pool) -> "PoolRow":
        departed = json.dumps(sorted(pool.departed_fences))
        return cls(
            pool.name, pool.limit, pool.declared_limit, pool.set_by, pool.set_at_us, pool.reason, departed
        )

    def restore(self) -> Pool:
        departed = set(json.loads(self.departed_fences_json))
        return Pool(
            self.name,
            self.current_limit,
            self.declared_limit,
            self.set_by,
            self.set_at_us,
            self.reason,
            departed,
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
    identity_digest: int
    source: str
    external_id: str
    position: int

    @classmethod
    def of(cls, run: ReportedRun) -> "ExternalRunRow":
        return cls(run.record.id, identity_digest(run.identity), run.source, run.external_id, run.position)


def identity_digest(identity: str) -> int:
    """A report's identity may be longer than an index entry can be. Two may share a digest."""
    return int.from_bytes(hashlib.sha256(identity.encode()).digest()[:8], signed=True)
