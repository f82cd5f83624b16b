"""The state of partitions, and the audit."""

from collections.abc import Iterable, Sequence

from run_ledger import errors
from run_ledger.methods.backfills import encode_with_options
from run_ledger.methods.decorators import returns, yields
from run_ledger.methods.keys import selected_keys
from run_ledger.models import (
    AuditRow,
    Date,
    Keys,
    Outcome,
    Partition,
    PartitionCounts,
    PartitionStatus,
    RepairRequest,
)
from run_ledger.transport.calls import Call, PagedCall, unary
from run_ledger.transport.decoding import decode, decode_all
from run_ledger.transport.encoding import encode
from run_ledger.v1 import ledger_pb2 as api
from run_ledger.v1 import terms_pb2


class PartitionMethods:
    @yields
    def list_partitions(
        self,
        pipeline: str,
        *,
        from_date: Date | None = None,
        to_date: Date | None = None,
        keys: Keys | None = None,
        produced_by: str | Sequence[str] = (),
        written_after: Date | None = None,
        written_before: Date | None = None,
        as_of: Date | None = None,
        as_of_position: int | None = None,
        last: int | None = None,
        late: bool = False,
        within_history: bool = False,
        supposing: RepairRequest | None = None,
        limit: int | None = None,
    ) -> Call[Partition]:
        """List a pipeline's partitions by key and date, missing ones included. `last` keeps the latest so many.

        `within_history` leaves out the dates before the first run and after the last. `supposing` gives the taint
        that there would be once that repair had begun, and takes commit ids but no other git revisions.
        """
        request = encode(
            api.ListPartitionsRequest,
            pipeline=pipeline,
            from_date=from_date,
            to_date=to_date,
            keys=selected_keys(keys),
            produced_by=produced_by,
            written_after=written_after,
            written_before=written_before,
            as_of=as_of,
            as_of_position=as_of_position,
            last=last,
            late=late,
            within_history=within_history,
            supposing=supposing and encode_with_options(terms_pb2.RepairSpec, supposing, RepairRequest),
        )
        return PagedCall(request, lambda page: decode_all(Partition, page.partitions, page.timezone), limit)

    @returns
    def needs_run(
        self, pipeline: str, logical_date: Date | None = None, *, keys: Keys | None = None
    ) -> Call[bool]:
        """Whether a partition is due, has no unfinished run, and is missing, partial, failed, stale or tainted.

        It is false while the partition's input is tainted, as running it would not clean it. For several keys,
        it is true if any of them needs a run.
        """
        return _NeedsRunCall(pipeline, logical_date, keys)

    @returns
    def count_partitions(
        self,
        pipeline: str,
        *,
        keys: Keys | None = None,
        from_date: Date | None = None,
        to_date: Date | None = None,
    ) -> Call[PartitionCounts]:
        """Count partitions by status. The default is the whole history, with that of retired keys."""
        request = encode(
            api.CountPartitionsRequest,
            pipeline=pipeline,
            keys=selected_keys(keys),
            from_date=from_date,
            to_date=to_date,
        )
        return unary(request, lambda response: decode(PartitionCounts, response))

    @returns
    def invalidate_partitions(
        self,
        pipeline: str,
        *,
        from_date: Date | None = None,
        to_date: Date | None = None,
        keys: Keys | None = None,
        reason: str | None = None,
        request_id: str | None = None,
    ) -> Call[int]:
        """Mark partitions as stale, and return the number in the range."""
        request = encode(
            api.InvalidatePartitionsRequest,
            pipeline=pipeline,
            from_date=from_date,
            to_date=to_date,
            keys=selected_keys(keys),
            reason=reason,
            request_id=request_id,
        )
        return unary(request, lambda response: response.partitions)

    @returns
    def mark_partitions(
        self,
        pipeline: str,
        *,
        from_date: Date | None = None,
        to_date: Date | None = None,
        keys: Keys | None = None,
        status: PartitionStatus | str,
        reason: str,
        request_id: str | None = None,
    ) -> Call[int]:
        """Record a person's word that partitions have succeeded or failed. Return the number in the range."""
        request = encode(
            api.MarkPartitionsRequest,
            pipeline=pipeline,
            from_date=from_date,
            to_date=to_date,
            keys=selected_keys(keys),
            status=status,
            reason=reason,
            request_id=request_id,
        )
        return unary(request, lambda response: response.partitions)

    @yields
    def list_audit(
        self,
        pipeline: str | None = None,
        *,
        from_date: Date | None = None,
        to_date: Date | None = None,
        keys: Keys | None = None,
        started_after: Date | None = None,
        started_before: Date | None = None,
        code_version: str | None = None,
        actor: str | None = None,
        outcomes: str | Iterable[Outcome | str] = (),
        as_of: Date | None = None,
        as_of_position: int | None = None,
        start_pipeline: str | None = None,
        start_key: str | None = None,
        start_date: Date | None = None,
        limit: int | None = None,
    ) -> Call[AuditRow]:
        """List attempts by pipeline, then by key, then by logical date, then by start.

        The three `start_` arguments begin the list at a row of an earlier one with the same filters.
        """
        request = encode(
            api.ListAuditRequest,
            pipeline=pipeline,
            from_date=from_date,
            to_date=to_date,
            keys=selected_keys(keys),
            started_after=started_after,
            started_before=started_before,
            code_version=code_version,
            actor=actor,
            outcomes=outcomes,
            start_pipeline=start_pipeline,
            start_key=start_key,
            start_date=start_date,
            as_of=as_of,
            as_of_position=as_of_position,
        )
        return PagedCall(request, lambda page: decode_all(AuditRow, page.rows, page.timezone), limit)


class _NeedsRunCall(PagedCall[bool]):
    """Reads every page, since one date has a partition for each key. Its last result is the answer."""

    def __init__(self, pipeline: str, logical_date: Date | None, keys: Keys | None):
        request = encode(
            api.ListPartitionsRequest,
            pipeline=pipeline,
            from_date=logical_date,
            to_date=logical_date,
            keys=selected_keys(keys),
        )
        super().__init__(request, self._add, None)
        self._by_key: dict[str | None, bool] = {}

    def _add(self, page: api.ListPartitionsResponse) -> list[bool]:
        pipeline, date = self.request.pipeline, self.request.from_date
        for partition in decode_all(Partition, page.partitions):
            if partition.logical_date and not date:
                raise errors.InvalidRange(f"the partitions of {pipeline} have dates. Give a logical date.")
            if not partition.retired:
                if partition.key in self._by_key:
                    raise errors.InvalidRange(
                        f"in {pipeline}, {date} is the logical date of several partitions. Add the time."
                    )
                self._by_key[partition.key] = partition.needs_run
        if not self._by_key and not page.next_page_token:
            raise errors.InvalidRange(
                f"in {pipeline}, {date} is the logical date of no partition. Check its schedule."
                if date
                else f"{pipeline} has no partition that is only a key. Give a logical date, or add keys."
            )
        return [any(self._by_key.values())]
