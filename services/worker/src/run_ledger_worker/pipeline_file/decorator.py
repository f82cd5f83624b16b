"""The `@pipeline` decorator. Each use becomes the same table of keys that a TOML file would have."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar, overload

from run_ledger.errors import InvalidPipeline

F = TypeVar("F", bound=Callable[..., Any])
TaskReference = str | Callable[..., Any]

declared: list["Declaration"] = []
"""Every pipeline that was declared since a file began to load."""
declared_pools: dict[str, int] = {}


class Declaration:
    """A pipeline's settings. It decorates the pipeline's one function, or its tasks through `task`."""

    def __init__(self, name: str | None, settings: dict[str, Any]) -> None:
        self.name = name
        self.table = settings
        self._task_names: dict[TaskReference, str] = {}
        declared.append(self)

    def __call__(self, function: F) -> F:
        if "command" in self.table:
            # The same settings decorate a further function, which is a pipeline of its own.
            return Declaration(self.name, {k: v for k, v in self.table.items() if k != "command"})(function)
        self.table["command"] = function
        return function

    @overload
    def task(self, function: F, /) -> F: ...
    @overload
    def task(
        self, /, *, name: str | None = None, after: TaskReference | Sequence[TaskReference] = ()
    ) -> Callable[[F], F]: ...
    def task(
        self,
        function: F | None = None,
        /,
        *,
        name: str | None = None,
        after: TaskReference | Sequence[TaskReference] = (),
    ) -> F | Callable[[F], F]:
        """Make a function a task, which runs once the tasks in `after` have succeeded."""

        def add(function: F) -> F:
            tasks = self.table.setdefault("tasks", {})
            task = name or function.__name__
            if task in tasks:
                raise InvalidPipeline(f"pipeline {self.name} has two tasks named {task}. Give one a `name`.")
            earlier = [after] if isinstance(after, str) or callable(after) else after
            names = [self._task_names.get(item, getattr(item, "__name__", item)) for item in earlier]
            tasks[task] = {"command": function, "after": names}
            self._task_names[function] = task
            return function

        return add(function) if function else add


@overload
def pipeline(name: F, /) -> F: ...
@overload
def pipeline(name: str | None = None, **settings: Any) -> Declaration: ...
def pipeline(name: str | F | None = None, **settings: Any) -> Declaration | F:
    """Declare a pipeline, with the keys of a pipeline file. Its name defaults to its function's.

    The function is left as it is, so it can still be called.
    """
    return Declaration(None, settings)(name) if callable(name) else Declaration(name, settings)


def pool(name: str, limit: int) -> str:
    """Declare a pool, as `[pools]` does in a TOML file. It returns the name, for a pipeline's `pool`."""
    if declared_pools.setdefault(name, limit) != limit:
        raise InvalidPipeline(f"pool {name} is declared as {declared_pools[name]} and as {limit}. Keep one.")
    return name


def take_tables() -> dict[str, dict[str, Any]]:
    """The declared pipelines by name. They are then forgotten."""
    tables: dict[str, dict[str, Any]] = {}
    for declaration in declared:
        name = declaration.name or getattr(declaration.table.get("command"), "__name__", None)
        if not name:
            raise InvalidPipeline('a pipeline has no name. Write pipeline("NAME", ...).')
        if name in tables:
            raise InvalidPipeline(f'two pipelines are named {name}. Rename one with pipeline("NAME", ...).')
        tables[name] = declaration.table
    declared.clear()
    return tables
