"""Backfills, from their plan to their end."""
