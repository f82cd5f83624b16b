"""Tokens, database passwords and job output go only where they belong."""

import asyncio
import json
import os
import stat
from pathlib import Path

import pytest

from run_ledger import Client, errors
from run_ledger_server import maintenance
from run_ledger_server.server import serving
from run_ledger_server.settings import ServerSettings
from tests.support.processes import Site, eventually, free_port

PASSWORD = "hunter2-s3cret"


def test_real_processes_log_ids_as_json_and_no_secret_anywhere(tmp_path, postgres, postgres_url):
    with Site(tmp_path, postgres_url.replace("@", f":{PASSWORD}@")) as site:
        site.env["RUN_LEDGER_DB"] = site.database_url
        site.write("pipelines.toml", '[pipelines.orders]\nschedule = "@daily"\ncommand = "env; exit 1"\n')
        ledger = site.serve("--log-level", "debug")
        with Client(site.address, token="") as client:
            token = site.env["RUN_LEDGER_TOKEN"] = client.create_token("root", role="admin").secret
        worker = site.start("worker", "pipelines.toml", "--log-level", "debug")

        with Client(site.address, token=token) as client:
            eventually(lambda: list(client.list_workers()))
            run = client.trigger_run("orders", no_partition=True, request_id="ticket-7")
            eventually(lambda: client.get_run(run.id).state == "failed")
            environment = str(client.get_run_logs(run.id).tail)
            # A fault of the database is where a driver would quote its settings.
            postgres.sql(
                postgres_url,
                "SELECT pg_terminate_backend(pid) FROM pg_stat_activity "
                "WHERE datname = current_database() AND pid <> pg_backend_pid()",
            )
            eventually(lambda: ledger.log.read_text().count('"active"') == 2)
            shown = [repr(client), repr(list(client.subscribe())), repr(list(client.list_tokens()))]
        with (
            Client(site.address, token=token + "x") as client,
            pytest.raises(errors.Unauthenticated) as refusal,
        ):
            client.get_caller()
        for process in (worker, ledger):
            process.terminate()
            assert process.wait() == 0

    logs = [process.log.read_text() for process in (ledger, worker)]
    dump = postgres.run("pg_dump", postgres_url)
    assert "RUN_LEDGER_RUN_ID" in environment
    for text in (environment, str(refusal.value), dump, *shown, *logs):
        for secret in (token, PASSWORD):
            assert secret not in text
            assert secret.encode().hex() not in text

    ledger_lines, worker_lines = ([json.loads(line) for line in log.splitlines()] for log in logs)
    assert all({"event", "level", "timestamp"} <= line.keys() for line in ledger_lines + worker_lines)
    ids = {"pipeline": "orders", "run_id": run.id}
    assert any(
        line.items() >= {**ids, "request_id": "ticket-7", "actor": "root"}.items() for line in ledger_lines
    )
    assert any(line.items() >= ids.items() for line in worker_lines)


async def test_no_error_about_a_database_url_quotes_its_password(postgres):
    server, nobody = f"127.0.0.1:{postgres.port}", f"127.0.0.1:{free_port()}"
    for url in [
        f"postgresql://postgres:{PASSWORD}@{nobody}/ledger",
        f"postgresql://stranger:{PASSWORD}@{server}/postgres",
        f"postgresql://postgres:{PASSWORD}@{server}/absent",
        f"postgresql://postgres@{server}/absent?password={PASSWORD}",
        f"postgresql://postgres:{PASSWORD}@{server}/postgres?sslmode=sometimes",
        f"postgresql://postgres:{PASSWORD}@127.0.0.1:port/ledger",
        f"postgresql://postgres:{PASSWORD}@127.0.0.1:99999/ledger",
        f"postgresql://postgres:x@{PASSWORD}@{server}/absent",
        f"postgresql://postgres:{PASSWORD}/#?@{server}/absent",
        f"postgresql:/postgres:{PASSWORD}@{server}/absent",
        f"mysql://root:{PASSWORD}@{nobody}/ledger",
        f"host=127.0.0.1 password={PASSWORD}",
    ]:
        with pytest.raises(errors.SetupError) as refusal:
            async with serving(ServerSettings(url, "127.0.0.1:0")):
                pass
        assert PASSWORD not in f"{refusal.value} {ServerSettings(url)}"


async def test_credentials_in_a_repository_url_stay_out_of_the_log(ledger):
    urls = [
        f"https://me:{PASSWORD}@git.example/a",
        f"https://git.example/a?token={PASSWORD}",
        f"me:{PASSWORD}@git.example:a",
    ]
    offer = [
        {"code": {"version": f"v{n}", "repository": url}, "pipelines": [f"orders_{n}"]}
        for n, url in enumerate(urls, 2)
    ]
    await (await ledger.worker()).send(offer={"code": offer})
    events = repr([event async for event in ledger.client.subscribe()])
    assert events.count("git.example") >= len(urls)
    assert PASSWORD not in events


async def test_new_database_files_and_backups_are_private_whatever_the_umask(tmp_path):
    url, umask = f"sqlite:///{tmp_path}/ledger.db", os.umask(0)
    try:
        async with serving(ServerSettings(url, "127.0.0.1:0")):
            await asyncio.to_thread(maintenance.backup, url, tmp_path / "copy.db")
            modes = {path.name: stat.S_IMODE(path.stat().st_mode) for path in tmp_path.iterdir()}
    finally:
        os.umask(umask)
    assert modes.keys() >= {"ledger.db", "ledger.db-wal", "ledger.db-shm", "copy.db"}
    assert set(modes.values()) == {0o600}, modes


async def test_purging_removes_the_chosen_output_from_the_database_and_keeps_the_history(each_ledger):
    ledger, client, runs = each_ledger, each_ledger.client, {}
    for name in ("orders", "payroll"):
        await ledger.apply(name, schedule="")
    worker = await ledger.worker("orders", "payroll")
    for word, name in [("old", "orders"), ("one", "orders"), ("rest", "orders"), ("other", "payroll")]:
        runs[word] = (await client.trigger_run(name, no_partition=True)).id
        await ledger.settle()
        await worker.fail(log_tail=f"leaked-{word} ".encode() * 1_000)
        await ledger.pass_time("1d")

    async def kept():
        return [word for word, run_id in runs.items() if (await client.get_run_logs(run_id)).tail]

    def in_files():
        folder = Path(ledger.database_url.removeprefix("sqlite:///")).parent
        return any(b"leaked-" in path.read_bytes() for path in folder.iterdir())

    is_sqlite = ledger.database_url.startswith("sqlite")
    assert not is_sqlite or in_files()
    assert (await client.purge_logs(before="2026-12-02"), await kept()) == (1, ["one", "rest", "other"])
    assert (await client.purge_logs(run_id=runs["one"]), await kept()) == (1, ["rest", "other"])
    assert (await client.purge_logs("orders"), await kept()) == (1, ["other"])
    assert (await client.purge_logs(), await kept()) == (1, [])
    assert not is_sqlite or not in_files()

    events = [event async for event in client.subscribe()]
    assert [event.type for event in events].count("logs_purged") == 4
    assert "leaked-" not in repr(events)
    assert (await client.get_run(runs["old"])).state == "failed"
    await asyncio.to_thread(maintenance.verify, ledger.database_url, None, lambda *_: None)
