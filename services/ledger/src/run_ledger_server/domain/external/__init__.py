"""Reports of runs that another system executed."""
