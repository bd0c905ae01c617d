"""Belote on bitmasks, compiled with numba, which loads on first use.

The terms that the modules share:

- The conventional move is the one that Medium's fixed rules choose.
- An imagined deal is a random guess at the hidden hands that fits what one seat knows. They are
  made in batches.
- A playout plays an imagined deal to its end.
- A result is team 0's trick points at that end, or a mark for a capot: see `solver`.
- A margin is a team's score for a deal, less the opponents'.
- Utility is what the search maximises: the margin with any held points, or near the end of a match,
  mostly the chance of winning it.
- The baseline is the conventional move, when others are compared with it. A move's advantage is its
  utility less the baseline's, in the same deals.
- A master is a card that no opponent can outrank in its suit.
"""

from engine.game.cards import Card
from engine.game.deal import Deal
from engine.game.scoring import DEAL_POINTS
from engine.game.seats import Team

__all__ = ["perfect_margins", "solve"]


def solve(deal: Deal) -> dict[Card, int]:
    """Return North–South's final trick points after each legal card, under perfect play.

    The last trick and a capot count; belote and declarations don't. Trumps must be set.
    """
    from engine.search.perfect import outcomes

    values = {}
    for card, (result, _) in outcomes(deal).items():
        points = result if deal.auction.order[0].team is Team.NS else DEAL_POINTS - result
        values[card] = deal.rules.capot_points if points > DEAL_POINTS else max(points, 0)
    return values


def perfect_margins(deal: Deal) -> dict[Card, int]:
    """Return the deal's final margin for the team to move after each legal card, all hands seen."""
    from engine.search.perfect import outcomes

    return {card: margin for card, (_, margin) in outcomes(deal).items()}
