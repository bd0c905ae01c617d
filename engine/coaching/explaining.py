"""What there is to say for a computer's choice."""

from engine.coaching.bid_claims import BID_CLAIMS, SIDE_CLAIMS, BidFacts, longest_suit
from engine.coaching.card_claims import CARD_CLAIMS, CardFacts
from engine.coaching.claims import Claim
from engine.game.cards import Card
from engine.game.view import View
from engine.players import Choice, Signal

_LONGEST_SUIT, _UNMEANT_CALL = "longest-suit", "unmeant-call"
CLAIM_NAMES = (
    *CARD_CLAIMS.names,
    *BID_CLAIMS.names,
    *SIDE_CLAIMS.names,
    _LONGEST_SUIT,
    _UNMEANT_CALL,
)


def explain(view: View, choice: Choice, signal: Signal) -> list[Claim]:
    """Return claims that hold of a choice, from the view of the seat that is about to make it."""
    if choice.move not in view.legal:
        raise ValueError("a choice is explained from its player's view, before the move")
    if isinstance(choice.move, Card):
        card = CardFacts(view, choice, signal)
        # What if warns against such a card, so its reason mustn't pass over that.
        unmeant = [Claim(_UNMEANT_CALL)] if card.prospect.misleads and len(view.legal) > 1 else []
        return [CARD_CLAIMS.first(card, choice.reason), *unmeant]
    facts = BidFacts(view, choice)
    claims = [BID_CLAIMS.first(facts, choice.reason), *SIDE_CLAIMS.every(facts)]
    if len(view.legal) > 1 and not any(claim.cards for claim in claims):
        claims.append(Claim(_LONGEST_SUIT, longest_suit(facts)))
    return claims
