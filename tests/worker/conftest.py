import pytest

from tests.support.processes import Site
from tests.worker.rig import Rig


@pytest.fixture(autouse=True)
def cached_bytecode(monkeypatch):
    """Without it, each process spends a second compiling its libraries."""
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)


@pytest.fixture(scope="session")
def shared_ledger(tmp_path_factory):
    folder = tmp_path_factory.mktemp("ledger")
    with Site(folder, f"sqlite:///{folder}/ledger.db") as site:
        site.serve()
        yield site.address


@pytest.fixture
def rig(tmp_path, shared_ledger):
    """A folder of its own on a ledger that tests share, so each names its pipelines differently."""
    with Site(tmp_path, None) as site:
        site.env["RUN_LEDGER_ADDRESS"] = shared_ledger
        rig = Rig(site)
        with rig.client:
            yield rig
