import asyncio

from run_ledger.transport.endpoint import Endpoint
from run_ledger_worker.pipeline_file.loading import load_pipelines
from run_ledger_worker.worker import Worker
from tests.support.processes import eventually
from tests.worker.rig import Rig

CATCHING_UP = """
[pipelines.{}]
schedule = "@daily"
start_date = 2026-03-01
end_date = 2026-03-03
catchup = true
command = "true"
"""
PLAIN = '[pipelines.plain]\nschedule = "@daily"\ncommand = "true"\n'


def succeeded(rig, name):
    return len(list(rig.client.list_runs(name, states="succeeded")))


def test_an_edited_file_creates_no_runs_under_a_live_or_restarted_worker_until_it_is_applied(site):
    site.serve()
    rig = Rig(site)
    with rig.client as client:

        def scheduled():
            return {each.definition.name: each.scheduled for each in client.list_pipelines()}

        rig.write("p.toml", CATCHING_UP.format("orders"))
        worker = rig.worker("p.toml")
        eventually(lambda: succeeded(rig, "orders") == 3)

        rig.write("p.toml", CATCHING_UP.format("renamed") + PLAIN)
        eventually(lambda: "plain" in scheduled())
        assert scheduled() == {"orders": True, "renamed": False, "plain": False}
        eventually(lambda: "apply`, which will create 3 overdue runs" in worker.log.read_text())

        worker.kill()
        rig.write("p.toml", CATCHING_UP.format("renamed") + PLAIN + CATCHING_UP.format("deployed"))
        rig.worker("p.toml")
        assert scheduled() == {"orders": True, "renamed": False, "plain": True, "deployed": False}
        assert len(list(client.list_runs())) == 3

        assert "very job of orders" in site.run("pipelines", "apply", "p.toml", status=1).stderr
        site.run("pipelines", "apply", "p.toml", "--force")
        eventually(lambda: succeeded(rig, "renamed") == succeeded(rig, "deployed") == 3)


async def test_a_worker_for_development_schedules_what_is_added(rig):
    file = load_pipelines(rig.write("p.toml", PLAIN))
    worker = Worker(
        Endpoint((rig.site.env["RUN_LEDGER_ADDRESS"],), None), file, slots=1, schedules_edits=True
    )
    working = asyncio.create_task(worker.run())
    await worker.connected.wait()
    rig.write("p.toml", PLAIN + CATCHING_UP.format("developed"))
    try:
        await asyncio.to_thread(
            eventually, lambda: "developed" in [p.name for p in rig.client.list_pipelines()]
        )
        await asyncio.to_thread(eventually, lambda: succeeded(rig, "developed") == 3)
    finally:
        worker.kill()
        await working
