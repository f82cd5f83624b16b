"""The dataclasses and enums that callers send and receive. The protos explain each field."""

from run_ledger.models.access import *  # noqa: F403
from run_ledger.models.backfill_options import *  # noqa: F403
from run_ledger.models.backfills import *  # noqa: F403
from run_ledger.models.code_versions import *  # noqa: F403
from run_ledger.models.enums import *  # noqa: F403
from run_ledger.models.events import *  # noqa: F403
from run_ledger.models.external_runs import *  # noqa: F403
from run_ledger.models.keys import *  # noqa: F403
from run_ledger.models.partitions import *  # noqa: F403
from run_ledger.models.pipelines import *  # noqa: F403
from run_ledger.models.pools import *  # noqa: F403
from run_ledger.models.repairs import *  # noqa: F403
from run_ledger.models.runs import *  # noqa: F403
from run_ledger.models.times import *  # noqa: F403
