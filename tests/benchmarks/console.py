"""The console's pages, on the ledger of the keys benchmark, before, during and after a repair."""

from datetime import UTC, datetime, timedelta
from statistics import median

import httpx

from tests.benchmarks.rig import Stopwatch
from tests.support.processes import eventually, free_port, is_listening
from tests.web.pages import is_incomplete

BAD_DAYS = 3
ROUNDS = 5
HEAT_MAP = "/pipelines/tenants/keys"
PATIENCE_S = 1_800
JOB = """
from run_ledger_worker import pipeline

@pipeline(keys="dynamic", idempotent=True)
async def tenants(run):
    return {{"rows": {rows}}}
"""


def pages(ours):
    """The rig's pipeline `tenants` has succeeded for every key, up to the day before yesterday."""
    client, address = ours.client, f"127.0.0.1:{free_port()}"
    last = datetime.now(UTC).date() - timedelta(days=2)
    bad_days = {"from_date": last - timedelta(days=BAD_DAYS - 1), "to_date": last}
    with ours.workers(file=ours.write("bad/jobs.py", JOB.format(rows=120)), version="bad"):
        eventually(lambda: not (found := client.get_pipeline("tenants")).queued and not found.running)
        client.pause_pipeline("tenants")
        backfill = client.create_backfill(
            "tenants", **bad_days, reprocess_behavior="completed", max_active_runs=10_000
        )
        ours.finish(backfill)
    run = next(client.list_runs(newest_first=True, limit=1))

    console = ours.start("web", "--listen", address)
    eventually(lambda: is_listening(address))
    with httpx.Client(base_url=f"http://{address}", trust_env=False, timeout=PATIENCE_S) as visitor:
        calendar = f"/pipelines/tenants?key={run.key}&all=yes"
        for name, path, shown in [
            ("the overview", "/", "live keys"),
            ("the graph", "/graph", "tenants"),
            ("what waits", "/waiting", "Nothing is late"),
            ("the heat map", HEAT_MAP, "Keys 1 to 25"),
            ("a search of the heat map", f"{HEAT_MAP}?q=42", "tenant-00042"),
            ("a pipeline's page", "/pipelines/tenants", "Showing only"),
            ("one key's whole calendar", calendar, "succeeded · bad"),
            ("the same, by code", f"{calendar}&by=version", '</i><code title="bad">'),
            ("runs", "/runs", f"#{run.id}"),
            ("failed runs", "/runs?state=failed", "No runs found"),
            ("one run", f"/runs/{run.id}", run.key),
            ("backfills", "/backfills", f"#{backfill.id}"),
            ("one backfill", f"/backfills/{backfill.id}", f"{backfill.total:,}"),
            ("the audit", "/audit", "Next page"),
            ("the audit of one version", "/audit?code_version=bad", "Next page"),
            ("code versions", "/code", "produced_by=bad"),
            ("the commit list", "/pipelines/tenants/repair", "rows 120"),
            ("a repair's plan", "/pipelines/tenants/repair?produced_by=bad", "00 tainted partitions"),
        ]:
            yield measure(visitor, name, path, shown)

        position = client.get_checkpoint().position
        with Stopwatch() as took:
            repair = client.create_repair(
                "tenants", produced_by="bad", reason="a bug", max_active_runs=10_000
            )
        [part] = repair.pipelines
        assert part.partitions >= backfill.total, part
        yield f"a repair of {part.partitions:,} partitions starts in {took.seconds:.1f} s"
        yield measure(visitor, "a repair that is under way", f"/repairs/{repair.id}", "so far")
        yield measure(visitor, "the overview, with taint", "/", f"{part.partitions:,} tainted")
        yield measure(visitor, "the heat map, with taint", HEAT_MAP, " tainted</")
        with ours.workers(file=ours.write("good/jobs.py", JOB.format(rows=100)), version="good"):
            # Not `wait_for_repair`, which would have the ledger work out the results before the page asks.
            next(client.subscribe(after=position, types="repair_ended", follow=True))
        yield measure(visitor, "a repair that has ended", f"/repairs/{repair.id}", "-17%")
        assert client.get_repair(repair.id).state == "succeeded"
    console.terminate()
    console.wait()


def measure(visitor, name, path, shown):
    """A page may come before a part of it is worked out. It is then asked for again, as its script would."""

    def is_complete(**headers):
        response = visitor.get(path, headers=headers, follow_redirects=True)
        assert response.status_code == 200, response.text
        return shown in response.text and not is_incomplete(response)

    came_s, complete_s = [], []
    for _ in range(1 + ROUNDS):
        with Stopwatch() as in_all:
            with Stopwatch() as took:
                came_complete = is_complete(accept="text/html")
            if not came_complete:
                eventually(is_complete, PATIENCE_S)
        came_s.append(took.seconds)
        complete_s.append(took.seconds if came_complete else in_all.seconds)

    def figures(seconds):
        return f"{seconds[0] * 1e3:,.0f} ms at first, then {median(seconds[1:]) * 1e3:,.0f}"

    return f"console, {name}: {figures(came_s)}" + f"; complete in {figures(complete_s)}" * (
        complete_s != came_s
    )
