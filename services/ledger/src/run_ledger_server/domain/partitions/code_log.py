"""How a pipeline's code has changed, with what its runs reported under each state of it."""

from collections import defaultdict

from run_ledger.v1.records_pb2 import CodeChange
from run_ledger.v1.terms_pb2 import Commit, Environment
from run_ledger_server.domain.code.bad_code import BadCode
from run_ledger_server.domain.code.files import CoveredFiles, read_commits
from run_ledger_server.domain.code.usage import versions_used
from run_ledger_server.domain.partitions.totals import count_by_code
from run_ledger_server.domain.partitions.typical_numbers import CodeState, code_state, typical_numbers
from run_ledger_server.domain.questions import Environments, Inquiry
from run_ledger_server.domain.state.code_version import JobCode
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.state.summaries import VersionUse

_COMMITS_READ = 500
_COMMITS_SHOWN = 20
_PATHS_SHOWN = 50


def code_changes(
    state: State, pipeline: Pipeline, offset: int, count: int
) -> Inquiry[tuple[list[CodeChange], bool]]:
    """Some of them, newest first, and whether more follow."""
    bad, firsts = BadCode(state), dict[CodeState, VersionUse]()
    versions: dict[CodeState, dict[str, None]] = defaultdict(dict)
    for used in (all_uses := (yield from versions_used(pipeline))):
        firsts.setdefault(code_state(used), used)
        versions[code_state(used)][used.code_version] = None
    uses = list(firsts.values())
    steps = list(zip([None, *uses], uses, strict=False))[::-1]
    page = steps[offset : offset + count]

    by_code, shown = (yield from count_by_code(pipeline, state)), {code_state(use) for _, use in page}
    numbers = yield from typical_numbers(pipeline, [use for use in all_uses if code_state(use) in shown])
    holding: dict[str, int] = defaultdict(int)
    for codes, partitions in by_code.items():
        for fingerprint in {code.fingerprint for code in codes}:
            holding[fingerprint] += partitions
    digests = sorted({use.environment for step in page for use in step if use and use.environment})
    environments = {item.digest: item for item in (yield Environments(digests))}

    changes, files = [], CoveredFiles(state)
    for earlier, use in page:
        code = JobCode.of(use.code_version, use.fingerprint)
        before = environments.get(earlier.environment or "") if earlier else None
        change = CodeChange(
            version=code.version,
            fingerprint=code.fingerprint,
            commits=(yield from _commits_between(bad, files, pipeline, earlier, code)),
            package_changes=_package_changes(before, environments.get(use.environment or "")),
            first_ran_at_us=use.first_started_us,
            partitions=holding[code.fingerprint],
            numbers=numbers.get(code_state(use), {}),
            versions=versions[code_state(use)],
            revoked=bad.is_revoked(pipeline.name, code),
        )
        changes.append(change)
    return changes, offset + count < len(steps)


def _commits_between(
    bad: BadCode, files: CoveredFiles, pipeline: Pipeline, earlier: VersionUse | None, code: JobCode
) -> Inquiry[list[Commit]]:
    """Those that touched the pipeline's files. With nothing earlier to compare with, its own commit."""
    if not (own := bad.commit_of(pipeline.name, code)):
        return []
    base = earlier and bad.commit_of(pipeline.name, JobCode.of(earlier.code_version, earlier.fingerprint))
    ids = bad.commits.difference(own, base, _COMMITS_READ) if base else [own]
    relevant = []
    for commit in (yield from read_commits(ids)):
        paths = files.among(pipeline, commit.paths)
        if paths or commit.more_paths or not base:
            commit.more_paths |= len(paths) > _PATHS_SHOWN
            commit.paths[:] = paths[:_PATHS_SHOWN]
            relevant.append(commit)
    return relevant[:_COMMITS_SHOWN]


def _package_changes(before: Environment | None, after: Environment | None) -> list[str]:
    if not before or not after:
        return []
    old, new = ({"python": item.python, **item.packages} for item in (before, after))
    return [
        f"{name} {old.get(name, 'absent')} -> {new.get(name, 'absent')}"
        for name in sorted(old.keys() | new.keys())
        if old.get(name) != new.get(name)
    ]
