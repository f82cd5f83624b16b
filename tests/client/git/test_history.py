import pytest

from run_ledger import errors
from run_ledger.git.history import Clone
from tests.client.clones import Repo


def read_all(folder):
    clone = Clone.open(folder)
    return {commit.id: commit for commit in clone.read(clone.ancestors(["HEAD"]))}


def test_a_commit_has_its_parents_and_the_files_that_differ_from_the_first(tmp_path):
    repo = Repo(tmp_path)
    root = repo.commit("Start", {"jobs/a.sql": "a", "README.md": "r"})
    repo.git("checkout", "-b", "side")
    side = repo.commit("On the side", {"b.sql": "b"})
    repo.git("checkout", "main")
    empty = repo.commit("")
    repo.git("mv", "README.md", "NOTES.md")
    moved = repo.commit("Rename\n\nA body.")
    repo.git("merge", "side", "-m", "Merge")
    merge = repo.git("rev-parse", "HEAD")

    commits = read_all(tmp_path / "jobs")
    assert {id: (each.subject, each.parents, each.paths) for id, each in commits.items()} == {
        root: ("Start", [], ["README.md", "jobs/a.sql"]),
        side: ("On the side", [root], ["b.sql"]),
        empty: ("", [root], []),
        moved: ("Rename", [empty], ["NOTES.md", "README.md"]),
        merge: ("Merge", [moved, side], ["b.sql"]),
    }
    assert commits[root].committed_at_us == int(repo.git("log", "-1", "--format=%ct", root)) * 10**6


def test_odd_bytes_in_subjects_and_paths_survive(tmp_path):
    paths = [b'"\\nfirst"', b"a b", "größe.sql".encode(), b"\xff.sql"]
    Repo(tmp_path).import_commits([(b"/\x1b[31m caf\xe9 \r%H", paths), (b"Next", [b"x"])])
    later, odd = read_all(tmp_path).values()
    assert odd.subject == "/\x1b[31m caf\\xe9 \r%H"
    assert odd.paths == ["\nfirst", "a b", "größe.sql", "\\xff.sql"]
    assert later.paths == ["x"]


def test_a_commit_with_too_many_files_says_that_there_are_more(tmp_path):
    Repo(tmp_path).import_commits((b"Vendor", [b"%0100d" % n for n in range(many)]) for many in (1000, 1001))
    found = [(len(commit.paths), commit.more_paths) for commit in read_all(tmp_path).values()]
    assert found == [(1000, True), (1000, False)]


def test_a_damaged_repository_is_an_error_and_not_a_commit_with_no_files(tmp_path):
    repo = Repo(tmp_path)
    repo.commit("Start", {"jobs/a.sql": "a"})
    tree = repo.git("rev-parse", "HEAD:jobs")
    (tmp_path / ".git/objects" / tree[:2] / tree[2:]).unlink()
    clone = Clone.open(tmp_path)
    with pytest.raises(errors.SetupError, match="cannot read the commits"):
        next(clone.read(clone.ancestors(["HEAD"])))
