"""What the ledger holds in memory. Only `apply` changes it."""
