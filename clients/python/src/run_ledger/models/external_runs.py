"""Runs that another orchestrator executed, and what reporting them added."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from run_ledger.models.code_versions import CodeVersion
from run_ledger.models.enums import Extent, RunState
from run_ledger.models.pipelines import PipelineChange
from run_ledger.models.times import Date


@dataclass(frozen=True, kw_only=True)
class ExternalRun:
    """An execution by another orchestrator. Source, external id and attempt identify it."""

    source: str
    external_id: str
    pipeline: str
    state: RunState | str
    attempt: int = 1
    interval_start: Date | None = None
    interval_end: Date | None = None
    empty_interval_starts: bool = False
    started_at: Date | None = None
    ended_at: Date | None = None
    code: CodeVersion | None = None
    requested_by: str | None = None
    reason: str | None = None
    params: Mapping[str, Any] | None = None
    output: Mapping[str, Any] | None = None
    worker: str | None = None
    error: str | None = None
    key: str | None = None
    wrote: Extent | str | None = None
    also_ran: Sequence[str] = ()
    source_run_id: str | None = None
    source_date: str | None = None
    drifts: bool = False
    handle: str | None = None


@dataclass
class SourceRun:
    """The last run that another system made of a partition, in that system's own words."""

    logical_date: datetime | None
    key: str | None
    source: str
    source_run_id: str
    source_date: str | None


@dataclass
class Report:
    """What reports of external runs added."""

    run_ids: list[int]
    created: int
    updated: int
    unchanged: int
    corrected: int
    contradicted: list[int]
    unmatched: list[int]
    changes: list[PipelineChange]
