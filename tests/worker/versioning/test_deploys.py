"""Deploys under a live worker, with real git and real processes."""

import os
import shutil
import subprocess
import sys
from importlib.metadata import version

import pytest

from run_ledger import errors
from run_ledger.git.repository import find_code_version
from tests.support.processes import eventually
from tests.worker.rig import commit, git

# Each job prints a word from its own text, from a module that it imports late, and from a file that it reads.
JOBS = """
import asyncio, pathlib, time
from run_ledger_worker import pipeline
HERE, GATE = pathlib.Path(__file__).parent, pathlib.Path("FOLDER")

def is_held(run):
    (GATE / f"{run.run_id}.started").touch()
    return (GATE / "hold").exists() and run.params["waits"]

def report():
    from library import late
    print("WORD", late.word, (HERE / "q.sql").read_text())

@pipeline("NAME-plain", params={"waits": False})
def plain(run):
    while is_held(run):
        time.sleep(0.02)
    report()

@pipeline("NAME-async", params={"waits": False})
async def on_loop(run):
    while is_held(run):
        await asyncio.sleep(0.02)
    report()

pipeline("NAME-command", params={"waits": False}, command=(
    "touch FOLDER/$RUN_LEDGER_RUN_ID.started; "
    "while [ -e FOLDER/hold ] && $RUN_LEDGER_PARAM_WAITS; do sleep 0.02; done; "
    "echo WORD $(cut -d\\\\' -f2 library/late.py) $(cat q.sql)"
))
"""
KINDS = ("command", "plain", "async")


class Jobs:
    def __init__(self, rig, name):
        self.rig, self.name = rig, name

    def write(self, folder, word):
        text = JOBS.replace("NAME", self.name).replace("FOLDER", str(self.rig.folder)).replace("WORD", word)
        self.rig.write(f"{folder}/p.py", text)
        self.rig.write(f"{folder}/library/late.py", f"word = '{word}'")
        self.rig.write(f"{folder}/q.sql", word)
        return commit(self.rig.folder / folder)

    def start(self, **params):
        return [self.rig.start(f"{self.name}-{kind}", no_partition=True, params=params) for kind in KINDS]

    def hold(self):
        (self.rig.folder / "hold").touch()
        run_ids = self.start(waits=True)
        eventually(lambda: all((self.rig.folder / f"{run_id}.started").exists() for run_id in run_ids))
        return run_ids

    def release(self, run_ids):
        (self.rig.folder / "hold").unlink()
        return self.results(run_ids)

    def results(self, run_ids):
        attempts = [self.rig.ended(run_id).attempts for run_id in run_ids]
        return [
            (attempt.code_version, attempt.also_ran, self.rig.log(run_id).strip())
            for run_id, (attempt,) in zip(run_ids, attempts, strict=True)
        ]


def is_offered(rig, name):
    return any(use.version == name and use.workers for use in rig.client.list_code_versions())


def move_link(link, target):
    link.with_name("next").symlink_to(target)
    link.with_name("next").replace(link)


def test_after_a_pull_every_kind_of_job_runs_the_new_code_and_what_was_running_is_credited_to_each(rig):
    jobs, clone = Jobs(rig, "pull"), rig.folder / "clone"
    first = jobs.write("origin", "one")
    git(rig.folder, "clone", "-q", "origin", "clone")
    rig.worker("clone/p.py", "--slots", 6)
    assert jobs.results(jobs.start()) == [(first, [], "one one one")] * 3

    running = jobs.hold()
    second = jobs.write("origin", "two")
    git(clone, "pull", "-q")
    assert jobs.results(jobs.start()) == [(second, [], "two two two")] * 3

    # Only a file that the jobs read changes, and nothing starts before they end.
    rig.write("origin/q.sql", "new")
    third = commit(rig.folder / "origin")
    git(clone, "pull", "-q")
    for started_on, also_ran, log in jobs.release(running):
        assert (started_on, log.split()[0], log.split()[-1]) == (first, "one", "new")
        assert [each for each in also_ran if "+" not in each] == [second, third]
    assert jobs.results(jobs.start()) == [(third, [], "two two new")] * 3


