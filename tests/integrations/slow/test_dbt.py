"""Real dbt on DuckDB: the guide as it is written, and what dbt's OpenLineage events hold."""

import os
from pathlib import Path

import pytest

from tests.docs.conftest import reader  # noqa: F401
from tests.docs.pages import blocks
from tests.integrations.slow.peers import program, run, wait_until
from tests.support.processes import is_listening

GUIDE = "docs/guides/dbt.md"


@pytest.fixture
def project(reader):  # noqa: F811
    site = reader.site
    site.env["PATH"] += f"{os.pathsep}{Path(program('dbt')).parent}"
    site.env |= {"DO_NOT_TRACK": "1", "NO_PROXY": "127.0.0.1"}
    return site


def test_the_guide_records_a_day_runs_two_and_repairs_all_three(project, reader):  # noqa: F811
    reader.follow(GUIDE)

    query = "import duckdb; print([row[1] for row in duckdb.connect('shop.duckdb').sql('from revenue').fetchall()])"
    assert run(project, program("dbt"), "-c", query).strip() == "[80, 80, 80]"
    bug, fix = run(project, "git", "rev-parse", "bug", "HEAD").split()
    runs = project.json("runs", "list", "revenue")
    assert (len(runs), runs[0]["type"], runs[0]["code_version"]) == (6, "external", bug)
    rows = project.json("partitions", "list", "revenue")
    assert [(row["status"], row["tainted"], row["code_version"]) for row in rows] == [
        ("succeeded", False, fix)
    ] * 3


def test_dbts_openlineage_events_give_a_run_with_no_partition_and_no_version(project):
    run(project, "bash", "-ec", blocks(GUIDE)[0].text)
    project.serve()
    project.start("web")
    project.write("ledger.toml", '[pipelines.dbt-run-shop]\nschedule = "@daily"\nexternal = true\n')
    project.run("pipelines", "apply", "ledger.toml")
    wait_until(lambda: is_listening(project.env["RUN_LEDGER_WEB_LISTEN"]))
    project.env["OPENLINEAGE_URL"] = f"http://{project.env['RUN_LEDGER_WEB_LISTEN']}"

    dates = ("--event-time-start", "2026-03-01", "--event-time-end", "2026-03-02")
    run(project, program("dbt", "dbt-ol"), "run", "--profiles-dir", ".", *dates)

    [recorded] = project.json("runs", "list")
    assert (recorded["state"], recorded["partitions"], recorded["code_version"]) == ("succeeded", 0, None)
