"""The joins that several queries share."""

from sqlalchemy import and_, case, func, literal_column, select

from run_ledger.v1.terms_pb2 import RUN_STATE_CANCELLED, RUN_STATE_QUEUED
from run_ledger_server.store.schema import attempts, backfills, cancellations, external_runs, runs

_any_attempt = attempts.alias("any_attempt")
_last_number = (
    select(func.max(_any_attempt.c.number)).where(_any_attempt.c.run_id == runs.c.id).correlate(runs)
)

runs_with_cancellation = runs.outerjoin(cancellations, cancellations.c.run_id == runs.c.id)
runs_with_last_attempt = runs_with_cancellation.outerjoin(
    attempts, and_(attempts.c.run_id == runs.c.id, attempts.c.number == _last_number.scalar_subquery())
)
run_state = case(
    (cancellations.c.run_id.is_not(None), literal_column(str(RUN_STATE_CANCELLED))),
    else_=func.coalesce(attempts.c.run_state, literal_column(str(RUN_STATE_QUEUED))),
)

of_backfill = (backfills, backfills.c.id == runs.c.backfill_id)
of_external = (external_runs, external_runs.c.run_id == runs.c.id)
request_columns = [
    *(
        func.coalesce(runs.c[name], backfills.c[name]).label(name)
        for name in ("requested_by", "reason", "forced", "params_json")
    ),
    runs.c.supersedes_json,
    external_runs.c.source,
    external_runs.c.external_id,
]
"""Who asked for a run and how, given `of_backfill` and `of_external`."""