def test_a_worker_follows_a_link_that_a_deploy_moves_even_once_the_old_release_is_deleted(rig):
    jobs, link = Jobs(rig, "link"), rig.folder / "current"
    first, second = jobs.write("releases/1", "one"), jobs.write("releases/2", "two")
    link.symlink_to("releases/1")
    rig.worker("current/p.py", "--slots", 6)
    running = jobs.hold()

    move_link(link, "releases/2")
    assert jobs.results(jobs.start()) == [(second, [], "two two two")] * 3
    assert [result[:2] for result in jobs.release(running)] == [(first, [second])] * 3
    shutil.rmtree(rig.folder / "releases/1")
    assert jobs.results(jobs.start()) == [(second, [], "two two two")] * 3


def test_a_worker_that_was_started_inside_the_link_moves_with_it(rig):
    source = """
        from run_ledger_worker import pipeline
        @pipeline
        async def inside(run):
            print(open("q.sql").read())
        """
    for word in ("one", "two"):
        rig.write(f"{word}/p.py", source)
        rig.write(f"{word}/q.sql", word)
    link = rig.folder / "current"
    link.symlink_to("one")
    rig.site.folder, rig.site.env["PWD"] = link, str(link)
    rig.worker("p.py")
    before = rig.run("inside")
    move_link(link, "two")
    after = rig.run("inside")
    assert (rig.log(before.id), rig.log(after.id)) == ("one\n", "two\n")
    assert before.code_version != after.code_version


def test_a_worker_follows_a_ref_and_runs_each_commit_from_a_checkout_that_does_not_change(rig):
    jobs, origin, cache = Jobs(rig, "ref"), rig.folder / "origin", rig.folder / "cache"
    first = jobs.write("origin", "one")
    git(origin, "branch", "-M", "live")
    options = ("--git", "origin", "--ref", "live", "--checkouts", cache, "--slots", 6)
    worker = rig.worker("p.py", *options)
    running = jobs.hold()
    (next(cache.glob("*/current")) / "data.db").write_text("rows")

    for word in ("two", "new"):
        latest = jobs.write("origin", word)
        eventually(lambda latest=latest: is_offered(rig, latest))
        assert jobs.results(jobs.start()) == [(latest, [], f"{word} {word} {word}")] * 3
    command, plain, on_loop = jobs.release(running)
    assert command == plain == (first, [], "one one one")
    assert (on_loop[1][-1], on_loop[2]) == (latest, "one new one")
    eventually(lambda: len(list(cache.glob("*/checkout-*"))) == 2)

    jobs.write("origin", "end")
    (saved,) = eventually(lambda: list(cache.glob("*/written/*/data.db")))
    assert saved.read_text() == "rows"
    assert worker.poll() is None


def test_a_follower_rides_out_a_remote_that_is_gone_and_has_a_clones_fingerprints(rig):
    origin, away = rig.folder / "origin", rig.folder / "away"
    rig.write("origin/jobs/p.toml", '[pipelines.remote]\ncommand = "cat q.sql"')
    rig.write("origin/jobs/q.sql", "one")
    first = commit(origin)
    options = ("jobs/p.toml", "--git", f"file://{origin}", "--checkouts", "cache")
    fingerprints = set()
    for arguments in (("origin/jobs/p.toml",), options):
        worker = rig.worker(*arguments)
        fingerprints.add(rig.run("remote").attempts[0].fingerprint)
        worker.terminate()
        assert worker.wait() == 0
    assert len(fingerprints - {first}) == 1

    origin.rename(away)
    worker = rig.worker(*options)
    assert rig.run("remote").code_version == first
    eventually(lambda: "staying on the last commit" in worker.log.read_text())
    rig.write("away/jobs/q.sql", "two")
    second = commit(away)
    away.rename(origin)
    eventually(lambda: is_offered(rig, second))
    assert rig.log(rig.run("remote").id) == "two"


