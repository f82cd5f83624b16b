"""A log that has lost its tail gives fences again, while a worker still holds them."""

import shutil
import signal
import sqlite3
from contextlib import closing

import pytest

from run_ledger.transport.endpoint import Endpoint
from run_ledger.v1.terms_pb2 import OUTCOME_STOPPED, OUTCOME_SUCCEEDED
from run_ledger.v1.worker_pb2 import WorkRequest
from run_ledger.v1.worker_pb2_grpc import WorkerServiceStub
from tests.support.processes import eventually
from tests.worker.rig import Rig, outcomes

# It takes a while to stop, and then claims success. Two at once would find each other's lock.
PIPELINE = """
[pipelines.orders]
schedule = "@daily"
tasks.load.command = '''
    trap 'sleep 0.3; rmdir lock; exit 0' TERM
    mkdir lock
    echo $RUN_LEDGER_PARAM_WHO
    echo $RUN_LEDGER_FENCE > $RUN_LEDGER_PARAM_WHO.fence
    until [ -e $RUN_LEDGER_PARAM_WHO.go ]; do sleep 0.02 || true; done 2> /dev/null
    rmdir lock
'''
"""


class Copies:
    """A ledger, and copies of its file to start it on."""

    def __init__(self, site):
        self.site = site
        self._serve("first")

    def take(self, name):
        with (
            closing(sqlite3.connect(self._path)) as source,
            closing(sqlite3.connect(self._file(name))) as copy,
        ):
            source.backup(copy)

    def restore(self, name):
        self._process.kill()
        self._process.wait()
        shutil.copy(self._file(name), self._file(f"{name}-restored"))
        self._serve(f"{name}-restored")

    def _file(self, name):
        return self.site.folder / f"{name}.db"

    def _serve(self, name):
        self._path = self._file(name)
        self.site.database_url = f"sqlite:///{self._path}"
        self._process = self.site.serve()


@pytest.fixture
def rig(site):
    rig = Rig(site)
    rig.copies = Copies(site)
    rig.write("p.toml", PIPELINE)
    with rig.client:
        yield rig


def start(rig, who):
    return rig.start("orders", logical_date="2026-03-01", params={"who": who})


def test_a_fence_that_is_given_again_starts_after_its_old_job_and_gets_nothing_of_it(rig):
    worker = rig.worker("p.toml", "--slots", 2)
    rig.copies.take("empty")
    start(rig, "old")
    fence = rig.read("old.fence")

    worker.send_signal(signal.SIGSTOP)
    rig.copies.restore("empty")
    new = start(rig, "new")
    rig.write("new.go", "")
    worker.send_signal(signal.SIGCONT)

    (attempt,) = rig.ended(new).attempts
    assert (attempt.outcome, [task.outcome for task in attempt.tasks]) == ("succeeded", ["succeeded"])
    assert (rig.read("new.fence"), rig.log(new)) == (fence, "new\n")
    assert worker.poll() is None


def test_a_job_is_not_taken_for_another_attempt_that_a_second_restore_shows_under_its_fence(rig):
    rig.worker("p.toml", "--slots", 2)
    rig.copies.take("empty")
    first = start(rig, "first")
    fence = rig.read("first.fence")
    rig.copies.take("running")
    rig.write("first.go", "")
    rig.ended(first)

    rig.copies.restore("empty")
    start(rig, "second")
    assert rig.read("second.fence") == fence
    rig.copies.restore("running")
    rig.write("second.go", "")

    assert outcomes(rig.ended(first)) == ["succeeded"]
    assert rig.log(first) == "first\n"


async def test_a_worker_that_names_only_fences_and_misses_an_acknowledgement_is_safe_too(rig):
    rig.site.run("pipelines", "apply", "p.toml")
    run_id = start(rig, "new")
    fence = rig.client.get_checkpoint().position + 2  # Its version is recorded first.
    offer = {"code": [{"code": {"version": "v1"}, "pipelines": ["orders"]}]}

    async with Endpoint((rig.site.address,), None).async_channel(rig.site.address) as channel:

        async def connect(held, **fields):
            stream = WorkerServiceStub(channel).Work()
            hello = {"worker_id": "0" * 16, "slots": 2, "held": held}
            await stream.write(WorkRequest(hello=hello, offer=offer, credits=1, **fields))
            return stream

        async def acknowledged_until_closed(stream):
            replies = []
            while reply := await stream.read():
                replies.append(reply)
            assert not any(reply.grants for reply in replies)
            return [fence for reply in replies for fence in reply.acknowledged]

        stream = await connect([fence])
        reply = await stream.read()
        assert (reply.stop, list(reply.grants)) == ([fence], [])
        await stream.write(WorkRequest(results=[{"fence": fence, "outcome": OUTCOME_STOPPED}]))
        assert await acknowledged_until_closed(stream) == [fence]

        stream = await connect([fence], results=[{"fence": fence, "outcome": OUTCOME_SUCCEEDED}])
        assert await acknowledged_until_closed(stream) == [fence]
        assert rig.client.get_run(run_id).state == "queued"

        stream = await connect([])
        assert (await stream.read()).grants[0].assignments[0].fence == fence
    assert eventually(lambda: outcomes(rig.client.get_run(run_id))) == ["running"]
