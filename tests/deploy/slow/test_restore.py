"""Backing up and restoring, with the commands of docs/reference/operations.md."""

import re

from run_ledger import Client
from tests.deploy.stage import ROOT, output_of, stop


def test_the_documented_backup_restores_to_a_ledger_that_holds_the_checkpoint(each_site, postgres):
    site, is_sqlite = each_site, each_site.database_url.startswith("sqlite")
    restored = "restored.db" if is_sqlite else postgres.create_database()
    page = (ROOT / "docs/reference/operations.md").read_text()
    sections = page[page.index("## Backup") : page.index("## Upgrade")]
    paragraphs = "\n".join(re.findall(r"```sh\n(.*?)```", sections, re.S)).split("\n\n")
    other = "# PostgreSQL" if is_sqlite else "# SQLite"
    lines = "\n".join(text for text in paragraphs if not text.strip().startswith(other)).splitlines()
    script = "\n".join(line for line in lines if other not in line)
    # The page's example server becomes this test's.
    script = script.replace("-h db -U ledger --dbname restored", f"--dbname {restored}")
    script = script.replace("-h db -U ledger", f"--dbname {site.database_url}")
    script = script.replace("postgresql://ledger:PASSWORD@db/restored", restored)
    assert not re.search(r"-h db|@db/", script)

    ledger = site.serve()
    site.run("pipelines", "apply", ROOT / "deploy/pipelines/pipelines.toml")
    with Client(site.address, token="") as client:
        client.create_backfill("example", from_date="2026-03-01", to_date="2026-03-03")
    variables = {
        "RUN_LEDGER_DB": site.database_url,
        "PATH": f"{postgres.programs}:{site.env['PATH']}",
    }
    script = script.replace("run-ledger.db", site.database_url)
    assert "holds" in output_of("bash", "-ec", script, cwd=site.folder, env=site.env | variables)
    stop(ledger)

    site.database_url = restored
    site.serve()
    with Client(site.address, token="") as client:
        assert client.get_backfill(1).counts.queued == 3
        assert client.cancel_backfill(1).state == "cancelled"