def test_the_password_of_a_followed_url_reaches_no_log_job_file_or_record(rig):
    rig.write("origin/p.toml", '[pipelines.private]\ncommand = "env | rev; git remote -v | rev"')
    head = commit(rig.folder / "origin")
    url = "https://deploy:hunter2-secret@127.0.0.1/team.git"
    rig.site.env |= {
        "RUN_LEDGER_GIT": url,
        "RUN_LEDGER_CHECKOUTS": str(rig.folder / "cache"),
        "GIT_CONFIG_GLOBAL": str(rig.write("gitconfig", f'[url "{rig.folder}/origin"]\ninsteadOf = {url}')),
    }
    worker = rig.worker("p.toml")
    log = rig.log(rig.run("private").id)[::-1]
    (use,) = rig.client.list_code_versions("private")
    assert (use.version, use.repository) == (head, "https://127.0.0.1/team.git")
    assert "https://127.0.0.1/team.git" in log
    refused = rig.site.run("worker", "p.toml", "--ref", "mian", status=1).stderr
    assert "couldn't find remote ref mian" in refused
    kept = b"".join(path.read_bytes() for path in (rig.folder / "cache").rglob("*") if path.is_file())
    assert "hunter2" not in f"{log}{refused}{worker.log.read_text()}{kept}"


