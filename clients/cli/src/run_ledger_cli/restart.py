"""Starts the command again under the same process id, for code that this interpreter cannot load."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress


def prepare_restart() -> Callable[[], None]:
    """Note the command's folder and environment before a pipeline file changes them."""
    variables, folder = dict(os.environ), os.getcwd()
    with suppress(OSError, KeyError):
        # The shell's name for the folder may pass through a link that a deploy moves.
        folder = variables["PWD"] if os.path.samefile(variables["PWD"], folder) else folder

    def restart() -> None:
        sys.stdout.flush()
        sys.stderr.flush()
        os.chdir(folder)
        os.execve(sys.executable, [sys.executable, *sys.orig_argv[1:]], variables)

    return restart
