import os

import pytest
from hypothesis import HealthCheck, settings

from tests.support.ledger import Ledger
from tests.support.postgres import Postgres, find_postgres
from tests.support.processes import Site
from tests.support.receiver import Receiver

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("FAIL_ON_SKIP"):
        report.outcome = "failed"
        report.longrepr = f"No test may be skipped here: {report.longrepr}"
    return report


@pytest.fixture(scope="session")
def postgres():
    if not find_postgres():
        pytest.skip("PostgreSQL is not installed, so only SQLite is tested")
    with Postgres() as server:
        yield server


@pytest.fixture
def sqlite_url(tmp_path_factory):
    return f"sqlite:///{tmp_path_factory.mktemp('database')}/ledger.db"


@pytest.fixture
def postgres_url(postgres):
    return postgres.create_database()


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request):
    return request.getfixturevalue(f"{request.param}_url")


@pytest.fixture
def site(tmp_path, sqlite_url):
    """A place to run real processes, on SQLite."""
    with Site(tmp_path, sqlite_url) as site:
        yield site


@pytest.fixture
def each_site(tmp_path, database_url):
    """The same, once on each database."""
    with Site(tmp_path, database_url) as site:
        yield site


@pytest.fixture
async def ledger(sqlite_url):
    """A ledger in this process, on SQLite, whose clock the test moves."""
    async with Ledger(sqlite_url) as ledger:
        yield ledger


@pytest.fixture
async def each_ledger(database_url):
    """The same, once on each database."""
    async with Ledger(database_url) as ledger:
        yield ledger


@pytest.fixture
def receiver():
    with Receiver() as receiver:
        yield receiver
