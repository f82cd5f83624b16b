import os
from pathlib import Path

import click


@click.command()
def demo() -> None:
    """Watch a bug get found and repaired, in ./run-ledger-demo."""
    from run_ledger_cli.demo.steps import run_demo

    # The demo has a ledger and a repository of its own, and settings meant for others must not reach them.
    for name in [
        name for name in os.environ if name.startswith(("RUN_LEDGER_", "GIT_")) and name != "RUN_LEDGER_DEBUG"
    ]:
        del os.environ[name]
    run_demo(Path("run-ledger-demo"))
