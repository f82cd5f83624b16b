"""Keeps the text of a Python pipeline file and its modules, so that a later import gets the same code."""

import os
import sys
from collections.abc import Iterable, Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from run_ledger_worker.pipeline_file import decorator


class SourceCache:
    """An import hook that reads each of the user's modules once. Child processes get a copy of it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.texts: dict[str, bytes] = {}
        self.imported: list[Path] = []
        self._origins: dict[str, str] = {}

    def execute(self) -> dict[str, dict[str, Any]]:
        """Import the pipeline file, and return the tables of the pipelines that it declares."""
        for earlier in [finder for finder in sys.meta_path if isinstance(finder, SourceCache)]:
            earlier._uninstall()
        sys.meta_path.insert(sys.meta_path.index(PathFinder), self)
        sys.path.insert(0, str(self.path.parent))
        name = self.path.stem
        if name in sys.modules or name in sys.stdlib_module_names or "." in name:
            name = "__pipelines__"
        spec = self._spec(name, str(self.path))
        module = sys.modules[name] = module_from_spec(spec)
        decorator.declared.clear()
        _CachedLoader(name, str(self.path), self).exec_module(module)
        self.imported = [Path(path) for path in self.texts]
        return decorator.take_tables()

    def preload(self, paths: Iterable[str]) -> None:
        """Also read these now, since a function may import one only when it runs."""
        for path in paths:
            if path.endswith(".py") and os.access(path, os.R_OK):
                self.read(path)

    def matches_disk(self) -> bool:
        """Whether the disk still holds what was read."""
        return all(
            Path(path).is_file() and Path(path).read_bytes() == text for path, text in self.texts.items()
        )

    def read(self, path: str) -> bytes:
        if path not in self.texts:
            self.texts[path] = Path(path).read_bytes()
        return self.texts[path]

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name in self._origins:
            return self._spec(name, self._origins[name])
        spec = PathFinder.find_spec(name, path, target)
        if spec and spec.origin and _is_user_module(name, spec.origin):
            return self._spec(name, spec.origin)
        return spec

    def _spec(self, name: str, origin: str) -> ModuleSpec:
        self._origins[name] = origin
        spec = spec_from_file_location(name, origin, loader=_CachedLoader(name, origin, self))
        assert spec
        return spec

    def _uninstall(self) -> None:
        sys.meta_path.remove(self)
        if str(self.path.parent) in sys.path:
            sys.path.remove(str(self.path.parent))
        for name, origin in self._origins.items():
            if Path(origin).is_relative_to(self.path.parent):
                sys.modules.pop(name, None)


class _CachedLoader(SourceFileLoader):
    def __init__(self, name: str, path: str, source_cache: SourceCache) -> None:
        super().__init__(name, path)
        self._source_cache = source_cache

    def get_code(self, fullname: str) -> CodeType:
        # Cached bytecode is trusted by size and whole seconds, so it can miss a quick edit.
        return compile(self._source_cache.read(self.path), self.path, "exec", dont_inherit=True)


def _is_user_module(name: str, origin: str) -> bool:
    package = name.partition(".")[0]
    installed = package in sys.stdlib_module_names or "-packages/" in origin
    return origin.endswith(".py") and not installed and not package.startswith("run_ledger")
