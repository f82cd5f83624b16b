"""Sets of one pipeline's timelines, as integers with a bit for each one's number."""

import re
from collections.abc import Collection, Iterator

KeySet = int


def key_set(numbers: Collection[int]) -> KeySet:
    bits = bytearray(max(numbers, default=0) // 8 + 1)
    for number in numbers:
        bits[number >> 3] |= 1 << (number & 7)
    return int.from_bytes(bits, "little")


def numbers_in(keys: KeySet) -> Iterator[int]:
    return (found.start() for found in re.finditer("1", f"{keys:b}"[::-1]))
