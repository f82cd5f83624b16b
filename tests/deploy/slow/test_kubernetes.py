"""The manifests, as a real API server stores them, and their pods as plain processes."""

import base64
import json
from functools import partial
from urllib.parse import urlencode

import pytest

from run_ledger import Client
from run_ledger.transport.endpoint import Endpoint
from tests.deploy.slow.cluster import cluster, daemon
from tests.deploy.stage import PATIENCE_S, fetch, output_of, recipe, stop

KINDS = (
    "statefulsets,deployments,services,secrets,configmaps,scaledobjects,poddisruptionbudgets,networkpolicies"
)
WAITING_JOB = """
[pipelines.example]
schedule = "@daily"
end_date = 2026-03-31
command = "echo {{ ds }} >> started; until [ -e finish ]; do sleep 0.1; done"
"""


def apply_manifests(stage, deploy, database_url):
    """Follow the README. Gives the admin's token, and what the API server then holds, by kind and name."""
    with cluster(stage) as kubectl:
        variables = stage.env | {"RUN_LEDGER_DB": database_url}
        printed = output_of("bash", "-eo", "pipefail", "-c", recipe("Kubernetes"), cwd=deploy, env=variables)
        kubectl("apply", "-k", deploy / "kubernetes", "--validate=strict", "--warnings-as-errors")
        stored = json.loads(kubectl("get", KINDS, "-o", "json"))["items"]
        for template in (item["spec"]["template"] for item in stored if "template" in item.get("spec", {})):
            pod = {"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "trial"}, "spec": template["spec"]}
            kubectl("create", "--dry-run=server", "-f", "-", stdin=pod)
        with pytest.raises(AssertionError, match="violates PodSecurity"):
            kubectl("run", "unconfined", "--image=run-ledger", "--dry-run=server")
    [admin] = [line for line in printed.splitlines() if line.startswith("rl_")]
    return admin, {(item["kind"], item["metadata"]["name"]): item for item in stored}


class Pod:
    """What a kubelet would make of a template: its variables, its files and its probes."""

    def __init__(self, stage, stored, name, owner):
        self.stage, self.stored, self.name = stage, stored, name
        self.spec = stored[owner]["spec"]["template"]["spec"]
        [self.container] = self.spec["containers"]

    def start(self):
        variables = {
            item["name"]: item.get("value") or self._secret(**item["valueFrom"]["secretKeyRef"])
            for item in self.container["env"]
        }
        mounts = {"/pipelines/": f"{self.stage.folder}/pipelines/"}
        volumes = {volume["name"]: volume for volume in self.spec["volumes"]}
        for mount in self.container["volumeMounts"]:
            for key, text in self._files(volumes[mount["name"]]).items():
                mounts[mount["mountPath"]] = self.stage.write(
                    f"{self.name}/{mount['name']}/{key}", text
                ).parent
        self.process = self.stage.launch(self.name, self.container["args"], variables, mounts)

    def wait_until_ready(self, authority):
        """Pass every probe, and give the answer to the last."""
        ports = {port["name"]: port["containerPort"] for port in self.container["ports"]}
        for probe in (value["httpGet"] for key, value in self.container.items() if key.endswith("Probe")):
            url = f"{probe['scheme'].lower()}://{self.stage.address_of(self.name, ports[probe['port']])}{probe['path']}"
            answer = self.stage.wait_for(partial(fetch, url, authority), self.process)
        return answer.strip()

    def _secret(self, name, key):
        return base64.b64decode(self.stored["Secret", name]["data"][key]).decode()

    def _files(self, volume):
        if "configMap" in volume:
            return self.stored["ConfigMap", volume["configMap"]["name"]]["data"]
        if "secret" in volume:
            name = volume["secret"]["secretName"]
            return {key: self._secret(name, key) for key in self.stored["Secret", name]["data"]}
        if "persistentVolumeClaim" in volume:
            return {"lost+found": ""}
        return {}


def test_the_manifests_are_admitted_and_their_pods_scale_and_roll_without_losing_an_attempt(
    stage, deploy, postgres, receiver
):
    stage.env["RUN_LEDGER_NOTIFY"] = receiver.url
    postgres.sql(postgres.url("postgres"), "CREATE ROLE plain LOGIN; CREATE DATABASE plain OWNER plain")
    admin, stored = apply_manifests(stage, deploy, postgres.url("plain").replace("postgres@", "plain@"))
    authority = str(deploy / "certificates/ca.crt")
    stateful = stored["StatefulSet", "ledger"]["spec"]
    ledgers = [
        Pod(stage, stored, f"ledger-{n}", ("StatefulSet", "ledger")) for n in range(stateful["replicas"])
    ]
    del stage.env["RUN_LEDGER_NOTIFY"]
    worker, console, notifier = (
        Pod(stage, stored, name, ("Deployment", name)) for name in ("worker", "console", "notify")
    )

    settings = {item["name"]: item.get("value") for item in worker.container["env"]}
    for pod, address in zip(ledgers, settings["RUN_LEDGER_ADDRESS"].split(","), strict=True):
        host, port = address.split(":")
        service = stored["Service", host]["spec"]
        assert service["selector"] == {"statefulset.kubernetes.io/pod-name": pod.name}
        assert [(item["port"], item["targetPort"]) for item in service["ports"]] == [(int(port), 7411)]
        output_of(
            "openssl",
            "verify",
            "-CAfile",
            authority,
            "-verify_hostname",
            host,
            deploy / "certificates/ledger.crt",
        )
    scaler = stored["ScaledObject", "worker"]["spec"]
    [trigger] = [item["metadata"] for item in scaler["triggers"]]
    assert (scaler["scaleTargetRef"]["name"], trigger["threshold"]) == (
        worker.name,
        settings["RUN_LEDGER_SLOTS"],
    )

    scraped_port = int(stateful["template"]["metadata"]["annotations"]["prometheus.io/port"])
    targets = [stage.address_of(pod.name, scraped_port) for pod in ledgers]
    scraping = {
        "scrape_configs": [
            {"job_name": "ledger", "scrape_interval": "2s", "static_configs": [{"targets": targets}]}
        ]
    }
    flags = {
        "config.file": stage.write("prometheus.yaml", json.dumps(scraping)),
        "storage.tsdb.path": stage.folder / "prometheus",
        "web.listen-address": stage.address_of("prometheus", 0),
    }
    stage.write("pipelines/pipelines.toml", WAITING_JOB)
    started = stage.write("pipelines/started", "")
    endpoint = Endpoint(tuple(stage.address_of(pod.name, 7411) for pod in ledgers), admin, authority)

    with daemon(stage, "prometheus", flags) as prometheus, Client(endpoint, patience=PATIENCE_S) as client:

        def wait_for_demand(*slots):
            def demand():
                page = fetch(
                    f"http://{flags['web.listen-address']}/api/v1/query?{urlencode({'query': trigger['query']})}"
                )
                return page and tuple(int(item["value"][1]) for item in json.loads(page)["data"]["result"])

            stage.wait_for(lambda: demand() == slots, prometheus)

        for pod in ledgers:
            pod.start()
        for pod in ledgers:
            pod.wait_until_ready(authority)
        wait_for_demand(0)
        for pod in (worker, console, notifier):
            pod.start()
        stage.wait_for(lambda: "notifying" in notifier.process.log.read_text(), notifier.process)
        console.wait_until_ready(authority)
        stage.wait_for(lambda: list(client.list_workers()), worker.process)
        backfill = client.create_backfill(
            "example", from_date="2026-03-01", to_date="2026-03-20", max_active_runs=9
        )
        stage.wait_for(lambda: len(started.read_text().split()) == 4, worker.process)
        wait_for_demand(9)

        for pod in reversed(ledgers):
            stop(pod.process)
            stage.wait_for(client.get_caller)
            pod.start()
            assert pod.wait_until_ready(authority) == "standby"
        stage.write("pipelines/finish", "")
        assert client.wait_for_backfill(backfill.id).counts.succeeded == 20
        assert sorted(started.read_text().split()) == [f"2026-03-{day:02}" for day in range(1, 21)]

        stage.wait_for(lambda: "example: 1 backfill succeeded" in receiver.text, notifier.process)

        stop(*(pod.process for pod in (notifier, worker, console, *ledgers)))
        wait_for_demand()
