"""The units, as systemd reads them."""

import subprocess
import sys

from tests.deploy.stage import output_of

UNITS = [
    "run-ledger-server.service",
    "run-ledger-web.service",
    "run-ledger-notify.service",
    "run-ledger-worker@example.service",
]


def test_systemd_accepts_every_unit_and_finds_each_well_confined(deploy, monkeypatch):
    folder = deploy / "systemd"
    for unit in folder.glob("*.service"):
        unit.write_text(unit.read_text().replace("/opt/run-ledger", sys.prefix))
    monkeypatch.setenv("SYSTEMD_UNIT_PATH", f"{folder}:")

    for name in UNITS:
        done = subprocess.run(["systemd-analyze", "verify", "--man=no", name], capture_output=True, text=True)
        # An unknown setting is only a warning, and the machine's own units may have some.
        assert (done.returncode, [line for line in done.stderr.splitlines() if "run-ledger" in line]) == (
            0,
            [],
        )
        # Out of 100, where a unit with no sandbox scores over 90.
        output_of("systemd-analyze", "security", "--offline=true", "--threshold=25", name)
