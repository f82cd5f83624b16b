"""Runs shell commands and programs."""
