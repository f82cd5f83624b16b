"""Single runs: triggering, cancelling, and the guards on running a partition again."""
