"""Planning, creating and steering backfills."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, TypedDict, Unpack

from run_ledger.decoding import decode, decode_all, members
from run_ledger.encoding import encode
from run_ledger.exchange import Exchange, Pages, answer
from run_ledger.methods import returns, yields
from run_ledger.moments import moments
from run_ledger.records import Backfill, CreatedBackfill, DryRun, Plan, PlannedPartition
from run_ledger.states import BackfillState, Decision, ReprocessBehavior
from run_ledger.terms import BackfillOptions, Date, Duration
from run_ledger.v1 import ledger_pb2 as api
from run_ledger.v1 import records_pb2, terms_pb2


class Pacing(TypedDict, total=False):
    """The options that can change while a backfill runs. Empty text turns one off."""

    max_active_runs: int | None
    max_failures: int | None
    window: str | None
    rate: str | None
    code_version: str | None


class BackfillArguments(Pacing, total=False):
    """The flags of `run-ledger backfill create`."""

    from_date: Date | None
    to_date: Date | None
    reprocess_behavior: ReprocessBehavior | str | None
    produced_by: str | Sequence[str] | None
    stale: bool
    downstream: bool
    params: Mapping[str, Any] | None
    reason: str | None
    force: bool
    allow_side_effects: bool
    carry_on: bool
    stages: str | Sequence[int] | None
    chunk: int | None
    pause_between: Duration | None
    approve: bool | None
    verify_idempotent: bool | None
    batch_size: str | int | None
    run_backwards: bool | None


def backfill_spec(pipeline: str, **arguments: Unpack[BackfillArguments]) -> api.BackfillSpec:
    rest: dict[str, Any] = dict(arguments)
    options = BackfillOptions(**{name: rest.pop(name, None) for name in BackfillOptions.__annotations__})
    return encode(api.BackfillSpec, pipeline=pipeline, options=options, **rest)


class BackfillMethods:
    @returns
    def plan_backfill(
        self, pipeline: str, *, list_partitions: bool = False, **arguments: Unpack[BackfillArguments]
    ) -> Exchange[DryRun]:
        """Say what `create_backfill` would do, and record nothing."""
        spec = backfill_spec(pipeline, **arguments)
        return _Planning(api.PlanBackfillRequest(spec=spec, list_partitions=list_partitions))

    @returns
    def create_backfill(
        self, pipeline: str, *, request_id: str | None = None, **arguments: Unpack[BackfillArguments]
    ) -> Exchange[CreatedBackfill]:
        """Create a backfill, and return once all of its runs are recorded."""
        spec = backfill_spec(pipeline, **arguments)
        return answer(encode(api.CreateBackfillRequest, spec=spec, request_id=request_id), _created)

    @yields
    def list_backfills(
        self,
        pipeline: str | None = None,
        *,
        states: str | Iterable[BackfillState | str] = (),
        newest_first: bool = False,
        limit: int | None = None,
    ) -> Exchange[Backfill]:
        """List backfills, oldest first."""
        request = encode(
            api.ListBackfillsRequest, pipeline=pipeline, states=states, newest_first=newest_first
        )
        return Pages(request, lambda page: decode_all(Backfill, page.backfills), limit)

    @returns
    def get_backfill(self, backfill_id: int) -> Exchange[Backfill]:
        """A backfill with its holds and latest failures."""
        return answer(encode(api.GetBackfillRequest, backfill_id=backfill_id), _backfill)

    @yields
    def watch_backfill(self, backfill_id: int | None, *, timeout: float | None = None) -> Exchange[Backfill]:
        """Give a backfill at once and as it changes, until it has ended or needs a person."""
        return _watch(backfill_id, timeout)

    @returns
    def wait_for_backfill(
        self, backfill_id: int | None, *, timeout: float | None = None
    ) -> Exchange[Backfill]:
        """Return a backfill once it has ended or needs a person. Its `state` says which.

        Raises `TimeoutError` after `timeout` seconds. The None of an empty plan has succeeded already.
        """
        return _watch(backfill_id, timeout)

    @returns
    def pause_backfill(
        self, backfill_id: int, *, reason: str | None = None, request_id: str | None = None
    ) -> Exchange[Backfill]:
        """Stop starting a backfill's runs. Running attempts finish."""
        request = encode(
            api.PauseBackfillRequest, backfill_id=backfill_id, reason=reason, request_id=request_id
        )
        return answer(request, _backfill)

    @returns
    def resume_backfill(
        self,
        backfill_id: int,
        *,
        retry_failed: bool = False,
        force: bool = False,
        allow_side_effects: bool = False,
        request_id: str | None = None,
    ) -> Exchange[Backfill]:
        """Let a paused backfill go on. `retry_failed` reruns its failures, under the guards."""
        request = encode(
            api.ResumeBackfillRequest,
            backfill_id=backfill_id,
            retry_failed=retry_failed,
            allow_side_effects=allow_side_effects,
            force=force,
            request_id=request_id,
        )
        return answer(request, _backfill)

    @returns
    def cancel_backfill(
        self, backfill_id: int, *, stop_running: bool = False, request_id: str | None = None
    ) -> Exchange[Backfill]:
        """Cancel the queued runs of a backfill and of its downstream backfills."""
        request = encode(
            api.CancelBackfillRequest,
            backfill_id=backfill_id,
            stop_running=stop_running,
            request_id=request_id,
        )
        return answer(request, _backfill)

    @returns
    def update_backfill(
        self, backfill_id: int, *, request_id: str | None = None, **pacing: Unpack[Pacing]
    ) -> Exchange[Backfill]:
        """Change a backfill's pacing while it runs."""
        options = encode(terms_pb2.BackfillOptions, **pacing)
        request = encode(
            api.UpdateBackfillRequest, backfill_id=backfill_id, options=options, request_id=request_id
        )
        return answer(request, _backfill)

    @returns
    def approve_backfill(self, backfill_id: int, *, request_id: str | None = None) -> Exchange[Backfill]:
        """Let a backfill's next stage open."""
        request = encode(api.ApproveBackfillRequest, backfill_id=backfill_id, request_id=request_id)
        return answer(request, _backfill)


