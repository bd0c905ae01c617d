"""A view as numbers, for compiled code."""

from typing import Annotated

from engine.search.bits import BELOTE
from engine.search.compiling import BySeat, ByTeam, compiled
from engine.search.position import Position, play, start

NO_DECLARATIONS, BEST_TEAM_DECLARES, EVERYONE_DECLARES = 0, 1, -1


class Terms:
    """The rules of the table, and the state of the match. A field of `Rules` fills its namesake."""

    duties: int
    declaring: int
    contract_points: int
    """0 if the takers need only more than the defenders."""
    litige: int
    belote_safe: int
    capot_points: int
    capot_takes_declarations: int
    needed: ByTeam
    """What each team lacks to reach the target."""
    held: int


class Knowledge:
    """All that one seat knows."""

    terms: Terms
    seat: int
    hand: int
    turned: int
    spoken: int
    """How many bids were made. Only the last can be a take."""
    bidding: int
    trumps: int
    """The suit that was named, once the bidding is over."""
    played: int
    plays: Annotated[list[int], 32]
    holds: BySeat
    """The honour that a seat gave away by saying "belote"."""
    lacks: BySeat
    """The honour that a seat would have said "belote" for."""
    calls: BySeat
    """The declarations that each seat announced, or -1 if it has had no occasion to."""
    shown: BySeat
    """The cards that each seat laid down, or -1 before the time for that."""


@compiled
def replay(knowledge: Knowledge, position: Position, played: int) -> None:
    """Set a position to what the table knew after that many cards."""
    start(position, knowledge.terms.duties, (knowledge.spoken - 1) & 3, knowledge.turned)
    for number in range(played):
        play(position, knowledge.plays[number])
    for seat in range(4):
        holds = 0
        if played >= 4 or knowledge.terms.declaring == EVERYONE_DECLARES:
            holds = max(knowledge.shown[seat], 0)
        if BELOTE & ~position.left:
            holds |= knowledge.holds[seat]
            position.barred[seat] |= knowledge.lacks[seat]
        for step in range(1, 4):
            position.barred[(seat + step) & 3] |= holds
