"""What a repair would do, or has done, pipeline by pipeline."""

import shlex
from itertools import islice

from run_ledger.formatting import humanize
from run_ledger.v1 import records_pb2 as records
from run_ledger.v1.terms_pb2 import KeySpans, RepairSpec
from run_ledger_server.domain.backfills.advice import commits_of, partition_range, version_shares
from run_ledger_server.domain.code.bad_code import BadCode
from run_ledger_server.domain.code.files import changed_files
from run_ledger_server.domain.code.versions import short
from run_ledger_server.domain.external.source_runs import first_source_runs
from run_ledger_server.domain.questions import Inquiry
from run_ledger_server.domain.repairs import rules
from run_ledger_server.domain.repairs.assessment import Assessment
from run_ledger_server.domain.state.code_version import JobCode
from run_ledger_server.domain.state.key_spans import pack
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.time.grids import Grid
from run_ledger_server.domain.time.spans import SpanSet
from run_ledger_server.domain.workers import Workers

_RANGES_SHOWN = 10
_KEYS_SHOWN = 10


def outline(
    spec: RepairSpec, pipeline: Pipeline, tainted: dict[str, SpanSet], partitions: int
) -> records.PipelineRepair:
    view = records.PipelineRepair(
        pipeline=pipeline.name,
        timezone=pipeline.config.zone.key,
        named=pipeline.name in spec.pipelines,
        partitions=partitions,
        tainted=partitions,
    )
    unkeyed, keyed = pack(tainted) if isinstance(pipeline.config.schedule, Grid) else ([], [])
    groups = [KeySpans(spans=unkeyed), *keyed]
    for keys, span in islice(((group.keys, span) for group in groups for span in group.spans), _RANGES_SHOWN):
        first_us, last_us = pipeline.grid.floor(span.start_us), pipeline.grid.floor(span.end_us - 1)
        each = pipeline.grid.count(first_us, span.end_us, partitions)
        view.ranges.append(partition_range(first_us, last_us, pipeline.grid.ceil(span.end_us), each, keys))
    return view


def add_plan(
    bad: BadCode, workers: Workers, spec: RepairSpec, found: Assessment, view: records.PipelineRepair
) -> Inquiry[None]:
    pipeline = found.pipeline
    view.runs = found.runs
    tainted = ((pipeline.timeline(key), spans) for key, spans in found.tainted.items())
    view.source_runs.extend((yield from first_source_runs(tainted)))
    view.bad_versions.extend(version_shares(found.bad_versions))
    codes = rules.connected_code(bad, workers, spec, pipeline)
    view.runs_on.extend(sorted(code.version for code in codes))
    if found.partitions and not codes and not view.left_out:
        wanted = "contains the fix" if view.named and spec.fixed else "may run it"
        view.notes.append(f"No connected worker has code that {wanted} yet, so its runs wait for one.")
    if view.named and spec.produced_by:
        old = commits_of(bad, pipeline.name, set(map(JobCode.of, spec.produced_by)))
        view.changed_files.extend(
            (yield from changed_files(bad, pipeline, old, commits_of(bad, pipeline.name, codes)))
        )


def add_what_is_left(
    bad: BadCode,
    workers: Workers,
    spec: RepairSpec,
    found: Assessment,
    view: records.PipelineRepair,
    mendable: set[str],
) -> None:
    """Say why anything stays tainted or unplaced. `mendable` gathers the pipelines that the repair can still run."""
    pipeline, name = found.pipeline, shlex.quote(found.pipeline.name)
    view.tainted = found.partitions
    view.tainted_keys.extend(islice(filter(None, found.tainted), _KEYS_SHOWN))
    view.unplaced.extend(version_shares(found.unplaced))
    if found.unplaced:
        version = short(found.unplaced.most_common(1)[0][0])
        view.notes.append(
            f"{humanize.count(len(found.unplaced), 'version')} that ran after the bug was committed cannot be "
            "placed. Run `run-ledger code sync` in a clone that has the commits. Or settle each: if it had "
            f"the bug, add `--produced-by {shlex.quote(version)}`; if not, use "
            f"`run-ledger partitions mark {name}`."
        )
    if not found.partitions:
        return
    if why := rules.why_left_out(bad, workers, spec, pipeline, found.partitions):
        view.left_out = True
        view.notes.append(why)
    stuck = {
        name: item for name, item in found.tainted_inputs.items() if name not in (*mendable, pipeline.name)
    }
    for source, item in islice(stuck.items(), 3):
        view.notes.append(
            f"It is computed from {item.timeline.name_of(item.instant_us)}, which is still tainted. "
            f"Repair {source} first."
        )
    if found.without_key:
        view.notes.append(
            f"It has no keys to rerun yet. Add them with `run-ledger keys add {name}`, then repeat this."
        )
    if found.tried:
        view.notes.append(
            f"{humanize.count(found.tried, 'partition')} {'is' if found.tried == 1 else 'are'} still tainted after "
            f"a try. See `run-ledger runs list {name} --newest-first`, then repeat this command."
        )
    if found.not_due:
        view.notes.append(
            f"{humanize.count(found.not_due, 'partition')} cannot be backfilled yet. Repeat this command once it is "
            f"due, or rerun it now with `run-ledger runs trigger {name}` and the `--param` values that wrote it."
        )
    if not (why or stuck or found.tried):
        mendable.add(pipeline.name)
