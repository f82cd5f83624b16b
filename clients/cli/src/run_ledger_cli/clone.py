"""The clone that a command runs in, whose git revisions it then takes."""

from pathlib import Path

from run_ledger.git.repository import Repository


def clone_at(folder: Path = Path()) -> Path | None:
    """None outside git, where the ledger resolves the commit ids that it knows."""
    repository = Repository.find(folder.absolute())
    return repository.root if repository else None
