"""What a plan that repairs a version should tell a person about the code that will run it."""

import shlex
from collections import Counter
from collections.abc import Mapping, Sequence

from run_ledger.formatting import humanize
from run_ledger.v1 import records_pb2 as records
from run_ledger.v1.records_pb2 import Plan as PlanView
from run_ledger_server.domain.backfills.creation import eligible_code
from run_ledger_server.domain.backfills.plan import Plan
from run_ledger_server.domain.code.bad_code import BadCode
from run_ledger_server.domain.code.files import changed_files
from run_ledger_server.domain.code.versions import short
from run_ledger_server.domain.questions import Inquiry
from run_ledger_server.domain.state.code_version import JobCode
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.workers import Workers

_VERSIONS_SHOWN = 100
_KEYS_SHOWN = 5


def add_advice(state: State, workers: Workers, plan: Plan, view: PlanView) -> Inquiry[None]:
    pipeline, versions, bad = plan.pipeline, plan.selection.written.versions, BadCode(state)
    if plan.runs and plan.overrides_json:
        view.notes.append(f"These partitions run with the parameters {plan.overrides_json[:200]}.")
    if not versions:
        return
    codes = eligible_code(bad, workers, plan)
    view.runs_on.extend(sorted(code.version for code in codes))
    if plan.runs and not codes:
        view.notes.append("No connected worker has other code yet, so its runs wait for one that has.")
    old = commits_of(bad, pipeline.name, {JobCode.of(version) for version in versions})
    view.changed_files.extend(
        (yield from changed_files(bad, pipeline, old, commits_of(bad, pipeline.name, codes)))
    )
    left = {
        item: count
        for item, count in plan.leaves.items()
        if item not in plan.overwrites and item not in versions
    }
    for commit in old:
        view.notes.extend(later_commits_note(bad, pipeline.name, commit, left))


def later_commits_note(bad: BadCode, pipeline: str, commit: str, left: Mapping[str, int]) -> list[str]:
    """`left` is the number of partitions that will not run again, by the version that holds them."""
    later = [count for item, count in left.items() if bad.contains(pipeline, JobCode.of(item), commit)]
    if not later:
        return []
    return [
        f"{humanize.count(len(later), 'later commit')} with other code, which may have the same bug, "
        f"{'holds' if len(later) == 1 else 'hold'} {humanize.count(sum(later), 'partition')} that this "
        f"leaves. To mend those too: `run-ledger repair {shlex.quote(pipeline)} --introduced "
        f"{short(commit)} --fixed FIX --reason WHY`."
    ]


def commits_of(bad: BadCode, pipeline: str, codes: set[JobCode]) -> list[str]:
    return sorted(filter(None, {bad.commit_of(pipeline, code) for code in codes}))


def version_shares(counts: Counter[str]) -> list[records.VersionShare]:
    largest = counts.most_common(_VERSIONS_SHOWN)
    return [records.VersionShare(code_version=version, partitions=count) for version, count in largest]


def partition_range(
    first_us: int, last_us: int, end_us: int, each: int, keys: Sequence[str]
) -> records.PartitionRange:
    """So many adjacent partitions for each of these keys, or for a pipeline without any."""
    return records.PartitionRange(
        first_us=first_us,
        last_us=last_us,
        end_us=end_us,
        partitions=each * (len(keys) or 1),
        keys=keys[:_KEYS_SHOWN],
        key_count=len(keys),
    )
