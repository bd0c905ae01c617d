"""What a picture needs besides the game: the colours, the players' names and the reader's style."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Protocol

from engine.game.cards import Suit
from engine.game.seats import Team

Colour = tuple[int, int, int] | tuple[int, int, int, int]

# Gold always marks what to look at: the turn, a winner, the latest bid.
WHITE = (255, 255, 255)
PAPER = (255, 253, 247)
CREAM = (255, 238, 184)
INK = (26, 28, 38)
GOLD = (255, 206, 74)
OLD_GOLD = (196, 142, 36)
NIGHT = (13, 26, 30)
SLATE = (30, 50, 55)
MIST = (178, 204, 197)
GREY = (104, 124, 126)
FELT = (30, 132, 88)
FELT_EDGE = (9, 66, 50)
FELT_LINE = (110, 190, 150)
SHADE = (4, 28, 22, 150)
GOOD = (110, 226, 150)
BAD = (255, 112, 96)

TEAM = {Team.NS: (116, 194, 255), Team.EW: (255, 150, 160)}
TEAM_DEEP = {Team.NS: (30, 104, 190), Team.EW: (190, 52, 84)}

RED = (208, 24, 40)
_FOUR_COLOUR_SUITS = {Suit.DIAMONDS: (16, 94, 214), Suit.CLUBS: (10, 128, 58)}


class Say(Protocol):
    """Translates a catalogue key for the reader. Hashable, so that its answers can be cached."""

    def __call__(self, key: str, /, **values: str | float) -> str: ...

    def __hash__(self) -> int: ...


@dataclass(frozen=True, slots=True)
class Style:
    say: Say
    four_colours: bool = False

    def word(self, key: str, /, **values: str | float) -> str:
        """Translate a key with `say`, and cache the answer."""
        return _cached_say(self.say, key, **values)


@lru_cache(maxsize=1024)
def _cached_say(say: Say, key: str, /, **values: str | float) -> str:
    return say(key, **values)


@dataclass(frozen=True, slots=True)
class Nameplate:
    """Who sits at a seat."""

    name: str
    username: str = ""
    """Drawn instead of a name that the font can't draw."""
    computer: bool = False
    away: bool = False
    """A computer is standing in for this person."""
    tutor: bool = False
    first_deal: int = 1
    """A computer had the seat before this deal."""
    forfeited: bool = False
    """Their team has lost the match, whatever the score."""


def suit_colour(suit: Suit, four_colours: bool) -> Colour:
    """Return a suit's colour on a white ground."""
    if four_colours and suit in _FOUR_COLOUR_SUITS:
        return _FOUR_COLOUR_SUITS[suit]
    return RED if suit.red else INK


def mix(one: Colour, other: Colour, share: float) -> Colour:
    """Blend two colours: a share of 0 gives the first, and 1 the second."""
    red, green, blue = (round(one[i] + (other[i] - one[i]) * share) for i in range(3))
    return red, green, blue
