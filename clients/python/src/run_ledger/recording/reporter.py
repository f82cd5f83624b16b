"""The client that a recording reports with."""

from collections.abc import Callable

from run_ledger import errors
from run_ledger.methods.pipelines import PipelineMethods
from run_ledger.methods.runs import RunMethods
from run_ledger.models import ExternalRun, Pipeline
from run_ledger.transport.connection import BlockingConnection


class Reporter(BlockingConnection, PipelineMethods, RunMethods):
    """A blocking client with only the methods that it needs. `Client` is built on this package, so it cannot serve."""


def lacks_key(run: ExternalRun, get_pipeline: Callable[[str], Pipeline]) -> bool:
    """Whether it names no key, though its pipeline has keys. It only words a warning, so it never raises."""
    try:
        return not run.key and get_pipeline(run.pipeline).keyed
    except errors.LedgerError:
        return False
