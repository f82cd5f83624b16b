"""One function for each RPC."""
