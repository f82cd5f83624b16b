"""The environments that `make test-integrations` installs, and processes started in them."""

import os
import signal
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from tests.support.processes import eventually

ROOT = Path(__file__).parents[3]
PATIENCE = 600
"""Seconds. It only ends a hang, so it allows for a slow machine."""


def program(environment, name="python"):
    path = ROOT / f".venv-{environment}" / "bin" / name
    assert path.exists(), "run these tests with `make test-integrations`"
    return str(path)


def wait_until(condition):
    """It asks seldom, to leave the processor to what it waits for."""
    eventually(lambda: condition() or time.sleep(0.5), PATIENCE)


def run(site, *command):
    done = subprocess.run(
        command, cwd=site.folder, env=site.env, stdin=subprocess.DEVNULL, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@contextmanager
def background(site, name, *command):
    """Runs a command, with its output in `process.log`, and afterwards ends it and all that it started."""
    log = site.folder / f"{name}.log"
    with log.open("ab") as output:
        process = subprocess.Popen(
            command,
            cwd=site.folder,
            env=site.env,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            start_new_session=True,
        )
    process.log = log
    try:
        yield process
    finally:
        with suppress(psutil.NoSuchProcess):
            for child in psutil.Process(process.pid).children(recursive=True):
                with suppress(psutil.NoSuchProcess):
                    child.kill()
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()
        print(f"--- {name}\n{log.read_text(errors='replace')[-6000:]}")


def days(rows):
    """The days of the month of some listed partitions."""
    return [int(row["logical_date"][8:10]) for row in rows]


def planned(site, pipeline, *options):
    plan = site.json("backfill", "create", pipeline, "--dry-run", "--force", *options)
    return days(row for row in plan if row["action"] == "run")
