"""Running backfills under each thing that can hold a run back."""

from run_ledger.v1.terms_pb2 import PipelineDefinition, UpstreamWindow
from tests.benchmarks.features.cases import JOBS, Cases
from tests.benchmarks.rig import Stopwatch

CASES = Cases()


@CASES.of_size(5_000)
def in_stages(ours, size):
    ours.apply("nothing")
    yield "drain in stages of 100", ours.drain(ours.backfill("nothing", size, chunk=100))


@CASES.of_size(300)
def with_depends_on_past(ours, size):
    ours.apply("nothing", depends_on_past=True)
    yield "drain with depends_on_past", ours.drain(ours.backfill("nothing", size))


@CASES.of_size(5_000)
def with_an_upstream(ours, size):
    yield "drain with an upstream", _drain_both(ours, size, upstream=["nothing"])


@CASES.of_size(3_000)
def with_a_window(ours, size):
    window = UpstreamWindow(pipeline="nothing", before="29m")
    yield "drain with a window of 30", _drain_both(ours, size, upstream=["nothing"], windows=[window])


def _drain_both(ours, size, **dependency):
    ours.apply("nothing", start_date="2010-01-01")
    ours.apply("dependent", backfill={"max_active_runs": 10_000}, **dependency)
    created = ours.backfill("nothing", size // 2, downstream=True)
    ours.client.pause_backfill(created.id)
    with ours.workers(), Stopwatch() as took:
        ours.client.resume_backfill(created.id)
        ours.finish(created.downstream[0])
    return took.seconds


@CASES.of_size(3_000)
def under_a_pool(ours, size):
    """Two pipelines take turns in it."""
    names = ("nothing", "dependent")
    shared = {"schedule": "1m", "max_active_runs": 10_000, "pools": ["warehouse"]}
    definitions = [PipelineDefinition(name=name, **shared) for name in names]
    ours.client.apply_pipelines(definitions, pools={"warehouse": 64}, backfill_only=True)
    ours.client.set_pool_limit("warehouse", 0)
    backfills = [ours.backfill(name, size // 2) for name in names]
    with ours.workers(), Stopwatch() as took:
        ours.client.set_pool_limit("warehouse", 64)
        for backfill in backfills:
            ours.finish(backfill)
    yield "drain under a pool of 64", took.seconds


@CASES.of_size(2_000)
def with_wait_for(ours, size):
    ours.apply("patient", has_wait_for=True)
    yield "drain with a wait_for that passes", ours.drain(ours.backfill("patient", size), file=JOBS)


@CASES.of_size(5_000)
def with_a_subscriber(ours, size):
    ours.apply("nothing")
    ours.start("events", "list", "--follow", "--type", "attempt_ended", "-o", "json")
    yield "drain with a subscriber", ours.drain(ours.backfill("nothing", size))
