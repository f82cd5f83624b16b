"""What an attempt starts must not write beside the next attempt."""

import asyncio
import os
import signal
import sys

import psutil
import pytest

from run_ledger.transport.endpoint import Endpoint
from run_ledger_worker.pipeline_file.loading import load_pipelines
from run_ledger_worker.worker import Worker
from tests.support.processes import eventually
from tests.worker.rig import is_alive, outcomes

# Each first attempt leaves something that holds a lock, and fails. Its retry needs the lock.
LEAVERS = """
import asyncio, fcntl, os, subprocess, threading, time
from concurrent.futures import ThreadPoolExecutor
from run_ledger_worker import pipeline

options = dict(retries=1, retry_delay="0s")

def take(run):
    file = open(f"{run.pipeline}.lock", "w")
    fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    return file

def is_held(run):
    return os.path.exists(f"{run.pipeline}.held")

def holder(name):
    return f"flock {name}.lock sh -c 'touch {name}.held; sleep 100' > /dev/null 2>&1"

def script(name, leave, end="exit 3"):
    return f'''
        if [ $RUN_LEDGER_ATTEMPT = 2 ]; then exec flock -n {name}.lock true; fi
        {leave.replace("HOLD", holder(name))}
        until [ -e {name}.held ]; do sleep 0.01; done
        {end}
    '''

pipeline("own_group", command=script("own_group", "timeout 60 HOLD &"), **options)
pipeline("daemon", command=script("daemon", "(env -i setsid HOLD &)"), **options)
pipeline("bad_check", command=script("bad_check", "(env -i setsid HOLD &)", "true"),
         check="[ $RUN_LEDGER_ATTEMPT = 2 ]", **options)

def leave_thread(run):
    threading.Thread(target=lambda file: time.sleep(100), args=[take(run)]).start()

@pipeline(**options)
def thread(run):
    leave_thread(run)
    assert run.attempt == 2

pipeline("thread_then_bad_check", command=leave_thread, check="[ $RUN_LEDGER_ATTEMPT = 2 ]", **options)

@pipeline(**options)
def subprocess_daemon(run):
    take(run).close()
    if run.attempt == 1:
        subprocess.run(f"{holder(run.pipeline)} &", shell=True, env={}, start_new_session=True)
        while not is_held(run):
            time.sleep(0.01)
        raise ValueError

@pipeline(**options)
async def async_task(run):
    async def hold():
        with take(run):
            await asyncio.sleep(100)
    async def fail():
        raise ValueError
    take(run).close()
    if run.attempt == 1:
        await asyncio.gather(hold(), fail())

@pipeline(timeout="1s", **options)
async def async_thread(run):
    def hold():
        with take(run):
            time.sleep(1.6 if run.attempt == 1 else 0)
    await asyncio.to_thread(hold)

@pipeline(**options)
async def async_process(run):
    take(run).close()
    if run.attempt == 1:
        await asyncio.create_subprocess_shell(holder(run.pipeline))
        while not is_held(run):
            await asyncio.sleep(0.01)
        raise ValueError

def async_leaver(name, leave):
    async def job(run):
        take(run).close()
        if run.attempt == 1:
            leave(run)
            while not is_held(run):
                await asyncio.sleep(0.01)
            raise ValueError
    pipeline(name, command=job, **options)

def hold(run):
    with take(run):
        open(f"{run.pipeline}.held", "w").close()
        time.sleep(1)

def popen(run, **options):
    subprocess.Popen(holder(run.pipeline), shell=True, **options)

def start_thread(target, run, **options):
    threading.Thread(target=target, args=[run], **options).start()

shared_pool = ThreadPoolExecutor()
async_leaver("async_popen", popen)
async_leaver("async_popen_setsid", lambda run: popen(run, preexec_fn=os.setsid, env={}))
async_leaver("async_pool", lambda run: shared_pool.submit(hold, run))
async_leaver("async_popen_in_pool", lambda run: shared_pool.submit(popen, run))
async_leaver("async_plain_thread", lambda run: start_thread(hold, run))
async_leaver("async_daemon_thread", lambda run: start_thread(hold, run, daemon=True))
async_leaver("async_popen_in_thread", lambda run: start_thread(popen, run))
async_leaver("async_timer", lambda run: (threading.Timer(100, hold, [run]).start(), popen(run)))
"""

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="it needs Linux's help")


@linux_only
def test_all_that_a_failed_attempt_started_is_gone_before_its_retry(rig):
    file = rig.write("p.py", LEAVERS)
    rig.site.env["GRPC_ENABLE_FORK_SUPPORT"] = "0"  # gRPC's fork handlers may crash a `preexec_fn`.
    rig.worker("p.py", "--slots", 20)
    runs = {name: rig.start(name) for name in load_pipelines(file).pipelines}
    assert {name: outcomes(rig.ended(run)) for name, run in runs.items()} == {
        name: ["timed_out" if name == "async_thread" else "failed", "succeeded"] for name in runs
    }


def test_an_async_functions_processes_start_reliably_and_a_start_can_be_cancelled(rig):
    rig.write(
        "p.py",
        """
        import asyncio
        from run_ledger_worker import pipeline

        @pipeline
        async def many_processes(run):
            start = asyncio.create_task(asyncio.create_subprocess_exec("sleep", "100"))
            await asyncio.sleep(0)
            start.cancel()
            await asyncio.wait([start])
            codes = {await (await asyncio.create_subprocess_shell("exit 7")).wait() for _ in range(50)}
            return {"cancelled": start.cancelled(), "codes": list(codes)}
        """,
    )
    rig.worker("p.py")
    assert rig.run("many_processes").attempts[0].output == {"cancelled": True, "codes": [7]}


