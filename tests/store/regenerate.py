"""Writes the stored ledgers of the present schema, with their answers: `make stored-ledgers`."""

import asyncio
import json
import tempfile
from pathlib import Path

from run_ledger_server.store.migrations.revisions import REVISION
from tests.store.direct import dump
from tests.store.sample import record_sample
from tests.support.postgres import Postgres

STORED = Path(__file__).parents[1] / "data" / "stored"
RELEASED = ("0001",)


def as_lines(answers):
    """JSON with a record on each line."""

    def lines(value):
        records = isinstance(value, list) and ",\n".join(map(json.dumps, value))
        return f"[\n{records}\n]" if records else json.dumps(value)

    return (
        "{\n" + ",\n".join(f"{json.dumps(name)}: {lines(value)}" for name, value in answers.items()) + "\n}\n"
    )


def main():
    if REVISION in RELEASED:
        raise SystemExit(
            f"The stored ledgers of {REVISION} are released, and never change. Add a migration first."
        )
    with Postgres() as postgres, tempfile.TemporaryDirectory() as folder:
        urls = {"sqlite": f"sqlite:///{folder}/ledger.db", "postgres": postgres.create_database()}
        for kind, url in urls.items():
            answers = asyncio.run(record_sample(url))
            (STORED / f"{REVISION}-{kind}.sql").write_text(dump(url, postgres), encoding="utf-8")
            (STORED / f"{REVISION}-{kind}.json").write_text(as_lines(answers))


if __name__ == "__main__":
    main()
