"""The Compose file, as Compose itself reads it, and its services as plain processes."""

import json
import re
import stat
import subprocess
import sys
from urllib.parse import urlsplit

import pytest

from run_ledger import Client, errors
from run_ledger.transport.endpoint import Endpoint
from tests.deploy.stage import fetch, output_of, recipe, stop


def test_compose_is_private_by_default_and_its_services_finish_a_backfill(
    stage, deploy, postgres_url, receiver
):
    folder = deploy / "compose"
    read = ["docker-compose", "config", "--format", "json"]
    assert "setup.sh" in subprocess.run(read, cwd=folder, capture_output=True, text=True).stderr
    output_of(folder / "setup.sh")
    kept = [folder / ".env", folder / "certificates/ca.crt"]
    first = [path.read_text() for path in kept]
    output_of(folder / "setup.sh")
    assert [path.read_text() for path in kept] == first
    for name in (".env", "certificates", "certificates/ca.key"):
        assert not stat.S_IMODE((folder / name).stat().st_mode) & 0o077

    config = json.loads(output_of(*read, cwd=folder))
    services = config["services"]
    assert {port["host_ip"] for service in services.values() for port in service.get("ports", ())} == {
        "127.0.0.1"
    }
    assert [name for name, service in services.items() if "database" in service["networks"]] == [
        "ledger",
        "postgres",
    ]
    database, url = (
        services["postgres"]["environment"],
        urlsplit(services["ledger"]["environment"]["RUN_LEDGER_DB"]),
    )
    assert (url.hostname, url.username, url.password, url.path[1:]) == (
        "postgres", database["POSTGRES_USER"], database["POSTGRES_PASSWORD"], database["POSTGRES_USER"],
    )  # fmt: skip
    for name in ("worker", "console"):
        host = services[name]["environment"]["RUN_LEDGER_ADDRESS"].partition(":")[0]
        verify = ("verify", "-CAfile", "ca.crt", "-verify_hostname", host, "ledger.crt")
        output_of("openssl", *verify, cwd=folder / "certificates")

    variables = {
        name: stage.translate(value, "ledger", {})
        for name, value in services["ledger"]["environment"].items()
    }
    variables["RUN_LEDGER_DB"] = postgres_url
    admin, worker_token = (
        stage.command(words.split(), variables)
        for words in re.findall(r"docker compose run --rm -T ledger ([\w -]+)", recipe("Compose"))
    )
    with (folder / ".env").open("a") as file:
        reader = stage.command(["tokens", "create", "notify", "--role", "reader"], variables)
        print(f"WORKER_TOKEN={worker_token}\nNOTIFY_TOKEN={reader}", file=file)
        print(f"NOTIFY_URLS='{receiver.url}'\nCOMPOSE_PROFILES=notify", file=file)
    services = json.loads(output_of(*read, cwd=folder))["services"]
    services["ledger"]["environment"]["RUN_LEDGER_DB"] = postgres_url

    def launch(name):
        service = services[name]
        mounts = {item["target"]: config["secrets"][item["source"]]["file"] for item in service["secrets"]}
        mounts["/pipelines/"] = f"{deploy}/pipelines/"
        mounts |= {item["target"]: stage.folder / item["source"] for item in service.get("volumes", ())}
        return stage.launch(name, service["command"], service["environment"], mounts)

    def is_healthy():
        _, _, *arguments = services["ledger"]["healthcheck"]["test"]
        check = [sys.executable, *(stage.translate(word, "ledger", {}) for word in arguments)]
        return subprocess.run(check, capture_output=True).returncode == 0

    assert not is_healthy()
    ledger = launch("ledger")
    stage.wait_for(is_healthy, ledger)
    worker, console, notifier = launch("worker"), launch("console"), launch("notify")
    stage.wait_for(lambda: "notifying" in notifier.log.read_text(), notifier)

    api, authority = stage.address_of("ledger", 7411), str(folder / "certificates/ca.crt")
    with Client(Endpoint((api,), admin, authority)) as client:
        stage.wait_for(lambda: list(client.list_workers()), worker)
        backfill = client.create_backfill("example", from_date="2026-03-01", to_date="2026-03-03")
        assert client.wait_for_backfill(backfill.id).counts.succeeded == 3
    with Client(Endpoint((api,), None, authority)) as client, pytest.raises(errors.Unauthenticated):
        client.get_caller()
    site = f"https://{stage.address_of('console', 7412)}"
    stage.wait_for(lambda: fetch(f"{site}/healthz", authority), console)
    page = fetch(site, authority)
    assert "token" in page
    assert "example" not in page

    grpcurl = ("grpcurl", "-cacert", authority, "-connect-timeout", 120)
    assert "run_ledger.v1.WorkerService" in output_of(*grpcurl, api, "list")
    call = ("-H", f"authorization: Bearer {admin}", "-d", '{"backfill_id": 1}', api)
    answer = json.loads(output_of(*grpcurl, *call, "run_ledger.v1.LedgerService/GetBackfill"))
    assert answer["backfill"]["state"] == "BACKFILL_STATE_SUCCEEDED"
    stage.wait_for(lambda: "example: 1 backfill succeeded" in receiver.text, notifier)
    stop(notifier, console, worker, ledger)
