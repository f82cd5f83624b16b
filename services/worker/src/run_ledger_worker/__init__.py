"""Runs pipelines' jobs for a ledger. Pipeline files import this, so it loads nothing heavy."""

from run_ledger_worker.pipeline_file.decorator import pipeline, pool
from run_ledger_worker.run_context import RunContext

__all__ = ["RunContext", "pipeline", "pool"]
