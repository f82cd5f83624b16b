"""Installing as a user does. It needs a package index, so only `make test-packaging` runs it."""

import os
import subprocess
import sys

import pytest

from tests.docs.pages import CHECKOUT


def run(*command, cwd):
    env = {key: value for key, value in os.environ.items() if not key.startswith(("PYTHON", "RUN_LEDGER_"))}
    done = subprocess.run(command, cwd=cwd, env=env, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def wheel(folder):
    run(folder / "venv/bin/pip", "wheel", "--no-deps", CHECKOUT, cwd=folder)
    [built] = folder.glob("*.whl")
    return built


def git_url(_):
    return f"git+{CHECKOUT.as_uri()}"


@pytest.mark.timeout(600)
@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_install_gives_a_working_demo_outside_the_checkout(tmp_path, source):
    programs = tmp_path / "venv" / "bin"
    run(sys.executable, "-m", "venv", "venv", cwd=tmp_path)
    run(programs / "pip", "install", "--no-compile", source(tmp_path), cwd=tmp_path)

    story = run(programs / "run-ledger", "demo", cwd=tmp_path)
    assert ("too much" in story, story.count(": correct.")) == (True, 1)
    assert "Verified" in run(programs / "run-ledger", "db", "verify", cwd=tmp_path / "run-ledger-demo")
