"""Values and records as text, so that the command line, the console, the ledger and the worker agree."""
