"""Changing a ledger behind its back."""

import pytest

from run_ledger import errors
from run_ledger.v1.records_pb2 import Checkpoint
from run_ledger_server.store import schema
from run_ledger_server.store.projections import verification
from tests.store.chain import chained
from tests.store.direct import (
    REFUSALS,
    drop_guards,
    execute,
    is_sqlite,
    read_log,
    rebuild,
    replace_log,
    select,
    verify,
)
from tests.support.ledger import Ledger, november
from tests.support.steps import person


async def unguarded_log(sample):
    await drop_guards(sample.url)
    events = await read_log(sample.url)
    return events, Checkpoint(position=len(events), hash=events[-1]["hash"])


def edited(events, at, **fields):
    return [{**event, **fields} if event["position"] == at else event for event in events]


async def complaint(url, events, checkpoint=None):
    await replace_log(url, events)
    with pytest.raises(errors.CorruptLog) as raised:
        await verify(url, checkpoint)
    return str(raised.value)


async def test_a_hash_is_computed_as_the_docs_say(each_ledger):
    await each_ledger.apply()
    async with person(each_ledger, 'Zoë "🦊" a\\b/c') as zoe:
        await zoe.create_backfill("orders", **november(1), request_id="one\ttwo\nthree ✓")
    events = await read_log(each_ledger.database_url)
    assert ("🦊" in events[1]["actor"], "\t" in events[1]["request_id"]) == (True, True)
    assert chained(events) == events


async def test_the_database_rejects_changes_to_events(sample):
    events = await read_log(sample.url)
    again = "INTO events SELECT * FROM events WHERE position = 2"
    moved = ", ".join(["position + 1000", *schema.events.columns.keys()[1:]])
    by_request_id = f"REPLACE INTO events SELECT {moved} FROM events WHERE request_id IS NOT NULL"
    on_sqlite = [f"INSERT OR REPLACE {again}", by_request_id, "DELETE FROM events"]
    on_postgres = [f"INSERT {again} ON CONFLICT (position) DO UPDATE SET actor = 'bo'", "TRUNCATE events"]
    for statement in (
        "UPDATE events SET actor = 'bo' WHERE position = 2",
        f"DELETE FROM events WHERE position = {len(events)}",
        *(on_sqlite if is_sqlite(sample.url) else on_postgres),
    ):
        with pytest.raises(REFUSALS, match="events cannot be changed"):
            await execute(sample.url, statement)
    assert await read_log(sample.url) == events


async def test_an_edit_of_any_stored_field_is_reported_with_its_position(sample):
    events, _ = await unguarded_log(sample)
    event = next(event for event in events if event["type"] == "code_version_revoked")
    at = event["position"]
    edits = {
        "time_us": event["time_us"] + 1,
        "run_id": 1,
        "type": "code_version_restored",
        "pipeline": "orders",
        "actor": "bo",
        "request_id": None,
        "request_digest": "",
        "payload": event["payload"].replace(b"refunds", b"returns"),
        "hash": bytes(32),
    }
    assert {"position", *edits} == set(event)
    for field, value in edits.items():
        assert f"event {at} is not what" in await complaint(sample.url, edited(events, at, **{field: value}))
    assert f"event {at} is missing" in await complaint(sample.url, edited(events, at, position=1_000))

    # With its own hash made right, the next event gives it away.
    resealed = chained(edited(events, at, actor="bo"))[:at] + events[at:]
    assert f"event {at + 1} is not what" in await complaint(sample.url, resealed)
    if is_sqlite(sample.url):  # Its columns take any type.
        assert f"event {at} is not what" in await complaint(sample.url, edited(events, at, time_us="noon"))


async def test_bytes_that_were_edited_as_text_are_reported_with_their_position(sample):
    if not is_sqlite(sample.url):
        return  # PostgreSQL refuses these edits.
    events, _ = await unguarded_log(sample)
    for message, statement in (
        ("runs differs from it at id 2", "UPDATE runs SET pipeline = CAST(x'ff' AS TEXT) WHERE id = 2"),
        (
            f"event {len(events)} is not what",
            f"UPDATE events SET hash = 'abc' WHERE position = {len(events)}",
        ),
        ("event 9 is not what", "UPDATE events SET payload = payload || x'ff' WHERE position = 9"),
    ):
        await execute(sample.url, statement)
        with pytest.raises(errors.CorruptLog, match=message):
            await verify(sample.url)
    with pytest.raises(errors.CorruptLog, match="event 9 is not what"):
        await rebuild(sample.url)


