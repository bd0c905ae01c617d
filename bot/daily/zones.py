"""Time zones, as people type them."""

import re
from datetime import timedelta, timezone, tzinfo
from difflib import get_close_matches
from zoneinfo import ZoneInfo

from bot.daily.zone_names import USUAL, plain, zones_by_name

_LONGEST = 64
_OFFSET = re.compile(r"(?:utc|gmt|ut|tu)?([+-])(\d\d?)(?:[:h.,]?(00|30|45)|[.,](5|75)|h)?")
_SIGNS = str.maketrans({"−": "-", "–": "-", " ": None, "\xa0": None})
_MINUTES = {"5": 30, "75": 45}
_WESTMOST, _EASTMOST = timedelta(hours=-12), timedelta(hours=14)
_WORDS_AROUND = re.compile(r"^heure (de|du|d) | time$")
# Alike enough for a slip of one letter, and not for another town.
_ALIKE = 0.85
_SHORTEST_MISSPELT = 5


def server_zone(chosen: str | None, language_code: str) -> tzinfo:
    """Return the zone that a server chose, else the one that goes with its language."""
    key = chosen or ("Europe/Paris" if language_code == "fr" else "UTC")
    return _offset(key) or ZoneInfo(key)


def find_zones(typed: str) -> tuple[str, ...]:
    """Return the zone that an offset, a place or a zone's name means. A country may have more."""
    if len(typed) > _LONGEST:
        return ()
    if offset := _offset(typed):
        return (str(offset),)
    names = zones_by_name()
    if found := names.get(plain(typed)) or names.get(_WORDS_AROUND.sub("", plain(typed))):
        return found
    town, _, country = typed.rpartition(",")
    within = names.get(plain(country), ())
    return tuple(zone for zone in names.get(plain(town), ()) if zone in within) or within


def misspelt_zones(typed: str) -> list[str]:
    """Return the zones with a name that is all but what was typed."""
    names, wanted = zones_by_name(), plain(typed[:_LONGEST])
    if len(wanted) < _SHORTEST_MISSPELT:
        return []
    return [zone for name in get_close_matches(wanted, names, 1, _ALIKE) for zone in names[name]]


def suggest_zones(typed: str) -> list[str]:
    """Complete what has been typed so far."""
    if found := find_zones(typed):
        return list(found)
    if not typed.strip():
        return list(USUAL)
    start = plain(typed[:_LONGEST])
    begun = {
        zone
        for name, zones in zones_by_name().items()
        if start and name.startswith(start)
        for zone in zones
    }
    return sorted(begun, key=lambda zone: (zone not in USUAL, zone)) or misspelt_zones(typed)


def _offset(typed: str) -> timezone | None:
    """Read `GMT+2` as two hours ahead of UTC. IANA's `Etc/GMT+2` is two hours behind."""
    if not (found := _OFFSET.fullmatch(typed.casefold().translate(_SIGNS))):
        return None
    sign, hours, minutes, fraction = found.groups()
    size = timedelta(hours=int(hours), minutes=int(minutes or _MINUTES.get(fraction, 0)))
    offset = -size if sign == "-" else size
    return timezone(offset) if _WESTMOST <= offset <= _EASTMOST else None
