"""Celery's side, with its best settings. This runs in an environment of its own, where only it is installed."""

import json
import os
import signal
import sys
import tempfile
import time
import warnings
from pathlib import Path

from celery import Celery, signals
from redis import Redis

url, jobs, slots = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
app = Celery(broker=url)
app.conf.update(
    task_acks_late=True,  # Like ours, a job is not lost with its worker.
    task_ignore_result=True,
    worker_prefetch_multiplier=64 // slots,  # 256 and 4,000 in all are no faster.
    worker_disable_rate_limits=True,
    worker_enable_remote_control=False,
)
times = []


@app.task(name="job")
def job():
    times.append(time.time())


def work(folder):
    @signals.worker_process_shutdown.connect(weak=False)
    def save_times(pid, **_):
        (folder / str(pid)).write_text(json.dumps(times))

    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # It announces its shutdown there.
    warnings.filterwarnings("ignore", "You're running the worker with superuser")
    without = ["--without-gossip", "--without-mingle", "--without-heartbeat"]
    app.start(["--quiet", "worker", "--pool=prefork", f"--concurrency={slots}", "--loglevel=ERROR", *without])


def drain(folder):
    """Queue every job, and then start a worker. Gives how many ran, with the times of the first and last."""
    with app.producer_or_acquire() as producer:
        for _ in range(jobs):
            job.apply_async(producer=producer)
    if not (worker := os.fork()):
        try:
            work(folder)
        finally:
            os._exit(0)
    redis = Redis.from_url(url)
    while redis.exists("celery", "unacked"):
        assert os.waitpid(worker, os.WNOHANG) == (0, 0), "the worker has ended"
        time.sleep(0.1)
    os.kill(worker, signal.SIGTERM)
    os.waitpid(worker, 0)
    ran = [each for file in folder.iterdir() for each in json.loads(file.read_text())]
    return len(ran), min(ran), max(ran)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        print(json.dumps(drain(Path(folder))), flush=True)
