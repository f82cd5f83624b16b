"""Listing, revoking and restoring code versions."""

from collections.abc import Sequence

from run_ledger.methods.commits import Folder, resolve_code
from run_ledger.methods.decorators import returns_after_steps, yields
from run_ledger.models import CodeChange, CodeVersionUse, RevocationEffect
from run_ledger.transport.calls import Call, PagedCall, Steps, unary
from run_ledger.transport.decoding import decode, decode_all
from run_ledger.transport.encoding import encode
from run_ledger.v1 import ledger_pb2 as api


class CodeVersionMethods:
    @yields
    def list_code_versions(
        self, pipeline: str | None = None, *, limit: int | None = None
    ) -> Call[CodeVersionUse]:
        """List code versions, oldest first."""
        request = encode(api.ListCodeVersionsRequest, pipeline=pipeline)
        return PagedCall(request, lambda page: decode_all(CodeVersionUse, page.versions), limit)

    @yields
    def list_code_changes(self, pipeline: str, *, limit: int | None = None) -> Call[CodeChange]:
        """List the states of a pipeline's code that have run, newest first."""
        request = encode(api.ListCodeChangesRequest, pipeline=pipeline)
        return PagedCall(request, lambda page: decode_all(CodeChange, page.changes, page.timezone), limit)

    @returns_after_steps
    def revoke_code_version(
        self,
        version: str | None = None,
        *,
        reason: str,
        introduced: str | Sequence[str] = (),
        fixed: str | Sequence[str] = (),
        pipeline: str | None = None,
        repository: Folder | None = None,
        dry_run: bool = False,
        request_id: str | None = None,
    ) -> Steps[RevocationEffect]:
        """Give a version no more work, stop its attempts and taint what it wrote.

        In place of a version, `introduced` and `fixed` name every version that has a bug and not its fix.
        With `repository`, a folder in a clone, any git revision names a commit.
        """
        code = yield from resolve_code(
            repository,
            [pipeline] if pipeline else [],
            introduced=introduced,
            fixed=fixed,
            versions=version or (),
        )
        request = encode(
            api.RevokeCodeVersionRequest,
            version=code.versions[0] if version else None,
            introduced=code.introduced,
            fixed=code.fixed,
            commits=code.commits,
            reason=reason,
            pipeline=pipeline,
            dry_run=dry_run,
            request_id=request_id,
        )
        effects: list[RevocationEffect] = yield unary(
            request, lambda response: decode(RevocationEffect, response)
        )
        return effects[0]

    @returns_after_steps
    def restore_code_version(
        self,
        version: str | None = None,
        *,
        pipeline: str | None = None,
        written: bool = False,
        repository: Folder | None = None,
        request_id: str | None = None,
    ) -> Steps[str]:
        """Undo a revocation, and return the version in full. A range goes by an introducing commit.

        In place of a version, `written` undoes the revocations that repairs made by time of writing alone.
        """
        code = yield from resolve_code(
            repository, [pipeline] if pipeline else [], introduced=(), fixed=(), versions=version or ()
        )
        request = encode(
            api.RestoreCodeVersionRequest,
            version=code.versions[0] if version else version,
            pipeline=pipeline,
            written=written,
            request_id=request_id,
        )
        restored: list[str] = yield unary(request, lambda response: response.version)
        return restored[0]
