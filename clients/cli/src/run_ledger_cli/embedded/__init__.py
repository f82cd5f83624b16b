"""A ledger in a child process, for `run`, `dev`, `demo` and any command that is given `--db`."""
