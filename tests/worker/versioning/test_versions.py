import json
import re
import shutil
from pathlib import Path

import pytest

from run_ledger.formatting.credentials import without_credentials
from run_ledger.git.repository import find_code_version
from run_ledger_worker.pipeline_file.loading import load_pipelines
from run_ledger_worker.versioning.snapshot import take_snapshot
from tests.support.processes import eventually
from tests.worker.rig import commit, git


@pytest.mark.parametrize(
    ("url", "clean"),
    [
        ("https://user:p@ss/word@example.invalid/a.git", "https://example.invalid/a.git"),
        ("https://example.invalid/a.git?token=secret", "https://example.invalid/a.git"),
        ("git@example.invalid:team/a.git", "git@example.invalid:team/a.git"),
        ("secret@example.invalid:team/a.git", "example.invalid:team/a.git"),
        ("/srv/git/a.git", "/srv/git/a.git"),
    ],
)
def test_a_repository_url_loses_its_credentials(url, clean):
    assert without_credentials(url) == clean


def snapshot(folder):
    return take_snapshot(load_pipelines(folder / "p.toml"), None)


def version(folder):
    return snapshot(folder).release.code.version


@pytest.mark.parametrize(
    ("command", "code"),
    [
        ("python load.py --day {{ ds }} --db warehouse.db >> out.txt 2>&1", {"load.py"}),
        ("sqlite3 warehouse.db < load.sql > dump.sql", {"load.sql"}),
        ("psql --file=load.sql | tee dump.sql", {"load.sql"}),
        ("TZ=UTC ./job --config job.json --output=made.yaml state.json", {"job", "job.json"}),
        ("cd jobs\n.venv/bin/python -m a.b", {"jobs/a/b.py"}),
        (["/bin/bash", "-ec", "sh job; cat out/{{ ds }}.sql"], {"job"}),
        (["python", "my job.py"], {"my job.py"}),
    ],
)
def test_outside_git_a_command_lines_code_is_told_from_its_data(tmp_path, command, code):
    names = "load.py warehouse.db out.txt load.sql dump.sql job job.json made.yaml state.json jobs/a/b.py"
    for name in (*names.split(), "my job.py", "jobs/.venv/pyvenv.cfg", "jobs/.venv/bin/python", "out/1.sql"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    (tmp_path / "p.toml").write_text(f"[pipelines.a]\ncommand = {json.dumps(command)}")
    assert snapshot(tmp_path).files.untracked == code


@pytest.mark.parametrize("in_git", [False, True])
def test_the_version_follows_the_code_and_not_what_jobs_write(tmp_path, in_git):
    folder = tmp_path / "one"
    folder.mkdir()
    (folder / "p.toml").write_text(
        '[pipelines.a]\ncommand = "python a.py data.db --out out.csv > report.md"\noutputs = ["*.csv", "report.md"]'
    )
    written = [folder / name for name in ("data.db", "out.csv", "report.md")]
    for path in (folder / "a.py", *written):
        path.write_text("1")
    head = commit(folder) if in_git else "[0-9a-f]{12}"
    first = version(folder)
    assert re.fullmatch(head, first)

    for path in (*written, folder / "new.py"):
        path.write_text("2")
    assert version(Path(shutil.copytree(folder, tmp_path / "two"))) == first

    (folder / "a.py").write_text("2")
    assert version(folder) != first
    assert re.fullmatch(rf"{head}\+[0-9a-f]{{12}}" if in_git else head, version(folder))
    (folder / "a.py").write_text("1")
    assert version(folder) == first


@pytest.mark.parametrize("flag", ["--target-config", "--output", "-o", ">", "| tee"])
def test_a_tracked_file_counts_whatever_comes_before_it(tmp_path, flag):
    (tmp_path / "p.toml").write_text(f'[pipelines.a]\ncommand = "python job.py {flag} prod.yaml"')
    (tmp_path / "prod.yaml").write_text("1")
    head = commit(tmp_path)
    assert version(tmp_path) == head
    (tmp_path / "prod.yaml").write_text("2")
    assert version(tmp_path).startswith(f"{head}+")


def test_an_edit_that_git_was_told_to_overlook_counts(tmp_path):
    (tmp_path / "p.toml").write_text('[pipelines.a]\ncommand = "true"')
    (tmp_path / "prod.yaml").write_text("1")
    head = commit(tmp_path)
    git(tmp_path, "update-index", "--assume-unchanged", "prod.yaml")
    assert version(tmp_path) == head
    (tmp_path / "prod.yaml").write_text("2")
    assert version(tmp_path).startswith(f"{head}+")


def test_code_patterns_count_files_that_appear(tmp_path):
    (tmp_path / "models").mkdir()
    (tmp_path / "p.toml").write_text('[pipelines.a]\ncommand = "dbt run"\ncode = "models"')
    before = snapshot(tmp_path)
    assert not before.other_files_changed()
    (tmp_path / "models/orders.sql").write_text("select 1")
    assert before.other_files_changed()
    assert version(tmp_path) != before.release.code.version


def test_a_folder_has_a_commit_a_dirty_digest_or_no_version(tmp_path):
    (tmp_path / "a.py").write_text("1")
    assert find_code_version(tmp_path) is None
    head = commit(tmp_path)
    git(tmp_path, "remote", "add", "origin", "https://user:secret@example.invalid/a.git")
    (tmp_path / "untracked.py").write_text("1")
    clean = find_code_version(tmp_path, [tmp_path / "a.py"])
    assert (clean.version, clean.commit, clean.repository) == (head, head, "https://example.invalid/a.git")
    named = find_code_version(tmp_path, [tmp_path / "untracked.py"])
    assert named.version == f"{head}+{named.dirty_digest}"
    (tmp_path / "a.py").unlink()
    assert find_code_version(tmp_path).version not in (head, named.version)


def test_after_a_git_pull_under_a_live_worker_each_run_is_recorded_under_the_code_that_ran(rig):
    origin, clone = rig.folder / "origin", rig.folder / "clone"
    rig.write("origin/p.toml", '[pipelines.pulled]\ncommand = "sh job.sh old"')
    rig.write(
        "origin/job.sh", ". ./lib.sh; echo $1 $word; while [ -e hold ]; do touch held; sleep 0.02; done"
    )
    rig.write("origin/lib.sh", "word=one")
    first = commit(origin)
    git(rig.folder, "clone", "-q", "origin", "clone")
    worker = rig.worker("clone/p.toml")

    def ran(run_id):
        (attempt,) = rig.ended(run_id).attempts
        return attempt.code_version, rig.log(run_id).strip(), attempt.code_changed

    assert ran(rig.start("pulled")) == (first, "old one", False)

    rig.write("origin/p.toml", '[pipelines.pulled]\ncommand = "sh job.sh new"')
    second = commit(origin)
    git(clone, "pull", "-q")
    assert ran(rig.start("pulled")) == (second, "new one", False)

    # No command names this file, and it changes while a job runs.
    (clone / "hold").touch()
    during = rig.start("pulled")
    eventually((clone / "held").exists)
    rig.write("clone/lib.sh", "word=two")
    (clone / "hold").unlink()
    assert ran(during) == (second, "new one", True)
    dirty = find_code_version(clone).version
    assert ran(rig.start("pulled")) == (dirty, "new two", False)

    rig.write("clone/p.toml", '[pipelines.pulled]\ncomand = "sh job.sh newer"')
    waiting = rig.start("pulled")
    eventually(lambda: (hold := rig.client.get_run(waiting).hold) and hold.kind == "no_worker")
    assert "Did you mean command?" in worker.log.read_text()
    git(clone, "checkout", "-q", ".")
    assert ran(waiting) == (second, "new one", False)


def test_restarts_on_one_commit_make_one_version_and_a_given_version_wins(rig):
    rig.write("code/p.toml", '[pipelines.restarted]\ncommand = "date >> out"')
    head = commit(rig.folder / "code")
    versions = []
    for options in ((), (), ("--code-version", "v7")):
        worker = rig.worker("code/p.toml", *options)
        versions.append(rig.run("restarted").code_version)
        worker.terminate()
        assert worker.wait() == 0
    assert versions == [head, head, "v7"]
    assert len(list(rig.client.list_code_versions("restarted"))) == 2


def test_what_ran_during_a_pull_counts_as_the_work_of_both_commits(rig):
    folder = rig.folder / "moving"
    rig.write(
        "moving/p.toml", '[pipelines.moving]\nschedule = "@daily"\nidempotent = true\ncommand = "sh job.sh"'
    )
    rig.write("moving/job.sh", "touch held; while [ ! -e go ]; do sleep 0.02; done; sh step.sh")
    rig.write("moving/step.sh", "echo good")
    good = commit(folder)
    rig.worker("moving/p.toml")
    run_id = rig.start("moving", logical_date="2026-03-01")
    eventually((folder / "held").exists)
    rig.write("moving/step.sh", "echo bad")
    git(folder, "commit", "-qam", "Break the step")
    bad = find_code_version(folder).version
    (folder / "go").touch()

    assert rig.ended(run_id).attempts[0].code_version == good
    assert rig.log(run_id).strip() == "bad"
    eventually(lambda: bad in [use.version for use in rig.client.list_code_versions()])
    for version in (good, bad):
        assert rig.client.plan_backfill("moving", produced_by=[version]).plans[0].runs == 1
    assert rig.client.revoke_code_version(bad, reason="bad", dry_run=True).tainted == {"moving": 1}
