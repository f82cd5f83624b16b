"""Rerunning stale partitions, for pipelines with `rerun_stale`."""
