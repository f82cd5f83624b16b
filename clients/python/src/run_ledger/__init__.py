"""The Python client of run-ledger."""
