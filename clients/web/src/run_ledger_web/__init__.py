"""The console and the HTTP intake."""
