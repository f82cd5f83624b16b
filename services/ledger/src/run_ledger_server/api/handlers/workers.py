"""A worker's stream, and the list of workers."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import islice

import grpc
import structlog

from run_ledger.errors import InvalidRequest, LedgerError, LedgerUnavailable
from run_ledger.v1 import ledger_pb2 as api
from run_ledger.v1 import records_pb2 as records
from run_ledger.v1.worker_pb2 import WorkRequest, WorkResponse
from run_ledger_server.api.transport.calls import Call, Context
from run_ledger_server.api.transport.paging import fill_page, page_size
from run_ledger_server.domain import limits
from run_ledger_server.domain.code.bad_code import BadCode
from run_ledger_server.domain.dispatch import worker_protocol
from run_ledger_server.domain.workers import Worker
from run_ledger_server.store.backends.database import FAULTS

logger = structlog.get_logger()

_UNREAD_REPLIES = 1_000
_LATE_MESSAGES = 1_000
_GRANTS_IN_MESSAGE = limits.PAGE_BYTES // limits.PARAMS_BYTES
_NAMES_SHOWN = 100


async def work(call: Call, context: Context) -> None:
    writer, engine = call.writer, call.writer.engine
    writer.require_writable()
    data = await context.read()
    first = WorkRequest.FromString(data) if isinstance(data, bytes) else WorkRequest()
    if not first.HasField("hello") or not first.HasField("offer"):
        raise InvalidRequest("a stream's first message needs a hello and an offer.")
    worker = writer.step(
        lambda: worker_protocol.accept_hello(engine.dispatcher, call.caller, first.hello),
        call.caller.actor,
    )
    outbox: asyncio.Queue[WorkResponse | None] = asyncio.Queue()
    writer.outboxes[worker] = outbox.put_nowait
    sending = asyncio.create_task(_send(outbox, context))
    # Late results wait for the projections, and heartbeats must not wait behind them.
    late_results: asyncio.Queue[list[worker_protocol.UnmatchedResult] | None] = asyncio.Queue(_LATE_MESSAGES)
    recording = asyncio.create_task(_record_late(call, worker, late_results))
    logger.info("worker connected", worker=worker.name, actor=worker.actor, slots=worker.slots)
    if worker.foreign:
        logger.warning(
            "a worker holds attempts that the log has lost, so it stops them",
            worker=worker.name,
            attempts=len(worker.foreign),
        )
    try:
        message = first
        while worker.connected and outbox.qsize() < _UNREAD_REPLIES:
            if late := _handle_message(call, worker, message):
                await late_results.put(late)
            # Starting a gRPC read is slow. Yield twice first: once for the commit, and once for its reply.
            await asyncio.sleep(0)
            await asyncio.sleep(0)
            if worker.must_reconnect or not isinstance(data := await context.read(), bytes):
                await late_results.put(None)
                await recording
                await writer.committed()
                outbox.put_nowait(None)
                return await sending
            message = WorkRequest.FromString(data)
        raise LedgerUnavailable("this worker has a newer stream, or has stopped reading this one.")
    finally:
        sending.cancel()
        recording.cancel()
        del writer.outboxes[worker]
        engine.workers.disconnect(worker)
        logger.info("worker disconnected", worker=worker.name)


def _handle_message(
    call: Call, worker: Worker, message: WorkRequest
) -> list[worker_protocol.UnmatchedResult]:
    engine = call.writer.engine

    def decide() -> list[worker_protocol.UnmatchedResult]:
        if message.HasField("offer"):
            worker_protocol.accept_offer(engine.dispatcher, worker, call.caller, message.offer)
        return worker_protocol.handle_message(engine.dispatcher, worker, message)

    return call.writer.step(decide, worker.actor)


async def _record_late(
    call: Call, worker: Worker, queue: asyncio.Queue[list[worker_protocol.UnmatchedResult] | None]
) -> None:
    writer = call.writer
    try:
        while late := await queue.get():
            await writer.decide(
                partial(worker_protocol.record_late, writer.engine.dispatcher, worker, late), worker.actor
            )
    except (LedgerError, *FAULTS):
        call.interrupt(LedgerUnavailable("a late result could not be recorded. Send it again."))


async def _send(outbox: asyncio.Queue[WorkResponse | None], context: Context) -> None:
    try:
        while reply := await outbox.get():
            for part in _small_enough(reply):
                await context.write(part)
    except (asyncio.InvalidStateError, grpc.aio.BaseError):
        return  # The worker has gone, which the reading side notices too.


def _small_enough(reply: WorkResponse) -> Iterator[WorkResponse]:
    if len(reply.grants) + len(reply.tries) > _GRANTS_IN_MESSAGE and reply.ByteSize() > limits.PAGE_BYTES:
        for field in ("grants", "tries"):
            grants = getattr(reply, field)
            for offset in range(0, len(grants), _GRANTS_IN_MESSAGE):
                part = WorkResponse(heard=reply.heard, name=reply.name)
                getattr(part, field).extend(grants[offset : offset + _GRANTS_IN_MESSAGE])
                yield part
            del grants[:]
    yield reply


async def list_workers(call: Call, request: api.ListWorkersRequest) -> api.ListWorkersResponse:
    def answer() -> api.ListWorkersResponse:
        response, engine = api.ListWorkersResponse(), call.writer.engine
        bad = BadCode(engine.state)
        running = Counter(run.last.worker for run in engine.state.running.values() if run.last)

        def add(worker: Worker) -> records.Worker:
            offered = dict(
                islice((item for item in worker.offer.items() if call.caller.sees(item[0])), _NAMES_SHOWN)
            )
            return response.workers.add(
                name=worker.name,
                actor=worker.actor,
                slots=worker.slots,
                running=running[worker.name],
                pipelines=sorted(offered),
                code_versions=sorted({job.code.version for job in offered.values()}),
                revoked_versions=sorted(
                    {job.code.version for name, job in offered.items() if bad.is_revoked(name, job.code)}
                ),
                connected_at_us=worker.connected_at_us,
                last_heard_us=worker.last_heard_us,
                draining=worker.draining,
            )

        scope = call.caller.pipelines
        workers = [
            worker
            for name, worker in sorted(engine.workers.by_name.items())
            if name >= request.page_token and (not scope or not scope.isdisjoint(worker.offer))
        ]
        left_out = fill_page(workers, page_size(request), add)
        response.next_page_token = left_out.name if left_out else ""
        return response

    return await call.read(answer)
