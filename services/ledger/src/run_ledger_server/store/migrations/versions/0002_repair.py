"""Keys, partial runs, fingerprints, commits, repairs, and what each attempt means for its partitions.

`db upgrade` fills the new columns, by rebuilding the projections from the log.
"""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

NUMBER = sa.BigInteger().with_variant(sa.Integer, "sqlite")
NAME = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")

NEW_COLUMNS: list[tuple[str, Any, str]] = [
    ("progress", NUMBER, "last_repair_id"),
    ("pipelines", sa.Text, "dirty_fingerprints_json coverages_json health_json"),
    ("pipelines", sa.Text, "file_defaults_json definition_positions_json input_periods_json"),
    ("pipelines", sa.Boolean, "had_other_partitions retired"),
    ("pipelines", sa.Text, "former_names_json file job_digest"),
    ("pipelines", NAME, "present_name"),
    ("backfills", sa.Boolean, "side_effects_allowed"),
    ("backfills", sa.Text, "last_good_fingerprint pinned_fingerprint cursors_json action_positions_json"),
    ("backfills", NUMBER, "exempt_through interrupted"),
    ("runs", sa.Boolean, "partial per_params side_effects_allowed"),
    ("runs", sa.Text, "overrides_json"),
    ("runs", NAME, "key"),
    ("cancellations", sa.Text, "error"),
    ("attempts", sa.Integer, "partition_status"),
    ("attempts", NUMBER, "order_time_us"),
    ("attempts", sa.Integer, "order_number"),
    ("attempts", NUMBER, "order_position exempt_through"),
    ("attempts", sa.Text, "fingerprint environment"),
    ("attempts", sa.Boolean, "keeps_earlier"),
    ("attempts", sa.Text, "remote_json"),
    ("code_versions", sa.Boolean, "only_prose_dirty"),
    ("revocations", NUMBER, "written_after_us written_before_us"),
    ("revocations", sa.Boolean, "flows any_version written_until_now"),
    ("revocations", sa.Text, "fingerprints_json introduced_json fixed_json"),
]
MOVED_COLUMNS = {
    "pipelines": "attempted_json failed_json has_scheduled cursor_us earliest_us latest_us",
    "backfills": "cursor_us",
}


def upgrade() -> None:
    for table, names in MOVED_COLUMNS.items():
        for name in names.split():
            op.execute(f"ALTER TABLE {table} DROP COLUMN {name}")
    for table, kind, names in NEW_COLUMNS:
        for name in names.split():
            op.add_column(table, sa.Column(name, kind))
    op.execute("ALTER TABLE attempts RENAME COLUMN changed_to TO also_ran_json")
    op.execute("UPDATE progress SET last_repair_id = 0")
    op.execute("ALTER TABLE external_runs RENAME COLUMN key_digest TO identity_digest")
    op.drop_index("external_runs_by_key")
    op.create_index("external_runs_by_identity", "external_runs", ["identity_digest"])
    op.drop_index("runs_by_date")
    op.create_index("runs_by_partition", "runs", ["pipeline", "key", "interval_start_us"])
    where = sa.text("run_state <> 3")
    op.create_index(
        "attempts_unsuccessful", "attempts", ["run_id"], sqlite_where=where, postgresql_where=where
    )
    op.drop_table("invalidations")
    create_tables()
    move_tails_to_chunks()
    connection = op.get_bind()
    on_sqlite = connection.dialect.name == "sqlite"
    for name, query in views(on_sqlite).items():
        if on_sqlite:
            connection.exec_driver_sql(f"DROP VIEW IF EXISTS {name}")
        # On PostgreSQL, replacing a view keeps its grants and the views that users have built on it.
        connection.exec_driver_sql(f"CREATE {'' if on_sqlite else 'OR REPLACE'} VIEW {name} AS {query}")


