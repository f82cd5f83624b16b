"""A name in another Unicode form never makes a second pipeline."""

import pytest

from run_ledger import InvalidPipeline, PipelineDefinition, UnknownPipeline
from run_ledger.integrations.batch import Batch
from run_ledger.integrations.importer import Importer
from run_ledger.v1 import terms_pb2
from run_ledger.v1.events_pb2 import PipelineApplied
from tests.api.rig import Wire
from tests.domain.external.reporting import run


def full_width(name):
    return "".join(chr(ord(letter) + 0xFEE0) if letter.isalpha() else letter for letter in name)


@pytest.mark.parametrize("rpc", ["ApplyPipelines", "RegisterPipelines", "ReportRuns"])
async def test_no_rpc_that_defines_pipelines_takes_a_second_form_of_a_name(ledger, rpc):
    await ledger.apply("files")

    async with Wire(ledger.address) as wire:
        for names in ([full_width("files")], ["\N{LATIN SMALL LIGATURE FI}les"], ["new", full_width("new")]):
            answer = await wire.call(rpc, {"definitions": [{"name": name} for name in names]})
            assert "only in the form of its characters" in answer.details

    assert [each.name async for each in ledger.client.list_pipelines()] == ["files"]
    with pytest.raises(UnknownPipeline, match="Did you mean files"):
        await ledger.client.get_pipeline(full_width("files"))


async def test_two_forms_that_are_already_stored_both_keep_working(ledger):
    await ledger.apply("orders")
    twin = terms_pb2.PipelineDefinition()
    twin.CopyFrom(ledger.writer.state.pipelines["orders"].config.definition)
    twin.name = full_width("orders")
    ledger.writer.step(lambda: ledger.writer.journal.record(PipelineApplied(definition=twin), twin.name))
    await ledger.settle()

    for name in ("orders", twin.name):
        assert (await ledger.apply(name, retries=2)).action == "updated"
    assert (await ledger.apply("refunds")).action == "created"


def test_a_sheet_is_refused_and_another_import_goes_on_without_that_pipeline(command, client, name, tmp_path):
    client.report_runs([], definitions=[PipelineDefinition(name, "@daily")])
    (sheet := tmp_path / "runs.csv").write_text(f"job,date,state\n{full_width(name)},2026-03-01,ok", "utf-8")
    assert "only in the form" in command("import", "csv", sheet, "--schedule", "@daily", status=1)
    with pytest.raises(InvalidPipeline), client.record_run(full_width(name), "2026-03-01", schedule="@daily"):
        pytest.fail("the job ran")

    importer, runs = Importer(client), [run(1, pipeline=full_width(name)), run(1, pipeline=name)]
    importer.send(Batch(runs, [PipelineDefinition(full_width(name), "@daily")]))

    assert (importer.summary.created, importer.summary.refused) == (1, 1)
    assert "only in the form" in importer.summary.warnings[0]
