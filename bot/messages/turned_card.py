"""The words for bidding on a turned card. `show` names a card as its message does."""

from collections.abc import Callable

from bot.messages.cards import suit_name
from bot.messages.names import Names
from engine.game.cards import Card
from engine.game.moves import PASS
from engine.game.turned_card import TurnedCardAuction
from engine.game.view import View
from render.style import Say


def turned_card_auction(view: View) -> TurnedCardAuction:
    """Return the auction, for words that fit no other variant's."""
    assert isinstance(view.auction, TurnedCardAuction)
    return view.auction


def dealt_sentence(names: Names, view: View, show: Callable[[Say, Card], str]) -> str:
    """Say who deals, and which card they turn up if the variant has one."""
    name, turned = names.seat(view.dealer), view.auction.turned
    if turned is None:
        return names.say("news-dealt-all", name=name)
    return names.say("news-dealt", name=name, card=show(names.say, turned))


def on_offer(say: Say, view: View, show: Callable[[Card], str]) -> str:
    """Say what is being bid for, where the contract will stand."""
    return say("contract-none", card=show(turned_card_auction(view).turned))


def bid_prompt(say: Say, view: View) -> str:
    auction = turned_card_auction(view)
    if PASS not in auction.legal:
        return say("turn-forced")
    if auction.second_round:
        return say("turn-second-round")
    return say("turn-first-round", suit=suit_name(say, auction.turned.suit))
