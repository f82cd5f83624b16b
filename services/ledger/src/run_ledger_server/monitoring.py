"""What operators see of a ledger: Prometheus metrics, a probe, and log lines for the events that matter."""

import asyncio
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from wsgiref.types import StartResponse, WSGIEnvironment

import structlog
from prometheus_client import CollectorRegistry, Histogram, ProcessCollector, make_wsgi_app, start_http_server
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from run_ledger.errors import SetupError
from run_ledger.transport.endpoint import split_address
from run_ledger.v1.events_pb2 import AttemptEnded
from run_ledger.v1.terms_pb2 import OUTCOME_LOST, BackfillState
from run_ledger_server.api.transport.gateway import Gateway
from run_ledger_server.domain.dispatch.demand import startable_runs, waiting_runs
from run_ledger_server.domain.engine import Engine
from run_ledger_server.domain.hash_chain import EventRow
from run_ledger_server.domain.partitions.lateness import count_late, has_deadlines
from run_ledger_server.domain.pipelines.deadlines import ticks_since_success
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.time.instants import SECOND
from run_ledger_server.writer.writer import Writer

logger = structlog.get_logger()

_TOO_MANY_TO_LOG = {
    "run_created",
    "run_cancelled",
    "attempt_started",
    "attempt_ended",
    "task_ended",
    "wait_started",
    "wait_passed",
    "external_run_reported",
    "deadlines_checked",
}
# A commit may hold thousands of results. Only one with these bytes in it is worth decoding.
# A pattern finds them in half the time of `in`, which first tries to read its operand as a number.
_LOST = AttemptEnded(outcome=OUTCOME_LOST).SerializeToString()
_COMMIT_BUCKETS_S = (0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)
_PATIENCE_S = 10
_LOG_DELAY_S = 0.002  # So that no worker waits for a log line.


class Monitor(Collector):
    def __init__(self, gateway: Gateway) -> None:
        self._gateway = gateway
        self._loop = asyncio.get_running_loop()
        self._registry = CollectorRegistry()
        self._commit_seconds = Histogram(
            "run_ledger_commit_seconds",
            "How long an append takes",
            buckets=_COMMIT_BUCKETS_S,
            registry=self._registry,
        )
        self._registry.register(self)
        ProcessCollector(registry=self._registry)
        self._show_metrics = make_wsgi_app(self._registry)

    @contextmanager
    def listening(self, address: str) -> Iterator[None]:
        host, port = split_address(address)
        try:
            http, _ = start_http_server(port, host, self._registry)
        except OSError as error:
            raise SetupError(
                f"cannot serve metrics on {address}: {error.strerror}. Choose another with --metrics."
            ) from None
        http.set_app(self._answer)
        try:
            yield
        finally:
            http.shutdown()
            http.server_close()

    def note_commit(self, rows: list[EventRow], seconds: float) -> None:
        self._commit_seconds.observe(seconds)
        for row in rows:
            if (
                row.type not in _TOO_MANY_TO_LOG
                or row.request_id
                or (row.type == "attempt_ended" and _LOST in row.payload)
            ):
                self._loop.call_later(_LOG_DELAY_S, _log_event, row)

    def _answer(self, request: WSGIEnvironment, respond: StartResponse) -> Iterable[bytes]:
        """/healthz says that the event loop turns. Unlike gRPC's health, it needs no TLS and passes a standby."""
        try:
            if request["PATH_INFO"] != "/healthz":
                return self._show_metrics(request, respond)  # type: ignore[no-any-return]
            asyncio.run_coroutine_threadsafe(asyncio.sleep(0), self._loop).result(_PATIENCE_S)
            status, word = "200 OK", b"active\n" if self._gateway.writer else b"standby\n"
        except TimeoutError:
            status, word = "503 Service Unavailable", b"stuck\n"
        respond(status, [("Content-Type", "text/plain")])
        return [word]

    def collect(self) -> Iterable[Metric]:
        """Called on the HTTP server's thread, while the state may only be read on the event loop."""
        return asyncio.run_coroutine_threadsafe(self._measure(), self._loop).result(_PATIENCE_S)

    async def _measure(self) -> list[Metric]:
        writer = self._gateway.writer
        active = GaugeMetricFamily(
            "run_ledger_active", "1 on the active ledger, 0 on a standby", value=bool(writer)
        )
        return [active, *(_measure_ledger(writer) if writer else ())]


def _log_event(row: EventRow) -> None:
    named = {"pipeline": row.pipeline, "run_id": row.run_id, "request_id": row.request_id}
    ids = {key: value for key, value in named.items() if value}
    if row.type == "attempt_ended" and AttemptEnded.FromString(row.payload).outcome == OUTCOME_LOST:
        logger.warning("a lease was lost", position=row.position, **ids)
    elif row.type not in _TOO_MANY_TO_LOG or row.request_id:
        logger.info(row.type, position=row.position, actor=row.actor, **ids)


