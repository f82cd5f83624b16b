"""Instants, durations, schedules and sets of time."""
