"""The event log, the projections and the queries, on SQLite and PostgreSQL."""