def _backfill(response: Any) -> Backfill:
    return decode(Backfill, response.backfill)


def _created(response: api.CreateBackfillResponse) -> CreatedBackfill:
    fields = vars(_backfill(response))
    fields["id"] = response.backfill.id or None
    return CreatedBackfill(
        **fields,
        downstream=decode_all(Backfill, response.downstream),
        plans=decode_all(Plan, response.plans),
    )


def _watch(backfill_id: int | None, timeout: float | None) -> Exchange[Backfill]:
    request = encode(api.WatchBackfillRequest, backfill_id=backfill_id)
    exchange = Exchange(request, lambda response: [_backfill(response)], timeout=timeout)
    if backfill_id is None:
        empty = records_pb2.Backfill(
            state=terms_pb2.BACKFILL_STATE_SUCCEEDED, reprocess_behavior=terms_pb2.REPROCESS_BEHAVIOR_NONE
        )
        exchange.settle(decode(Backfill, empty))
    return exchange


class _Planning(Exchange[DryRun]):
    """Keeps a plan's decisions packed, and starts afresh when a retry sends the plans again."""

    def __init__(self, request: api.PlanBackfillRequest):
        super().__init__(request, self._add)
        self._plans: list[Plan] = []
        self._messages: list[api.PlanBackfillResponse] = []

    def _add(self, response: api.PlanBackfillResponse) -> list[DryRun]:
        if response.plans:
            self._plans, self._messages = decode_all(Plan, response.plans), []
        self._messages.append(response)
        return [DryRun(self._plans, self)]

    def __iter__(self) -> Iterator[PlannedPartition]:
        zones = {plan.pipeline: plan.timezone for plan in self._plans}
        decisions = {
            number: Decision(word) for number, word in members(records_pb2.Decision.DESCRIPTOR).items()
        }
        for message in self._messages:
            dates = moments(message.logical_dates_us, zones.get(message.pipeline, "UTC"))
            for logical_date, number in zip(dates, message.decisions, strict=True):
                yield PlannedPartition(message.pipeline, logical_date, decisions[number])
