"""What `run` was asked for, checked before any database is opened."""

import time
from collections.abc import Callable, Iterable
from copy import deepcopy
from dataclasses import dataclass
from typing import Any, Self

from run_ledger.client import Client
from run_ledger.errors import InvalidState
from run_ledger.formatting import humanize
from run_ledger.methods.backfills import encode_spec
from run_ledger.models import BackfillSpec, PipelineChange
from run_ledger.v1.terms_pb2 import PipelineDefinition
from run_ledger_cli.local import name_conflicts
from run_ledger_cli.output.terminal import note, warn
from run_ledger_server.domain.preview import validate_backfill
from run_ledger_worker.pipeline_file.loading import PipelineFile


@dataclass(frozen=True)
class Request:
    pipeline: str
    file: PipelineFile
    own: list[PipelineDefinition]
    """The pipelines that run. The file's definitions of them replace the ledger's."""
    upstream: list[PipelineDefinition]
    """The pipelines that those depend on. The ledger's definitions of them are kept."""
    arguments: dict[str, Any]
    request_id: str | None
    slots: int
    code_version: str | None

    @classmethod
    def prepare(cls, file: PipelineFile, pipeline: str, arguments: dict[str, Any], slots: int) -> Self:
        alone, definitions = file.only(pipeline), {each.name: each for each in file.definitions}

        def dependents(name: str) -> list[str]:
            return [each.name for each in definitions.values() if name in each.upstream]

        def dependencies(name: str) -> list[str]:
            return [other for other in definitions[name].upstream if other in definitions]

        own = _reachable([pipeline], dependents) if arguments["downstream"] else [pipeline]
        upstream = _reachable(own, dependencies)[len(own) :]
        arguments = arguments | {"carry_on": True}
        # There is only this worker, so --code-version names its version instead of choosing among workers.
        code_version, request_id = arguments.pop("code_version"), arguments.pop("request_id")
        _raise_default_limits(slots, definitions[pipeline], arguments, has_file=file.path is not None)
        request = cls(
            pipeline,
            file if len(own) > 1 else alone,
            [definitions[name] for name in own],
            [definitions[name] for name in upstream],
            arguments,
            request_id,
            slots,
            code_version,
        )
        spec = encode_spec(BackfillSpec(pipeline, **arguments))
        validate_backfill(request.upstream + request.own, spec, time.time_ns() // 1000)
        return request

    def apply(self, ledger: Client, *, dry_run: bool = False) -> list[PipelineChange]:
        if not self.file.path:
            name_conflicts.check_name_is_free(ledger, self.own[0])
            if not self.own[0].idempotent:
                name_conflicts.check_not_an_edit(ledger, self.pipeline, self.arguments)
        if self.upstream:
            ledger.apply_pipelines(
                self.upstream, pools=self.file.pools_of(self.upstream), backfill_only=True, keep_existing=True
            )
        changes = ledger.apply_pipelines(
            self.own, pools=self.file.pools_of(self.own), backfill_only=True, force=self.arguments["force"]
        )
        self._add_new_keys(ledger, dry_run)
        return changes

    def _add_new_keys(self, ledger: Client, dry_run: bool) -> None:
        """Dynamic keys come from --key, as the definitions come from the file. A retired one stays retired."""
        if not (self.own[0].dynamic_keys and self.arguments["keys"]):
            return
        dynamic = [item for item in self.own if item.dynamic_keys]
        for definition in dynamic:
            _check_no_history_to_inherit(ledger, definition)
        for definition in dynamic:
            known = {key.key: key for key in ledger.list_keys(definition.name)}
            if not (new := [key for key in self.arguments["keys"] if key not in known]):
                continue
            if dry_run:  # Its ledger only reads, and holds nothing in memory but definitions.
                listed = deepcopy(definition)
                listed.dynamic_keys = False
                listed.keys.extend([*(key.key for key in known.values() if not key.retired_at), *new])
                ledger.apply_pipelines([listed], backfill_only=True)
            warnings = [] if dry_run else ledger.add_keys(definition.name, new).warnings
            note(f"New to {definition.name}: {humanize.keys(new)}.")
            for warning in warnings:
                warn(warning)


def _check_no_history_to_inherit(ledger: Client, definition: PipelineDefinition) -> None:
    """--key chooses what to run. It does not say that the old job wrote these keys, and no others."""
    name = definition.name
    if not definition.schedule or any(ledger.list_keys(name)):
        return
    if any(run.partitions for run in ledger.list_runs(name)):
        raise InvalidState(
            f"{name} ran before it had keys, and only its first keys inherit those partitions.\n"
            f"Name all that the old job wrote in one `run-ledger keys add {name} KEY... --db DB`, "
            "and then repeat this."
        )


def _raise_default_limits(
    slots: int, definition: PipelineDefinition, arguments: dict[str, Any], *, has_file: bool
) -> None:
    """Raise the `max_active_runs` that nobody set, so that every slot of `--slots` is used."""
    if slots == 1:
        return
    if arguments["max_active_runs"] is None and not definition.backfill.HasField("max_active_runs"):
        arguments["max_active_runs"] = slots
    if not has_file:
        definition.max_active_runs = max(slots, arguments["max_active_runs"])


def _reachable(starts: list[str], neighbours: Callable[[str], Iterable[str]]) -> list[str]:
    found = list(starts)
    for name in found:  # It grows while it is walked.
        found += [other for other in dict.fromkeys(neighbours(name)) if other not in found]
    return found
