"""Listing and exporting a pipeline's history."""

import urllib.request
from statistics import median

from tests.benchmarks.features.cases import Cases, command, count, timed, with_history
from tests.support.processes import eventually, free_port, is_listening

CASES = Cases()


@CASES.of_size(5_000)
def history(ours, size):
    with_history(ours, size)
    yield "subscribe", count(ours.client.subscribe(), 3 * size) / 3
    yield "list_runs", count(ours.client.list_runs(), size)
    yield "list_partitions", count(ours.client.list_partitions("nothing"), size)
    yield "list_code_versions, by the runs behind it", count(ours.client.list_code_versions(), 1)
    yield "runs list -o json", command(ours, "runs", "list", "-o", "json")
    yield "audit -o csv", command(ours, "audit", "nothing", "-o", "csv")


def waits(ours):
    """What a person waits for: a command to start, and the console's largest page."""
    ours.apply("nothing", "@hourly")
    ours.drain(
        ours.client.create_backfill(
            "nothing", from_date="2024-01-01", to_date="2025-12-31", max_active_runs=999
        )
    )
    starting = median(command(ours, "backfill", "list") for _ in range(9))
    ours.start("web", "--listen", address := f"127.0.0.1:{free_port()}")
    eventually(lambda: is_listening(address))
    url = f"http://{address}/pipelines/nothing?from_date=2024-01-01&to_date=2025-12-31"
    browser = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    assert b"17,544 partitions" in browser.open(url).read()
    page = median(timed(lambda: browser.open(url).read()) for _ in range(9))
    return f"`backfill list` takes {starting * 1e3:.0f} ms, and the page of 17,544 partitions {page * 1e3:.0f} ms"
