"""The names of people and teams, as a picture has room for them."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from engine.game.seats import Seat, Team
from render.drawable import drawn_name
from render.lettering import measure
from render.namesakes import shortened
from render.style import Nameplate, Style

# Lettering is narrowed by this much before a name is cut.
_NARROWING = 1.15


def name_of(plate: Nameplate, style: Style) -> str:
    """Return the name to draw: the person's own, else their username, else a plain word."""
    return drawn_name(plate) or style.word("picture-player")


def fitted_apart(
    plates: Iterable[Nameplate], style: Style, size: int, width: float
) -> tuple[str, ...]:
    """Return the names of one picture, cut to fit and no two alike."""
    return _fitted(tuple(name_of(plate, style) for plate in plates), size, width)


def seat_name(
    seat: Seat, names: Mapping[Seat, Nameplate], style: Style, size: int, width: float
) -> str:
    """Return a seat's name, cut to fit and unlike the other seats'."""
    seats = sorted(names)
    return fitted_apart((names[one] for one in seats), style, size, width)[seats.index(seat)]


@lru_cache(maxsize=4096)
def _fitted(names: tuple[str, ...], size: int, width: float) -> tuple[str, ...]:
    return tuple(shortened(names, lambda name: measure(name, size) <= width * _NARROWING))


def team_label(
    team: Team,
    reader: Seat | None,
    names: Mapping[Seat, Nameplate],
    style: Style,
    size: int,
    width: int,
) -> str:
    """Return Us or Them for someone seated, and the players' names for anyone else."""
    if reader:
        return style.word("picture-us" if reader.team is team else "picture-them")
    room = width * 1.2 - measure(" & ", size)
    shorter = min(measure(name_of(names[seat], style), size) for seat in team.seats)
    share = max(room / 2, room - shorter) / _NARROWING
    return " & ".join(seat_name(seat, names, style, size, share) for seat in team.seats)