def _measure_health(pipelines: Iterable[Pipeline], now_us: int) -> list[Metric]:
    """No label is a key or a partition, so the number of series follows the number of pipelines."""
    failed = CounterMetricFamily("run_ledger_failed_runs", "Runs that have ever failed", labels=["pipeline"])
    success, failure, late, ticks, paused = gauges = [
        GaugeMetricFamily(f"run_ledger_{name}", description, labels=["pipeline"])
        for name, description in (
            ("last_success_timestamp_seconds", "When a run last succeeded"),
            ("last_failure_timestamp_seconds", "When a run outside any backfill last failed"),
            ("late_partitions", "Partitions that missed their deadline and have yet to succeed"),
            ("ticks_since_success", "How often it has fallen due since it last succeeded or was resumed"),
            ("paused", "1 while its schedule is paused"),
        )
    ]
    for pipeline in pipelines:
        labels, health = [pipeline.name], pipeline.health
        failed.add_metric(labels, health.failed_runs)
        if health.last_success_us is not None:
            success.add_metric(labels, health.last_success_us / SECOND)
        if health.last_failure_us is not None:
            failure.add_metric(labels, health.last_failure_us / SECOND)
        if has_deadlines(pipeline):
            late.add_metric(labels, count_late(pipeline))
        if (missed := ticks_since_success(pipeline, now_us)) is not None:
            ticks.add_metric(labels, missed)
        if pipeline.paused:
            paused.add_metric(labels, 1)
    return [failed, *gauges]


def _measure_ledger(writer: Writer) -> Iterator[Metric]:
    engine, now_us = writer.engine, writer.clock.now_us()
    lag = writer.position - writer.projector.position
    yield CounterMetricFamily("run_ledger_events", "The position of the last event", value=writer.position)
    yield GaugeMetricFamily(
        "run_ledger_projection_lag_events", "Events that are not yet projected", value=lag
    )
    yield CounterMetricFamily(
        "run_ledger_lost_leases", "Attempts whose lease ran out", value=engine.lost_leases
    )
    yield GaugeMetricFamily("run_ledger_workers", "Connected workers", value=len(engine.workers.by_name))

    backfills = GaugeMetricFamily(
        "run_ledger_backfills", "Unfinished backfills", labels=["pipeline", "state"]
    )
    states = Counter((backfill.pipeline.name, backfill.state) for backfill in engine.state.backfills.values())
    for (name, state), count in states.items():
        backfills.add_metric([name, BackfillState.Name(state).removeprefix("BACKFILL_STATE_").lower()], count)
    yield backfills

    yield from _measure_health(engine.state.pipelines.values(), now_us)

    queued, startable, running, age = families = [
        GaugeMetricFamily(f"run_ledger_{name}", description, labels=["pipeline"])
        for name, description in (
            ("queued_runs", "Runs that wait, for whatever reason"),
            ("startable_runs", "Queued runs that wait only for a worker"),
            ("running_runs", "Runs under way"),
            ("queue_age_seconds", "How long ago the oldest run that is next in its line was asked for"),
        )
    ]
    startable_by_pipeline = startable_runs(engine.dispatcher)
    for name, pipeline in engine.state.pipelines.items():
        if not pipeline.queued and not pipeline.running:
            continue
        lanes = engine.queue.lanes_of(pipeline)
        asked_us = [run.origin.created_at_us for lane in lanes if (run := lane.oldest())]
        queued.add_metric([name], pipeline.queued)
        startable.add_metric([name], startable_by_pipeline[name])
        running.add_metric([name], pipeline.running)
        age.add_metric([name], max(now_us - min(asked_us, default=now_us), 0) / SECOND)
    yield from families
    yield from _measure_pools(engine)


def _measure_pools(engine: Engine) -> list[GaugeMetricFamily]:
    limit, declared, running, waiting = families = [
        GaugeMetricFamily(f"run_ledger_pool_{name}", description, labels=["pool"])
        for name, description in (
            ("limit", "The most attempts that may run at once"),
            ("declared_limit", "The limit in the file, which differs while a live change stands"),
            ("running_runs", "Attempts that hold a slot"),
            ("waiting_runs", "Queued runs that wait only for limits and workers"),
        )
    ]
    for name, pool in engine.state.pools.items():
        limit.add_metric([name], pool.limit)
        declared.add_metric([name], pool.declared_limit)
        running.add_metric([name], pool.running)
        waiting.add_metric([name], waiting_runs(engine.dispatcher, pool))
    return families
