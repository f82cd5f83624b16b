"""A shell that does what a page tells its reader to type.

| A block that is labelled | Is |
|---|---|
| `sh` | Run. Every command must succeed |
| `sh exit=N` | Run. Its one command must exit with N |
| `text` | Compared with what the block before it printed |
"""

import itertools
import os
import re
import signal
import subprocess
from contextlib import suppress

from tests.docs.pages import blocks, is_excerpt
from tests.support.processes import free_port

# What the ledger, a worker, the notifier and `dev` log once they can be used.
_READY = '"event": "(active|standing by|connected|notifying)"'
_DEV_READY = "^Ready"


class Terminal:
    """One bash process, so variables, functions and background jobs last from block to block."""

    def __init__(self, site, scratch):
        self.site = site
        self._files = (scratch / str(number) for number in itertools.count())
        self._addresses = {
            "127.0.0.1:7411": site.address,
            "127.0.0.1:7412": site.env["RUN_LEDGER_WEB_LISTEN"],
        }
        self._bash = None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self._bash:
            with suppress(ProcessLookupError):
                os.killpg(self._bash.pid, signal.SIGKILL)
            self._bash.communicate()

    def follow(self, page):
        printed = ""
        for label, text in blocks(page):
            if found := re.fullmatch(r"sh(?: exit=(\d+))?", label):
                printed = self.run(text, int(found[1] or 0))
            elif label == "text":
                assert is_excerpt(text, printed), f"{page} shows:\n{text}\nIt printed:\n{printed}"

    def run(self, commands, status=0):
        """Run commands, and return their standard output and error."""
        script, output = next(self._files), next(self._files)
        commands = re.sub(r"127\.0\.0\.1:74\d\d", self._free_address, commands)
        script.write_text(re.sub(r"^(.*) &$", self._start_and_wait, commands, flags=re.MULTILINE))
        source = f"source {script} </dev/null >{output} 2>&1"
        # Inside `||`, a failure does not end the shell.
        reply = self._ask(f"{source} && echo 0 || echo $?" if status else f"{source}; echo 0")
        printed = output.read_text()
        for documented, actual in self._addresses.items():
            printed = printed.replace(actual, documented)
        assert reply == str(status), f"{commands}\nexit {reply or self._bash.wait()}\n{printed}"
        return printed

    def _ask(self, line):
        # It starts late, so that a test can first add to the site's environment.
        self._bash = self._bash or subprocess.Popen(
            ["bash", "-euo", "pipefail"],
            cwd=self.site.folder,
            env=self.site.env | {"PYTHONUNBUFFERED": "1"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            start_new_session=True,
        )
        print(line, file=self._bash.stdin, flush=True)
        return self._bash.stdout.readline().strip()

    def _free_address(self, documented):
        return self._addresses.setdefault(documented[0], f"127.0.0.1:{free_port()}")

    def _start_and_wait(self, line):
        """A person would wait for a server to say that it is ready."""
        log, ready = next(self._files), _DEV_READY if "run-ledger dev" in line[1] else _READY
        return (
            f"{line[1]} >{log} 2>&1 &\n"
            f"until grep -sqE '{ready}' {log}; do kill -0 $! || {{ cat {log}; exit 1; }}; sleep 0.05; done"
        )
