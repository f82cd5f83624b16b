"""The console's pages, on the ledger of the keys benchmark, before, during and after a repair."""

import time
from datetime import UTC, datetime, timedelta
from statistics import median

import httpx

from tests.benchmarks.rig import Stopwatch
from tests.support.processes import eventually, free_port, is_listening
from tests.web.pages import is_incomplete

BAD_DAYS = 3
ROUNDS = 5
JOB = """
from run_ledger_worker import pipeline

@pipeline(keys="dynamic", idempotent=True)
async def tenants(run):
    return {{"rows": {rows}}}
"""


def pages(ours):
    """The rig's pipeline `tenants` has succeeded for every key, up to the day before yesterday."""
    client, address = ours.client, f"127.0.0.1:{free_port()}"
    client.pause_pipeline("tenants")
    last = datetime.now(UTC).date() - timedelta(days=2)
    bad_days = {"from_date": last - timedelta(days=BAD_DAYS - 1), "to_date": last}
    with ours.workers(file=ours.write("bad/jobs.py", JOB.format(rows=120)), version="bad"):
        eventually(lambda: not (found := client.get_pipeline("tenants")).queued and not found.running)
        backfill = client.create_backfill(
            "tenants", **bad_days, reprocess_behavior="completed", max_active_runs=10_000
        )
        ours.finish(backfill)
    run = next(client.list_runs(newest_first=True, limit=1))

    console = ours.start("web", "--listen", address)
    eventually(lambda: is_listening(address))
    with httpx.Client(base_url=f"http://{address}", trust_env=False, timeout=1_800) as visitor:
        for name, path in {
            "the overview": "/",
            "the graph": "/graph",
            "what waits": "/waiting",
            "the heat map": "/pipelines/tenants/keys",
            "a search of the heat map": "/pipelines/tenants/keys?q=42",
            "a pipeline's page": "/pipelines/tenants",
            "one key's whole calendar": f"/pipelines/tenants?key={run.key}&all=yes",
            "the same, by code": f"/pipelines/tenants?key={run.key}&all=yes&by=version",
            "runs": "/runs",
            "failed runs": "/runs?state=failed",
            "one run": f"/runs/{run.id}",
            "backfills": "/backfills",
            "one backfill": f"/backfills/{backfill.id}",
            "the audit": "/audit",
            "the audit of one version": "/audit?code_version=bad",
            "code versions": "/code",
            "the commit list": "/pipelines/tenants/repair",
            "a repair's plan": "/pipelines/tenants/repair?produced_by=bad",
        }.items():
            yield measure(visitor, name, path)

        with Stopwatch() as took:
            repair = client.create_repair(
                "tenants", produced_by="bad", reason="a bug", max_active_runs=10_000
            )
        [part] = repair.pipelines
        assert part.partitions >= backfill.total, part
        yield f"a repair of {part.partitions:,} partitions starts in {took.seconds:.1f} s"
        yield measure(visitor, "a repair that is under way", f"/repairs/{repair.id}")
        yield measure(visitor, "the overview, with taint", "/")
        yield measure(visitor, "the heat map, with taint", "/pipelines/tenants/keys")
        with ours.workers(file=ours.write("good/jobs.py", JOB.format(rows=100)), version="good"):
            assert client.wait_for_repair(repair.id, timeout=1_800).state == "succeeded"
        yield measure(visitor, "a repair that has ended", f"/repairs/{repair.id}")
    console.terminate()
    console.wait()


def measure(visitor, name, path):
    """A page may come with a part that is still being worked out. It is then loaded again, as a browser would."""

    def load():
        with Stopwatch() as took:
            response = visitor.get(path, follow_redirects=True)
        assert response.status_code == 200, response.text
        return took.seconds, is_incomplete(response)

    firsts, waits = [], []
    for _ in range(1 + ROUNDS):
        with Stopwatch() as in_all:
            seconds, was_incomplete = load()
            while was_incomplete and load()[1]:
                time.sleep(0.1)
        firsts.append(seconds)
        waits.append(in_all.seconds if was_incomplete else None)
    line = f"console, {name}: {firsts[0] * 1e3:.0f} ms at first, then {median(firsts[1:]) * 1e3:.0f} ms"
    if any(waits):
        whole = [wait or seconds for wait, seconds in zip(waits, firsts, strict=True)]
        line += f"; complete after {whole[0]:.2f} s, then {median(whole[1:]):.2f} s"
    return line
