"""Every RPC in the descriptors is walked, so a new one fails here until someone says who may call it."""

import hashlib

import pytest

from run_ledger import errors
from run_ledger.v1 import terms_pb2
from tests.api.rig import METHODS, ending, lock, make_history, secret_for, sensible_requests

ANYONE = {"GetCaller", "GetPipeline", "ListPartitions", "FindCommits"}
READING = ANYONE | {
    *("ListCodeChanges", "PlanRepair", "GetRepair", "WatchRepair", "ListKeys", "ListPools"),
    *("ListPipelines", "PlanBackfill", "ListBackfills", "GetBackfill", "WatchBackfill", "ListRuns", "GetRun"),
    *(
        "GetRunLogs",
        "ReadRunLogs",
        "CountPartitions",
        "ListAudit",
        "ListCodeVersions",
        "Subscribe",
        "GetCheckpoint",
        "ListWorkers",
    ),
}
WORKING = ANYONE | {"RegisterPipelines", "Work", "SendLogs", "ReportRuns", "RecordCommits"}
OPERATING = READING | {
    *(
        "ApplyPipelines",
        "PausePipeline",
        "ResumePipeline",
        "CreateBackfill",
        "PauseBackfill",
        "ResumeBackfill",
    ),
    *("CancelBackfill", "UpdateBackfill", "ApproveBackfill", "TriggerRun", "CancelRun", "ReportRuns"),
    *("AbandonRun", "InvalidatePartitions", "RevokeCodeVersion", "RestoreCodeVersion"),
    *(
        "RecordCommits",
        "MarkPartitions",
        "CreateRepair",
        "RetirePipeline",
        "AddKeys",
        "RetireKeys",
        "SetPoolLimit",
    ),
}
ALLOWED = {
    "reader": READING,
    "worker": WORKING,
    "operator": OPERATING,
    "admin": OPERATING | WORKING | {"PurgeLogs", "CreateToken", "ListTokens", "RevokeToken"},
}


async def test_once_a_token_exists_no_rpc_answers_without_a_good_one(ledger, wire):
    requests = sensible_requests(await make_history(ledger, "orders"))
    await ledger.workers[0].disconnect()
    admin = await lock(ledger)
    revoked = await secret_for(ledger, "admin")
    await ledger.client.revoke_token("admin")
    position = ledger.writer.state.position

    for token in (None, "rl_unknown", revoked, admin[:-1], hashlib.sha256(admin.encode()).hexdigest()):
        for name in METHODS:
            answer = await wire.call(name, requests[name], token=token)
            assert (name, answer.code, answer.responses) == (name, "UNAUTHENTICATED", [])
    assert ledger.writer.state.position == position


async def test_the_first_token_cannot_lock_out_whoever_makes_it(ledger):
    for role in ("reader", "worker", "operator"):
        with pytest.raises(errors.InvalidState, match="--role admin"):
            await secret_for(ledger, role)
    await lock(ledger)
    assert await secret_for(ledger, "worker")


async def test_revoking_every_token_does_not_open_the_ledger_even_after_a_restart(ledger, wire):
    admin = await lock(ledger)
    await ledger.client.revoke_token("first-admin")
    await ledger.restart()
    for token in (None, admin):
        assert (await wire.call("ListPipelines", {}, token=token)).code == "UNAUTHENTICATED"


async def test_each_role_may_call_its_own_rpcs_and_no_other(ledger, wire):
    requests = sensible_requests(await make_history(ledger, "orders", await lock(ledger)))
    assert ALLOWED["admin"] == set(METHODS)

    for role, allowed in ALLOWED.items():
        token, position = await secret_for(ledger, role), ledger.writer.state.position
        for name in sorted(set(METHODS) - allowed):
            answer = await wire.call(name, requests[name], token=token)
            assert (role, name, answer.code) == (role, name, "PERMISSION_DENIED")
        assert ledger.writer.state.position == position
        for name in sorted(allowed):
            answer = await wire.call(name, requests[name], token=token)
            assert answer.code in ("OK", "FAILED_PRECONDITION"), (role, name, answer)
        assert role != "reader" or ledger.writer.state.position == position


