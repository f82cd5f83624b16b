"""The intake, over real HTTP, with OpenLineage's own client."""

import asyncio
import gzip
import json
import socket
import uuid
from contextlib import asynccontextmanager

import httpx
import uvicorn
from openlineage.client import OpenLineageClient
from openlineage.client.event_v2 import Job, Run, RunEvent, RunState
from openlineage.client.facet_v2 import nominal_time_run, parent_run, source_code_location_job
from openlineage.client.serde import Serde
from starlette.applications import Starlette

from run_ledger import AsyncClient
from run_ledger.transport.endpoint import Endpoint
from run_ledger_web.openlineage import LARGEST_BODY, routes


@asynccontextmanager
async def intake(endpoint):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        server = uvicorn.Server(uvicorn.Config(Starlette(routes=routes(endpoint)), log_config=None))
        serving = asyncio.create_task(server.serve([listener]))
        async with httpx.AsyncClient(
            base_url=f"http://127.0.0.1:{listener.getsockname()[1]}",
            headers={"Content-Type": "application/json"},
            timeout=60,
            trust_env=False,
        ) as http:
            try:
                yield http
            finally:
                server.should_exit = True
        await serving


def event(state, day, *, job="orders", hour=2, version=None, **facets):
    interval = (f"2026-03-0{day}T00:00:00Z", f"2026-03-0{day + 1}T00:00:00Z")
    facets["nominalTime"] = nominal_time_run.NominalTimeRunFacet(*interval)
    location = source_code_location_job.SourceCodeLocationJobFacet(
        "git",
        "https://git.example.com/shop",
        repoUrl="https://me:hunter2@git.example.com/shop",
        version=version,
    )
    return RunEvent(
        eventType=state,
        eventTime=f"2026-03-0{day + 1}T0{hour}:00:00Z",
        run=Run(str(uuid.UUID(int=day)), facets),
        job=Job("shop", job, {"sourceCodeLocation": location}),
    )


async def post(http, body, **headers):
    content = Serde.to_json(body) if isinstance(body, RunEvent) else body
    return await http.post("/api/v1/lineage", content=content, headers=headers)


async def test_the_real_client_records_runs_under_its_own_token(ledger, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    await ledger.apply(external=True)
    await ledger.apply("other", external=True)
    admin = await ledger.client.create_token("admin", role="admin")
    async with AsyncClient(ledger.address, token=admin.secret) as client, intake(client.endpoint) as http:
        spark = await client.create_token("spark", role="worker", pipelines="orders")
        reader = await client.create_token("reader", role="reader")
        auth = {"type": "api_key", "apiKey": spark.secret}
        transport = {
            "type": "http",
            "url": str(http.base_url),
            "compression": "gzip",
            "auth": auth,
            "timeout": 60,
        }
        sender = OpenLineageClient(config={"transport": transport})
        parent = parent_run.ParentRunFacet(
            parent_run.Run(str(uuid.UUID(int=1))), parent_run.Job("shop", "orders")
        )
        for sent in [
            event(RunState.COMPLETE, 1, hour=3),
            event(RunState.START, 1, version="v1"),
            event(RunState.RUNNING, 1, hour=3),
            event(RunState.FAIL, 1, job="orders.load", parent=parent),
            event(RunState.FAIL, 2, version="v2"),
            event(RunState.START, 3),
            event(RunState.ABORT, 3, hour=3),
            event(RunState.OTHER, 4),
        ]:
            await asyncio.to_thread(sender.emit, sent)

        fifth = event(RunState.COMPLETE, 5)
        assert (await post(http, fifth)).status_code == 401  # The server's own token is not lent.
        assert (await post(http, fifth, authorization="Bearer wrong")).status_code == 401
        assert (await post(http, fifth, authorization=f"Bearer {reader.secret}")).status_code == 403
        foreign = event(RunState.COMPLETE, 5, job="other")
        assert (await post(http, foreign, authorization=f"Bearer {spark.secret}")).status_code == 403

        runs = [run async for run in client.list_runs()]
        assert [(run.logical_date.day, run.state, run.code_version, run.started_at.hour) for run in runs] == [
            (1, "succeeded", "v1", 2),
            (2, "failed", "v2", 2),
            (3, "cancelled", None, 2),
        ]
        assert {run.requested_by for run in runs} == {"spark"}
        assert "hunter2" not in repr([item async for item in client.subscribe()])


async def test_airflows_events_bring_an_empty_interval_and_their_bundle_version_is_not_believed(ledger):
    await ledger.apply(external=True)
    sent = Serde.to_dict(event(RunState.COMPLETE, 2))
    sent["run"]["facets"]["nominalTime"]["nominalEndTime"] = "2026-03-02T00:00:00Z"
    sent["run"]["facets"]["airflowDagRun"] = {"dagRun": {"dag_bundle_version": "abc123"}}

    async with intake(Endpoint((ledger.address,))) as http:
        assert (await post(http, json.dumps(sent))).json() == {"run_id": 1, "unmatched": False}

    [partition] = [row async for row in ledger.client.list_partitions("orders")]
    assert (partition.logical_date.day, partition.code_version) == (1, None)


async def test_a_bad_request_is_refused_with_its_cause_and_records_nothing(ledger):
    await ledger.apply(external=True)
    good = Serde.to_json(event(RunState.COMPLETE, 1))
    padded = (good + " " * LARGEST_BODY).encode()
    refusals = [
        (good, {"content-type": "text/plain"}, 415, "application/json"),
        (good, {"content-encoding": "br"}, 415, "gzip"),
        (good, {"origin": "https://example.com"}, 403, "web pages"),
        (good, {"authorization": "Basic bWU6cHc="}, 401, "Bearer"),
        (padded, {}, 413, "8 MiB"),
        (gzip.compress(padded, 1), {"content-encoding": "gzip"}, 413, "8 MiB"),
        (good, {"content-encoding": "gzip"}, 400, "cannot be read"),
        ("[" * 100_000, {}, 400, "cannot be read"),
        ("[]", {}, 400, "not an OpenLineage event"),
        (good.replace('"orders"', "7"), {}, 400, "job.name must be text"),
        (good.replace("runId", "id"), {}, 400, "no run.runId"),
        (good.replace("COMPLETE", "DONE"), {}, 400, "eventType"),
        (good.replace("2026-03-01T00:00:00Z", "last night"), {}, 400, "not a date"),
        (good.replace('"orders"', '"order"'), {}, 404, "orders"),
    ]
    async with intake(Endpoint((ledger.address,))) as http:
        for body, headers, status, cause in refusals:
            response = await post(http, body, **headers)
            assert (response.status_code, cause in response.json()["message"]) == (status, True), (
                response.text
            )
        assert [run async for run in ledger.client.list_runs()] == []

        await ledger.stop()
        assert (await post(http, good)).status_code == 503
