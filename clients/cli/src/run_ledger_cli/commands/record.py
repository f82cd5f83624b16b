import os
import signal
import subprocess
from contextlib import suppress
from pathlib import Path

import click

from run_ledger.models import CodeVersion, ExternalRun
from run_ledger_cli.connection import endpoint
from run_ledger_cli.options.connection import address_options
from run_ledger_cli.output import exit_codes
from run_ledger_cli.output.terminal import show_error

_PATIENCE_SECONDS = 3


def _not_empty(_: click.Context, __: click.Parameter, value: str | None) -> str | None:
    """An unset shell variable would otherwise pass for an option that was left out."""
    if value == "":
        raise click.BadParameter("it is empty.")
    return value


@click.command()
@click.argument("pipeline")
@click.argument("command", nargs=-1, required=True, metavar="-- COMMAND...")
@click.option("--logical-date", metavar="DATE", callback=_not_empty, help="The partition that it writes.")
@click.option("--interval-end", metavar="DATE", callback=_not_empty, help="The end of the last, for several.")
@click.option("--key", metavar="K", callback=_not_empty, help="The partition's key.")
@click.option("--code-version", metavar="V", callback=_not_empty, help="[default: this folder's commit]")
@click.option("--reason", metavar="TEXT", help="Why, for the audit.")
@click.option(
    "--schedule", metavar="S", help="Create the pipeline with this schedule, or none, if it is unknown."
)
@click.option("--timezone", metavar="Z", help="And in this zone.  [default: UTC]")
@click.option("--source", metavar="NAME", default="shell", show_default=True, help="Who runs it.")
@address_options()
def record(
    pipeline: str,
    command: tuple[str, ...],
    logical_date: str | None,
    key: str | None,
    code_version: str | None,
    schedule: str | None,
    timezone: str | None,
    interval_end: str | None,
    reason: str | None,
    source: str,
) -> None:
    """Run a command here, and record it as a run.

    Its input, output and exit code pass through. If no ledger answers, it runs anyway, and its outcome is sent
    with a later run's.
    """
    from run_ledger.recording.definitions import offered_definition
    from run_ledger.recording.recorder import CommandEnded, Recording

    if timezone and not schedule:
        raise click.UsageError("--timezone is for the pipeline that --schedule creates.")
    run = ExternalRun(
        source=source,
        external_id="",
        pipeline=pipeline,
        key=key,
        state="running",
        interval_start=logical_date,
        interval_end=interval_end,
        code=CodeVersion(code_version) if code_version else None,
        reason=reason,
    )
    definitions = [offered_definition(pipeline, schedule, timezone, keyed=bool(key))] if schedule else []
    with suppress(CommandEnded), Recording(endpoint(), _PATIENCE_SECONDS, run, definitions, Path.cwd()):
        status, stopped_by = _run(command)
        if stopped_by:
            raise CommandEnded("cancelled", f"stopped by {stopped_by.name}")
        if status:
            raise CommandEnded("failed", f"exit code {status}")
    exit_codes.leave(status)


def _run(command: tuple[str, ...]) -> tuple[int, signal.Signals | None]:
    """Its exit code as a shell would give it, and any signal that was passed on to it."""
    received: list[signal.Signals] = []
    process: subprocess.Popen[bytes] | None = None

    def pass_on(number: int, _: object) -> None:
        received.append(signal.Signals(number))
        # A terminal sends Ctrl-C to the command too, and a second one often means "do not tidy up".
        if process and not (number == signal.SIGINT and os.isatty(0)):
            process.send_signal(number)

    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        # A signal that is ignored, as SIGHUP is under nohup, stays ignored.
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, pass_on)
    try:
        process = subprocess.Popen(command, close_fds=False)
    except OSError as error:
        show_error(f"cannot run {command[0]!r}: {error.strerror}.")
        return 127 if isinstance(error, FileNotFoundError) else 126, None
    if received:  # It came while the command was starting.
        process.send_signal(received[0])
    status = process.wait()
    return status if status >= 0 else 128 - status, received[0] if received else None
