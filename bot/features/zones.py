"""Time zones: which one a server has, how people type them, and how they are written."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from datetime import datetime, timedelta, timezone, tzinfo
from difflib import get_close_matches
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo

from babel import Locale
from babel.core import get_global
from babel.dates import format_date, get_timezone_name

from bot import clock
from bot.delivery.request import Request
from bot.errors import Refusal
from bot.languages import CODES
from bot.messages.text import escape
from bot.store.preferences import Preferences
from bot.table.terms import NO_SERVER
from render.style import Say

WORLDWIDE_ZONE = ZoneInfo("Europe/Paris")
"""One day for everyone outside a server, and most belote players live by this clock."""
_MAX_TYPED_LENGTH = 64
_OFFSET = re.compile(r"(?:utc|gmt|ut|tu)?([+-])(\d\d?)(?:[:h.,]?(00|30|45)|[.,](5|75)|h)?")
_SIGNS = str.maketrans({"−": "-", "–": "-", " ": None, "\xa0": None})
_FRACTION_MINUTES = {"5": 30, "75": 45}
_WESTMOST, _EASTMOST = timedelta(hours=-12), timedelta(hours=14)
_WORDS_AROUND = re.compile(r"^heure (de|du|d) | time$")
_OFFSET_BESIDE = re.compile(r"\b(?:utc|gmt)\s*[+−–-]\s*\d[\d:h]*", re.IGNORECASE)
# Accepts a one-letter typo, but not another town's name.
_MIN_SIMILARITY = 0.85
_SHORTEST_MISSPELT = 5

USUAL = (
    "Europe/Paris",
    "Europe/Brussels",
    "Europe/Zurich",
    "America/Montreal",
    "Indian/Reunion",
    "America/Guadeloupe",
    "America/Martinique",
    "Africa/Casablanca",
    "Africa/Algiers",
    "Africa/Tunis",
    "Europe/London",
    "America/New_York",
    "America/Los_Angeles",
    "UTC",
)
"""Suggested first."""

# What `CET` or `Eastern Time` stands for. IANA's own `EST` has no summer time.
_REGIONAL = (
    "Europe/Paris",
    "America/New_York",
    "America/Chicago",
    "America/Denver",
    "America/Los_Angeles",
)
# The libraries know one city a zone. These are the others that players are likeliest to try.
_OTHER_NAMES = {
    "Europe/Paris": "Lyon, Marseille, Toulouse, Nice, Nantes, Montpellier, Strasbourg, Bordeaux,"
    " Lille, Rennes, Grenoble, Ajaccio, Corse, Corsica, FR, French, heure française,"
    " France métropolitaine",
    "Europe/Brussels": "Liège, Namur, Charleroi, Anvers, Antwerp, heure belge",
    "Europe/Zurich": "Genève, Geneva, Lausanne, Berne, Bern, heure suisse",
    "America/Montreal": "Québec, Quebec City, Ottawa",
    "Europe/Amsterdam": "Hollande, Holland",
    "America/New_York": "NYC",
    "America/Cayenne": "Guyane",
    "Africa/Casablanca": "Rabat, Marrakech",
    "Europe/London": "UK, BST, England, Angleterre, Scotland, Écosse, Wales, Pays de Galles",
    "UTC": "UTC, GMT, TU",
}
_AREAS = ("Africa", "America", "Asia", "Atlantic", "Europe", "Indian", "Pacific")


def server_zone(chosen: str | None, language_code: str) -> tzinfo:
    """Return the zone that a server chose, else the one that goes with its language."""
    key = chosen or ("Europe/Paris" if language_code == "fr" else "UTC")
    return _parse_offset(key) or ZoneInfo(key)


def scope_zone(preferences: Preferences, scope: int, locale: str) -> tzinfo:
    """Return the zone of a server whose Discord locale is given, or the worldwide one."""
    if scope == NO_SERVER:
        return WORLDWIDE_ZONE
    chosen = preferences.server(scope).time_zone
    return server_zone(chosen, preferences.public_language(scope, locale).code)


def find_zones(typed: str) -> tuple[str, ...]:
    """Return the zone that an offset, a place or a zone's name means. A country may have more."""
    if len(typed) > _MAX_TYPED_LENGTH:
        return ()
    if offset := _parse_offset(typed):
        return (str(offset),)
    # The settings themselves write `Europe/Paris (UTC+1)`.
    return _zones_of_place(typed) or _zones_of_place(_OFFSET_BESIDE.sub("", typed))


