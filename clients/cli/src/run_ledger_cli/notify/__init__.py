"""`run-ledger notify`: a client of the log that tells people what needs them."""
