"""How much of a rated result goes into a rating, so that wins can't be farmed."""

from collections.abc import Collection, Set
from datetime import timedelta
from enum import StrEnum
from typing import NamedTuple

from bot.table.outcome import Result
from bot.table.people import NOBODY
from bot.table.state import TableState
from bot.table.terms import Stage
from engine.game.seats import Seat

REPEATS_WITHIN = timedelta(hours=24)


class Reduction(StrEnum):
    """Why a result moved a rating less than in full. These values are stored."""

    UNPLAYED = "unplayed"
    """It was won by forfeit before any real play, and doesn't count in the stats either."""
    STAND_IN = "stand-in"
    AWAY = "away"
    """The others gave up on a winner who had vanished."""
    REPEAT = "repeat"


class Share(NamedTuple):
    part: float
    reason: Reduction | None = None


class Effort(NamedTuple):
    """The moves of one seat in one deal."""

    deal: int
    seat: Seat
    own: int
    stand_in: int


def really_played(state: TableState, seat: Seat, efforts: Collection[Effort]) -> bool:
    """Tell whether the match was finished, or a seat played a deal out against a person."""
    if state.stage is Stage.FINISHED:
        return True
    in_person = {(one.deal, one.seat) for one in efforts if one.own > one.stand_in}
    return any(
        (number, seat) in in_person and (number, opponent) in in_person
        for number, count in enumerate(state.match.sheet.counts, 1)
        if count.contract
        for opponent in seat.team.other.seats
    )


def share_of(
    state: TableState,
    seat: Seat,
    result: Result,
    efforts: Collection[Effort],
    repeats: int,
    gains: bool,
) -> Share:
    """Weigh a seat's result, given how often it has lately had the same against these people.

    `gains` tells whether it would raise the rating, as a draw with stronger opponents does.
    """
    won = result is Result.WON
    if result is Result.LOST and (seat in state.leavers or seat is state.stopper):
        return Share(1)
    if won and not really_played(state, seat, efforts):
        return Share(0, Reduction.UNPLAYED)
    if gains and sum(one.stand_in - one.own for one in efforts if one.seat is seat) > 0:
        return Share(0, Reduction.STAND_IN)
    if won and state.stopper is not None and state.sitters[seat].away:
        return Share(0, Reduction.AWAY)
    # Losses shrink too, or friends who trade wins all evening would all go down.
    return Share(0.5**repeats, Reduction.REPEAT) if repeats else Share(1)


def count_repeats(state: TableState, seat: Seat, earlier: Collection[Set[int]]) -> int:
    """Count the earlier matches, given as their opponents' ids, against the opponent most met.

    A forgotten opponent may have been anyone: otherwise forgetting would start the count again.
    """
    opponents = (one.person.id for at, one in state.founders.items() if at.team is not seat.team)
    met = (sum(one in ids or min(ids) <= NOBODY for ids in earlier) for one in opponents)
    return max(met, default=0)
