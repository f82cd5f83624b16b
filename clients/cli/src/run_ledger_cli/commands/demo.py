import os
from pathlib import Path

import click


@click.command()
def demo() -> None:
    """Watch a bad load get repaired, in ./run-ledger-demo."""
    from run_ledger_cli.demo.steps import run_demo

    # The demo has a ledger of its own, and settings meant for another must not reach it.
    for name in [
        name for name in os.environ if name.startswith("RUN_LEDGER_") and name != "RUN_LEDGER_DEBUG"
    ]:
        del os.environ[name]
    run_demo(Path("run-ledger-demo"))
