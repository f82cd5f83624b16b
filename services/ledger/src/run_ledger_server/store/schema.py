"""The tables. `events` is the truth, job output lies beside it, and the rest are projections.

Times are integer microseconds, because SQLite drops offsets. The views in the migrations make them readable.
"""

import copyreg
from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    text,
)

from run_ledger.v1.terms_pb2 import RUN_STATE_SUCCEEDED

metadata = MetaData()

# SQLite stores a row under its key only when the key's type is spelled INTEGER.
_NUMBER = BigInteger().with_variant(Integer, "sqlite")
# Byte order is faster than a locale's, and the same on both databases.
_NAME = Text().with_variant(Text(collation="C"), "postgresql")

RARE_RUN_EVENTS = (
    "type <> 'run_created' AND type <> 'attempt_started' AND type <> 'attempt_ended' AND run_id <> 0"
)
"""The three commonest types need no index, since the rows of runs and attempts hold their positions."""
UNSUCCESSFUL = f"run_state <> {RUN_STATE_SUCCEEDED}"


def _key(name: str, kind: Any = _NUMBER) -> Column[Any]:
    return Column(name, kind, primary_key=True, autoincrement=False)


def _required(kind: Any, *names: str) -> list[Column[Any]]:
    return [Column(name, kind, nullable=False) for name in names]


def _optional(kind: Any, *names: str) -> list[Column[Any]]:
    return [Column(name, kind) for name in names]


def _named(name: str) -> Table:
    return metadata.tables[name]


def _partial(name: str, column: str, where: str, *, unique: bool = False) -> Index:
    return Index(name, column, unique=unique, sqlite_where=text(where), postgresql_where=text(where))


events = Table(
    "events",
    metadata,
    _key("position"),
    *_required(_NUMBER, "time_us", "run_id"),
    *_required(_NAME, "type", "pipeline", "actor"),
    *_optional(_NAME, "request_id", "request_digest"),
    *_required(LargeBinary, "payload", "hash"),
    _partial("events_by_request", "request_id", "request_id IS NOT NULL", unique=True),
    _partial("events_by_run", "run_id", RARE_RUN_EVENTS),
)

attempt_logs = Table(
    "attempt_logs",
    metadata,
    _key("fence"),
    *_required(_NUMBER, "run_id"),
    *_required(_NAME, "pipeline"),
    *_required(_NUMBER, "started_at_us"),
    *_optional(Boolean, "unfinished", "expires"),
    _partial("attempt_logs_to_expire", "started_at_us", "expires IS NOT NULL"),
)
"""A row for each attempt that has output. `expires` is set while it has more than a tail, and is otherwise null."""

# Rows are only added and deleted, so that the bytes written follow the bytes printed.
log_chunks = Table(
    "log_chunks",
    metadata,
    _key("fence"),
    _key("end_offset"),
    *_required(_NAME, "task"),
    *_required(LargeBinary, "data"),
)

log_purges = Table(
    "log_purges",
    metadata,
    _key("position"),
    *_required(_NAME, "pipeline"),
    *_required(_NUMBER, "run_id"),
    *_optional(_NUMBER, "before_us"),
)
"""What each purge covered, so that output which arrives after it is dropped too."""

JOB_OUTPUT = (attempt_logs, log_chunks, log_purges)

progress = Table(
    "progress",
    metadata,
    *_required(_NUMBER, "position", "time_us", "last_run_id", "last_backfill_id"),
    *_optional(_NUMBER, "last_repair_id"),
)

# Here and in the tables of its history, a pipeline keeps the first name that it had.
pipelines = Table(
    "pipelines",
    metadata,
    _key("name", _NAME),
    *_required(LargeBinary, "definition"),
    *_required(Text, "timezone", "disproved_json"),
    *_required(Boolean, "paused", "reports_digest"),
    *_required(_NUMBER, "longest_run_us", "changed_position"),
    *_required(_NUMBER, "recent_work_us", "recent_partitions"),
    *_optional(Text, "dirty_fingerprints_json", "coverages_json", "health_json"),
    *_optional(Text, "file_defaults_json"),
    *_optional(Text, "definition_positions_json", "input_periods_json"),
    *_optional(Boolean, "had_other_partitions", "retired"),
    *_optional(Text, "former_names_json", "file", "job_digest"),
    *_optional(_NAME, "present_name"),
)

