"""Real pods. The workers have only the role in deploy/kubernetes-jobs."""

import asyncio
import json
import subprocess

import pytest
import yaml

from run_ledger import Client
from run_ledger_worker.cluster import find_cluster
from run_ledger_worker.execution.kubernetes import job_watch
from run_ledger_worker.execution.kubernetes.executor import KubernetesExecutor
from run_ledger_worker.pipeline_file.model import PipelineConfig
from tests.integrations.slow.cluster.node import ROOT, running_cluster, write_config
from tests.support.processes import Site, eventually
from tests.worker.execution.contract import RemoteExecutorContract, new_attempt, run

# On SIGTERM it takes its time, and then exits with 0, as if it had done its work.
WAITS = "trap 'sleep 2; exit 0' TERM; echo began; until [ -e /go ]; do sleep 0.1; done; echo ended"
NEVER_PULL = {"spec": {"containers": [{"imagePullPolicy": "Never"}]}}
FILE = """
[pipelines]
days = {{ image = "{image}", shell = "sh -e", command = "{waits}", schedule = "@daily", end_date = 2026-03-31, retries = 1, lease_timeout = "10s" }}
waits = {{ image = "{image}", shell = "sh -e", command = "{waits}" }}
slow = {{ image = "{image}", shell = "sh -e", command = "{waits}", timeout = "15s", lease_timeout = "10s" }}
unwatched = {{ image = "{image}", shell = "sh -e", command = "{waits}", lease_timeout = "10s" }}
fails = {{ image = "{image}", shell = "sh -e", command = "echo oh no >&2; exit 7", retries = 1 }}
tagged = {{ image = "{tag}" }}
given = {{ image = "{tag}", code_version = "v7", wait_for = "test -e pipelines.toml" }}
no_bash = {{ image = "{image}", command = "true" }}
no_secret = {{ image = "{image}", pod.secrets = "absent" }}
no_image = {{ image = "registry.test/absent:1", pod.template = "never-pull.yaml" }}
misspelt = {{ image = "{image}", pod.template.spec.nodeSelectr.disk = "ssd" }}
privileged = {{ image = "{image}", pod.template.spec.hostNetwork = true }}
elsewhere = {{ image = "{image}", pod.namespace = "run-ledger" }}

[pipelines.told]
image = "{image}"
schedule = "@daily"
end_date = 2026-03-31
keys = ["acme"]
shell = "sh -e"
command = '''
echo day={{{{ ds }}}} pid=$$ sum=$(expr 1 + 2)
env
ls /var/run/secrets 2>/dev/null || echo account=none
echo '{{"rows": 3}}' > "$RUN_LEDGER_OUTPUT"
'''
secrets = ["HIDDEN"]
pod.secrets = ["warehouse"]
pod.resources = {{ requests = {{ cpu = 0.01 }}, limits = {{ memory = "64Mi" }} }}
pod.template.metadata.labels.team = "data"
pod.template.spec.containers = [{{ env = [{{ name = "REGION", value = "eu" }}] }}]
"""  # noqa: E501


@pytest.fixture(scope="module")
def cluster():
    with running_cluster() as cluster:
        deploy = ROOT / "deploy"
        cluster.kubectl(
            "apply", f"-f={deploy}/kubernetes/namespace.yaml", f"-f={deploy}/kubernetes-jobs/role.yaml"
        )
        cluster.kubectl(
            "create",
            "secret",
            "generic",
            "warehouse",
            "--from-literal=DSN=from-the-secret",
            "--from-literal=HIDDEN=hunter2",
        )
        eventually(lambda: cluster.kubectl("get", "serviceaccount", "default", check=False))
        cluster.token = cluster.kubectl("create", "token", "worker", "--namespace=run-ledger").strip()
        cluster.worker = write_config(cluster.folder, "worker", cluster.relay.port, cluster.token)
        yield cluster


def pods(cluster, handle):
    return json.loads(cluster.kubectl("get", "pods", f"-l=run-ledger/handle={handle}", "-o=json"))["items"]


def is_running(cluster, handle):
    return any(pod["status"]["phase"] == "Running" for pod in pods(cluster, handle))


def let_through(cluster, handle):
    [pod] = pods(cluster, handle)
    # The container may end before `touch` has reported.
    cluster.kubectl("exec", pod["metadata"]["name"], "--", "touch", "/go", check=False)


