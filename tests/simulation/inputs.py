"""The referee's rules for what a run reads, what it must wait for, and what makes its data stale."""

from tests.simulation.books import HOUR, cells, duration


def blocker(pipelines, run):
    """The pipeline and cell that a run must wait for, if any."""
    pipeline, key = run.pipeline, run.created.key
    if not run.hours:
        return None
    if pipeline.definition.depends_on_past and not pipeline.is_ready(before := (key, run.hours[0] - 1)):
        first = before not in run.backfill.cells if run.backfill else run.created.first
        if not (first and pipeline.is_missing(before)):
            return pipeline.definition.name, before
    for source, read in _hours_read(pipelines, pipeline, run.hours):
        if source.is_keyed and not (key in source.keys if key else source.keys):
            return source.definition.name, None
        for cell in cells(_keys_read(key, source), read):
            if not source.is_ready(cell) and not _is_excused(run, source, cell):
                return source.definition.name, cell
    return None


def is_stale(pipelines, pipeline, key, own_hours):
    if (read_at := pipeline.read_at.get((key, own_hours[0]))) is None:
        return False
    changes = [pipeline.invalidated_at.get(cell, 0) for cell in cells([key], own_hours)]
    for source, read in _hours_read(pipelines, pipeline, own_hours):
        changes += [source.succeeded_at.get(cell, 0) for cell in cells(_keys_read(key, source), read)]
    return max(changes) > read_at


def _hours_read(pipelines, reader, own_hours):
    definition = reader.definition
    for name in definition.upstream:
        source = pipelines[name]
        windows = [(item.before, item.offset) for item in definition.windows if item.pipeline == name]
        for before, offset in windows or [("", 0)]:
            first, end, width = own_hours[0], own_hours[-1] + 1, source.width
            if offset:  # It counts the upstream's partitions.
                first, end = (first // width + offset) * width, (-(-end // width) + offset) * width
            yield source, range(first - duration(before) // HOUR, end) if source.has_dates else [0]


def _keys_read(key, source):
    if not key:
        return source.all_keys
    return [key if key in source.keys else ""]


def _is_excused(run, source, cell):
    key, hour = cell
    partition = hour - hour % source.width
    if key and not run.created.key:
        life = source.keys[key]
        if partition < life.start or (life.until is not None and hour >= life.until):
            return True
        if hour < life.awaited_from and source.is_missing(cell):
            return True
    is_in_window = source.has_dates and hour < run.hours[0]
    return is_in_window and partition < source.expected_hours(key).start and source.is_missing(cell)
