"""Runs the domain against the store: commits, projects, and fetches the history that decisions need."""
