"""The SQL views say what the API says."""

import json
import re
from datetime import datetime

from tests.docs.pages import CHECKOUT, blocks
from tests.store.direct import select
from tests.support.commits import sha

TIMES = {"time", "logical_date", "interval_end", "created_at", "started_at", "ended_at"}
JSON = {"params", "output", "supersedes", "overrides"}


def comparable(record, columns):
    def value(name, found):
        if isinstance(found, str) and name in TIMES:
            return datetime.fromisoformat(found)
        if name in JSON:
            return (json.loads(found) if isinstance(found, str) else found) or None
        if name == "also_ran" and not isinstance(found, list):
            return [version for version, _ in json.loads(found or "[]")]
        return found

    return {name: value(name, record[name]) for name in columns}


async def assert_agrees(url, query, records):
    """Every column of the query, which the records must all have."""
    rows = await select(url, query)
    assert len(rows) == len(records) > 0
    for row, record in zip(rows, records, strict=True):
        assert comparable(row, row) == comparable(record, row)


async def test_the_views_agree_with_the_api(sample):
    url, answers = sample.url, sample.answers
    pipelines = {
        item["name"]: {"pipeline": item["name"], "timezone": item["timezone"]}
        for item in answers["pipelines"]
    }
    await assert_agrees(url, "SELECT * FROM ledger_events ORDER BY position", answers["events"])
    await assert_agrees(url, "SELECT * FROM ledger_runs ORDER BY id", answers["runs"])
    backfills = [backfill | backfill["counts"] for backfill in answers["backfills"]]
    await assert_agrees(url, "SELECT * FROM ledger_backfills ORDER BY id", backfills)

    audit = [row | pipelines[name] for name in pipelines for row in answers[f"audit of {name} now"]]
    attempted = [
        partition | pipelines[name]
        for name in pipelines
        for partition in answers[f"partitions of {name} now"]
        if partition["status"] in ("running", "succeeded", "partial", "failed")
    ]
    audit, attempted = (sorted(records, key=pipeline_and_key) for records in (audit, attempted))
    for row in audit:
        [*_, last] = [other for other in audit if is_same_partition(row, other)]
        row["latest"] = row is last and any(is_same_partition(row, other) for other in attempted)
        row["overrides"] = row["params"]  # No pipeline of the sample has defaults.
        wrote = row["type"] != "external" or row["outcome"] != "running"
        status = row["outcome"] if row["outcome"] in ("running", "succeeded") else "failed"
        row["partition_status"] = ("partial" if row["partial"] else status) if wrote else None
        assert row["current"] == (row["latest"] and row["outcome"] == "succeeded" and not row["partial"])
        for partition in attempted:
            if row["latest"] and is_same_partition(row, partition):
                partition.update(ended_at=row["ended_at"], fingerprint=row["fingerprint"])
    assert {row["timezone"] for row in await select(url, "SELECT * FROM ledger_partitions")} == {
        "UTC",
        "Asia/Jakarta",
        "America/Los_Angeles",
    }
    by_date = "ORDER BY pipeline, coalesce(key, ''), logical_date"
    await assert_agrees(url, f"SELECT * FROM ledger_audit {by_date}, started_at, run_id, attempt", audit)
    await assert_agrees(url, f"SELECT * FROM ledger_partitions {by_date}", attempted)


async def test_the_views_of_code_tell_of_the_samples_repair(sample):
    async def row(query):
        [found] = await select(sample.url, query)
        return tuple(found.values())

    bug, fix = sha("Count refunds"), sha("Leave out refunds")
    assert await row(f"SELECT parents, paths FROM ledger_commits WHERE id = '{fix}'") == (bug, '["load.sh"]')
    assert await row("SELECT introduced, fixed FROM ledger_revocations WHERE fixed IS NOT NULL") == (
        json.dumps([bug]),
        json.dumps([fix]),
    )
    assert await row("SELECT state, pipelines FROM ledger_repairs") == ("succeeded", '["sales"]')
    assert await row("SELECT python, packages FROM ledger_environments") == ("3.11.9", '{"pandas": "2.2.1"}')


def pipeline_and_key(record):
    return record["pipeline"], record["key"] or ""


def is_same_partition(one, other):
    return all(one[name] == other[name] for name in ("pipeline", "key", "logical_date", "interval_end"))


async def test_the_docs_list_every_column_and_their_examples_give_the_right_rows(sample):
    page = (CHECKOUT / "docs/reference/sql.md").read_text(encoding="utf-8")
    documented = re.findall(r"^\| `(ledger_\w+)` \|.*\| (.*) \|$", page, re.MULTILINE)
    assert len(documented) == 10
    for view, columns in documented:
        [row] = await select(sample.url, f"SELECT * FROM {view} LIMIT 1")
        assert re.findall(r"\w+", columns) == list(row)

    examples = [
        await select(sample.url, text)
        for language, text in blocks("docs/reference/sql.md")
        if language == "sql"
    ]
    holders, commits, overrides, failures = ([tuple(row.values()) for row in rows] for rows in examples)
    assert [subject for subject, _ in commits] == ["Count refunds", "Leave out refunds"]
    assert {row for row in holders if row[0] != "sales"} == {
        ("usage", "v2", 7),
        ("inventory", "v2", 2),
        ("clicks", "v2", 2),
        ("feed", "v2", 1),
        ("exports", "v3", 1),
        ("orders", None, 2),
        ("orders", "v1", 1),
        ("orders", "v2", 4),
        ("refunds", "v2", 1),
    }
    assert [(row[0], row[2]) for row in overrides] == [("refunds", "ana@laptop (unverified)")]
    assert set(failures) == {(None, 2, 0), ("v0", 1, 1), ("v1", 3, 0), ("v2", 5, 0)}
