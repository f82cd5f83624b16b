"""Runs imported pipelines in the orchestrator that they came from. There is a file for each."""
