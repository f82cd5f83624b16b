"""The process that `EmbeddedLedger` starts."""

import asyncio
import json
import os
import sys
import tempfile
from contextlib import suppress

from run_ledger import errors
from run_ledger_cli.embedded.worker_liveness import is_dead
from run_ledger_cli.event_loop import on_stop_signals, readable, run_loop, wait_for_first
from run_ledger_cli.output.logs import start_logging
from run_ledger_server.server import serving
from run_ledger_server.settings import Mode, ServerSettings

_LONGEST_SOCKET_FOLDER = 60  # A socket's whole path must fit in about 100 bytes.


def main() -> None:
    given = json.loads(sys.stdin.readline())
    start_logging(given["log_level"])
    parent = "/tmp" if len(os.fsencode(tempfile.gettempdir())) > _LONGEST_SOCKET_FOLDER else None
    with tempfile.TemporaryDirectory(prefix="run-ledger-", dir=parent) as folder:
        listen = given["listen"] or f"unix:{folder}/socket"
        settings = ServerSettings(
            db=given["db"],
            listen=listen,
            mode=Mode[given["mode"]],
            keep_logs=os.environ.get("RUN_LEDGER_KEEP_LOGS"),
            parent_sha256=given["parent_sha256"],
            is_worker_dead=is_dead,
        )
        try:
            run_loop(_serve(settings))
        except errors.LedgerError as error:
            _answer(error=error.describe())
        except Exception as error:
            if os.environ.get("RUN_LEDGER_DEBUG"):
                raise
            _answer(error=f"LedgerError: the ledger stopped on {type(error).__name__}: {error}")


async def _serve(settings: ServerSettings) -> None:
    async with serving(settings) as server:
        stop = asyncio.Event()
        on_stop_signals(stop.set)
        _answer(address=server.address)
        await wait_for_first(server.wait(), stop.wait(), readable(sys.stdin.fileno()))


def _answer(**answer: object) -> None:
    with suppress(BrokenPipeError):  # The parent is gone.
        os.write(sys.stdout.fileno(), json.dumps(answer).encode() + b"\n")


if __name__ == "__main__":
    main()