def test_a_repository_is_refused_if_there_is_no_git_program_unless_a_version_is_given(rig):
    rig.write("code/p.toml", '[pipelines.no-git]\ncommand = ["/bin/sh", "-c", ":"]')
    commit(rig.folder / "code")
    rig.site.env["PATH"] = str(rig.folder)
    refusal = rig.site.run("worker", "code/p.toml", status=1).stderr
    assert "cannot run git" in refusal
    assert "RUN_LEDGER_CODE_VERSION" in refusal
    rig.worker("code/p.toml", "--code-version", "v1")
    assert rig.run("no-git").code_version == "v1"

    job = rig.write(
        "code/job.py", "import run_ledger\nwith run_ledger.Client().record_run('no-git'): print('ran')"
    )
    done = subprocess.run([sys.executable, job], env=rig.site.env, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (1, "")
    assert "cannot run git" in done.stderr


def test_a_damaged_repository_is_refused_and_one_with_no_commit_is_a_plain_folder(tmp_path):
    git(tmp_path, "init", "-q")
    (tmp_path / "job.py").touch()
    assert not find_code_version(tmp_path, [tmp_path / "job.py"]).commit
    commit(tmp_path)
    (tmp_path / ".git/HEAD").write_text("nonsense")
    with pytest.raises(errors.SetupError, match="in a git repository whose commit cannot be read"):
        find_code_version(tmp_path, [tmp_path / "job.py"])


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can give files to another user")
def test_another_users_checkout_is_read_but_not_a_repository_that_a_third_put_above_the_code(rig):
    folder = rig.folder / "theirs"
    rig.write("theirs/jobs/p.toml", '[pipelines.theirs]\nschedule = "@daily"\ncommand = "true"')
    first = commit(folder)
    rig.write("theirs/jobs/q.sql", "")
    second = commit(folder)
    subprocess.run(["chown", "-R", "12345", folder], check=True)
    rig.worker("theirs/jobs/p.toml")
    assert rig.run("theirs", logical_date="2026-03-01").code_version == second
    revoked = rig.client.revoke_code_version(introduced=[first], reason="bad", dry_run=True)
    assert revoked.tainted == {"theirs": 1}

    os.chown(folder / "jobs", 0, 0)
    assert "dubious ownership" in rig.site.run("worker", "theirs/jobs/p.toml", status=1).stderr


def test_a_worker_sends_its_commits_first_so_it_gets_no_work_on_one_that_contains_a_revoked_commit(rig):
    folder = rig.folder / "code"
    rig.write("code/p.toml", '[pipelines.descends]\ncommand = "cat q.sql"')
    rig.write("code/q.sql", "bad")
    bad = commit(folder)
    rig.worker("code/p.toml")
    rig.client.revoke_code_version(introduced=[bad], pipeline="descends", reason="bad")
    waiting = rig.start("descends")
    git(rig.folder, "clone", "-q", "code", "other")
    rig.write("other/q.sql", "still bad")
    later = commit(rig.folder / "other")
    git(folder, "pull", "-q", "../other")
    eventually(lambda: is_offered(rig, later))
    run = rig.client.get_run(waiting)
    assert (run.attempts, run.hold is not None) == ([], True)


@pytest.mark.parametrize("options", [(), ("--code-version", "v1")])
def test_a_rerun_does_not_reach_code_whose_own_file_says_it_is_not_idempotent(rig, options):
    name = f"appends{len(options)}"
    table = f'[pipelines.{name}]\nschedule = "@daily"\nidempotent = %s\ncommand = "echo row %s ../rows"'
    rig.write("code/p.toml", table % ("true", ">"))
    commit(rig.folder / "code")
    rig.worker("code/p.toml", *options)
    rig.run(name, logical_date="2026-03-01")
    rig.write("code/p.toml", table % ("false", ">>"))
    commit(rig.folder / "code")
    rerun = rig.client.create_backfill(
        name, from_date="2026-03-01", to_date="2026-03-01", reprocess_behavior="completed"
    )
    eventually(lambda: any("idempotent" in hold.message for hold in rig.client.get_backfill(rerun.id).holds))
    assert rig.read("rows") == "row\n"


def install(folder, release):
    shutil.rmtree(folder, ignore_errors=True)
    (folder / f"rates-{release}.dist-info").mkdir(parents=True)
    (folder / f"rates-{release}.dist-info/METADATA").write_text(f"Name: rates\nVersion: {release}\n")
    (folder / "rates.py").write_text(f"release = '{release}'")


def test_functions_record_their_packages_and_an_upgrade_reaches_async_ones(rig):
    packages = rig.folder / "site-packages"
    install(packages, "1.0")
    rig.site.env["PYTHONPATH"] = str(packages)
    rig.write(
        "code/p.py",
        """
        import rates
        from run_ledger_worker import pipeline
        @pipeline
        async def packaged(run):
            print(rates.release)
        pipeline("unpackaged", command="true")
        """,
    )
    worker = rig.worker("code/p.py")
    assert rig.run("unpackaged").attempts[0].environment is None
    for release in ("1.0", "2.0.1"):
        if release != "1.0":
            install(packages, release)
        run = rig.run("packaged")
        (environment,) = run.environments
        assert (rig.log(run.id), environment.packages["rates"]) == (f"{release}\n", release)
        assert environment.packages["grpcio"] == version("grpcio")
        assert environment.python == sys.version.split()[0]
    assert worker.poll() is None


def test_a_file_that_can_be_imported_only_once_gets_a_new_process_and_a_broken_one_waits(rig):
    source = """
        import prometheus_client
        from run_ledger_worker import pipeline
        ROWS = prometheus_client.Counter("rows", "Rows")
        @pipeline
        async def counted(run):
            print(WORD)
        """
    rig.write("code/p.py", source.replace("WORD", "'one'"))
    worker = rig.worker("code/p.py")
    rig.write("code/p.py", source.replace("WORD", "("))
    waiting = rig.start("counted")
    eventually(lambda: "nothing runs until" in worker.log.read_text())
    rig.write("code/p.py", source.replace("WORD", "'two'"))
    assert (len(rig.ended(waiting).attempts), rig.log(waiting)) == (1, "two\n")
    worker.terminate()
    assert worker.wait() == 0
