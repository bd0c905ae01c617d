"""The 32 cards, their order and their points."""

from collections.abc import Iterable, Mapping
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


def _ranking(letters: str, *points: int) -> Mapping[Rank, int]:
    ranks = {rank.letter: rank for rank in Rank}
    return {ranks[letter]: value for letter, value in zip(letters, points, strict=True)}


# Each from weakest to strongest.
TRUMP_POINTS = _ranking("78QKTA9J", 0, 0, 3, 4, 10, 11, 14, 20)
PLAIN_POINTS = _ranking("789JQKTA", 0, 0, 0, 2, 3, 4, 10, 11)
_ALL_TRUMPS_POINTS = _ranking("78QKTA9J", 0, 0, 2, 3, 5, 6, 9, 13)
_NO_TRUMPS_POINTS = _ranking("789JQKTA", 0, 0, 0, 2, 3, 4, 10, 19)


class Trumps(StrEnum):
    """What a contract is played in: a suit, none (sans atout) or all (tout atout)."""

    SPADES = "S"
    HEARTS = "H"
    DIAMONDS = "D"
    CLUBS = "C"
    NONE = "N"
    ALL = "A"

    def __init__(self, letter: str) -> None:
        self.suit = next((suit for suit in Suit if suit == letter), None)
        """The suit that beats the others."""
        self.suits = tuple(suit for suit in Suit if letter in (suit, "A"))
        """Those that rank as trumps, must be raised when led, and have a belote."""

    def ranking(self, suit: Suit) -> Mapping[Rank, int]:
        """Return the points of a suit's ranks, from weakest to strongest."""
        if self.suit:
            return TRUMP_POINTS if suit is self.suit else PLAIN_POINTS
        return _ALL_TRUMPS_POINTS if self.suits else _NO_TRUMPS_POINTS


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

    def points(self, trumps: Trumps | Suit | str | None) -> int:
        """Return what the card is worth in a trick. With None, it counts as a plain card."""
        return self._ranking(trumps)[self.rank]

    def strength(self, trumps: Trumps | Suit | str | None) -> int:
        """Return the card's place in its own suit, from 0 (weakest) to 7."""
        return list(self._ranking(trumps)).index(self.rank)

    def _ranking(self, trumps: Trumps | Suit | str | None) -> Mapping[Rank, int]:
        if trumps is None:
            return PLAIN_POINTS
        return (trumps if type(trumps) is Trumps else Trumps(trumps)).ranking(self.suit)


PACK = tuple(Card(suit, rank) for suit in Suit for rank in Rank)


def arrange(hand: Iterable[Card], trumps: Trumps | Suit | None) -> tuple[Card, ...]:
    """Sort a hand as players hold it: trumps first, colours alternating, best cards first."""
    cards = tuple(hand)
    left = [suit for suit in Suit if any(card.suit is suit for card in cards)]
    order: list[Suit] = []
    while left:
        if trumps in left:
            suit = Suit(trumps)
        elif order:
            suit = next((other for other in left if other.red != order[-1].red), left[0])
        else:
            # Starting with the commoner colour leaves the other one to go between.
            suit = max(left, key=lambda first: sum(other.red == first.red for other in left))
        order.append(suit)
        left.remove(suit)
    return tuple(sorted(cards, key=lambda card: (order.index(card.suit), -card.strength(trumps))))
