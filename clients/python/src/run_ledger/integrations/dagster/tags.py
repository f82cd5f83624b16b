"""The tags of a Dagster run that the importer and the worker both read. This needs no Dagster."""

from collections.abc import Mapping

VERSION_TAG = "run_ledger/code_version"
HANDLE_TAG = "run_ledger/handle"


def version_written(run_id: str, run_tags: Mapping[str, str], event_tags: Mapping[str, str]) -> str | None:
    """The version of a materialization. An asset that declares none is given its run's id."""
    version = event_tags.get("dagster/code_version")
    return version if version and version != run_id else run_tags.get(VERSION_TAG)
