"""A throwaway PostgreSQL server on loopback, with default durability."""

import itertools
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from tests.support.processes import free_port


def find_postgres():
    """The folder of PostgreSQL's programs, or None."""
    if not shutil.which("pg_config"):
        return None
    folder = Path(subprocess.check_output(["pg_config", "--bindir"], text=True).strip())
    return folder if (folder / "initdb").exists() else None


class Postgres:
    def __init__(self):
        self.programs = find_postgres()
        self.folder = Path(tempfile.mkdtemp(prefix="run-ledger-postgres-"))
        self.data = self.folder / "data"
        self.port = free_port()
        self._numbers = itertools.count(1)
        # PostgreSQL refuses to run as root.
        self._user = "postgres" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self.folder, self._user)

    def __enter__(self):
        self.run("initdb", "-D", self.data, "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-sync")
        self.start()
        return self

    def __exit__(self, *_):
        if (self.data / "postmaster.pid").exists():
            self.crash()
        shutil.rmtree(self.folder)

    def start(self):
        options = f"-p {self.port} -h 127.0.0.1 -k {self.folder}"
        self.run("pg_ctl", "-D", self.data, "-o", options, "-l", self.folder / "log", "-w", "start")

    def crash(self):
        self.run("pg_ctl", "-D", self.data, "-m", "immediate", "-w", "stop")

    def url(self, database):
        return f"postgresql://postgres@127.0.0.1:{self.port}/{database}"

    def create_database(self):
        name = f"ledger_{next(self._numbers)}"
        self.sql(self.url("postgres"), f"CREATE DATABASE {name}")
        return self.url(name)

    def drop_database(self, url):
        self.sql(self.url("postgres"), f"DROP DATABASE {url.rpartition('/')[2]} WITH (FORCE)")

    def sql(self, url, script):
        return self.run("psql", "-X", "-q", "-At", "-v", "ON_ERROR_STOP=1", url, stdin=script)

    def configure(self, **settings):
        script = "".join(f"ALTER SYSTEM SET {name} = '{value}';" for name, value in settings.items())
        self.sql(self.url("postgres"), f"{script} SELECT pg_reload_conf()")

    @property
    def as_user(self):
        """What goes before a command that refuses to run as root."""
        # Not `user=`, which makes Python fork for real, and gRPC's fork handlers may then kill the child.
        return (
            ["setpriv", "--reuid", self._user, "--regid", self._user, "--clear-groups"] if self._user else []
        )

    def run(self, program, *arguments, stdin=""):
        command = [*self.as_user, self.programs / program, *map(str, arguments)]
        done = subprocess.run(command, cwd=self.folder, input=stdin, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout


class Replica(Postgres):
    """A streaming replica of another server."""

    def __init__(self, primary):
        super().__init__()
        self._primary = primary

    def __enter__(self):
        source = self._primary.url("postgres")
        self.run("pg_basebackup", "-d", source, "-D", self.data, "-R", "--checkpoint=fast", "--no-sync")
        with (self.data / "postgresql.auto.conf").open("a") as settings:
            settings.write("wal_retrieve_retry_interval = '50ms'\n")  # Or a promotion can take five seconds.
        self.start()
        return self

    def promote(self):
        self.run("pg_ctl", "-D", self.data, "-w", "promote")
