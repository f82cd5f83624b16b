"""Generated from proto/run_ledger/v1 by `make stubs`."""
