"""What a key may be."""

import re
from collections import Counter
from collections.abc import Sequence

from run_ledger.errors import InvalidRequest, LimitExceeded
from run_ledger_server.domain import limits
from run_ledger_server.domain.text import quoted

# Control characters, line breaks, and those that reorder the text around them.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def check_key(key: str) -> None:
    if not key.strip():
        raise InvalidRequest("a key cannot be empty.")
    if (size := len(key.encode())) > limits.KEY_BYTES:
        raise LimitExceeded(f"the key {quoted(key)} has {size:,} bytes; the limit is {limits.KEY_BYTES:,}.")
    if _UNPRINTABLE.search(key):
        raise InvalidRequest(f"the key {quoted(key)} holds a character that is not printable.")


def check_keys(keys: Sequence[str]) -> None:
    if len(keys) > limits.KEYS_IN_PIPELINE:
        raise LimitExceeded(f"a pipeline has at most {limits.KEYS_IN_PIPELINE:,} keys.")
    for key, times in Counter(keys).items():
        check_key(key)
        if times > 1:
            raise InvalidRequest(f"the key {quoted(key)} is given {times} times.")
