"""Holds the ledger's counts, which come from its summaries, to a count of every row."""

from dataclasses import replace

from run_ledger.v1.terms_pb2 import OUTCOME_SKIPPED, RepairSpec
from run_ledger_server.domain.code.bad_code import BadCode
from run_ledger_server.domain.code.usage import versions_used
from run_ledger_server.domain.partitions.counting import count_with
from run_ledger_server.domain.partitions.taint import Taint
from run_ledger_server.domain.partitions.totals import count_by_code, count_statuses
from run_ledger_server.domain.repairs.assessment import assess
from run_ledger_server.domain.state.attempt import MARKED
from run_ledger_server.domain.time.instants import ALL_TIME

_CODE_THAT_RAN = f"""
    SELECT DISTINCT code_version, fingerprint, environment, also_ran_json FROM attempts JOIN runs ON id = run_id
    WHERE pipeline = '{{}}' AND outcome <> {OUTCOME_SKIPPED} AND exempt_through <> {MARKED}"""


async def recount(ledger, name, bounds=ALL_TIME):
    """Nothing may happen to the pipeline meanwhile."""
    writer = ledger.writer
    state, pipeline = writer.state, writer.state.pipelines[name]

    def compare():
        rows = yield from count_with(Taint(BadCode(state)), pipeline.timelines, bounds)
        summed = yield from count_statuses(state, pipeline, pipeline.timelines, bounds)
        assert replace(summed, by_code=rows.by_code) == rows
        if bounds == ALL_TIME:
            found = yield from assess(Taint(BadCode(state)), RepairSpec(), pipeline, set(), state.time_us)
            assert (found.partitions, bool(found.unplaced)) == (rows.tainted, bool(rows.unplaced))
            by_code = yield from count_by_code(pipeline, state)
            assert _with_code(by_code) == _with_code(rows.by_code)
        return (yield from versions_used(pipeline))

    used, query = await writer.decide(compare), _CODE_THAT_RAN.format(pipeline.first_name)
    ran = await writer.query(lambda connection: connection.exec_driver_sql(query).all())
    assert {use.identity[1:] for use in used} == set(map(tuple, ran))


def _with_code(by_code):
    return {codes: count for codes, count in by_code.items() if codes and count}
