"""The stated limits. docs/reference/limits.md lists them."""

NAME_LENGTH = 250
TEXT_LENGTH = 2_000
PARAMS_BYTES = 64 << 10
OUTPUT_BYTES = 16 << 10
LOG_START_BYTES = 8 << 20
LOG_END_BYTES = 8 << 20
LOG_TAIL_BYTES = 64 << 10
TRY_OUTPUT_BYTES = 4 << 10
LOG_CHUNK_BYTES = 64 << 10
LOG_MESSAGE_BYTES = 2 << 20
LOG_MESSAGE_CHUNKS = 10_000
MESSAGE_BYTES = 16 << 20
DEFINITION_BYTES = 256 << 10
LIST_ITEMS = 1_000
CRONS = 20
CALENDARS = 20
EXCLUSIONS = 20_000
EXCLUDED_IN_ROW = 50_000

PIPELINES = 100_000
KEYS_IN_PIPELINE = 100_000
KEYS = 1_000_000
KEY_BYTES = 1_000
OFFSET = 1_000
PARTITIONS_IN_RANGE = 1_000_000
PARTITIONS_IN_PLAN = 20_000_000
PARTITIONS_IN_MARK = 100_000
PARTITIONS_IN_RUN = 10_000
SPANS_IN_PLAN = 100_000
UNFINISHED_BACKFILLS = 1_000
UNFINISHED_RUNS = 5_000_000
REPORTS_IN_REQUEST = 10_000
COMMITS_IN_REQUEST = 20_000
COMMITS = 2_000_000
SLOTS = 10_000
POOLS = 10_000
POOLS_OF_PIPELINE = 16
POOL_SLOTS = 1_000_000

PAGE_ROWS = 2_000
PAGE_BYTES = 2 << 20
CALLS = 1_000
STREAMS = 1_000
WORKERS = 10_000

RUNS_IN_STEP = 500
"""Long jobs record this much at a time, so that heartbeats and other calls get their turn."""
STARTS_IN_COMMIT = 1_000
"""The first attempts that are granted wait for the commit of the last."""
KEYS_IN_STEP = 100
"""A backfill creates runs for so many of its keys at a time, since each key that changes costs a row."""
RUNS_IN_TURN = 125
"""Work on many runs gives way this often, since a call or a commit takes many turns of the event loop."""
EVENTS_IN_COMMIT = 4_000
"""They wait for the log once this much is waiting for it."""
