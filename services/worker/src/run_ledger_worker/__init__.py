"""Runs pipelines' jobs for a ledger."""
