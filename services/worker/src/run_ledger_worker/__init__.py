"""Runs pipelines' jobs for a ledger. Pipeline files import this, so it loads nothing heavy."""

from run_ledger_worker.context import RunContext
from run_ledger_worker.declarations import pipeline

__all__ = ["RunContext", "pipeline"]
