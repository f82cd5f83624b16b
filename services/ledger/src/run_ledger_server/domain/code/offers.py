"""Reading what a worker offers, and recording what is new in it."""

from run_ledger.errors import InvalidRequest, LimitExceeded
from run_ledger.v1.events_pb2 import CheckoutCommitted, CoverageSeen, DefaultsSeen, EnvironmentSeen
from run_ledger.v1.terms_pb2 import Code, CodeVersion
from run_ledger.v1.worker_pb2 import Offer, OfferedJob
from run_ledger_server.domain import limits
from run_ledger_server.domain.code.versions import note_version, without_secrets
from run_ledger_server.domain.journal import Journal
from run_ledger_server.domain.state.code_version import JobCode
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.text import checked_name, checked_text, clipped, merged_json
from run_ledger_server.domain.workers import Job

_NOTHING_MORE = OfferedJob()


def read_offer(offer: Offer) -> dict[str, Job]:
    """By pipeline."""
    jobs = {}
    for offered in offer.code:
        if not (version := without_secrets(offered.code).version):
            raise InvalidRequest(
                "a worker must say which version of the code it runs, and `unknown` is none."
            )
        for name in offered.pipelines:
            job = offered.jobs.get(checked_name(name, "a pipeline's name"), _NOTHING_MORE)
            jobs[name] = Job(
                JobCode.of(version, checked_text(job.fingerprint, "a fingerprint", limits.NAME_LENGTH)),
                checked_text(job.environment, "an environment's digest", limits.NAME_LENGTH),
                job.not_idempotent,
                job.has_side_effects,
                job.not_batchable,
                merged_json("", job.params_json) if job.HasField("params_json") else None,
                job.keyed,
                clipped(job.remote),
                clipped(job.hold),
                job.has_wait_for,
            )
    if len(jobs) > limits.PIPELINES:
        raise LimitExceeded(f"a worker offers at most {limits.PIPELINES:,} pipelines.")
    return jobs


def record_offer(journal: Journal, offer: Offer, jobs: dict[str, Job]) -> None:
    state, in_use = journal.state, {job.environment for job in jobs.values()} - {""}
    for environment in offer.environments:
        if environment.digest in in_use and environment.digest not in state.environments:
            journal.record(EnvironmentSeen(environment=environment))
    for offered in offer.code:
        code = without_secrets(offered.code)
        names = [name for name in offered.pipelines if jobs[name].code.version == code.version]
        if names:
            note_version(journal, code)
        for name in names:
            if name in offered.jobs and (pipeline := state.pipelines.get(name)):
                _record_job(journal, pipeline, code, offered.jobs[name])
                _record_defaults(journal, pipeline, jobs[name])


def _record_defaults(journal: Journal, pipeline: Pipeline, job: Job) -> None:
    latest = pipeline.file_defaults[-1].params_json if pipeline.file_defaults else ""
    if job.params_json not in (None, latest):
        code = Code(version=job.code.version, fingerprint=job.code.fingerprint)
        journal.record(
            DefaultsSeen(pipeline=pipeline.name, params_json=job.params_json, code=code), pipeline.name
        )


def _record_job(journal: Journal, pipeline: Pipeline, code: CodeVersion, job: OfferedJob) -> None:
    name = pipeline.name
    fits = job.coverage.ByteSize() <= limits.DEFINITION_BYTES  # Without it, every file is taken to count.
    if job.HasField("coverage") and fits and job.coverage not in pipeline.coverages:
        event = CoverageSeen(pipeline=name, coverage=job.coverage)
        journal.record(event, name)
    if code.commit and not code.dirty_digest and pipeline.dirty_fingerprints.get(job.fingerprint) == "":
        journal.record(
            CheckoutCommitted(pipeline=name, fingerprint=job.fingerprint, commit=code.commit), name
        )
