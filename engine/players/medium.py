"""Medium counts its hand and the cards played, and keeps to the club conventions."""

from engine.game.cards import Suit, arrange
from engine.game.deal import Phase
from engine.game.moves import Offer
from engine.game.open_auction import OpenAuction
from engine.game.view import View
from engine.players.choice import Choice
from engine.players.conventions import DEFAULT, Agreement, Signal
from engine.search.auction import AuctionState, advise_open_bid
from engine.search.compiling import record
from engine.search.conventions import advise
from engine.search.knowledge import (
    BIDS,
    CARDS,
    FAR_FROM_THE_END,
    OPEN_BIDS,
    Knowledge,
    encode,
    to_cards,
    trumps_of,
)
from engine.search.position import DIRECT, INDIRECT, NO_SIGNAL, Position
from engine.search.reasons import Reason

_SIGNALS = {Signal.DIRECT: DIRECT, Signal.INDIRECT: INDIRECT, Signal.NONE: NO_SIGNAL}


def know(view: View, agreement: Agreement = DEFAULT) -> Knowledge:
    """Return what a seat knows, with how it has agreed to play."""
    knowledge = encode(view)
    knowledge.agreed = _SIGNALS[agreement.call]
    if agreement.for_points and view.rules.deal_limit:
        knowledge.terms.deals_left = FAR_FROM_THE_END
    return knowledge


def choose(
    view: View, knowledge: Knowledge | None = None, position: Position | None = None
) -> Choice:
    """Choose the conventional move. For a card, any position given is set to the view's."""
    knowledge = know(view) if knowledge is None else knowledge
    if view.phase is Phase.BIDDING and isinstance(view.auction, OpenAuction):
        return _open_bid(view.auction, knowledge)
    move, reason, cards = advise(knowledge, record(Position) if position is None else position)
    if trumps := trumps_of(view):
        return Choice(CARDS[trumps][move], Reason(reason), to_cards(cards, trumps))
    bid = BIDS[move]
    return Choice(bid, Reason(reason), to_cards(cards, bid) if isinstance(bid, Suit) else ())


def _open_bid(auction: OpenAuction, knowledge: Knowledge) -> Choice:
    number, reason, cards = advise_open_bid(knowledge, record(AuctionState))
    bid = OPEN_BIDS[number]
    offer = bid if isinstance(bid, Offer) else auction.standing
    trumps = offer.trumps if offer else None
    return Choice(bid, Reason(reason), arrange(to_cards(cards, None), trumps))
