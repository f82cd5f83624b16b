"""Pipelines and the runs that their schedules and triggers create."""