async def test_deleted_reordered_and_truncated_events_are_reported_with_the_first_bad_position(sample):
    events, checkpoint = await unguarded_log(sample)
    url, end = sample.url, len(events)
    swapped = [*events[:9], {**events[10], "position": 10}, {**events[9], "position": 11}, *events[11:]]
    closed_up = [*events[:9], *({**event, "position": event["position"] - 1} for event in events[10:])]

    assert "event 1 is missing" in await complaint(url, events[1:])
    stray = {**events[0], "position": 0, "request_id": None}
    assert "event 0 was never written" in await complaint(url, [stray, *events])
    assert "event 10 is missing" in await complaint(url, events[:9] + events[12:])
    assert "event 10 is not what" in await complaint(url, closed_up)
    assert "event 10 is not what" in await complaint(url, swapped)
    assert f"events {end - 2} to {end} are missing" in await complaint(url, events[:-3])
    with pytest.raises(errors.CorruptLog, match="backup"):
        await Ledger(url).start()

    with pytest.raises(errors.CorruptLog, match="--force"):
        await rebuild(url)

    # Once the tables are made to agree, only a checkpoint can tell.
    await rebuild(url, force=True)
    assert (await verify(url)).position == end - 3
    assert f"events {end - 2} to {end} are missing" in await complaint(url, events[:-3], checkpoint)


async def test_a_chain_that_was_rewritten_whole_is_exposed_by_a_checkpoint(sample):
    events, checkpoint = await unguarded_log(sample)
    assert await verify(sample.url, checkpoint) == checkpoint
    at = next(event["position"] for event in events if event["type"] == "code_version_revoked")
    forged = chained(edited(events, at, actor="bo"))

    assert "table revocations" in await complaint(sample.url, forged)
    await rebuild(sample.url)
    await verify(sample.url, Checkpoint(position=at - 1, hash=events[at - 2]["hash"]))
    for kept in (checkpoint, Checkpoint(position=at, hash=events[at - 1]["hash"])):
        assert f"event {kept.position} does not have the checkpoint's" in await complaint(
            sample.url, forged, kept
        )


async def test_a_rewritten_chain_that_no_longer_makes_sense_is_reported_and_is_no_crash(sample):
    events, _ = await unguarded_log(sample)
    forged = chained(event for event in events if (event["type"], event["run_id"]) != ("run_created", 1))
    orphan = next(event["position"] for event in forged if event["run_id"] == 1)
    assert f"event {orphan} " in await complaint(sample.url, forged)
    with pytest.raises(errors.CorruptLog, match=f"event {orphan} "):
        await rebuild(sample.url, force=True)


async def test_an_unknown_event_stops_every_replay_with_a_clear_message(sample):
    events, _ = await unguarded_log(sample)
    newer = {**events[-1], "type": "pipeline_archived", "request_id": None}
    message = f"event {len(events) + 1} has the unknown type 'pipeline_archived'. A newer run-ledger"
    await replace_log(sample.url, chained([*events, newer]))
    for replay in (Ledger(sample.url).start(), rebuild(sample.url)):
        with pytest.raises(errors.CorruptLog, match=message):
            await replay
    assert await select(sample.url, "SELECT position FROM progress") == [{"position": len(events)}]


async def test_a_changed_table_is_named_by_verify_and_mended_by_rebuild(sample):
    url = sample.url
    changes = [
        ("attempts differs from it at run_id 2", "UPDATE attempts SET code_version = 'v2' WHERE run_id = 2"),
        (
            "attempts differs from it at run_id 2",
            "UPDATE attempts SET environment = 'other' WHERE run_id = 2",
        ),
        ("runs differs from it at id 3", "DELETE FROM runs WHERE id = 3"),
        ("cancellations differs from it at run_id 1", "INSERT INTO cancellations VALUES (1, 5, 0, NULL)"),
        ("progress", "UPDATE progress SET last_run_id = 0"),
        ("progress", "DELETE FROM progress"),
    ]
    if is_sqlite(url):
        changes.append(("progress", "UPDATE progress SET position = 'x'"))
    for message, statement in changes:
        await execute(url, statement)
        with pytest.raises(
            errors.CorruptLog, match=f"the log is intact, but the table {message}.*db rebuild"
        ):
            await verify(url)
        await rebuild(url)

    for table in reversed(schema.PROJECTIONS):  # Verify names the first table that differs.
        if is_sqlite(url) and await select(url, f"SELECT * FROM {table.name}"):
            await execute(url, f"DELETE FROM {table.name}")
            with pytest.raises(errors.CorruptLog, match=f"table {table.name} differs"):
                await verify(url)
    await rebuild(url)
    await verify(url)


async def test_a_second_row_under_one_key_is_reported_even_at_the_end_of_a_page(sample, monkeypatch):
    monkeypatch.setattr(verification, "_ROWS_IN_PAGE", 1)
    await execute(
        sample.url,
        "CREATE TABLE twice AS SELECT * FROM open_runs UNION ALL SELECT * FROM open_runs;"
        "ALTER TABLE open_runs RENAME TO once; ALTER TABLE twice RENAME TO open_runs",
    )
    with pytest.raises(errors.CorruptLog, match="table open_runs has rows that do not follow"):
        await verify(sample.url)
