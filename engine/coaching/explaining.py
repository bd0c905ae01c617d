"""What there is to say for a computer's choice."""

from engine.coaching.bid_claims import BID_CLAIMS, SIDE_CLAIMS, BidFacts
from engine.coaching.card_claims import CARD_CLAIMS, CardFacts
from engine.coaching.claims import Claim
from engine.game.cards import Card
from engine.game.view import View
from engine.players import Choice, Signal

CLAIM_NAMES = (*CARD_CLAIMS.names, *BID_CLAIMS.names, *SIDE_CLAIMS.names)


def explain(view: View, choice: Choice, signal: Signal) -> list[Claim]:
    """Return claims that hold of a choice, from the view of the seat that is about to make it."""
    if choice.move not in view.legal:
        raise ValueError("a choice is explained from its player's view, before the move")
    if isinstance(choice.move, Card):
        return [CARD_CLAIMS.first(CardFacts(view, choice, signal), choice.reason)]
    facts = BidFacts(view, choice)
    return [BID_CLAIMS.first(facts, choice.reason), *SIDE_CLAIMS.every(facts)]
