"""Reads of the projections, each of a bounded page."""
