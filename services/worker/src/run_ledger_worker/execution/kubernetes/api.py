"""The calls to Kubernetes. The role in deploy/kubernetes-jobs allows these, and no others."""

import json
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import asynccontextmanager, suppress
from http import HTTPStatus
from typing import Any

from aiohttp import ClientResponse, ClientTimeout
from kubernetes.aio.client import ApiClient

from run_ledger_worker.cluster import Cluster
from run_ledger_worker.execution.kubernetes.manifest import HANDLE_LABEL, Resource

_ANSWER_S = 30
_QUIET_LOG_S = 300
_JOBS = "/apis/batch/v1/namespaces/{namespace}/jobs"
_CORE = "/api/v1/namespaces/{namespace}"


class Refused(Exception):
    def __init__(self, status: int, message: str) -> None:
        super().__init__(f"{status}: {message}")
        self.status, self.message = status, message

    @property
    def is_final(self) -> bool:
        """Whether the request did nothing, and would be refused again."""
        may_pass = self.status in (HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS)
        return self.status < HTTPStatus.INTERNAL_SERVER_ERROR and not may_pass


class Absent(Refused):
    """Kubernetes itself says that there is no such thing. A proxy's 404 does not count."""


def open_client(cluster: Cluster) -> ApiClient:
    # Each attempt holds two connections, and the worker's slots limit the attempts.
    cluster.configuration.connection_pool_maxsize = 0
    return ApiClient(cluster.configuration)


class JobApi:
    """One Job, which need not exist."""

    def __init__(self, client: ApiClient, cluster: Cluster, namespace: str, name: str) -> None:
        self._client, self._cluster = client, cluster
        self._names = {"namespace": namespace or cluster.default_namespace, "name": name}
        self._own_pods = f"{HANDLE_LABEL}={name}"

    async def create(self, job: Resource) -> None:
        # Otherwise Kubernetes drops a field that it does not know, such as a misspelt limit.
        await self._call("POST", _JOBS, job, fieldValidation="Strict")

    async def get(self) -> Resource | None:
        with suppress(Absent):
            return await self._call("GET", _JOBS + "/{name}")
        return None

    async def patch(self, change: Resource) -> None:
        with suppress(Absent):
            await self._call("PATCH", _JOBS + "/{name}", change)

    async def pods(self) -> tuple[list[Resource], str]:
        """Its pods, and the point from which to watch them."""
        found = await self._call("GET", f"{_CORE}/pods", labelSelector=self._own_pods)
        return found["items"], found["metadata"]["resourceVersion"]

    async def pod_changes(self, since: str, seconds: int) -> AsyncGenerator[tuple[str, Resource]]:
        """Each kind of change, with the pod after it."""
        query = {"labelSelector": self._own_pods, "resourceVersion": since, "timeoutSeconds": seconds}
        timeout = ClientTimeout(total=seconds + _ANSWER_S)
        async with self._open("GET", f"{_CORE}/pods", None, query | {"watch": "true"}, timeout) as response:
            async for line in response.content:
                change = json.loads(line)
                if change["type"] == "ERROR":  # `since` is too old.
                    return
                yield change["type"], change["object"]

    async def warnings(self, uid: str) -> list[Resource]:
        """The events that warn about a Job or a pod."""
        selector = f"involvedObject.uid={uid},type=Warning"
        return list((await self._call("GET", f"{_CORE}/events", fieldSelector=selector))["items"])

    async def log(self, pod: Resource, since: str) -> AsyncGenerator[bytes]:
        """It lasts until the container ends, or the connection does. Each line begins with its time."""
        query = {"container": pod["spec"]["containers"][0]["name"], "follow": "true", "timestamps": "true"}
        query |= {"sinceTime": since} if since else {}
        path = f"{_CORE}/pods/{pod['metadata']['name']}/log"
        timeout = ClientTimeout(connect=_ANSWER_S, sock_read=_QUIET_LOG_S)
        async with self._open("GET", path, None, query, timeout) as response:
            async for piece in response.content.iter_any():
                yield piece

    async def _call(self, method: str, path: str, body: Resource | None = None, **query: str) -> Resource:
        async with self._open(method, path, body, query, ClientTimeout(total=_ANSWER_S)) as response:
            return dict(await response.json())

    @asynccontextmanager
    async def _open(
        self, method: str, path: str, body: Resource | None, query: dict[str, Any], timeout: ClientTimeout
    ) -> AsyncIterator[ClientResponse]:
        async def send() -> ClientResponse:
            kind = "application/merge-patch+json" if method == "PATCH" else "application/json"
            request = await self._client.param_serialize(
                method, path, self._names, query, {"Content-Type": kind}, body, auth_settings=["BearerToken"]
            )
            response: ClientResponse = (await self._client.call_api(*request, timeout)).response
            return response

        response = await send()
        if response.status == HTTPStatus.UNAUTHORIZED:
            response.close()
            await self._cluster.renew_token()
            response = await send()
        async with response:
            if not response.ok:
                raise _refusal(response.status, await response.read())
            yield response


def _refusal(status: int, body: bytes) -> Refused:
    try:
        answer = json.loads(body)
        return (Absent if answer.get("reason") == "NotFound" else Refused)(status, answer["message"])
    except (ValueError, KeyError, AttributeError):
        return Refused(status, body[:200].decode(errors="replace"))
