"""Turning what a person typed into commits, and naming the cause when a clone cannot."""

import re
from collections.abc import Collection, Iterable

from run_ledger import errors
from run_ledger.git.history import Clone, run_git
from run_ledger.models import CodeVersionUse

_ID_OR_PREFIX = re.compile(r"[0-9a-f]{7,64}")
FULL_ID = re.compile(r"[0-9a-f]{40}|[0-9a-f]{64}")


def resolve(clone: Clone, revision: str) -> str:
    """The full id of the commit that a git revision names."""
    if commit := look_up(clone, revision):
        return commit
    raise errors.UnknownRevision(
        f"the clone in {clone.folder} has no commit {revision!r}. Check the spelling, or run `git fetch`."
    )


def look_up(clone: Clone, revision: str) -> str | None:
    if revision.startswith(("-", "^")) or "\0" in revision:
        return None
    settings = ("-c", "core.warnAmbiguousRefs=true", "-c", "core.disambiguate=committish")
    done = run_git(clone.folder, *settings, "rev-parse", "--verify", revision)
    # Of a name that is both a tag and a branch, git only warns.
    if b"is ambiguous" in done.stderr:
        raise errors.AmbiguousRevision(
            f"{revision!r} fits more than one commit, branch or tag in {clone.folder}. Give the full commit id."
        )
    return None if done.returncode else next(iter(clone.find(done.stdout.decode().split())), None)


def require_full_history(clone: Clone) -> None:
    if clone.shallow_boundary():
        raise errors.ShallowClone(
            f"the clone in {clone.folder} is shallow, so it cannot tell which versions contain a commit. "
            "Run `git fetch --unshallow`."
        )


def commits_of(clone: Clone, versions: Iterable[CodeVersionUse]) -> list[str]:
    """The clone's commits that these versions stand for."""
    names = {version.commit or version.version or "" for version in versions}
    return clone.find(sorted(filter(_ID_OR_PREFIX.fullmatch, names)))


def require_same_repository(clone: Clone, versions: Collection[CodeVersionUse]) -> None:
    """A clone is of another repository if the versions name commits, and it has none of them."""
    in_git = [version for version in versions if FULL_ID.fullmatch(version.commit or version.version or "")]
    if in_git and not commits_of(clone, versions):
        origin = f" of {in_git[-1].repository}" if in_git[-1].repository else ""
        raise errors.WrongRepository(
            f"the clone in {clone.folder} has none of the commits that have run, so it seems to be another "
            f"repository. Use the pipelines' clone{origin}, or run `git fetch` if this is it."
        )
