"""No value on a command line is silently dropped."""

import shlex

import click
import pytest

from run_ledger_cli.main import cli as root

WEEK = "--from-date 2026-03-01 --to-date 2026-03-07"


def commands(command=root, path=()):
    yield path, command
    if isinstance(command, click.Group):
        ctx = click.Context(command)
        for name in command.list_commands(ctx):
            yield from commands(command.get_command(ctx, name), (*path, name))


def single_options(command):
    for option in command.params:
        if isinstance(option, click.Option) and not option.multiple and not option.is_flag:
            yield option


def test_every_option_of_every_command_refuses_a_second_value(cli):
    before = {name for option in single_options(root) for name in option.opts}
    lines = []
    for path, command in commands():
        for option in single_options(command):
            first, alias = option.opts[0], option.opts[-1]
            lines.append([*path, first, "1", alias, "2"])
            if first in before:
                lines.append([first, "1", *path, first, "2"])

    assert ["--address", "1", "runs", "list", "--address", "2"] in lines
    assert ["backfill", "create", "--from-date", "1", "--start-date", "2"] in lines
    for line in lines:
        # With --help, a command that lets the repeat through does nothing.
        assert "is given more than once" in cli.run(*line, "--help", status=2).stderr, line


@pytest.mark.parametrize(
    "options",
    [
        "--from-date=2026-04-01",
        "--approve --no-approve",
        "-ojson --output csv",
        "--param region=eu --param region=us",
        """--param region=eu --conf '{"region": "us"}'""",
        """--conf '{"region": "eu", "region": "us"}'""",
    ],
)
def test_a_value_that_would_replace_another_is_refused(cli, tmp_path, options):
    done = cli.run(*shlex.split(f"run {WEEK} {options} -- true"), status=2)

    assert "is given more than once" in done.stderr
    assert not list(tmp_path.iterdir())


def test_flags_repeatable_options_and_a_jobs_own_arguments_may_repeat(cli):
    line = f"run {WEEK} --dry-run --dry-run --param a=1 --param b=2 --reason --reason -- echo {WEEK} {WEEK}"

    assert "7 runs" in cli.text(*shlex.split(line))
