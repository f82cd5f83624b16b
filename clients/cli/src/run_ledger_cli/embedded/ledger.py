"""A ledger in a child process, for commands that need no server.

In a separate process users' code cannot stall it, and in a separate session Ctrl-C does not reach it. Its
settings arrive on standard input, where no other user can read them. It stops when that input closes, so it
never outlives its parent.
"""

import json
import subprocess
import sys
from typing import Any, NoReturn, Self

import grpc

from run_ledger import errors
from run_ledger.client import Client
from run_ledger.transport.endpoint import Endpoint
from run_ledger.transport.status import to_error


class EmbeddedLedger:
    def __init__(
        self,
        db: str,
        mode: str,
        *,
        listen: str | None = None,
        log_level: str = "error",
        parent_sha256: str = "",
    ):
        """Start it. `mode` names a member of the server's `Mode`. The default is a private socket."""
        self._child = subprocess.Popen(
            [sys.executable, "-P", "-m", "run_ledger_cli.embedded.child"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            bufsize=0,
            start_new_session=True,
        )
        assert self._child.stdin
        assert self._child.stdout
        self._to_child, self._from_child = self._child.stdin, self._child.stdout
        settings = {
            "db": db,
            "mode": mode,
            "listen": listen,
            "log_level": log_level,
            "parent_sha256": parent_sha256,
        }
        self._to_child.write(json.dumps(settings).encode() + b"\n")

    def __enter__(self) -> Self:
        try:
            answer = self._next_answer()
            self.endpoint = Endpoint((answer["address"],))
        except BaseException:
            self._child.terminate()
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self._to_child.close()
        self._child.wait()
        self._from_child.close()

    def client(self) -> Client:
        # Nothing restarts this ledger, so there is no outage to ride out.
        return Client(self.endpoint, patience=2)

    async def failure(self) -> NoReturn:
        """Wait until it stops by itself, and raise the cause."""
        from run_ledger_cli.event_loop import readable

        while True:
            await readable(self._from_child.fileno())
            self._next_answer()

    def _next_answer(self) -> dict[str, Any]:
        line = self._from_child.readline()
        if not line:
            raise errors.LedgerError(
                f"the ledger's process ended with status {self._child.wait()}. Try again."
            )
        answer: dict[str, Any] = json.loads(line)
        if "error" in answer:
            raise to_error(grpc.StatusCode.UNKNOWN, answer["error"])
        return answer
