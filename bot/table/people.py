"""The people at a table."""

import unicodedata
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from engine.game.seats import Seat

NOBODY = 0
"""In place of the id of a forgotten host."""

_NAME_LENGTH = 32
_ACCENTS_PER_LETTER = 2
_JOINER = "\u200d"


@dataclass(frozen=True, slots=True)
class Person:
    id: int
    name: str
    username: str

    @classmethod
    def named(cls, user_id: int, name: str, username: str) -> "Person":
        """Make a person from the names that Discord gives, which may hold anything."""
        return cls(user_id, tidy_name(name) or tidy_name(username), tidy_name(username))

    @property
    def forgotten(self) -> bool:
        return self.id <= NOBODY


class Invitation(NamedTuple):
    person: Person
    seat: Seat


class RatingChange(NamedTuple):
    after: int
    change: int
    reduction: str | None
    """Why the result counted for less than in full, if it did."""


@dataclass(frozen=True, slots=True)
class Sitter:
    """A person in a seat, which is theirs until the match ends."""

    person: Person
    first_deal: int = 1
    """An onlooker's first deal. Until it comes, the computer keeps the seat and its cards."""
    away: bool = False
    """A computer is playing for them."""
    missed: int = 0
    """Turns missed in a row."""
    left: bool = False
    """They walked out of this match at least once."""
    tutor: bool = False
    rating: RatingChange | None = None
    """What a rated match did to them, once it has ended."""


@dataclass(frozen=True, slots=True)
class Onlooker:
    """Someone who has asked for a computer's seat."""

    person: Person
    seat: Seat
    deal: int
    """The deal during which they asked, or were answered."""
    number: int
    """Tells this request from the table's others."""
    accepted: bool | None = None
    """None until the host has answered."""


class Phrase(StrEnum):
    WELL_PLAYED = "well-played"
    THANKS = "thanks"
    SORRY = "sorry"


class Remark(NamedTuple):
    """What a person last said, over a deal's count."""

    phrase: Phrase | None
    """None once its bubble has gone."""
    deal: int
    left: int
    """How many more they may say over that count."""


def tidy_name(name: str, longest: int = _NAME_LENGTH) -> str:
    """Drop direction marks, control characters and piled-up accents."""
    kept, accents = [], 0
    for char in unicodedata.normalize("NFC", name):
        category = unicodedata.category(char)
        if category in ("Cc", "Cf", "Cs") and char != _JOINER:
            continue
        accents = accents + 1 if category in ("Mn", "Me", "Cf") else 0
        if accents <= _ACCENTS_PER_LETTER:
            kept.append(char)
    return " ".join("".join(kept).split()).strip(_JOINER)[:longest]