def evict(cluster, handle):
    name = pods(cluster, handle)[0]["metadata"]["name"]
    eviction = {"apiVersion": "policy/v1", "kind": "Eviction", "metadata": {"name": name}}
    path = f"/api/v1/namespaces/run-ledger-jobs/pods/{name}/eviction"
    cluster.kubectl("create", "--raw", path, "-f", "-", stdin=eviction)


class Jobs:
    """The cluster as the executors' contract sees it."""

    remote = "Kubernetes"

    def __init__(self, cluster):
        self.cluster = cluster
        self.settings = {}

    def executor(self):
        return KubernetesExecutor(self.cluster.folder, find_cluster())

    def step(self, kind):
        command = {"succeeds": "true", "fails": "exit 3", "waits": WAITS.replace("sleep 2; ", "")}[kind]
        table = {"image": self.cluster.image, "shell": "sh", "command": command}
        return PipelineConfig.model_validate(table | self.settings).steps.command

    async def is_running(self, attempt):
        return await asyncio.to_thread(is_running, self.cluster, attempt.handle)

    async def let_through(self, attempt):
        await asyncio.to_thread(let_through, self.cluster, attempt.handle)


class TestJobs(RemoteExecutorContract):
    @pytest.fixture
    async def system(self, cluster, monkeypatch):
        monkeypatch.setenv("KUBECONFIG", str(cluster.worker))
        find_cluster.cache_clear()
        await asyncio.to_thread(find_cluster)
        yield Jobs(cluster)
        find_cluster.cache_clear()

    async def test_a_token_that_is_refused_is_read_again(self, system):
        find_cluster().configuration.api_key = {"BearerToken": "Bearer expired"}
        assert (await run(system, new_attempt(system), "succeeds")).succeeded

    async def test_a_job_starts_once_an_outage_is_over(self, system, cluster):
        with cluster.relay.cut():
            task = asyncio.create_task(run(system, new_attempt(system), "succeeds"))
            await asyncio.to_thread(eventually, lambda: cluster.relay.refused)
        assert (await task).succeeded

    async def test_starting_twice_makes_one_pod(self, system, cluster):
        first = new_attempt(system)
        both = [run(system, attempt, "succeeds") for attempt in (first, new_attempt(system, first.handle))]
        assert [result.succeeded for result in await asyncio.gather(*both)] == [True, True]
        assert len(pods(cluster, first.handle)) == 1

    async def test_a_fault_that_may_pass_fails_the_attempt_once_it_has_lasted(self, system, monkeypatch):
        monkeypatch.setattr(job_watch, "FAULT_PATIENCE_S", 1)
        system.settings = {"pod": {"template": {"spec": {"securityContext": {"runAsNonRoot": True}}}}}
        assert "(CreateContainerConfigError)" in (await run(system, new_attempt(system), "succeeds")).error


class Ledger:
    """A ledger and its workers, as a user starts them."""

    def __init__(self, site, cluster, client):
        self.site, self.cluster, self.client = site, cluster, client
        self.worker = self.start_worker()
        eventually(lambda: list(client.list_workers()))

    def start_worker(self):
        return self.site.start("worker", "pipelines.toml", "--slots", "8")

    def kill_worker(self):
        self.worker.kill()
        self.worker.wait()

    def ended(self, run_id):
        eventually(lambda: self.client.get_run(run_id).ended_at, patience=120)
        return self.client.get_run(run_id)

    def run(self, pipeline, **options):
        return self.ended(self.client.trigger_run(pipeline, **options).id)

    def output(self, run_id):
        return self.client.get_run_logs(run_id).tail.decode()

    def under_way(self, run_id):
        """Its handle, once its first line has reached the ledger."""
        eventually(lambda: self.client.get_run(run_id).attempts and "began" in self.output(run_id))
        return self.client.get_run(run_id).attempts[-1].handle

    def start(self, pipeline):
        run_id = self.client.trigger_run(pipeline).id
        return run_id, self.under_way(run_id)


@pytest.fixture(scope="module")
def ledger(cluster, tmp_path_factory):
    folder = tmp_path_factory.mktemp("pods")
    with Site(folder, f"sqlite:///{folder}/ledger.db") as site:
        site.write("pipelines.toml", FILE.format(image=cluster.image, tag=cluster.tag, waits=WAITS))
        site.write("never-pull.yaml", json.dumps(NEVER_PULL))
        token = site.run(
            "tokens", "create", "admin", "--role", "admin", "--db", site.database_url
        ).stdout.strip()
        site.serve()
        site.env |= {
            "KUBECONFIG": str(cluster.worker),
            "RUN_LEDGER_TOKEN": token,
            "OWN": "the worker's",
            "HIDDEN": "hunter2",
        }
        site.run("pipelines", "apply", "pipelines.toml")
        with Client(site.address, token=token) as client:
            yield Ledger(site, cluster, client)


