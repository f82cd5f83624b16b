"""`repair` and its neighbours, on real commits whose runs were imported into a shared ledger."""

import csv
import io
import itertools
import secrets
from contextlib import chdir
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

import pytest

from run_ledger import Client, CodeVersion, ExternalRun, PipelineDefinition
from run_ledger.methods import commits
from tests.cli.commands.test_bad_input import refused
from tests.client.clones import Repo

ODD_SUBJECT = "Count refunds \x1b]0;title\x07"


@dataclass
class Story:
    """A good commit wrote March 1. The bug wrote March 2, and a commit after it March 3. The fix has not run."""

    client: Client
    repo: Repo
    pipeline: str
    good: str
    bug: str
    later: str
    fix: str

    def record(self, day, version, **output):
        now = datetime.now(UTC) + timedelta(seconds=day)
        run = ExternalRun(
            source="test",
            external_id=f"{self.pipeline}-{day}",
            pipeline=self.pipeline,
            state="succeeded",
            interval_start=f"2026-03-{day:02}",
            started_at=now,
            ended_at=now,
            code=CodeVersion(version),
            output=output,
        )
        self.client.report_runs([run])

    def days(self, condition):
        partitions = self.client.list_partitions(self.pipeline, to_date="2026-03-09")
        return [each.logical_date.day for each in partitions if getattr(each, condition)]

    def position(self):
        return self.client.get_checkpoint().position


@pytest.fixture
def story(served, common_site, tmp_path):
    name, repo = f"orders_{secrets.token_hex(4)}", Repo(tmp_path / "repo")
    subjects = [name, ODD_SUBJECT, "Tidy", "Stop counting refunds"]
    ids = [repo.commit(subject, {"load.sh": subject}) for subject in subjects]
    with Client(common_site.address, token="") as client, chdir(repo.folder):
        client.apply_pipelines([PipelineDefinition(name, "@daily", idempotent=True)], backfill_only=True)
        story = Story(client, repo, name, *ids)
        for day, rows in {1: 1000, 2: 1500, 3: 1510}.items():
            story.record(day, ids[day - 1], rows=rows)
        yield story


def test_a_dry_run_takes_git_revisions_and_records_nothing(served, story):
    story.repo.git("tag", "-a", "the-fix", "-m", "A release")
    before = story.position()
    line = ["repair", story.pipeline, "--introduced", "HEAD~2", "--fixed", "the-fix", "--reason", "refunds"]
    plan = served.text(*line, "--dry-run")
    assert f"every version that contains {story.bug[:12]} and not the fix {story.fix[:12]}" in plan
    assert f"{story.pipeline}: 2 tainted partitions (UTC)\nDates 2026-03-02 to 2026-03-03" in plan
    assert "Note No connected worker has code that contains the fix yet" in plan
    assert served.json(*line, "--dry-run")["spec"]["introduced"] == [story.bug]
    assert story.position() == before


def test_repeating_a_repair_gives_the_same_one_and_its_backfill_names_it(served, story):
    line = ["repair", story.pipeline, "--introduced", story.bug[:7], "--fixed", "HEAD", "--reason", "refunds"]
    repair = served.json(*line)
    assert served.text(*line).startswith(f"Repair {repair['id']} of {story.pipeline}\n")
    assert story.days("tainted") == [2, 3]
    [backfill] = story.client.get_repair(repair["id"]).pipelines[0].backfill_ids
    assert f"Part of repair {repair['id']}" in served.text("backfill", "show", backfill)

    served.run("backfill", "pause", backfill)
    assert f"backfill resume {backfill}" in served.text(*line, "--wait", status=3)
    served.run("backfill", "cancel", backfill)
    assert story.client.wait_for_repair(repair["id"]).state == "cancelled"


@pytest.mark.parametrize("command", ["repair {} --reason bug", "code revoke --reason bug --pipeline {}"])
def test_bad_revisions_name_their_cause_and_record_nothing(served, story, command):
    story.repo.git("tag", "twice", story.bug)
    story.repo.git("branch", "twice", story.later)
    before = story.position()
    for flags, name, cause in [
        ("--introduced nonesuch --fixed HEAD", "UnknownRevision", "'nonesuch'"),
        (f"--introduced HEAD~2 --fixed {'0' * 40}", "UnknownRevision", "git fetch"),
        ("--introduced=--all --fixed HEAD", "UnknownRevision", "'--all'"),
        ("--introduced HEAD:load.sh --fixed HEAD", "UnknownRevision", "load.sh"),
        ("--introduced twice --fixed HEAD", "AmbiguousRevision", "'twice'"),
        ("--introduced HEAD --fixed HEAD~2", "InvalidRequest", "Swap --introduced and --fixed"),
    ]:
        refused(served, f"{command.format(story.pipeline)} {flags}", name, cause)
    assert story.position() == before