def create_tables() -> None:
    def numbers(names: str, *, nullable: bool) -> list[sa.Column[Any]]:
        return [sa.Column(name, NUMBER, nullable=nullable) for name in names.split()]

    op.create_table(
        "timelines",
        sa.Column("pipeline", NAME, primary_key=True, autoincrement=False),
        sa.Column("key", NAME, primary_key=True, autoincrement=False),
        sa.Column("spans_json", sa.Text, nullable=False),
        sa.Column("has_scheduled", sa.Boolean, nullable=False),
        sa.Column("inherits", sa.Boolean, nullable=False),
        *numbers("earliest_us latest_us size added_at_us added_position awaited_from_us", nullable=False),
        *numbers("number written_at_us", nullable=False),
        *numbers("cursor_us retired_at_us start_us until_us", nullable=True),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "invalidations",
        sa.Column("position", NUMBER, primary_key=True, autoincrement=False),
        sa.Column("key", NAME, primary_key=True, autoincrement=False),
        sa.Column("pipeline", NAME, nullable=False),
        *numbers("start_us end_us time_us", nullable=False),
    )
    op.create_index("invalidations_by_partition", "invalidations", ["pipeline", "key", "end_us"])
    op.create_table(
        "holdings",
        sa.Column("pipeline", NAME, primary_key=True, autoincrement=False),
        sa.Column("start_us", NUMBER, primary_key=True, autoincrement=False),
        sa.Column("holders_json", sa.Text, nullable=False),
    )
    op.create_table(
        "version_uses",
        sa.Column("digest", NAME, primary_key=True, autoincrement=False),
        sa.Column("pipeline", NAME, nullable=False),
        sa.Column("code_version", sa.Text, nullable=False),
        *(sa.Column(name, sa.Text) for name in ("fingerprint", "environment", "also_ran_json")),
        *numbers(
            "attempts first_started_us last_started_us last_ended_us earliest_us latest_us", nullable=False
        ),
        sqlite_with_rowid=False,
    )
    op.create_index("version_uses_by_pipeline", "version_uses", ["pipeline"])
    op.create_table(
        "pools",
        sa.Column("name", NAME, primary_key=True, autoincrement=False),
        sa.Column("current_limit", sa.Integer, nullable=False),
        sa.Column("declared_limit", sa.Integer, nullable=False),
        sa.Column("set_by", sa.Text, nullable=False),
        sa.Column("reason", sa.Text, nullable=False),
        sa.Column("departed_fences_json", sa.Text, nullable=False),
        sa.Column("set_at_us", NUMBER),
    )
    op.create_table(
        "waits",
        sa.Column("run_id", NUMBER, primary_key=True, autoincrement=False),
        sa.Column("since_us", NUMBER, nullable=False),
        sa.Column("passed", sa.Boolean, nullable=False),
    )
    op.create_table(
        "commits",
        sa.Column("id", NAME, primary_key=True, autoincrement=False),
        sa.Column("parents", sa.Text, nullable=False),
        sa.Column("subject", sa.Text, nullable=False),
        sa.Column("paths_json", sa.Text, nullable=False),
        sa.Column("committed_at_us", NUMBER, nullable=False),
        sa.Column("more_paths", sa.Boolean, nullable=False),
        sa.Column("prose_only", sa.Boolean, nullable=False),
    )
    op.create_table(
        "environments",
        sa.Column("digest", NAME, primary_key=True, autoincrement=False),
        sa.Column("python", sa.Text, nullable=False),
        sa.Column("packages_json", sa.Text, nullable=False),
    )
    op.create_table(
        "repairs",
        sa.Column("id", NUMBER, primary_key=True, autoincrement=False),
        sa.Column("spec", sa.LargeBinary, nullable=False),
        sa.Column("targets_json", sa.Text, nullable=False),
        sa.Column("backfill_ids_json", sa.Text, nullable=False),
        sa.Column("requested_by", sa.Text, nullable=False),
        sa.Column("created_position", NUMBER, nullable=False),
        sa.Column("created_at_us", NUMBER, nullable=False),
        sa.Column("cancelled", sa.Boolean, nullable=False),
        sa.Column("final_state", sa.Integer),
        sa.Column("ended_position", NUMBER),
        sa.Column("ended_at_us", NUMBER),
    )


