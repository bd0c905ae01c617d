"""What each person earns for the season from one tournament."""

from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from bot.features.tournaments.entrants import Presence
from bot.features.tournaments.tournament import Tournament


class Earning(NamedTuple):
    entrant: int
    points: int
    won: bool


def left_out(tournament: Tournament, before: Collection[int] | None) -> frozenset[int]:
    """Return the entrants who count for nothing, given those who last did, if it has been counted.

    Someone who is forgotten afterwards stays as they were, so that nobody else's points move.
    """
    removed = (one for one in tournament.entrants.values() if one.presence is Presence.REMOVED)
    return tournament.unranked | {
        one.number
        for one in removed
        if before is None or one.number in before or not one.person.forgotten
    }


def earnings(tournament: Tournament, without: frozenset[int]) -> list[Earning]:
    """Give a point for playing, and one for each person ranked below who played too."""
    if tournament.voided:
        return []
    everyone = {key: replace(one, presence=Presence.IN) for key, one in tournament.entrants.items()}
    lines = replace(tournament, entrants=everyone, unranked=without).standings
    ranks = {one: line.rank for line in lines if not line.away for one in line.people}
    ranked = list(filter(None, ranks.values()))
    return [
        Earning(one, 1 + sum(other > rank for other in ranked if rank), won=rank == 1)
        for one, rank in ranks.items()
    ]
