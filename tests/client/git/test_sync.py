"""Sending a clone's commits to a real ledger."""

import pytest

from run_ledger import AsyncClient, errors
from run_ledger.transport.connection import Connection
from tests.client.clones import Repo


@pytest.fixture
def repo(tmp_path, name):
    """Its first commit is its own, so that the shared ledger has none of its commits."""
    repo = Repo(tmp_path / "repo")
    repo.commit(name)
    return repo


@pytest.fixture
def sent(monkeypatch):
    """Copies of the requests that clients send."""
    requests, send = [], Connection._send

    def note_and_send(connection, call, address):
        requests.append(type(call.request).FromString(call.request.SerializeToString()))
        return send(connection, call, address)

    monkeypatch.setattr(Connection, "_send", note_and_send)
    return requests


def commits_in(requests):
    return [commit.id for request in requests for commit in getattr(request, "commits", ())]


def test_a_repeat_asks_one_question_and_a_new_commit_is_sent_alone(client, tmp_path, name, sent):
    repo = Repo(tmp_path)
    repo.import_commits((name.encode(), [b"job.sql"]) for _ in range(500))
    assert client.sync_commits(repo.folder) == 500
    sent.clear()
    assert client.sync_commits(repo.folder) == 0
    assert [len(request.ids) for request in sent] == [1]

    new = repo.commit("One more")
    assert client.sync_commits(repo.folder) == 1
    assert commits_in(sent) == [new]
    assert sum(len(getattr(request, "ids", ())) for request in sent) < 250
    assert client.find_commits([new]).complete == [new]


async def test_the_async_client_sends_the_revisions_that_it_is_given(common_site, repo):
    repo.git("checkout", "-b", "side")
    side = repo.commit("On the side")
    repo.git("checkout", "main")
    async with AsyncClient(common_site.address, token="") as client:
        assert await client.sync_commits(repo.folder) == 1
        assert (await client.find_commits([side])).complete == []
        assert await client.sync_commits(repo.folder, ["side"]) == 1
        with pytest.raises(errors.UnknownRevision):
            await client.sync_commits(repo.folder, "absent")


def test_a_shallow_clone_never_passes_its_oldest_commit_off_as_a_root(client, repo, tmp_path):
    boundary, head = repo.commit("Second"), repo.commit("Third")
    assert client.sync_commits(Repo(tmp_path / "shallow", clone_of=repo, depth=2).folder) == 1
    found = client.find_commits([boundary, head])
    assert (found.complete, found.known) == ([], [head])

    assert client.sync_commits(repo.folder) == 2
    assert client.find_commits([head]).complete == [head]


def test_more_than_one_request_holds_is_sent_in_several(client, tmp_path, name, sent):
    repo = Repo(tmp_path)
    paths = [b"%s/%d" % (b"d" * 3000, number) for number in range(1000)]
    repo.import_commits((name.encode(), paths) for _ in range(6))
    assert client.sync_commits(repo.folder) == 6
    sizes = [request.ByteSize() for request in sent]
    assert max(sizes) < 16 << 20 < sum(sizes)
