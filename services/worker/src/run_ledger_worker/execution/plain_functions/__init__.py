"""Runs functions that are not async in child processes, where they can be killed."""
