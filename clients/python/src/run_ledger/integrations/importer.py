"""Sends batches to the ledger, and counts what they added."""

import re
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

from run_ledger import errors
from run_ledger.client import Client
from run_ledger.integrations.batch import Batch
from run_ledger.models import ExternalRun, PipelineDefinition, Report
from run_ledger.recording.reporter import lacks_key
from run_ledger.transport.encoding import encode
from run_ledger.v1 import events_pb2
from run_ledger.v1.ledger_pb2 import ReportRunsRequest

_Messages = Sequence[events_pb2.ExternalRun]

# A report's texts take 32 KB at the very most, so a request stays under the ledger's 16 MiB.
_RUNS_IN_REQUEST = 500
_RUNS_IN_LARGE_REQUEST = 2_500
_BYTES_IN_LARGE_REQUEST = 4 << 20
_EXAMPLES = 10
_MOVED = "it is recorded on another partition, and a run never moves. Check its dates and --interval."
_REFUSED_REPORT = re.compile(r"report (\d+): (.*)", re.DOTALL)


@dataclass
class Summary:
    """What an import added, or with `dry_run` would add."""

    dry_run: bool = False
    created: int = 0
    updated: int = 0
    unchanged: int = 0
    corrected: int = 0
    """Ended runs whose state or version the source has since changed. Each is recorded as a further run."""
    unmatched: int = 0
    """Runs that are recorded, and fit no partition."""
    refused: int = 0
    pipelines_created: list[str] = field(default_factory=list)
    unmatched_examples: list[str] = field(default_factory=list)
    refusals: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    def has_news(self) -> bool:
        counts = (self.created, self.updated, self.corrected, self.refused)
        return any((*counts, self.pipelines_created, self.warnings))


