"""The `run-ledger` command: finds a subcommand, and turns every failure into a message and an exit code."""

import io
import os
import signal
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Any, NoReturn

import click

from run_ledger import errors
from run_ledger.formatting.suggestions import suggestion
from run_ledger_cli.connection import advice_for
from run_ledger_cli.options.connection import address_options
from run_ledger_cli.options.repeats import refuse_repeats
from run_ledger_cli.output import exit_codes
from run_ledger_cli.output.terminal import show_error

# Each command's module under `commands`, which defines a click command of the module's name.
SECTIONS = {
    "Start here": {
        "demo": "demo",
        "run": "run",
        "dev": "dev",
    },
    "Define and run": {
        "pipelines": "pipelines",
        "keys": "keys",
        "schedule": "schedule",
        "backfill": "backfill",
        "runs": "runs",
    },
    "Audit and repair": {
        "repair": "repair",
        "partitions": "partitions",
        "audit": "audit",
        "code": "code",
        "events": "events",
        "checkpoint": "checkpoint",
        "import": "imports",
        "record": "record",
    },
    "Operate": {
        "serve": "serve",
        "worker": "worker",
        "workers": "workers",
        "pools": "pools",
        "web": "web",
        "notify": "notify",
        "tokens": "tokens",
        "db": "db",
    },
}
_MODULES = {name: module for section in SECTIONS.values() for name, module in section.items()}


class LazyGroup(click.Group):
    """Imports only the command that is asked for."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        module = _MODULES.get(cmd_name)
        return getattr(import_module(f"run_ledger_cli.commands.{module}"), module) if module else None

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not ctx.resilient_parsing:
            refuse_repeats(ctx, args)
        return super().parse_args(ctx, args)

    def resolve_command(self, ctx: click.Context, args: list[str]) -> tuple[str | None, Any, list[str]]:
        if args[0] not in _MODULES and not ctx.resilient_parsing:
            nearest = suggestion(args[0], _MODULES, quote="'")
            ctx.fail(f"No such command {args[0]!r}.{nearest}")
        return super().resolve_command(ctx, args)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for title, names in SECTIONS.items():
            commands = {name: self.get_command(ctx, name) for name in names}
            with formatter.section(title):
                formatter.write_dl(
                    [
                        (f"{name:10}", found.get_short_help_str(80))
                        for name, found in commands.items()
                        if found
                    ]
                )

    def invoke(self, ctx: click.Context) -> None:
        try:
            try:
                super().invoke(ctx)
            finally:
                sys.stdout.flush()
        except errors.LedgerError as error:
            show_error(error.describe() + advice_for(error))
            ctx.exit(exit_codes.FAILED)
        except KeyboardInterrupt:
            ctx.exit(exit_codes.INTERRUPTED)
        except BrokenPipeError:
            _drop_output()
            ctx.exit(exit_codes.BROKEN_PIPE)


@click.group(
    cls=LazyGroup, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100}
)
@click.version_option(package_name="run-ledger", message="run-ledger %(version)s")
@address_options(hidden=False)
def cli() -> None:
    """Schedule, backfill, audit and repair data pipelines.

    These options also work after a command. A token comes from RUN_LEDGER_TOKEN.
    """


def invoke(arguments: Sequence[str]) -> int:
    """Run a command line, and return its exit code."""
    try:
        return cli.main(arguments, "run-ledger", standalone_mode=False) or 0
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        return exit_codes.USAGE
    except click.UsageError as error:
        command = error.ctx.command_path if error.ctx else "run-ledger"
        show_error(f"UsageError: {' '.join(error.format_message().split())}\nSee `{command} --help`.")
        return exit_codes.USAGE
    except click.Abort:
        return exit_codes.INTERRUPTED
    except Exception as error:
        if os.environ.get("RUN_LEDGER_DEBUG"):
            raise
        advice = "" if isinstance(error, OSError) else "\nThis is a bug. RUN_LEDGER_DEBUG=1 shows where."
        show_error(f"{type(error).__name__}: {error}{advice}")
        return exit_codes.FAILED


def main() -> NoReturn:
    # gRPC's own lines would break up one-line errors and JSON logs.
    os.environ.setdefault("GRPC_VERBOSITY", "NONE")
    # Stopping tidily restores the cursor and ends child processes.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    status = invoke(sys.argv[1:])
    if status == exit_codes.FAILED:
        _drop_output()
    sys.exit(status)


def _drop_output() -> None:
    """Otherwise Python tries again, on its way out, to write what could not be written."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
