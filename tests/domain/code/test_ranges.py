"""Which versions a revocation covers, by ancestry and by fingerprint."""

import pytest

from run_ledger import errors
from tests.support.commits import commit, line, load_on, sha, tainted, work_on
from tests.support.ledger import days
from tests.support.steps import imported, listed, load, position


@pytest.fixture(autouse=True)
async def orders(ledger):
    await ledger.apply(idempotent=True)


async def revoke(ledger, introduced, fixed=()):
    return await ledger.client.revoke_code_version(
        introduced=[*map(sha, introduced)], fixed=[*map(sha, fixed)], pipeline="orders", reason="a bug"
    )


async def load_each(ledger, *names):
    for day, name in enumerate(names, 1):
        await load_on(ledger, name, day)


async def test_a_range_covers_what_contains_the_bug_and_not_its_fix_through_merges(ledger):
    await line(ledger, "root", "bug", "later", "fix")
    await commit(ledger, "branch", "root")
    await commit(ledger, "merges the bug", "branch", "later")
    await commit(ledger, "merges the fix", "merges the bug", "fix")
    await load_each(ledger, "root", "bug", "later", "fix", "branch", "merges the bug", "merges the fix")

    await revoke(ledger, ["bug"], ["fix"])
    assert await tainted(ledger) == [2, 3, 6]


async def test_a_reverted_fix_brings_the_bug_back_until_a_later_fix(ledger):
    names = ("bug", "fix", "revert", "second fix")
    await line(ledger, *names)
    await load_each(ledger, *names)

    await revoke(ledger, ["bug", "revert"], ["fix", "second fix"])
    assert await tainted(ledger) == [1, 3]


async def test_a_range_with_no_end_keeps_future_commits_from_work_until_its_fix_is_named(ledger):
    await line(ledger, "root", "bug")
    await revoke(ledger, ["bug"])
    await commit(ledger, "later", "bug")
    await commit(ledger, "fix", "later")
    await ledger.backfill(1)
    assert await work_on(ledger, "later") == await work_on(ledger, "fix") == []

    await revoke(ledger, ["bug"], ["fix"])
    await ledger.restart()
    assert await work_on(ledger, "later") == []
    assert days(await work_on(ledger, "fix")) == [1]


async def test_imported_runs_and_short_names_take_part_by_their_commits(ledger):
    await line(ledger, "root", "bug", "fix")
    await ledger.client.report_runs([imported(1, sha("root")), imported(2, sha("bug"))])
    await load(ledger, sha("bug")[:9], 3)
    await load(ledger, f"{sha('bug')}+aaaa11112222", 4)

    await revoke(ledger, ["bug"], ["fix"])
    assert await tainted(ledger) == [2, 3, 4]


async def test_bad_commits_are_refused_with_the_cause_and_nothing_is_recorded(ledger):
    await line(ledger, "root", "bug", "fix")
    await commit(ledger, "elsewhere")
    await commit(ledger, "shallow", "never sent")
    before = await position(ledger)

    for introduced, fixed, cause in [
        (["fix"], ["bug"], "Swap --introduced and --fixed"),
        (["bug"], ["elsewhere"], "other repositories"),
        (["bug"], ["shallow"], "full clone"),
        (["bug"], ["bug"], "cannot both"),
        (["absent"], [], "knows no such commit"),
    ]:
        with pytest.raises(errors.LedgerError, match=cause):
            await revoke(ledger, introduced, fixed)
    assert await position(ledger) == before


async def test_a_version_stands_for_all_with_its_fingerprint(ledger):
    await line(ledger, "bug", "another job", "fix")
    for day, (name, fingerprint) in enumerate([("bug", "bad"), ("another job", "bad"), ("fix", "good")], 1):
        await load_on(ledger, name, day, fingerprint=fingerprint)

    await ledger.backfill(1, 3, produced_by=sha("bug"))
    assert await work_on(ledger, "another job", fingerprint="bad") == []
    assert days(await work_on(ledger, "fix", fingerprint="good")) == [1, 2]


async def test_a_commit_of_prose_does_not_escape_a_revocation_for_every_pipeline(ledger):
    await line(ledger, "bug")
    await load_on(ledger, "bug", 1)
    await ledger.client.revoke_code_version(sha("bug"), reason="a bug")
    await ledger.backfill(1, produced_by=sha("bug"))
    await commit(ledger, "typo", "bug", paths=["README.md"])
    await commit(ledger, "fix", "typo")

    assert await work_on(ledger, "typo") == []
    assert await tainted(ledger) == [1]
    await work_on(ledger, "fix")
    assert await tainted(ledger) == []


async def test_an_attempt_that_ran_through_a_deploy_is_credited_to_both_versions(ledger):
    await line(ledger, "root", "bug", "fix")
    await load_on(ledger, "root", 1, also_ran=[{"version": sha("bug")}], code_changed=True)
    await load_on(ledger, "root", 2)

    await revoke(ledger, ["bug"], ["fix"])
    assert await tainted(ledger) == [1]


async def test_the_code_log_shows_a_jump_beside_the_commit_that_caused_it(ledger):
    await line(ledger, "root", "bug", "another job")
    for day, (name, fingerprint, rows) in enumerate(
        [("root", "good", 10), ("bug", "bad", 30), ("another job", "bad", 32)], 1
    ):
        await load_on(ledger, name, day, fingerprint=fingerprint, output_json=f'{{"rows": {rows}}}')

    log = await listed(ledger.client.list_code_changes("orders"))
    assert [(item.version, item.partitions, item.numbers) for item in log] == [
        (sha("bug"), 2, {"rows": 31}),
        (sha("root"), 1, {"rows": 10}),
    ]
    assert [item.subject for item in log[0].commits] == ["bug"]


async def test_stages_go_on_over_an_unrelated_commit_and_pause_for_other_code(ledger):
    backfill = await ledger.backfill(1, 6, stages="1,3")
    first = await ledger.worker(version="v1", fingerprint="same")
    await first.send(draining=True)
    await first.finish()
    await first.disconnect()

    other = await ledger.worker(version="v2", fingerprint="other")
    await ledger.pass_time("2m")
    paused = await ledger.client.get_backfill(backfill.id)
    assert (paused.state, other.held) == ("paused", [])
    assert "--code-version" in paused.next_step

    unrelated = await ledger.worker(version="v3", fingerprint="same")
    assert days(await unrelated.drain()) == [2, 3, 4, 5, 6]


async def test_a_worker_gets_no_rerun_that_its_own_file_would_refuse(ledger):
    await load(ledger, "v1", 1)
    await ledger.backfill(1, reprocess_behavior="completed")
    await ledger.backfill(2)
    worker = await ledger.worker(version="v2", not_idempotent=True)

    assert days(await worker.drain()) == [2]
    [waiting] = await ledger.runs(states=["queued"])
    assert "idempotent" in (await ledger.why(waiting.id)).message
