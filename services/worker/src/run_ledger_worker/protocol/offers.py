"""Gets each release ready to be offered: the ledger must have its pipelines and its commits first."""

import asyncio
from dataclasses import replace
from pathlib import Path

import grpc
import structlog

from run_ledger import errors
from run_ledger.client import Client
from run_ledger.transport.endpoint import Endpoint
from run_ledger_worker.protocol.registration import Registration
from run_ledger_worker.versioning.release import Release, ReleaseSource

_PATIENCE_S = 1.0

log = structlog.get_logger()


class Offers:
    def __init__(self, endpoint: Endpoint, code: ReleaseSource, registration: Registration | None) -> None:
        self.ready: Release | None = None
        """The last release that the ledger was ready for."""
        self.outdated = asyncio.Event()
        """Set while the ledger may lack something that the code on disk needs."""
        self._endpoint = endpoint
        self._code = code
        self._registration = registration
        self._unsent: dict[str, Path] = {}
        """The repository of each commit to send. Attempts may be credited to one that is never offered."""
        code.listeners.append(self.add)

    def add(self, release: Release) -> None:
        if release.code.commit:
            self._unsent[release.code.commit] = release.root
        self.outdated.set()

    async def prepare(self, channel: grpc.aio.Channel, address: str) -> None:
        """Make `ready` the release on disk. If the ledger goes away, it stays as it was."""
        release = self._code.release
        if self._registration:
            await self._registration.update(channel, release.file)
        for commit, root in list(self._unsent.items()):
            try:
                await asyncio.to_thread(self._send_commits, address, root, commit)
            except (errors.LedgerUnavailable, errors.Overloaded):
                await asyncio.sleep(_PATIENCE_S / 10)
                return
            except errors.LedgerError as error:
                # The ledger never takes a version that it cannot place for a clean one.
                log.warning("the ledger did not get the commits", commit=commit, error=error.describe())
            self._unsent.pop(commit, None)
        if release is self._code.release:
            self.ready = release
            self.outdated.clear()

    def _send_commits(self, address: str, root: Path, commit: str) -> None:
        with Client(replace(self._endpoint, addresses=(address,)), patience=_PATIENCE_S) as ledger:
            ledger.sync_commits(root, commit)
