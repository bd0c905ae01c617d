"""Trumps, bids and contracts in words, in every variant."""

from bot.messages.cards import emblem, suit_name
from engine.game.auction import Contract
from engine.game.cards import Suit, Trumps
from engine.game.moves import CAPOT_BID, Bid, Double, Offer
from engine.game.rules import Rules
from render.style import Say


def trumps_name(say: Say, trumps: Trumps) -> str:
    """`hearts`, `no trumps`; `cœur`, `sans atout`."""
    return suit_name(say, trumps.suit) if trumps.suit else say(f"trumps-{trumps}")


def trumps_sign(say: Say, trumps: Trumps) -> str:
    """`♥`, `NT`; `♥`, `SA`."""
    return emblem(trumps.suit, False).sign if trumps.suit else say(f"trumps-sign-{trumps}")


def value_name(say: Say, value: int) -> str:
    """`90`, `capot`."""
    return say("bid-capot") if value == CAPOT_BID else str(value)


def bid_name(say: Say, rules: Rules, bid: Bid) -> str:
    """`90 hearts`, `double`, `pass`; `90 cœur`, `capot pique`, `contre` or `coinche`, `passe`."""
    if isinstance(bid, Offer):
        return say(
            "bid-offer", value=value_name(say, bid.value), trumps=trumps_name(say, bid.trumps)
        )
    if isinstance(bid, Double):
        return say(f"bid-{bid}", game=rules.variant)
    return suit_name(say, bid) if isinstance(bid, Suit) else say("bid-pass")


def offer_signs(say: Say, offer: Offer) -> str:
    """`90♥`, `capot ♠`, `100 SA`."""
    gap = "" if offer.trumps.suit and offer.value != CAPOT_BID else "\u00a0"
    return value_name(say, offer.value) + gap + trumps_sign(say, offer.trumps)


def doubling_name(say: Say, rules: Rules, doubling: int) -> str:
    """`doubled`, `redoubled`; `contré`, `surcoinché`. Nothing for a contract that is neither."""
    if not doubling:
        return ""
    return say("bid-doubled" if doubling == 1 else "bid-redoubled", game=rules.variant)


def contract_name(say: Say, rules: Rules, contract: Contract, *, signs: bool = False) -> str:
    """`90 cœur contré` or, in signs, `90♥ contré`. With a turned card, only the trumps."""
    if not contract.value:
        return (trumps_sign if signs else trumps_name)(say, contract.trumps)
    offer = Offer(contract.value, contract.trumps)
    name = offer_signs(say, offer) if signs else bid_name(say, rules, offer)
    return f"{name} {doubling_name(say, rules, contract.doubling)}".rstrip()
