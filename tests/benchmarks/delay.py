"""A relay between two loopback ports that delays every byte, as the network of a cloud does.

It has a process of its own, so that it never waits for the interpreter of what is being timed.
"""

import asyncio
import selectors
import socket
import subprocess
import sys
from collections import deque
from contextlib import contextmanager

ROUND_TRIP_S = 0.002


@contextmanager
def delayed(port):
    """Gives a port that leads to this one, with half of the round trip's delay in each direction."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        command = [sys.executable, "-P", __file__, str(listener.fileno()), str(port)]
        with subprocess.Popen(command, pass_fds=[listener.fileno()]) as relay:
            try:
                yield listener.getsockname()[1]
            finally:
                relay.kill()


class Direction(asyncio.Protocol):
    """Passes on what one socket receives, and then its end, each after the delay."""

    def __init__(self, target):
        self.target = target
        self._under_way = deque()  # Timers that fall due together may fire in any order.

    def data_received(self, data):
        self._under_way.append(data)
        asyncio.get_running_loop().call_later(ROUND_TRIP_S / 2, self._deliver)

    def connection_lost(self, error):
        self.data_received(b"")

    def _deliver(self):
        if not (data := self._under_way.popleft()):
            self.target.close()
        elif not self.target.is_closing():
            self.target.write(data)


async def relay(listener, port):
    loop = asyncio.get_running_loop()
    listener.setblocking(False)
    while True:
        caller, _ = await loop.sock_accept(listener)
        caller.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        answers = Direction(None)
        to_server, _ = await loop.create_connection(lambda answers=answers: answers, "127.0.0.1", port)
        to_server.pause_reading()  # A server may speak first.
        requests = Direction(to_server)
        answers.target, _ = await loop.connect_accepted_socket(lambda requests=requests: requests, caller)
        to_server.resume_reading()


if __name__ == "__main__":
    # epoll would round each wait up to a whole millisecond.
    with asyncio.Runner(loop_factory=lambda: asyncio.SelectorEventLoop(selectors.SelectSelector())) as runner:
        runner.run(relay(socket.socket(fileno=int(sys.argv[1])), int(sys.argv[2])))
