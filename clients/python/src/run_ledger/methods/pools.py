"""Seeing pools, and changing their limits. `apply_pipelines` declares them."""

from run_ledger.methods.decorators import returns, yields
from run_ledger.models import Pool
from run_ledger.transport.calls import Call, PagedCall, unary
from run_ledger.transport.decoding import decode, decode_all
from run_ledger.transport.encoding import encode
from run_ledger.v1 import ledger_pb2 as api


class PoolMethods:
    @yields
    def list_pools(self, *, limit: int | None = None) -> Call[Pool]:
        """List pools by name, with how many runs use each and wait for it."""
        return PagedCall(api.ListPoolsRequest(), lambda page: decode_all(Pool, page.pools), limit)

    @returns
    def set_pool_limit(
        self, pool: str, limit: int, *, reason: str | None = None, request_id: str | None = None
    ) -> Call[Pool]:
        """Change a limit at once. 0 stops new starts, and the declared limit ends the change."""
        request = encode(
            api.SetPoolLimitRequest, pool=pool, limit=limit, reason=reason, request_id=request_id
        )
        return unary(request, lambda response: decode(Pool, response.pool))