def test_a_prefix_of_two_commits_is_ambiguous(served, story, tmp_path):
    crowded = Repo(tmp_path / "crowded")
    crowded.import_commits((b"Crowd", []) for _ in range(1500))
    story.repo.git("fetch", crowded.folder, "main")
    prefixes = sorted(commit[:4] for commit in crowded.git("rev-list", "main").split())
    shared = next(prefix for prefix, following in itertools.pairwise(prefixes) if prefix == following)
    before = story.position()
    line = f"repair {story.pipeline} --introduced {shared} --fixed HEAD --reason bug"
    refused(served, line, "AmbiguousRevision", shared)
    assert story.position() == before


def test_another_repository_or_a_shallow_clone_is_refused(served, story, tmp_path):
    other, shallow = Repo(tmp_path / "other"), Repo(tmp_path / "shallow", clone_of=story.repo, depth=3)
    other.commit("One")
    other.commit("Two")
    before, flags = story.position(), "--introduced HEAD~1 --fixed HEAD --reason bug"
    for line in (f"repair {story.pipeline} {flags}", f"code revoke --pipeline {story.pipeline} {flags}"):
        with chdir(other.folder):
            refused(served, line, "WrongRepository", "another repository")
        with chdir(shallow.folder):
            refused(served, line, "ShallowClone", "git fetch --unshallow")
    with chdir(shallow.folder):
        refused(served, "code sync", "ShallowClone", "git fetch --unshallow")
    with chdir(tmp_path):
        refused(served, "code sync", "SetupError", "not a git repository")
    assert story.position() == before


def test_more_commits_than_a_request_carries_are_sent_by_code_sync_first(served, story, monkeypatch):
    monkeypatch.setattr(commits, "_MOST_COMMITS", 2)
    line = f"code revoke --pipeline {story.pipeline} --introduced HEAD~2 --reason bug"
    refused(served, line, "LimitExceeded", "code sync")
    assert served.text("code", "sync") == "Recorded 4 new commits."
    served.run(*line.split())


def test_the_command_that_a_revocation_suggests_outlives_the_next_commit(served, story):
    shown = served.text(
        "code", "revoke", "--pipeline", story.pipeline, "--introduced", "HEAD~2", "--reason", "bug"
    )
    assert f"run-ledger repair {story.pipeline} --introduced {story.bug[:12]} --fixed COMMIT" in shown


def test_a_version_that_the_ledger_knows_is_revoked_from_any_clone(served, story, tmp_path):
    story.record(4, name := f"v{story.pipeline}")
    other = Repo(tmp_path / "other")
    head = other.commit(f"Unrelated to {story.pipeline}")
    other.git("tag", name)
    with chdir(other.folder):
        assert (
            served.json("code", "revoke", name, "--pipeline", story.pipeline, "--reason", "bug")["version"]
            == name
        )
    assert story.days("tainted") == [4]
    assert story.client.find_commits([head]).complete == []


def test_a_range_is_restored_by_the_revision_that_revoked_it(served, story):
    served.run("code", "revoke", "--introduced", "HEAD~2", "--pipeline", story.pipeline, "--reason", "a bug")
    assert story.days("tainted") == [2, 3]
    served.run("code", "restore", "HEAD~2", "--pipeline", story.pipeline)
    assert story.days("tainted") == []


def test_outside_a_clone_it_takes_the_prefixes_that_the_ledger_knows(served, story, tmp_path):
    line = [
        "code",
        "revoke",
        "--introduced",
        story.bug[:8],
        "--pipeline",
        story.pipeline,
        "--reason",
        "a bug",
    ]
    with chdir(tmp_path):
        assert story.bug[:8] in served.run(*line, status=1).stderr
    served.run("code", "sync")
    with chdir(tmp_path):
        advice = (
            f"run-ledger repair {story.pipeline} --introduced {story.bug[:8]} --fixed COMMIT --reason 'a bug'"
        )
        assert advice in served.text(*line)
        assert story.days("tainted") == [2, 3]
        assert f"a bug (contains {story.bug[:12]})" in served.text("code", "list", story.pipeline)
        served.run("code", "restore", story.bug[:8], "--pipeline", story.pipeline)
    assert story.days("tainted") == []