async def test_a_failed_attempt_outwaits_a_thread_but_not_a_daemon_thread_and_says_so(rig, monkeypatch):
    monkeypatch.setattr("run_ledger_worker.execution.async_functions.background_work.GRACE_S", 0.05)
    file = rig.write(
        "p.py",
        """
        import pathlib, threading, time
        from run_ledger_worker import pipeline

        def write():
            time.sleep(0.5)
            pathlib.Path(__file__).with_name("written").touch()

        @pipeline
        async def lingering(run):
            threading.Thread(target=threading.Event().wait, name="monitor", daemon=True).start()
            threading.Thread(target=write, name="writer").start()
            raise ValueError
        """,
    )
    worker = Worker(Endpoint((rig.site.env["RUN_LEDGER_ADDRESS"],), None), load_pipelines(file), slots=1)
    working = asyncio.create_task(worker.run())
    await worker.connected.wait()
    try:
        run = await asyncio.to_thread(rig.run, "lingering")
    finally:
        worker.kill()
        await working
    assert (rig.folder / "written").exists()
    assert "the daemon thread monitor is left running" in rig.log(run.id)
    assert "the result waits for the thread writer" in rig.log(run.id)


@linux_only
async def test_a_success_waits_for_background_work_fails_if_it_must_kill_it_and_leaves_daemons(
    rig, monkeypatch
):
    monkeypatch.setattr("run_ledger_worker.execution.processes.process.BACKGROUND_S", 1.5)
    file = rig.write(
        "p.toml",
        """
        pipelines.unawaited.command = "timeout 9 sh -c 'sleep 0.3; touch loaded' > /dev/null 2>&1 &"
        pipelines.endless.command = "sleep 100 > /dev/null 2>&1 & echo $! > endless.pid"
        pipelines.detached.command = "setsid sleep 100 > /dev/null 2>&1 & echo $! > detached.pid"
        """,
    )
    worker = Worker(Endpoint((rig.site.env["RUN_LEDGER_ADDRESS"],), None), load_pipelines(file), slots=3)

    def check():
        unawaited, endless, detached = map(rig.start, ("unawaited", "endless", "detached"))
        daemon = psutil.Process(int(rig.read("detached.pid")))
        try:
            assert rig.ended(unawaited).state == "succeeded"
            assert (rig.folder / "loaded").exists()
            assert rig.ended(endless).error == "left processes running"
            assert not is_alive(int(rig.read("endless.pid")))
            assert (rig.ended(detached).state, is_alive(daemon.pid)) == ("succeeded", True)
        finally:
            daemon.kill()

    working = asyncio.create_task(worker.run())
    await worker.connected.wait()
    try:
        await asyncio.to_thread(check)
    finally:
        worker.kill()
        await working


@linux_only
def test_jobs_die_when_their_worker_and_its_watchdog_are_killed_together(rig):
    rig.write(
        "p.py",
        """
        import asyncio, os, subprocess
        from run_ledger_worker import pipeline

        SCRIPT = '''
            timeout 100 sleep 100 & other_group=$!
            setsid sleep 100 & other_session=$!
            sleep 100 & echo $$ $! $other_group $other_session > $RUN_LEDGER_PIPELINE.pids
            wait
        '''
        pipeline("unguarded_command", command=SCRIPT)

        @pipeline
        def unguarded_function(run):
            os.system(SCRIPT)

        @pipeline
        async def unguarded_async(run):
            process = await asyncio.create_subprocess_shell(f"RUN_LEDGER_PIPELINE={run.pipeline}; {SCRIPT}")
            await process.wait()

        @pipeline
        async def unguarded_popen(run):
            await asyncio.to_thread(subprocess.run, f"RUN_LEDGER_PIPELINE={run.pipeline}; {SCRIPT}", shell=True)
        """,
    )
    worker = psutil.Process(rig.worker("p.py", "--slots", 4).pid)
    for name in ("unguarded_command", "unguarded_function", "unguarded_async", "unguarded_popen"):
        rig.start(name)
        rig.read(f"{name}.pids")
    (watchdog,) = (
        child
        for child in worker.children()
        if "run_ledger_worker.execution.processes.watchdog_main" in child.cmdline()
    )

    def parent_death_pipes():
        return sum(bool(int(info.split()[3], 8) & os.O_ASYNC) for info in descriptors(worker.pid)) // 2

    eventually(lambda: parent_death_pipes() == 12, patience=10)  # Each job has three process groups.
    jobs = [child.pid for child in worker.children(recursive=True) if child != watchdog]
    watchdog.send_signal(signal.SIGSTOP)
    worker.kill()
    watchdog.kill()
    eventually(lambda: not any(map(is_alive, jobs)), patience=10)


def descriptors(pid):
    for name in os.listdir(f"/proc/{pid}/fdinfo"):
        try:
            with open(f"/proc/{pid}/fdinfo/{name}") as file:
                yield file.read()
        except FileNotFoundError:
            continue


@pytest.mark.parametrize("work", ["await asyncio.to_thread(time.sleep, 100)", "os.system('sleep 6')"])
def test_a_worker_exits_rather_than_let_an_async_function_outlive_its_lease(site, work):
    ledger = site.serve()
    site.write(
        "p.py",
        "import asyncio, os, pathlib, time\n"
        "from run_ledger_worker import pipeline\n"
        "@pipeline(schedule='@once', lease_timeout='2s')\n"
        "async def stubborn(run):\n"
        "    pathlib.Path('started').touch()\n"
        f"    {work}\n",
    )
    worker = site.start("worker", "p.py")
    eventually((site.folder / "started").exists)
    ledger.kill()
    assert worker.wait(30) == 1
    assert "nothing else stops an async function" in worker.log.read_text()
