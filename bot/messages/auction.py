"""The bidding in words, on a turned card or in an open auction: the top bid, and the prompts."""

from collections.abc import Callable

from bot.messages.cards import bid_name, contract_name, suit_name, trumps_name
from bot.messages.names import Names
from engine.game.cards import Card, Trumps
from engine.game.moves import DOUBLE, PASS, REDOUBLE, Offer
from engine.game.open_auction import OpenAuction
from engine.game.rules import Rules
from engine.game.turned_card import TurnedCardAuction
from engine.game.view import View
from render.style import Say


def turned_card_auction(view: View) -> TurnedCardAuction:
    """Return the view's auction, which must be on a turned card."""
    assert isinstance(view.auction, TurnedCardAuction)
    return view.auction


def dealt_sentence(names: Names, view: View, show: Callable[[Say, Card], str]) -> str:
    """Say who deals, and which card they turn up if the variant has one."""
    name, turned = names.seat(view.dealer), view.auction.turned
    if turned is None:
        return names.say("news-dealt-all", name=name)
    return names.say("news-dealt", name=name, card=show(names.say, turned))


def turned_card_prompt(say: Say, view: View) -> str:
    auction = turned_card_auction(view)
    if PASS not in auction.legal:
        return say("turn-forced")
    if auction.second_round:
        return say("turn-second-round")
    return say("turn-first-round", suit=suit_name(say, auction.turned.suit))


def contract_sentence(
    names: Names, view: View, trumps: Callable[[Trumps], str], card: Callable[[Card], str]
) -> str:
    """Give the contract, or what is being bid for. `trumps` and `card` put those into words."""
    if isinstance(view.auction, OpenAuction):
        return _highest_bid(names, view.rules, view.auction)
    if contract := view.contract:
        return names.say("contract", suit=trumps(contract.trumps), name=names.seat(contract.taker))
    return names.say("contract-none", card=card(turned_card_auction(view).turned))


def _highest_bid(names: Names, rules: Rules, auction: OpenAuction) -> str:
    """Name the bid to beat or, once the bidding is over, the contract."""
    if (bid := auction.standing) is None:
        return names.say("auction-no-bid")
    return names.say(
        "auction-contract" if auction.contract else "auction-standing",
        contract=contract_name(names.say, rules, bid),
        name=names.seat(bid.taker),
    )


def open_auction_prompt(say: Say, rules: Rules, auction: OpenAuction, picked: Trumps | None) -> str:
    """Ask for a bid, naming only what may be done."""
    if picked:
        return say("turn-value", trumps=trumps_name(say, picked))
    highest = auction.standing
    bid = bid_name(say, rules, Offer(highest.value, highest.trumps)) if highest else ""
    return say(f"turn-{bid_choice(auction)}", bid=bid, game=rules.variant)


def bid_choice(auction: OpenAuction) -> str:
    """Name the choice that the next bidder has, as the catalogue's keys spell it."""
    if (highest := auction.standing) is None:
        return "opening"
    if any(isinstance(one, Offer) for one in auction.legal):
        return "overcall" if DOUBLE in auction.legal else "raise"
    if highest.doubling:
        return "redouble" if REDOUBLE in auction.legal else "partner-doubled"
    return "double" if DOUBLE in auction.legal else "partner-capot"
