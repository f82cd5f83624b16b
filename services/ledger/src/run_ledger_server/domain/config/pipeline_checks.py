"""The rules that a new definition must meet. Replay never comes here."""

from collections.abc import Iterator

from run_ledger.errors import InvalidOptions, InvalidPipeline, LimitExceeded
from run_ledger.transport.older_ledgers import UPGRADE_MARK
from run_ledger.v1.terms_pb2 import (
    CATCHUP_ALL,
    CATCHUP_LATEST,
    BackfillOptions,
    Catchup,
    PipelineDefinition,
)
from run_ledger_server.domain import limits
from run_ledger_server.domain.config.exclusions import check_excluded_crons, read_exclude
from run_ledger_server.domain.config.keys import check_keys
from run_ledger_server.domain.config.pacing import Pacing, checked_pacing, with_defaults
from run_ledger_server.domain.config.pipeline import PipelineConfig, blaming, read_config
from run_ledger_server.domain.text import checked_name, checked_text, merged_json
from run_ledger_server.domain.time.durations import checked_duration
from run_ledger_server.domain.time.grids import Grid
from run_ledger_server.domain.time.instants import EARLIEST, SECOND
from run_ledger_server.domain.time.schedules import (
    check_schedule,
    without_zone_prefix,
)

_DURATION_KEYS = (
    "wait_every",
    "wait_timeout",
    "catchup_within",
    "delay",
    "deadline",
    "lookback",
    "retry_delay",
    "timeout",
    "lease_timeout",
)


def checked_config(given: PipelineDefinition) -> PipelineConfig:
    """The rules of a new definition."""
    name = checked_name(given.name, "a pipeline's name")
    if given.ByteSize() > limits.DEFINITION_BYTES:
        raise LimitExceeded(f"pipeline {name}: a definition holds at most {limits.DEFINITION_BYTES:,} bytes.")
    with blaming(name, "schedule"):
        given = _with_plain_schedule(given)
        check_schedule(given.schedule)
    for key in _DURATION_KEYS:
        with blaming(name, key.removesuffix("_within")):
            checked_duration(getattr(given, key) or "0")
    with blaming(name, "keys"):
        check_keys(given.keys)
    with blaming(name, "upstream"):
        for window in given.windows:
            checked_duration(window.before or "0")
    config = read_config(given)
    config.definition.keys.sort()  # Their order in the file is no change.
    with blaming(name, "params"):
        config.definition.params_json = merged_json(given.params_json)
    if problem := next(_problems(config), None):
        raise InvalidPipeline(f"pipeline {name}: {problem}")
    if given.exclude and isinstance(config.schedule, Grid):
        with blaming(name, "exclude"):
            check_excluded_crons(config.schedule, read_exclude(tuple(given.exclude), config.zone).crons)
    with blaming(name, "upstream"):
        for upstream in given.upstream:
            checked_name(upstream, "the name")
    with blaming(name, "pool"):
        for pool in given.pools:
            checked_name(pool, "the name")
    with blaming(name, "renamed_from"):
        checked_name(given.renamed_from or name, "the name")
    with blaming(name, "side_effects"):
        checked_text(", ".join(given.side_effects), "the list")
    with blaming(name, "backfill"):
        pacing = checked_pacing(with_defaults(given.backfill, BackfillOptions()))
        check_pacing_suits(pacing, config, has_digest=given.has_digest)
    return config


def _with_plain_schedule(given: PipelineDefinition) -> PipelineDefinition:
    plain = PipelineDefinition()
    plain.CopyFrom(given)
    plain.ClearField("exclusions")  # Only the ledger fills it in.
    schedule = given.schedule.removeprefix(UPGRADE_MARK)
    plain.schedule, plain.timezone = without_zone_prefix(schedule, given.timezone)
    return plain


