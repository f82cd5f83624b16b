"""The forms in which callers may give a date or a duration."""

from datetime import date, timedelta
from typing import TypeAlias

Date: TypeAlias = str | date
"""Text as people type it, a date, or a datetime. With no offset it is read in the pipeline's zone."""

Duration: TypeAlias = str | timedelta
"""`30s`, `10m`, `2h`, `1d`, ISO 8601, or a timedelta."""
