"""Imports a Python pipeline file, and imports it afresh after a deploy, with all of the user's modules."""

import importlib
import os
import sys
from collections.abc import Sequence
from dataclasses import dataclass, field
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from run_ledger_worker.pipeline_file import decorator


@dataclass
class _Import:
    """What importing a file did to this process, so that it can be undone."""

    modules_before: set[str]
    added_paths: list[str] = field(default_factory=list)
    variables_before: dict[str, str | None] = field(default_factory=dict)
    """The earlier values of the environment variables that it changed."""

    def modules(self) -> dict[str, ModuleType]:
        loaded = {name: each for name, each in sys.modules.copy().items() if name not in self.modules_before}
        return {name: module for name, module in loaded.items() if _is_users(name, _location(module))}

    def undo(self) -> None:
        for name in self.modules():
            sys.modules.pop(name, None)
        for path in self.added_paths:
            if path in sys.path:
                sys.path.remove(path)
        for name, value in self.variables_before.items():
            if value is None:
                os.environ.pop(name, None)
            else:
                os.environ[name] = value
        # A finder lists its folder again only if the folder's time changes, and a moved link may keep that.
        importlib.invalidate_caches()


_last_import: _Import | None = None


def import_file(path: Path) -> dict[str, dict[str, Any]]:
    """Import a pipeline file in place of the last one. Returns the tables of the pipelines that it declares."""
    global _last_import
    if _last_import:
        _last_import.undo()
    else:
        sys.meta_path.insert(sys.meta_path.index(PathFinder), _SourceFinder())
    this = _last_import = _Import(set(sys.modules))
    paths, variables = set(sys.path), dict(os.environ)
    name = path.stem
    if name in sys.modules or name in sys.stdlib_module_names or "." in name:
        name = "__pipelines__"
    loader = _SourceLoader(name, str(path))
    spec = spec_from_file_location(name, path, loader=loader)
    assert spec
    module = sys.modules[name] = module_from_spec(spec)
    decorator.declared.clear()
    decorator.declared_pools.clear()
    sys.path.insert(0, str(path.parent))
    try:
        loader.exec_module(module)
    finally:
        this.added_paths = [each for each in sys.path if each not in paths or each is sys.path[0]]
        changed = {name for name, _ in variables.items() ^ os.environ.items()}
        this.variables_before = {name: variables.get(name) for name in changed}
    return decorator.take_tables()


def imported_files() -> list[str]:
    """The user's modules that have been imported since the pipeline file was, and that file itself."""
    locations = map(_location, _last_import.modules().values()) if _last_import else ()
    return [location for location in locations if location.endswith(".py")]


class _SourceFinder:
    """Has the user's modules compiled from their source.

    Python trusts cached bytecode by its source's size and whole second, so it can miss a quick edit.
    """

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path, target)
        if spec and spec.origin and spec.origin.endswith(".py") and _is_users(name, spec.origin):
            spec.loader = _SourceLoader(name, spec.origin)
        return spec


class _SourceLoader(SourceFileLoader):
    def get_code(self, fullname: str) -> CodeType:
        return compile(self.get_data(self.path), self.path, "exec", dont_inherit=True)


def _location(module: object) -> str:
    """A module's source file, or the folder of a package that has none. Otherwise it is empty."""
    # Asking a lazy module for an attribute would load it.
    attributes = object.__getattribute__(module, "__dict__") if issubclass(type(module), ModuleType) else {}
    if file := attributes.get("__file__"):
        return str(file) if str(file).endswith(".py") else ""
    try:
        return str(next(iter(attributes.get("__path__") or ()), ""))
    except KeyError:  # Its parent package has been unloaded.
        return ""


def _is_users(name: str, location: str) -> bool:
    installed = "-packages/" in location or location.startswith(os.path.dirname(os.__file__) + os.sep)
    return bool(location) and not installed and not name.startswith("run_ledger")
