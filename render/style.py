"""What a picture needs besides the game: names, words and the reader's deck."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Protocol


class Say(Protocol):
    """Words a catalogue key in the reader's language. Hashable, so sprites may be cached by it."""

    def __call__(self, key: str, /, **values: str | float) -> str: ...

    def __hash__(self) -> int: ...


@dataclass(frozen=True, slots=True)
class Style:
    say: Say
    four_colours: bool = False

    def word(self, key: str, /, **values: str | float) -> str:
        """Word a key as `say` does, remembering the answer."""
        return _remembered(self.say, key, **values)


@lru_cache(maxsize=1024)
def _remembered(say: Say, key: str, /, **values: str | float) -> str:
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
