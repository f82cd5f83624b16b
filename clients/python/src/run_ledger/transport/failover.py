"""Which address to try next, how long to wait first, and when to give up."""

import re
import time

import grpc

from run_ledger import errors
from run_ledger.transport.endpoint import is_local
from run_ledger.transport.status import to_error

NOT_LISTENING = "nothing is listening"

# How long a client that has never reached a ledger keeps trying. gRPC reconnects at least once in this time.
_FIRST_CONTACT_PATIENCE_S = 0.6
_NEVER_CONNECTED = re.compile(
    r"failed to connect|errors resolving|DNS resolution|name resolution", re.IGNORECASE
)
_CAUSES = {
    r"refused|No such file": NOT_LISTENING,
    r"resolving|resolution": "the name is not known",
    r"CERTIFICATE_VERIFY|verification|not in peer certificate": "untrusted certificate; see --tls-ca",
    r"WRONG_VERSION_NUMBER": "it does not speak TLS; see --insecure",
    r"timed out|timeout|deadline": "it does not answer",
    r"closed|reset|end of|handshake|ssl": "it hung up; check its address, --tls-ca and --tls-client-cert",
}


class AddressState:
    """A client's addresses, which of them answered last, and whether any ever has."""

    def __init__(self, addresses: tuple[str, ...], patience: float):
        self.addresses = addresses
        self.patience = patience
        self.active = addresses[0]
        self.ever_reached = False


class Retries:
    """The retries of one call: it tries each address in turn until its patience runs out."""

    def __init__(self, state: AddressState):
        self.address = state.active
        self._state = state
        self._causes: dict[str, str] = {}
        self._failing_since: float | None = None

    def answered(self) -> None:
        self._state.active, self._state.ever_reached = self.address, True
        self._failing_since = None

    def delay_after(self, failure: grpc.RpcError) -> float:
        """The seconds to wait before trying `address`. Raises when trying again would not help."""
        state, details = self._state, failure.details() or ""
        error = to_error(failure.code(), details)
        if not isinstance(error, errors.LedgerUnavailable | errors.Overloaded):
            self.answered()
            raise error from None
        if self._failing_since is None:
            self._failing_since, self._causes = time.monotonic(), {}
        waited = time.monotonic() - self._failing_since
        delay = min(0.05 + waited / 4, 0.5)
        if isinstance(error, errors.Overloaded):
            if waited >= state.patience:
                raise error from None
            return delay

        silent = _NEVER_CONNECTED.search(details)
        state.ever_reached |= not silent
        self._causes[self.address] = _explain(details) if silent else str(error).rstrip(".")
        patience = state.patience if state.ever_reached else min(state.patience, _FIRST_CONTACT_PATIENCE_S)
        if waited >= patience and self._causes.keys() >= set(state.addresses):
            raise self._unavailable(waited) from None
        following = (state.addresses.index(self.address) + 1) % len(state.addresses)
        self.address = state.addresses[following]
        return delay / len(state.addresses)

    def _unavailable(self, waited: float) -> errors.LedgerUnavailable:
        tried = " or ".join(f"{address} ({cause})" for address, cause in self._causes.items())
        duration = f" for {waited:.0f} s" if self._state.ever_reached else ""
        absent = all(is_local(address) and cause == NOT_LISTENING for address, cause in self._causes.items())
        advice = "Start one with `run-ledger serve`" if absent else "Check its log"
        return errors.LedgerUnavailable(
            f"no ledger answered{duration} at {tried}.\n{advice}, or set RUN_LEDGER_ADDRESS."
        )


def _explain(details: str) -> str:
    known = (cause for sign, cause in _CAUSES.items() if re.search(sign, details, re.IGNORECASE))
    return next(known, details.rpartition(": ")[2])
