"""gRPC's status codes as the exceptions of `run_ledger.errors`."""

import grpc

from run_ledger import errors


def named_error(text: str) -> errors.LedgerError | None:
    """The exception that `Name: cause` stands for."""
    name, _, message = text.partition(": ")
    kind = getattr(errors, name, None)
    return kind(message) if isinstance(kind, type) and issubclass(kind, errors.LedgerError) else None


def to_error(code: grpc.StatusCode, details: str | None) -> errors.LedgerError:
    """The exception that a failed call stands for."""
    if error := named_error(details or ""):
        return error
    if code in (grpc.StatusCode.UNAVAILABLE, grpc.StatusCode.CANCELLED, grpc.StatusCode.DEADLINE_EXCEEDED):
        return errors.LedgerUnavailable(details)
    if code == grpc.StatusCode.RESOURCE_EXHAUSTED:
        too_large = "larger than max" in (details or "")
        return errors.LimitExceeded(details) if too_large else errors.Overloaded(details)
    if code == grpc.StatusCode.UNIMPLEMENTED:
        return errors.LedgerError(
            "the server does not have this call, so it is an older ledger, or no ledger.\n"
            "Upgrade the ledger before its clients and workers, or check the address."
        )
    return errors.LedgerError(f"{code.name}: {details}")
