import hashlib
import re
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from run_ledger_cli.options.backfill import backfill_arguments, backfill_options
from run_ledger_cli.options.common import output_option, slots_option
from run_ledger_cli.options.connection import db_option
from run_ledger_cli.output import exit_codes

if TYPE_CHECKING:
    from run_ledger_worker.pipeline_file.loading import PipelineFile

_COMMAND = "run_ledger.command"
_FOR_COMMANDS = ("schedule", "timezone", "name", "idempotent")


class TakesCommand(click.Command):
    """Keeps what follows `--` apart from its own arguments."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if "--" in args:
            split = args.index("--")
            args, ctx.meta[_COMMAND] = args[:split], args[split + 1 :]
        return super().parse_args(ctx, args)

    def collect_usage_pieces(self, ctx: click.Context) -> list[str]:
        return ["[OPTIONS]", "(FILE PIPELINE | -- COMMAND...)"]


@click.command(cls=TakesCommand)
@click.argument("file", required=False, type=click.Path(path_type=Path))
@click.argument("pipeline", required=False)
@slots_option(default=1)
@db_option
@backfill_options
@click.option("--schedule", metavar="S", help="For a command: its partitions. The default is @daily.")
@click.option("--timezone", metavar="ZONE", help="For a command: its zone. The default is UTC.")
@click.option("--name", metavar="P", help="For a command: its pipeline. By default each command has its own.")
@click.option("--idempotent", is_flag=True, help="For a command: running it again overwrites its data.")
@output_option
def run(
    file: Path | None, pipeline: str | None, slots: int, db: str, dry_run: bool, output: str, **options: Any
) -> None:
    """Run one backfill, with no server to set up.

    \b
      run-ledger run pipelines.toml daily_orders --from-date 2026-03-01 --to-date 2026-03-07
      run-ledger run --from-date 2026-03-01 --to-date 2026-03-07 -- python load.py '{{ ds }}'

    Ctrl-C lets running jobs finish, and a second one kills them. Repeating the command carries on.
    It exits 0 only when the whole range has succeeded, and 3 when it needs a person.
    """
    from run_ledger_cli.local.request import Request

    for_command = {key: options.pop(key) for key in _FOR_COMMANDS}
    arguments = backfill_arguments(options)
    pipelines, name = _load(file, pipeline, for_command)
    request = Request.prepare(pipelines, name, arguments, slots)
    if dry_run:
        from run_ledger_cli.local.dry_run import plan
        from run_ledger_cli.views.plan import emit_dry_run

        emit_dry_run(output, plan(request, db, list_partitions=output != "table"))
    else:
        from run_ledger_cli.local.execution import execute

        exit_codes.leave(execute(request, db, output))


def _load(file: Path | None, pipeline: str | None, for_command: dict[str, Any]) -> "tuple[PipelineFile, str]":
    from run_ledger_worker.pipeline_file.loading import command_pipeline, load_pipelines

    command = click.get_current_context().meta.get(_COMMAND)
    if command and not file:
        name = for_command["name"] or _name_for(command)
        return command_pipeline(
            name,
            command,
            schedule=for_command["schedule"] or "@daily",
            timezone=for_command["timezone"] or "",
            idempotent=for_command["idempotent"],
        ), name
    if command or not file:
        raise click.UsageError("Give either FILE and PIPELINE, or a command after `--`.")
    for key, value in for_command.items():
        if value:
            raise click.UsageError(f"--{key} is for a command after `--`. A file's pipelines set their own.")
    pipelines = load_pipelines(file)
    names = list(pipelines.pipelines)
    if not pipeline and len(names) > 1:
        raise click.UsageError(f"Name one of the pipelines of {file}, such as {names[0]}.")
    return pipelines, pipeline or names[0]


def _name_for(command: list[str]) -> str:
    """Two commands must not share a history, or one would be skipped for what the other did."""
    words = " ".join(command).split() or [""]
    script = next((word for word in words[:3] if re.search(r"\w\.(py|sh|R|js|rb|sql)$", word)), words[0])
    stem = re.sub(r"[^A-Za-z0-9_]", "", Path(script).stem)[:40] or "command"
    return f"{stem}-{hashlib.sha256(ascii(command).encode()).hexdigest()[:8]}"
