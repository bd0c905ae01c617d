"""The names that people give to time zones, in every language of the bot."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from datetime import datetime
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo

from babel import Locale
from babel.core import get_global
from babel.dates import get_timezone_name

from bot import clock
from bot.languages import CODES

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


def plain(name: str) -> str:
    """Drop a name's case, accents and punctuation, but not an offset's sign."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(re.findall(r"[+/]|-(?=\d)|[^\W_]+", bare))


@cache
def zones_by_name() -> Mapping[str, tuple[str, ...]]:
    """Return the zones of each plain name. Of two meanings, the later one here wins."""
    # The package's list, not the system's, so that a stored zone is known on every host.
    keys = [key for key in _read("zones").split() if key != "Factory"]
    countries: dict[str, list[str]] = {}
    for country, _, zone, *_ in _table("zone.tab"):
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
    largest = {zone for _, _, zone, *_ in _table("zonenow.tab")}
    for country, zones in countries.items():
        by_clock: dict[tuple[object, ...], str] = {}
        for zone in sorted(zones, key=lambda zone: zone not in largest):
            by_clock.setdefault(tuple(one.utcoffset() for one in _seasons(zone)), zone)
        names = [Locale(code).territories[country] for code in CODES]
        for name in (*names, *(("US", "USA") if country == "US" else ())):
            yield name, tuple(by_clock.values())


def _regional_names(zone: str) -> Iterator[str]:
    yield from (f"{one:%Z}" for one in _seasons(zone))
    for code in CODES:
        name = get_timezone_name(ZoneInfo(zone), zone_variant="generic", locale=code)
        yield from (name, name.removesuffix(" Time"))
        yield from (get_timezone_name(one, locale=code) for one in _seasons(zone))


def _seasons(zone: str) -> list[datetime]:
    """Return a time in winter and one in summer. Next year's, so that a past change is ignored."""
    year = clock.now().year + 1
    return [datetime(year, month, 15, tzinfo=ZoneInfo(zone)) for month in (1, 7)]


def _table(name: str) -> list[list[str]]:
    lines = _read(f"zoneinfo/{name}").splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]


def _read(path: str) -> str:
    return (files("tzdata") / path).read_text("utf-8")
