"""Which keys a request means."""

from collections.abc import Sequence
from operator import attrgetter

from run_ledger.errors import InvalidRequest, InvalidState, UnknownKey
from run_ledger.formatting.suggestions import suggestion
from run_ledger_server.domain.config.keys import check_keys
from run_ledger_server.domain.state.pipeline import Pipeline
from run_ledger_server.domain.state.timeline import Timeline
from run_ledger_server.domain.text import quoted


def keys_in_order(pipeline: Pipeline) -> Sequence[Timeline]:
    """Retired ones too. It is kept, since each page of a listing needs it, and no key is ever removed."""
    ordered: list[Timeline] = pipeline.kept.get("keys in order", [])
    if len(ordered) != len(pipeline.keys):
        ordered = pipeline.kept["keys in order"] = sorted(pipeline.keys.values(), key=attrgetter("key"))
    return ordered


def chosen_timelines(pipeline: Pipeline, keys: Sequence[str], *, retired_too: bool = False) -> list[Timeline]:
    """Those of the named keys, or else of every live one, in the order of the keys."""
    if not keys:
        if pipeline.keys:
            return [item for item in keys_in_order(pipeline) if retired_too or item.retired_at_us is None]
        # Until its first keys come, what it wrote without keys is still its data.
        return pipeline.timelines if retired_too or pipeline.unkeyed.has_history else pipeline.live_timelines
    if not pipeline.config.is_keyed:
        raise InvalidRequest(f"{pipeline.name} has no keys, so --key selects nothing. Leave it out.")
    check_keys(keys)
    for key in keys:
        if key not in pipeline.keys:
            raise unknown_key(pipeline, key)
    return [pipeline.keys[key] for key in sorted(keys)]


def required_timelines(
    pipeline: Pipeline, keys: Sequence[str], *, retired_too: bool = False
) -> list[Timeline]:
    """The same for a request that acts on them, so there has to be one."""
    timelines = chosen_timelines(pipeline, keys, retired_too=retired_too)
    if pipeline.config.is_keyed and not (timelines and timelines[0].key):
        raise InvalidState(
            f"{pipeline.name} has no live keys. Add one with `run-ledger keys add {pipeline.name} KEY`."
        )
    return timelines


def unknown_key(pipeline: Pipeline, key: str) -> UnknownKey:
    hint = suggestion(key, pipeline.keys) or f" See `run-ledger keys list {pipeline.name}`."
    return UnknownKey(f"{pipeline.name} has no key {quoted(key)}.{hint}")
