"""Declaring pools, changing their limits live, and who may."""

import pytest

from run_ledger import AsyncClient, errors
from run_ledger.models import PipelineDefinition
from run_ledger_server.domain import limits
from tests.api.rig import lock
from tests.support.steps import listed


async def apply(client, limit, pipeline="orders", **options):
    definition = PipelineDefinition(pipeline, "@daily", pools=["warehouse"])
    change, _ = await client.apply_pipelines([definition], pools={"warehouse": limit}, **options)
    return change


async def warehouse(client):
    [pool] = await listed(client.list_pools())
    return pool


async def test_an_apply_changes_a_limit_and_a_dry_run_or_a_worker_does_not(ledger):
    client = ledger.client
    assert (await apply(client, 4, keep_existing=True)).action == "created"
    assert (await apply(client, 4)).action == "unchanged"
    assert (await apply(client, 8, keep_existing=True)).action == "kept"
    assert (await apply(client, 8, dry_run=True)).differences == ["limit: 4 -> 8"]
    assert (await warehouse(client)).limit == 4
    await apply(client, 8)
    assert (await warehouse(client)).limit == 8


@pytest.mark.parametrize(
    ("live", "applied", "expected"),
    [(0, 4, 0), (0, 8, 0), (2, 3, 2), (2, 2, 2), (2, 1, 1), (9, 4, 9), (9, 6, 6)],
)
async def test_an_apply_never_raises_a_limit_that_a_person_has_set(ledger, live, applied, expected):
    await apply(ledger.client, 4)
    await ledger.client.set_pool_limit("warehouse", live, reason="an incident")
    await ledger.restart()
    change = await apply(ledger.client, applied)
    pool, stands = await warehouse(ledger.client), expected != applied
    assert (pool.limit, pool.declared_limit) == (expected, applied)
    assert (pool.reason, bool(change.warnings)) == ("an incident" if stands else None, stands)


async def test_setting_the_files_limit_ends_the_live_change(ledger):
    await apply(ledger.client, 4)
    await ledger.client.set_pool_limit("warehouse", 0)
    assert (await ledger.client.set_pool_limit("warehouse", 4)).set_by is None
    await apply(ledger.client, 8)
    assert (await warehouse(ledger.client)).limit == 8


@pytest.mark.parametrize(
    ("named", "declared", "words"),
    [
        (["warehuose"], {}, "warehuose is not a pool. Did you mean warehouse?"),
        (["apj"], {"api": 1}, "Did you mean api?"),
        (["x"], {}, "Declare it under [pools]"),
        (["warehouse"] * 2, {}, "twice"),
        ([""], {}, "must be letters"),
        ([], {"a b": 1}, "must be letters"),
        ([], {"api": -1}, "from 0 to 1,000,000"),
        ([], {"api": limits.POOL_SLOTS + 1}, "from 0 to 1,000,000"),
        ([f"p{number}" for number in range(17)], {}, "the limit is 16"),
        ([], {f"p{number}": 1 for number in range(limits.POOLS)}, "at most 10,000 pools"),
    ],
)
async def test_a_bad_declaration_is_refused_whole(ledger, named, declared, words):
    await apply(ledger.client, 4)
    position = ledger.writer.state.position
    with pytest.raises(errors.InvalidRequest) as refusal:
        await ledger.client.apply_pipelines([PipelineDefinition("clicks", pools=named)], pools=declared)
    assert words in str(refusal.value)
    assert ledger.writer.state.position == position


async def test_a_slip_in_a_live_change_makes_no_pool_and_stops_none(ledger):
    await apply(ledger.client, 4)
    with pytest.raises(errors.UnknownPool, match="Did you mean warehouse"):
        await ledger.client.set_pool_limit("warehose", 0)
    for limit in (None, -1):
        with pytest.raises(errors.InvalidRequest):
            await ledger.client.set_pool_limit("warehouse", limit)
    assert (await warehouse(ledger.client)).limit == 4


async def test_a_held_token_changes_only_a_pool_that_limits_nobody_else(ledger):
    await lock(ledger)
    await ledger.client.apply_pipelines([], pools={"payroll_db": 1})
    token = await ledger.client.create_token("team", role="operator", pipelines="orders")
    async with AsyncClient(ledger.address, token=token.secret) as team:
        await apply(team, 4)
        assert (await team.set_pool_limit("warehouse", 3)).limit == 3

        await apply(ledger.client, 4, "payroll")
        assert (await apply(team, 4)).action == "unchanged"
        assert (await warehouse(team)).pipelines == ["orders"]
        for change in (
            lambda: apply(team, 2),
            lambda: team.set_pool_limit("warehouse", 0),
            lambda: team.set_pool_limit("payroll_db", 0),
            lambda: team.apply_pipelines([], pools={"payroll_db": 9}),
        ):
            with pytest.raises(errors.PermissionDenied):
                await change()
    assert [pool.limit async for pool in ledger.client.list_pools()] == [1, 3]
