"""Which run starts next, on which worker, and what its result means."""
