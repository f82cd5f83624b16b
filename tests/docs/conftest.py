import os

import pytest

from tests.docs.terminal import Terminal
from tests.support.processes import free_port


@pytest.fixture
def reader(site, tmp_path_factory):
    """A terminal in an empty folder, with free ports in place of the default ones, and a name for git."""
    site.env["RUN_LEDGER_LISTEN"] = site.address
    site.env["RUN_LEDGER_WEB_LISTEN"] = f"127.0.0.1:{free_port()}"
    site.env["XDG_STATE_HOME"] = str(tmp_path_factory.mktemp("state"))
    site.env["GIT_CONFIG_GLOBAL"] = os.devnull
    for role in ("AUTHOR", "COMMITTER"):
        site.env |= {f"GIT_{role}_NAME": "Test", f"GIT_{role}_EMAIL": "test@example.com"}
    with Terminal(site, tmp_path_factory.mktemp("terminal")) as terminal:
        yield terminal
