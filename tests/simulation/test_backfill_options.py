"""Any combination of a backfill's options. The referee holds every start to the limits that were drawn."""

from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from run_ledger.errors import InvalidOptions
from run_ledger.v1 import ledger_pb2 as api
from run_ledger.v1 import terms_pb2 as terms
from tests.simulation import stories
from tests.simulation.books import SECOND, cells, date
from tests.simulation.operators import NOW, RATES, VERSIONS
from tests.simulation.world import FAULTS, World

_FAULTS = [fault for fault in FAULTS if fault != "lost tail"]  # It could lose the backfill itself.
_LIMITS = {
    "max_active_runs": st.integers(1, 5),
    "max_failures": st.integers(0, 3),
    "window": st.sampled_from(("22:00-06:00", "01:00-02:30", "06:30-12:05")),
    "rate": st.sampled_from(RATES),
    "code_version": st.sampled_from(VERSIONS),
    "batch_size": st.sampled_from(("2", "5", "1d")),
    "verify_idempotent": st.booleans(),
    "run_backwards": st.booleans(),
}
_BETWEEN_STAGES = {"pause_between": st.sampled_from(("3s", "2h")), "approve": st.booleans()}
_STAGES = {"stages": st.sampled_from(("1", "1,3,7", "2,2")), "chunk": st.integers(2, 6)}

_options = st.one_of(
    st.fixed_dictionaries({}, optional=_LIMITS | _BETWEEN_STAGES | _STAGES),
    *(
        st.fixed_dictionaries({name: size}, optional=_LIMITS | _BETWEEN_STAGES)
        for name, size in _STAGES.items()
    ),
)
_pipelines = st.fixed_dictionaries(
    {"timezone": st.sampled_from(("UTC", "America/New_York"))},  # Its clocks go back within the range.
    optional={"max_active_runs": st.integers(1, 4), "depends_on_past": st.just(True), "retries": st.just(1)},
)


def is_contradictory(options, pipeline):
    staged = "stages" in options or "chunk" in options
    return bool(
        ("stages" in options and "chunk" in options)
        or (not staged and (options.get("pause_between") or options.get("approve")))
        or (options.get("run_backwards") and pipeline.get("depends_on_past"))
    )


@settings(max_examples=60)
@given(
    options=_options,
    pipeline=_pipelines,
    partitions=st.integers(1, 20),
    faults=st.sets(st.sampled_from(_FAULTS)),
    seed=st.integers(0, 1_000),
)
def test_options_combine_so_that_each_partition_runs_once_within_every_limit(
    options, pipeline, partitions, faults, seed
):
    planned = range(NOW - partitions, NOW)
    fixed = {"name": "raw", "schedule": "1h", "end_date": date(NOW - 100), "lease_timeout": "10s"}
    definition = terms.PipelineDefinition(
        **fixed, **pipeline, idempotent=True, batchable=True, has_digest=True
    )
    spec = api.BackfillSpec(
        pipeline="raw", from_date=date(planned[0]), to_date=date(planned[-1]), options=options
    )

    async def story(world):
        world.is_calm = True
        await stories.open_shop(world, [definition])
        answer = await stories.answer(world, world.operators.send_backfill(spec))
        assert isinstance(answer, InvalidOptions) == is_contradictory(options, pipeline), answer
        if isinstance(answer, InvalidOptions):
            assert not world.referee.backfills
            return

        world.is_calm = False
        for _ in range(30):
            await world.step(SECOND)
        await stories.end_faults(world)
        await stories.run_out(world)
        view = (await stories.ask(world, api.GetBackfillRequest(backfill_id=1))).backfill
        if not view.HasField("ended_at_us"):
            assert view.pause_reason or view.state == terms.BACKFILL_STATE_AWAITING_APPROVAL
            assert "run-ledger backfill" in view.next_step

        await stories.help_backfills(world)
        backfill = world.referee.backfills[1]
        assert backfill.final_state
        attempts = [attempt for attempt in world.referee.attempts.values() if not attempt.returned]
        assert {hour for attempt in attempts for hour in attempt.run.hours} == set(planned)
        successes = Counter(
            hour
            for attempt in attempts
            if attempt.outcome == terms.OUTCOME_SUCCEEDED
            if attempt.run.created.rank or not options.get("verify_idempotent")
            for hour in attempt.run.hours
        )
        assert set(successes.values()) <= {1}
        if backfill.final_state == terms.BACKFILL_STATE_SUCCEEDED:
            assert all(map(backfill.pipeline.is_ready, cells([""], planned)))

    World(seed, faults).run(story)
