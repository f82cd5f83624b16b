import shutil
import sys
import textwrap

import pytest

from run_ledger import errors
from run_ledger.coverage import covers
from run_ledger_worker.pipeline_file.loading import load_pipelines
from run_ledger_worker.versioning.snapshot import take_snapshot
from tests.worker.rig import commit, git

TOML = """
[pipelines.orders]
command = "python orders.py"
[pipelines.users]
command = "cd users && sh load.sh"
[pipelines.report]
command = "sh report.sh"
sources = ["sql/*.sql"]
"""
FILES = {
    "p.toml": TOML,
    "orders.py": "import money\n",
    "money.py": "",
    "users/load.sh": "cat query.md\n",
    "users/query.md": "",
    "report.sh": "echo 'money'",
    "tools/money": "cat ../settings.json",
    "sql/daily/a.sql": "",
    "settings.json": "",
    "uv.lock": "",
    "README.md": "",
    "docs/guide.html": "",
}
PYTHON = """
import shared
from run_ledger_worker import pipeline
LIMIT = 1

@pipeline(schedule="@daily")
def orders(run):
    return {"rows": 10}  # A comment.

@pipeline(params={"region": "eu"})
async def users(run):
    return {"rows": 20}

@pipeline
def report(run):
    return orders(run)

pipeline("archive", command="echo 30")
"""


class Project:
    def __init__(self, folder, files, file="p.toml"):
        self.folder, self.file = folder, file
        self.write(files)

    def write(self, files):
        for name, text in files.items():
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / name).write_text(textwrap.dedent(text))

    def release(self, given=None):
        return take_snapshot(load_pipelines(self.folder / self.file), given).release

    def fingerprints(self, given=None):
        return {name: job.offered.fingerprint for name, job in self.release(given).jobs.items()}

    def changed_by(self, files):
        before = self.fingerprints()
        self.write(files)
        after = self.fingerprints()
        return {name for name in before if after[name] != before[name]}


@pytest.fixture
def project(tmp_path):
    project = Project(tmp_path / "one", FILES)
    project.head = commit(project.folder)
    return project


@pytest.mark.parametrize(
    ("name", "changed"),
    [
        ("orders.py", {"orders"}),
        ("users/load.sh", {"users"}),
        ("users/query.md", {"users"}),
        ("report.sh", {"report"}),
        ("money.py", {"orders", "users"}),
        ("settings.json", {"orders", "users"}),
        ("sql/daily/a.sql", {"orders", "users", "report"}),
        ("uv.lock", {"orders", "users", "report"}),
        ("README.md", set()),
        ("docs/guide.html", set()),
    ],
)
def test_a_file_changes_the_fingerprints_that_cover_it_and_the_offer_says_which_do(project, name, changed):
    offered = {pipeline: job.offered.coverage for pipeline, job in project.release().jobs.items()}
    named = {path for coverage in offered.values() for path in coverage.named}
    assert {key for key, each in offered.items() if covers(name, each.named, each.sources, named)} == changed
    assert project.changed_by({name: FILES[name] + "# more\n"}) == changed


@pytest.mark.parametrize(
    ("old", "new", "changed"),
    [
        ("[pipelines.users]", "# A comment.\n[pipelines.users]\nretries = 3\nschedule = '@daily'", set()),
        ("[pipelines.users]", "[pipelines.new]\ncommand = 'true'\n[pipelines.users]", set()),
        (
            "[pipelines.users]",
            "[pipelines.users]\nkeys = ['a']\nupstream = { pipeline = 'a', offset = -1 }",
            set(),
        ),
        ("python orders.py", "python orders.py --fast", {"orders"}),
        ("[pipelines.users]", "[pipelines.users]\nparams = { region = 'eu' }", {"users"}),
        ("[pipelines.users]", "[pipelines.users]\nshell = 'sh -e'", {"users"}),
        ("[pipelines.users]", "[pipelines.users]\ncheck = 'true'", {"users"}),
    ],
)
def test_only_a_pipelines_own_job_counts_of_a_toml_file(project, old, new, changed):
    assert project.changed_by({"p.toml": TOML.replace(old, new)}) == changed


@pytest.mark.parametrize(
    ("old", "new", "changed"),
    [
        ("# A comment.", "# Another.\n\n", set()),
        ("@daily", "@hourly", set()),
        ("20", "21", {"users"}),
        ('"eu"', '"us"', {"users"}),
        ("10", "11", {"orders", "report"}),
        ("echo 30", "echo 31", {"archive"}),
        ("LIMIT = 1", "LIMIT = 2", {"orders", "users", "report", "archive"}),
    ],
)
def test_a_python_pipeline_is_its_functions_and_what_the_file_shares(tmp_path, old, new, changed):
    project = Project(tmp_path, {"p.py": PYTHON, "shared.py": ""}, "p.py")
    commit(tmp_path)
    assert project.changed_by({"p.py": PYTHON.replace(old, new)}) == changed


def test_a_function_that_is_found_by_reflection_counts(tmp_path):
    text = PYTHON.replace("orders(run)\n", "globals()[run.params['job']](run)\n")
    project = Project(tmp_path, {"p.py": text, "shared.py": ""}, "p.py")
    assert project.changed_by({"p.py": text.replace("20", "21")}) == {"users", "report"}