def move_tails_to_chunks() -> None:
    op.create_table(
        "log_chunks",
        sa.Column("fence", NUMBER, primary_key=True, autoincrement=False),
        sa.Column("end_offset", NUMBER, primary_key=True, autoincrement=False),
        sa.Column("task", NAME, nullable=False),
        sa.Column("data", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "log_purges",
        sa.Column("position", NUMBER, primary_key=True, autoincrement=False),
        sa.Column("pipeline", NAME, nullable=False),
        sa.Column("run_id", NUMBER, nullable=False),
        sa.Column("before_us", NUMBER),
    )
    op.execute("DELETE FROM attempt_logs WHERE length(tail) = 0")
    op.execute("INSERT INTO log_chunks SELECT fence, length(tail), '', tail FROM attempt_logs")
    op.execute("UPDATE attempt_logs SET tail = ''")  # PostgreSQL would only hide a dropped column's bytes.
    op.drop_column("attempt_logs", "tail")
    op.add_column("attempt_logs", sa.Column("unfinished", sa.Boolean))
    op.add_column("attempt_logs", sa.Column("expires", sa.Boolean))
    where = sa.text("expires IS NOT NULL")
    op.create_index(
        "attempt_logs_to_expire",
        "attempt_logs",
        ["started_at_us"],
        sqlite_where=where,
        postgresql_where=where,
    )


def views(on_sqlite: bool) -> dict[str, str]:
    def time(column: str) -> str:
        if on_sqlite:
            return f"strftime('%Y-%m-%dT%H:%M:%fZ', {column} / 1e6, 'unixepoch')"
        return f"to_timestamp({column} / 1e6)"

    def words(column: str, *names: str) -> str:
        cases = " ".join(f"WHEN {number} THEN '{name}'" for number, name in enumerate(names, 1))
        return f"CASE {column} {cases} END"

    ended = ("succeeded", "failed", "cancelled")
    run_type = words("r.type", "scheduled", "backfill", "manual", "external")
    run_state = words(
        "CASE WHEN c.run_id IS NULL THEN coalesce(a.run_state, 1) WHEN c.error IS NULL THEN 5 ELSE 4 END",
        "queued",
        "running",
        *ended,
    )
    outcome = words("a.outcome", "running", "succeeded", "failed", "timed_out", "stopped", "lost", "skipped")
    start, end = "coalesce(p.start_us, r.interval_start_us)", "coalesce(p.end_us, r.interval_end_us)"

    def date(column: str) -> str:
        return f"CASE WHEN r.key = '' OR r.interval_end_us <> 1 THEN {time(column)} END"

    request = """coalesce(r.requested_by, b.requested_by) AS requested_by,
        nullif(coalesce(r.reason, b.reason), '') AS reason,
        coalesce(r.forced, b.forced, false) AS forced, nullif(coalesce(r.params_json, b.params_json), '') AS params"""
    # As one equality, so that a run with a key of its own does not look through all of its pipeline's keys.
    inherited_in = "CASE WHEN r.key = '' AND r.partitions > 0 THEN r.pipeline END"
    key = "coalesce(heir.key, nullif(r.key, ''))"
    counts = "r.partitions > 0 AND a.partition_status > 0"
    status = words("a.partition_status", "queued", "running", "succeeded", "failed", "missing", "partial")
    return {
        "ledger_runs": f"""
        SELECT r.id, n.present_name AS pipeline, {run_type} AS type, {run_state} AS state,
            {date("r.interval_start_us")} AS logical_date, {date("r.interval_end_us")} AS interval_end,
            n.timezone, r.partitions, r.backfill_id, coalesce(a.number, 0) AS attempt,
            nullif(a.code_version, '') AS code_version, {time("r.created_at_us")} AS created_at,
            {time("a.started_at_us")} AS started_at,
            CASE WHEN c.run_id IS NOT NULL OR a.run_state > 2
                THEN {time("coalesce(c.time_us, a.ended_at_us)")} END AS ended_at,
            r.supersedes_json AS supersedes, {request},
            coalesce(r.partial, false) AS partial, nullif(r.key, '') AS key
        FROM runs AS r
        JOIN pipelines AS n ON n.name = r.pipeline
        LEFT JOIN cancellations AS c ON c.run_id = r.id
        LEFT JOIN backfills AS b ON b.id = r.backfill_id
        LEFT JOIN attempts AS a
            ON a.run_id = r.id AND a.number = (SELECT max(number) FROM attempts WHERE run_id = r.id)""",
        "ledger_backfills": f"""
        SELECT id, n.present_name AS pipeline,
            {words("state", "running", "paused", "awaiting_approval", *ended)} AS state,
            total, total - running - succeeded - failed - cancelled AS queued, running, succeeded, failed, cancelled,
            requested_by, nullif(reason, '') AS reason, forced,
            {time("created_at_us")} AS created_at, {time("ended_at_us")} AS ended_at
        FROM backfills JOIN pipelines AS n ON n.name = pipeline""",
        "ledger_audit": f"""
        SELECT n.present_name AS pipeline, {date(start)} AS logical_date, {date(end)} AS interval_end,
            n.timezone, r.id AS run_id,
            {run_type} AS type, r.backfill_id, a.number AS attempt, {outcome} AS outcome,
            {counts} AND 1 = row_number() OVER (
                PARTITION BY n.present_name, {key}, {start}, {end}, {counts}
                ORDER BY a.order_time_us DESC, a.order_number DESC, a.order_position DESC
            ) AS latest,
            nullif(a.code_version, '') AS code_version, nullif(a.worker, '') AS worker,
            {time("a.started_at_us")} AS started_at,
            {time("a.ended_at_us")} AS ended_at, a.error, a.output_json AS output, {request},
            coalesce(r.partial, false) AS partial, CASE WHEN r.partitions > 0 THEN {status} END AS partition_status,
            coalesce(a.fingerprint, nullif(a.code_version, '')) AS fingerprint, a.also_ran_json AS also_ran,
            a.environment, r.overrides_json AS overrides, {key} AS key
        FROM runs AS r
        JOIN pipelines AS n ON n.name = r.pipeline
        JOIN attempts AS a ON a.run_id = r.id
        LEFT JOIN batched_partitions AS p ON p.run_id = r.id
        LEFT JOIN timelines AS heir ON heir.inherits AND heir.pipeline = {inherited_in}
        LEFT JOIN backfills AS b ON b.id = r.backfill_id""",
        "ledger_partitions": """
        SELECT pipeline, logical_date, interval_end, timezone,
            partition_status AS status,
            code_version, run_id, ended_at, fingerprint, key
        FROM ledger_audit WHERE latest""",
        "ledger_keys": f"""
        SELECT n.present_name AS pipeline, key, {time("start_us")} AS start_date, {time("added_at_us")} AS added_at,
            {time("retired_at_us")} AS retired_at, inherits
        FROM timelines JOIN pipelines AS n ON n.name = pipeline WHERE key <> ''""",
        "ledger_commits": f"""
        SELECT id, parents, {time("committed_at_us")} AS committed_at, subject, paths_json AS paths
        FROM commits""",
        "ledger_environments": "SELECT digest, python, packages_json AS packages FROM environments",
        "ledger_revocations": f"""
        SELECT position, nullif(pipeline, '') AS pipeline, nullif(version, '') AS code_version,
            nullif(fingerprints_json, '[]') AS fingerprints, nullif(introduced_json, '[]') AS introduced,
            nullif(fixed_json, '[]') AS fixed, {time("written_after_us")} AS written_after,
            {time("written_before_us")} AS written_before, reason, revoked_by, {time("revoked_at_us")} AS revoked_at,
            restored_position IS NOT NULL AS restored
        FROM revocations""",
        "ledger_repairs": f"""
        SELECT id, {words("coalesce(final_state, 1)", "running", "paused", *ended)} AS state,
            targets_json AS pipelines, backfill_ids_json AS backfill_ids, requested_by,
            {time("created_at_us")} AS created_at, {time("ended_at_us")} AS ended_at
        FROM repairs""",
    }
