"""Materializes an asset, or launches a job of ops, through Dagster's webserver. The handle is a tag of the run."""

import asyncio
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from itertools import takewhile
from typing import Any

from run_ledger import errors
from run_ledger.integrations.batch import id_for_key, pipeline_name
from run_ledger.integrations.dagster.api import DagsterApi
from run_ledger.integrations.dagster.tags import HANDLE_TAG, VERSION_TAG, version_written
from run_ledger.v1.terms_pb2 import OUTCOME_FAILED, OUTCOME_LOST, OUTCOME_SUCCEEDED
from run_ledger_worker.execution.attempt import Attempt, Result
from run_ledger_worker.execution.executor import Executor, NotStarted
from run_ledger_worker.execution.orchestrators.orchestrator import (
    POLL_S,
    Busy,
    Listed,
    overtaken_by,
    start_when_free,
)
from run_ledger_worker.pipeline_file.steps import Step

_ASSET_JOB = "__ASSET_JOB"
_ENDED = ("SUCCESS", "FAILURE", "CANCELED")
_UNDER_WAY = ["QUEUED", "STARTING", "STARTED", "CANCELING"]
# Dagster gives the format of a date only for an asset that has one dimension. These are its defaults.
_DATE_FORMATS = ("%Y-%m-%d-%H:%M", "%Y-%m-%d")

_JOBS = """{
  assetNodes { assetKey { path } opVersion isMaterializable isPartitioned repository { name location { name } } }
  repositoriesOrError { ... on RepositoryConnection { nodes {
    name location { name } partitionSets { pipelineName } jobs { name isAssetJob runTags { key value } }
  } } }
}"""
_KEYS_OF_ASSET = """query($assets: [AssetKeyInput!]) { assetNodes(assetKeys: $assets) {
  partitionDefinition { fmt } partitionKeysByDimension { type partitionKeys }
} }"""
_JOBS_OF_ASSET = "query($assets: [AssetKeyInput!]) { assetNodes(assetKeys: $assets) { jobNames } }"
_KEYS_OF_JOB = """query($job: PipelineSelector!) { pipelineOrError(params: $job) {
  ... on Pipeline { partitionKeysOrError { partitionKeys } }
} }"""
_PARTITION = """query($job: PipelineSelector!, $key: String!, $assets: [AssetKeyInput!]) {
  pipelineOrError(params: $job) { ... on Pipeline { partition(partitionName: $key, selectedAssetKeys: $assets) {
    runConfigOrError { ... on PartitionRunConfig { yaml } }
    tagsOrError { ... on PartitionTags { results { key value } } }
  } } }
}"""
_RUNS = """query($filter: RunsFilter!) { runsOrError(filter: $filter) {
  ... on Runs { results { runId status creationTime jobName assetSelection { path } tags { key value } } }
} }"""
_WRITTEN = """query($id: ID!) { runOrError(runId: $id) {
  ... on Run { assetMaterializations { assetKey { path } partition tags { key value } } }
} }"""
_LAUNCH = """mutation($run: ExecutionParams!) { launchRun(executionParams: $run) {
  __typename ... on LaunchRunSuccess { run { runId } }
} }"""
_TERMINATE = "mutation($id: String!) { terminateRun(runId: $id) { __typename } }"


@dataclass(frozen=True)
class DagsterJob:
    api: DagsterApi
    location: str
    repository: str
    name: str
    asset: tuple[str, ...] = ()

    @property
    def selector(self) -> dict[str, object]:
        return {
            "repositoryLocationName": self.location,
            "repositoryName": self.repository,
            "pipelineName": self.name,
        }

    @property
    def assets(self) -> list[dict[str, object]] | None:
        return [{"path": self.asset}] if self.asset else None


@dataclass(frozen=True)
class _Launched:
    """The runs that have one handle: the first, and Dagster's own retries of it."""

    api: DagsterApi
    handle: str

    def runs(self) -> list[Any]:
        """The newest comes first."""
        return _runs(self.api, tags=[{"key": HANDLE_TAG, "value": self.handle}])


