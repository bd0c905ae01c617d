"""The people at a table, and what a table remembers while it waits for them."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from enum import StrEnum
from typing import NamedTuple

from engine.game.seats import Seat

NOBODY = 0
"""In place of the id of a forgotten host."""
_NAME_LENGTH = 32
_ACCENTS_PER_LETTER = 2
_JOINER = "\u200d"
BACK_FOR = timedelta(minutes=10)
"""How long Resume waits for the other team. Under a token's 15 minutes, so the hand still works."""
ANSWER_LASTS = timedelta(days=1)
"""How long pressing Resume also counts as an answer to the other team's later pings."""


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
    """Counts the table's requests, so that a button for an earlier one is seen to be stale."""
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


class PlayerPing(NamedTuple):
    role_id: int
    at: datetime


@dataclass(frozen=True, slots=True)
class Gathering:
    """The wait of a lobby, or of a rated match that is aside. Stored as JSON by these names."""

    seen_at: Mapping[Seat, datetime] = field(default_factory=dict)
    """When each seat's person last showed that they were there."""
    host_timed_from: datetime | None = None
    """When the host's two minutes began. None until they do, which takes a guest."""
    host_quiet: bool = False
    """The host's two minutes have passed, so anyone seated can deal."""
    waits_until: datetime | None = None
    """The end of the hour that the host chose to wait."""
    call: PlayerPing | None = None
    """The ping for players, until the seats are filled."""
    called_back_at: datetime | None = None
    """When people were last pinged to come back, to a full lobby or to resume."""
    called_back: tuple[Seat, ...] = ()
    """Who is being pinged because the lobby is full."""
    draws: int = 0
    """How often the teams have been drawn by lot."""
    as_drawn: bool = False
    """Nobody has come, gone or moved since the last draw."""
    house_rules: Mapping[str, bool | int | None] = field(default_factory=dict)
    """The options that the host chose, kept while they try other rule sets."""
    late: tuple[Seat, ...] = ()
    """Once it is dealt, those who were not around. They have longer for their first move."""
    stops_at: datetime | None = None
    """When a rated match that is aside is stopped."""
    channel_lost: bool = False
    """It was put aside because its channel was lost, so a ping to resume may reach nobody."""
    left_behind: frozenset[Seat] = frozenset()
    """Those whose partner resumed a rated match without them, and who have not come since."""

    @property
    def resumer(self) -> Seat | None:
        """Who last asked to resume a rated match."""
        return max(self.seen_at, key=self.seen_at.__getitem__, default=None)

    def back(self, now: datetime) -> dict[Seat, datetime]:
        """Return who is waiting to resume a rated match, and until when."""
        return {seat: at + BACK_FOR for seat, at in self.seen_at.items() if now < at + BACK_FOR}


NO_GATHERING = Gathering()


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
