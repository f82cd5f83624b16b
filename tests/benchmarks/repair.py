"""A repair in a monorepo: 100,000 commits, 2,000 pipelines and a year of daily history."""

import json
import subprocess
from datetime import UTC, datetime
from statistics import median

from run_ledger.v1.events_pb2 import ExternalRun
from run_ledger.v1.terms_pb2 import RUN_STATE_SUCCEEDED, PipelineDefinition
from tests.benchmarks.rig import Stopwatch, rig

START = int(datetime(2025, 1, 1, tzinfo=UTC).timestamp())
DAY = 86_400
DAYS = 365
FAMILY = 10
"""A pipeline and its dependents: three read it, and two read each of those."""
BAD_DAYS = 300
ROUNDS = 5


def main(postgres, options):
    commits, pipelines = int(100_000 * options.size), max(int(200 * options.size), 1) * FAMILY
    for database in options.databases:
        with rig(postgres, database) as ours:
            for line in measure(ours, commits, pipelines):
                print(f"{database:11}{line}", flush=True)


def measure(ours, commits, pipelines):
    deployed = make_repository(ours.folder, commits, pipelines)
    import_history(ours.client, pipelines, deployed)
    yield f"{commits:,} commits, {pipelines:,} pipelines and {pipelines * DAYS:,} runs"

    with Stopwatch() as took:
        ours.run("code", "sync")
    assert ours.client.sync_commits(ours.folder) == 0
    yield f"the first code sync: {took.seconds:.1f} s, and the ledger then takes {ours.memory_mb:.0f} MB"

    def by_command(name):
        arguments = ["--introduced", deployed[-BAD_DAYS], "--fixed", "HEAD", "--reason", "a bug", "--dry-run"]
        return [part["partitions"] for part in ours.json("repair", name, *arguments)["pipelines"]]

    def by_client(name):
        plan = ours.client.plan_repair(
            [name], introduced=[deployed[-BAD_DAYS]], fixed=["HEAD"], reason="a bug", repository=ours.folder
        )
        return [part.partitions for part in plan.pipelines]

    # Each plan is for another family, so that none finds its history in the ledger's memory.
    families = iter(range(2 * ROUNDS))
    for way, plan in {"the command": by_command, "the Python client": by_client}.items():
        times = []
        for _ in range(ROUNDS):
            with Stopwatch() as took:
                tainted = plan(f"p{next(families) * FAMILY % pipelines}")
            assert tainted == [BAD_DAYS] * FAMILY, tainted
            times.append(took.seconds)
        yield (
            f"a plan for {BAD_DAYS * FAMILY:,} tainted partitions in {FAMILY} pipelines, by {way}: "
            f"{median(times):.2f} s, at most {max(times):.2f} s"
        )


def make_repository(folder, commits, pipelines):
    """Each commit changes one pipeline's file. Gives the commit that was deployed on each day."""

    def git(*arguments, given=None):
        command = ["git", "-C", folder, *arguments]
        return subprocess.run(command, input=given, stdout=subprocess.PIPE, text=True, check=True).stdout

    def commit(number):
        job, subject = number % pipelines, f"Change number {number}"
        committed = START + number * DAYS * DAY // commits
        return (
            f"commit refs/heads/main\ncommitter Test <test@example.com> {committed} +0000\n"
            f"data {len(subject)}\n{subject}\n"
            f"M 644 inline jobs/{job // 50}/p{job}.sql\ndata {len(subject)}\n{subject}\n"
        )

    git("init", "--quiet", "--initial-branch=main")
    git("fast-import", "--quiet", given="".join(map(commit, range(commits))))
    history = git("rev-list", "--reverse", "main").split()
    return [history[day * commits // DAYS] for day in range(DAYS)]


def import_history(client, pipelines, deployed):
    def upstream(number):
        place = number % FAMILY
        return [f"p{number - place + (0 if place < 4 else place // 2 - 1)}"] if place else []

    def instant(seconds):
        return datetime.fromtimestamp(seconds, UTC).isoformat()

    def run(number, day):
        started = START + (day + 1) * DAY + number % FAMILY * 60
        return ExternalRun(
            source="benchmark",
            external_id=f"{number}/{day}",
            attempt=1,
            pipeline=f"p{number}",
            state=RUN_STATE_SUCCEEDED,
            interval_start=instant(START + day * DAY),
            interval_end=instant(START + (day + 1) * DAY),
            started_at=instant(started),
            ended_at=instant(started + 30),
            code={"version": deployed[day], "commit": deployed[day]},
            output_json=json.dumps({"rows": 1_000 + day}),
        )

    client.apply_pipelines(
        PipelineDefinition(name=f"p{number}", schedule="@daily", idempotent=True, upstream=upstream(number))
        for number in range(pipelines)
    )
    for first in range(0, pipelines, FAMILY):
        client.report_runs(run(number, day) for number in range(first, first + FAMILY) for day in range(DAYS))
