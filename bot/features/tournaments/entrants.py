"""The people of a tournament."""

from dataclasses import dataclass
from enum import StrEnum

from bot.table.people import NOBODY, Person

FORGOTTEN = Person(NOBODY, "", "")


class Presence(StrEnum):
    INVITED = "invited"
    """Named as a partner, and not signed up."""
    IN = "in"
    DROPPED = "dropped"
    """They missed a whole round, or were in another tournament as this one started."""
    LEFT = "left"
    BARRED = "barred"
    """They may come back once the bar is lifted."""
    REMOVED = "removed"
    """By the organiser, or by being forgotten before the end. They can't come back."""


@dataclass(frozen=True, slots=True)
class Entrant:
    number: int
    """From 1. Seatings and results name nothing else, so forgetting a person touches one row."""
    person: Person
    presence: Presence = Presence.IN
    partner: int | None = None
    """The entrant with whom they have agreed to play. The pairings find the others a partner."""
    invites: int | None = None
    """The entrant whose answer they are waiting for."""
    first_round: int = 1
    """Later for a latecomer."""

    @property
    def may_come_back(self) -> bool:
        return self.presence in (Presence.DROPPED, Presence.LEFT, Presence.BARRED)
