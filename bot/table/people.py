"""The people at a table, and what a table remembers while it waits for them."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from enum import StrEnum
from typing import NamedTuple

from engine.game.rules import OptionValue
from engine.game.seats import Seat

NOBODY = 0
"""In place of the id of a forgotten host."""
_NAME_LENGTH = 32
_ACCENTS_PER_LETTER = 2
_JOINER = "\u200d"
RESUME_WAIT = timedelta(minutes=10)
"""How long Resume waits for the other team. Under a token's 15 minutes, so the hand still works."""
RESUME_ANSWERS_FOR = timedelta(days=1)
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
    """Set once a rated match has ended."""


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
    """The ready phrase that a person last chose, during a deal's count."""

    phrase: Phrase | None
    """None once its bubble has gone."""
    deal: int
    left: int
    """How many more remarks they may make during that count."""


class PlayerPing(NamedTuple):
    role_id: int
    at: datetime


@dataclass(frozen=True, slots=True)
class Gathering:
    """The timers and pings that get people to a lobby, or back to a rated match that is aside.

    It is stored as JSON under these field names, in which `call` and `called` mean a ping.
    """

    seen_at: Mapping[Seat, datetime] = field(default_factory=dict)
    """When each seat's person last showed that they were there."""
    host_timed_from: datetime | None = None
    """The start of `HOST_QUIET`, the time in which only the host may deal. None with no guest."""
    host_quiet: bool = False
    """`HOST_QUIET` has passed with no click from the host, so anyone seated can deal."""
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
    house_rules: Mapping[str, bool | OptionValue] = field(default_factory=dict)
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

    def waiting_to_resume(self, now: datetime) -> dict[Seat, datetime]:
        """Return the seats that have lately pressed Resume, and when each one's wait ends."""
        ends = {seat: time + RESUME_WAIT for seat, time in self.seen_at.items()}
        return {seat: end for seat, end in ends.items() if now < end}


NO_GATHERING = Gathering()


def tidy_name(name: str, longest: int = _NAME_LENGTH) -> str:
    """Drop direction marks, control characters and piled-up accents."""
    chars, accents = [], 0
    for char in unicodedata.normalize("NFC", name):
        category = unicodedata.category(char)
        if category in ("Cc", "Cf", "Cs") and char != _JOINER:
            continue
        accents = accents + 1 if category in ("Mn", "Me", "Cf") else 0
        if accents <= _ACCENTS_PER_LETTER:
            chars.append(char)
    return " ".join("".join(chars).split()).strip(_JOINER)[:longest]