def test_an_unplaced_partition_fails_the_repair_until_it_is_marked(served, story):
    story.record(4, "nightly")
    days = ["--from-date", "2026-03-02", "--to-date"]
    flags = ["--introduced", "HEAD~2", "--fixed", "HEAD", "--reason", "bug"]
    assert f"1 of {story.pipeline} unplaced" in served.text(
        "code", "revoke", "--pipeline", story.pipeline, *flags
    )
    assert (
        "unplaced" in served.text("partitions", "list", story.pipeline, *days, "2026-03-04").splitlines()[-1]
    )
    assert "! ! ?" in served.text("partitions", "list", story.pipeline, *days, "2026-03-04", "--calendar")

    mark = ["partitions", "mark", story.pipeline, "--status", "succeeded", "--reason", "checked", *days]
    assert served.text(*mark, "2026-03-03") == f"Marked 2 partitions of {story.pipeline} as succeeded."
    assert "unplaced: nightly (1 partition)" in served.text("repair", story.pipeline, *flags, status=1)
    served.run(*mark, "2026-03-04")
    assert served.text("repair", story.pipeline, *flags, "--wait").endswith(
        "Nothing that it covers is tainted."
    )
    assert "marked: checked" in served.text("audit", story.pipeline)


def test_the_code_log_shows_a_jump_beside_its_commit(served, story):
    served.run("code", "sync")
    _, later, bug, _ = served.text("code", "log", story.pipeline).splitlines()
    assert later.startswith(story.later[:12])
    assert later.endswith(" 1 1,510 Tidy load.sh")
    assert bug.startswith(story.bug[:12])
    assert bug.endswith(r" 1 1,500 ▲ +50% Count refunds \x1b]0;title\x07 load.sh")
    assert served.text("code", "log", story.pipeline, "--limit", 2).splitlines()[1:] == [later, bug]


def test_time_of_writing_selects_partitions_and_can_be_undone(served, story):
    second = served.json("audit", story.pipeline)[1]["started_at"]
    after = ["--written-after", second]
    assert len(served.json("partitions", "list", story.pipeline, *after)) == 2
    assert "2 runs" in served.text("backfill", "create", story.pipeline, *after, "--dry-run")
    served.run("repair", story.pipeline, "--written-before", second, "--reason", "a bad source")
    assert story.days("tainted") == [1]
    served.run("code", "restore", "--written", "--pipeline", story.pipeline)
    assert story.days("tainted") == []


def test_the_audit_spans_pipelines_and_keeps_its_old_columns_first(served, story):
    third = served.json("audit", story.pipeline)[2]["started_at"]
    lines = served.text("audit", "--started-after", third).splitlines()
    assert lines[0].startswith("PIPELINE LOGICAL DATE")
    assert [line.split()[1] for line in lines if line.startswith(story.pipeline)] == ["2026-03-03"]
    header = next(csv.reader(io.StringIO(served.run("audit", story.pipeline, "-o", "csv").stdout)))
    assert (header[0], header[24], header[25]) == ("logical_date", "partial", "pipeline")


def test_a_created_backfills_new_column_comes_last(served, story):
    days = ["--from-date", "2026-03-01", "--to-date", "2026-03-01"]
    header = served.run("backfill", "create", story.pipeline, *days, "-o", "csv").stdout.splitlines()[0]
    assert ",parent_id,downstream,plans,repair_id,key_count,named_keys" in header


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("repair", "--all"),
        ("repair orders --all", "--all"),
        ("repair ''", "empty"),
        ("repair orders --introduced ''", "empty"),
        ("repair orders --file p.toml", "--db"),
        ("repair orders --db x.db --wait", "--file"),
        ("code revoke --reason bug", "VERSION"),
        ("code revoke v1 --introduced abc --reason bug", "VERSION"),
        ("code restore", "--written"),
        ("audit ''", "empty"),
    ],
)
def test_wrong_usage(cli, line, cause):
    refused(cli, line, "UsageError", cause)
