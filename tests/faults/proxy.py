"""A TCP proxy between two loopback ports, whose connections a test can cut."""

import asyncio
import threading
from contextlib import suppress


class Proxy:
    def __init__(self, target_port):
        self._target_port = target_port
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever)
        self._writers = set()
        self._answer_lost = None

    def __enter__(self):
        self._thread.start()
        self._server = self._call(asyncio.start_server(self._join, "127.0.0.1", 0))
        self.port = self._server.sockets[0].getsockname()[1]
        return self

    def __exit__(self, *_):
        self._call(self._close())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def lose_an_answer(self, asked=b""):
        """Once a caller has sent these bytes, drop the target's answer and cut every connection."""

        async def wait():
            self._asked, self._doomed, self._answer_lost = asked, set(), asyncio.Event()
            await self._answer_lost.wait()

        self._call(wait())

    def _call(self, job):
        return asyncio.run_coroutine_threadsafe(job, self._loop).result(60)

    async def _join(self, from_caller, to_caller):
        try:
            from_target, to_target = await asyncio.open_connection("127.0.0.1", self._target_port)
        except OSError:
            to_caller.close()
            return
        self._writers |= {to_caller, to_target}
        await asyncio.gather(
            self._pump(from_caller, to_target, answered_on=to_caller), self._pump(from_target, to_caller)
        )

    async def _pump(self, reader, writer, answered_on=None):
        with suppress(OSError):
            while data := await reader.read(1 << 16):
                if self._answer_lost and writer in self._doomed:
                    self._answer_lost.set()
                    self._answer_lost = None
                    self._cut()
                    break
                if self._answer_lost and answered_on and self._asked in data:
                    self._doomed.add(answered_on)
                writer.write(data)
                await writer.drain()
        self._writers.discard(writer)
        writer.close()

    def _cut(self):
        for writer in self._writers:
            writer.transport.abort()

    async def _close(self):
        self._server.close()
        self._cut()
        await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})
