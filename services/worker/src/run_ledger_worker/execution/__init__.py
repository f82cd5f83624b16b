"""Runs an attempt's commands and functions, and stops them. It knows nothing of the stream."""
