"""The commands in the docs work as they are written."""

import os

import pytest

from tests.docs.pages import follow
from tests.support.processes import free_port


@pytest.fixture
def reader(site):
    """An empty folder, with free ports in place of the default ones, and git with a name to commit under."""
    site.env["RUN_LEDGER_LISTEN"] = site.address
    site.env["RUN_LEDGER_WEB_LISTEN"] = f"127.0.0.1:{free_port()}"
    site.env["GIT_CONFIG_GLOBAL"] = os.devnull
    for role in ("AUTHOR", "COMMITTER"):
        site.env |= {f"GIT_{role}_NAME": "Test", f"GIT_{role}_EMAIL": "test@example.com"}
    return site


def test_the_readme_gets_a_new_user_running(reader):
    follow("README.md", reader)
    hello = reader.json("partitions", "list", "hello")
    march = reader.json("partitions", "list", "daily_orders", "--to-date", "2026-03-31")
    assert [partition["status"] for partition in hello + march] == ["succeeded"] * (7 + 31)


def test_the_guide_for_tenants_loads_each_key_once(reader):
    follow("docs/guides/tenants.md", reader)
    assert len(set((reader.folder / "loaded").read_text().splitlines())) == 6
    assert sorted((reader.folder / "imported").read_text().split()) == ["in/a.csv", "in/b.csv"]


def test_the_guide_repairs_a_bug_and_the_audit_page_finds_the_record(reader):
    follow("docs/guides/a-bug-shipped.md", reader)
    follow("docs/reference/audit.md", reader)
    written = [*reader.folder.glob("revenue-*"), *reader.folder.glob("report-*")]
    assert [file.read_text() for file in written] == ['{"dollars": 80}\n'] * 6
