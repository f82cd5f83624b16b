"""The ledger: one writer, an append-only log, and projections behind it."""
