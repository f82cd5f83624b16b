"""Partial runs, and what each attempt means for its partitions.

`db upgrade` fills the new columns, by rebuilding the projections from the log.
"""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

NUMBER = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    op.add_column("pipelines", sa.Column("partial_json", sa.Text))
    op.add_column("pipelines", sa.Column("awaiting_full_run_json", sa.Text))
    op.add_column("runs", sa.Column("partial", sa.Boolean))
    op.add_column("attempts", sa.Column("partition_status", sa.Integer))
    op.add_column("attempts", sa.Column("order_time_us", NUMBER))
    op.add_column("attempts", sa.Column("order_number", sa.Integer))
    op.add_column("attempts", sa.Column("order_position", NUMBER))
    connection = op.get_bind()
    on_sqlite = connection.dialect.name == "sqlite"
    for name, query in views(on_sqlite).items():
        if on_sqlite:
            connection.exec_driver_sql(f"DROP VIEW {name}")
        # On PostgreSQL, replacing a view keeps its grants and the views that users have built on it.
        connection.exec_driver_sql(f"CREATE {'' if on_sqlite else 'OR REPLACE'} VIEW {name} AS {query}")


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
        "CASE WHEN c.run_id IS NULL THEN coalesce(a.run_state, 1) ELSE 5 END", "queued", "running", *ended
    )
    outcome = words("a.outcome", "running", "succeeded", "failed", "timed_out", "stopped", "lost", "skipped")
    start, end = "coalesce(p.start_us, r.interval_start_us)", "coalesce(p.end_us, r.interval_end_us)"
    request = """coalesce(r.requested_by, b.requested_by) AS requested_by,
        nullif(coalesce(r.reason, b.reason), '') AS reason,
        coalesce(r.forced, b.forced, false) AS forced, nullif(coalesce(r.params_json, b.params_json), '') AS params"""
    zone = "(SELECT timezone FROM pipelines WHERE name = r.pipeline) AS timezone"
    counts = "r.partitions > 0 AND a.partition_status > 0"
    status = words("a.partition_status", "queued", "running", "succeeded", "failed", "missing", "partial")
    return {
        "ledger_runs": f"""
        SELECT r.id, r.pipeline, {run_type} AS type, {run_state} AS state,
            {time("r.interval_start_us")} AS logical_date, {time("r.interval_end_us")} AS interval_end,
            {zone}, r.partitions, r.backfill_id, coalesce(a.number, 0) AS attempt,
            nullif(a.code_version, '') AS code_version, {time("r.created_at_us")} AS created_at,
            {time("a.started_at_us")} AS started_at,
            CASE WHEN c.run_id IS NOT NULL OR a.run_state > 2
                THEN {time("coalesce(c.time_us, a.ended_at_us)")} END AS ended_at,
            r.supersedes_json AS supersedes, {request},
            coalesce(r.partial, false) AS partial
        FROM runs AS r
        LEFT JOIN cancellations AS c ON c.run_id = r.id
        LEFT JOIN backfills AS b ON b.id = r.backfill_id
        LEFT JOIN attempts AS a
            ON a.run_id = r.id AND a.number = (SELECT max(number) FROM attempts WHERE run_id = r.id)""",
        "ledger_audit": f"""
        SELECT r.pipeline, {time(start)} AS logical_date, {time(end)} AS interval_end, {zone}, r.id AS run_id,
            {run_type} AS type, r.backfill_id, a.number AS attempt, {outcome} AS outcome,
            {counts} AND 1 = row_number() OVER (
                PARTITION BY r.pipeline, {start}, {end}, {counts}
                ORDER BY a.order_time_us DESC, a.order_number DESC, a.order_position DESC
            ) AS latest,
            nullif(a.code_version, '') AS code_version, nullif(a.worker, '') AS worker,
            {time("a.started_at_us")} AS started_at,
            {time("a.ended_at_us")} AS ended_at, a.error, a.output_json AS output, {request},
            coalesce(r.partial, false) AS partial, CASE WHEN r.partitions > 0 THEN {status} END AS partition_status
        FROM runs AS r
        JOIN attempts AS a ON a.run_id = r.id
        LEFT JOIN batched_partitions AS p ON p.run_id = r.id
        LEFT JOIN backfills AS b ON b.id = r.backfill_id""",
        "ledger_partitions": """
        SELECT pipeline, logical_date, interval_end, timezone,
            partition_status AS status,
            code_version, run_id, ended_at
        FROM ledger_audit WHERE latest""",
    }
