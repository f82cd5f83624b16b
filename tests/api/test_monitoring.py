"""What an operator's tools see: health, reflection, the probe, metrics and logs."""

import asyncio
import re
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest
from grpc_health.v1 import health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection_pb2, reflection_pb2_grpc
from prometheus_client.parser import text_string_to_metric_families
from structlog.testing import capture_logs

from run_ledger import errors
from run_ledger.transport.endpoint import Endpoint
from run_ledger_server import monitoring
from run_ledger_server.server import serving
from run_ledger_server.settings import ServerSettings
from tests.api.rig import SERVICES, lock, make_history
from tests.support.ledger import Ledger
from tests.support.processes import free_port

ROOT = Path(__file__).parents[2]


class WatchedLedger(Ledger):
    def __init__(self, database_url):
        super().__init__(database_url)
        self.metrics = f"127.0.0.1:{free_port()}"

    async def start(self):
        settings = ServerSettings(self.database_url, self.address, metrics=self.metrics)
        self.server = await self._running.enter_async_context(serving(settings, self.clock))

    def get(self, path):
        with build_opener(ProxyHandler({})).open(f"http://{self.metrics}{path}") as response:
            return response.read().decode()

    async def measures(self):
        families = text_string_to_metric_families(await asyncio.to_thread(self.get, "/metrics"))
        return {
            (item.name, *item.labels.values()): item.value for family in families for item in family.samples
        }

    async def health(self):
        async with Endpoint((self.address,)).async_channel(self.address) as channel:
            answer = await health_pb2_grpc.HealthStub(channel).Check(health_pb2.HealthCheckRequest())
        status = health_pb2.HealthCheckResponse.ServingStatus.Name(answer.status)
        probe = await asyncio.to_thread(self.get, "/healthz")
        return status, probe.strip(), (await self.measures())["run_ledger_active",]


async def test_a_standby_passes_the_probe_and_is_not_serving_until_it_leads(postgres_url):
    async with WatchedLedger(postgres_url) as first, WatchedLedger(postgres_url) as second:
        await lock(first)
        assert await first.health() == ("SERVING", "active", 1)
        assert await second.health() == ("NOT_SERVING", "standby", 0)
        await first.stop()
        while not second.writer:
            await asyncio.sleep(0.02)
        assert await second.health() == ("SERVING", "active", 1)


async def test_the_probe_fails_while_the_event_loop_is_stuck(sqlite_url, monkeypatch):
    monkeypatch.setattr(monitoring, "_PATIENCE_S", 0.05)
    async with WatchedLedger(sqlite_url) as ledger:
        with pytest.raises(HTTPError, match="503"):
            ledger.get("/healthz")  # It blocks the very loop that the ledger runs on.
        with pytest.raises(errors.SetupError, match="cannot serve metrics"):
            async with serving(ServerSettings(f"{sqlite_url}2", "127.0.0.1:0", metrics=ledger.metrics)):
                pass


async def test_reflection_names_every_service_and_needs_no_token(ledger):
    await lock(ledger)
    async with Endpoint((ledger.address,)).async_channel(ledger.address) as channel:
        asked = [reflection_pb2.ServerReflectionRequest(list_services="")]
        asked += [
            reflection_pb2.ServerReflectionRequest(file_containing_symbol=item.full_name) for item in SERVICES
        ]
        stub = reflection_pb2_grpc.ServerReflectionStub(channel)
        listed, *files = [response async for response in stub.ServerReflectionInfo(iter(asked))]
    assert {item.name for item in listed.list_services_response.service} > {
        item.full_name for item in SERVICES
    }
    for service, file in zip(SERVICES, files, strict=True):
        assert service.file.serialized_pb in file.file_descriptor_response.file_descriptor_proto


