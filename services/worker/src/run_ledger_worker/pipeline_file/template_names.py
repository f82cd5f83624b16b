"""The values, filters and macros of a template. They have Airflow's names and formats, in the pipeline's zone."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from operator import attrgetter
from types import SimpleNamespace
from typing import Any

from run_ledger.formatting.suggestions import suggestion
from run_ledger_worker.run_context import RunContext

_FORMATS: dict[str, Callable[[date], str]] = {
    "ds": lambda moment: f"{moment:%Y-%m-%d}",
    "ds_nodash": lambda moment: f"{moment:%Y%m%d}",
    "ts": lambda moment: moment.isoformat(),
    "ts_nodash": lambda moment: f"{moment:%Y%m%dT%H%M%S}",
    # Airflow drops the sign of a western offset too. Names of files that it made must still match.
    "ts_nodash_with_tz": lambda moment: moment.isoformat().replace("-", "").replace(":", ""),
}


def _filter(name: str) -> Callable[[object], str]:
    def apply(value: object) -> str:
        if not isinstance(value, date):
            raise TypeError(f"`| {name}` takes a time such as logical_date, and was given {str(value)!r}")
        return _FORMATS[name](value)

    return apply


def _of_logical_date(name: str) -> Callable[[RunContext], str]:
    return lambda run: _FORMATS[name](run.interval[0])


FILTERS = {name: _filter(name) for name in _FORMATS}
VALUES: dict[str, Callable[[RunContext], object]] = {
    **{name: _of_logical_date(name) for name in _FORMATS},
    **{
        name: attrgetter(name)
        for name in ("logical_date", "data_interval_start", "data_interval_end", "run_id")
    },
}


@dataclass(frozen=True)
class _Shift:
    """A timedelta whose days are calendar days. As 24 hours, they would skip a date after the clocks go forward."""

    calendar_days: int
    elapsed: timedelta

    def __radd__(self, moment: object) -> Any:
        if not isinstance(moment, date):
            return NotImplemented
        if add := getattr(moment, "add", None):  # A pendulum value, which has a zone.
            return (add(days=self.calendar_days) if self.calendar_days else moment) + self.elapsed
        return moment + self._whole

    def __add__(self, other: object) -> Any:
        if isinstance(other, _Shift):
            return _Shift(self.calendar_days + other.calendar_days, self.elapsed + other.elapsed)
        return self.__radd__(other)

    def __sub__(self, other: "_Shift") -> Any:
        return self + -other

    def __rsub__(self, moment: object) -> Any:
        return (-self).__radd__(moment)

    def __mul__(self, times: int) -> "_Shift":
        return _timedelta(days=self.calendar_days * times, seconds=self.elapsed.total_seconds() * times)

    __rmul__ = __mul__

    def __neg__(self) -> "_Shift":
        return self * -1

    def __str__(self) -> str:
        return str(self._whole)

    @property
    def days(self) -> int:
        return self._whole.days

    def total_seconds(self) -> float:
        return self._whole.total_seconds()

    @property
    def _whole(self) -> timedelta:
        return timedelta(days=self.calendar_days) + self.elapsed


def _timedelta(days: float = 0, *smaller: float, weeks: float = 0, **named: float) -> _Shift:
    days += 7 * weeks
    return _Shift(int(days), timedelta(days - int(days), *smaller, **named))


def _ds_add(ds: object, days: int) -> str:
    return (date.fromisoformat(_as_ds(ds)) + timedelta(days=days)).isoformat()


def _as_ds(ds: object) -> str:
    if isinstance(ds, datetime) or len(text := str(ds)) != len("2026-03-01"):
        raise TypeError("ds_add takes a day as YYYY-MM-DD, such as ds or `data_interval_end | ds`")
    return text


def _ds_format(ds: object, input_format: str, output_format: str) -> str:
    return datetime.strptime(str(ds), input_format).strftime(output_format)  # noqa: DTZ007


class _Macros(SimpleNamespace):
    def __getattr__(self, name: str) -> object:
        if name.startswith("_"):
            raise AttributeError(name)
        months = ". For months, write logical_date.add(months=-1)" if name == "dateutil" else ""
        raise ValueError(f"there is no macros.{name}. The macros are {', '.join(vars(self))}{months}")


MACROS = _Macros(ds_add=_ds_add, ds_format=_ds_format, timedelta=_timedelta, datetime=datetime)

_NO_PREVIOUS = " for a daily schedule. For another, subtract its own step"
_REMOVED_FROM_AIRFLOW = {
    "execution_date": "{{ logical_date }}",
    "next_execution_date": "{{ data_interval_end }}",
    "next_ds": "{{ data_interval_end | ds }}",
    "next_ds_nodash": "{{ data_interval_end | ds_nodash }}",
    "prev_execution_date": "{{ logical_date.subtract(days=1) }}" + _NO_PREVIOUS,
    "prev_ds": "{{ macros.ds_add(ds, -1) }}" + _NO_PREVIOUS,
    "prev_ds_nodash": "{{ logical_date.subtract(days=1) | ds_nodash }}" + _NO_PREVIOUS,
    "yesterday_ds": "{{ macros.ds_add(ds, -1) }}",
    "yesterday_ds_nodash": "{{ logical_date.subtract(days=1) | ds_nodash }}",
    "tomorrow_ds": "{{ macros.ds_add(ds, 1) }}",
    "tomorrow_ds_nodash": "{{ logical_date.add(days=1) | ds_nodash }}",
}


def advice(name: str) -> str:
    """What to write for a name that templates do not have."""
    if name in _REMOVED_FROM_AIRFLOW:
        return f"Airflow 3 has removed it too. Write {_REMOVED_FROM_AIRFLOW[name]}"
    if name.startswith("prev_") and name.endswith("_success"):
        return "A run covers its own interval, whatever ran before: use data_interval_start, with depends_on_past"
    if name in ("params", "dag_run"):
        return 'Parameters reach a job in its environment: write "$RUN_LEDGER_PARAM_<NAME>"'
    if name in ("key", "partition_key"):
        return 'A key reaches a job in its environment: write "$RUN_LEDGER_KEY"'
    if name in ("var", "conn", "conf"):
        return 'Settings reach a job in the environment of its worker: write "$NAME"'
    if name in ("dag", "task", "ti", "task_instance"):
        return 'A job has "$RUN_LEDGER_PIPELINE" and "$RUN_LEDGER_ATTEMPT" in its environment'
    return suggestion(name, VALUES).lstrip() or f"They have {', '.join(VALUES)} and macros"
