"""The dataclasses and enums that callers send and receive. The protos explain each field."""

from run_ledger.records.access import *  # noqa: F403
from run_ledger.records.backfill_options import *  # noqa: F403
from run_ledger.records.backfills import *  # noqa: F403
from run_ledger.records.code_versions import *  # noqa: F403
from run_ledger.records.events import *  # noqa: F403
from run_ledger.records.external_runs import *  # noqa: F403
from run_ledger.records.partitions import *  # noqa: F403
from run_ledger.records.pipelines import *  # noqa: F403
from run_ledger.records.runs import *  # noqa: F403
from run_ledger.records.times import *  # noqa: F403
