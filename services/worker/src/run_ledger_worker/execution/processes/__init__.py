"""Starts a job's processes, and makes sure that none outlives a failed attempt or the worker."""
