"""Runs an attempt as a Kubernetes Job."""
