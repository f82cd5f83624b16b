"""A small disk that can really fill: a tmpfs in a user namespace, which needs no privileges."""

import errno
import os
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support.postgres import Postgres


class SmallDisk:
    def __init__(self, folder):
        self.folder = folder

    def __enter__(self):
        if not (shutil.which("unshare") and shutil.which("nsenter")):
            pytest.skip("a disk that can fill needs Linux's unshare and nsenter")
        self.folder.mkdir()
        script = 'mount -t tmpfs -o size=128m tmpfs "$0" && echo mounted && exec cat'
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        self._holder = subprocess.Popen(
            ["unshare", "-Urm", "sh", "-c", script, self.folder], text=True, **pipes
        )
        if not self._holder.stdout.readline():
            pytest.skip(f"a disk that can fill needs user namespaces: {self._holder.communicate()[1]}")
        self.enter = ["nsenter", "-t", str(self._holder.pid), "-U", "-m", "--preserve-credentials"]
        """Only a command that follows this sees the disk at `folder`."""
        self._filler = Path(f"/proc/{self._holder.pid}/root{self.folder}/filler")
        return self

    def __exit__(self, *_):
        self._holder.communicate()

    def fill(self):
        with self._filler.open("ab", buffering=0) as filler, pytest.raises(OSError) as full:  # noqa: PT011, PT012
            while True:
                filler.write(bytes(1 << 20))
        assert full.value.errno == errno.ENOSPC

    def free(self):
        self._filler.unlink()


class PostgresOnDisk(Postgres):
    def __init__(self, disk):
        super().__init__()
        self.disk, self.data = disk, disk.folder / "data"
        # It refuses to run as the namespace's root, so a second namespace gives that user another number.
        self._enter = [*disk.enter, "unshare", "-U", "--map-user=1000", "--map-group=1000"]
        os.chown(self.folder, os.geteuid(), -1)

    def __exit__(self, *_):
        self._run("pg_ctl", "-D", self.data, "-m", "immediate", "-w", "stop")
        shutil.rmtree(self.folder)

    def run(self, program, *arguments, stdin=""):
        done = self._run(program, *arguments, stdin=stdin)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def _run(self, program, *arguments, stdin=""):
        command = [*self._enter, self.programs / program, *map(str, arguments)]
        return subprocess.run(command, input=stdin, capture_output=True, text=True)
