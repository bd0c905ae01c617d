"""The 32 cards, their order and their points."""

from collections.abc import Iterable
from enum import IntEnum, StrEnum
from typing import NamedTuple, Self


class Suit(StrEnum):
    """A suit. As a move, it is the bid that names it as trumps."""

    SPADES = "S"
    HEARTS = "H"
    DIAMONDS = "D"
    CLUBS = "C"

    @property
    def red(self) -> bool:
        return self in (Suit.HEARTS, Suit.DIAMONDS)


class Rank(IntEnum):
    """A rank, in the order that runs follow."""

    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    ACE = 14

    @property
    def letter(self) -> str:
        return "789TJQKA"[self - Rank.SEVEN]


# Each from weakest to strongest.
TRUMP_POINTS = {
    Rank.SEVEN: 0,
    Rank.EIGHT: 0,
    Rank.QUEEN: 3,
    Rank.KING: 4,
    Rank.TEN: 10,
    Rank.ACE: 11,
    Rank.NINE: 14,
    Rank.JACK: 20,
}
PLAIN_POINTS = {
    Rank.SEVEN: 0,
    Rank.EIGHT: 0,
    Rank.NINE: 0,
    Rank.JACK: 2,
    Rank.QUEEN: 3,
    Rank.KING: 4,
    Rank.TEN: 10,
    Rank.ACE: 11,
}
_TRUMP_STRENGTH = {rank: place for place, rank in enumerate(TRUMP_POINTS)}
_PLAIN_STRENGTH = {rank: place for place, rank in enumerate(PLAIN_POINTS)}


class _SuitAndRank(NamedTuple):
    suit: Suit
    rank: Rank


class Card(_SuitAndRank):
    """A card. It prints as its rank then its suit: `JH`, `TS`."""

    __slots__ = ()

    def __new__(cls, suit: Suit | str, rank: Rank | int) -> Self:
        # Suits and ranks are compared by identity, which a plain "H" or 11 would fail.
        return super().__new__(cls, Suit(suit), Rank(rank))

    def __repr__(self) -> str:
        return self.rank.letter + self.suit.value

    def points(self, trumps: Suit | str | None) -> int:
        """Return what the card is worth in a trick."""
        return (TRUMP_POINTS if self._is_trump(trumps) else PLAIN_POINTS)[self.rank]

    def strength(self, trumps: Suit | str | None) -> int:
        """Return the card's place in its own suit, from 0 (weakest) to 7."""
        return (_TRUMP_STRENGTH if self._is_trump(trumps) else _PLAIN_STRENGTH)[self.rank]

    def _is_trump(self, trumps: Suit | str | None) -> bool:
        return self.suit is (trumps if trumps is None or type(trumps) is Suit else Suit(trumps))


PACK = tuple(Card(suit, rank) for suit in Suit for rank in Rank)


def arrange(hand: Iterable[Card], trumps: Suit | None) -> tuple[Card, ...]:
    """Sort a hand as players hold it: trumps first, colours alternating, best cards first."""
    cards = tuple(hand)
    left = [suit for suit in Suit if any(card.suit is suit for card in cards)]
    order: list[Suit] = []
    while left:
        if trumps in left:
            suit = trumps
        elif order:
            suit = next((other for other in left if other.red != order[-1].red), left[0])
        else:
            # Starting with the commoner colour leaves the other one to go between.
            suit = max(left, key=lambda first: sum(other.red == first.red for other in left))
        order.append(suit)
        left.remove(suit)
    return tuple(sorted(cards, key=lambda card: (order.index(card.suit), -card.strength(trumps))))
