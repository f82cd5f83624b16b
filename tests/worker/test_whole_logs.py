"""Whole output from real jobs, through real workers and ledgers, to the command line."""

import json

import psutil

from tests.support.processes import eventually, free_port
from tests.worker.rig import Rig

LINES = "".join(f"{number}\n" for number in range(1, 100_001))


def whole(rig, run_id, **options):
    return b"".join(chunk.data for chunk in rig.client.read_run_logs(run_id, **options)).decode()


def test_each_kind_of_task_has_its_whole_output_masked_and_to_itself(rig):
    rig.write(
        "p.py",
        """
        import asyncio, os
        from run_ledger_worker import pipeline

        def plain(run):
            for number in range(1, 100_001):
                print(number)
            print(os.environ["DB_PASSWORD"], "plain")

        async def on_the_loop(run):
            await asyncio.to_thread(print, *range(1, 100_001), sep="\\n")
            for letter in os.environ["DB_PASSWORD"]:
                print(letter, end="")
                await asyncio.sleep(0.01)
            print(" async")

        pipeline("three_kinds", check="echo checked", tasks={
            "command": {"command": "seq 100000; echo $DB_PASSWORD command >&2"},
            "plain": {"command": plain},
            "async": {"command": on_the_loop},
        })
        """,
    )
    rig.site.env["DB_PASSWORD"] = "hunter2-hunter3"
    rig.worker("p.py")
    run = rig.run("three_kinds")
    for task in ("command", "plain", "async"):
        assert whole(rig, run.id, task=task) == f"{LINES}*** {task}\n"
    assert whole(rig, run.id).endswith("\nchecked\n")
    assert rig.site.run("runs", "logs", run.id, "--task", "plain").stdout == f"{LINES}*** plain\n"


def test_run_keeps_the_start_and_the_end_of_huge_output_and_says_what_it_dropped(site):
    site.write("p.toml", "[pipelines.huge]\nschedule = '@daily'\ncommand = 'seq -f %063.0f 320000'\n")
    site.run(
        "run", "p.toml", "huge", "--from-date", "2026-03-01", "--to-date", "2026-03-01", "--db", "ledger.db"
    )
    text = site.json("runs", "logs", 1, "--db", "ledger.db")["text"]
    start, _, rest = text.partition("run-ledger: dropped ")
    dropped, _, end = rest.partition(" bytes of output here\n")
    output = "".join(f"{number:063}\n" for number in range(1, 320_001))
    kept = len(output) - int(dropped.replace(",", "")) - len(end)
    assert (start.rstrip("\n"), end) == (output[:kept].rstrip("\n"), output[-len(end) :])
    assert min(kept, len(end)) >= 8 << 20

    site.database_url = "ledger.db"
    site.serve("--keep-logs", "0s")
    expired = f"run-ledger: dropped {len(output) - 65_536:,} bytes of output here\n{output[-65_536:]}"
    eventually(lambda: site.run("runs", "logs", 1).stdout == expired)


def test_a_worker_opens_no_connection_for_output_until_a_job_prints(rig):
    rig.write("p.toml", "[pipelines.silent]\ncommand = 'true'\n[pipelines.loud]\ncommand = 'echo hello'\n")
    worker = psutil.Process(rig.worker("p.toml").pid)
    for pipeline, connections in (("silent", 1), ("loud", 2)):
        rig.run(pipeline)
        assert len(worker.net_connections("tcp")) == connections


def test_what_is_printed_while_the_ledger_is_dead_reaches_a_follower_once(each_site):
    site, is_sqlite = each_site, each_site.database_url.startswith("sqlite")
    standby = f"127.0.0.1:{free_port()}"
    site.env["RUN_LEDGER_ADDRESS"] = f"{site.address},{standby}"
    ledger, rig = site.serve(), Rig(site)
    if not is_sqlite:
        site.serve(address=standby)
    job = "echo before; until [ -e go ]; do sleep 0.02; done; seq 100000; echo > printed"
    rig.write("p.toml", f"[pipelines.orders]\ncommand = '{job}'\n")
    rig.worker("p.toml")
    with rig.client:
        follower = site.start("runs", "logs", "-f", rig.start("orders"))
    eventually(lambda: follower.log.read_text() == "before\n")
    ledger.kill()
    rig.write("go", "")
    rig.read("printed")
    if is_sqlite:
        site.serve()
    assert (follower.wait(60), follower.log.read_text()) == (0, f"before\n{LINES}")


def test_a_follower_with_db_sees_what_run_is_writing(site):
    job = "echo one; touch began; until [ -e go ]; do sleep 0.02; done; echo two"
    site.write("p.toml", f"[pipelines.orders]\nschedule = '@daily'\ncommand = '{job}'\n")
    site.start(
        "run", "p.toml", "orders", "--from-date", "2026-03-01", "--to-date", "2026-03-01", "--db", "ledger.db"
    )
    eventually((site.folder / "began").exists)
    follower = site.start("runs", "logs", 1, "-f", "--db", "ledger.db", "-o", "json")
    eventually(lambda: "one" in follower.log.read_text())
    site.write("go", "")
    assert follower.wait(60) == 0
    assert "".join(json.loads(line)["text"] for line in follower.log.read_text().splitlines()) == "one\ntwo\n"


def test_a_bad_keep_logs_is_refused_by_name(site):
    refused = site.run(
        "serve", "--db", "ledger.db", "--listen", site.address, "--keep-logs", "1M", status=None
    )
    assert refused.returncode
    assert "--keep-logs (RUN_LEDGER_KEEP_LOGS) is '1M'" in refused.stderr
