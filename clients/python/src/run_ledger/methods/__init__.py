"""The clients' methods, each written once.

A method builds an `Exchange`. Its decorator hands that to the client that it was called on, and tells type
checkers what comes back: a value or an iterator from `Client`, and their async forms from `AsyncClient`.
"""

from collections.abc import AsyncGenerator, Callable, Coroutine, Generator
from functools import wraps
from typing import TYPE_CHECKING, Any, Concatenate, Generic, ParamSpec, TypeVar, overload

from run_ledger.exchange import Exchange

if TYPE_CHECKING:
    from run_ledger.client import AsyncClient, Client

P = ParamSpec("P")
T = TypeVar("T")


class _Method(Generic[P, T]):
    _carry_out: str

    def __init__(self, build: Callable[Concatenate[Any, P], Exchange[T]]):
        @wraps(build)
        def method(client: Any, /, *args: P.args, **kwargs: P.kwargs) -> Any:
            return getattr(client, self._carry_out)(build(client, *args, **kwargs))

        self._method = method


class returns(_Method[P, T]):
    """A method that gives the last result of its exchange."""

    _carry_out = "_last"

    @overload
    def __get__(self, client: "Client", owner: type) -> Callable[P, T]: ...
    @overload
    def __get__(self, client: "AsyncClient", owner: type) -> Callable[P, Coroutine[Any, Any, T]]: ...
    def __get__(self, client: Any, owner: type) -> Any:
        return self._method.__get__(client, owner)


class yields(_Method[P, T]):
    """A method that gives every result of its exchange, as they are needed."""

    _carry_out = "_each"

    @overload
    def __get__(self, client: "Client", owner: type) -> Callable[P, Generator[T, None, None]]: ...
    @overload
    def __get__(self, client: "AsyncClient", owner: type) -> Callable[P, AsyncGenerator[T, None]]: ...
    def __get__(self, client: Any, owner: type) -> Any:
        return self._method.__get__(client, owner)
