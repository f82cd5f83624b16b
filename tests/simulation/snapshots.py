"""The live state as plain values, so that two of them can be compared."""

from dataclasses import fields, is_dataclass

from google.protobuf.message import Message

from run_ledger_server.domain.time.instants import EARLIEST, LATEST

# Every other field must survive a restart, so a new one that does not is noticed.
_NOT_FACTS = {
    "State": {
        "actor",
        "changes",
        "changed_pipelines",
        "changed_timelines",
        "changed_pools",
        "requeued",
        "stopping",
        "code_changes",
        "external_reports",
        "renames",
    },
    "CommitGraph": {"_ancestries", "_descends_from", "_completions"},
    "Wait": {"last_try"},
    "Pool": {"trying"},
    "Pipeline": {
        "trying",
        "watchers",
        "invalidation_watchers",
        "attempt_watchers",
        "last_outdated",
        "rewrites",
        "kept",
        "keys_changed_position",
    },
    "Timeline": {"pipeline"},
    "Backfill": {"pipeline", "origin", "resumptions", "swept_run_id", "planned_history"},
    "Attempt": {"lease_ends_us"},
}


def snapshot(state):
    """Each value by its path."""
    values = {}
    _flatten(state, "", values)
    return values


def differences(first, second):
    paths = sorted(path for path in first.keys() | second.keys() if first.get(path) != second.get(path))
    return [f"{path}: {first.get(path)!r} != {second.get(path)!r}" for path in paths[:5]]


def _flatten(value, path, values):
    kind = type(value).__name__
    if value is None or isinstance(value, int | str | frozenset):
        values[path] = value
    elif isinstance(value, set):
        values[path] = frozenset(value)
    elif isinstance(value, dict):
        for key, item in value.items():
            _flatten(item, f"{path}[{key}]", values)
    elif isinstance(value, list):
        _flatten(dict(enumerate(value)), path, values)
    elif isinstance(value, Message):
        values[path] = value.SerializeToString(deterministic=True)
    elif kind == "PipelineConfig":
        _flatten([value.definition, value.first_us, value.last_us], path, values)
    elif kind == "Timeline" and path.endswith(".timeline"):
        values[path] = (value.pipeline.name, value.key)
    elif kind == "Pacing":
        _flatten(value.options, path, values)
    elif kind == "OpenRuns":
        values[path] = [run.id for run in value.overlapping(EARLIEST, LATEST)]
    elif kind == "Origin":
        own = (
            value.type,
            value.params_json,
            value.created_at_us,
            value.overrides_json,
            value.per_params,
            *map(
                bool, (value.lookback, value.forced, value.partial, value.side_effects_allowed, value.rerun)
            ),
        )
        values[path] = (value.pipeline.name, value.backfill and value.backfill.id, *own)
    elif is_dataclass(value):
        for field in fields(value):
            if field.name not in _NOT_FACTS.get(kind, ()):
                _flatten(getattr(value, field.name), f"{path}.{field.name}", values)
    else:
        values[path] = repr(value)
