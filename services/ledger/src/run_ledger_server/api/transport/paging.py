"""Page sizes, tokens and filters."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from google.protobuf.message import Message

from run_ledger.errors import InvalidRequest, LimitExceeded
from run_ledger_server.domain import limits
from run_ledger_server.domain.time.instants import EARLIEST, LATEST

T = TypeVar("T")


def page_size(request: Any) -> int:
    return min(request.page_size, limits.PAGE_ROWS) if request.page_size > 0 else limits.PAGE_ROWS


def token_numbers(request: Any, count: int) -> list[int] | None:
    """The ids or times that a page token holds."""
    return split_token(request, count)[0]


def split_token(request: Any, count: int) -> tuple[list[int] | None, str]:
    """The same, with the text that follows them after a space."""
    if not request.page_token:
        return None, ""
    head, _, text = request.page_token.partition(" ")
    try:
        numbers = [int(part) for part in head.split(":")]
    except ValueError:
        numbers = []
    if len(numbers) != count or not all(2 * EARLIEST < number < 2 * LATEST for number in numbers):
        raise InvalidRequest("the page token is not one that this listing gave.")
    return numbers, text


def fill_page(items: Sequence[T], size: int, add: Callable[[T], Message]) -> T | None:
    """Add items until the page is full by count or by bytes, and give the first that was left out."""
    room = limits.PAGE_BYTES
    for index, item in enumerate(items):
        if index == size or room <= 0:
            return item
        room -= add(item).ByteSize()
    return None


def wanted_states(request: Any) -> set[int]:
    if len(request.states) > limits.LIST_ITEMS:
        raise LimitExceeded(f"a filter takes at most {limits.LIST_ITEMS:,} states.")
    return set(request.states)
