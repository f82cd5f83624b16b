"""Airflow 3: an importer over its REST API, and a listener for its scheduler."""
