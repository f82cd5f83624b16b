"""Listing, revoking and restoring code versions."""

from run_ledger.methods.decorators import returns, yields
from run_ledger.models import CodeVersionUse, RevocationEffect
from run_ledger.transport.calls import Call, PagedCall, unary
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

    @returns
    def revoke_code_version(
        self,
        version: str,
        *,
        reason: str,
        pipeline: str | None = None,
        dry_run: bool = False,
        request_id: str | None = None,
    ) -> Call[RevocationEffect]:
        """Give a version no more work, stop its attempts and taint what it wrote."""
        request = encode(
            api.RevokeCodeVersionRequest,
            version=version,
            reason=reason,
            pipeline=pipeline,
            dry_run=dry_run,
            request_id=request_id,
        )
        return unary(request, lambda response: decode(RevocationEffect, response))

    @returns
    def restore_code_version(
        self, version: str, *, pipeline: str | None = None, request_id: str | None = None
    ) -> Call[str]:
        """Undo a revocation, and return the version in full."""
        request = encode(
            api.RestoreCodeVersionRequest, version=version, pipeline=pipeline, request_id=request_id
        )
        return unary(request, lambda response: response.version)
