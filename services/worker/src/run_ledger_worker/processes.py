"""A job's process: started in a session of its own, read without blocking, and ended with all it left."""

import asyncio
import os
import resource
import signal
import subprocess
import threading
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from run_ledger_worker.sweep import signal_group, sweep

Sink = Callable[[bytes], None]

# How long output may go on after the exit, as it does from `> >(tee log)`.
_LINGER_S = 1.0
_CHUNK_BYTES = 1 << 16


class Process:
    """`ended` gives its exit code, once its output is read and nothing is left of it."""

    def __init__(
        self,
        words: Sequence[str],
        folder: Path,
        variables: Mapping[bytes, bytes],
        sink: Sink,
        *,
        stdout_sink: Sink | None = None,
        channel: int | None = None,
    ) -> None:
        self._loop = asyncio.get_running_loop()
        self.ended: asyncio.Future[int] = self._loop.create_future()
        self.interrupted = False
        """It was signalled before it exited, so an exit code of 0 is no success."""
        self.left_processes = False
        self.output = ""
        """Its OUTPUT path, by which processes that left its session are found."""
        self._sinks: dict[int, Sink] = {}
        self._lingering: asyncio.TimerHandle | None = None
        self._exited = self._swept = False
        writers: list[int] = []
        try:
            for each in (sink, stdout_sink) if stdout_sink else (sink,):
                reader, writer = os.pipe()
                writers.append(writer)
                self._sinks[reader] = each
            # Popen uses vfork. The loop's own subprocesses fork, which gRPC does not survive.
            self._popen = subprocess.Popen(
                words,
                cwd=folder,
                env=variables,
                stdin=subprocess.DEVNULL,
                stdout=writers[-1],
                stderr=writers[0],
                pass_fds=() if channel is None else (channel,),
                start_new_session=True,
            )
        except BaseException:
            writers.extend(self._sinks)
            raise
        finally:
            for writer in writers:
                os.close(writer)
        self.pid = self._popen.pid
        for reader in self._sinks:
            os.set_blocking(reader, False)
            self._loop.add_reader(reader, self._read, reader)
        self._watch_exit()

    def stop(self, force: bool) -> None:
        if not self.ended.done():
            self.interrupted = self.interrupted or self._popen.poll() is None
            _sweep_soon(self, signal.SIGKILL if force else signal.SIGTERM)

    def drain(self) -> None:
        """Read what it has written so far."""
        for reader in list(self._sinks):
            self._read(reader)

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

    def _read(self, reader: int) -> None:
        try:
            chunk = os.read(reader, _CHUNK_BYTES)
        except BlockingIOError:
            return
        if chunk:
            self._sinks[reader](chunk)
            return
        self._close(reader)
        if self._exited and not self._sinks:
            self._end()

    def _on_exit(self) -> None:
        self.drain()
        self._exited = True
        if not self._sinks or self._swept:
            self._end()
        elif not self.interrupted:
            self._lingering = self._loop.call_later(_LINGER_S, self._outstayed)

    def _outstayed(self) -> None:
        self.left_processes = True
        _sweep_soon(self, signal.SIGKILL)

    def _on_swept(self) -> None:
        self._swept = True
        if self._exited:
            self._end()

    def _end(self) -> None:
        if self.interrupted and not self._swept:
            _sweep_soon(self, signal.SIGKILL)
        elif not self.ended.done():
            if self._lingering:
                self._lingering.cancel()
            for reader in list(self._sinks):
                self._close(reader)
            signal_group(self.pid, signal.SIGKILL)
            self.ended.set_result(self._popen.wait())

    def _close(self, reader: int) -> None:
        self._loop.remove_reader(reader)
        os.close(reader)
        del self._sinks[reader]


def allow_processes(count: int) -> None:
    """Raise the limit on open files, whose usual 1,024 is reached by a few hundred jobs."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    needed = 256 + 3 * count
    if 0 <= soft < needed:
        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (needed if hard < 0 else min(needed, hard), hard))


def describe_exit(code: int) -> str:
    if code >= 0:
        return f"exit code {code}"
    return f"killed by {signal.Signals(-code).name if -code in set(signal.Signals) else f'signal {-code}'}"


_doomed: dict[tuple[asyncio.AbstractEventLoop, int], set[Process]] = {}


def _sweep_soon(process: Process, number: int) -> None:
    """A sweep reads the whole process table, so all that are stopped in one turn of the loop share one."""
    loop = asyncio.get_running_loop()

    def sweep_all() -> None:
        processes = [each for each in _doomed.pop((loop, number)) if not each.ended.done()]
        sweep({each.pid for each in processes}, {each.output for each in processes} - {""}, number)
        if number == signal.SIGKILL:
            for each in processes:
                each._on_swept()

    if (loop, number) not in _doomed:
        loop.call_soon(sweep_all)
    _doomed.setdefault((loop, number), set()).add(process)
