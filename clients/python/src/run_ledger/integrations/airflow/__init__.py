"""Airflow: an importer over its REST API, and a listener for its scheduler."""
