"""Fixtures for tests that share a ledger process. Each conftest that imports `common_site` gets its own."""

import os
import secrets

import pytest

from run_ledger import Client
from run_ledger_cli.main import invoke
from tests.support.processes import Site


@pytest.fixture(scope="session")
def common_site(tmp_path_factory):
    """One ledger for the tests that only need some ledger. Each keeps to pipelines of its own."""
    folder = tmp_path_factory.mktemp("common")
    with Site(folder, f"sqlite:///{folder}/ledger.db") as site:
        site.serve()
        yield site


@pytest.fixture
def client(common_site):
    with Client(common_site.address, token="") as client:
        yield client


@pytest.fixture
def command(common_site, capsys):
    """Runs a command line in this process, on that ledger, and gives what it printed."""

    def command(*arguments, status=0):
        code = invoke(["--address", common_site.address, *map(str, arguments)])
        printed = "".join(capsys.readouterr())
        assert code == status, printed
        return printed

    return command


@pytest.fixture
def name():
    """A pipeline's name that no other test has."""
    return f"orders_{secrets.token_hex(4)}"


@pytest.fixture(autouse=True)
def own_settings(monkeypatch, tmp_path):
    for setting in [setting for setting in os.environ if setting.startswith("RUN_LEDGER_")]:
        monkeypatch.delenv(setting)
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))
