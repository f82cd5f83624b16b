"""Finding the recorded runs that reports concern, with their corrections.

Version 0.1.0 stored a correction as a run with a suffix on its id, which a real run's id can have too. Such
an event stays as it was stored, and is filed here under the identity that it would have today.
"""

from run_ledger.v1.events_pb2 import ExternalRun
from run_ledger_server.domain.external.validation import OLD_CORRECTION_SUFFIX, Report
from run_ledger_server.domain.questions import Inquiry, KnownReports
from run_ledger_server.domain.state.external_run import report_identity


def read_known(reports: list[Report], *, with_corrections: bool) -> Inquiry[dict[str, Report]]:
    """By identity."""
    known = yield from _read([report.identity for report in reports])
    suffixed = [each for each in reports if each.run.HasField("correction") and each.identity not in known]
    if suffixed:
        known |= yield from _read_old_runs(suffixed)
    if with_corrections:
        known |= yield from _read_corrections(list(known.values()))
    return known


def correction_identity(run: ExternalRun, number: int) -> str:
    return _identity(run, run.external_id, number)


def _read_old_runs(reports: list[Report]) -> Inquiry[dict[str, Report]]:
    """The real runs that 0.1.0 stored under these ids, which look like those of its corrections."""
    own_identities = [_identity(each.run, each.run.external_id) for each in reports]
    stem_identities = [OLD_CORRECTION_SUFFIX.sub("", identity) for identity in own_identities]
    stored = yield from _read(own_identities + stem_identities)
    runs = {}
    for report, own_identity, stem_identity in zip(reports, own_identities, stem_identities, strict=True):
        if not (old := stored.get(own_identity)):
            continue
        stem = stored.get(stem_identity)
        if not (stem and _could_correct(old, stem)) or _are_one_execution(report, old):
            runs[report.identity] = old
    return runs


def _read_corrections(runs: list[Report]) -> Inquiry[dict[str, Report]]:
    real_ids = {each.event.run_id for each in runs}
    corrections: dict[str, Report] = {}
    chains = [(first.run, first) for first in runs]  # Each run, with its latest correction so far.
    number = 0
    while chains:
        number += 1
        suffix = " corrected" if number == 1 else f" corrected {number}"
        identities = [
            (correction_identity(run, number), _identity(run, run.external_id + suffix)) for run, _ in chains
        ]
        stored = yield from _read([identity for pair in identities for identity in pair])
        longer = []
        for (run, latest), (identity, old_identity) in zip(chains, identities, strict=True):
            found, old = stored.get(identity), stored.get(old_identity)
            if not found and old and old.event.run_id not in real_ids and _could_correct(old, latest):
                found = old
            if found:
                corrections[identity] = found
                longer.append((run, found))
        chains = longer
    return corrections


def _could_correct(later: Report, earlier: Report) -> bool:
    """A correction follows the run that it corrects, on the same partitions, and changes how it ended."""
    return (
        later.event.run_id > earlier.event.run_id
        and later.edges == earlier.edges
        and (later.run.state, later.run.code.version) != (earlier.run.state, earlier.run.code.version)
    )


def _are_one_execution(report: Report, recorded: Report) -> bool:
    return report.edges == recorded.edges and report.event.started_at_us == recorded.event.started_at_us


def _identity(run: ExternalRun, external_id: str, correction: int | None = None) -> str:
    return report_identity(
        ExternalRun(
            pipeline=run.pipeline,
            source=run.source,
            attempt=run.attempt,
            external_id=external_id,
            correction=correction,
        )
    )


def _read(identities: list[str]) -> Inquiry[dict[str, Report]]:
    return {report.identity: report for report in map(Report.of, (yield KnownReports(identities)))}