# One for each key, and one with the empty key for each pipeline.
timelines = Table(
    "timelines",
    metadata,
    _key("pipeline", _NAME),
    _key("key", _NAME),
    *_required(Text, "spans_json"),
    *_required(Boolean, "has_scheduled", "inherits"),
    *_required(
        _NUMBER, "earliest_us", "latest_us", "size", "added_at_us", "added_position", "awaited_from_us"
    ),
    *_required(_NUMBER, "number", "written_at_us"),
    *_optional(_NUMBER, "cursor_us", "retired_at_us", "start_us", "until_us"),
    sqlite_with_rowid=False,
)

backfills = Table(
    "backfills",
    metadata,
    _key("id"),
    *_required(_NAME, "pipeline"),
    *_required(Integer, "state"),
    *_required(LargeBinary, "plan", "options"),
    *_required(Text, "reason", "params_json"),
    *_required(Boolean, "forced"),
    *_required(Text, "requested_by", "last_good_version", "pause_reason"),
    *_required(
        _NUMBER, "created_position", "created_at_us", "total", "created", "first_run_id", "last_run_id"
    ),
    *_required(_NUMBER, "running", "succeeded", "failed", "cancelled", "failure_streak", "stage"),
    *_optional(_NUMBER, "last_start_us", "rest_until_us", "ended_at_us"),
    *_required(Boolean, "paused", "blocked", "cancelling", "unproven", "approved", "overridden"),
    *_optional(Integer, "final_state"),
    *_optional(Boolean, "side_effects_allowed"),
    *_optional(Text, "last_good_fingerprint", "pinned_fingerprint", "cursors_json", "action_positions_json"),
    *_optional(_NUMBER, "exempt_through", "interrupted"),
    Index("backfills_by_pipeline", "pipeline", "id"),
    _partial("backfills_unfinished", "id", "final_state IS NULL"),
)

# A row here never changes, so that draining a queue only appends. A run's state is its last attempt's.
runs = Table(
    "runs",
    metadata,
    _key("id"),
    *_required(_NAME, "pipeline"),
    *_required(Integer, "type"),
    *_required(_NUMBER, "interval_start_us", "interval_end_us"),
    *_required(Integer, "partitions"),
    *_required(_NUMBER, "run_after_us", "created_position", "created_at_us"),
    *_optional(_NUMBER, "backfill_id"),
    *_required(_NUMBER, "rank"),
    *_required(Boolean, "first"),
    *_optional(Text, "supersedes_json"),
    *_optional(Boolean, "lookback", "forced"),
    *_optional(Text, "requested_by", "reason", "params_json"),
    *_optional(Boolean, "partial", "per_params", "side_effects_allowed"),
    *_optional(Text, "overrides_json"),
    *_optional(_NAME, "key"),
    Index("runs_by_pipeline", "pipeline", "id"),
    Index("runs_by_partition", "pipeline", "key", "interval_start_us"),
)

batched_partitions = Table(
    "batched_partitions",
    metadata,
    _key("run_id"),
    _key("start_us"),
    *_required(_NUMBER, "end_us"),
    sqlite_with_rowid=False,
)

cancellations = Table(
    "cancellations",
    metadata,
    _key("run_id"),
    *_required(_NUMBER, "position", "time_us"),
    *_optional(Text, "error"),
)
"""The runs that ended while they were queued. One with an error was given up by the ledger, and has failed."""

waits = Table(
    "waits", metadata, _key("run_id"), *_required(_NUMBER, "since_us"), *_required(Boolean, "passed")
)

open_runs = Table("open_runs", metadata, _key("run_id"))

failed_runs = Table(
    "failed_runs",
    metadata,
    _key("run_id"),
    *_required(_NUMBER, "backfill_id"),
    Index("failed_runs_by_backfill", "backfill_id", "run_id"),
)

attempts = Table(
    "attempts",
    metadata,
    _key("run_id"),
    _key("number", Integer),
    *_required(_NUMBER, "fence", "started_at_us"),
    *_required(Text, "worker", "code_version"),
    *_required(_NUMBER, "lease_timeout_us"),
    *_required(Integer, "outcome", "run_state"),
    *_optional(_NUMBER, "ended_position", "ended_at_us"),
    *_optional(_NUMBER, "retry_at_us"),
    *_optional(Text, "error", "output_json", "digest", "tasks_json"),
    *_optional(Boolean, "code_changed", "excused"),
    *_optional(Integer, "stop"),
    *_optional(Text, "also_ran_json"),
    *_optional(Integer, "partition_status"),
    *_optional(_NUMBER, "order_time_us"),
    *_optional(Integer, "order_number"),
    *_optional(_NUMBER, "order_position", "exempt_through"),
    *_optional(Text, "fingerprint", "environment"),
    *_optional(Boolean, "keeps_earlier"),
    *_optional(Text, "remote_json"),
    _partial("attempts_unsuccessful", "run_id", UNSUCCESSFUL),
    sqlite_with_rowid=False,
)

