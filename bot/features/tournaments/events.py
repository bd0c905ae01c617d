"""The events that tournaments emit."""

from enum import StrEnum
from typing import NamedTuple

from bot.features.tournaments.model.tournament import Tournament, Withheld
from bot.store.database import Transaction
from bot.table.people import Person


class TournamentChanged(NamedTuple):
    """Emitted after each commit, in order, and under no table's lock. Handlers must not block."""

    tournament: Tournament


class Act(StrEnum):
    """These values are stored."""

    ENTRANT_REMOVED = "entrant-removed"
    ENTRANT_PAIRED = "entrant-paired"
    ENTRANT_PARTED = "entrant-parted"
    PRIZE_GIVEN = "prize-given"
    PRIZE_TAKEN = "prize-taken"


class Acted(NamedTuple):
    """Something that the server's managers should find in their log, emitted in its transaction."""

    transaction: Transaction
    scope: int
    tournament_id: int
    what: Act | Withheld
    subject_id: int | None = None
    actor: Person | None = None
    """None for the bot."""


class TournamentEnded(NamedTuple):
    """Emitted once for a finished tournament, inside the transaction that stores its placings."""

    transaction: Transaction
    tournament: Tournament


class PlacingsChanged(NamedTuple):
    """A finished tournament's placings have been rewritten, in this transaction."""

    transaction: Transaction
    tournament: Tournament
