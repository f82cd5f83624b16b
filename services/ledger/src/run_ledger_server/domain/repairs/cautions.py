"""What a repair does not cover, though its requester may think so."""

import shlex
from collections import Counter
from collections.abc import Collection

from run_ledger.formatting import humanize
from run_ledger.v1.terms_pb2 import RepairSpec
from run_ledger_server.domain.backfills.advice import commits_of, later_commits_note
from run_ledger_server.domain.code.bad_code import BadCode
from run_ledger_server.domain.code.versions import short
from run_ledger_server.domain.partitions.counting import count_with
from run_ledger_server.domain.partitions.taint import Taint
from run_ledger_server.domain.partitions.totals import count_by_code, count_supposed
from run_ledger_server.domain.questions import Inquiry
from run_ledger_server.domain.repairs.assessment import covered
from run_ledger_server.domain.state.code_version import JobCode
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.time.grids import Grid
from run_ledger_server.domain.time.instants import show


def cautions(
    bad: BadCode, spec: RepairSpec, pipeline: Pipeline, reran_on: Collection[str] = ()
) -> Inquiry[list[str]]:
    """For a named pipeline, as sentences. `reran_on` are the versions that have run this repair."""
    name, notes = shlex.quote(pipeline.name), []
    if not isinstance(pipeline.config.schedule, Grid):
        notes.append(f"It has no partitions, so nothing of it is rerun. See `run-ledger runs list {name}`.")
    if spec.produced_by and not spec.introduced:
        holding = Counter[str]()
        if spec.keys and pipeline.keys:
            by_code = (yield from count_with(Taint(bad), covered(spec, pipeline))).by_code
        else:
            by_code = yield from count_by_code(pipeline, bad.state)
        for codes, count in by_code.items():
            if not any(bad.matches(pipeline.name, code) for code in codes):
                holding.update(dict.fromkeys({code.version for code in codes} - {*reran_on}, count))
        for commit in commits_of(bad, pipeline.name, set(map(JobCode.of, spec.produced_by))):
            notes += later_commits_note(bad, pipeline.name, commit, holding)
    ends_us = [
        item.written_before_us
        for item in bad.in_force(pipeline.name)
        if item.written_until_now and item.written_before_us
    ]
    if ends_us and spec.written_after and not spec.written_before:
        notes.append(
            f"It covers what was written until {show(max(ends_us), pipeline.config.zone)}. "
            "To cover later runs too, repeat it with another --reason once it has ended."
        )
    if pipeline.name == spec.pipelines[0] and spec.fixed and still_revoked_elsewhere(bad, spec):
        bug, fix = short(spec.introduced[0]), short(spec.fixed[0])
        notes.append(
            f"{bug} and all later commits stay revoked for every other pipeline. If the fix serves them too: "
            f"`run-ledger code revoke --introduced {bug} --fixed {fix} --reason WHY`."
        )
    pinned = JobCode.of(spec.options.code_version)
    if pinned.version and bad.is_revoked(pipeline.name, pinned):
        notes.append(
            f"{short(pinned.version)} stays revoked for all other work. "
            "Once this has ended, `run-ledger code restore` lets it run again."
        )
    return notes


def other_keys_note(bad: BadCode, spec: RepairSpec, pipeline: Pipeline) -> Inquiry[list[str]]:
    """For a dependent too, since the named pipeline may have no keys."""
    others = [pipeline.keys[key] for key in sorted(pipeline.keys.keys() - spec.keys)] if spec.keys else []
    if not (left := others and (yield from count_supposed(Taint(bad), pipeline, others)).tainted):
        return []
    return [
        f"{humanize.count(left, 'partition')} of other keys {'is' if left == 1 else 'are'} tainted too. "
        "Repeat the repair without --key to mend every key."
    ]


def still_revoked_elsewhere(bad: BadCode, spec: RepairSpec) -> bool:
    """Whether the latest word on this bug for every pipeline is a range with no fix."""
    ranges = [item for item in bad.in_force("") if not set(item.introduced).isdisjoint(spec.introduced)]
    return bool(ranges) and not max(ranges, key=lambda item: item.position).fixed
