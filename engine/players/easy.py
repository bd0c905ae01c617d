"""Easy takes on its trumps alone, and often plays whatever comes to hand."""

from engine.game.cards import Card, Rank, Trumps, arrange
from engine.game.deal import Phase
from engine.game.moves import PASS, Offer
from engine.game.open_auction import OpenAuction
from engine.game.turned_card import TurnedCardAuction
from engine.game.view import View
from engine.players import medium
from engine.players.choice import Choice, entropy
from engine.search.knowledge import Knowledge
from engine.search.reasons import Reason

RANDOM_CARDS = 200
"""Of 256 cards with a choice, how many are played at random."""
STRENGTH_TO_TAKE = 52
"""A hand's strength is its trumps' points, plus 10 for each trump."""
STRENGTH_TO_OPEN = 62
"""The same, to bid 80 with eight cards. It goes a point higher for each point more."""
TOP_CARDS = {Trumps.NONE: Rank.ACE, Trumps.ALL: Rank.JACK}
TOP_CARD_STRENGTH = 23
"""What each of `TOP_CARDS` adds, in sans atout and tout atout."""


def choose(view: View, key: bytes, knowledge: Knowledge) -> Choice:
    """Choose a beginner's move."""
    if view.phase is Phase.BIDDING and isinstance(view.auction, TurnedCardAuction):
        return _take_or_pass(view.hand, view.auction)
    if view.phase is Phase.BIDDING and isinstance(view.auction, OpenAuction):
        return _bid_or_pass(view, view.auction)
    cards = view.obligation.cards if view.obligation else ()
    randomness = entropy(view, key)
    if len(cards) > 1 and randomness[0] < RANDOM_CARDS:
        card = cards[int.from_bytes(randomness[1:5]) % len(cards)]
        return Choice(card, Reason.WHIM, (card,))
    return medium.choose(view, knowledge)


def _take_or_pass(first_hand: tuple[Card, ...], auction: TurnedCardAuction) -> Choice:
    hand, suits = (*first_hand, auction.turned), auction.suits
    suit = max(suits, key=lambda suit: _strength(hand, Trumps(suit)))
    if _strength(hand, Trumps(suit)) >= STRENGTH_TO_TAKE:
        return Choice(suit, Reason.TAKE_ON_TRUMPS, _cards_that_count(hand, Trumps(suit)))
    if PASS in auction.legal:
        return Choice(PASS, Reason.PASS_FEW_TRUMPS)
    return Choice(suit, Reason.TAKE_FORCED, _cards_that_count(hand, Trumps(suit)))


def _bid_or_pass(view: View, auction: OpenAuction) -> Choice:
    """Bid as little as it may, if its own cards count that. It never raises, nor doubles."""
    if len(auction.legal) == 1:
        return Choice(PASS, Reason.ONLY_PASS)
    if auction.standing and view.seat in auction.standing.taker.team.seats:
        return Choice(PASS, Reason.LEAVE_PARTNERS_BID)
    trumps = max(auction.trumps_offered, key=lambda trumps: _strength(view.hand, trumps))
    most = 80 + _strength(view.hand, trumps) - STRENGTH_TO_OPEN
    for bid in auction.legal:
        if isinstance(bid, Offer) and bid.trumps is trumps and bid.value <= most:
            reason = Reason.TAKE_ON_TRUMPS if trumps.suit else Reason.BID_ON_TOP_CARDS
            return Choice(bid, reason, _cards_that_count(view.hand, trumps))
    return Choice(PASS, Reason.PASS_FEW_TRUMPS)


def _cards_that_count(hand: tuple[Card, ...], trumps: Trumps) -> tuple[Card, ...]:
    top = TOP_CARDS.get(trumps)
    return arrange((card for card in hand if card.suit is trumps.suit or card.rank is top), trumps)


def _strength(hand: tuple[Card, ...], trumps: Trumps) -> int:
    cards = _cards_that_count(hand, trumps)
    return sum(10 + card.points(trumps) if trumps.suit else TOP_CARD_STRENGTH for card in cards)
