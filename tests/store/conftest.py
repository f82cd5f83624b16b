from dataclasses import dataclass

import pytest

from tests.store.direct import dump, is_sqlite, restore
from tests.store.sample import record_sample


@dataclass
class Sample:
    url: str
    answers: dict


@pytest.fixture
def server(request, database_url):
    """The PostgreSQL server, which a test on SQLite must not need."""
    return None if is_sqlite(database_url) else request.getfixturevalue("postgres")


@pytest.fixture(scope="session")
def recordings():
    return {}


@pytest.fixture
async def sample(database_url, server, recordings):
    """A stopped ledger that holds the sample history, once on each database."""
    if server in recordings:
        restore(database_url, recordings[server][0], server)
    else:
        answers = await record_sample(database_url)
        recordings[server] = dump(database_url, server), answers
    return Sample(database_url, recordings[server][1])
