"""The same repair, told to Airflow and to Dagster: a week across three commits, of which two have the bug."""

import signal
from itertools import accumulate

from run_ledger import Client
from tests.integrations.slow.peers import PATIENCE, wait_until

DEFINITION = """
[pipelines.orders]
schedule = "0 0 * * *"
external = true
idempotent = true
lease_timeout = "10s"
"""
# The job of both. It notes when it starts and ends, and in between waits while the test holds its day.
JOB = (
    "echo start {day} {version} >> {folder}/journal; "
    "while [ -e {folder}/hold-{day} ]; do sleep 0.1; done; "
    "echo end {day} {version} >> {folder}/journal"
)


def journal(site):
    """Each line as a word, a day of the month and a version."""
    path = site.folder / "journal"
    lines = path.read_text().splitlines() if path.exists() else []
    return [(word, int(day[-2:]), version) for word, day, version in map(str.split, lines)]


def started(site):
    return sorted(day for word, day, _ in journal(site) if word == "start")


def repair_through_a_killed_worker(site, worker_options, introduced, fix, deploy_fix):
    """Days 3 to 7 are bad. The fix is committed, and `deploy_fix` gives it to the system."""
    (site.folder / "journal").unlink(missing_ok=True)
    holds = {day: site.write(f"hold-2026-03-0{day}", "") for day in range(3, 8)}
    site.run("pipelines", "apply", site.write("orders.toml", DEFINITION))
    first = site.start("worker", *worker_options)

    with Client(site.address, token="") as ledger:

        def running():
            return list(ledger.list_runs("orders", states=["running"]))

        def holds_on(state):
            runs = ledger.list_runs("orders", states=[state])
            return [hold for run in runs if (hold := ledger.get_run(run.id).hold)]

        wait_until(lambda: list(ledger.list_workers()))
        ledger.sync_commits(site.folder / "repository", fix)
        options = ("--introduced", introduced, "--fixed", fix, "--max-active-runs", 2)
        site.run("repair", "orders", *options, "--reason", "refunds were counted")
        wait_until(lambda: any("Deploy the fix" in hold.message for hold in holds_on("queued")))
        assert journal(site) == []

        deploy_fix()
        wait_until(lambda: started(site) == [3, 4])
        holds[3].unlink()
        wait_until(lambda: started(site) == [3, 4, 5])
        first.send_signal(signal.SIGKILL)
        holds[4].unlink()  # It ends while nobody watches, and the 5th is still running when it is adopted.
        wait_until(lambda: [hold.kind for hold in holds_on("running")] == ["adoption"] * 2)
        assert started(site) == [3, 4, 5]

        site.start("worker", *worker_options)
        wait_until(lambda: started(site) == [3, 4, 5, 6])
        for day in (5, 6, 7):
            holds[day].unlink()
        assert ledger.wait_for_repair(1, timeout=PATIENCE).state == "succeeded"

        assert started(site) == [3, 4, 5, 6, 7]
        assert {version for _, _, version in journal(site)} == {"fixed"}
        assert max(accumulate(1 if word == "start" else -1 for word, _, _ in journal(site))) == 2
        assert len(list(ledger.subscribe(types=["attempt_adopted"]))) == 2
        assert not running()
        week = [(row.status, row.code_version == fix) for row in ledger.list_partitions("orders")]
        assert week == [("succeeded", False)] * 2 + [("succeeded", True)] * 5
        reruns = [run for run in ledger.list_runs("orders") if run.type == "backfill"]
        assert [(run.logical_date.day, run.attempt) for run in reruns] == [(day, 1) for day in range(3, 8)]
