"""The demo's steps. Each command that it shows is one that it runs."""

import shlex
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from contextlib import chdir, contextmanager, suppress
from pathlib import Path

from run_ledger import errors
from run_ledger.client import Client
from run_ledger.formatting import humanize
from run_ledger.models import BackfillState
from run_ledger_cli.demo import sample_project
from run_ledger_cli.demo.sample_project import BUG, DAYS, FIRST_SUBJECT, FIX, PROSE, UNRELATED
from run_ledger_cli.embedded.ledger import EmbeddedLedger
from run_ledger_cli.main import invoke
from run_ledger_cli.output import exit_codes
from run_ledger_cli.output.terminal import Styled, bold, dim, say
from run_ledger_worker.pipeline_file.loading import load_pipelines

_TO_TRY = {
    "audit --db run-ledger.db": "every attempt: who, why, which code",
    "runs show 15 --db run-ledger.db": "one run's story",
    "db verify": "check the log's hash chain",
    "dev pipelines.toml": "a live ledger with its schedule",
}


def run_demo(folder: Path) -> None:
    sample_project.claim(folder)
    true_cents = sample_project.write_orders(folder)
    first = sample_project.commit_project(folder)

    def command(line: str) -> None:
        say(Styled(f"$ run-ledger {line}", "cyan"))
        with chdir(folder):
            status = invoke(["--address", address, *shlex.split(line)])
        if status == exit_codes.INTERRUPTED:
            raise KeyboardInterrupt
        if status:
            raise errors.LedgerError(f"that command exited with {status}. See {folder / 'worker.log'}.")

    def wait_for_deploy(commit: str) -> None:
        while not any(commit in item.code_versions for item in ledger.list_workers()):
            with suppress(subprocess.TimeoutExpired):
                worker.wait(0.05)
                raise errors.SetupError(f"the worker has stopped. See {folder / 'worker.log'}.")

    def deploy_and_load(commit: str, subject: str, days: list[str]) -> None:
        wait_for_deploy(commit)
        _load(ledger, folder, days)
        say(Styled(humanize.version(commit), "yellow"), f"  {subject:32}", dim(f"ran {', '.join(days)}"))

    with (
        EmbeddedLedger(str(folder.absolute() / "run-ledger.db"), "RUN") as embedded,
        embedded.client() as ledger,
    ):
        [address] = embedded.endpoint.addresses
        ledger.apply_pipelines(load_pipelines(folder / "pipelines.toml").definitions, backfill_only=True)
        with _worker(folder, address) as worker:
            _heading("1. A week of deploys. Each day, one job loads orders and another reports revenue.")
            deploy_and_load(first, FIRST_SUBJECT, DAYS[:2])
            bug = sample_project.commit_edit(folder, BUG)
            deploy_and_load(bug, BUG.subject, DAYS[2:4])
            deploy_and_load(sample_project.commit_edit(folder, PROSE), PROSE.subject, DAYS[4:5])
            deploy_and_load(sample_project.commit_edit(folder, UNRELATED), UNRELATED.subject, DAYS[5:])
            _check(sample_project.reported_cents(folder), true_cents, expect_right=False)

            _heading("2. Find the commit where the number jumped.")
            command("code log daily_orders")

            _heading("3. That commit let refunds in, and every later one kept them. Commit a fix.")
            say(Styled(f'- return order["status"] {FIX.old}', "red"))
            say(Styled(f'+ return order["status"] {FIX.new}', "green"))
            wait_for_deploy(sample_project.commit_edit(folder, FIX))

            _heading("4. Rerun all that the bug wrote, and the report that was built on it.")
            commits = f"--introduced {humanize.version(bug)} --fixed HEAD"
            command(f"repair daily_orders {commits} --reason 'refunds were counted' --wait")
            _check(sample_project.reported_cents(folder), true_cents, expect_right=True)

    _suggest_next_steps(folder)


def _load(ledger: Client, folder: Path, days: list[str]) -> None:
    for pipeline in ("daily_orders", "revenue_report"):
        backfill = ledger.create_backfill(pipeline, from_date=days[0], to_date=days[-1], reason="daily load")
        if ledger.wait_for_backfill(backfill.id).state != BackfillState.SUCCEEDED:
            raise errors.LedgerError(f"{pipeline} failed. See {folder / 'worker.log'}.")


@contextmanager
def _worker(folder: Path, address: str) -> Iterator[subprocess.Popen[bytes]]:
    """One worker process serves the whole demo, and follows its commits."""
    with (folder / "worker.log").open("ab") as log:
        worker = subprocess.Popen(
            [sys.executable, "-P", "-m", "run_ledger_cli", "worker", "pipelines.toml", "--address", address],
            cwd=folder,
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
        )
        try:
            yield worker
        finally:
            worker.terminate()
            worker.wait()


def _heading(text: str) -> None:
    say()
    say(bold(text))


def _check(reported: int, true: int, *, expect_right: bool) -> None:
    if (reported == true) != expect_right:
        raise errors.LedgerError(f"the report has {reported} cents, and the true revenue is {true}.")
    excess = f"${(reported - true) / 100:,.2f} too much"
    result = Styled("correct", "green") if reported == true else Styled(excess, "red")
    say()
    say(f"The report gives the week's revenue as ${reported / 100:,.2f}: ", result, ".")


def _suggest_next_steps(folder: Path) -> None:
    _heading(f"Everything is in ./{folder}. Try next:")
    programs = sysconfig.get_path("scripts")
    if not shutil.which("run-ledger") and shutil.which("run-ledger", path=programs):
        say(f'  export PATH={shlex.quote(programs)}:"$PATH"')
    say(f"  cd {folder}")
    width = max(map(len, _TO_TRY))
    for line, purpose in _TO_TRY.items():
        say(f"  run-ledger {line:{width}}", dim(f"  # {purpose}"))
