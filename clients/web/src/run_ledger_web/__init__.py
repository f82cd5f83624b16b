"""The web console, and the HTTP endpoint for OpenLineage events."""
