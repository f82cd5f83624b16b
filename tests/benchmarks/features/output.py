"""Reading a long log. The size is its number of lines, of 66 bytes each."""

import httpx

from tests.benchmarks.features.cases import JOBS, Cases, command
from tests.benchmarks.rig import Stopwatch
from tests.support.processes import eventually, free_port, is_listening

CASES = Cases()


@CASES.of_size(23_000)
def long_log(ours, size):
    ours.apply("talkative")
    ours.start("web", "--listen", address := f"127.0.0.1:{free_port()}")
    ours.drain(ours.backfill("talkative", 1, params={"lines": size}), file=JOBS, slots=1)
    with Stopwatch() as took:
        lines = sum(chunk.data.count(b"\n") for chunk in ours.client.read_run_logs(1))
    assert lines == size
    yield "read_run_logs", took.seconds
    yield "runs logs", command(ours, "runs", "logs", 1)

    eventually(lambda: is_listening(address))
    with httpx.Client(base_url=f"http://{address}", trust_env=False, timeout=60) as browser:
        browser.get("/runs/1").raise_for_status()
        with Stopwatch() as took:
            page = browser.get("/runs/1/output", params={"q": f" {size - 1} rows"})
    assert f"{size - 1} rows</mark>" in page.text
    yield "searching a log in the console", took.seconds
