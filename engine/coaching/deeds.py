"""What a move does, as the whole table sees it. It says nothing of why it was made."""

from collections.abc import Sequence
from enum import Enum, auto

from engine.game.auction import Auction
from engine.game.cards import PACK, Card, Rank, Trumps
from engine.game.moves import DOUBLE, PASS, Bid, Offer
from engine.game.trick import Play, Trick, beats
from engine.game.turned_card import TurnedCardAuction

Past = Sequence[tuple[Trick | None, Play]]
"""The cards played so far, each with the trick as its player found it."""

# Any later, and partner would have no choice of lead left to answer a call with.
_PLAYS_FOR_A_CALL = 24


class Deed(Enum):
    PASS_TURNED = auto()
    PASS_OTHERS = auto()
    TAKE_TURNED = auto()
    TAKE_OTHER = auto()
    TAKE_FORCED = auto()
    """The dealer's, when the rules forbid a last pass."""

    PASS = auto()
    BID = auto()
    DOUBLE = auto()
    REDOUBLE = auto()

    LEAD_TOP_TRUMP = auto()
    LEAD_TRUMP = auto()
    LEAD_MASTER = auto()
    """The best card left in its suit, unless that suit beats the others."""
    LEAD_PLAIN = auto()

    HEAD = auto()
    """Follows suit, above the opponents' card."""
    OVERTAKE = auto()
    """Takes the trick from partner, with a higher card or with a trump."""
    RAISE_PARTNER = auto()
    """Goes above partner when trumps are led, which the rules demand."""
    RUFF = auto()
    OVERRUFF = auto()
    UNDERTRUMP = auto()
    FOLLOW_UNDER = auto()
    FOLLOW_RUFFED = auto()
    """Follows suit to a trick that the opponents have trumped."""
    DISCARD = auto()
    LOAD = auto()
    """Puts points on the trick that partner is winning."""
    LEAVE = auto()
    CALL = auto()
    """A first discard on partner's trick, and a low one: by convention, it asks for its suit."""
    CALL_WITH_ACE = auto()
    """Only where a suit is trumps: elsewhere, it would throw a trick away."""


def bid_deed(before: Auction, bid: Bid) -> Deed:
    if not isinstance(before, TurnedCardAuction):
        if isinstance(bid, Offer):
            return Deed.BID
        return Deed.PASS if bid is PASS else Deed.DOUBLE if bid is DOUBLE else Deed.REDOUBLE
    if bid is PASS:
        return Deed.PASS_OTHERS if before.second_round else Deed.PASS_TURNED
    if PASS not in before.legal:
        return Deed.TAKE_FORCED
    return Deed.TAKE_OTHER if before.second_round else Deed.TAKE_TURNED


def card_deed(trumps: Trumps, past: Past, trick: Trick | None, play: Play) -> Deed:
    """Tell what a card does to the trick on the table, or to None when it leads."""
    card = play.card
    if trick is None:
        best = not _outranked(card, trumps, past)
        if card.suit is trumps.suit:
            return Deed.LEAD_TOP_TRUMP if best else Deed.LEAD_TRUMP
        return Deed.LEAD_MASTER if best else Deed.LEAD_PLAIN
    follows, winning = card.suit is trick.led, trick.best
    with_partner = winning.seat is play.seat.partner
    if beats(card, winning.card, trumps):
        if with_partner:
            return Deed.RAISE_PARTNER if trick.led in trumps.suits else Deed.OVERTAKE
        if follows:
            return Deed.HEAD
        return Deed.OVERRUFF if winning.card.suit is trumps.suit else Deed.RUFF
    if not follows and card.suit is trumps.suit:
        return Deed.UNDERTRUMP
    if with_partner:
        return _support(past, trick, play)
    if not follows:
        return Deed.DISCARD
    return Deed.FOLLOW_UNDER if winning.card.suit is card.suit else Deed.FOLLOW_RUFFED


def _outranked(card: Card, trumps: Trumps, past: Past) -> bool:
    gone = {play.card for _, play in past}
    return any(
        other.suit is card.suit and other not in gone and beats(other, card, trumps)
        for other in PACK
    )


def _support(past: Past, trick: Trick, play: Play) -> Deed:
    points = play.card.points(trick.trumps)
    if _discards_to_partner(trick, play) and len(past) < _PLAYS_FOR_A_CALL:
        if play.card.rank is Rank.ACE and trick.trumps.suit:
            return Deed.CALL_WITH_ACE
        first = not any(
            then and one.seat is play.seat and _discards_to_partner(then, one) for then, one in past
        )
        if first and not points:
            return Deed.CALL
    return Deed.LOAD if points else Deed.LEAVE


def _discards_to_partner(trick: Trick, play: Play) -> bool:
    return trick.winner is play.seat.partner and play.card.suit not in (
        trick.led,
        trick.trumps.suit,
    )
