"""Cards, suits, bids and contracts in words, and moves as buttons."""

from collections.abc import Callable, Iterable
from functools import cache

from bot.messages.message import Button, Emblem, Row, Tone
from engine.game.auction import Contract
from engine.game.cards import Card, Suit, Trumps
from engine.game.moves import CAPOT_BID, PASS, Bid, Double, Move, Offer
from engine.game.rules import Rules
from render.style import Say, Style

# The selector asks for the plain sign: as emojis, the black suits vanish on a dark theme.
_SIGNS = {suit: sign + "\ufe0e" for suit, sign in zip(Suit, "♠♥♦♣", strict=True)}
_RECOLOURED = (Suit.DIAMONDS, Suit.CLUBS)
PLAYED = Emblem("belote_played", "✓")


def suit_name(say: Say, suit: Suit) -> str:
    """`hearts`, `cœur`."""
    return say(f"suit-{suit}")


@cache
def card_name(say: Say, card: Card) -> str:
    """`the jack of hearts`, `le valet de cœur`."""
    return say("card", rank=say(f"rank-{card.rank.letter}"), suit=suit_name(say, card.suit))


def card_names(say: Say, cards: Iterable[Card]) -> str:
    return ", ".join(card_name(say, card) for card in cards)


@cache
def card_index(say: Say, card: Card) -> str:
    """`J`, `V`."""
    return say(f"index-{card.rank.letter}")


def card_signs(say: Say, cards: Iterable[Card]) -> str:
    """`J♥ 10♠`, `V♥ 10♠`."""
    return " ".join(card_index(say, card) + _SIGNS[card.suit] for card in cards)


@cache
def emblem(suit: Suit, four_colours: bool) -> Emblem:
    variant = "_4" if four_colours and suit in _RECOLOURED else ""
    return Emblem(f"belote_{suit.name.lower()}{variant}", _SIGNS[suit])


def move_button(style: Style, move: Move, custom_id: str, tone: Tone, disabled: bool) -> Button:
    """Make a button that shows a card or a bid."""
    if isinstance(move, Card):
        label, suit = card_index(style.say, move), move.suit
    elif isinstance(move, Suit):
        label, suit = suit_name(style.say, move).capitalize(), move
    else:
        return Button(style.say("button-pass"), custom_id, Tone.QUIET, disabled)
    return Button(label, custom_id, tone, disabled, emblem(suit, style.four_colours))


def card_rows(buttons: Iterable[Button]) -> list[Row]:
    """Lay buttons out four to a row, which is what a phone holds without wrapping."""
    return rows_of(4, buttons)


def suit_rows(button: Callable[[Move], Button]) -> list[Row]:
    """Lay out the bids on a turned card, alike in both rounds. Three suits to a row would wrap."""
    first, second = rows_of(2, map(button, Suit))
    return [first, (*second, button(PASS))]


def rows_of(width: int, buttons: Iterable[Button]) -> list[Row]:
    listed = tuple(buttons)
    return [listed[start : start + width] for start in range(0, len(listed), width)]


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
