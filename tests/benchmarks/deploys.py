"""How soon a live worker is on a new commit, in a large repository with many pipelines."""

import statistics
import time

from tests.benchmarks.rig import Stopwatch, rig
from tests.support.processes import eventually
from tests.worker.rig import commit, git

DEPLOYS = 5
LIBRARY_MODULES = 50


def main(postgres, options):
    files, pipelines = int(50_000 * options.size), int(2_000 * options.size)
    for case in ("toml, git pull", "python, git pull", "toml, --git"):
        if options.only.lower() in case:
            with rig(postgres, options.databases[0]) as ours:
                for kind, seconds in measure(ours, case, files, pipelines).items():
                    figures = f"median {statistics.median(seconds):.2f} s, longest {max(seconds):.2f} s"
                    print(f"{files:,} files, {pipelines:,} pipelines, {case}, {kind}: {figures}", flush=True)


def measure(ours, case, files, pipelines):
    """The seconds from the end of a pull, or of a commit to the followed branch, until the ledger has the offer."""
    origin, follows = ours.folder / "origin", case.endswith("--git")
    file = "pipelines.py" if case.startswith("python") else "pipelines.toml"
    write_repository(ours, file, files, pipelines)
    # Git packs the first commit's objects, and must not do so during the measurement.
    git(origin, "init", "-q")
    git(origin, "config", "gc.autoDetach", "false")
    head = commit(origin)
    if follows:
        ours.start("worker", file, "--git", origin, "--checkouts", "checkouts")
    else:
        git(ours.folder, "clone", "-q", "origin", "clone")
        ours.start("worker", f"clone/{file}")

    def wait_for(head):
        eventually(lambda: any(use.version == head for use in ours.client.list_code_versions()), 300)

    wait_for(head)
    if follows:
        eventually(
            lambda: list(ours.folder.glob("checkouts/*/repository.git/worktrees/checkout-2/index")), 300
        )
    changes = {"one job changes": "jobs/job_0.py", "the pipeline file changes": file}
    seconds = {kind: [] for kind in changes}
    for number in range(DEPLOYS):
        for kind, name in changes.items():
            time.sleep(1)
            with (origin / name).open("a") as changed:
                changed.write(f"# {number}\n")
            git(origin, "commit", "-qm", "change", name)
            head = git(origin, "rev-parse", "HEAD")
            if not follows:
                git(ours.folder / "clone", "pull", "-q")
            with Stopwatch() as took:
                wait_for(head)
            seconds[kind].append(took.seconds)
    return seconds


def write_repository(ours, file, files, pipelines):
    """Each pipeline has a script and a query of its own, and all import one library."""
    for number in range(LIBRARY_MODULES):
        ours.write(f"origin/library/part_{number}.py", f"import os\nfrom library import part_{number + 1}\n")
    for number in range(pipelines):
        ours.write(f"origin/jobs/job_{number}.py", f"import library.part_0\nopen('sql/query_{number}.sql')\n")
        ours.write(f"origin/sql/query_{number}.sql", f"SELECT {number}\n")
    for number in range(files - 2 * pipelines - LIBRARY_MODULES - 1):
        ours.write(f"origin/services/service_{number // 20}/src/module_{number}.py", f"value = {number}\n")
    if file.endswith(".py"):
        header = "from run_ledger_worker import pipeline\n"
        entry = '@pipeline(schedule="@daily")\ndef job_{0}(run):\n    import jobs.job_{0}\n'
    else:
        header, entry = "", '[pipelines.job_{0}]\nschedule = "@daily"\ncommand = "python jobs/job_{0}.py"\n'
    ours.write(f"origin/{file}", header + "".join(map(entry.format, range(pipelines))))
