"""Exit codes."""

from typing import NoReturn

import click

DONE = 0
FAILED = 1
USAGE = 2
NEEDS_PERSON = 3
INTERRUPTED = 130
BROKEN_PIPE = 141


def leave(status: int) -> NoReturn:
    raise click.exceptions.Exit(status)