@pytest.mark.parametrize(
    "files",
    [
        {"orders.py": "import helper", "helper.py": "from jobs import other"},
        {"orders.py": "subprocess.run(['python', '-m', 'jobs.other'])"},
        {"orders.py": "exec(open(f'{HERE}/{name}.py').read())"},
        {"orders.py": "os.listdir('jobs')"},
        {"orders.py": "importlib.import_module(name)"},
        {"orders.py": "os.system('./all')", "all": "python $(dirname $0)/jobs/other.py"},
    ],
)
def test_a_file_that_another_pipeline_names_counts_for_a_job_that_leads_to_it(tmp_path, files):
    toml = "[pipelines.orders]\ncommand = 'python orders.py'\n[pipelines.other]\ncommand = 'python jobs/other.py'"
    project = Project(tmp_path, {"p.toml": toml, "jobs/other.py": ""} | files)
    commit(tmp_path)
    assert project.changed_by({"jobs/other.py": "pass"}) == {"orders", "other"}


def test_the_same_code_has_one_fingerprint_dirty_committed_and_in_a_clone(project, tmp_path):
    clean = project.fingerprints()
    project.write({".gitattributes": "*.py text\n"})
    commit(project.folder)
    project.write({"orders.py": "import fresh\r\n", "fresh.py": "untracked = True\n"})
    (project.folder / "settings.json").unlink()
    (project.folder / "report.sh").chmod(0o755)
    dirty = project.fingerprints()
    assert not set(dirty.values()) & set(clean.values())
    commit(project.folder)
    assert project.fingerprints() == dirty
    git(tmp_path, "clone", "-q", "one", "two")
    assert Project(tmp_path / "two", {}).fingerprints() == dirty


def test_a_file_in_a_submodule_counts(project, tmp_path):
    Project(tmp_path / "library", {"rates.py": "1"})
    commit(tmp_path / "library")
    git(project.folder, "-c", "protocol.file.allow=always", "submodule", "add", "-q", "../library")
    head = commit(project.folder)
    assert project.release().code.version == head
    assert project.changed_by({"library/rates.py": "2"}) == {"orders", "users"}
    assert project.release().code.version.startswith(f"{head}+")


def test_outside_git_a_fingerprint_follows_imports_and_sources_wherever_the_folder_is(tmp_path):
    project = Project(tmp_path / "one", FILES)
    assert project.changed_by({"orders.py": "import money, late"}) == {"orders"}
    assert "orders" in project.changed_by({"money.py": "rate = 2"})
    assert "report" in project.changed_by({"sql/daily/b.sql": ""})
    assert project.changed_by({"written.csv": "", "job.lock": "1"}) == set()
    watched = take_snapshot(load_pipelines(project.folder / "p.toml"), None)
    project.write({"late.py": ""})
    assert watched.other_files_changed()
    copy = Project(shutil.copytree(project.folder, tmp_path / "two"), {})
    assert copy.fingerprints() == project.fingerprints()


def test_a_given_name_is_its_own_fingerprint_unless_it_is_a_commit_whose_files_are_known(project):
    found = project.fingerprints()
    assert set(project.fingerprints("v3").values()) == set(project.fingerprints("20260301").values()) == {""}
    assert project.fingerprints(project.head) == project.fingerprints(project.head[:8]) == found
    shutil.rmtree(project.folder / ".git")
    assert [name for name, each in project.fingerprints(project.head).items() if each] == ["report"]


@pytest.mark.parametrize(
    ("name", "only_prose"), [("README.md", True), ("users/query.md", False), ("money.py", False)]
)
def test_a_dirty_checkout_says_whether_only_prose_differs(project, name, only_prose):
    project.write({name: "more"})
    code = project.release().code
    assert (bool(code.dirty_digest), code.only_prose_dirty) == (True, only_prose)


def test_sources_that_match_nothing_are_refused(project):
    project.write({"p.toml": TOML.replace("sql/*.sql", "slq/*.sql")})
    with pytest.raises(
        errors.InvalidPipeline, match=r"report: sources names slq/\*\.sql, which matches no file"
    ):
        project.release()


@pytest.mark.parametrize(
    ("keys", "body", "changed"),
    [
        ("['acme']", "1", set()),
        ("TENANTS", "1", set()),
        ("TENANTS", "TENANTS", {"sales"}),
        ("TENANTS", "globals()", {"sales"}),
    ],
)
def test_a_new_tenant_is_new_code_only_if_the_job_can_read_the_list(
    tmp_path, monkeypatch, keys, body, changed
):
    monkeypatch.setattr(sys, "meta_path", list(sys.meta_path))
    monkeypatch.setattr(sys, "path", list(sys.path))
    constant = "TENANTS = ['acme']" if keys == "TENANTS" else ""
    text = f"from run_ledger_worker import pipeline\n{constant}\n@pipeline(keys={keys})\ndef sales(run): {body}\n"
    project = Project(tmp_path, {"p.py": text}, "p.py")
    assert project.changed_by({"p.py": text.replace("'acme'", "'acme', 'globex'")}) == changed
