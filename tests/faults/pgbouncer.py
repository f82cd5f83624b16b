"""A real PgBouncer in front of a test's PostgreSQL."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest

from tests.support.processes import eventually, free_port, is_listening


@contextmanager
def pgbouncer(postgres, url, **settings):
    """Gives the same database's URL through it."""
    program = shutil.which("pgbouncer", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
    if not program:
        pytest.skip("PgBouncer is not installed")
    port = free_port()
    settings |= {"listen_addr": "127.0.0.1", "listen_port": port, "unix_socket_dir": "", "auth_type": "any"}
    lines = ["[databases]", f"* = host=127.0.0.1 port={postgres.port} user=postgres", "[pgbouncer]"]
    file = postgres.folder / f"pgbouncer-{port}.ini"
    file.write_text("\n".join(lines + [f"{name} = {value}" for name, value in settings.items()]))
    with subprocess.Popen([*postgres.as_user, program, "--quiet", file]) as process:
        try:
            eventually(lambda: is_listening(f"127.0.0.1:{port}"))
            yield url.replace(f":{postgres.port}/", f":{port}/")
        finally:
            process.kill()
