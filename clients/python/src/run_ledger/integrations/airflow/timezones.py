"""Finding a DAG's time zone. The API's `timezone` is the installation's default, whatever the DAG says."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from zoneinfo import available_timezones

from run_ledger import errors
from run_ledger.client import Client
from run_ledger.models import ExternalRun, PipelineDefinition

_QUOTED = re.compile(r"""["']([\w/+-]+)["']""")
_zone_names = cache(available_timezones)


def checked_zones(given: Sequence[str]) -> Sequence[str]:
    """Otherwise a mistyped zone would pass for a fault in each DAG's schedule."""
    for zone in set(given) - _zone_names():
        raise errors.InvalidSchedule(f"{zone!r} is not a time zone. Use an IANA name, such as Europe/Paris.")
    return given


def candidate_zones(given: Sequence[str], source: str, default: str) -> list[str]:
    """Those that the user gave, those that the DAG's file names, and the default: the likeliest first."""
    named = [word for word in _QUOTED.findall(source) if word in _zone_names()]
    named.sort(key=lambda zone: zone != default)
    return list(dict.fromkeys([*given, *named, default]))


def in_best_zone(
    client: Client, definition: PipelineDefinition, zones: Sequence[str], ticks: Sequence[str]
) -> PipelineDefinition | None:
    """The definition in the zone where the most of Airflow's ticks fit its schedule, or None if none ever does."""
    probes = [
        ExternalRun(
            source="airflow",
            external_id=tick,
            pipeline=definition.name,
            state="running",
            interval_start=tick,
            interval_end=tick,
        )
        for tick in ticks
    ]

    def misses(candidate: PipelineDefinition) -> int:
        return len(client.report_runs(probes, definitions=[candidate], dry_run=True).unmatched)

    scored = [(misses(candidate := replace(definition, timezone=zone)), candidate) for zone in zones]
    fewest, best = min(scored, key=lambda score: score[0])
    return None if ticks and fewest == len(ticks) else best
