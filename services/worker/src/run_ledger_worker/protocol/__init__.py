"""The worker's side of its stream with the ledger: grants, leases and results."""
