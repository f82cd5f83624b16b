"""Dagster: a sensor and an importer, which both read an instance's event log."""
