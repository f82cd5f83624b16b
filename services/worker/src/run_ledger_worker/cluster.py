"""Finds the Kubernetes cluster in which this worker runs Jobs. Its client is imported only if it is needed."""

import asyncio
import hashlib
import os
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from run_ledger import errors
from run_ledger.formatting.credentials import without_credentials

if TYPE_CHECKING:
    from kubernetes.aio.client import Configuration

_DEFAULT_NAMESPACE = "run-ledger-jobs"


@dataclass(frozen=True)
class Cluster:
    configuration: "Configuration"
    name: str
    default_namespace: str
    kubeconfig: str = ""
    """It is empty for a pod's own service account."""
    context: str = ""

    def remote(self, namespace: str) -> str:
        """Workers that give the same answer see the same Jobs."""
        return f"Kubernetes at {self.name}, namespace {namespace or self.default_namespace}"

    async def renew_token(self) -> None:
        """The client renews only a service account's token by itself."""
        if self.kubeconfig:
            renewed = await _from_kubeconfig(self.kubeconfig, self.context)
            if renewed.name == self.name:
                self.configuration.api_key = renewed.configuration.api_key


@cache
def find_cluster() -> Cluster:
    """The first call blocks, and must be made off the event loop. The answer then holds for the worker's life."""
    try:
        import kubernetes.aio
    except ImportError:
        raise errors.SetupError(
            "a pipeline with an image needs the Kubernetes client.\n"
            "Where the worker runs, install the extra: pip install 'run-ledger[kubernetes]'."
        ) from None
    kubeconfig = os.environ.get("KUBECONFIG")
    try:
        if not kubeconfig and "KUBERNETES_SERVICE_HOST" in os.environ:
            cluster = _from_service_account()
        else:
            cluster = asyncio.run(_from_kubeconfig(kubeconfig or "~/.kube/config", None))
        kubernetes.aio.client.ApiClient(cluster.configuration)  # This reads the certificates.
        return cluster
    except Exception as error:
        # Another error's text may quote a line of the file, and so a token.
        is_plain = isinstance(error, OSError | kubernetes.aio.config.ConfigException)
        raise errors.SetupError(
            "a pipeline has an image, but the worker finds no Kubernetes cluster: "
            f"{str(error).rstrip('.') if is_plain else type(error).__name__}.\n"
            "Set KUBECONFIG, or run the worker in a pod that has a service account's token."
        ) from None


def _from_service_account() -> Cluster:
    from kubernetes.aio import client, config

    configuration = client.Configuration()
    config.load_incluster_config(configuration)
    return Cluster(configuration, _name(configuration), _DEFAULT_NAMESPACE)


async def _from_kubeconfig(paths: str, context: str | None) -> Cluster:
    from kubernetes.aio import client, config

    if not any(os.path.isfile(os.path.expanduser(path)) for path in paths.split(os.pathsep)):
        raise FileNotFoundError(f"there is no file {paths}")
    configuration = client.Configuration(host="")  # The host would otherwise default to localhost.
    loader = await config.load_kube_config(paths, context, configuration, persist_config=False)
    if not configuration.host:
        raise config.ConfigException(f"{paths} names no server")
    current = loader.current_context
    namespace = current["context"].get("namespace") or _DEFAULT_NAMESPACE
    return Cluster(configuration, _name(configuration), namespace, paths, current["name"])


def _name(configuration: "Configuration") -> str:
    """From inside, many clusters have the same address. Their certificate authorities tell them apart."""
    address = without_credentials(configuration.host)
    if not configuration.ssl_ca_cert:
        return address
    authority = hashlib.sha256(Path(configuration.ssl_ca_cert).read_bytes().strip()).hexdigest()
    return f"{address} (authority {authority[:8]})"
