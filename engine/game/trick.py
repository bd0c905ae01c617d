"""A trick, who is winning it, and which cards may be played to it: the one source of legality."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from engine.game.cards import Card, Suit, Trumps
from engine.game.moves import Breach
from engine.game.rules import Rules
from engine.game.seats import Seat


class Play(NamedTuple):
    seat: Seat
    card: Card


@dataclass(frozen=True)
class Trick:
    """One to four cards, in the order they were played."""

    trumps: Trumps
    plays: tuple[Play, ...]

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(play.card for play in self.plays)

    @property
    def led(self) -> Suit:
        return self.plays[0].card.suit

    @property
    def complete(self) -> bool:
        return len(self.plays) == 4

    @cached_property
    def best(self) -> Play:
        """The play that is winning so far."""
        best = self.plays[0]
        for play in self.plays[1:]:
            if beats(play.card, best.card, self.trumps):
                best = play
        return best

    @property
    def winner(self) -> Seat:
        return self.best.seat

    @property
    def points(self) -> int:
        return sum(play.card.points(self.trumps) for play in self.plays)


def beats(card: Card, best: Card, trumps: Trumps) -> bool:
    """Tell whether a card takes a trick from the card that is winning it."""
    if card.suit is best.suit:
        return card.strength(trumps) > best.strength(trumps)
    return card.suit is trumps.suit


class Duty(Enum):
    """What the rules ask of the player to move."""

    LEAD = auto()
    FOLLOW = auto()
    RAISE = auto()
    """Trumps were led, and a higher one must be played."""
    TRUMP = auto()
    OVERTRUMP = auto()
    UNDERTRUMP = auto()
    FREE_NO_TRUMPS = auto()
    FREE_PARTNER_WINS = auto()
    FREE_TRUMPS_TOO_LOW = auto()


_BREACHES = {
    Duty.FOLLOW: Breach.MUST_FOLLOW,
    Duty.RAISE: Breach.MUST_RAISE,
    Duty.TRUMP: Breach.MUST_TRUMP,
    Duty.OVERTRUMP: Breach.MUST_OVERTRUMP,
    Duty.UNDERTRUMP: Breach.MUST_UNDERTRUMP,
}


@dataclass(frozen=True, slots=True)
class Obligation:
    """A duty, and the cards that meet it."""

    duty: Duty
    cards: tuple[Card, ...]

    def breach(self, card: Card) -> Breach | None:
        """Return the rule that bars a card of the hand, if any does."""
        if card in self.cards:
            return None
        if self.duty is Duty.RAISE and card.suit is not self.cards[0].suit:
            return Breach.MUST_FOLLOW
        return _BREACHES[self.duty]


def obligation(rules: Rules, seat: Seat, hand: tuple[Card, ...], trick: Trick | None) -> Obligation:
    """Return what a seat must play to an unfinished trick, or to None when it leads."""
    if trick is None:
        return Obligation(Duty.LEAD, hand)
    best = trick.best
    trumps = _of_suit(hand, trick.trumps.suit)
    following = _of_suit(hand, trick.led)
    higher = tuple(card for card in following or trumps if beats(card, best.card, trick.trumps))
    if following:
        if trick.led in trick.trumps.suits and higher:
            return Obligation(Duty.RAISE, higher)
        return Obligation(Duty.FOLLOW, following)
    if not trumps:
        return Obligation(Duty.FREE_NO_TRUMPS, hand)
    if best.seat is seat.partner and not rules.trump_partner:
        return Obligation(Duty.FREE_PARTNER_WINS, hand)
    if higher:
        return Obligation(Duty.TRUMP if best.card.suit is trick.led else Duty.OVERTRUMP, higher)
    if rules.undertrump:
        return Obligation(Duty.UNDERTRUMP, trumps)
    return Obligation(Duty.FREE_TRUMPS_TOO_LOW, hand)


def _of_suit(hand: tuple[Card, ...], suit: Suit | None) -> tuple[Card, ...]:
    return tuple(card for card in hand if card.suit is suit)