@pytest.fixture
def most_pods_at_once(cluster, tmp_path):
    """Gives the most unfinished pods that each day of the pipeline `days` has had, from every change to a pod."""
    record = tmp_path / "pods.json"
    since = json.loads(cluster.kubectl("get", "--raw", "/api/v1/pods?limit=1"))["metadata"]["resourceVersion"]

    def most():
        alive, peaks = {}, {}
        for change in map(json.loads, record.read_text().split("\n")[:-1]):
            metadata, phase = change["object"]["metadata"], change["object"]["status"]["phase"]
            if metadata["annotations"]["run-ledger/pipeline"] == "days":
                day = metadata["annotations"]["run-ledger/logical-date"][:10]
                has_ended = change["type"] == "DELETED" or phase in ("Succeeded", "Failed")
                names = alive.setdefault(day, set())
                (names.discard if has_ended else names.add)(metadata["name"])
                peaks[day] = max(peaks.get(day, 0), len(names))
        return peaks

    with record.open("wb") as output:
        command = cluster.command("get", "--raw", f"/api/v1/pods?watch=true&resourceVersion={since}")
        with subprocess.Popen(command, stdout=output) as watch:
            yield most
            watch.kill()


def test_a_backfill_outlives_its_worker_and_an_eviction_and_no_partition_has_two_pods(
    ledger, cluster, most_pods_at_once
):
    client = ledger.client
    backfill = client.create_backfill("days", from_date="2026-03-01", to_date="2026-03-04", max_active_runs=2)
    runs = sorted(run.id for run in eventually(lambda: list(client.list_runs("days"))))
    adopted, evicted = map(ledger.under_way, runs[:2])

    ledger.kill_worker()
    let_through(cluster, adopted)
    ledger.worker = ledger.start_worker()
    ledger.ended(runs[0])
    evict(cluster, evicted)
    eventually(lambda: client.get_run(runs[1]).attempt == 2)
    for run_id in (runs[2], runs[1], runs[3]):
        let_through(cluster, ledger.under_way(run_id))

    assert client.wait_for_backfill(backfill.id).counts.succeeded == 4
    attempts = [client.get_run(run_id).attempts for run_id in runs]
    assert [[each.error for each in attempts_of_run] for attempts_of_run in attempts] == [
        [None],
        ["its pod was evicted (EvictionByEvictionAPI)", None],
        [None],
        [None],
    ]
    assert {each.code_version for attempts_of_run in attempts for each in attempts_of_run} == {cluster.digest}
    assert [ledger.output(run_id) for run_id in runs] == ["began\nended\n"] * 4
    assert most_pods_at_once() == {f"2026-03-0{day}": 1 for day in range(1, 5)}


def test_a_pod_is_told_of_its_run_as_text_and_has_nothing_of_the_workers(ledger, cluster):
    text = """$(DSN) $$ `id` "it's" {{ ds }} é"""
    run = ledger.run("told", logical_date="2026-03-05", keys=["acme"], params={"note": text})
    first, *lines = ledger.output(run.id).splitlines()
    variables = dict(line.split("=", 1) for line in lines)
    [pod] = pods(cluster, run.attempts[0].handle)

    assert (run.state, run.attempts[0].output, first) == (
        "succeeded",
        {"rows": 3},
        "day=2026-03-05 pid=1 sum=3",
    )
    assert (variables["RUN_LEDGER_PARAM_NOTE"], variables["RUN_LEDGER_KEY"]) == (text, "acme")
    assert (variables["DSN"], variables["REGION"], variables["account"]) == ("from-the-secret", "eu", "none")
    assert variables["HIDDEN"] == "***"
    assert not {"RUN_LEDGER_TOKEN", "OWN"} & set(variables)
    assert ledger.site.env["RUN_LEDGER_TOKEN"] not in json.dumps(pod)
    assert pod["metadata"]["labels"]["team"] == "data"
    assert pod["spec"]["containers"][0]["resources"] == {
        "requests": {"cpu": "10m", "memory": "64Mi"},
        "limits": {"memory": "64Mi"},
    }


def test_a_tag_is_recorded_as_the_digest_that_ran_unless_a_version_is_given(ledger, cluster):
    tagged, given = map(ledger.ended, [ledger.client.trigger_run(name).id for name in ("tagged", "given")])
    assert (tagged.state, tagged.code_version, given.code_version) == ("succeeded", cluster.digest, "v7")
    assert ledger.output(tagged.id) == "the entrypoint\n"


