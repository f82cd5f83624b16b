"""Real `run-ledger` processes, as a user starts them."""

import errno
import json
import os
import re
import secrets
import socket
import subprocess
import sys
import time
from collections import deque
from pathlib import Path

RUN_LEDGER = str(Path(sys.executable).with_name("run-ledger"))

# Below the ports that the system hands out, one of which may be taken before a slow process listens on it.
_PORTS = range(20_000, 32_000)
_RESERVED_PORTS = 64
_reservations = deque()


def free_port():
    """A UDP socket of the same number keeps other test processes from choosing it for a while."""
    while True:
        address = ("127.0.0.1", secrets.choice(_PORTS))
        reservation = socket.socket(type=socket.SOCK_DGRAM)
        try:
            reservation.bind(address)
            with socket.socket() as probe:
                probe.bind(address)
        except OSError as error:
            reservation.close()
            if error.errno != errno.EADDRINUSE:
                raise
            continue
        _reservations.append(reservation)
        if len(_reservations) > _RESERVED_PORTS:
            _reservations.popleft().close()
        return address[1]


def eventually(condition, patience=60):
    """Wait until the condition gives something true, and return that. The limit only ends a hang."""
    deadline = time.monotonic() + patience
    while not (result := condition()):
        assert time.monotonic() < deadline, "the condition never held"
        time.sleep(0.02)
    return result


def is_listening(address):
    host, _, port = address.rpartition(":")
    with socket.socket() as probe:
        return probe.connect_ex((host, int(port))) == 0


class Site:
    """A folder, a database and an address, with the processes that were started for them."""

    def __init__(self, folder, database_url):
        self.folder = folder
        self.database_url = database_url
        self.address = f"127.0.0.1:{free_port()}"
        self.env = {key: value for key, value in os.environ.items() if not key.startswith("RUN_LEDGER_")}
        self.env.pop("PYTHONDONTWRITEBYTECODE", None)  # Or every process would compile all that it imports.
        self.env["RUN_LEDGER_ADDRESS"] = self.address
        self.env["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{self.env['PATH']}"
        self._started = []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for process in self._started:
            process.kill()
            process.wait()

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def run(self, *arguments, status=0):
        """Run a command to its end. `status=None` accepts any exit code."""
        command = [RUN_LEDGER, *map(str, arguments)]
        done = subprocess.run(
            command, cwd=self.folder, env=self.env, stdin=subprocess.DEVNULL, capture_output=True, text=True
        )
        assert status in (None, done.returncode), f"exit {done.returncode}\n{done.stdout}{done.stderr}"
        return done

    def json(self, *arguments, status=0):
        return json.loads(self.run(*arguments, "-o", "json", status=status).stdout)

    def start(self, *arguments):
        """Start a command in the background. Its output goes to the file `process.log`."""
        log = self.folder / f"{arguments[0]}-{len(self._started)}.log"
        with log.open("wb") as output:
            process = subprocess.Popen(
                [RUN_LEDGER, *map(str, arguments)],
                cwd=self.folder,
                env=self.env,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
            )
        process.log = log
        self._started.append(process)
        return process

    def serve(self, *arguments, address=None):
        """Start a ledger, and wait until it leads or stands by."""
        address = address or self.address
        ledger = self.start("serve", "--db", self.database_url, "--listen", address, *arguments)
        ready = re.compile('"event": "(active|standing by)"')
        eventually(
            lambda: (
                ledger.poll() is not None or (ready.search(ledger.log.read_text()) and is_listening(address))
            )
        )
        assert ledger.poll() is None, ledger.log.read_text()
        return ledger
