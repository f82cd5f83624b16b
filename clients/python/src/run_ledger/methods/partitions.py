"""The state of partitions, and the audit."""

from collections.abc import Iterable, Sequence

from run_ledger import errors
from run_ledger.methods.decorators import returns, yields
from run_ledger.models import (
    AuditRow,
    Date,
    Outcome,
    Partition,
    PartitionCounts,
    PartitionStatus,
)
from run_ledger.transport.calls import Call, PagedCall, unary
from run_ledger.transport.decoding import decode, decode_all
from run_ledger.transport.encoding import encode
from run_ledger.v1 import ledger_pb2 as api


class PartitionMethods:
    @yields
    def list_partitions(
        self,
        pipeline: str,
        *,
        from_date: Date | None = None,
        to_date: Date | None = None,
        produced_by: str | Sequence[str] = (),
        written_after: Date | None = None,
        written_before: Date | None = None,
        as_of: Date | None = None,
        as_of_position: int | None = None,
        last: int | None = None,
        limit: int | None = None,
    ) -> Call[Partition]:
        """List a pipeline's partitions by date, missing ones included. `last` keeps the latest so many."""
        request = encode(
            api.ListPartitionsRequest,
            pipeline=pipeline,
            from_date=from_date,
            to_date=to_date,
            produced_by=produced_by,
            written_after=written_after,
            written_before=written_before,
            as_of=as_of,
            as_of_position=as_of_position,
            last=last,
        )
        return PagedCall(request, lambda page: decode_all(Partition, page.partitions, page.timezone), limit)

    @returns
    def needs_run(self, pipeline: str, logical_date: Date) -> Call[bool]:
        """Whether a partition is due, has no unfinished run, and is missing, partial, failed, stale or tainted.

        It is false while the partition's input is tainted, as running it would not clean it.
        """

        def read(page: api.ListPartitionsResponse) -> bool:
            current = [partition for partition in page.partitions if not partition.retired]
            if len(current) != 1:
                found = "several partitions. Add the time" if current else "no partition. Check its schedule"
                raise errors.InvalidRange(f"in {pipeline}, {logical_date} is the logical date of {found}.")
            return current[0].needs_run

        dates = {"from_date": logical_date, "to_date": logical_date}
        return unary(encode(api.ListPartitionsRequest, pipeline=pipeline, **dates), read)

    @returns
    def count_partitions(self, pipeline: str) -> Call[PartitionCounts]:
        """Count the partitions that have run, over a pipeline's whole history."""
        request = encode(api.CountPartitionsRequest, pipeline=pipeline)
        return unary(request, lambda response: decode(PartitionCounts, response))

    @returns
    def invalidate_partitions(
        self, pipeline: str, *, from_date: Date, to_date: Date, reason: str | None = None
    ) -> Call[int]:
        """Mark partitions as stale, and return the number in the range."""
        request = encode(
            api.InvalidatePartitionsRequest,
            pipeline=pipeline,
            from_date=from_date,
            to_date=to_date,
            reason=reason,
        )
        return unary(request, lambda response: response.partitions)

    @returns
    def mark_partitions(
        self,
        pipeline: str,
        *,
        from_date: Date,
        to_date: Date,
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
        started_after: Date | None = None,
        started_before: Date | None = None,
        code_version: str | None = None,
        actor: str | None = None,
        outcomes: str | Iterable[Outcome | str] = (),
        as_of: Date | None = None,
        as_of_position: int | None = None,
        limit: int | None = None,
    ) -> Call[AuditRow]:
        """List attempts by pipeline, then by logical date, then by start."""
        request = encode(
            api.ListAuditRequest,
            pipeline=pipeline,
            from_date=from_date,
            to_date=to_date,
            started_after=started_after,
            started_before=started_before,
            code_version=code_version,
            actor=actor,
            outcomes=outcomes,
            as_of=as_of,
            as_of_position=as_of_position,
        )
        return PagedCall(request, lambda page: decode_all(AuditRow, page.rows, page.timezone), limit)