def _problems(config: PipelineConfig) -> Iterator[str]:
    definition = config.definition
    if definition.catchup not in Catchup.values():
        yield 'catchup must be false, "latest" or true.'
    if definition.catchup_within and (definition.catchup != CATCHUP_ALL or not config.catchup_within_us):
        yield 'catchup is false, "latest", true or a duration longer than 0.'
    if definition.renamed_from == definition.name:
        yield "renamed_from is its own name."
    if definition.catchup == CATCHUP_ALL and config.first_us == EARLIEST and not definition.catchup_within:
        yield "catchup = true needs a start_date to catch up from."
    if config.first_us > config.last_us:
        yield "end_date is before start_date."
    if config.max_active_runs < 1:
        yield "max_active_runs must be at least 1."
    if len(config.pools) > limits.POOLS_OF_PIPELINE:
        yield f"pool lists {len(config.pools):,} pools; the limit is {limits.POOLS_OF_PIPELINE}."
    if len(set(config.pools)) < len(config.pools):
        yield "pool lists a name twice. A run takes one slot in each pool."
    if definition.retries < 0:
        yield "retries cannot be negative."
    if config.lease_timeout_us < SECOND:
        yield "lease_timeout must be at least 1s."
    if definition.timeout and not config.timeout_us:
        yield "timeout must be longer than 0. Leave it out for no limit."
    if definition.deadline and not config.deadline_us:
        yield "deadline must be longer than 0. Leave it out for none."
    if not definition.has_wait_for and (definition.wait_every or definition.wait_timeout):
        yield "wait_every and wait_timeout need a wait_for to try."
    if definition.has_wait_for and config.wait_every_us < SECOND:
        yield "wait_every must be at least 1s."
    if definition.has_wait_for and not config.wait_timeout_us:
        yield "wait_timeout must be longer than 0."
    if config.lookback_us and not definition.idempotent:
        yield "lookback reruns partitions, so it needs idempotent = true."
    if definition.rerun_stale and not definition.idempotent:
        yield "rerun_stale reruns partitions, so it needs idempotent = true."
    if definition.rerun_stale and definition.side_effects:
        yield "rerun_stale would set off its side_effects with nobody's consent. Use `backfill create --stale`."
    if definition.rerun_stale and definition.external:
        yield "rerun_stale needs the ledger to schedule it, so it does not go with external = true."
    yield from _problems_with_keys(config)
    for window in definition.windows:
        if window.pipeline not in definition.upstream:
            yield "each window must be on one of its upstreams."
        if not -limits.OFFSET <= window.offset <= 0:
            yield f"an upstream's offset counts partitions back, from -1 to -{limits.OFFSET}."
    if isinstance(config.schedule, Grid):
        if config.lookback_us > limits.PARTITIONS_IN_RUN * config.schedule.usual_step_us:
            yield f"lookback covers more than {limits.PARTITIONS_IN_RUN:,} partitions."
        return
    needs_partitions = {
        "catchup": definition.catchup in (CATCHUP_LATEST, CATCHUP_ALL),
        "deadline": definition.deadline,
        "lookback": config.lookback_us,
        "rerun_stale": definition.rerun_stale,
        "exclude": definition.exclude,
        "holidays": definition.holidays,
        "depends_on_past": definition.depends_on_past,
        "upstream": definition.upstream,
    }
    for key, is_set in needs_partitions.items():
        if is_set:
            yield f"{key} needs partitions, so the schedule must be a cron, a preset or a duration."


def _problems_with_keys(config: PipelineConfig) -> Iterator[str]:
    definition = config.definition
    if definition.keys and definition.dynamic_keys:
        yield 'keys is a list or "dynamic", and not both.'
    if config.is_keyed and not isinstance(config.schedule, Grid):
        yield "keys need a cron, a preset, a duration or no schedule."
    of_dates = ("start_date", "end_date", "exclude", "holidays", "delay", "deadline", "lookback")
    for name in (*of_dates, "catchup_within", "depends_on_past", "batchable"):
        if config.is_key_only and getattr(definition, name):
            setting = name.replace("_within", " with a duration")
            yield f"{setting} needs a schedule. Without one, a partition is only a key and has no date."


def check_pacing_suits(pacing: Pacing, config: PipelineConfig, *, has_digest: bool) -> None:
    definition = config.definition
    if pacing.options.run_backwards and definition.depends_on_past:
        raise InvalidOptions(
            f"{definition.name} has depends_on_past, so --run-backwards would wait for ever. Run it forwards."
        )
    if pacing.batched and not definition.batchable:
        raise InvalidOptions(
            f"--batch-size needs batchable = true on {definition.name}: a job that reads only ds would drop "
            "partitions. Set it once the job reads both ends of its interval."
        )
    if pacing.options.verify_idempotent and not has_digest:
        raise InvalidOptions(
            f"--verify-idempotent compares digests, and {definition.name} has none. Set digest to a command "
            "that prints one, or to true if the job reports its own."
        )
