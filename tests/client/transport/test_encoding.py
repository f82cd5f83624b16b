from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

import run_ledger
from run_ledger import errors
from run_ledger.methods.backfills import encode_spec
from run_ledger.v1 import terms_pb2


def test_python_values_travel_as_the_text_that_the_ledger_reads():
    spec = encode_spec(
        run_ledger.BackfillSpec(
            "orders",
            from_date=date(2026, 3, 1),
            to_date=datetime(2026, 11, 1, 1, 30, fold=1, tzinfo=ZoneInfo("America/New_York")),
            pause_between=timedelta(minutes=90),
            stages=[1, 3, 7],
            batch_size=24,
            produced_by="abc123",
            reprocess_behavior="failed",
            approve=False,
            window="",
        )
    )
    assert (spec.from_date, spec.to_date) == ("2026-03-01", "2026-11-01T01:30:00-05:00")
    assert list(spec.produced_by) == ["abc123"]
    assert spec.reprocess_behavior == terms_pb2.REPROCESS_BEHAVIOR_FAILED
    assert spec.options == terms_pb2.BackfillOptions(
        pause_between="90m", stages="1,3,7", batch_size="24", approve=False, window=""
    )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"reprocess_behavior": "all"}, "none, failed, completed"),
        ({"form_date": "2026-03-01"}, "form_date"),
        ({"max_active_runs": 2**40}, "range"),
        ({"reason": "caf\udce9"}, "Unicode"),
        ({"params": {"share": float("nan")}}, "JSON"),
        ({"from_date": 1.5}, "float"),
    ],
)
def test_a_value_that_cannot_be_sent_is_refused_with_its_cause(arguments, cause):
    with pytest.raises(errors.InvalidRequest, match=cause):
        run_ledger.Client().create_backfill("orders", **arguments)