async def test_a_held_token_reaches_no_other_pipeline_by_name_or_by_id(ledger, wire):
    admin = await lock(ledger)
    ours, theirs = [await make_history(ledger, name, admin) for name in ("orders", "payroll")]
    own, foreign = sensible_requests(ours), sensible_requests(theirs)
    tokens = {
        role: await secret_for(ledger, role, "orders", "orders_elsewhere") for role in ("operator", "worker")
    }
    del foreign["SendLogs"]  # It names only attempts, and those of other workers are ignored.
    attempts = [(name, fields) for name, fields in foreign.items() if fields and not name.endswith("Commits")]
    # Even that another pipeline's backfill has ended is not this token's to know.
    attempts += [
        (name, {**fields, "backfill_id": theirs.ended_backfill})
        for name, fields in attempts
        if "backfill_id" in fields
    ]
    attempts += [
        ("ListRuns", {"backfill_id": theirs.open_backfill}),
        ("ListRuns", {"pipeline": "orders", "backfill_id": theirs.ended_backfill}),
        ("GetPipeline", {"pipeline": "not_there"}),
        ("RevokeCodeVersion", {"version": "orders-v1", "reason": "for every pipeline"}),
        ("RestoreCodeVersion", {"version": "orders-v1"}),
        ("ReportRuns", {"definitions": [{"name": "fresh", "schedule": "@daily"}]}),
    ]
    position = ledger.writer.state.position

    answers = [
        (name, await wire.call(name, fields, token=token))
        for token in tokens.values()
        for name, fields in attempts
    ]
    assert [(name, answer) for name, answer in answers if answer.code != "PERMISSION_DENIED"] == []
    later_offer = {"offer": foreign["Work"]["offer"], "credits": 1}
    assert (
        await wire.call("Work", own["Work"], later_offer, token=tokens["worker"])
    ).code == "PERMISSION_DENIED"
    assert ledger.writer.state.position == position

    for role, token in tokens.items():
        for name in sorted(ALLOWED[role]):
            answer = await wire.call(name, own[name], token=token)
            assert answer.code in ("OK", "FAILED_PRECONDITION"), (role, name, answer)


async def test_listings_subscriptions_and_errors_show_a_held_token_only_its_pipelines(ledger, wire):
    admin = await lock(ledger)
    _, theirs = [await make_history(ledger, name, admin) for name in ("orders", "payroll")]
    await ledger.worker("orders", "payroll", version="shared", token=admin)
    await ledger.client.revoke_code_version("shared", pipeline="payroll", reason="payroll was wrong")
    await ledger.worker("payroll", version="payroll-v2", token=admin)
    token = await secret_for(ledger, "operator", "orders", "payrol")

    for name in (
        "ListPipelines",
        "ListPools",
        "ListBackfills",
        "ListRuns",
        "ListCodeVersions",
        "ListWorkers",
        "Subscribe",
    ):
        assert "payroll" in str(await wire.call(name, {}, token=admin))
        shown = str(await wire.call(name, {}, token=token))
        assert "orders" in shown
        assert "payroll" not in shown, name
    for name, fields in [
        ("Subscribe", {"run_id": theirs.failed_run}),
        ("Subscribe", {"types": ["token_created", "code_version_seen"]}),
        ("GetRun", {"run_id": theirs.failed_run}),
        ("GetBackfill", {"backfill_id": theirs.ended_backfill}),
        ("GetPipeline", {"pipeline": "payrol"}),
    ]:
        assert "payroll" not in str(await wire.call(name, fields, token=token)), name

    following = wire.open(
        "Subscribe", {"follow": True, "after": {"position": ledger.writer.position}}, token=token
    )
    await following.read()
    await ledger.client.trigger_run("payroll", no_partition=True)
    await ledger.client.trigger_run("orders", no_partition=True)
    while not (events := (await following.read()).events):
        pass
    assert "orders" in str(events)
    assert "payroll" not in str(events)


async def test_a_held_token_cannot_rerun_another_pipeline_through_downstream(ledger, wire):
    history = await make_history(ledger, "orders", await lock(ledger))
    await ledger.apply("payroll", idempotent=True, upstream=["orders"])
    request = sensible_requests(history)["CreateBackfill"]
    request["spec"]["downstream"] = True
    token, position = await secret_for(ledger, "operator", "orders"), ledger.writer.state.position
    for name in ("PlanBackfill", "CreateBackfill"):
        assert (await wire.call(name, request, token=token)).code == "PERMISSION_DENIED"
    assert ledger.writer.state.position == position


