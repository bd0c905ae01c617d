"""A time zone, and the time that it is there."""

from datetime import datetime, timedelta

from babel.dates import format_date

from render.style import Say


def zone_name(local: datetime) -> str:
    """`Europe/Paris (UTC+1)`, or `UTC−2` alone for a zone that is no place."""
    key, offset = str(local.tzinfo), _offset(local.utcoffset() or timedelta())
    # IANA's `Etc/GMT+2` would read as the opposite of what it is.
    if key.startswith(("Etc/", "UTC", "GMT", "Factory")):
        return offset
    return f"{key.replace('_', ' ')} ({offset})"


def clock_time(say: Say, local: datetime) -> str:
    """`14:05`."""
    return say("date-time", hour=f"{local:%H}", minute=f"{local:%M}")


def local_time(say: Say, local: datetime) -> str:
    """`Friday, 14:05`."""
    weekday = format_date(local.date(), "EEEE", locale=say("date-locale"))
    return f"{weekday}, {clock_time(say, local)}"


def _offset(offset: timedelta) -> str:
    hours, minutes = divmod(abs(offset) // timedelta(minutes=1), 60)
    sign = "−" if offset < timedelta() else "+"
    return f"UTC{sign}{hours}{f':{minutes:02}' if minutes else ''}" if offset else "UTC"
