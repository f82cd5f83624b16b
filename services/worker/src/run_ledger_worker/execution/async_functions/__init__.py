"""Runs async functions on the worker's own event loop."""
