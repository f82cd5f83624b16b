"""Partitions, the audit, code versions and the log itself."""

from collections.abc import Iterable, Sequence

from run_ledger.decoding import decode, decode_all, decode_events
from run_ledger.encoding import encode
from run_ledger.exchange import Exchange, Pages, answer
from run_ledger.methods import returns, yields
from run_ledger.records import AuditRow, CodeVersionUse, Event, Partition, PartitionCounts, RevocationEffect
from run_ledger.states import Outcome
from run_ledger.terms import Checkpoint, Date
from run_ledger.v1 import ledger_pb2 as api


class HistoryMethods:
    @yields
    def list_partitions(
        self,
        pipeline: str,
        *,
        from_date: Date | None = None,
        to_date: Date | None = None,
        produced_by: str | Sequence[str] = (),
        as_of: Date | None = None,
        as_of_position: int | None = None,
        last: int | None = None,
        limit: int | None = None,
    ) -> Exchange[Partition]:
        """List a pipeline's partitions by date, missing ones included. `last` keeps the latest so many."""
        request = encode(
            api.ListPartitionsRequest,
            pipeline=pipeline,
            from_date=from_date,
            to_date=to_date,
            produced_by=produced_by,
            as_of=as_of,
            as_of_position=as_of_position,
            last=last,
        )
        return Pages(request, lambda page: decode_all(Partition, page.partitions, page.timezone), limit)

    @returns
    def count_partitions(self, pipeline: str) -> Exchange[PartitionCounts]:
        """Count the partitions that have run, over a pipeline's whole history."""
        request = encode(api.CountPartitionsRequest, pipeline=pipeline)
        return answer(request, lambda response: decode(PartitionCounts, response))

    @returns
    def invalidate_partitions(
        self, pipeline: str, *, from_date: Date, to_date: Date, reason: str | None = None
    ) -> Exchange[int]:
        """Mark partitions as stale, and return the number in the range."""
        request = encode(
            api.InvalidatePartitionsRequest,
            pipeline=pipeline,
            from_date=from_date,
            to_date=to_date,
            reason=reason,
        )
        return answer(request, lambda response: response.partitions)

    @yields
    def list_audit(
        self,
        pipeline: str,
        *,
        from_date: Date | None = None,
        to_date: Date | None = None,
        code_version: str | None = None,
        actor: str | None = None,
        outcomes: str | Iterable[Outcome | str] = (),
        as_of: Date | None = None,
        as_of_position: int | None = None,
        limit: int | None = None,
    ) -> Exchange[AuditRow]:
        """List attempts by logical date, then by start."""
        request = encode(
            api.ListAuditRequest,
            pipeline=pipeline,
            from_date=from_date,
            to_date=to_date,
            code_version=code_version,
            actor=actor,
            outcomes=outcomes,
            as_of=as_of,
            as_of_position=as_of_position,
        )
        return Pages(request, lambda page: decode_all(AuditRow, page.rows, page.timezone), limit)

    @yields
    def list_code_versions(
        self, pipeline: str | None = None, *, limit: int | None = None
    ) -> Exchange[CodeVersionUse]:
        """List code versions, oldest first."""
        request = encode(api.ListCodeVersionsRequest, pipeline=pipeline)
        return Pages(request, lambda page: decode_all(CodeVersionUse, page.versions), limit)

    @returns
    def revoke_code_version(
        self,
        version: str,
        *,
        reason: str,
        pipeline: str | None = None,
        dry_run: bool = False,
        request_id: str | None = None,
    ) -> Exchange[RevocationEffect]:
        """Give a version no more work, stop its attempts and taint what it wrote."""
        request = encode(
            api.RevokeCodeVersionRequest,
            version=version,
            reason=reason,
            pipeline=pipeline,
            dry_run=dry_run,
            request_id=request_id,
        )
        return answer(request, lambda response: decode(RevocationEffect, response))

    @returns
    def restore_code_version(
        self, version: str, *, pipeline: str | None = None, request_id: str | None = None
    ) -> Exchange[str]:
        """Undo a revocation, and return the version in full."""
        request = encode(
            api.RestoreCodeVersionRequest, version=version, pipeline=pipeline, request_id=request_id
        )
        return answer(request, lambda response: response.version)

    @yields
    def subscribe(
        self,
        *,
        after: Checkpoint | int = 0,
        follow: bool = False,
        pipeline: str | None = None,
        run_id: int | None = None,
        types: str | Iterable[str] = (),
    ) -> Exchange[Event]:
        """Give events in order and once each, across restarts. `follow` waits for new ones.

        Starting after a checkpoint raises `HistoryChanged` if the log no longer holds that event.
        """
        start = Checkpoint(after, "") if isinstance(after, int) else after
        request = encode(
            api.SubscribeRequest, after=start, follow=follow, pipeline=pipeline, run_id=run_id, types=types
        )

        def read(response: api.SubscribeResponse) -> list[Event]:
            request.after.CopyFrom(response.cursor)
            return decode_events(response.events)

        return Exchange(request, read)

    @returns
    def get_checkpoint(self) -> Exchange[Checkpoint]:
        """The end of the log, to keep elsewhere."""
        return answer(api.GetCheckpointRequest(), lambda response: decode(Checkpoint, response.checkpoint))
