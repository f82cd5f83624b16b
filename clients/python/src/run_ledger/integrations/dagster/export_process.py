"""Reads a Dagster instance from outside its environment, by running the export in its Python."""

import os
import subprocess
import sys
from collections.abc import Iterator

from run_ledger import errors
from run_ledger.integrations.batch import Batch


class DagsterExport:
    def __init__(self, target: str, python: str):
        if not os.path.isdir(os.environ.get("DAGSTER_HOME", "")):
            raise errors.SetupError("DAGSTER_HOME names no folder. Set it as it is set for Dagster's daemon.")
        self._target, self._python, self._cursor = target, python, ""

    def read(self) -> Iterator[Batch]:
        """The runs that have ended since the last batch that was taken."""
        reading, writing = os.pipe()
        with open(reading, "rb") as lines:
            try:
                export = self._start(writing)
            finally:
                os.close(writing)
            try:
                for line in lines:
                    if line.endswith(b"\n"):
                        yield (batch := Batch.from_line(line))
                        self._cursor = batch.cursor or self._cursor
                if export.wait():
                    raise errors.SourceUnavailable(
                        "Dagster's history could not be read, for the cause above. "
                        "Its Python needs dagster, run-ledger-client and your definitions."
                    )
            finally:
                export.kill()
                export.wait()

    def _start(self, output: int) -> subprocess.Popen[bytes]:
        module = "run_ledger.integrations.dagster.export_script"
        try:
            return subprocess.Popen(
                [self._python, "-P", "-m", module, str(output), self._target, self._cursor],
                # Definitions are users' code, which may print, and which has no use for the ledger's token.
                env={name: value for name, value in os.environ.items() if name != "RUN_LEDGER_TOKEN"},
                stdin=subprocess.DEVNULL,
                stdout=sys.__stderr__,
                pass_fds=[output],
                start_new_session=True,
            )
        except OSError as error:
            raise errors.SetupError(f"cannot run {self._python}: {error.strerror}. Check --python.") from None
