"""`worker --dagster` against a real webserver and daemon."""

import shutil
from contextlib import ExitStack
from pathlib import Path

import httpx
import pytest

from run_ledger import Client
from run_ledger_worker.execution.orchestrators.dagster import Dagster, DagsterExecutor
from run_ledger_worker.pipeline_file.steps import Role, Step
from tests.integrations.slow.peers import PATIENCE, background, program, run, wait_until
from tests.integrations.slow.repair_story import JOB, repair_through_a_killed_worker
from tests.support.processes import Site, free_port, is_listening
from tests.worker.execution.contract import RemoteExecutorContract
from tests.worker.rig import commit

SETTINGS = """
telemetry: {enabled: false}
run_queue: {dequeue_interval_seconds: 1}
"""
RELOAD = 'mutation { reloadRepositoryLocation(repositoryLocationName: "shop") { __typename } }'


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    """Days 1 and 2 ran on a good commit, and the rest on two that have the bug."""
    folder = tmp_path_factory.mktemp("dagster")
    with Site(folder, f"sqlite:///{folder}/ledger.db") as site, ExitStack() as processes:
        home = site.write("dagster/dagster.yaml", SETTINGS).parent
        site.env |= {"DAGSTER_HOME": str(home), "DAGSTER_DISABLE_TELEMETRY": "1", "SHOP_JOB": JOB}
        site.env |= {"NO_PROXY": "localhost,127.0.0.1", "no_proxy": "localhost,127.0.0.1"}
        shutil.copy(Path(__file__).with_name("dagster_repair.py"), folder / "shop.py")
        site.commits = {}
        for version, days in {"good": "12", "bug": "345", "later": "67", "fixed": ""}.items():
            site.commits[version] = commit(site.write("repository/orders.sql", version).parent)
            if days:
                site.write("deployed", f"{site.commits[version]} {version}")
                run(site, program("dagster"), "shop.py", *days)

        site.serve()
        code_port, port, dagster = str(free_port()), str(free_port()), program("dagster", "dagster")
        site.url = f"http://127.0.0.1:{port}"
        server = f"{{host: 127.0.0.1, port: {code_port}, location_name: shop}}"
        site.write("workspace.yaml", f"load_from: [{{grpc_server: {server}}}]")
        code = ("code-server", "start", "-f", "shop.py", "--startup-timeout", str(PATIENCE))
        processes.enter_context(background(site, "code", dagster, *code, "-h", "127.0.0.1", "-p", code_port))
        wait_until(lambda: is_listening(f"127.0.0.1:{code_port}"))
        processes.enter_context(
            background(site, "web", f"{dagster}-webserver", "-h", "127.0.0.1", "-p", port)
        )
        processes.enter_context(background(site, "daemon", f"{dagster}-daemon", "run"))
        wait_until(lambda: is_listening(f"127.0.0.1:{port}") and Dagster(site.url).list_jobs())
        import_history(site)
        yield site


def import_history(site):
    return site.json("import", "dagster", "shop.py", "--python", program("dagster"))


def test_one_repair_reruns_the_bad_days_on_the_fix_although_the_worker_is_killed(shop):
    def deploy_fix():
        shop.write("deployed", f"{shop.commits['fixed']} fixed")
        httpx.post(f"{shop.url}/graphql", json={"query": RELOAD}, timeout=PATIENCE, trust_env=False)

    commits = shop.commits
    repair_through_a_killed_worker(
        shop, ("--dagster", shop.url), commits["bug"], commits["fixed"], deploy_fix
    )

    summary = import_history(shop)
    assert (summary["created"], summary["updated"], summary["corrected"]) == (0, 0, 0)
    assert summary["unchanged"] == len(shop.json("runs", "list", "orders")) == 12


def test_keys_repeated_hours_and_jobs_of_ops_run_and_a_run_that_wrote_nothing_fails(shop):
    with Client(shop.address, token="") as ledger:
        ledger.add_keys("sales", ["us"])
        ledger.add_keys("rates", ["eu", "us", "mars"])
        shop.start("worker", "--dagster", shop.url)
        backfills = [
            ledger.create_backfill("sales", from_date="2026-03-02", to_date="2026-03-02"),
            ledger.create_backfill("rates"),
            ledger.create_backfill(
                "clicks", from_date="2025-11-02T01:00-05:00", to_date="2025-11-02T01:00-05:00"
            ),
        ]
        for backfill in backfills:
            ledger.wait_for_backfill(backfill.id, timeout=PATIENCE)
        runs = [run for name in ("sales", "rates", "clicks") for run in ledger.list_runs(name)]

    assert {(run.pipeline, run.key): (run.code_version, run.error) for run in runs} == {
        ("sales", "us"): ("s1", None),
        ("rates", "eu"): (None, None),
        ("rates", "us"): (None, "its run in Dagster did not materialize it"),
        ("rates", "mars"): ("unversioned", "Dagster has no such partition"),
        ("clicks", None): ("c1", None),
    }
    query = "{ runsOrError { ... on Runs { results { tags { key value } } } } }"
    found = httpx.post(f"{shop.url}/graphql", json={"query": query}, timeout=PATIENCE, trust_env=False).json()
    tags = [tag for run in found["data"]["runsOrError"]["results"] for tag in run["tags"]]
    keys = {tag["value"] for tag in tags if tag["key"] == "dagster/partition"}
    assert {"us|2026-03-02", "2025-11-02-01:00-0500"} <= keys
    assert import_history(shop)["created"] == 0


class System:
    def __init__(self, site):
        dagster = Dagster(site.url)
        self.folder, self.remote = site.folder, dagster.name
        self.actions = {job.pipeline: job.action for job in dagster.list_jobs()}

    def executor(self):
        return DagsterExecutor()

    def step(self, kind):
        return Step(self.actions[kind], Role.JOB, (), ())

    async def is_running(self, attempt):
        return (self.folder / f"{attempt.handle}.running").exists()

    async def let_through(self, attempt):
        (self.folder / f"{attempt.handle}.go").touch()


class TestContract(RemoteExecutorContract):
    @pytest.fixture
    def system(self, shop):
        return System(shop)