def misspelt_zones(typed: str) -> list[str]:
    """Return the zones whose name is closest to what was typed."""
    # Without its area, which would make `Europe/Metz` look like half of Europe.
    names, wanted = zones_by_name(), plain(typed[:_MAX_TYPED_LENGTH].rpartition("/")[2])
    if len(wanted) < _SHORTEST_MISSPELT:
        return []
    return [
        zone
        for name in get_close_matches(wanted, names, 1, _MIN_SIMILARITY)
        for zone in names[name]
    ]


def suggest_zones(typed: str) -> list[str]:
    """Complete what has been typed so far."""
    if found := find_zones(typed):
        return list(found)
    if not typed.strip():
        return list(USUAL)
    start = plain(typed[:_MAX_TYPED_LENGTH])
    completions = {
        zone
        for name, zones in zones_by_name().items()
        if start and name.startswith(start)
        for zone in zones
    }
    return sorted(completions, key=lambda zone: (zone not in USUAL, zone)) or misspelt_zones(typed)


def _zones_of_place(typed: str) -> tuple[str, ...]:
    names, name = zones_by_name(), plain(typed)
    found = (
        names.get(name) or names.get(_WORDS_AROUND.sub("", name)) or _zones_of_qualified_place(name)
    )
    # After a comma the country is enough. Without one, `New Jersey` is not in Jersey.
    return found or names.get(plain(typed.rpartition(",")[2]), ())


def _zones_of_qualified_place(name: str) -> tuple[str, ...]:
    """Read a place after its area, as in `Europe/Lyon`, or before its country."""
    names, words = zones_by_name(), name.replace("/", " ").split()
    for split in range(1, len(words)):
        first, last = " ".join(words[:split]), names.get(" ".join(words[split:]), ())
        towns = names.get(first, ())
        if found := [one for one in last if one in towns or plain(one).startswith(f"{first} /")]:
            return tuple(found)
    return ()


def _parse_offset(typed: str) -> timezone | None:
    """Read `GMT+2` as two hours ahead of UTC. IANA's `Etc/GMT+2` is two hours behind."""
    if not (found := _OFFSET.fullmatch(typed.casefold().translate(_SIGNS))):
        return None
    sign, hours, minutes, fraction = found.groups()
    size = timedelta(hours=int(hours), minutes=int(minutes or _FRACTION_MINUTES.get(fraction, 0)))
    offset = -size if sign == "-" else size
    return timezone(offset) if _WESTMOST <= offset <= _EASTMOST else None


def zone_name(local: datetime) -> str:
    """`Europe/Paris (UTC+1)`, or `UTC−2` alone for a zone that is no place."""
    key, offset = str(local.tzinfo), _offset_name(local.utcoffset() or timedelta())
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


