"""Easy takes on its trumps alone, and often plays whatever comes to hand."""

from engine.game.cards import Card, arrange
from engine.game.moves import PASS
from engine.game.public_deal import Phase
from engine.game.turned_card import TurnedCardAuction
from engine.game.view import View
from engine.players import medium
from engine.players.chance import entropy
from engine.players.choice import Choice
from engine.search.reasons import Reason

WHIMS = 200
"""Of 256 cards with a choice, how many are played at random."""
ENOUGH = 52
"""What its trumps must count: their points, and 10 for each."""


def choose(view: View, key: bytes) -> Choice:
    """Choose a beginner's move."""
    if view.phase is Phase.BIDDING and isinstance(view.auction, TurnedCardAuction):
        return _take_or_pass(view.hand, view.auction)
    cards = view.obligation.cards if view.obligation else ()
    luck = entropy(view, key)
    if len(cards) > 1 and luck[0] < WHIMS:
        card = cards[int.from_bytes(luck[1:5]) % len(cards)]
        return Choice(card, Reason.WHIM, (card,))
    return medium.choose(view)


def _take_or_pass(five: tuple[Card, ...], auction: TurnedCardAuction) -> Choice:
    hand, suits = (*five, auction.turned), auction.suits
    trumps = max(([card for card in hand if card.suit is suit] for suit in suits), key=_count)
    if _count(trumps) < ENOUGH:
        return Choice(PASS, Reason.PASS_FEW_TRUMPS)
    return Choice(trumps[0].suit, Reason.TAKE_ON_TRUMPS, arrange(trumps, trumps[0].suit))


def _count(trumps: list[Card]) -> int:
    return sum(10 + card.points(card.suit) for card in trumps)
