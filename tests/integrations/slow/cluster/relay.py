"""The one way into the cluster's network: a loopback port that leads to its API server."""

import ctypes
import socket
import threading
from contextlib import contextmanager, suppress

CLONE_NEWNET = 0x40000000


class Relay:
    def __init__(self, pid, port):
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self._open = set()
        self._is_cut = False
        self.refused = 0
        threading.Thread(target=self._accept, args=(pid, port), daemon=True).start()

    @contextmanager
    def cut(self):
        """End every connection, and each new one."""
        self._is_cut, self.refused = True, 0
        shut(*self._open)
        try:
            yield
        finally:
            self._is_cut = False

    def close(self):
        shut(self._listener, *self._open)
        self._listener.close()

    def _accept(self, pid, port):
        # This moves only the present thread, and so the sockets that it makes.
        with open(f"/proc/{pid}/ns/net") as network:
            assert ctypes.CDLL(None).setns(network.fileno(), CLONE_NEWNET) == 0
        with suppress(OSError):
            while True:
                threading.Thread(
                    target=self._serve, args=(self._listener.accept()[0], port), daemon=True
                ).start()

    def _serve(self, outer, port):
        self._open.add(outer)
        with suppress(OSError), outer, socket.create_connection(("127.0.0.1", port)) as inner:
            if self._is_cut:
                self.refused += 1
            else:
                answers = threading.Thread(target=copy, args=(inner, outer), daemon=True)
                answers.start()
                copy(outer, inner)
                answers.join()
        self._open.discard(outer)


def copy(source, target):
    target.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    with suppress(OSError):
        while data := source.recv(1 << 16):
            target.sendall(data)
    shut(source, target)


def shut(*sockets):
    for each in sockets:
        with suppress(OSError):
            each.shutdown(socket.SHUT_RDWR)
