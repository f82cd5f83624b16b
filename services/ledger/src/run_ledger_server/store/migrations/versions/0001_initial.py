"""The log, its guards, the projections and the readable views."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

NUMBER = sa.BigInteger().with_variant(sa.Integer, "sqlite")
NAME = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def upgrade() -> None:
    on_sqlite = op.get_bind().dialect.name == "sqlite"
    create_tables()
    op.execute("INSERT INTO progress VALUES (0, 0, 0, 0)")
    for statement in (*guards(on_sqlite), *views(on_sqlite)):
        op.get_bind().exec_driver_sql(statement)


def create_tables() -> None:
    op.create_table(
        "events",
        sa.Column("position", NUMBER, primary_key=True, autoincrement=False),
        sa.Column("time_us", NUMBER, nullable=False),
        sa.Column("run_id", NUMBER, nullable=False),
        sa.Column("type", NAME, nullable=False),
        sa.Column("pipeline", NAME, nullable=False),
        sa.Column("actor", NAME, nullable=False),
        sa.Column("request_id", NAME),
        sa.Column("request_digest", NAME),
        sa.Column("payload", sa.LargeBinary, nullable=False),
        sa.Column("hash", sa.LargeBinary, nullable=False),
    )
    where = sa.text("request_id IS NOT NULL")
    op.create_index(
        "events_by_request", "events", ["request_id"], unique=True, sqlite_where=where, postgresql_where=where
    )
    where = sa.text(
        "type <> 'run_created' AND type <> 'attempt_started' AND type <> 'attempt_ended' AND run_id <> 0"
    )
    op.create_index("events_by_run", "events", ["run_id"], sqlite_where=where, postgresql_where=where)
    op.create_table(
        "attempt_logs",
        sa.Column("fence", NUMBER, primary_key=True, autoincrement=False),
        sa.Column("run_id", NUMBER, nullable=False),
        sa.Column("pipeline", NAME, nullable=False),
        sa.Column("started_at_us", NUMBER, nullable=False),
        sa.Column("tail", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "progress",
        sa.Column("position", NUMBER, nullable=False),
        sa.Column("time_us", NUMBER, nullable=False),
        sa.Column("last_run_id", NUMBER, nullable=False),
        sa.Column("last_backfill_id", NUMBER, nullable=False),
    )
    op.create_table(
        "pipelines",
        sa.Column("name", NAME, primary_key=True, autoincrement=False),
        sa.Column("definition", sa.LargeBinary, nullable=False),
        sa.Column("timezone", sa.Text, nullable=False),
        sa.Column("attempted_json", sa.Text, nullable=False),
        sa.Column("failed_json", sa.Text, nullable=False),
        sa.Column("disproved_json", sa.Text, nullable=False),
        sa.Column("paused", sa.Boolean, nullable=False),
        sa.Column("has_scheduled", sa.Boolean, nullable=False),
        sa.Column("reports_digest", sa.Boolean, nullable=False),
        sa.Column("cursor_us", NUMBER),
        sa.Column("earliest_us", NUMBER, nullable=False),
        sa.Column("latest_us", NUMBER, nullable=False),
        sa.Column("longest_run_us", NUMBER, nullable=False),
        sa.Column("changed_position", NUMBER, nullable=False),
        sa.Column("recent_work_us", NUMBER, nullable=False),
        sa.Column("recent_partitions", NUMBER, nullable=False),
    )
    op.create_table(
        "backfills",
        sa.Column("id", NUMBER, primary_key=True, autoincrement=False),
        sa.Column("pipeline", NAME, nullable=False),
        sa.Column("state", sa.Integer, nullable=False),
        sa.Column("plan", sa.LargeBinary, nullable=False),
        sa.Column("options", sa.LargeBinary, nullable=False),
        sa.Column("reason", sa.Text, nullable=False),
        sa.Column("params_json", sa.Text, nullable=False),
        sa.Column("forced", sa.Boolean, nullable=False),
        sa.Column("requested_by", sa.Text, nullable=False),
        sa.Column("last_good_version", sa.Text, nullable=False),
        sa.Column("pause_reason", sa.Text, nullable=False),
        sa.Column("created_position", NUMBER, nullable=False),
        sa.Column("created_at_us", NUMBER, nullable=False),
        sa.Column("total", NUMBER, nullable=False),
        sa.Column("created", NUMBER, nullable=False),
        sa.Column("first_run_id", NUMBER, nullable=False),
        sa.Column("last_run_id", NUMBER, nullable=False),
        sa.Column("running", NUMBER, nullable=False),
        sa.Column("succeeded", NUMBER, nullable=False),
        sa.Column("failed", NUMBER, nullable=False),
        sa.Column("cancelled", NUMBER, nullable=False),
        sa.Column("failure_streak", NUMBER, nullable=False),
        sa.Column("stage", NUMBER, nullable=False),
        sa.Column("cursor_us", NUMBER),
        sa.Column("last_start_us", NUMBER),
        sa.Column("rest_until_us", NUMBER),
        sa.Column("ended_at_us", NUMBER),
        sa.Column("paused", sa.Boolean, nullable=False),
        sa.Column("blocked", sa.Boolean, nullable=False),
        sa.Column("cancelling", sa.Boolean, nullable=False),
        sa.Column("unproven", sa.Boolean, nullable=False),
        sa.Column("approved", sa.Boolean, nullable=False),
        sa.Column("overridden", sa.Boolean, nullable=False),
        sa.Column("final_state", sa.Integer),
    )
    op.create_index("backfills_by_pipeline", "backfills", ["pipeline", "id"])
    where = sa.text("final_state IS NULL")
    op.create_index("backfills_unfinished", "backfills", ["id"], sqlite_where=where, postgresql_where=where)
    op.create_table(
        "runs",
        sa.Column("id", NUMBER, primary_key=True, autoincrement=False),
        sa.Column("pipeline", NAME, nullable=False),
        sa.Column("type", sa.Integer, nullable=False),
        sa.Column("interval_start_us", NUMBER, nullable=False),
        sa.Column("interval_end_us", NUMBER, nullable=False),
        sa.Column("partitions", sa.Integer, nullable=False),
        sa.Column("run_after_us", NUMBER, nullable=False),
        sa.Column("created_position", NUMBER, nullable=False),
        sa.Column("created_at_us", NUMBER, nullable=False),
        sa.Column("backfill_id", NUMBER),
        sa.Column("rank", NUMBER, nullable=False),
        sa.Column("first", sa.Boolean, nullable=False),
        sa.Column("supersedes_json", sa.Text),
        sa.Column("lookback", sa.Boolean),
        sa.Column("forced", sa.Boolean),
        sa.Column("requested_by", sa.Text),
        sa.Column("reason", sa.Text),
        sa.Column("params_json", sa.Text),
    )
    op.create_index("runs_by_date", "runs", ["pipeline", "interval_start_us"])
    op.create_index("runs_by_pipeline", "runs", ["pipeline", "id"])
    op.create_table(
        "batched_partitions",
        sa.Column("run_id", NUMBER, primary_key=True, autoincrement=False),
        sa.Column("start_us", NUMBER, primary_key=True, autoincrement=False),
        sa.Column("end_us", NUMBER, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "cancellations",
        sa.Column("run_id", NUMBER, primary_key=True, autoincrement=False),
        sa.Column("position", NUMBER, nullable=False),
        sa.Column("time_us", NUMBER, nullable=False),
    )
    op.create_table(
        "open_runs",
        sa.Column("run_id", NUMBER, primary_key=True, autoincrement=False),
    )
    op.create_table(
        "failed_runs",
        sa.Column("run_id", NUMBER, primary_key=True, autoincrement=False),
        sa.Column("backfill_id", NUMBER, nullable=False),
    )
    op.create_index("failed_runs_by_backfill", "failed_runs", ["backfill_id", "run_id"])
    op.create_table(
        "attempts",
        sa.Column("run_id", NUMBER, primary_key=True, autoincrement=False),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("fence", NUMBER, nullable=False),
        sa.Column("started_at_us", NUMBER, nullable=False),
        sa.Column("worker", sa.Text, nullable=False),
        sa.Column("code_version", sa.Text, nullable=False),
        sa.Column("lease_timeout_us", NUMBER, nullable=False),
        sa.Column("outcome", sa.Integer, nullable=False),
        sa.Column("run_state", sa.Integer, nullable=False),
        sa.Column("ended_position", NUMBER),
        sa.Column("ended_at_us", NUMBER),
        sa.Column("retry_at_us", NUMBER),
        sa.Column("error", sa.Text),
        sa.Column("output_json", sa.Text),
        sa.Column("digest", sa.Text),
        sa.Column("tasks_json", sa.Text),
        sa.Column("code_changed", sa.Boolean),
        sa.Column("excused", sa.Boolean),
        sa.Column("stop", sa.Integer),
        sa.Column("changed_to", sa.Text),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "late_results",
        sa.Column("run_id", NUMBER, primary_key=True, autoincrement=False),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("outcome", sa.Integer, nullable=False),
        sa.Column("position", NUMBER, nullable=False),
    )
    op.create_table(
        "external_runs",
        sa.Column("run_id", NUMBER, primary_key=True, autoincrement=False),
        sa.Column("key_digest", NUMBER, nullable=False),
        sa.Column("source", sa.Text, nullable=False),
        sa.Column("external_id", sa.Text, nullable=False),
        sa.Column("position", NUMBER, nullable=False),
    )
    op.create_index("external_runs_by_key", "external_runs", ["key_digest"])
    op.create_table(
        "invalidations",
        sa.Column("position", NUMBER, primary_key=True, autoincrement=False),
        sa.Column("pipeline", NAME, nullable=False),
        sa.Column("start_us", NUMBER, nullable=False),
        sa.Column("end_us", NUMBER, nullable=False),
        sa.Column("time_us", NUMBER, nullable=False),
    )
    op.create_index("invalidations_by_pipeline", "invalidations", ["pipeline", "end_us"])
    op.create_table(
        "code_versions",
        sa.Column("version", NAME, primary_key=True, autoincrement=False),
        sa.Column("commit", sa.Text, nullable=False),
        sa.Column("dirty_digest", sa.Text, nullable=False),
        sa.Column("repository", sa.Text, nullable=False),
        sa.Column("first_seen_us", NUMBER, nullable=False),
    )
    op.create_table(
        "revocations",
        sa.Column("position", NUMBER, primary_key=True, autoincrement=False),
        sa.Column("version", sa.Text, nullable=False),
        sa.Column("pipeline", sa.Text, nullable=False),
        sa.Column("reason", sa.Text, nullable=False),
        sa.Column("revoked_by", sa.Text, nullable=False),
        sa.Column("revoked_at_us", NUMBER, nullable=False),
        sa.Column("restored_position", NUMBER),
    )
    op.create_table(
        "tokens",
        sa.Column("name", NAME, primary_key=True, autoincrement=False),
        sa.Column("role", sa.Integer, nullable=False),
        sa.Column("pipelines_json", sa.Text, nullable=False),
        sa.Column("secret_sha256", sa.LargeBinary, nullable=False),
        sa.Column("created_by", sa.Text, nullable=False),
        sa.Column("created_at_us", NUMBER, nullable=False),
        sa.Column("revoked_at_us", NUMBER),
    )


def guards(on_sqlite: bool) -> list[str]:
    refusal = "'events cannot be changed'"
    if on_sqlite:
        refuse = f"BEGIN SELECT RAISE(ABORT, {refusal}); END"
        return [
            f"CREATE TRIGGER events_no_update BEFORE UPDATE ON events {refuse}",
            f"CREATE TRIGGER events_no_delete BEFORE DELETE ON events {refuse}",
            # INSERT OR REPLACE deletes without setting off the trigger above.
            "CREATE TRIGGER events_no_replace BEFORE INSERT ON events "
            "WHEN NEW.position <= (SELECT max(position) FROM events) "
            "OR (NEW.request_id IS NOT NULL AND EXISTS (SELECT 1 FROM events WHERE request_id = NEW.request_id)) "
            f"{refuse}",
        ]
    return [
        "CREATE FUNCTION refuse_event_changes() RETURNS trigger LANGUAGE plpgsql "
        f"AS $$ BEGIN RAISE EXCEPTION {refusal}; END $$",
        "CREATE TRIGGER events_no_change BEFORE UPDATE OR DELETE OR TRUNCATE ON events "
        "FOR EACH STATEMENT EXECUTE FUNCTION refuse_event_changes()",
    ]


def views(on_sqlite: bool) -> list[str]:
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
        "CASE WHEN c.run_id IS NULL THEN coalesce(a.run_state, 1) ELSE 5 END", "queued", "running", *ended
    )
    outcome = words("a.outcome", "running", "succeeded", "failed", "timed_out", "stopped", "lost", "skipped")
    start, end = "coalesce(p.start_us, r.interval_start_us)", "coalesce(p.end_us, r.interval_end_us)"
    request = """coalesce(r.requested_by, b.requested_by) AS requested_by,
        nullif(coalesce(r.reason, b.reason), '') AS reason,
        coalesce(r.forced, b.forced, false) AS forced, nullif(coalesce(r.params_json, b.params_json), '') AS params"""
    zone = "(SELECT timezone FROM pipelines WHERE name = r.pipeline) AS timezone"
    counts = "r.partitions > 0 AND NOT (r.type = 4 AND a.outcome IN (1, 7))"
    return [
        f"""CREATE VIEW ledger_events AS
        SELECT position, {time("time_us")} AS time, type, nullif(pipeline, '') AS pipeline,
            nullif(run_id, 0) AS run_id, actor, request_id
        FROM events""",
        f"""CREATE VIEW ledger_backfills AS
        SELECT id, pipeline, {words("state", "running", "paused", "awaiting_approval", *ended)} AS state, total,
            total - running - succeeded - failed - cancelled AS queued, running, succeeded, failed, cancelled,
            requested_by, nullif(reason, '') AS reason, forced,
            {time("created_at_us")} AS created_at, {time("ended_at_us")} AS ended_at
        FROM backfills""",
        f"""CREATE VIEW ledger_runs AS
        SELECT r.id, r.pipeline, {run_type} AS type, {run_state} AS state,
            {time("r.interval_start_us")} AS logical_date, {time("r.interval_end_us")} AS interval_end,
            {zone}, r.partitions, r.backfill_id, coalesce(a.number, 0) AS attempt,
            nullif(a.code_version, '') AS code_version, {time("r.created_at_us")} AS created_at,
            {time("a.started_at_us")} AS started_at,
            CASE WHEN c.run_id IS NOT NULL OR a.run_state > 2
                THEN {time("coalesce(c.time_us, a.ended_at_us)")} END AS ended_at,
            r.supersedes_json AS supersedes, {request}
        FROM runs AS r
        LEFT JOIN cancellations AS c ON c.run_id = r.id
        LEFT JOIN backfills AS b ON b.id = r.backfill_id
        LEFT JOIN attempts AS a
            ON a.run_id = r.id AND a.number = (SELECT max(number) FROM attempts WHERE run_id = r.id)""",
        f"""CREATE VIEW ledger_audit AS
        SELECT r.pipeline, {time(start)} AS logical_date, {time(end)} AS interval_end, {zone}, r.id AS run_id,
            {run_type} AS type, r.backfill_id, a.number AS attempt, {outcome} AS outcome,
            {counts} AND 1 = row_number() OVER (
                PARTITION BY r.pipeline, {start}, {end}, {counts}
                ORDER BY CASE r.type WHEN 4 THEN a.started_at_us ELSE a.ended_at_us END DESC NULLS FIRST,
                    CASE r.type WHEN 4 THEN a.number ELSE 1 END DESC,
                    CASE r.type WHEN 4 THEN a.fence ELSE a.ended_position END DESC
            ) AS latest,
            nullif(a.code_version, '') AS code_version, nullif(a.worker, '') AS worker,
            {time("a.started_at_us")} AS started_at,
            {time("a.ended_at_us")} AS ended_at, a.error, a.output_json AS output, {request}
        FROM runs AS r
        JOIN attempts AS a ON a.run_id = r.id
        LEFT JOIN batched_partitions AS p ON p.run_id = r.id
        LEFT JOIN backfills AS b ON b.id = r.backfill_id""",
        """CREATE VIEW ledger_partitions AS
        SELECT pipeline, logical_date, interval_end, timezone,
            CASE WHEN outcome IN ('running', 'succeeded') THEN outcome ELSE 'failed' END AS status,
            code_version, run_id, ended_at
        FROM ledger_audit WHERE latest""",
    ]
