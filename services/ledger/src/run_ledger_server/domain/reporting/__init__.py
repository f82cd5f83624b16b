"""Reports of runs that were executed elsewhere."""
