"""Each feature at two sizes, the second ten times the first, so that anything worse than linear shows."""

import subprocess
import urllib.request
from datetime import timedelta
from statistics import median

from run_ledger import CodeVersion, ExternalRun
from run_ledger.transport.encoding import encode
from run_ledger.v1 import events_pb2
from tests.benchmarks.rig import START, Stopwatch, rig
from tests.support.processes import RUN_LEDGER, eventually, free_port, is_listening

CASES = []


def case(size):
    """The function does this much of something, and gives the seconds that the part worth timing took."""
    return lambda function: CASES.append((function, size))


def main(postgres, options):
    print(f"{'':28}{'':11}{'size':>9} {'per second':>11}{'size':>11} {'per second':>11}")
    for function, size in CASES:
        name = function.__name__.replace("_", " ")
        for database in options.databases if options.only.lower() in name else ():
            cells = []
            for amount in (int(size * options.size), int(size * options.size) * 10):
                seconds = []
                for _ in range(options.rounds):
                    with rig(postgres, database) as ours:
                        seconds.append(function(ours, amount))
                cells.append(f"{amount:9,} {amount / median(seconds):11,.0f}")
            print(f"{name:28}{database:11}{'  '.join(cells)}", flush=True)
    for database in options.databases if options.only.lower() in "start console" else ():
        with rig(postgres, database) as ours:
            print(f"{database}: {waits(ours)}")


def timed(action, *arguments, **keywords):
    with Stopwatch() as took:
        action(*arguments, **keywords)
    return took.seconds


def command(ours, *arguments):
    words = [RUN_LEDGER, *map(str, arguments)]
    return timed(subprocess.run, words, env=ours.env, stdout=subprocess.DEVNULL, check=True)


def with_history(ours, size):
    ours.apply("nothing")
    ours.drain(ours.backfill("nothing", size))


def count(items, expected):
    with Stopwatch() as took:
        found = sum(1 for _ in items)
    assert found >= expected
    return took.seconds


@case(100_000)
def dry_run(ours, size):
    ours.apply("nothing", "* * * * *")
    return command(ours, "backfill", "create", "nothing", "--dry-run", *dates(size))


@case(20_000)
def dry_run_as_json(ours, size):
    ours.apply("nothing", "* * * * *")
    return command(ours, "backfill", "create", "nothing", "--dry-run", "-o", "json", *dates(size))


@case(10_000)
def create_on_an_irregular_cron(ours, size):
    ours.apply("nothing", "7,19-40/7 0-3,22 1-10,L * MON,FRI#3", timezone="Australia/Lord_Howe")
    last = START.replace(year=2026) - timedelta(days=1)
    with Stopwatch() as took:
        created = ours.client.create_backfill(
            "nothing", from_date=last - timedelta(days=size // 11), to_date=last
        )
    return took.seconds * size / created.total


@case(10_000)
def create_a_full_rerun(ours, size):
    with_history(ours, size)
    return timed(ours.backfill, "nothing", size, reprocess_behavior="completed")


@case(20_000)
def cancel(ours, size):
    ours.apply("nothing")
    return timed(ours.client.cancel_backfill, ours.backfill("nothing", size).id)


@case(5_000)
def drain_in_stages_of_100(ours, size):
    ours.apply("nothing")
    return ours.drain(ours.backfill("nothing", size, chunk=100))


@case(300)
def drain_with_depends_on_past(ours, size):
    ours.apply("nothing", depends_on_past=True)
    return ours.drain(ours.backfill("nothing", size))


@case(5_000)
def drain_with_an_upstream(ours, size):
    ours.apply("nothing")
    ours.apply("dependent", upstream=["nothing"], backfill={"max_active_runs": 10_000})
    created = ours.backfill("nothing", size // 2, downstream=True)
    ours.client.pause_backfill(created.id)
    with ours.workers(), Stopwatch() as took:
        ours.client.resume_backfill(created.id)
        ours.finish(created.downstream[0])
    return took.seconds


@case(5_000)
def drain_with_a_subscriber(ours, size):
    ours.apply("nothing")
    ours.start("events", "list", "--follow", "--type", "attempt_ended", "-o", "json")
    return ours.drain(ours.backfill("nothing", size))


@case(5_000)
def read_events(ours, size):
    with_history(ours, size // 3)
    return count(ours.client.subscribe(), size - 3)


@case(5_000)
def list_runs(ours, size):
    with_history(ours, size)
    return count(ours.client.list_runs(), size)


@case(5_000)
def list_partitions(ours, size):
    with_history(ours, size)
    return count(ours.client.list_partitions("nothing"), size)


@case(5_000)
def export_runs_as_json(ours, size):
    with_history(ours, size)
    return command(ours, "runs", "list", "-o", "json")


@case(5_000)
def export_the_audit_as_csv(ours, size):
    with_history(ours, size)
    return command(ours, "audit", "nothing", "-o", "csv")


@case(10_000)
def list_code_versions(ours, size):
    with_history(ours, size)
    return count(ours.client.list_code_versions(), 1)


def report(ours, size, *, in_request, prepare=lambda run: run):
    ours.apply("elsewhere", external=True)
    runs = [
        ExternalRun(
            source="cron",
            external_id=str(start),
            pipeline="elsewhere",
            state="succeeded",
            interval_start=start,
            started_at=start + timedelta(seconds=61.25),
            ended_at=start + timedelta(seconds=83.5),
            code=CodeVersion(f"v{start.day}"),
        )
        for start in minutes(size)
    ]
    requests = [
        list(map(prepare, runs[offset : offset + in_request])) for offset in range(0, size, in_request)
    ]
    with Stopwatch() as took:
        created = sum(ours.client.report_runs(request).created for request in requests)
        [last] = ours.client.list_runs(newest_first=True, limit=1)
    assert created == last.id == size
    return took.seconds


@case(20_000)
def report_in_batches(ours, size):
    return report(ours, size, in_request=5_000)


@case(20_000)
def report_ready_messages(ours, size):
    """What any gRPC client gets: the Python client's encoding is left out."""
    return report(
        ours, size, in_request=5_000, prepare=lambda run: encode(events_pb2.ExternalRun, **vars(run))
    )


@case(100)
def report_one_at_a_time(ours, size):
    return report(ours, size, in_request=1)


@case(10_000)
def import_csv(ours, size):
    ours.apply("elsewhere", external=True)
    rows = (f"elsewhere,{start:%F %R},succeeded,v{start.day}\n" for start in minutes(size))
    file = ours.write("history.csv", "".join(["pipeline,logical_date,state,code_version\n", *rows]))
    seconds = command(ours, "import", "csv", file)
    assert next(ours.client.list_runs(newest_first=True)).id == size
    return seconds


def minutes(count):
    return (START + timedelta(minutes=number) for number in range(count))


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


def dates(count):
    return "--from-date", START, "--to-date", START + timedelta(minutes=count - 1)
