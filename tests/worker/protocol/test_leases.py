import os
import signal
import subprocess
import sys
import time

import psutil

from run_ledger import Client
from tests.support.processes import eventually, free_port
from tests.worker.rig import GATED, Rig, is_alive, outcomes


def gated(name, keys=""):
    return f'[pipelines.{name}]\ncommand = "{GATED}"\n{keys}\n'


def test_the_jobs_of_a_killed_worker_die_and_their_slots_are_freed(rig):
    rig.write(
        "p.py",
        f"""
        import os
        from run_ledger_worker import pipeline

        terms = dict(lease_timeout="3s", max_active_runs=1, idempotent=True)
        pipeline("orphaned_command", command="{GATED}", **terms)

        @pipeline(**terms)
        def orphaned_function(run):
            os.system("{GATED}")
        """,
    )
    worker = rig.worker("p.py")
    runs = [rig.start("orphaned_command"), rig.start("orphaned_function")]
    pids = [rig.pid(run) for run in runs] + [child.pid for child in psutil.Process(worker.pid).children()]
    worker.kill()
    eventually(lambda: not any(map(is_alive, pids)))

    rig.write("go", "")
    rig.worker("p.py")
    assert [outcomes(rig.ended(run)) for run in runs] == [["lost", "succeeded"]] * 2


def test_a_frozen_workers_job_is_killed_and_its_success_is_late(rig):
    until_done = GATED.replace("-e go", "-e go -o -e $RUN_LEDGER_RUN_ID.go")
    rig.write(
        "p.toml", f'[pipelines.frozen]\ncommand = "{until_done}"\nlease_timeout = "3s"\nidempotent = true'
    )
    worker = rig.worker("p.toml", "--slots", 2)
    killed, finished = rig.start("frozen"), rig.start("frozen")
    pid, _ = rig.pid(killed), rig.pid(finished)
    worker.send_signal(signal.SIGSTOP)
    rig.write(f"{finished}.go", "")
    eventually(lambda: not is_alive(pid))

    rig.write("go", "")
    other = rig.worker("p.toml")
    assert [outcomes(rig.ended(run)) for run in (killed, finished)] == [["lost", "succeeded"]] * 2
    other.kill()
    worker.send_signal(signal.SIGCONT)
    eventually(lambda: rig.client.get_run(finished).attempts[0].late_outcome == "succeeded")
    assert outcomes(rig.client.get_run(finished)) == ["lost", "succeeded"]
    worker.terminate()
    assert worker.wait() == 0


def test_a_ledger_restart_costs_no_attempt_and_an_outage_past_the_lease_kills_the_job(site):
    ledger = site.serve()
    rig = Rig(site)
    site.env["RUN_LEDGER_ADDRESS"] = f"127.0.0.1:{free_port()},{site.address}"
    rig.write("p.toml", gated("long") + gated("short", 'lease_timeout = "3s"').replace("-e go", "-e never"))
    worker = rig.worker("p.toml")
    with rig.client:
        long, short = rig.start("long"), rig.start("short")
        long_pid, short_pid = rig.pid(long), rig.pid(short)
        # Heartbeats alone keep a job for longer than its lease.
        time.sleep(3.2)
        assert is_alive(short_pid)

        ledger.kill()
        eventually(lambda: not is_alive(short_pid))
        assert is_alive(long_pid)
        rig.write("go", "")
        eventually(lambda: not is_alive(long_pid))
        assert "no ledger answers" in worker.log.read_text()

        site.serve()
        assert outcomes(rig.ended(long)) == ["succeeded"]
        assert outcomes(rig.ended(short)) == ["lost"]


def test_one_signal_drains_a_worker_and_a_second_stops_its_jobs(rig):
    rig.write("p.toml", gated("drained"))

    def terminated_under_a_job():
        worker = rig.worker("p.toml", "--slots", 2)
        run = rig.start("drained")
        rig.pid(run)
        worker.terminate()
        eventually(lambda: any(w.draining and "drained" in w.pipelines for w in rig.client.list_workers()))
        return worker, run

    worker, run = terminated_under_a_job()
    worker.terminate()
    worker.wait()
    assert outcomes(rig.client.get_run(run)) == ["stopped"]
    assert not is_alive(rig.pid(run))

    worker, run = terminated_under_a_job()
    later = rig.start("drained")
    rig.write("go", "")
    assert worker.wait() == 0
    assert [rig.client.get_run(each).state for each in (run, later)] == ["succeeded", "queued"]


def test_a_job_never_sees_the_token_and_dies_when_it_is_revoked(site):
    site.serve()
    with Client(site.address) as first:
        admin = first.create_token("admin", role="admin").secret
    rig = Rig(site, token=admin)
    with rig.client:
        site.env["RUN_LEDGER_TOKEN"] = secret = rig.client.create_token("fleet", role="worker").secret
        rig.write("p.toml", gated("revoked"))
        worker = rig.worker("p.toml")
        pid = rig.pid(rig.start("revoked"))
        for process in psutil.Process(worker.pid).children():
            assert secret not in str(process.environ())
        rig.client.revoke_token("fleet")
    assert worker.wait() == 1
    assert not is_alive(pid)
    assert "Unauthenticated" in worker.log.read_text()


def test_a_watchdog_that_dies_is_replaced(rig):
    rig.write("p.toml", gated("watched"))
    worker = rig.worker("p.toml")
    first = rig.pid(rig.start("watched"))
    (watchdog,) = (child for child in psutil.Process(worker.pid).children() if child.pid != first)
    watchdog.kill()
    eventually(lambda: not is_alive(watchdog.pid))
    second = rig.pid(rig.start("watched"))
    worker.kill()
    eventually(lambda: not is_alive(first) and not is_alive(second))


def test_the_watchdog_finds_a_job_whose_pid_the_worker_died_before_telling(tmp_path):
    def spawn(step):
        variables = {**os.environ, "RUN_LEDGER_OUTPUT": f"{tmp_path}/{step}"}
        return subprocess.Popen(["sleep", "60"], env=variables, start_new_session=True)

    announced, forgotten = spawn("1"), spawn("2")
    try:
        lines = "1 inf 0\n2 inf 0\n2\n"
        subprocess.run(
            [sys.executable, "-m", "run_ledger_worker.execution.processes.watchdog_main", tmp_path],
            input=lines.encode(),
        )
        assert announced.wait() == -signal.SIGKILL
        assert forgotten.poll() is None
    finally:
        for process in (announced, forgotten):
            process.kill()
            process.wait()
