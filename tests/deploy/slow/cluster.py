"""A real Kubernetes API server and etcd, on loopback. It has no nodes, so it admits pods and runs none."""

import json
import secrets
import subprocess
from contextlib import ExitStack, contextmanager

from tests.deploy.stage import DEPLOY, fetch, output_of

# KEDA is not here, so this stands in for its resource.
SCALED_OBJECTS = {
    "apiVersion": "apiextensions.k8s.io/v1",
    "kind": "CustomResourceDefinition",
    "metadata": {"name": "scaledobjects.keda.sh"},
    "spec": {
        "group": "keda.sh",
        "scope": "Namespaced",
        "names": {"kind": "ScaledObject", "plural": "scaledobjects"},
        "versions": [
            {
                "name": "v1alpha1",
                "served": True,
                "storage": True,
                "schema": {
                    "openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": True}
                },
            }
        ],
    },
}


@contextmanager
def daemon(stage, program, flags):
    log = stage.folder / f"{program}.log"
    with log.open("wb") as output:
        command = [program, *(f"--{name}={value}" for name, value in flags.items())]
        process = subprocess.Popen(command, cwd=stage.folder, stdout=output, stderr=output)
    process.log = log
    try:
        yield process
    finally:
        process.kill()
        process.wait()


@contextmanager
def cluster(stage):
    """Gives a function that runs kubectl on it, and points the stage's KUBECONFIG at it."""
    store, peers, api = (stage.address_of(name, 0) for name in ("etcd", "peers", "api"))
    token, keys = secrets.token_hex(16), stage.folder / "cluster"
    output_of(DEPLOY / "certificates.sh", keys, "api", "127.0.0.1")
    config = {
        "apiVersion": "v1",
        "kind": "Config",
        "clusters": [
            {
                "name": "test",
                "cluster": {"server": f"https://{api}", "certificate-authority": f"{keys}/ca.crt"},
            }
        ],
        "users": [{"name": "test", "user": {"token": token}}],
        "contexts": [
            {"name": "test", "context": {"cluster": "test", "user": "test", "namespace": "run-ledger"}}
        ],
        "current-context": "test",
    }
    stage.env["KUBECONFIG"] = str(stage.write("cluster/config", json.dumps(config)))
    stage.env["KUBECACHEDIR"] = str(keys / "cache")
    etcd = {
        "data-dir": "etcd",
        "listen-client-urls": f"http://{store}",
        "advertise-client-urls": f"http://{store}",
        "listen-peer-urls": f"http://{peers}",
        "initial-advertise-peer-urls": f"http://{peers}",
        "initial-cluster": f"default=http://{peers}",
    }
    server = {
        "etcd-servers": f"http://{store}",
        "bind-address": "127.0.0.1",
        "advertise-address": "127.0.0.1",
        "secure-port": api.partition(":")[2],
        "endpoint-reconciler-type": "none",
        "tls-cert-file": keys / "api.crt",
        "tls-private-key-file": keys / "api.key",
        "token-auth-file": stage.write("cluster/tokens", f"{token},test,test,system:masters\n"),
        "authorization-mode": "RBAC",
        "service-account-issuer": "test",
        "service-account-key-file": keys / "api.crt",
        "service-account-signing-key-file": keys / "api.key",
        "service-cluster-ip-range": "10.0.0.0/24",
        # No controller runs to make each namespace's account.
        "disable-admission-plugins": "ServiceAccount",
    }

    def kubectl(*arguments, stdin=None):
        return output_of("kubectl", *arguments, env=stage.env, input=stdin and json.dumps(stdin))

    def is_known(kind):
        return subprocess.run(["kubectl", "get", kind], env=stage.env, capture_output=True).returncode == 0

    with ExitStack() as stack:
        running = [stack.enter_context(daemon(stage, "etcd", etcd))]
        stage.wait_for(lambda: "true" in (fetch(f"http://{store}/health") or ""), *running)
        running.append(stack.enter_context(daemon(stage, "kube-apiserver", server)))
        stage.wait_for(lambda: fetch(f"https://{api}/readyz", keys / "ca.crt"), *running)
        kubectl("create", "-f", "-", stdin=SCALED_OBJECTS)
        stage.wait_for(lambda: is_known("scaledobjects"), *running)
        yield kubectl
