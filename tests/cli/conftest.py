import json
import os
from contextlib import chdir
from subprocess import CompletedProcess

import pytest

from run_ledger_cli.main import invoke
from tests.support.processes import Site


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


@pytest.fixture(scope="session")
def shared_site(tmp_path_factory):
    """One ledger for the tests that only need some ledger. Each keeps to pipelines of its own."""
    folder = tmp_path_factory.mktemp("shared")
    with Site(folder, f"sqlite:///{folder}/ledger.db") as site:
        site.serve()
        yield site


@pytest.fixture
def served(cli, shared_site, monkeypatch):
    monkeypatch.setenv("RUN_LEDGER_ADDRESS", shared_site.address)
    return cli
