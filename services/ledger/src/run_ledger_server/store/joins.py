"""The joins that several queries share."""

from sqlalchemy import and_, bindparam, case, func, literal_column, select

from run_ledger.v1.terms_pb2 import RUN_STATE_CANCELLED, RUN_STATE_FAILED, RUN_STATE_QUEUED
from run_ledger_server.domain.questions import History
from run_ledger_server.store.schema import (
    attempts,
    backfills,
    batched_partitions,
    cancellations,
    external_runs,
    late_results,
    runs,
)

_any_attempt = attempts.alias("any_attempt")
_last_number = (
    select(func.max(_any_attempt.c.number)).where(_any_attempt.c.run_id == runs.c.id).correlate(runs)
)

runs_with_cancellation = runs.outerjoin(cancellations, cancellations.c.run_id == runs.c.id)
runs_with_last_attempt = runs_with_cancellation.outerjoin(
    attempts, and_(attempts.c.run_id == runs.c.id, attempts.c.number == _last_number.scalar_subquery())
)
run_state = case(
    (cancellations.c.error.is_not(None), literal_column(str(RUN_STATE_FAILED))),
    (cancellations.c.run_id.is_not(None), literal_column(str(RUN_STATE_CANCELLED))),
    else_=func.coalesce(attempts.c.run_state, literal_column(str(RUN_STATE_QUEUED))),
)

of_backfill = (backfills, backfills.c.id == runs.c.backfill_id)
of_external = (external_runs, external_runs.c.run_id == runs.c.id)
late_result = and_(late_results.c.run_id == attempts.c.run_id, late_results.c.number == attempts.c.number)

is_batch = runs.c.partitions > literal_column("1")
partition_start = func.coalesce(batched_partitions.c.start_us, runs.c.interval_start_us)
partition_end = func.coalesce(batched_partitions.c.end_us, runs.c.interval_end_us)
partitions_with_attempts = runs_with_cancellation.outerjoin(
    batched_partitions, and_(is_batch, batched_partitions.c.run_id == runs.c.id)
).outerjoin(attempts, attempts.c.run_id == runs.c.id)
writing_order = (attempts.c.order_time_us.nulls_last(), attempts.c.order_number, attempts.c.order_position)

starts_before_window_ends = and_(
    runs.c.pipeline == bindparam("pipeline"),
    runs.c.interval_start_us >= bindparam("earliest_us"),
    runs.c.interval_start_us < bindparam("end_us"),
    partition_start < bindparam("end_us"),
)


def window_parameters(window: History) -> dict[str, str | int]:
    """A run that overlaps the window must have started less than the longest run's length before it."""
    return {
        "pipeline": window.pipeline,
        "start_us": window.start_us,
        "end_us": window.end_us,
        "earliest_us": window.start_us - max(window.longest_run_us - 1, 0),
    }
