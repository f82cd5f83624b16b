"""`run-ledger demo`: a real repair, in a folder that stays."""
