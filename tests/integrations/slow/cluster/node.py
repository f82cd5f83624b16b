"""A real Kubernetes cluster of one node, which runs real pods.

It has its own user, network, mount, IPC, UTS and PID namespaces, and its root is an unprivileged user of the
host. So it can change none of the host's mounts, cgroups, devices or firewall, and it reaches no network.
Giving it a range of user ids needs root.
"""

import json
import os
import secrets
import shutil
import subprocess
import tempfile
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from tests.integrations.slow.cluster.images import write_image
from tests.integrations.slow.cluster.relay import Relay
from tests.support.processes import eventually

HERE = Path(__file__).parent
ROOT = HERE.parents[3]
PROGRAMS = ROOT / ".venv-kubernetes"
API_PORT = 6443
FIRST_ID = 1_900_000_000
NAMESPACES = ["--user", "--net", "--mount", "--ipc", "--uts", "--pid", "--fork", "--kill-child"]
# It waits for its ids, and later for the end of its input, which comes even if the tests are killed.
FIRST_PROCESS = 'echo; read _; mount -t proc proc /proc; sh "$0/node.sh" "$0" & read _'


class Cluster:
    def __init__(self, folder, pid, token, digest):
        self.folder, self.pid, self.digest = folder, pid, digest
        self.tag, self.image = "registry.test/job:1", f"registry.test/job@{digest}"
        self.relay = Relay(pid, API_PORT)
        self.admin = write_config(folder, "outside", self.relay.port, token)

    def command(self, *arguments):
        options = [f"--kubeconfig={self.admin}", f"--cache-dir={self.folder}/cache"]
        return [PROGRAMS / "bin/kubectl", *options, *map(str, arguments)]

    def kubectl(self, *arguments, stdin=None, check=True):
        text = stdin and json.dumps(stdin)
        done = subprocess.run(self.command(*arguments), input=text, capture_output=True, text=True)
        assert not (check and done.returncode), done.stderr
        return done.stdout

    def close(self):
        self.relay.close()


def write_config(folder, name, port, token):
    server = {"server": f"https://127.0.0.1:{port}", "certificate-authority": f"{folder}/keys/ca.crt"}
    context = {"cluster": "test", "user": "test", "namespace": "run-ledger-jobs"}
    config = {
        "apiVersion": "v1",
        "kind": "Config",
        "clusters": [{"name": "test", "cluster": server}],
        "users": [{"name": "test", "user": {"token": token}}],
        "contexts": [{"name": "test", "context": context}],
        "current-context": "test",
    }
    (path := folder / f"{name}.json").write_text(json.dumps(config))
    return path


@contextmanager
def running_cluster():
    with ExitStack() as stack:
        # Not pytest's folder, which the cluster's user cannot enter.
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="run-ledger-cluster-")))
        token, busybox = secrets.token_hex(16), PROGRAMS / "bin/busybox"
        for name in ("node.sh", "containerd.toml", "kubelet.yaml", "network.conflist"):
            shutil.copy(HERE / name, folder)
        certify = [ROOT / "deploy/certificates.sh", folder / "keys", "api", "127.0.0.1"]
        subprocess.run(certify, check=True, capture_output=True)
        (folder / "tokens.csv").write_text(f"{token},admin,admin,system:masters\n")
        write_config(folder, "admin", API_PORT, token)
        pause = ["sh", "-c", "trap exit TERM; sleep 1d & wait"]
        write_image(folder / "pause.tar", busybox, "registry.test/pause", "1", pause)
        digest = write_image(
            folder / "job.tar", busybox, "registry.test/job", "1", ["echo", "the entrypoint"]
        )
        for path in (folder, *folder.rglob("*")):
            os.chown(path, FIRST_ID, FIRST_ID)

        first = subprocess.Popen(
            ["unshare", *NAMESPACES, "sh", "-c", FIRST_PROCESS, folder],
            cwd=PROGRAMS,
            env={"PATH": "/usr/sbin:/usr/bin:/sbin:/bin"},
            user=FIRST_ID,
            group=FIRST_ID,
            extra_groups=[],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            bufsize=0,
            start_new_session=True,
        )
        stack.enter_context(first)  # Leaving it closes its input, and waits.
        assert first.stdout.readline(), "this machine allows no user namespaces"
        for ids in ("uid_map", "gid_map"):
            Path(f"/proc/{first.pid}/{ids}").write_text(f"0 {FIRST_ID} 65536")
        first.stdin.write(b"\n")
        try:
            eventually((folder / "ready").exists, patience=180)
        except AssertionError:
            for log in folder.glob("*.log"):
                print(log.name, log.read_text()[-3000:], sep="\n")
            raise
        yield stack.enter_context(closing(Cluster(folder, first.pid, token, digest)))
