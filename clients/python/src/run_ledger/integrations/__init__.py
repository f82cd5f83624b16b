"""Importing the runs of other orchestrators: Airflow, Dagster, OpenLineage and CSV files."""
