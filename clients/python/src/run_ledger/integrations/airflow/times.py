"""Airflow's times."""

from datetime import UTC, datetime


def in_utc(moment: datetime | str | None) -> str | None:
    """One spelling for an instant, whether it comes from Airflow's models or from its JSON. It sorts as text."""
    if not moment:
        return None
    text = moment if isinstance(moment, str) else moment.isoformat()
    return datetime.fromisoformat(text).astimezone(UTC).isoformat()
