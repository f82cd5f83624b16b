"""Renaming and pruning, from real files."""

import subprocess

import pytest

from run_ledger_worker.pipeline_file.loading import load_pipelines
from run_ledger_worker.pipeline_file.source import source_of

TOML = """
[pipelines.{name}]
schedule = "@daily"
catchup = "2d"
command = "true"
{more}
"""
PYTHON = """
from run_ledger_worker import pipeline

@pipeline(schedule="@daily", catchup="2d")
def {name}(run):
    print({text!r})
"""


def test_apply_refuses_a_forgotten_rename_and_prunes_what_has_left(site):
    site.serve()
    file = site.folder / "pipelines.toml"
    file.write_text(TOML.format(name="orders", more=""))
    assert "catchup creates 2 runs" in site.run("pipelines", "apply", file).stdout
    file.write_text(TOML.format(name="sales", more=""))
    assert 'renamed_from = "orders"' in site.run("pipelines", "apply", file, status=1).stderr
    file.write_text(TOML.format(name="sales", more='renamed_from = "orders"'))
    assert "name: orders -> sales" in site.run("pipelines", "apply", file).stdout

    file.write_text(TOML.format(name="other", more="").replace("true", "echo"))
    changes = site.json("pipelines", "apply", file, "--prune")
    assert [(item["pipeline"], item["action"]) for item in changes] == [
        ("other", "created"),
        ("sales", "retired"),
    ]
    assert {run["state"] for run in site.json("runs", "list", "sales")} == {"cancelled"}


def test_a_function_is_the_same_job_under_another_name(tmp_path):
    def job(name, text):
        (file := tmp_path / "jobs.py").write_text(PYTHON.format(name=name, text=text))
        return source_of(load_pipelines(file)).jobs[name]

    assert job("orders", "one") == job("daily_sales", "one") != job("orders", "another")


@pytest.mark.parametrize(
    ("remote", "is_same"),
    [("https://user@example.com/data/etl.git", True), ("git@example.com:data/other", False)],
)
def test_a_file_is_known_by_its_repository_however_that_was_cloned(tmp_path, remote, is_same):
    def file_in(folder, url):
        (tmp_path / folder).mkdir()
        (file := tmp_path / folder / "pipelines.toml").write_text(TOML.format(name="orders", more=""))
        git = ["git", "-C", file.parent, "-c", "user.name=Test", "-c", "user.email=test@example.com"]
        for words in (
            ["init", "-q"],
            ["remote", "add", "origin", url],
            ["commit", "-qm", "One", "--allow-empty"],
        ):
            subprocess.run([*git, *words], check=True)
        return source_of(load_pipelines(file)).file

    assert (file_in("one", "git@example.com:data/etl.git") == file_in("two", remote)) == is_same
