"""The commands in the manual work as they are written, and print what it shows."""

import re
import shutil

from tests.docs.pages import CHECKOUT, blocks, is_excerpt
from tests.support.processes import eventually
from tests.support.receiver import Receiver


def test_the_readme_gets_a_new_user_running(reader):
    reader.follow("README.md")
    hello = reader.site.json("partitions", "list", "hello", "--db", "run-ledger.db")
    assert [partition["status"] for partition in hello] == ["succeeded"] * 7


def test_a_first_pipeline_loads_six_days(reader):
    reader.follow("docs/guides/first-pipeline.md")
    assert len(list(reader.site.folder.glob("loaded-*.csv"))) == 6


def test_a_shipped_bug_is_repaired_in_both_pipelines(reader):
    reader.follow("docs/guides/a-bug-shipped.md")
    written = [*reader.site.folder.glob("revenue-*"), *reader.site.folder.glob("report-*")]
    assert [file.read_text() for file in written] == ['{"dollars": 80}\n'] * 6


def test_a_large_backfill_covers_two_years_with_no_gap(reader):
    reader.follow("docs/guides/large-backfill.md")
    intervals = [file.read_text().split() for file in sorted(reader.site.folder.glob("events-*"))]
    starts, ends = zip(*intervals, strict=True)
    assert starts == ("2024-01-01T00:00:00+01:00", *ends[:-1])
    assert ends[-1] == "2026-01-01T00:00:00+01:00"


def test_each_tenant_and_each_file_is_loaded(reader):
    reader.follow("docs/guides/tenants.md")
    assert len(list(reader.site.folder.glob("loaded/*"))) == 6
    assert sorted((reader.site.folder / "imported").read_text().split()) == ["in/a.csv", "in/b.csv"]


def test_the_person_on_call_hears_of_the_failure_and_the_recovery(reader):
    guide = "docs/guides/on-call.md"
    [message] = [text for label, text in blocks(guide) if label == "text message"]
    with Receiver() as receiver:
        reader.site.env["RUN_LEDGER_NOTIFY"] = receiver.url
        reader.follow(guide)
        eventually(lambda: "succeeded after a failure" in receiver.text)
        assert is_excerpt(message, receiver.text), receiver.text


def test_the_rehearsal_for_production_survives_its_failover(reader, postgres_url):
    shutil.copy(CHECKOUT / "deploy/certificates.sh", reader.site.folder)
    reader.site.env["RUN_LEDGER_DB"] = postgres_url
    reader.follow("docs/guides/production.md")
    runs = reader.site.json("runs", "list", "--db", postgres_url)
    assert [run["state"] for run in runs] == ["succeeded"] * 2


def test_the_previews_of_schedules_are_real(reader):
    reader.follow("docs/reference/scheduling.md")


def test_every_guide_is_followed_by_a_test_and_keeps_no_command_from_it():
    """The guides for dbt and Airflow need those programs, so their tests are with the integrations."""
    files = [*CHECKOUT.glob("tests/docs/test_*.py"), *CHECKOUT.glob("tests/integrations/slow/test_*.py")]
    followed = set(re.findall(r'"(docs/guides/[\w-]+\.md)"', "".join(file.read_text() for file in files)))
    assert {CHECKOUT / guide for guide in followed} == set(CHECKOUT.glob("docs/guides/*.md"))
    not_run = [
        text for guide in followed for label, text in blocks(guide) if not label.startswith(("sh", "text"))
    ]
    assert [text for text in not_run if re.search(r"^(\$ )?run-ledger ", text, re.MULTILINE)] == []