class Dagster:
    def __init__(self, url: str, *, allow_http: bool = False) -> None:
        self._api = DagsterApi(url, allow_http=allow_http)
        self.name = f"Dagster at {self._api.url}"

    def list_jobs(self) -> list[Listed]:
        found, listed = self._api.ask(_JOBS), []
        for node in found["assetNodes"]:
            if node["isMaterializable"] and node["isPartitioned"]:
                home, path = node["repository"], tuple(node["assetKey"]["path"])
                action = DagsterJob(self._api, home["location"]["name"], home["name"], _ASSET_JOB, path)
                listed.append(Listed(pipeline_name(".".join(path)), action, node["opVersion"]))
        for home in found["repositoriesOrError"].get("nodes", ()):
            partitioned = {each["pipelineName"] for each in home["partitionSets"]}
            for job in home["jobs"]:
                if job["name"] in partitioned and not job["isAssetJob"]:
                    action = DagsterJob(self._api, home["location"]["name"], home["name"], job["name"])
                    listed.append(Listed(job["name"], action, _tags(job["runTags"]).get(VERSION_TAG)))
        return listed


class DagsterExecutor(Executor[DagsterJob, _Launched]):
    async def start(self, attempt: Attempt, step: Step[DagsterJob]) -> _Launched:
        run_id = await start_when_free(attempt, partial(_prepare, step.action, attempt))
        attempt.note(f"Dagster runs it: {step.action.api.url}/runs/{run_id}")
        return _Launched(step.action.api, attempt.handle)

    async def adopt(self, attempt: Attempt, step: Step[DagsterJob]) -> _Launched | None:
        work = _Launched(step.action.api, attempt.handle)
        if not (runs := await asyncio.to_thread(work.runs)):
            return None
        attempt.note(f"Dagster runs it: {work.api.url}/runs/{runs[-1]['runId']}")
        return work

    async def stop(self, work: _Launched, force: bool) -> None:
        for run in await asyncio.to_thread(work.runs):
            if run["status"] not in (*_ENDED, "CANCELING"):
                await asyncio.to_thread(work.api.ask, _TERMINATE, id=run["runId"])

    async def watch(self, attempt: Attempt, step: Step[DagsterJob], work: _Launched) -> Result:
        had_ended = False
        while runs := await asyncio.to_thread(work.runs):
            has_ended = all(run["status"] in _ENDED for run in runs)
            has_ended &= _tags(runs[0]["tags"]).get("dagster/will_retry") != "true"
            # Dagster says that it will retry a moment after the run has failed, so a failure is read twice.
            if has_ended and (had_ended or runs[0]["status"] != "FAILURE"):
                return await asyncio.to_thread(_result, step.action, runs)
            had_ended = has_ended
            await asyncio.sleep(POLL_S)
            if attempt.killed:  # A run that is starting refuses to stop, and a retry may have appeared.
                await self.stop(work, False)
        return Result(OUTCOME_LOST, "its run was deleted in Dagster", ran="")


def _prepare(job: DagsterJob, attempt: Attempt) -> Callable[[], str]:
    if attempt.context.params:
        raise NotStarted("a run in Dagster takes no parameters")
    key = _find_asset_partition(job, attempt) if job.asset else _find_job_partition(job, attempt)
    for run in _runs(job.api, statuses=_UNDER_WAY):
        if _may_write(run, job, key):
            raise Busy(f"Dagster's run {run['runId']} may have this partition")
    found = job.api.ask(_PARTITION, job=job.selector, key=key, assets=job.assets)["pipelineOrError"]
    partition = found.get("partition")
    if not partition or "yaml" not in partition["runConfigOrError"] or not partition["tagsOrError"]:
        raise NotStarted("Dagster cannot work out this partition's config and tags")
    tags = _tags(partition["tagsOrError"]["results"]) | {"dagster/partition": key, HANDLE_TAG: attempt.handle}
    request = {
        "selector": job.selector | {"assetSelection": job.assets},
        "runConfigData": partition["runConfigOrError"]["yaml"],
        "executionMetadata": {"tags": [{"key": name, "value": value} for name, value in tags.items()]},
    }
    return partial(_launch, job.api, request)


def _may_write(run: Any, job: DagsterJob, key: str | None) -> bool:
    """A run of a range names only its ends, so it is taken to cover any partition."""
    tags = _tags(run["tags"])
    if tags.get("dagster/partition") != key and "dagster/asset_partition_range_start" not in tags:
        return False
    if run["assetSelection"]:
        return any(tuple(asset["path"]) == job.asset for asset in run["assetSelection"])
    if not job.asset:
        return bool(run["jobName"] == job.name)
    nodes = job.api.ask(_JOBS_OF_ASSET, assets=job.assets)["assetNodes"]
    return any(run["jobName"] in node["jobNames"] for node in nodes)


