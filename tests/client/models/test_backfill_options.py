"""One declaration of a backfill option serves the client, the command line and the pipeline file."""

import inspect

import pytest

from run_ledger import Client
from run_ledger.methods.backfills import encode_spec
from run_ledger.models import BACKFILL_OPTIONS, BackfillSpec
from run_ledger_cli.commands.backfill import create, update
from run_ledger_worker.pipeline_file.loading import load_pipelines

EXAMPLES = {"switch": True, "number": 3, "text": "3h", "numbers": [1, 3]}


@pytest.mark.parametrize("option", BACKFILL_OPTIONS.values(), ids=list(BACKFILL_OPTIONS))
def test_a_keyword_a_flag_and_a_files_key_send_the_same(option, tmp_path):
    value = EXAMPLES[option.kind]
    sent = encode_spec(BackfillSpec("orders", **{option.name: value})).options
    assert [field.name for field, _ in sent.ListFields()] == [option.name]

    words = [option.flag] if value is True else [option.flag, str(getattr(sent, option.name))]
    typed = create.make_context("create", words).params[option.name]
    assert encode_spec(BackfillSpec("orders", **{option.name: typed})).options == sent

    file = tmp_path / "pipelines.toml"
    file.write_text(f'[pipelines.orders]\ncommand = "true"\nbackfill.{option.name} = {repr(value).lower()}')
    assert load_pipelines(file).definitions[0].backfill == sent


def test_help_lists_every_option_and_an_update_takes_only_the_updatable_ones():
    def options_in(names):
        return [name for name in names if name in BACKFILL_OPTIONS]

    updatable = ["max_active_runs", "max_failures", "window", "rate", "code_version"]
    assert options_in(inspect.signature(Client.create_backfill).parameters) == list(BACKFILL_OPTIONS)
    assert options_in(inspect.signature(Client.update_backfill).parameters) == updatable
    assert options_in(parameter.name for parameter in update.params) == updatable
