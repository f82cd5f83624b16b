"""`run-ledger run`: one backfill, with a ledger and a worker of its own."""
