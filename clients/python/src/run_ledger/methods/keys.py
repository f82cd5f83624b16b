"""Adding, retiring and listing a pipeline's keys."""

from run_ledger import errors
from run_ledger.methods.decorators import returns, yields
from run_ledger.models import AddedKeys, Date, Key, Keys
from run_ledger.transport.calls import Call, PagedCall, unary
from run_ledger.transport.decoding import decode, decode_all
from run_ledger.transport.encoding import encode
from run_ledger.v1 import ledger_pb2 as api


def selected_keys(keys: Keys | None) -> list[str] | None:
    """A request's `keys`. On the wire no keys means all of them, so a list that came out empty is refused."""
    if keys is None:
        return None
    if not (listed := [keys] if isinstance(keys, str) else list(keys)):
        raise errors.InvalidRequest(
            "the list of keys is empty. Name some, or leave it out to mean every key."
        )
    return listed


class KeyMethods:
    @returns
    def add_keys(
        self, pipeline: str, keys: Keys, *, start_date: Date | None = None, request_id: str | None = None
    ) -> Call[AddedKeys]:
        """Add keys to a pipeline whose keys are dynamic, or bring retired ones back."""
        request = encode(
            api.AddKeysRequest, pipeline=pipeline, keys=keys, start_date=start_date, request_id=request_id
        )
        return unary(request, lambda response: decode(AddedKeys, response))

    @returns
    def retire_keys(self, pipeline: str, keys: Keys, *, request_id: str | None = None) -> Call[int]:
        """Stop scheduling keys, and return the number of their unfinished runs, which go on."""
        request = encode(api.RetireKeysRequest, pipeline=pipeline, keys=keys, request_id=request_id)
        return unary(request, lambda response: response.unfinished)

    @yields
    def list_keys(
        self,
        pipeline: str,
        *,
        search: str | None = None,
        worst_first: bool = False,
        count_doubts: bool = False,
        skip: int = 0,
        limit: int | None = None,
    ) -> Call[Key]:
        """List a pipeline's keys in the order of their characters, retired ones included.

        Tainted, unplaced and stale partitions count only with `count_doubts`, which reads their runs.
        """
        request = encode(
            api.ListKeysRequest,
            pipeline=pipeline,
            search=search,
            worst_first=worst_first,
            count_doubts=count_doubts,
            skip=skip,
        )
        return PagedCall(request, lambda page: decode_all(Key, page.keys, page.timezone), limit)
