"""What the ledger answers with. `records.proto` explains each field.

A field is read from the message's field of the same name, less `_us` or `_json`. `Annotated` names any
other source. What is unknown or absent is None.
"""

from run_ledger.records.access import *  # noqa: F403
from run_ledger.records.backfills import *  # noqa: F403
from run_ledger.records.history import *  # noqa: F403
from run_ledger.records.pipelines import *  # noqa: F403
from run_ledger.records.runs import *  # noqa: F403
