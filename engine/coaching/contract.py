"""How far the takers are from the value that they bid, by what the whole table has seen."""

from enum import Enum, auto
from typing import NamedTuple

from engine.game.announcements import belote_cards
from engine.game.declarations import Call
from engine.game.moves import CAPOT_BID
from engine.game.options import VariantName
from engine.game.scoring import BELOTE_POINTS, DEAL_POINTS
from engine.game.seats import Points, Team
from engine.game.view import View


class Fate(Enum):
    OPEN = auto()
    MADE = auto()
    FAILED = auto()
    """These two hold however the rest is played, and whatever is yet to be announced."""


class ContractProgress(NamedTuple):
    takers: int
    defenders: int
    """These two count the tricks won, and the belotes and declarations that are known."""
    left: int
    """What the tricks still to be won are worth."""
    fate: Fate


def progress(view: View, next_trick: tuple[Team, int] | None = None) -> ContractProgress:
    """Count a deal in play. `next_trick` supposes that a team wins one more, of so many points."""
    assert view.contract and view.contract.value
    value, takers = view.contract.value, view.contract.taker.team
    won = [(trick.winner.team, trick.points) for trick in view.tricks]
    won += [next_trick] if next_trick else []
    belotes = [said.seat for said in view.announcements if said.call is Call.BELOTE]
    extras = [(seat.team, BELOTE_POINTS) for seat in belotes]
    extras += [(one.seat.team, one.points) for one in view.shown]
    totals = sum((Points.to(*one) for one in (*won, *extras)), Points())
    has, against = totals[takers], totals[takers.other]
    left, winners = DEAL_POINTS - sum(points for _, points in won), {team for team, _ in won}
    to_come = left + BELOTE_POINTS * _belotes_to_come(view)
    must_lead = view.rules.variant is VariantName.COINCHE
    fate = Fate.OPEN
    if value == CAPOT_BID:
        fate = Fate.FAILED if takers.other in winners else fate
    elif view.declarations_open or not view.rules.declarations:
        # A capot decides a contract whatever the points, so each verdict waits for a trick.
        if takers in winners and has >= value and (not must_lead or has > against + to_come):
            fate = Fate.MADE
        best = has + to_come
        if takers.other in winners and (best < value or (must_lead and best <= against)):
            fate = Fate.FAILED
    return ContractProgress(has, against, left, fate)


def _belotes_to_come(view: View) -> int:
    assert view.contract
    played = {play.card for play in view.plays}
    return sum(played.isdisjoint(belote_cards(suit)) for suit in view.contract.trumps.suits)
