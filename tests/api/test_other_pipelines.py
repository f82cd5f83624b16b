"""A token that is held to some pipelines learns nothing of the others from what it is told."""

import pytest

from tests.api.rig import lock, make_history, secret_for, sensible_requests

OWN = ("orders", "refunds", "payroll_secrt", "order")
"""The last two do not exist."""


@pytest.fixture
async def ask(ledger, wire):
    """Calls with a token that is held to OWN: a worker's where the RPC needs one, and otherwise an operator's."""
    ledger.admin = await lock(ledger)
    for name in ("orders", "refunds", "payroll_secret"):
        await ledger.apply(name)
    tokens = {role: await secret_for(ledger, role, *OWN) for role in ("operator", "worker")}

    async def ask(name, fields):
        role = "worker" if name in ("RegisterPipelines", "Work", "SendLogs") else "operator"
        return await wire.call(name, fields, token=tokens[role])

    return ask


def daily(name, *upstream):
    return {"definitions": [{"name": name, "schedule": "@daily", "upstream": upstream}]}


async def test_no_rpc_suggests_another_pipeline_and_a_slip_in_ones_own_gets_a_suggestion(ledger, ask):
    history = await make_history(ledger, "orders", ledger.admin)
    suggested = set()
    for history.pipeline in ("payroll_secrt", "order"):
        requests = sensible_requests(history)
        requests["ReportRuns"] = {
            "runs": [requests["ReportRuns"]["runs"][0] | {"pipeline": history.pipeline}]
        }
        for name in requests.keys() - {"ApplyPipelines", "RegisterPipelines"}:
            answer = str(await ask(name, requests[name]))
            assert "payroll_secret" not in answer, name
            if "Did you mean orders?" in answer:
                suggested.add(name)

    assert suggested >= {"GetPipeline", "TriggerRun", "CreateBackfill", "ListRuns", "ReportRuns"}


@pytest.mark.parametrize("rpc", ["ApplyPipelines", "RegisterPipelines", "ReportRuns"])
async def test_an_upstream_out_of_reach_gets_the_same_answer_whether_or_not_it_exists(ask, rpc):
    real, absent = [await ask(rpc, daily("order", name)) for name in ("payroll_secret", "payroll_secrez")]

    assert real.code == "PERMISSION_DENIED"
    assert str(real).replace("payroll_secret", "payroll_secrez") == str(absent)
    own_but_absent = await ask(rpc, daily("order", "payroll_secrt"))
    assert "is not a pipeline" in own_but_absent.details
    assert "payroll_secret" not in own_but_absent.details


async def test_an_upstream_that_a_wider_token_recorded_may_be_applied_again(ledger, ask):
    await ledger.apply("orders", upstream=["payroll_secret"])

    assert (await ask("ApplyPipelines", daily("orders", "payroll_secret", "refunds"))).code == "OK"


async def test_a_cycle_or_a_broken_dependent_is_refused_without_its_name(ledger, ask):
    await ledger.apply("payroll_secret", upstream=["orders"])
    await ledger.apply("refunds", upstream=["payroll_secret"])

    for fields, cause in [
        (daily("orders", "refunds"), "makes a cycle"),
        ({"definitions": [{"name": "orders"}]}, "has no partitions"),
    ]:
        details = (await ask("ApplyPipelines", fields)).details
        assert cause in details
        assert "another pipeline" in details
        assert "payroll" not in details


async def test_a_prefix_does_not_find_the_code_versions_of_another_pipeline(ledger, ask):
    for pipeline, version in [("orders", "mine-1"), *(("payroll_secret", f"payroll-{n}0") for n in (1, 2))]:
        await ledger.worker(pipeline, version=version, token=ledger.admin)

    async def revoke(version):
        return str(
            await ask("RevokeCodeVersion", {"pipeline": "orders", "version": version, "reason": "bad"})
        )

    assert "AmbiguousCodeVersion" in (listed := str(await ask("ListRuns", {"code_version": "pay"})))
    assert "payroll" not in listed + await revoke("pay")
    assert (await revoke("payroll-1")).replace("payroll-1", "absent") == await revoke("absent")
    assert "mine-1" in await revoke("mi")
