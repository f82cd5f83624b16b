import json
import os
from contextlib import chdir
from subprocess import CompletedProcess

import pytest

from run_ledger_cli.main import invoke
from tests.support.common_ledger import common_site  # noqa: F401


class InProcess:
    """Runs commands as `Site.run` does, without the cost of a process."""

    def __init__(self, capsys):
        self._capsys = capsys

    def run(self, *arguments, status=0):
        self._capsys.readouterr()
        code = invoke(list(map(str, arguments)))
        done = CompletedProcess(arguments, code, *self._capsys.readouterr())
        assert code == status, f"exit {code}\n{done.stdout}{done.stderr}"
        return done

    def text(self, *arguments, status=0):
        """What it printed, with single spaces."""
        lines = self.run(*arguments, status=status).stdout.splitlines()
        return "\n".join(" ".join(line.split()) for line in lines)

    def json(self, *arguments, status=0):
        return json.loads(self.run(*arguments, "-o", "json", status=status).stdout)


@pytest.fixture
def cli(capsys, monkeypatch, tmp_path):
    for name in [name for name in os.environ if name.startswith("RUN_LEDGER_")]:
        monkeypatch.delenv(name)
    with chdir(tmp_path):
        yield InProcess(capsys)


@pytest.fixture
def served(cli, common_site, monkeypatch):  # noqa: F811
    monkeypatch.setenv("RUN_LEDGER_ADDRESS", common_site.address)
    return cli
