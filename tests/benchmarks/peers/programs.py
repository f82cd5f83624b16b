"""Runs a peer's program in that peer's own environment, which `make bench` installs."""

import json
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[3]
ENVIRONMENTS = Path(__file__).with_name("environments")


def start(peer, *arguments):
    command = [ROOT / f".venv-{peer}/bin/python", ENVIRONMENTS / f"{peer}_jobs.py", *map(str, arguments)]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def result(process):
    output, _ = process.communicate(timeout=600)
    assert process.returncode == 0
    return json.loads(output)
