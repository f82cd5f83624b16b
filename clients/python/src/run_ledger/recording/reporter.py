"""The client that a recording reports with."""

from run_ledger.methods.runs import RunMethods
from run_ledger.transport.connection import BlockingConnection


class Reporter(BlockingConnection, RunMethods):
    """A blocking client with only the methods for runs. `Client` is built on this package, so it cannot serve."""