def test_each_failure_has_its_cause_and_its_details_in_the_output(ledger):
    expected = {
        "fails": ("exit code 7", "oh no"),
        "no_image": (
            "the image is missing or cannot be pulled (ErrImageNeverPull)",
            "registry.test/absent:1",
        ),
        "no_secret": ("a Secret or ConfigMap is missing", 'secret "absent" not found'),
        "no_bash": (
            "the command cannot start in the image (StartError)",
            '"bash": executable file not found',
        ),
        "misspelt": ("Kubernetes refused the Job (HTTP 400)", "nodeSelectr"),
        "privileged": ("Kubernetes refused its pod (FailedCreate)", "violates PodSecurity"),
        "elsewhere": ("Kubernetes refused the Job (HTTP 403)", 'in the namespace "run-ledger"'),
    }
    runs = {name: ledger.client.trigger_run(name).id for name in expected}
    for name, (cause, detail) in expected.items():
        run = ledger.ended(runs[name])
        assert (name, run.state, run.error[: len(cause)]) == (name, "failed", cause)
        assert detail in ledger.output(run.id)
    assert ledger.client.get_run(runs["fails"]).attempt == 2


def test_a_cancelled_run_ends_only_once_its_pod_has(ledger, cluster):
    run_id, handle = ledger.start("waits")
    ledger.client.cancel_run(run_id)
    assert ledger.ended(run_id).state == "cancelled"
    assert not is_running(cluster, handle)


def test_a_job_that_someone_deletes_has_failed_although_it_exits_with_0(ledger, cluster):
    run_id, handle = ledger.start("waits")
    cluster.kubectl("delete", "job", handle)
    assert ledger.ended(run_id).error == "its Job was deleted"
    assert not is_running(cluster, handle)


def test_a_pod_times_out_and_keeps_its_output(ledger, cluster):
    run_id, handle = ledger.start("slow")
    assert (ledger.ended(run_id).error, ledger.output(run_id)) == ("timed out after 15 s", "began\n")
    assert not is_running(cluster, handle)


def test_with_no_worker_a_pod_still_times_out_and_an_evicted_one_is_no_success(ledger, cluster):
    runs = [ledger.client.trigger_run(name).id for name in ("slow", "unwatched")]
    handles = list(map(ledger.under_way, runs))
    ledger.kill_worker()
    evict(cluster, handles[1])
    eventually(lambda: not any(pods(cluster, handle) for handle in handles))
    ledger.worker = ledger.start_worker()

    timed_out, evicted = map(ledger.ended, runs)
    assert (timed_out.error, evicted.state) == ("timed out after 15 s", "failed")


def test_an_outage_of_the_api_server_loses_and_repeats_no_output(ledger, cluster):
    run_id, handle = ledger.start("waits")
    before = len(ledger.worker.log.read_text())
    with cluster.relay.cut():
        eventually(lambda: "asking again" in ledger.worker.log.read_text()[before:])
    let_through(cluster, handle)
    run = ledger.ended(run_id)
    assert (run.state, run.attempt, ledger.output(run_id)) == ("succeeded", 1, "began\nended\n")


def test_the_role_allows_nothing_more(cluster):
    def allowed(namespace, account):
        who = f"--as=system:serviceaccount:run-ledger:{account}"
        listed = cluster.kubectl("auth", "can-i", "--list", "--no-headers", f"--namespace={namespace}", who)
        return {" ".join(line.replace("[]", "").split()) for line in listed.splitlines()}

    assert allowed("run-ledger", "worker") == allowed("run-ledger", "anyone")
    assert allowed("run-ledger-jobs", "worker") - allowed("run-ledger-jobs", "anyone") == {
        "jobs.batch [create get patch]",
        "pods [list watch]",
        "pods/log [get]",
        "events [list]",
    }


def test_the_overlay_gives_that_role_to_the_workers_alone(cluster):
    built = yaml.safe_load_all(cluster.kubectl("kustomize", ROOT / "deploy/kubernetes-jobs"))
    specs = {
        each["metadata"]["name"]: each["spec"]["template"]["spec"]
        for each in built
        if "template" in each.get("spec", {})
    }
    accounts = {
        name: spec["serviceAccountName"]
        for name, spec in specs.items()
        if spec["automountServiceAccountToken"]
    }
    assert accounts == {"worker": "worker"}
