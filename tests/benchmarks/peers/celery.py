"""Times Celery, on a new Redis server each time."""

import shutil
import subprocess
import tempfile
from contextlib import contextmanager

from tests.benchmarks.peers.programs import result, start
from tests.support.processes import eventually, free_port, is_listening


def require_redis():
    if not shutil.which("redis-server"):
        raise SystemExit(
            "Celery needs redis-server, which is not on PATH. Install it, or pick cases with --only."
        )


def drain(postgres, jobs, slots, durable=False):
    with redis(durable) as url:
        count, first, last = result(start("celery", url, jobs, slots))
    assert count == jobs
    # Its start, its last acknowledgement and its shutdown are left out, which favours it.
    return last - first


@contextmanager
def redis(durable):
    port = free_port()
    persistence = ["--appendonly", "yes" if durable else "no", "--appendfsync", "always", "--save", ""]
    with tempfile.TemporaryDirectory() as folder:
        command = ["redis-server", "--bind", "127.0.0.1", "--port", str(port), "--dir", folder, *persistence]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL) as server:
            try:
                eventually(lambda: is_listening(f"127.0.0.1:{port}"))
                yield f"redis://127.0.0.1:{port}"
            finally:
                server.kill()
