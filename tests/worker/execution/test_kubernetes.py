"""What needs no cluster. tests/integrations/slow/test_kubernetes.py runs real pods."""

import json
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from run_ledger import errors
from run_ledger.formatting import humanize
from run_ledger_worker.cluster import find_cluster
from run_ledger_worker.execution.kubernetes import status
from run_ledger_worker.execution.kubernetes.log_position import LogPosition
from run_ledger_worker.pipeline_file.loading import load_pipelines
from run_ledger_worker.versioning.snapshot import take_snapshot
from tests.support.processes import free_port

DIGEST = "sha256:" + "ab" * 32


@pytest.fixture
def load(tmp_path):
    def load(settings):
        (tmp_path / "pipelines.toml").write_text(f"[pipelines.orders]\n{settings}")
        return load_pipelines(tmp_path / "pipelines.toml")

    return load


@pytest.fixture
def kubeconfig(tmp_path, monkeypatch):
    """It is only read. Nothing connects to its server."""
    config = {
        "clusters": [{"name": "a", "cluster": {"server": f"http://127.0.0.1:{free_port()}"}}],
        "contexts": [{"name": "a", "context": {"cluster": "a"}}],
        "current-context": "a",
    }
    (path := tmp_path / "kubeconfig").write_text(json.dumps(config))
    monkeypatch.setenv("KUBECONFIG", str(path))
    find_cluster.cache_clear()
    yield path
    find_cluster.cache_clear()


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ('image = "a b"', "image should be"),
        ('image = "a@sha256:abc"', "image should be"),
        ('command = "true"\npod.secrets = "a"', "no image"),
        ('image = "a"\ncheck = "true"', "runs one command"),
        ('image = "a"\ntasks.a.command = "true"', "runs one command"),
        ('image = "a"\npod.namespace = "../b"', "pod.namespace should be"),
        ('image = "a"\npod.resources.limit.cpu = 1', "Did you mean limits"),
        (
            'image = "a"\npod.resources.limits.memory = "4GB"',
            "pod.resources.limits.memory should be an amount",
        ),
        ('image = "a"\npod.template = "pod.yaml"', "pod.yaml, which is no file"),
        ('image = "a"\npod.template.nodeSelector.a = "b"', "only `metadata` and `spec`"),
        ('image = "a"\npod.template.spec.containers = [{}, {}]', "at most one container"),
    ],
)
def test_a_bad_setting_is_refused_as_the_file_loads(load, settings, message):
    with pytest.raises(errors.InvalidPipeline, match=message):
        load(settings)


def test_a_worker_needs_no_shell_for_an_image(load):
    file = load('image = "a"\nshell = "no-such-shell"\ncommand = "load {{ ds }}"')
    file.require_shells()
    assert file.definitions[0].reads_only_ds


def test_a_digest_is_offered_as_the_version_with_nothing_of_the_workers_files(load, kubeconfig):
    file = load(f'image = "a@{DIGEST}"')
    [offered] = take_snapshot(file, None).release.offer().code
    job = offered.jobs["orders"]
    assert [value for _, value in offered.code.ListFields()] == [DIGEST]
    assert (job.fingerprint, job.remote.rpartition(", ")[2]) == ("", "namespace run-ledger-jobs")
    assert take_snapshot(file, "v7").release.jobs["orders"].version == "v7"
    assert humanize.version(DIGEST) == "sha256:abababababab"


def test_without_the_client_the_message_names_the_extra(load, kubeconfig, monkeypatch):
    monkeypatch.setitem(sys.modules, "kubernetes.aio", None)
    with pytest.raises(errors.SetupError, match=r"run-ledger\[kubernetes\]"):
        take_snapshot(load('image = "a"'), None)


@pytest.mark.parametrize("content", [None, "", "token: [s3cret", '{"current-context": "a", "contexts": []}'])
def test_a_bad_kubeconfig_is_refused_and_not_quoted(kubeconfig, content):
    kubeconfig.unlink() if content is None else kubeconfig.write_text(content)
    with pytest.raises(errors.SetupError, match="finds no Kubernetes cluster") as refusal:
        find_cluster()
    assert "s3cret" not in str(refusal.value)


def pod(phase, state, **more):
    statuses = [{"name": "job", "state": state}]
    spec = {"containers": [{"name": "job"}]}
    return {"metadata": {}, "spec": spec, "status": {"phase": phase, "containerStatuses": statuses, **more}}


KILLED = {"terminated": {"exitCode": 137, "reason": "Error"}}
PREEMPTED = [{"type": "DisruptionTarget", "status": "True", "reason": "PreemptionByScheduler"}]


@pytest.mark.parametrize(
    ("ended", "cause"),
    [
        (
            pod("Failed", {"terminated": {"exitCode": 137, "reason": "OOMKilled"}}),
            "out of memory (OOMKilled)",
        ),
        (pod("Failed", KILLED, reason="Evicted"), "its pod was evicted"),
        (pod("Failed", KILLED, reason="Terminated"), "its node ended its pod (Terminated)"),
        (pod("Failed", {"waiting": {"reason": "PodInitializing"}}), "another container of its pod failed"),
        (
            pod("Succeeded", {"terminated": {"exitCode": 0}}, conditions=PREEMPTED),
            "its pod was evicted (PreemptionByScheduler)",
        ),
    ],
)
def test_a_pod_that_did_not_finish_its_work_has_a_cause(ended, cause):
    assert (status.has_succeeded(ended), status.failure_cause({"status": {}}, ended)) == (False, cause)


@pytest.mark.parametrize(
    ("reason", "message", "is_fault", "is_certain"),
    [
        ("ErrImagePull", 'failed to resolve reference "a:1": not found', True, True),
        ("ImagePullBackOff", "429 Too Many Requests", True, False),
        ("FailedCreate", "exceeded quota: batch", False, False),
        ("FailedScheduling", "0/3 nodes are available", False, False),
    ],
)
def test_only_a_fault_ends_a_wait_and_only_a_certain_one_at_once(reason, message, is_fault, is_certain):
    obstacle = status.Obstacle(reason, message)
    assert (bool(obstacle.cause), obstacle.is_certain) == (is_fault, is_certain)


@given(
    lines=st.lists(st.tuples(st.integers(0, 2), st.binary(max_size=12)), max_size=12),
    cuts=st.lists(st.integers(0, 500), max_size=4),
    piece=st.integers(1, 60),
)
def test_output_is_whole_and_unrepeated_wherever_its_stream_is_cut(lines, cuts, piece):
    stamped, tick = [], 0
    for step, text in lines:
        tick += step
        stamped.append((f"2026-03-01T00:00:{tick // 4:02}.{tick % 4:09}Z", text.replace(b"\n", b"") + b"\n"))
    position, output = LogPosition(), b""
    for cut in [*cuts, None]:
        second = position.resume()[:19]
        stream = b"".join(f"{time} ".encode() + text for time, text in stamped if time >= second)[:cut]
        output += b"".join(position.take(stream[at : at + piece]) for at in range(0, len(stream), piece))
    assert output == b"".join(text for _, text in stamped)


def test_a_nodes_complaint_is_not_the_jobs_output():
    assert LogPosition().take(b"unable to retrieve container logs for containerd://86e0f2") == b""
