"""What lets one method serve both clients.

A method only builds a `Call`. Its decorator has the client's connection carry that out, and tells type checkers
what comes back: a value or an iterator from `Client`, and their async forms from `AsyncClient`.
"""

import inspect
from collections.abc import AsyncGenerator, Callable, Coroutine, Generator
from functools import wraps
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar, overload

from run_ledger import errors
from run_ledger.transport.calls import Call, Steps
from run_ledger.transport.connection import AsyncConnection, BlockingConnection

P = ParamSpec("P")
T = TypeVar("T")
A = TypeVar("A")


class _Method(Generic[P, T]):
    _connection_method: str

    def __init__(self, build: Callable[Concatenate[Any, P], Call[T] | Steps[T]]):
        @wraps(build)
        def method(client: Any, /, *args: P.args, **kwargs: P.kwargs) -> Any:
            return getattr(client, self._connection_method)(build(client, *args, **kwargs))

        self._method = method


class returns(_Method[P, T]):
    """A method that gives the last result of its call."""

    _connection_method = "_last_result"

    @overload
    def __get__(self, client: BlockingConnection, owner: type) -> Callable[P, T]: ...
    @overload
    def __get__(self, client: AsyncConnection, owner: type) -> Callable[P, Coroutine[Any, Any, T]]: ...
    def __get__(self, client: Any, owner: type) -> Any:
        return self._method.__get__(client, owner)


class returns_after_steps(returns[P, T]):
    """A method that makes several calls, and gives one result."""

    _connection_method = "_run_steps"


class yields(_Method[P, T]):
    """A method that gives every result of its call, as they are needed."""

    _connection_method = "_results"

    @overload
    def __get__(self, client: BlockingConnection, owner: type) -> Callable[P, Generator[T, None, None]]: ...
    @overload
    def __get__(self, client: AsyncConnection, owner: type) -> Callable[P, AsyncGenerator[T, None]]: ...
    def __get__(self, client: Any, owner: type) -> Any:
        return self._method.__get__(client, owner)


def takes_fields_of(
    arguments: Callable[P, A],
) -> Callable[[Callable[[Any, A], T]], Callable[Concatenate[Any, P], T]]:
    """Give a method the fields of a dataclass as its arguments, for callers, type checkers and `help`.

    The method's body receives them as one instance.
    """
    parameters = inspect.signature(arguments).parameters

    def decorate(build: Callable[[Any, A], T]) -> Callable[Concatenate[Any, P], T]:
        @wraps(build)
        def method(client: Any, /, *args: P.args, **kwargs: P.kwargs) -> T:
            for name in kwargs.keys() - parameters:
                raise errors.InvalidRequest(f"a value cannot be sent: there is no argument named {name!r}.")
            return build(client, arguments(*args, **kwargs))

        own = inspect.signature(build)
        vars(method)["__signature__"] = own.replace(parameters=[own.parameters["self"], *parameters.values()])
        return method

    return decorate
