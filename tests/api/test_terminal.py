"""What users and jobs write is shown as text, by every command that shows it."""

import asyncio
import json
import re
from urllib.parse import quote

from click.testing import CliRunner

from run_ledger.v1 import terms_pb2
from run_ledger_cli.main import cli

# Clear the screen, set the title, the one-byte form of an escape, overwrite the line, and reverse the text.
DRIVING = "\x1b[2J\x1b]0;title\x07\x9b2J\r\x08\u202emarker"
CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202e]")


async def test_control_characters_in_any_text_never_reach_the_terminal(ledger, wire):
    client, params = ledger.client, {DRIVING: DRIVING}
    await ledger.apply(idempotent=True, side_effects=[DRIVING])
    worker = await ledger.worker(version=DRIVING)
    dates = {"from_date": "2026-03-01", "to_date": "2026-03-03"}
    await client.create_backfill("orders", **dates, reason=DRIVING, params=params, allow_side_effects=True)
    await ledger.settle()
    task = {
        "fence": worker.held[0].fence,
        "task": DRIVING,
        "outcome": terms_pb2.OUTCOME_FAILED,
        "error": DRIVING,
    }
    await worker.send(tasks=[task])
    await worker.fail(
        error=DRIVING, digest=DRIVING, log_tail=DRIVING.encode(), output_json=json.dumps(params)
    )
    await worker.finish()
    await client.pause_backfill(1, reason=DRIVING)
    await client.cancel_run(3)
    await client.create_backfill(
        "orders", from_date="2026-04-01", to_date="2026-04-03", allow_side_effects=True
    )
    await client.pause_backfill(2, reason=DRIVING)
    await client.revoke_code_version(DRIVING, reason=DRIVING)
    await wire.call(
        "TriggerRun",
        {"pipeline": "orders", "no_partition": True},
        metadata=[("run-ledger-actor", quote(DRIVING))],
    )

    def shown(command):
        result = CliRunner().invoke(cli, [*command.split(), "--address", ledger.address], color=True)
        assert result.exit_code == 0 or "--dry-run" in command, (command, result.output, result.exception)
        return result.output

    for command in [
        *(
            "pipelines show orders",
            "backfill show 1",
            "backfill show 2",
            "runs list",
            "runs show 1",
            "runs show 7",
        ),
        *("runs logs 1", "runs why 6", "partitions list orders", "audit orders --wide", "code list"),
        *("events list", "workers list"),
        "backfill create orders --from-date 2026-03-01 --to-date 2026-03-03 --reprocess-behavior completed --dry-run",
    ]:
        outputs = [
            await asyncio.to_thread(shown, f"{command} -o {form}") for form in ("table", "json", "csv")
        ]
        assert "marker" in "".join(outputs), command
        for output in outputs:
            assert not CONTROLS.search(output), (command, output)
