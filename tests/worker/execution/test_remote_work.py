"""A real worker and ledger, and a stand-in for Dagster's webserver that can fail at chosen moments.

tests/integrations/slow has the same executor on the real one.
"""

import json
import secrets
import signal
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from run_ledger.models import PipelineDefinition
from tests.support.processes import eventually
from tests.worker.rig import outcomes

TOKEN = "a-token-for-the-proxy"


class Webserver(ThreadingHTTPServer):
    """One job of ops with one partition. Its runs end when the test says so, or when they are terminated."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url, self.job = f"http://127.0.0.1:{self.server_port}", f"job_{secrets.token_hex(4)}"
        self.runs, self.refusals = [], 0
        self.is_down = self.loses_answer = False

    def answer(self, query, variables):
        if "repositoriesOrError" in query:
            job = {"name": self.job, "isAssetJob": False, "runTags": [version("v1")]}
            home = {"name": "r", "location": {"name": "l"}, "partitionSets": [{"pipelineName": self.job}]}
            return {"assetNodes": [], "repositoriesOrError": {"nodes": [home | {"jobs": [job]}]}}
        if "pipelineOrError" in query:
            partition = {"runConfigOrError": {"yaml": ""}, "tagsOrError": {"results": [version("v2")]}}
            keys = {"partitionKeys": ["2026-03-01"]}
            return {"pipelineOrError": {"partitionKeysOrError": keys, "partition": partition}}
        if "launchRun" in query:
            tags = variables["run"]["executionMetadata"]["tags"]
            run = {"runId": str(len(self.runs)), "status": "STARTED", "creationTime": 0, "tags": tags}
            self.runs.insert(0, run | {"jobName": self.job, "assetSelection": None})
            return (
                None if self.loses_answer else {"launchRun": {"__typename": "LaunchRunSuccess", "run": run}}
            )
        if "terminateRun" in query:
            self.runs[0]["status"] = "CANCELED"
            return {"terminateRun": {}}
        tags, states = variables["filter"].get("tags", ()), variables["filter"].get("statuses")
        runs = [run for run in self.runs if not states or run["status"] in states]
        runs = [run for run in runs if all(tag in run["tags"] for tag in tags)]
        return {"runsOrError": {"results": runs}}

    def states(self):
        return [run["status"] for run in self.runs]


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        asked = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if self.headers["Authorization"] != f"Bearer {TOKEN}":
            self.send_error(403)
        elif self.server.is_down or not (data := self.server.answer(**asked)):
            self.server.refusals += 1
            self.send_error(502)
        else:
            self.send_response(200)
            self.end_headers()
            self.wfile.write(json.dumps({"data": data}).encode())

    def log_message(self, *_):
        pass


def version(name):
    return {"key": "run_ledger/code_version", "value": name}


@pytest.fixture
def dagster(rig):
    rig.site.env["RUN_LEDGER_DAGSTER_TOKEN"] = TOKEN
    with Webserver() as server:
        threading.Thread(target=server.serve_forever, args=[0.02]).start()
        yield server
        server.shutdown()


def under_way(rig, dagster, **settings):
    """Gives the worker and the run."""
    definition = PipelineDefinition(dagster.job, "@daily", external=True, idempotent=True, **settings)
    rig.client.apply_pipelines([definition])
    worker = rig.worker("--dagster", dagster.url)
    run_id = rig.start(dagster.job, logical_date="2026-03-01")
    eventually(lambda: dagster.runs)
    return worker, run_id


def test_a_worker_that_is_stopped_leaves_the_work_running_and_the_next_adopts_it(rig, dagster):
    worker, run_id = under_way(rig, dagster)
    worker.terminate()
    assert worker.wait() == 0
    assert dagster.states() == ["STARTED"]
    assert "to adopt run-ledger-" in rig.site.run("runs", "why", run_id).stdout

    rig.worker("--dagster", dagster.url)
    dagster.runs[0]["status"] = "SUCCESS"
    run = rig.ended(run_id)
    assert (outcomes(run), run.code_version, len(dagster.runs)) == (["succeeded"], "v2", 1)
    assert rig.log(run_id) == f"run-ledger: Dagster runs it: {dagster.url}/runs/0\n"
    story = rig.site.run("runs", "show", run_id).stdout
    assert all(words in story for words in ("let go of it", "Adopted by", "really ran v2", dagster.url))
    assert TOKEN not in story + worker.log.read_text()


def test_why_says_that_a_worker_has_gone_before_its_lease_ends(rig, dagster):
    worker, run_id = under_way(rig, dagster)
    assert "Its work is run-ledger-" in rig.site.run("runs", "why", run_id).stdout

    worker.kill()
    eventually(lambda: all(dagster.job not in each.pipelines for each in rig.client.list_workers()))
    said = rig.site.run("runs", "why", run_id).stdout
    assert "That worker is not connected" in said
    assert "another worker can adopt run-ledger-" in said


@pytest.mark.parametrize(("day", "outcome"), [("2026-03-01", "failed"), ("2026-03-02", "succeeded")])
def test_an_adopted_success_fails_if_dagster_wrote_its_partition_again_meanwhile(rig, dagster, day, outcome):
    worker, run_id = under_way(rig, dagster)
    worker.terminate()
    worker.wait()
    dagster.runs[0]["status"] = "SUCCESS"
    by_hand = dagster.runs[0] | {"runId": "by-hand", "tags": [{"key": "dagster/partition", "value": day}]}
    dagster.runs.insert(0, by_hand)

    rig.worker("--dagster", dagster.url)
    [attempt] = rig.ended(run_id).attempts
    assert attempt.outcome == outcome
    assert ("Dagster's run by-hand" in (attempt.error or "")) == (outcome == "failed")


def test_a_frozen_worker_kills_nothing_and_takes_its_own_work_back(rig, dagster):
    worker, run_id = under_way(rig, dagster, lease_timeout="2s")
    worker.send_signal(signal.SIGSTOP)
    eventually(lambda: rig.client.get_run(run_id).hold)
    worker.send_signal(signal.SIGCONT)
    eventually(lambda: not rig.client.get_run(run_id).hold)
    assert dagster.states() == ["STARTED"]

    rig.client.cancel_run(run_id)
    assert (outcomes(rig.ended(run_id)), dagster.states()) == (["stopped"], ["CANCELED"])


def test_a_launch_whose_answer_is_lost_is_found_and_not_repeated(rig, dagster):
    dagster.loses_answer = True
    _, run_id = under_way(rig, dagster, retries=1, timeout="1s")
    eventually(lambda: len(dagster.runs) == 2)
    assert dagster.states()[1] == "CANCELED"
    assert outcomes(rig.ended(run_id)) == ["timed_out"] * 2


def test_no_retry_starts_while_the_end_is_unknown_until_a_person_abandons_it(rig, dagster):
    worker, run_id = under_way(rig, dagster, lease_timeout="5s")
    dagster.is_down = True
    eventually(lambda: dagster.refusals > 2)
    assert outcomes(rig.client.get_run(run_id)) == ["running"]

    rig.site.run("runs", "abandon", run_id, status=2)
    rig.site.run("runs", "abandon", run_id, "--reason", "its host is gone")
    eventually(lambda: "left remote work" in worker.log.read_text())
    dagster.runs[0]["status"], dagster.is_down = "FAILURE", False
    eventually(lambda: len(dagster.runs) == 2)
    assert outcomes(rig.client.get_run(run_id)) == ["lost", "running"]


def test_dagsters_own_retry_is_part_of_the_attempt(rig, dagster):
    _, run_id = under_way(rig, dagster)
    first = dagster.runs[0]
    retry = first | {"runId": "retry", "status": "SUCCESS"}
    first |= {"status": "FAILURE", "tags": [*first["tags"], {"key": "dagster/will_retry", "value": "true"}]}
    answer, looks = dagster.answer, []
    dagster.answer = lambda query, variables: looks.append("runsOrError" in query) or answer(query, variables)
    eventually(lambda: sum(looks) > 2)
    dagster.runs.insert(0, retry)
    assert outcomes(rig.ended(run_id)) == ["succeeded"]


def test_an_attempt_waits_for_dagsters_run_of_a_range_and_not_for_another_partitions(rig, dagster):
    def theirs(tag):
        tags = [{"key": f"dagster/{tag}", "value": "2026-02-01"}]
        return {
            "runId": tag,
            "status": "STARTED",
            "tags": tags,
            "jobName": dagster.job,
            "assetSelection": None,
        }

    dagster.runs = [theirs("asset_partition_range_start"), theirs("partition")]
    answer, looks = dagster.answer, []
    dagster.answer = lambda query, variables: looks.append("runsOrError" in query) or answer(query, variables)
    under_way(rig, dagster)
    eventually(lambda: sum(looks) > 1)
    assert len(dagster.runs) == 2

    dagster.runs[0]["status"] = "SUCCESS"
    eventually(lambda: len(dagster.runs) == 3)


def test_a_refused_token_or_a_mix_of_sources_is_explained(rig, dagster):
    rig.site.env["RUN_LEDGER_DAGSTER_TOKEN"] = "not-the-token"
    refusal = rig.site.run("worker", "--dagster", dagster.url, status=1).stderr
    assert "RUN_LEDGER_DAGSTER_TOKEN" in refusal
    assert "not-the-token" not in refusal
    assert "one of FILE" in rig.site.run("worker", "a.toml", "--dagster", dagster.url, status=2).stderr
