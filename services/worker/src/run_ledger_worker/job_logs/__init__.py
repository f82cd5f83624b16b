"""Job output, from the moment that it is printed until the ledger has stored it."""
