"""Which of a commit's files concern a pipeline."""

from collections.abc import Iterable, Sequence

from run_ledger.coverage import covers, is_prose
from run_ledger.v1.terms_pb2 import Commit
from run_ledger_server.domain.code.bad_code import BadCode
from run_ledger_server.domain.questions import Commits, Inquiry
from run_ledger_server.domain.state.ledger import State
from run_ledger_server.domain.state.pipeline import Pipeline

_COMMITS_COMPARED = 2_000
_FILES_SHOWN = 100


class CoveredFiles:
    def __init__(self, state: State) -> None:
        self._named_in: dict[str, set[str]] = {}
        """What the jobs of each pipeline file name."""
        for latest in (pipeline.coverages[-1] for pipeline in state.pipelines.values() if pipeline.coverages):
            self._named_in.setdefault(latest.pipeline_file, set()).update(latest.named)

    def among(self, pipeline: Pipeline, paths: Iterable[str]) -> list[str]:
        """Those that its fingerprint covers or has covered. Where no worker has said, all but prose."""
        if not pipeline.coverages:
            return [path for path in paths if not is_prose(path)]
        rules = [
            ({item.pipeline_file, *item.named}, item.sources, self._named_in.get(item.pipeline_file, ()))
            for item in pipeline.coverages
        ]
        return [path for path in paths if any(covers(path, *rule) for rule in rules)]


def read_commits(ids: Sequence[str], unrecorded: Sequence[Commit] = ()) -> Inquiry[list[Commit]]:
    """In the order of the ids."""
    found = {commit.id: commit for commit in (*unrecorded, *((yield Commits(ids)) if ids else ()))}
    return [found[commit_id] for commit_id in ids if commit_id in found]


def changed_files(
    bad: BadCode, pipeline: Pipeline, old: Iterable[str], new: Iterable[str]
) -> Inquiry[list[str]]:
    """The pipeline's files that were touched between any of the old commits and any of the new."""
    pairs = [pair for one in old for other in new for pair in ((one, other), (other, one))]
    ids = {commit for pair in pairs[:20] for commit in bad.commits.difference(*pair, _COMMITS_COMPARED)}
    commits = yield from read_commits(sorted(ids))
    paths = sorted({path for commit in commits for path in commit.paths})
    return CoveredFiles(bad.state).among(pipeline, paths)[:_FILES_SHOWN]
