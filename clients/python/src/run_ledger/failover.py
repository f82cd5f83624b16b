"""Which address to try next, how long to wait first, and when to give up."""

import re
import time

import grpc

from run_ledger import errors
from run_ledger.channel import is_local, to_error

NOBODY = "nothing is listening"

# Long enough for a channel that failed earlier to try its address again.
_PATIENCE_FOR_SILENCE = 0.6
_NEVER_CONNECTED = re.compile(
    r"failed to connect|errors resolving|DNS resolution|name resolution", re.IGNORECASE
)
_CAUSES = {
    r"refused|No such file": NOBODY,
    r"resolving|resolution": "the name is not known",
    r"CERTIFICATE_VERIFY|verification|not in peer certificate": "untrusted certificate; see --tls-ca",
    r"WRONG_VERSION_NUMBER": "it does not speak TLS; see --insecure",
    r"timed out|timeout|deadline": "it does not answer",
    r"closed|reset|end of|handshake|ssl": "it hung up; check its address, --tls-ca and --tls-client-cert",
}


class Route:
    """What a client has learned of its addresses."""

    def __init__(self, addresses: tuple[str, ...], patience: float):
        self.addresses = addresses
        self.patience = patience
        self.active = addresses[0]
        self.ever_reached = False


class Retries:
    """One call's way through an outage."""

    def __init__(self, route: Route):
        self.address = route.active
        self._route = route
        self._causes: dict[str, str] = {}
        self._failing_since: float | None = None

    def answered(self) -> None:
        self._route.active, self._route.ever_reached = self.address, True
        self._failing_since = None

    def delay_after(self, failure: grpc.RpcError) -> float:
        """The seconds to wait before trying `address`. Raises when trying again would not help."""
        route, details = self._route, failure.details() or ""
        error = to_error(failure.code(), details)
        if not isinstance(error, errors.LedgerUnavailable | errors.Overloaded):
            self.answered()
            raise error from None
        if self._failing_since is None:
            self._failing_since, self._causes = time.monotonic(), {}
        waited = time.monotonic() - self._failing_since
        delay = min(0.05 + waited / 4, 0.5)
        if isinstance(error, errors.Overloaded):
            if waited >= route.patience:
                raise error from None
            return delay

        silent = _NEVER_CONNECTED.search(details)
        route.ever_reached |= not silent
        self._causes[self.address] = _explain(details) if silent else str(error).rstrip(".")
        patience = route.patience if route.ever_reached else min(route.patience, _PATIENCE_FOR_SILENCE)
        if waited >= patience and self._causes.keys() >= set(route.addresses):
            raise self._unavailable(waited) from None
        following = (route.addresses.index(self.address) + 1) % len(route.addresses)
        self.address = route.addresses[following]
        return delay / len(route.addresses)

    def _unavailable(self, waited: float) -> errors.LedgerUnavailable:
        tried = " or ".join(f"{address} ({cause})" for address, cause in self._causes.items())
        duration = f" for {waited:.0f} s" if self._route.ever_reached else ""
        absent = all(is_local(address) and cause == NOBODY for address, cause in self._causes.items())
        advice = "Start one with `run-ledger serve`" if absent else "Check its log"
        return errors.LedgerUnavailable(
            f"no ledger answered{duration} at {tried}.\n{advice}, or set RUN_LEDGER_ADDRESS."
        )


def _explain(details: str) -> str:
    known = (cause for sign, cause in _CAUSES.items() if re.search(sign, details, re.IGNORECASE))
    return next(known, details.rpartition(": ")[2])
