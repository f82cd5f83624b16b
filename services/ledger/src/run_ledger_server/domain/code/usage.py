"""Which code has run a pipeline."""

from run_ledger_server.domain.questions import CatchUp, Inquiry, VersionsUsed
from run_ledger_server.domain.state.code_version import JobCode, code_ran
from run_ledger_server.domain.state.kept_answers import until_changed
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.state.summaries import VersionUse, united
from run_ledger_server.domain.time.instants import LATEST
from run_ledger_server.domain.workers import Workers


@until_changed
def versions_used(pipeline: Pipeline) -> Inquiry[list[VersionUse]]:
    """In the order of their first attempts."""
    running = []
    for run in pipeline.running_runs.values():
        assert run.last
        running.append(use := VersionUse.of(pipeline.first_name, run.last, attempts=1))
        use.widen(run.start_us, run.end_us)
        use.last_ended_us = LATEST
    yield CatchUp(pipeline.changed_position)
    uses = united(running + (yield VersionsUsed(pipeline.first_name)))
    return sorted(uses, key=lambda use: (use.first_started_us, use.code_version))


def code_used(pipeline: Pipeline) -> Inquiry[set[JobCode]]:
    """With the code that was deployed under running attempts."""
    return {code for use in (yield from versions_used(pipeline)) for code in code_ran(use)}


def code_used_or_offered(pipeline: Pipeline, workers: Workers) -> Inquiry[set[JobCode]]:
    return (yield from code_used(pipeline)) | workers.candidates(pipeline.name)


def fingerprints_of(versions: frozenset[str], known: set[JobCode]) -> frozenset[str]:
    return frozenset(code.fingerprint for code in known if code.version in versions) - versions
