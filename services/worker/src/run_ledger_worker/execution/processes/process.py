"""One process of a job. It starts in its own session, and has ended only once its descendants have."""

import asyncio
import os
import resource
import signal
import subprocess
import threading
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from run_ledger_worker.execution.processes.killing import kill_all, signal_soon
from run_ledger_worker.execution.processes.marks import marking
from run_ledger_worker.execution.processes.parent_death import ParentDeathSignal
from run_ledger_worker.execution.processes.process_tree import is_running, list_processes, signal_group

Sink = Callable[[bytes], None]

BACKGROUND_S = 10.0
"""How long a command that exited with 0 may leave processes in its session, as a JVM does that shuts down."""
# How long output may go on after the exit, as it does from `> >(tee log)`.
_LINGER_S = 1.0
_POLL_S = 0.02
_CHUNK_BYTES = 1 << 16


class Process:
    """`ended` gives its exit code, once its output is read and nothing is left of it.

    After a success, daemons that it moved to sessions of their own are left running.
    """

    def __init__(
        self,
        words: Sequence[str],
        folder: Path,
        variables: Mapping[bytes, bytes],
        sink: Sink,
        *,
        output_path: str = "",
        stdout_sink: Sink | None = None,
        channel: int | None = None,
    ) -> None:
        self._loop = asyncio.get_running_loop()
        self.ended: asyncio.Future[int] = self._loop.create_future()
        self.interrupted = False
        """It was signalled before it had ended, so an exit code of 0 is no success."""
        self.left_processes = False
        """It exited with 0 and left work running, which was killed."""
        self.output_path = output_path
        """Its OUTPUT path, by which processes that left its session are found."""
        self._sinks: dict[int, Sink] = {}
        self._forced = False
        writers: list[int] = []
        try:
            for each in (sink, stdout_sink) if stdout_sink else (sink,):
                reader, writer = os.pipe()
                writers.append(writer)
                self._sinks[reader] = each
            # Popen uses vfork. The loop's own subprocesses fork, which gRPC does not survive.
            with marking(output_path):
                self._popen = subprocess.Popen(
                    words,
                    cwd=folder,
                    env=variables,
                    stdin=subprocess.DEVNULL,
                    stdout=writers[-1],
                    stderr=writers[0],
                    # Background jobs inherit this extra copy of the pipe even if their output is redirected,
                    # so the pipe stays open for as long as one runs.
                    pass_fds=(writers[0] if channel is None else channel,),
                    start_new_session=True,
                )
        except BaseException:
            writers.extend(self._sinks)
            raise
        finally:
            for writer in writers:
                os.close(writer)
        self.pid = self._popen.pid
        self._parent_death = ParentDeathSignal(self.pid)
        for reader in self._sinks:
            os.set_blocking(reader, False)
            self._loop.add_reader(reader, self._read, reader)
        self._watch_exit()

    def stop(self, force: bool) -> None:
        if not self.ended.done():
            self.interrupted = self.interrupted or not self._has_finished()
            self._forced = self._forced or force
            signal_soon([self.pid], [self.output_path], signal.SIGKILL if force else signal.SIGTERM)

    def drain(self) -> None:
        """Read what it has written so far."""
        for reader in list(self._sinks):
            if self._read(reader):
                self._read(reader)  # The end of the pipe may be next.

    def _has_finished(self) -> bool:
        if self._popen.poll() is None:
            return False
        self.drain()
        return not self._sinks and not signal_group(self.pid, 0)

    def _watch_exit(self) -> None:
        try:
            handle = os.pidfd_open(self.pid)
        except (AttributeError, OSError):  # Only Linux has it.
            threading.Thread(target=self._wait_in_thread, daemon=True).start()
            return

        def on_exit() -> None:
            self._loop.remove_reader(handle)
            os.close(handle)
            self._on_exit()

        self._loop.add_reader(handle, on_exit)

    def _wait_in_thread(self) -> None:
        self._popen.wait()
        self._loop.call_soon_threadsafe(self._on_exit)

    def _read(self, reader: int) -> bool:
        try:
            chunk = os.read(reader, _CHUNK_BYTES)
        except BlockingIOError:
            return False
        if chunk:
            self._sinks[reader](chunk)
        else:
            self._close(reader)
        return bool(chunk)

    def _on_exit(self) -> None:
        if not self._popen.wait() and not self.interrupted and self._has_finished():
            self._end()
        else:
            self._cleanup_task = self._loop.create_task(self._clean_up())

    async def _clean_up(self) -> None:
        exited, failed = self._loop.time(), bool(self._popen.returncode)
        self.drain()
        # Wait for its other processes to close the pipe. After SIGTERM they have until force is used.
        while (
            self._sinks and not self._forced and (self.interrupted or self._loop.time() < exited + _LINGER_S)
        ):
            await asyncio.sleep(_POLL_S)
        while not (failed or self.interrupted or self.left_processes) and self._has_background():
            self.left_processes = self._loop.time() > exited + BACKGROUND_S
            await asyncio.sleep(_POLL_S * 5)
        if failed or self.interrupted or self.left_processes:
            await kill_all([self.pid], [self.output_path])
        self.drain()
        self._end()

    def _has_background(self) -> bool:
        return any(each.session == self.pid and is_running(each.pid) for each in list_processes())

    def _end(self) -> None:
        for reader in list(self._sinks):
            self._close(reader)
        self._parent_death.release()
        self.ended.set_result(self._popen.returncode)

    def _close(self, reader: int) -> None:
        self._loop.remove_reader(reader)
        os.close(reader)
        del self._sinks[reader]


def raise_open_file_limit(processes: int) -> None:
    """Make room for this many job processes. A few hundred would reach the usual limit of 1,024."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    needed = 256 + 8 * processes
    if 0 <= soft < needed:
        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (needed if hard < 0 else min(needed, hard), hard))


def describe_exit(code: int) -> str:
    if code >= 0:
        return f"exit code {code}"
    return f"killed by {signal.Signals(-code).name if -code in set(signal.Signals) else f'signal {-code}'}"
