"""The demo's steps. Each command that it shows is one that it runs."""

import shlex
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from run_ledger import errors
from run_ledger_cli.demo import sample_project
from run_ledger_cli.embedded.ledger import EmbeddedLedger
from run_ledger_cli.main import invoke
from run_ledger_cli.output import exit_codes
from run_ledger_cli.output.terminal import Styled, bold, dim, say
from run_ledger_worker.pipeline_file.loading import load_pipelines

_WEEK = f"--from-date {sample_project.DAYS[0]} --to-date {sample_project.DAYS[-1]}"
_TO_TRY = {
    "audit daily_orders --db run-ledger.db": "every attempt: who, why, which code",
    "runs show 8 --db run-ledger.db": "one run's story",
    "db verify": "check the log's hash chain",
    "dev pipelines.toml": "a live ledger with its schedule",
}


def run_demo(folder: Path) -> None:
    sample_project.claim(folder)
    correct = sample_project.write_orders(folder)

    def command(line: str) -> None:
        say(Styled(f"$ run-ledger {line}", "cyan"))
        if status := invoke(["--address", address, *shlex.split(line)]):
            if status == exit_codes.INTERRUPTED:
                raise KeyboardInterrupt
            raise errors.LedgerError(f"that command exited with {status}. See {folder / 'worker.log'}.")

    with EmbeddedLedger(str(folder / "run-ledger.db"), "RUN") as embedded:
        [address] = embedded.endpoint.addresses

        _heading("1. Load a week of orders. Version v1 of the job counts refunds as revenue.")
        sample_project.deploy(folder, "v1", sample_project.FAULTY_LINE)
        with _worker(folder, embedded):
            command(f"backfill create daily_orders {_WEEK} --wait")
        _check(sample_project.read_warehouse(folder), correct, expect_right=False)

        _heading("2. Fix the job, and rerun exactly what v1 wrote.")
        say(Styled(f"- {sample_project.FAULTY_LINE}", "red"))
        say(Styled(f"+ {sample_project.FIXED_LINE}", "green"))
        sample_project.deploy(folder, "v2", sample_project.FIXED_LINE)
        with _worker(folder, embedded):
            command("backfill create daily_orders --produced-by v1 --reason 'refunds were counted' --wait")
            _check(sample_project.read_warehouse(folder), correct, expect_right=True)

            _heading("3. Run the week once more. The job is idempotent, so no row is added.")
            command(f"backfill create daily_orders {_WEEK} --reprocess-behavior completed --wait")
            _check(sample_project.read_warehouse(folder), correct, expect_right=True)

        _heading("4. See which code made each day.")
        command("partitions list daily_orders")
        say()
        command("code list")

    _heading(f"Everything is in ./{folder}. Try next:")
    programs = sysconfig.get_path("scripts")
    if not shutil.which("run-ledger") and shutil.which("run-ledger", path=programs):
        say(f'  export PATH={shlex.quote(programs)}:"$PATH"')
    say(f"  cd {folder}")
    width = max(map(len, _TO_TRY))
    for line, purpose in _TO_TRY.items():
        say(f"  run-ledger {line:{width}}", dim(f"  # {purpose}"))


@contextmanager
def _worker(folder: Path, embedded: EmbeddedLedger) -> Iterator[None]:
    """A worker process on the code that is in the folder now."""
    with embedded.client() as ledger, (folder / "worker.log").open("ab") as log:
        ledger.apply_pipelines(load_pipelines(folder / "pipelines.toml").definitions, backfill_only=True)
        arguments = ["worker", "pipelines.toml", "--address", *embedded.endpoint.addresses]
        worker = subprocess.Popen(
            [sys.executable, "-P", "-m", "run_ledger_cli", *arguments],
            cwd=folder,
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
        )
        try:
            while not list(ledger.list_workers()):
                with suppress(subprocess.TimeoutExpired):
                    worker.wait(0.05)
                    raise errors.SetupError(f"the worker did not start. See {folder / 'worker.log'}.")
            yield
        finally:
            worker.terminate()
            worker.wait()


def _heading(text: str) -> None:
    say()
    say(bold(text))


def _check(found: sample_project.Totals, correct: sample_project.Totals, *, expect_right: bool) -> None:
    if found.rows != correct.rows or (found == correct) != expect_right:
        raise errors.LedgerError(f"the warehouse holds {found}, and a correct load gives {correct}.")
    excess = f"${(found.cents - correct.cents) / 100:,.2f} too much"
    result = Styled("correct", "green") if found == correct else Styled(excess, "red")
    say(f"The warehouse holds {found.rows:,} rows and ${found.cents / 100:,.2f} of revenue: ", result, ".")
