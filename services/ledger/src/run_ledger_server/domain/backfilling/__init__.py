"""Backfills from plan to end."""
