"""Runs what a deployment would run as plain processes: on loopback ports, with folders in the place of mounts."""

import re
import shutil
import ssl
import subprocess
from pathlib import Path
from urllib.request import HTTPSHandler, ProxyHandler, build_opener

from tests.support.processes import RUN_LEDGER, Site, eventually, free_port

ROOT = Path(__file__).parents[2]
DEPLOY = ROOT / "deploy"
PATIENCE_S = 180

_ADDRESS = re.compile(r"([\w.-]+):(741\d)\b")
_OWN_HOST = ("0.0.0.0", "127.0.0.1")


def output_of(*command, **options):
    done = subprocess.run([*map(str, command)], capture_output=True, text=True, **options)
    assert done.returncode == 0, f"{command}\n{done.stdout}{done.stderr}"
    return done.stdout


def copy_of_deploy(folder):
    """Scripts write keys beside themselves, so they run in a copy, without those of whoever runs the tests."""
    return Path(
        shutil.copytree(DEPLOY, folder / "deploy", ignore=shutil.ignore_patterns("certificates", ".env"))
    )


def recipe(heading):
    """The commands that deploy/README.md gives under a heading."""
    return re.search(rf"^## {heading}$.*?^```sh\n(.*?)^```", (DEPLOY / "README.md").read_text(), re.M | re.S)[
        1
    ]


def fetch(url, authority=None):
    """The body of a page, or None if it gives an error or no answer."""
    secure = HTTPSHandler(context=ssl.create_default_context(cafile=authority))
    try:
        with build_opener(ProxyHandler({}), secure).open(url, timeout=30) as response:
            return response.read().decode()
    except OSError:
        return None


class Stage(Site):
    def __init__(self, folder):
        super().__init__(folder, database_url=None)
        del self.env["RUN_LEDGER_ADDRESS"]
        self._addresses = {}

    def address_of(self, host, port):
        if (host, port) not in self._addresses:
            # A port stays free until its process starts, so it may be found twice.
            while (address := f"127.0.0.1:{free_port()}") in self._addresses.values():
                pass
            self._addresses[host, port] = address
        return self._addresses[host, port]

    def translate(self, text, host, mounts):
        """Text as `host` would read it, with its addresses and paths moved to this machine."""
        text = _ADDRESS.sub(
            lambda found: self.address_of(host if found[1] in _OWN_HOST else found[1], int(found[2])), text
        )
        paths = "|".join(map(re.escape, sorted(mounts, key=len, reverse=True)))
        return re.sub(paths, lambda found: str(mounts[found[0]]), text) if mounts else text

    def launch(self, host, arguments, variables, mounts):
        """Start `run-ledger` with these settings alone."""
        command = [self.translate(word, host, mounts) for word in arguments]
        plain = self.env
        self.env = plain | {name: self.translate(value, host, mounts) for name, value in variables.items()}
        try:
            return self.start(*command)
        finally:
            self.env = plain

    def command(self, arguments, variables):
        return output_of(RUN_LEDGER, *arguments, env=self.env | variables, cwd=self.folder).strip()

    def wait_for(self, condition, *processes):
        """Wait, and fail with its log as soon as one of these processes has ended."""

        def holds():
            for process in processes:
                assert process.poll() is None, process.log.read_text()
            return condition()

        return eventually(holds, PATIENCE_S)


def stop(*processes):
    for process in processes:
        process.terminate()
        assert process.wait(PATIENCE_S) == 0, process.log.read_text()
