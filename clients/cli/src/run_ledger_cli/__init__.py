"""The run-ledger command."""
