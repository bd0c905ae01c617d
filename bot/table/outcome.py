"""Whether a match is rated, and who won it, draws and forfeits included."""

from enum import StrEnum

from bot.table.state import TableState
from bot.table.terms import Stage
from engine.game.rules import AUCTIONED, Rules
from engine.game.seats import Seat, Team

RATED_TARGET = 501
RATED_AUCTION_TARGET = 1000
"""With the bid added, a single doubled deal can pass 501."""
RATED_DEALS = 4


def long_enough(rules: Rules) -> bool:
    if rules.deal_limit:
        return rules.deal_limit >= RATED_DEALS
    least = RATED_AUCTION_TARGET if rules.variant in AUCTIONED else RATED_TARGET
    return rules.target >= least * rules.deal_worth


def would_be_rated(lobby: TableState) -> bool:
    """Tell whether a lobby's match is rated if it is dealt now, and nobody at it is barred."""
    return (
        len({seat.team for seat in lobby.sitters}) == 2
        and lobby.venue.has_ratings
        and not lobby.friendly
        and long_enough(lobby.match.rules)
        and not any(one.tutor for one in lobby.sitters.values())
    )


class Result(StrEnum):
    WON = "won"
    DRAWN = "drawn"
    LOST = "lost"


def result_of(team: Team, winners: Team | None) -> Result:
    """Return a team's result in a match that goes into the stats."""
    if winners is None:
        return Result.DRAWN
    return Result.WON if team is winners else Result.LOST


def verdicts(state: TableState) -> dict[Seat, Result]:
    """Give the result of each person in whose stats the match is recorded.

    A team that walks out settles the match: nobody has to play on against stand-ins.
    """
    leavers = state.leavers
    winners = _rated_winners(state) if state.rated else state.match.winners
    if state.stage is not Stage.FINISHED and not (state.rated and winners):
        return dict.fromkeys(leavers, Result.LOST)
    return {
        seat: Result.LOST if seat in leavers else result_of(seat.team, winners)
        for seat in state.playing
    }


def _rated_winners(state: TableState) -> Team | None:
    if state.forfeiters:
        return state.forfeiters.other
    if state.match.over:
        return state.match.winners
    if state.stopped_by is not None:
        return None
    # Nobody came back to it, or both teams did and never at the same time.
    total = state.match.sheet.total
    return next((team for team in Team if total.margin(team) > 0), None)
