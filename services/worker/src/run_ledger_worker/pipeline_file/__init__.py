"""Reads and validates pipeline files, in TOML and in Python."""
