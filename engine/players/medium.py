"""Medium counts its hand and the cards played, and keeps to the club conventions."""

from engine.game.cards import Suit, arrange
from engine.game.moves import Offer
from engine.game.open_auction import OpenAuction
from engine.game.public_deal import Phase
from engine.game.view import View
from engine.players.choice import Choice
from engine.search.auction import Auction
from engine.search.auction_calls import advise_call
from engine.search.compiling import record
from engine.search.conventions import advise
from engine.search.encoding import BIDS, CARDS, OPEN_BIDS, encode, to_cards, trumps_of
from engine.search.knowledge import Knowledge
from engine.search.position import Position
from engine.search.reasons import Reason


def choose(view: View, knowledge: Knowledge | None = None) -> Choice:
    """Choose the conventional move. Pass the view's encoding if it is already made."""
    knowledge = encode(view) if knowledge is None else knowledge
    if view.phase is Phase.BIDDING and isinstance(view.auction, OpenAuction):
        return _call(view.auction, knowledge)
    move, reason, cards = advise(knowledge, record(Position))
    if trumps := trumps_of(view):
        return Choice(CARDS[trumps][move], Reason(reason), to_cards(cards, trumps))
    bid = BIDS[move]
    return Choice(bid, Reason(reason), to_cards(cards, bid) if isinstance(bid, Suit) else ())


def _call(auction: OpenAuction, knowledge: Knowledge) -> Choice:
    number, reason, cards = advise_call(knowledge, record(Auction))
    call = OPEN_BIDS[number]
    about = call if isinstance(call, Offer) else auction.standing
    trumps = about.trumps if about else None
    return Choice(call, Reason(reason), arrange(to_cards(cards, None), trumps))
