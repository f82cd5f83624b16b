"""Planning, creating and steering backfills."""

from collections.abc import Iterable, Iterator
from dataclasses import KW_ONLY, dataclass, fields
from typing import Any

from run_ledger.methods.decorators import returns, takes_fields_of, yields
from run_ledger.methods.keys import selected_keys
from run_ledger.models import (
    BACKFILL_OPTIONS,
    Backfill,
    BackfillSpec,
    BackfillState,
    CreatedBackfill,
    Decision,
    DryRun,
    Plan,
    PlannedPartition,
    SourceRun,
    UpdatableOptions,
)
from run_ledger.transport.calls import Call, PagedCall, unary
from run_ledger.transport.decoding import decode, decode_all, members
from run_ledger.transport.encoding import M, encode
from run_ledger.transport.timestamps import to_datetimes
from run_ledger.v1 import ledger_pb2 as api
from run_ledger.v1 import records_pb2, terms_pb2


@dataclass(frozen=True, kw_only=True)
class _PlanArguments(BackfillSpec):
    list_partitions: bool = False


@dataclass(frozen=True, kw_only=True)
class _CreateArguments(BackfillSpec):
    plan_digest: str | None = None
    request_id: str | None = None


@dataclass(frozen=True)
class _UpdateArguments(UpdatableOptions):
    backfill_id: int
    _: KW_ONLY
    request_id: str | None = None


def encode_spec(spec: BackfillSpec) -> api.BackfillSpec:
    return encode_with_options(api.BackfillSpec, spec, BackfillSpec)


def encode_with_options(message: type[M], arguments: object, kind: type) -> M:
    """The message nests the backfill options, which callers give beside the other fields of `kind`."""
    values = _values(arguments, kind)
    values["keys"] = selected_keys(values["keys"])
    options = encode(terms_pb2.BackfillOptions, **{name: values.pop(name) for name in BACKFILL_OPTIONS})
    return encode(message, options=options, **values)


class BackfillMethods:
    @returns
    @takes_fields_of(_PlanArguments)
    def plan_backfill(self, arguments: _PlanArguments) -> Call[DryRun]:
        """Say what `create_backfill` would do, and record nothing."""
        spec = encode_spec(arguments)
        return _PlanCall(api.PlanBackfillRequest(spec=spec, list_partitions=arguments.list_partitions))

    @returns
    @takes_fields_of(_CreateArguments)
    def create_backfill(self, arguments: _CreateArguments) -> Call[CreatedBackfill]:
        """Create a backfill, and return once all of its runs are recorded."""
        request = encode(
            api.CreateBackfillRequest,
            spec=encode_spec(arguments),
            plan_digest=arguments.plan_digest,
            request_id=arguments.request_id,
        )
        return unary(request, _created)

    @yields
    def list_backfills(
        self,
        pipeline: str | None = None,
        *,
        states: str | Iterable[BackfillState | str] = (),
        newest_first: bool = False,
        limit: int | None = None,
    ) -> Call[Backfill]:
        """List backfills, oldest first."""
        request = encode(
            api.ListBackfillsRequest, pipeline=pipeline, states=states, newest_first=newest_first
        )
        return PagedCall(request, lambda page: decode_all(Backfill, page.backfills), limit)

    @returns
    def get_backfill(self, backfill_id: int) -> Call[Backfill]:
        """A backfill with its holds and latest failures."""
        return unary(encode(api.GetBackfillRequest, backfill_id=backfill_id), _backfill)

    @yields
    def watch_backfill(self, backfill_id: int | None, *, timeout: float | None = None) -> Call[Backfill]:
        """Give a backfill at once and as it changes, until it has ended or needs a person."""
        return _watch(backfill_id, timeout)

    @returns
    def wait_for_backfill(self, backfill_id: int | None, *, timeout: float | None = None) -> Call[Backfill]:
        """Return a backfill once it has ended or needs a person. Its `state` says which.

        Raises `TimeoutError` after `timeout` seconds. The id None, of a plan with nothing to run, succeeds at once.
        """
        return _watch(backfill_id, timeout)

    @returns
    def pause_backfill(
        self, backfill_id: int, *, reason: str | None = None, request_id: str | None = None
    ) -> Call[Backfill]:
        """Stop starting a backfill's runs. Running attempts finish."""
        request = encode(
            api.PauseBackfillRequest, backfill_id=backfill_id, reason=reason, request_id=request_id
        )
        return unary(request, _backfill)

    @returns
    def resume_backfill(
        self,
        backfill_id: int,
        *,
        retry_failed: bool = False,
        force: bool = False,
        allow_side_effects: bool = False,
        request_id: str | None = None,
    ) -> Call[Backfill]:
        """Let a paused backfill go on. `retry_failed` reruns its failures, under the guards."""
        request = encode(
            api.ResumeBackfillRequest,
            backfill_id=backfill_id,
            retry_failed=retry_failed,
            allow_side_effects=allow_side_effects,
            force=force,
            request_id=request_id,
        )
        return unary(request, _backfill)

    @returns
    def cancel_backfill(
        self, backfill_id: int, *, stop_running: bool = False, request_id: str | None = None
    ) -> Call[Backfill]:
        """Cancel the queued runs of a backfill and of its downstream backfills."""
        request = encode(
            api.CancelBackfillRequest,
            backfill_id=backfill_id,
            stop_running=stop_running,
            request_id=request_id,
        )
        return unary(request, _backfill)

    @returns
    @takes_fields_of(_UpdateArguments)
    def update_backfill(self, arguments: _UpdateArguments) -> Call[Backfill]:
        """Change a backfill's pacing while it runs. Empty text turns an option off."""
        request = encode(
            api.UpdateBackfillRequest,
            backfill_id=arguments.backfill_id,
            options=encode(terms_pb2.BackfillOptions, **_values(arguments, UpdatableOptions)),
            request_id=arguments.request_id,
        )
        return unary(request, _backfill)

    @returns
    def approve_backfill(
        self, backfill_id: int, *, stage: int | None = None, request_id: str | None = None
    ) -> Call[Backfill]:
        """Let a backfill's next stage open. With `stage`, only if that is the next."""
        request = encode(
            api.ApproveBackfillRequest, backfill_id=backfill_id, stage=stage, request_id=request_id
        )
        return unary(request, _backfill)