def _launch(api: DagsterApi, request: object) -> str:
    answer = api.ask(_LAUNCH, run=request)["launchRun"]
    if answer["__typename"] == "PythonError":  # It may have made the run first.
        raise errors.SourceUnavailable(
            "Dagster failed while launching it. Its webserver's log has the cause."
        )
    if "run" not in answer:
        raise NotStarted(f"Dagster refused it: {answer['__typename']}")
    return str(answer["run"]["runId"])


def _find_asset_partition(job: DagsterJob, attempt: Attempt) -> str:
    """Dagster accepts a key that it does not have, so every part is looked for among its own."""
    nodes = job.api.ask(_KEYS_OF_ASSET, assets=job.assets)["assetNodes"]
    if not nodes or not nodes[0]["partitionDefinition"]:
        raise NotStarted("Dagster no longer has this asset with partitions")
    dimensions, known_format = nodes[0]["partitionKeysByDimension"], nodes[0]["partitionDefinition"]["fmt"]
    for key in _spellings(attempt, [known_format] if known_format else _DATE_FORMATS):
        parts = key.split("|") if len(dimensions) > 1 else [key]
        if len(parts) == len(dimensions) and all(
            part in dimension["partitionKeys"] for part, dimension in zip(parts, dimensions, strict=True)
        ):
            return key
    raise NotStarted("Dagster has no such partition")


def _find_job_partition(job: DagsterJob, attempt: Attempt) -> str:
    found = job.api.ask(_KEYS_OF_JOB, job=job.selector)["pipelineOrError"]
    keys = found["partitionKeysOrError"]["partitionKeys"] if found else []
    for key in _spellings(attempt, _DATE_FORMATS):
        if key in keys:
            return key
    raise NotStarted("Dagster has no such partition")


def _spellings(attempt: Attempt, date_formats: list[str] | tuple[str, ...]) -> Iterator[str]:
    """The keys that Dagster may have for the attempt's partition, the most exact first."""
    (start, end), key = attempt.context.interval, attempt.context.key
    if start.timestamp() == end.timestamp():
        yield from [key] if key else []
        return
    for date in (date for date_format in date_formats for date in _dates(start, date_format)):
        yield from (f"{date}|{key}", f"{key}|{date}") if key else [date]


def _dates(start: datetime, date_format: str) -> Iterator[str]:
    if start.fold:  # The second of two hours that have one name.
        yield start.strftime(f"{date_format}%z")
    yield start.strftime(date_format)


def _result(job: DagsterJob, runs: list[Any]) -> Result:
    last, tags = runs[0], _tags(runs[0]["tags"])
    key, version = tags.get("dagster/partition"), tags.get(VERSION_TAG)
    error = {"FAILURE": "its run failed in Dagster", "CANCELED": "its run was cancelled in Dagster"}.get(
        last["status"], ""
    )
    # A retry runs only the steps that failed, so an earlier run may be the one that wrote it.
    for run in runs if job.asset and not error else ():
        events = job.api.ask(_WRITTEN, id=run["runId"])["runOrError"]["assetMaterializations"]
        own = [
            each
            for each in events
            if (tuple(each["assetKey"]["path"]), each["partition"]) == (job.asset, key)
        ]
        if own:
            last, version = run, version_written(run["runId"], tags, _tags(own[-1]["tags"]))
            break
    else:
        error = error or ("its run in Dagster did not materialize it" if job.asset else "")
    if not error and (rival := _later_writer(job, runs, key)):
        error = overtaken_by(f"Dagster's run {rival}")
    outcome = OUTCOME_FAILED if error else OUTCOME_SUCCEEDED
    return Result(outcome, error, ran=version or "", external_id=id_for_key(last["runId"], key))


def _later_writer(job: DagsterJob, own: list[Any], key: str | None) -> str | None:
    first, own_ids = own[-1], {run["runId"] for run in own}
    # Creation times may be whole seconds, so the listing's order decides which runs came later.
    recent = _runs(job.api, createdAfter=first["creationTime"] - 2)
    later = takewhile(lambda run: run["runId"] != first["runId"], recent)
    return next(
        (run["runId"] for run in later if run["runId"] not in own_ids and _may_write(run, job, key)), None
    )


def _runs(api: DagsterApi, **wanted: object) -> list[Any]:
    found = api.ask(_RUNS, filter=wanted)["runsOrError"]
    if "results" not in found:
        raise errors.SourceUnavailable(f"{api.url} could not list its runs.")
    return list(found["results"])


def _tags(pairs: list[dict[str, str]]) -> dict[str, str]:
    return {pair["key"]: pair["value"] for pair in pairs}
