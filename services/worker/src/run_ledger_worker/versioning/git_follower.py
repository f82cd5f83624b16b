"""Follows a branch or tag of a remote repository, for `worker --git`.

Each commit gets a checkout, and a link named `current` moves to it. The worker follows that link like any other.
"""

import asyncio
import fcntl
import hashlib
import itertools
import os
import re
import shutil
import signal
import subprocess
import time
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from pathlib import Path

import structlog

from run_ledger import errors
from run_ledger.formatting.credentials import without_credentials
from run_ledger.git.repository import is_written
from run_ledger_worker import environment
from run_ledger_worker.versioning.code_watcher import CodeWatcher

# The pause between fetches is some times as long as the quickest took, so a distant server is asked less often.
_PAUSE_PER_FETCH = 10
_SHORTEST_PAUSE_S = 0.3
_LONGEST_PAUSE_S = 10.0
_GIT_TIMEOUT_S = 900
_WARN_EVERY_S = 60

log = structlog.get_logger()


class GitFollower:
    def __init__(self, url: str, ref: str, cache: Path | None) -> None:
        self._url = os.path.abspath(url) if os.path.exists(url) else url
        self._public_url = without_credentials(self._url)
        self._ref = ref
        self._variables = environment.inherited() | {"GIT_TERMINAL_PROMPT": "0"}
        self._commit = ""
        self._process: subprocess.Popen[bytes] | None = None
        self._stopped = False
        self._cleaned: Path | None = None
        """The spare checkout, once nothing is left in it but its commit's files."""
        if ref.startswith(("-", "+", "^")) or re.search(r"[\s:*]", ref):
            raise errors.SetupError(f"--ref should name a branch or a tag, and {ref!r} does not.")
        cache = cache or Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "run-ledger")
        try:
            self._folder = self._claim_folder(cache.resolve())
        except OSError as error:
            raise errors.SetupError(
                f"cannot keep checkouts in {cache}: {error.strerror}. Name another folder with --checkouts."
            ) from None
        self._store = self._folder / "repository.git"
        self._link = self._folder / "current"

    def start(self) -> Path:
        """Check out the ref, or its last known commit if the remote does not answer. Returns the link."""
        self._git(self._folder, "init", "--quiet", "--bare", self._store.name)
        self._git(self._store, "config", "remote.origin.url", self._public_url)
        # A git that was killed leaves these. No other process writes here.
        for pattern in ("*.lock", "refs/*.lock", "worktrees/*/*.lock"):
            for lock in self._store.glob(pattern):
                lock.unlink()
        try:
            self._fetch()
        except errors.SetupError as error:
            if not self._link.exists():
                raise
            log.warning("starting from the last commit that was fetched", error=str(error))
        self._check_out(self._fetched(), in_use=())
        return self._link

    async def follow(self, code: CodeWatcher, roots_in_use: Callable[[], Collection[Path]]) -> None:
        warn_at, quickest_s = 0.0, _LONGEST_PAUSE_S
        try:
            while True:
                began = time.monotonic()
                try:
                    await asyncio.to_thread(self._fetch)
                    quickest_s = min(quickest_s, time.monotonic() - began)
                    pause_s = quickest_s * _PAUSE_PER_FETCH
                    if (commit := await asyncio.to_thread(self._fetched)) != self._commit:
                        await asyncio.to_thread(self._check_out, commit, roots_in_use())
                        await code.refresh()
                    else:
                        await asyncio.to_thread(self._keep_one_spare, roots_in_use())
                    warn_at = 0.0
                except (errors.SetupError, OSError) as error:
                    pause_s = max(1.0, (time.monotonic() - began) * _PAUSE_PER_FETCH)
                    if time.monotonic() > warn_at:
                        warn_at = time.monotonic() + _WARN_EVERY_S
                        log.warning("staying on the last commit", commit=self._commit, error=str(error))
                await asyncio.sleep(min(max(pause_s, _SHORTEST_PAUSE_S), _LONGEST_PAUSE_S))
        finally:
            self._stopped = True
            self._kill_git()

    def _claim_folder(self, cache: Path) -> Path:
        """The first folder for this repository and ref that no live worker has locked."""
        name = hashlib.sha256(os.fsencode(f"{self._public_url} {self._ref}")).hexdigest()[:12]
        for number in itertools.count(1):
            folder = cache / f"{name}-{number}"
            folder.mkdir(0o700, parents=True, exist_ok=True)
            if folder.stat().st_uid != os.geteuid():
                continue
            # The lock lasts as long as this process.
            descriptor = os.open(folder, os.O_RDONLY)
            try:
                fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
                break
            except BlockingIOError:
                os.close(descriptor)
        return folder

    def _fetch(self) -> None:
        # The URL may hold a password, so it stays out of git's arguments and files.
        settings = {"remote.followed.url": self._url, "http.lowSpeedLimit": "1", "http.lowSpeedTime": "30"}
        options = ("--quiet", "--no-tags", "--no-write-fetch-head", "--no-recurse-submodules")
        self._git(
            self._store, "fetch", *options, "followed", f"+{self._ref}:refs/followed", settings=settings
        )

    def _fetched(self) -> str:
        return self._git(self._store, "rev-parse", "--verify", "refs/followed^{commit}").strip()

    def _check_out(self, commit: str, in_use: Collection[Path]) -> None:
        spares = self._spares(in_use)
        checkout = self._fill(spares[0] if spares else None, commit)
        moved = self._folder / "current.new"
        moved.unlink(missing_ok=True)
        moved.symlink_to(checkout.name)
        moved.replace(self._link)
        self._commit = commit

    def _keep_one_spare(self, in_use: Collection[Path]) -> None:
        """Moving a spare checkout to a new commit writes only the files that differ, so it is quick."""
        spares = self._spares(in_use)
        if not spares and len(set(in_use)) == 1:
            self._cleaned = self._fill(None, self._commit)
        if spares and spares[0] != self._cleaned:
            with suppress(errors.SetupError):  # `_fill` tries again, and replaces a damaged one.
                self._clean(spares[0])
        for checkout in spares[1:]:
            self._remove(checkout)

    def _spares(self, in_use: Collection[Path]) -> list[Path]:
        current = self._link.resolve()
        return sorted(
            path for path in self._folder.glob("checkout-*") if path != current and path not in in_use
        )

    def _fill(self, checkout: Path | None, commit: str) -> Path:
        if checkout:
            try:
                if checkout != self._cleaned:
                    self._clean(checkout)
                self._cleaned = None
                had_submodules = (checkout / ".gitmodules").exists()
                self._git(checkout, "checkout", "--quiet", "--force", "--detach", commit)
                if had_submodules:  # Git leaves the folder of one that was removed.
                    self._git(checkout, "clean", "-ffdxq")
            except errors.SetupError:
                # It is damaged, perhaps by a git that was killed. It may hold files that jobs wrote.
                checkout.rename(checkout.with_name(f"damaged-{time.time_ns()}"))
                checkout = None
        if not checkout:
            names = (self._folder / f"checkout-{number}" for number in itertools.count(1))
            checkout = next(path for path in names if not path.exists())
            self._git(self._store, "worktree", "prune")
            self._git(self._store, "worktree", "add", "--quiet", "-ff", "--detach", str(checkout), commit)
        if (checkout / ".gitmodules").exists():
            self._git(checkout, "submodule", "--quiet", "sync", "--recursive")
            self._git(checkout, "submodule", "--quiet", "update", "--init", "--recursive", "--force")
        return checkout

    def _clean(self, checkout: Path) -> None:
        self._save_written_files(checkout)
        self._git(checkout, "clean", "-ffdxq")
        self._cleaned = checkout

    def _remove(self, checkout: Path) -> None:
        self._save_written_files(checkout)
        shutil.rmtree(checkout)
        self._git(self._store, "worktree", "prune")

    def _save_written_files(self, checkout: Path) -> None:
        """Move out what jobs wrote in a checkout. Of what git ignores, only databases and logs are kept."""
        options = ("--porcelain", "-z", "--no-renames", "--untracked-files=all", "--ignored")
        entries = self._git(checkout, "status", *options).split("\0")[:-1]
        names = [entry[3:] for entry in entries if entry[0] != "!" or is_written(entry)]
        names = [name for name in names if not name.endswith(".pyc") and os.path.lexists(checkout / name)]
        saved = self._folder / "written" / time.strftime(f"%Y%m%dT%H%M%S-{checkout.name}")
        for name in names:
            (saved / name).parent.mkdir(parents=True, exist_ok=True)
            (checkout / name).rename(saved / name)
        if names:
            log.warning(
                "jobs wrote files in an old checkout, which were moved", files=len(names), to=str(saved)
            )

    def _git(self, folder: Path, *arguments: str, settings: Mapping[str, str] | None = None) -> str:
        variables = dict(self._variables)
        for key, value in (settings or {}).items():
            number = int(variables.get("GIT_CONFIG_COUNT") or 0)
            variables |= {f"GIT_CONFIG_KEY_{number}": key, f"GIT_CONFIG_VALUE_{number}": value}
            variables["GIT_CONFIG_COUNT"] = str(number + 1)
        # Without the ceiling, git would take a damaged checkout for part of a repository above it.
        variables["GIT_CEILING_DIRECTORIES"] = str(self._folder)
        if self._stopped:
            raise InterruptedError
        try:
            process = self._process = subprocess.Popen(
                ["git", "-C", str(folder), *arguments],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                env=variables,
                start_new_session=True,
            )
        except OSError as error:
            raise errors.SetupError(
                f"--git needs the git program, which cannot run: {error.strerror}."
            ) from None
        try:
            output, complaint = process.communicate(timeout=_GIT_TIMEOUT_S)
        except subprocess.TimeoutExpired:
            self._kill_git()
            output, complaint = process.communicate()[0], b"it timed out"
        if self._stopped:
            raise InterruptedError
        if process.returncode:
            cause = os.fsdecode(complaint).replace(self._url, self._public_url).strip().partition("\n")[0]
            cause = re.sub(r"(?<=://)\S*@|\?[^\s']*", "", cause)
            raise errors.SetupError(
                f"`git {arguments[0]}` failed for {self._ref} of {self._public_url}: {cause}"
            )
        return os.fsdecode(output)

    def _kill_git(self) -> None:
        if self._process and self._process.returncode is None:
            with suppress(ProcessLookupError):
                os.killpg(self._process.pid, signal.SIGTERM)
