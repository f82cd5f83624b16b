"""The commands, options and Python names that the manual shows exist, and so do those that 0.1.0's showed."""

import importlib.util
import re

import click
import pytest

from run_ledger import Client
from run_ledger_cli.main import cli
from tests.docs.first_release import unpack
from tests.docs.pages import FENCED, PAGES


@pytest.fixture(scope="module", params=["this release", "0.1.0"])
def manual(request, tmp_path_factory):
    pages = PAGES
    if request.param == "0.1.0":
        pages = unpack(tmp_path_factory.mktemp("release"), "README.md", "docs").glob("**/*.md")
    return "\n".join(page.read_text(encoding="utf-8") for page in pages)


def command_lines(manual):
    """The words of each `run-ledger` command, up to the end of its own arguments."""
    in_blocks = "".join(text for label, text in FENCED.findall(manual) if not label.startswith("text"))
    lines = re.findall(
        r"^(?:\$ |\w+=\S+ | +)?run-ledger ([a-z].*)", in_blocks.replace("\\\n", ""), re.MULTILINE
    )
    lines += re.findall(r"`run-ledger ([a-z][^`]*)`", FENCED.sub("", manual))
    return [re.split(r" -- | [|#>&]|\$\(", line)[0].split() for line in lines]


def unknown_words(words):
    context, command, rest = click.Context(cli), cli, list(words)
    while isinstance(command, click.Group) and rest:
        if not (command := command.get_command(context, name := rest.pop(0))):
            return [name]
    parameters = [*cli.get_params(context), *command.get_params(context)]
    options = {name for parameter in parameters for name in (*parameter.opts, *parameter.secondary_opts)}
    return [word for word in rest if word.startswith("-") and word not in {*options, "-", "--"}]


def test_every_command_and_option_exists(manual):
    lines = command_lines(manual)
    assert lines
    assert {" ".join(words): unknown for words in lines if (unknown := unknown_words(words))} == {}


def test_every_import_works(manual):
    imports = re.findall(r"^from (run_ledger[\w.]*) import (.*)", manual, re.MULTILINE)
    assert imports
    missing = []
    for module, names in imports:
        if module.startswith("run_ledger.integrations."):  # Importing one needs Airflow or Dagster.
            missing += [] if importlib.util.find_spec(module) else [module]
        else:
            missing += [
                name for name in names.split(", ") if not hasattr(importlib.import_module(module), name)
            ]
    modules = re.findall(r"`(run_ledger\.[a-z_.]+)`", manual)
    assert missing + [module for module in modules if not importlib.util.find_spec(module)] == []


def test_every_method_of_the_client_exists(manual):
    table = manual.partition("| Topic | Methods |")[2].partition("\n\n")[0]
    methods = {*re.findall(r"`(\w+)[`(]", table), *re.findall(r"\bledger\.(\w+)\(", manual)}
    assert "create_backfill" in methods
    assert [name for name in methods if not hasattr(Client, name)] == []
