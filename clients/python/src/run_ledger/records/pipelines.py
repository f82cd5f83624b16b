"""Pipelines, and the workers that run them."""

from dataclasses import dataclass
from datetime import datetime
from typing import Annotated

from run_ledger.states import ChangeAction
from run_ledger.terms import PipelineDefinition


@dataclass
class UpcomingRun:
    interval_start: datetime
    interval_end: datetime
    run_after: datetime


@dataclass
class Pipeline:
    name: Annotated[str, "definition.name"]
    schedule: Annotated[str | None, "definition.schedule"]
    timezone: Annotated[str, "definition.timezone"]
    description: str
    paused: bool
    scheduled: bool
    partitioned: bool
    next_runs: list[UpcomingRun]
    queued: int
    running: int
    workers: int
    definition: PipelineDefinition


@dataclass
class PipelineChange:
    pipeline: str
    action: ChangeAction
    differences: list[str]
    catchup_runs: int
    warnings: list[str]


@dataclass
class Worker:
    name: str
    actor: str
    slots: int
    running: int
    pipelines: list[str]
    code_versions: list[str]
    connected_at: datetime
    last_heard: datetime
    draining: bool
