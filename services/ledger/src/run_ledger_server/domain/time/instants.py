"""Time inside the ledger is integer microseconds in UTC."""

from datetime import UTC, date, datetime, time, timedelta, tzinfo
from zoneinfo import ZoneInfo

SECOND = 1_000_000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR

EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
WALL_EPOCH = EPOCH.replace(tzinfo=None)
EPOCH_ORDINAL = EPOCH.toordinal()
MICROSECOND = timedelta(microseconds=1)
YEARS = range(1900, 3000)
EARLIEST = (datetime(YEARS.start, 1, 1, tzinfo=UTC) - EPOCH) // MICROSECOND - DAY
LATEST = (datetime(YEARS.stop, 1, 1, tzinfo=UTC) - EPOCH) // MICROSECOND + DAY
ALL_TIME = (EARLIEST, LATEST)


def to_us(moment: datetime) -> int:
    return (moment - EPOCH) // MICROSECOND


def local(instant_us: int, zone: tzinfo) -> datetime:
    return (EPOCH + timedelta(microseconds=instant_us)).astimezone(zone)


def day_start(day: date, zone: ZoneInfo) -> int:
    return to_us(datetime.combine(day, time.min, zone))


def show(instant_us: int, zone: ZoneInfo) -> str:
    """An instant as people would type it back in this zone."""
    moment = local(instant_us, zone)
    if moment.time() == time.min:
        return moment.date().isoformat()
    return moment.replace(tzinfo=None).isoformat(timespec="seconds" if moment.second else "minutes")
