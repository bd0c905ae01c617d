"""Medium counts its hand and the cards played, and keeps to the club conventions."""

from engine.game.cards import Suit
from engine.game.public_deal import Phase
from engine.game.view import View
from engine.players.choice import Choice
from engine.search.compiling import record
from engine.search.conventions import advise
from engine.search.encoding import BIDS, CARDS, encode, to_cards, trumps_of
from engine.search.knowledge import Knowledge
from engine.search.position import Position
from engine.search.reasons import Reason


def choose(view: View, knowledge: Knowledge | None = None) -> Choice:
    """Choose the conventional move. Pass the view's encoding if it is already made."""
    move, reason, cards = advise(encode(view) if knowledge is None else knowledge, record(Position))
    if view.phase is Phase.PLAYING:
        return Choice(
            CARDS[trumps_of(view)][move], Reason(reason), to_cards(cards, trumps_of(view))
        )
    bid = BIDS[move]
    return Choice(bid, Reason(reason), to_cards(cards, bid) if isinstance(bid, Suit) else ())