def _offset_name(offset: timedelta) -> str:
    hours, minutes = divmod(abs(offset) // timedelta(minutes=1), 60)
    sign = "−" if offset < timedelta() else "+"
    return f"UTC{sign}{hours}{f':{minutes:02}' if minutes else ''}" if offset else "UTC"


def read_zone(request: Request, typed: str) -> str:
    """Return the one zone that was typed, or refuse with the candidates."""
    found = find_zones(typed)
    if len(found) == 1:
        return found[0]
    times = {
        key: clock.now().astimezone(server_zone(key, "")) for key in found or misspelt_zones(typed)
    }
    text = escape(typed[:_MAX_TYPED_LENGTH])
    if not times:
        raise Refusal("refuse-time-zone", text=text)
    in_order = sorted(times, key=lambda key: times[key].replace(tzinfo=None))
    choices = "\n".join(f"- `{key}` · {clock_time(request.say, times[key])}" for key in in_order)
    if found:
        raise Refusal("refuse-several-zones", choices=choices)
    raise Refusal("refuse-misspelt-zone", text=text, choices=choices)


def plain(name: str) -> str:
    """Drop a name's case, accents and punctuation, but not an offset's sign."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(re.findall(r"[+/]|-(?=\d)|[^\W_]+", bare))


@cache
def zones_by_name() -> Mapping[str, tuple[str, ...]]:
    """Return the zones of each plain name. Of two meanings, the later one here wins."""
    # The package's list, not the system's, so that a stored zone is known on every host.
    keys = [key for key in _tzdata_text("zones").split() if key != "Factory"]
    countries: dict[str, list[str]] = {}
    for country, _, zone, *_ in _tzdata_rows("zone.tab"):
        countries.setdefault(country, []).append(zone)
    places = [key for key in keys if key.partition("/")[0] in _AREAS]
    places += [zone for zones in countries.values() for zone in zones]
    cities = {name: (zone,) for name, zone in _city_names(places)}
    aliases = get_global("zone_aliases")
    named = {key: (key if "/" in key else aliases.get(key, key),) for key in keys}
    regional = {name: (zone,) for zone in _REGIONAL for name in _regional_names(zone)}
    others = {name: (zone,) for zone, names in _OTHER_NAMES.items() for name in names.split(", ")}
    sources = (cities, dict(_country_names(countries)), named, regional, others)
    return {plain(name): zones for source in sources for name, zones in source.items()}


def _city_names(places: list[str]) -> Iterator[tuple[str, str]]:
    aliases = get_global("zone_aliases")
    for code in CODES:
        for key, names in Locale(code).time_zones.items():
            # Babel files a few under a former name.
            zone = aliases.get(key, key) if key not in places else key
            if zone in places and "city" in names:
                yield names["city"], zone
    yield from ((zone.rpartition("/")[2], zone) for zone in places)


def _country_names(countries: Mapping[str, list[str]]) -> Iterator[tuple[str, tuple[str, ...]]]:
    # This table has the most populous zone of each kind.
    largest = {zone for _, _, zone, *_ in _tzdata_rows("zonenow.tab")}
    for country, zones in countries.items():
        by_clock: dict[tuple[object, ...], str] = {}
        for zone in sorted(zones, key=lambda zone: zone not in largest):
            by_clock.setdefault(tuple(one.utcoffset() for one in _winter_and_summer(zone)), zone)
        names = [Locale(code).territories[country] for code in CODES]
        for name in (*names, *(("US", "USA") if country == "US" else ())):
            yield name, tuple(by_clock.values())


def _regional_names(zone: str) -> Iterator[str]:
    yield from (f"{one:%Z}" for one in _winter_and_summer(zone))
    for code in CODES:
        name = get_timezone_name(ZoneInfo(zone), zone_variant="generic", locale=code)
        yield from (name, name.removesuffix(" Time"))
        yield from (get_timezone_name(one, locale=code) for one in _winter_and_summer(zone))


def _winter_and_summer(zone: str) -> list[datetime]:
    """Return a time in winter and one in summer. Next year's, so that a past change is ignored."""
    year = clock.now().year + 1
    return [datetime(year, month, 15, tzinfo=ZoneInfo(zone)) for month in (1, 7)]


def _tzdata_rows(name: str) -> list[list[str]]:
    lines = _tzdata_text(f"zoneinfo/{name}").splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]


def _tzdata_text(path: str) -> str:
    return (files("tzdata") / path).read_text("utf-8")