async def test_failures_lateness_and_the_last_success_are_measured_by_pipeline_and_outlast_a_restart(
    sqlite_url,
):
    async with WatchedLedger(sqlite_url) as ledger:
        await ledger.apply(deadline="6h", keys=["acme", "globex", "initech"])
        await ledger.set_time("2026-12-02T00:00Z")
        worker = await ledger.worker(slots=3, keyed=True)
        await worker.finish()
        await worker.fail()
        await worker.fail()
        ended_s = ledger.clock.wall_us / 1e6
        await worker.disconnect()
        await ledger.set_time("2026-12-04T01:00Z")
        expected = {
            ("run_ledger_failed_runs_total", "orders"): 2,
            ("run_ledger_last_failure_timestamp_seconds", "orders"): ended_s,
            ("run_ledger_last_success_timestamp_seconds", "orders"): ended_s,
            ("run_ledger_late_partitions", "orders"): 5,
            ("run_ledger_ticks_since_success", "orders"): 2,
            ("run_ledger_paused", "orders"): None,
        }
        for _ in range(2):
            measures = await ledger.measures()
            assert {key: measures.get(key) for key in expected} == expected
            assert "acme" not in str(measures)
            await ledger.restart()

        await ledger.client.pause_pipeline("orders")
        measures = await ledger.measures()
        assert measures["run_ledger_paused", "orders"] == 1
        assert ("run_ledger_ticks_since_success", "orders") not in measures
        await ledger.client.resume_pipeline("orders")
        assert (await ledger.measures())["run_ledger_ticks_since_success", "orders"] == 0


async def test_metrics_and_logs_follow_the_queue_and_lost_leases(sqlite_url):
    async with WatchedLedger(sqlite_url) as ledger:
        history = await make_history(ledger, "orders")
        await ledger.client.update_backfill(history.open_backfill, max_active_runs=5)
        await ledger.pass_time("90s")
        await ledger.client.get_run(1)  # A read brings the projections level.
        measures = await ledger.measures()
        expected = {
            ("run_ledger_queued_runs", "orders"): 7,
            ("run_ledger_running_runs", "orders"): 2,
            ("run_ledger_startable_runs", "orders"): 3,
            ("run_ledger_queue_age_seconds", "orders"): 90,
            ("run_ledger_backfills", "orders", "running"): 1,
            ("run_ledger_workers",): 1,
            ("run_ledger_lost_leases_total",): 0,
            ("run_ledger_projection_lag_events",): 0,
            ("run_ledger_events_total",): ledger.writer.position,
        }
        assert {key: measures.get(key) for key in expected} == expected
        assert 0 < measures["run_ledger_commit_seconds_count",] <= ledger.writer.position

        held = [job.assignment.run_id for job in history.worker.held]
        await history.worker.disconnect()
        await ledger.client.pause_backfill(history.open_backfill)
        with capture_logs() as logged:
            await ledger.pass_time("5m")
            while not any(line["event"] == "a lease was lost" for line in logged):
                await asyncio.sleep(0.01)
        lost = [(line["pipeline"], line["run_id"]) for line in logged if line["event"] == "a lease was lost"]
        assert lost == [("orders", run_id) for run_id in held]
        expected = {
            ("run_ledger_queued_runs", "orders"): 9,
            ("run_ledger_startable_runs", "orders"): 0,
            ("run_ledger_backfills", "orders", "paused"): 1,
            ("run_ledger_workers",): 0,
            ("run_ledger_lost_leases_total",): 2,
        }
        measures = await ledger.measures()
        assert {key: measures.get(key) for key in expected} == expected

        await ledger.client.get_run(1)
        await ledger.client.pause_pipeline("orders")  # The clock stands, so no batch falls due.
        assert (await ledger.measures())["run_ledger_projection_lag_events",] == 1
        exposed = await asyncio.to_thread(ledger.get, "/metrics")

    def metrics_in(text):
        return {
            re.sub("_(bucket|count|sum|created)$", "", name)
            for name in re.findall(r"\brun_ledger_\w+\b(?!/)", text)
        }

    served = metrics_in(" ".join(re.findall(r"^# TYPE (\S+)", exposed, re.MULTILINE)))
    assert metrics_in((ROOT / "docs/reference/monitoring.md").read_text()) == served
    for path in ("deploy/prometheus/alerts.yaml", "deploy/kubernetes/autoscaling.yaml"):
        assert metrics_in((ROOT / path).read_text()) <= served