late_results = Table(
    "late_results",
    metadata,
    _key("run_id"),
    _key("number", Integer),
    *_required(Integer, "outcome"),
    *_required(_NUMBER, "position"),
)

external_runs = Table(
    "external_runs",
    metadata,
    _key("run_id"),
    *_required(_NUMBER, "identity_digest"),
    *_required(Text, "source", "external_id"),
    *_required(_NUMBER, "position"),
    Index("external_runs_by_identity", "identity_digest"),
)

invalidations = Table(
    "invalidations",
    metadata,
    _key("position"),
    _key("key", _NAME),
    *_required(_NAME, "pipeline"),
    *_required(_NUMBER, "start_us", "end_us", "time_us"),
    Index("invalidations_by_partition", "pipeline", "key", "end_us"),
)

holdings = Table(
    "holdings",
    metadata,
    _key("pipeline", _NAME),
    _key("start_us"),
    *_required(Text, "holders_json"),
)
"""Which code the partitions in a few days of a pipeline hold, for all of its keys."""

version_uses = Table(
    "version_uses",
    metadata,
    _key("digest", _NAME),
    *_required(_NAME, "pipeline"),
    *_required(Text, "code_version"),
    *_optional(Text, "fingerprint", "environment", "also_ran_json"),
    *_required(_NUMBER, "attempts", "first_started_us", "last_started_us", "last_ended_us"),
    *_required(_NUMBER, "earliest_us", "latest_us"),
    Index("version_uses_by_pipeline", "pipeline"),
    sqlite_with_rowid=False,
)
"""The digest is of the five columns that follow it, which may be too long for an index."""

code_versions = Table(
    "code_versions",
    metadata,
    _key("version", _NAME),
    *_required(Text, "commit", "dirty_digest", "repository"),
    *_required(_NUMBER, "first_seen_us"),
    *_optional(Boolean, "only_prose_dirty"),
)

revocations = Table(
    "revocations",
    metadata,
    _key("position"),
    *_required(Text, "version", "pipeline", "reason", "revoked_by"),
    *_required(_NUMBER, "revoked_at_us"),
    *_optional(_NUMBER, "restored_position", "written_after_us", "written_before_us"),
    *_optional(Boolean, "flows", "any_version", "written_until_now"),
    *_optional(Text, "fingerprints_json", "introduced_json", "fixed_json"),
)

commits = Table(
    "commits",
    metadata,
    _key("id", _NAME),
    *_required(Text, "parents", "subject", "paths_json"),
    *_required(_NUMBER, "committed_at_us"),
    *_required(Boolean, "more_paths", "prose_only"),
)

environments = Table(
    "environments", metadata, _key("digest", _NAME), *_required(Text, "python", "packages_json")
)

repairs = Table(
    "repairs",
    metadata,
    _key("id"),
    *_required(LargeBinary, "spec"),
    *_required(Text, "targets_json", "backfill_ids_json", "requested_by"),
    *_required(_NUMBER, "created_position", "created_at_us"),
    *_required(Boolean, "cancelled"),
    *_optional(Integer, "final_state"),
    *_optional(_NUMBER, "ended_position", "ended_at_us"),
)

pools = Table(
    "pools",
    metadata,
    _key("name", _NAME),
    *_required(Integer, "current_limit", "declared_limit"),
    *_required(Text, "set_by", "reason", "departed_fences_json"),
    *_optional(_NUMBER, "set_at_us"),
)

tokens = Table(
    "tokens",
    metadata,
    _key("name", _NAME),
    *_required(Integer, "role"),
    *_required(Text, "pipelines_json"),
    *_required(LargeBinary, "secret_sha256"),
    *_required(Text, "created_by"),
    *_required(_NUMBER, "created_at_us"),
    *_optional(_NUMBER, "revoked_at_us"),
)

copyreg.pickle(
    Table, lambda table: (_named, (table.name,))
)  # A batch that comes from another process names its tables.

PROJECTIONS = [table for table in metadata.tables.values() if table not in (events, *JOB_OUTPUT, progress)]
