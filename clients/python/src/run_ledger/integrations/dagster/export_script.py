"""Runs in Dagster's own Python: loads the definitions, and writes the instance's history as batches."""

import os
import runpy
import sys
from importlib import import_module
from pathlib import Path
from typing import Any

from run_ledger.integrations.batch import Batch


def main(descriptor: str, target: str, cursor: str) -> None:
    try:
        from dagster import DagsterInstance

        from run_ledger.integrations.dagster.history import DagsterHistory
    except ModuleNotFoundError as error:
        sys.exit(f"{sys.executable} has no {error.name}. Name Dagster's own Python with --python.")

    repository = _load_repository(target)
    with DagsterInstance.get() as instance, open(int(descriptor), "wb") as output:
        history = DagsterHistory(instance, repository)
        if not (definitions := history.definitions()):
            sys.exit(f"{target} has no partitioned asset or job.")
        output.write(Batch(definitions=definitions).to_line())
        output.writelines(batch.to_line() for batch in history.read(cursor))


def _load_repository(target: str) -> Any:
    from dagster import Definitions, RepositoryDefinition

    if target.endswith(".py"):
        if not Path(target).is_file():
            sys.exit(f"There is no file {target}.")
        sys.path[:0] = [os.getcwd(), str(Path(target).resolve().parent)]
        names = runpy.run_path(target)
    else:
        sys.path.insert(0, os.getcwd())
        names = vars(import_module(target))
    kinds = (Definitions, RepositoryDefinition)
    found = [names["defs"]] if "defs" in names else [v for v in names.values() if isinstance(v, kinds)]
    if len(found) != 1:
        sys.exit(f"{target} has {len(found)} Definitions. Name the one to import `defs`.")
    loaded = found[0] if isinstance(found[0], kinds) else found[0]()
    return loaded.get_repository_def() if isinstance(loaded, Definitions) else loaded


if __name__ == "__main__":
    main(*sys.argv[1:])
