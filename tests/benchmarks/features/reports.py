"""Taking in runs that another system executed."""

from datetime import timedelta

from run_ledger import CodeVersion, ExternalRun
from run_ledger.transport.encoding import encode
from run_ledger.v1 import events_pb2
from tests.benchmarks.features.cases import Cases, command
from tests.benchmarks.rig import START, Stopwatch

CASES = Cases()


@CASES.of_size(10_000)
def in_batches(ours, size):
    yield "report_runs, 5,000 a request", _report(ours, "values", size, in_request=5_000)
    # What any gRPC client gets: the Python client's encoding is left out.
    yield "ReportRuns, 5,000 a request", _report(ours, "messages", size, in_request=5_000, encoded=True)


@CASES.of_size(300)
def one_at_a_time(ours, size):
    yield "report_runs, one a request", _report(ours, "elsewhere", size, in_request=1)


@CASES.of_size(10_000)
def import_csv(ours, size):
    ours.apply("elsewhere", external=True)
    rows = (f"elsewhere,{start:%F %R},succeeded,v{start.day}\n" for start in _starts(size))
    file = ours.write("history.csv", "".join(["pipeline,logical_date,state,code_version\n", *rows]))
    yield "import csv", command(ours, "import", "csv", file)
    yield "import csv, the same file again", command(ours, "import", "csv", file)
    assert next(ours.client.list_runs(newest_first=True)).id == size


def _report(ours, pipeline, size, *, in_request, encoded=False):
    ours.apply(pipeline, external=True)
    runs = [
        ExternalRun(
            source="cron",
            external_id=str(start),
            pipeline=pipeline,
            state="succeeded",
            interval_start=start,
            started_at=start + timedelta(seconds=61.25),
            ended_at=start + timedelta(seconds=83.5),
            code=CodeVersion(f"v{start.day}"),
        )
        for start in _starts(size)
    ]
    if encoded:
        runs = [encode(events_pb2.ExternalRun, **vars(run)) for run in runs]
    with Stopwatch() as took:
        requests = (runs[offset : offset + in_request] for offset in range(0, size, in_request))
        reports = [ours.client.report_runs(request) for request in requests]
        [last] = ours.client.list_runs(newest_first=True, limit=1)
    assert (sum(report.created for report in reports), reports[-1].run_ids[-1]) == (size, last.id)
    return took.seconds


def _starts(count):
    return (START + timedelta(minutes=number) for number in range(count))