async def test_the_first_token_and_a_revocation_end_the_streams_that_they_concern(ledger, wire):
    history = await make_history(ledger, "orders")

    async def follow(token):
        streams = [
            wire.open("Subscribe", {"follow": True}, token=token),
            wire.open("WatchBackfill", {"backfill_id": history.open_backfill}, token=token),
        ]
        for stream in streams:
            await stream.read()
        return streams

    async def assert_ended(streams, worker):
        for stream in (*streams, worker._stream):
            assert (await ending(stream)).code == "UNAUTHENTICATED"
        await worker.disconnect()

    streams = await follow(None)
    admin = await lock(ledger)
    await assert_ended(streams, history.worker)

    token = await secret_for(ledger, "admin")
    streams, spared = await follow(token), await follow(admin)
    worker = await ledger.worker(token=token)
    await ledger.client.revoke_token("admin")
    await assert_ended(streams, worker)
    while "token_revoked" not in str(await spared[0].read()):
        assert not spared[0].done()
    assert [item async for item in ledger.client.list_workers()] == []


async def test_events_name_the_token_whatever_the_caller_claims(ledger, wire):
    await ledger.apply()
    await lock(ledger)
    token, claim = await secret_for(ledger, "operator"), [("run-ledger-actor", "first-admin")]
    answer = await wire.call(
        "TriggerRun", {"pipeline": "orders", "no_partition": True}, token=token, metadata=claim
    )
    assert answer.responses[0].run.requested_by == "operator"
    await ledger.client.revoke_token("operator")
    with pytest.raises(errors.InvalidState, match="is taken"):
        await secret_for(ledger, "operator")
    with pytest.raises(errors.InvalidRequest, match="cannot be held"):
        await secret_for(ledger, "admin", "orders")


async def test_a_worker_can_report_only_its_own_attempts(ledger, wire):
    admin = await lock(ledger)
    token = await secret_for(ledger, "worker")
    history = await make_history(ledger, "orders", token)
    owner, job = history.worker, history.worker.held[0]
    meddling = {
        "logs": [{"fence": job.fence, "tail": b"not mine"}],
        "tasks": [{"fence": job.fence, "task": "load", "outcome": terms_pb2.OUTCOME_SUCCEEDED}],
        "results": [
            {"fence": job.fence, "outcome": terms_pb2.OUTCOME_SUCCEEDED, "details": {"log_tail": b"nor this"}}
        ],
        "returned": [job.fence],
    }
    greeting = sensible_requests(history)["Work"]
    # Another process with the same token, and another token with the same process id.
    others = [(token, "another-process-of-the-fleet"), (admin, owner.id)]

    async def meddle(fields):
        for secret, worker_id in others:
            hello = {**greeting["hello"], "worker_id": worker_id, "held": [job.fence]}
            assert (await wire.call("Work", {**greeting, "hello": hello}, fields, token=secret)).code == "OK"

    position = ledger.writer.state.position
    await meddle(meddling)
    assert ledger.writer.state.position == position

    await owner.disconnect()
    await ledger.pass_time("4m")
    await meddle({"renew": [job.fence]})
    await ledger.pass_time("2m")
    await meddle(meddling)
    [attempt] = (await ledger.client.get_run(job.assignment.run_id)).attempts
    assert (attempt.outcome, attempt.late_outcome) == ("lost", None)
    assert not (await ledger.client.get_run_logs(job.assignment.run_id)).tail


async def test_a_worker_cannot_pass_off_a_partition_of_the_ledgers_as_run_elsewhere(ledger, wire):
    report = sensible_requests(await make_history(ledger, "orders", await lock(ledger)))["ReportRuns"]
    report["runs"][0]["pipeline"] = "orders"
    for role, code in (("worker", "PERMISSION_DENIED"), ("operator", "OK")):
        assert (await wire.call("ReportRuns", report, token=await secret_for(ledger, role))).code == code


async def test_a_stream_that_is_refused_while_it_is_being_answered_still_ends_with_the_cause(ledger, wire):
    greeting = sensible_requests(await make_history(ledger, "orders"))["Work"]
    for _ in range(30):
        answer = await wire.call("Work", greeting, {"offer": {"code": [{"pipelines": ["orders"]}]}})
        assert answer.code == "INVALID_ARGUMENT"
