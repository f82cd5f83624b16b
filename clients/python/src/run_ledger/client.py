"""`Client` and `AsyncClient`: the same methods, on a blocking and on an async connection."""

from run_ledger.methods.access import AccessMethods
from run_ledger.methods.backfills import BackfillMethods
from run_ledger.methods.code_versions import CodeVersionMethods
from run_ledger.methods.commits import CommitMethods
from run_ledger.methods.events import EventMethods
from run_ledger.methods.keys import KeyMethods
from run_ledger.methods.partitions import PartitionMethods
from run_ledger.methods.pipelines import PipelineMethods
from run_ledger.methods.pools import PoolMethods
from run_ledger.methods.repairs import RepairMethods
from run_ledger.methods.runs import RunMethods
from run_ledger.recording.record_run import RecordRunMethod
from run_ledger.transport.connection import AsyncConnection, BlockingConnection


class _Methods(
    PipelineMethods,
    KeyMethods,
    PoolMethods,
    BackfillMethods,
    RunMethods,
    PartitionMethods,
    CodeVersionMethods,
    CommitMethods,
    RepairMethods,
    EventMethods,
    AccessMethods,
    RecordRunMethod,
):
    pass


class Client(BlockingConnection, _Methods):
    """Talks to a ledger, and blocks. Threads may share one."""


class AsyncClient(AsyncConnection, _Methods):
    """Talks to a ledger from an event loop. Await its methods, and use `async for` on its listings."""