class Importer:
    """Imports the current state of another orchestrator's runs. Importing the same again adds nothing."""

    def __init__(self, client: Client, *, dry_run: bool = False, corrects: bool = True):
        self.summary = Summary(dry_run)
        self._client, self._dry_run, self._corrects = client, dry_run, corrects
        self._definitions: dict[str, PipelineDefinition] = {}

    def take_summary(self) -> Summary:
        """The counts since the last call."""
        summary, self.summary = self.summary, Summary(self._dry_run)
        return summary

    def send(self, batch: Batch) -> None:
        """Record a batch. A run that the ledger refuses is counted, and does not stop the others."""
        self.summary.warnings += batch.warnings
        for definition in batch.definitions:
            if definition.name not in self._definitions:
                self._define_leniently(definition)
        for runs in _in_pieces(batch.runs, _RUNS_IN_REQUEST):
            while runs:
                try:
                    self._count(runs, self._report(runs))
                    break
                except (errors.InvalidRequest, errors.NotFound) as error:
                    runs = self._without_refused(runs, error)

    def send_all_or_none(self, batch: Batch, places: Sequence[str]) -> None:
        """Record a batch once the ledger has checked all of it. `places` names each run in an error."""
        offered = {definition.name: definition for definition in batch.definitions}
        requests, checks, offset = [], [], 0
        checker = ThreadPoolExecutor(1)  # The ledger checks each request while the next is encoded.
        try:
            for runs, messages in _large_requests(batch.runs):
                requests.append((runs, messages))
                own_places = places[offset : (offset := offset + len(runs))]
                checks.append(checker.submit(self._check, messages, _needed(offered, runs), own_places))
            checked = [check.result() for check in checks]
        finally:
            checker.shutdown(cancel_futures=True)
        self.summary.warnings += batch.warnings
        for definition in batch.definitions:
            self._define(definition)
        for (runs, messages), report in zip(requests, checked, strict=True):
            has_news = report.unchanged < len(runs)
            self._count(runs, self._report(runs, messages) if has_news and not self._dry_run else report)

    def _check(
        self, messages: _Messages, definitions: list[PipelineDefinition], places: Sequence[str]
    ) -> Report:
        try:
            report = self._client.report_runs(messages, definitions=definitions, corrects=True, dry_run=True)
        except (errors.InvalidRequest, errors.NotFound) as error:
            index, cause = _refused_report(error)
            raise type(error)(f"{places[index]}: {cause}") from None
        if moved := report.contradicted:
            raise errors.InvalidRequest(f"{places[moved[0]]}: {_MOVED}")
        return report

    def _define(self, definition: PipelineDefinition) -> bool:
        """Return whether the pipeline is new."""
        [change] = self._client.report_runs([], definitions=[definition], dry_run=self._dry_run).changes
        self._definitions[definition.name] = definition
        if definition.exclude and any(each.startswith("exclude:") for each in change.differences):
            self.summary.warnings.append(
                f"{definition.name} has other exclusions than the ledger's, which stand. Its excluded ticks may "
                "show as missing until you record them with `run-ledger pipelines apply`."
            )
        if created := change.action == "created":
            self.summary.pipelines_created.append(definition.name)
        return created

    def _define_leniently(self, definition: PipelineDefinition) -> None:
        try:
            self._define(definition)
        except errors.InvalidRequest as error:
            try:
                created = self._define(PipelineDefinition(definition.name))
            except errors.InvalidRequest as refusal:  # Its runs are then refused, and the others recorded.
                self.summary.warnings.append(f"{definition.name} is left out: {refusal}")
                return
            if created:
                self.summary.warnings.append(
                    f"{definition.name} has no partitions here, as its schedule cannot be used: {error} "
                    "Give it one with `run-ledger pipelines apply`, and import again."
                )

    def _without_refused(self, runs: list[ExternalRun], error: errors.LedgerError) -> list[ExternalRun]:
        index, cause = _refused_report(error)
        refused = runs[index]
        _keep_example(self.summary.refusals, f"{_describe(refused)}: {cause}")
        unknown = refused.pipeline if isinstance(error, errors.UnknownPipeline) else None
        rest = [run for run in runs if run is not refused and run.pipeline != unknown]
        self.summary.refused += len(runs) - len(rest)
        return rest

    def _report(self, runs: list[ExternalRun], messages: _Messages | None = None) -> Report:
        """`messages` are the same runs, if they have been encoded already."""
        # A dry run has created nothing, so each of its requests needs the definitions again.
        definitions = _needed(self._definitions, runs) if self._dry_run else []
        return self._client.report_runs(
            messages or runs, definitions=definitions, corrects=self._corrects, dry_run=self._dry_run
        )

    def _count(self, runs: list[ExternalRun], report: Report) -> None:
        summary = self.summary
        moved = report.contradicted if self._corrects else []
        summary.created += report.created
        summary.updated += report.updated
        summary.unchanged += max(report.unchanged - len(moved), 0)
        summary.corrected += report.corrected
        summary.refused += len(moved)
        summary.unmatched += len(report.unmatched)
        for index in report.unmatched[: _EXAMPLES - len(summary.unmatched_examples)]:
            run = runs[index]
            summary.unmatched_examples.append(f"{_describe(run)} ({self._why_unmatched(run)})")
        for index in moved:
            _keep_example(summary.refusals, f"{_describe(runs[index])}: {_MOVED}")

    def _why_unmatched(self, run: ExternalRun) -> str:
        # A dry run has not created its new pipelines, so the ledger cannot say which have keys.
        is_new = self._dry_run and run.pipeline in self.summary.pipelines_created
        no_key = (
            not run.key and self._definitions[run.pipeline].dynamic_keys
            if is_new
            else lacks_key(run, self._client.get_pipeline)
        )
        return "no key, though its pipeline has keys" if no_key else _describe_interval(run)


def _in_pieces(runs: list[ExternalRun], size: int) -> Iterator[list[ExternalRun]]:
    return (runs[offset : offset + size] for offset in range(0, len(runs), size))


def _large_requests(
    runs: list[ExternalRun], size: int = _RUNS_IN_LARGE_REQUEST
) -> Iterator[tuple[list[ExternalRun], _Messages]]:
    """Fewer requests wait for fewer commits. Each comes with its runs as messages."""
    for some in _in_pieces(runs, size):
        request = encode(ReportRunsRequest, runs=some)
        if len(some) > 1 and request.ByteSize() > _BYTES_IN_LARGE_REQUEST:
            yield from _large_requests(some, len(some) // 2)
        else:
            yield some, request.runs


def _needed(definitions: dict[str, PipelineDefinition], runs: list[ExternalRun]) -> list[PipelineDefinition]:
    return [definitions[name] for name in definitions.keys() & {run.pipeline for run in runs}]


def _refused_report(error: errors.LedgerError) -> tuple[int, str]:
    """The index of the report that was refused, and why. Any other refusal is raised."""
    if not (found := _REFUSED_REPORT.fullmatch(str(error))):
        raise error
    return int(found[1]) - 1, found[2]


def _keep_example(examples: list[str], example: str) -> None:
    if len(examples) < _EXAMPLES:
        examples.append(example)


def _describe(run: ExternalRun) -> str:
    return f"{run.pipeline} {run.external_id}"


def _describe_interval(run: ExternalRun) -> str:
    if run.interval_end in (None, run.interval_start):
        return f"at {run.interval_start}" if run.interval_start else "no date"
    return f"{run.interval_start} until {run.interval_end}"
