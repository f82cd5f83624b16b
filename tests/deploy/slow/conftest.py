import os

import pytest

from tests.deploy.stage import ROOT, Stage, copy_of_deploy

TOOLS = ROOT / ".venv-deploy"


@pytest.fixture(autouse=True)
def tools(monkeypatch):
    """The tools that `make test-deploy` fetched come first, and know nothing of this machine's clusters."""
    assert (TOOLS / ".installed").exists(), "run these with `make test-deploy`"
    monkeypatch.setenv("PATH", f"{TOOLS / 'bin'}{os.pathsep}{os.environ['PATH']}")
    for name in list(os.environ):
        if name.startswith(("KUBE", "COMPOSE_", "DOCKER_", "ETCD")) or name.lower() in (
            "http_proxy",
            "https_proxy",
        ):
            monkeypatch.delenv(name)


@pytest.fixture
def stage(tmp_path, tools):
    with Stage(tmp_path) as stage:
        yield stage


@pytest.fixture
def deploy(tmp_path):
    return copy_of_deploy(tmp_path)
