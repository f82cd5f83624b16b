"""Public and market holidays, from the optional `holidays` package. Only a new definition asks; replay never does."""

import warnings
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from run_ledger.errors import InvalidSchedule
from run_ledger.formatting.suggestions import suggestion
from run_ledger_server.domain.text import quoted
from run_ledger_server.domain.time.instants import YEARS


class HolidayCalendar(NamedTuple):
    days: frozenset[date]
    last_year: int
    """The last for which the package knows all of them."""


@lru_cache(maxsize=64)
def read_holidays(name: str) -> HolidayCalendar:
    """Every holiday that the package knows of a market, a country, or a region such as `US-CA`."""
    try:
        import holidays
    except ImportError:
        raise InvalidSchedule(
            "the ledger lacks the holidays package. Where the ledger runs, install the extra: "
            "pip install 'run-ledger[holidays]'."
        ) from None
    known = holidays.list_supported_countries() | holidays.list_supported_financial()
    code, has_region, typed_region = name.strip().upper().partition("-")
    if code not in known:
        raise InvalidSchedule(
            f"{quoted(name)} is not a calendar.{suggestion(code, known)} "
            "Use a market such as NYSE, a country's code such as US, or a region's such as US-CA."
        )
    region = {each.upper(): each for each in known[code]}.get(typed_region)
    if has_region and not region:
        raise InvalidSchedule(
            f"{code} has no region {quoted(typed_region)}. It has: {', '.join(known[code]) or 'none'}."
        )
    calendar = holidays.country_holidays(code, subdiv=region)
    last_year = 0
    for year in range(max(calendar.start_year, YEARS.start), min(calendar.end_year + 1, YEARS.stop)):
        # The package warns of a year in which it knows only the holidays that have fixed dates.
        with warnings.catch_warnings(record=True) as doubts:
            warnings.simplefilter("always", UserWarning)
            calendar.get(date(year, 1, 1))  # Looking up a day fills in its year.
        if not any(doubt.category is UserWarning for doubt in doubts):
            last_year = year
    return HolidayCalendar(frozenset(calendar), last_year)
