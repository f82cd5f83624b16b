"""The example alerts, as Prometheus evaluates them."""

import re
from pathlib import Path

from tests.deploy.stage import DEPLOY, ROOT, output_of


def test_each_alert_fires_when_it_should_and_the_docs_say_what_to_do():
    rules, cases = DEPLOY / "prometheus/alerts.yaml", Path(__file__).with_name("alerts.test.yaml")
    output_of("promtool", "test", "rules", cases)
    alerts, tested, documented = (
        set(re.findall(r"RunLedger\w+", path.read_text()))
        for path in (rules, cases, ROOT / "docs/reference/monitoring.md")
    )
    assert alerts == tested == documented
