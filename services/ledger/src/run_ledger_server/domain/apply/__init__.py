"""What each event does to the state. Live decisions, recovery and rebuild all come through here."""

from collections.abc import Callable
from typing import Any

from google.protobuf.message import Message

from run_ledger.v1 import events_pb2 as events
from run_ledger_server.domain.apply import (
    attempts,
    backfills,
    code_versions,
    external_runs,
    health,
    keys,
    pipelines,
    pools,
    renames,
    repairs,
    runs,
    tokens,
    waits,
)
from run_ledger_server.domain.state.ledger import State

EVENT_TYPES: dict[str, type[Message]] = {
    field.name: getattr(events, field.message_type.name)
    for field in events.Event.DESCRIPTOR.oneofs_by_name["fact"].fields
    if field.message_type
}
"""By the name that the log stores."""

APPLY: dict[type[Message], Callable[[State, Any], None]] = {
    events.PipelineApplied: pipelines.pipeline_applied,
    events.PipelineRenamed: renames.pipeline_renamed,
    events.PipelineRetired: pipelines.pipeline_retired,
    events.SourceSeen: pipelines.source_seen,
    events.PipelinePaused: pipelines.pipeline_paused,
    events.PipelineResumed: pipelines.pipeline_resumed,
    events.IntervalsSkipped: pipelines.intervals_skipped,
    events.PartitionsInvalidated: pipelines.partitions_invalidated,
    events.PartitionsLate: health.partitions_late,
    events.DeadlinesChecked: health.deadlines_checked,
    events.KeysAdded: keys.keys_added,
    events.KeysRetired: keys.keys_retired,
    events.CursorsMoved: keys.cursors_moved,
    events.PoolDeclared: pools.pool_declared,
    events.PoolLimitSet: pools.pool_limit_set,
    events.RunCreated: runs.run_created,
    events.RunCancelled: runs.run_cancelled,
    events.WaitStarted: waits.wait_started,
    events.WaitPassed: waits.wait_passed,
    events.WaitTimedOut: waits.wait_timed_out,
    events.AttemptStarted: attempts.attempt_started,
    events.AttemptEnded: attempts.attempt_ended,
    events.AttemptReturned: attempts.attempt_returned,
    events.AttemptOrphaned: attempts.attempt_orphaned,
    events.AttemptAdopted: attempts.attempt_adopted,
    events.StopRequested: attempts.stop_requested,
    events.TaskEnded: attempts.task_ended,
    events.LateResultReported: attempts.late_result_reported,
    events.ExternalRunReported: external_runs.external_run_reported,
    events.BackfillCreated: backfills.backfill_created,
    events.BackfillPaused: backfills.backfill_paused,
    events.BackfillResumed: backfills.backfill_resumed,
    events.BackfillUpdated: backfills.backfill_updated,
    events.BackfillCancelled: backfills.backfill_cancelled,
    events.BackfillEnded: backfills.backfill_ended,
    events.StagePassed: backfills.stage_passed,
    events.StageApproved: backfills.stage_approved,
    events.StageOpened: backfills.stage_opened,
    events.IdempotencyChecked: backfills.idempotency_checked,
    events.CodeVersionSeen: code_versions.code_version_seen,
    events.CodeVersionRevoked: code_versions.code_version_revoked,
    events.CodeVersionRestored: code_versions.code_version_restored,
    events.EnvironmentSeen: code_versions.environment_seen,
    events.CommitsRecorded: code_versions.commits_recorded,
    events.CheckoutCommitted: code_versions.checkout_committed,
    events.CoverageSeen: code_versions.coverage_seen,
    events.DefaultsSeen: code_versions.defaults_seen,
    events.RepairCreated: repairs.repair_created,
    events.RepairEnded: repairs.repair_ended,
    events.TokenCreated: tokens.token_created,
    events.TokenRevoked: tokens.token_revoked,
    events.LogsPurged: lambda state, event: None,  # Job output is not part of the state.
}
