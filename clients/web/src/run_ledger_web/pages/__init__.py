"""The pages. Each translates between a form and the ledger, and decides nothing."""