def _values(arguments: object, kind: type) -> dict[str, Any]:
    """The arguments that are fields of this base class."""
    return {field.name: getattr(arguments, field.name) for field in fields(kind)}


def _backfill(response: Any) -> Backfill:
    return decode(Backfill, response.backfill)


def _created(response: api.CreateBackfillResponse) -> CreatedBackfill:
    values = vars(_backfill(response))
    values["id"] = response.backfill.id or None
    return CreatedBackfill(
        **values,
        downstream=decode_all(Backfill, response.downstream),
        plans=decode_all(Plan, response.plans),
    )


def _watch(backfill_id: int | None, timeout: float | None) -> Call[Backfill]:
    request = encode(api.WatchBackfillRequest, backfill_id=backfill_id)
    call = Call(request, lambda response: [_backfill(response)], timeout=timeout)
    if backfill_id is None:
        empty = records_pb2.Backfill(
            state=terms_pb2.BACKFILL_STATE_SUCCEEDED, reprocess_behavior=terms_pb2.REPROCESS_BEHAVIOR_NONE
        )
        call.finish_with(decode(Backfill, empty))
    return call


class _PlanCall(Call[DryRun]):
    """A dry run. Its partitions stay in their messages until they are iterated, since there may be millions."""

    def __init__(self, request: api.PlanBackfillRequest):
        super().__init__(request, self._add)
        self._plans: list[Plan] = []
        self._messages: list[api.PlanBackfillResponse] = []

    def _add(self, response: api.PlanBackfillResponse) -> list[DryRun]:
        if response.plans:  # The first message of the stream. After a retry, what came before is dropped.
            self._plans, self._messages = decode_all(Plan, response.plans), []
        self._messages.append(response)
        return [DryRun(self._plans, self, self._messages[0].digest)]

    def __iter__(self) -> Iterator[PlannedPartition]:
        zones = {plan.pipeline: plan.timezone for plan in self._plans}
        decisions = {
            number: Decision(word) for number, word in members(records_pb2.Decision.DESCRIPTOR).items()
        }
        for message in self._messages:
            dates = to_datetimes(message.logical_dates_us, zone := zones.get(message.pipeline, "UTC"))
            # An hour that the clocks repeat gives two dates that compare as equal, so these go by instant.
            instants_us = [run.logical_date_us for run in message.source_runs]
            source_runs = dict(
                zip(instants_us, decode_all(SourceRun, message.source_runs, zone), strict=True)
            )
            key = message.key or None
            is_only_key = key and list(message.logical_dates_us) == [0]
            rows = zip(
                [None] if is_only_key else dates, message.logical_dates_us, message.decisions, strict=True
            )
            for logical_date, instant_us, number in rows:
                yield PlannedPartition(
                    message.pipeline, logical_date, decisions[number], key, source_runs.get(instant_us)
                )
