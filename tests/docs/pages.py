"""Reading a Markdown page, and doing what it tells its reader to type."""

import re
import shlex
import subprocess
from pathlib import Path

from run_ledger import Client
from tests.support.processes import eventually, is_listening

CHECKOUT = Path(__file__).parents[2]

FENCED = re.compile(r"^```(\w*)\n(.*?)^```$", re.DOTALL | re.MULTILINE)
_INSTALLS = re.compile(r"^(git clone|make|pip) ", re.MULTILINE)
_IN_BACKGROUND = re.compile(r"^run-ledger (.*) &$", re.MULTILINE)
_DIFFERS_EACH_TIME = re.compile(
    r"\d{4}-\d\d-\d\d \d\d:\d\d:\d\d|(?<=succeeded in ).*|(?<=position )\d+|\S+@\S+|\b[0-9a-f]{12,}\b"
)


def blocks(page):
    """The language and text of each fenced block."""
    return FENCED.findall((CHECKOUT / page).read_text(encoding="utf-8"))


def follow(page, site):
    """Run each `sh` block in the site's folder, and give all that they printed.

    A `text` block must be part of what the block before it printed. Blocks that install are left to CI.
    """
    printed = []
    for language, text in blocks(page):
        if language == "sh" and not _INSTALLS.search(text):
            printed.append(_run_block(text, site))
        elif language == "text":
            assert steady(text) in steady(printed[-1]), f"{page} shows:\n{text}\nIt printed:\n{printed[-1]}"
    return "".join(printed)


def _run_block(text, site):
    printed = ""
    for number, part in enumerate(_IN_BACKGROUND.split(text)):
        if number % 2:
            _start(shlex.split(part), site)
            continue
        shell = ["bash", "-euo", "pipefail", "-c", part]
        done = subprocess.run(
            shell, cwd=site.folder, env=site.env, stdin=subprocess.DEVNULL, capture_output=True, text=True
        )
        assert done.returncode == 0, f"{part}\nexit {done.returncode}\n{done.stdout}{done.stderr}"
        printed += done.stdout
    return printed


def _start(arguments, site):
    """A person would wait for it to say that it is ready."""
    process = site.start(*arguments)

    def is_ready():
        assert process.poll() is None, process.log.read_text()
        if not is_listening(site.address):
            return False
        with Client(site.address, token="") as ledger:
            return arguments[0] == "serve" or list(ledger.list_workers())

    eventually(is_ready)


def steady(output):
    """Without its times, durations, positions, user names and hashes."""
    return " ".join(_DIFFERS_EACH_TIME.sub("…", output).split())
