"""Belote, runs and fours: finding them, what is announced of them, and which count."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import groupby, product
from typing import NamedTuple

from engine.game.cards import Card, Rank, Suit, Trumps
from engine.game.rules import Rules
from engine.game.seats import Seat, Team
from engine.game.trick import Play


class AnnouncementKind(StrEnum):
    """Something a player says aloud during the play."""

    BELOTE = "belote"
    REBELOTE = "rebelote"
    TIERCE = "tierce"
    QUARTE = "quarte"
    QUINTE = "quinte"
    CARRE = "carre"


RUN_POINTS = {
    AnnouncementKind.TIERCE: 20,
    AnnouncementKind.QUARTE: 50,
    AnnouncementKind.QUINTE: 100,
}
FOUR_POINTS = {
    Rank.JACK: 200,
    Rank.NINE: 150,
    Rank.ACE: 100,
    Rank.TEN: 100,
    Rank.KING: 100,
    Rank.QUEEN: 100,
}
NO_TRUMPS_FOUR_POINTS = {
    Rank.ACE: 200,
    Rank.TEN: 150,
    **dict.fromkeys((Rank.KING, Rank.QUEEN, Rank.JACK, Rank.NINE), 100),
}


@dataclass(frozen=True, slots=True)
class Declaration:
    """A run, from its lowest card, or a four."""

    seat: Seat
    cards: tuple[Card, ...]
    no_trumps: bool = False
    """It was counted in sans atout, where fours have other values."""

    @property
    def kind(self) -> AnnouncementKind:
        if self.cards[0].rank is self.cards[1].rank:
            return AnnouncementKind.CARRE
        return {3: AnnouncementKind.TIERCE, 4: AnnouncementKind.QUARTE}.get(
            len(self.cards), AnnouncementKind.QUINTE
        )

    @property
    def top(self) -> Card:
        return self.cards[-1]

    @property
    def points(self) -> int:
        fours = NO_TRUMPS_FOUR_POINTS if self.no_trumps else FOUR_POINTS
        return (
            fours[self.top.rank] if self.kind is AnnouncementKind.CARRE else RUN_POINTS[self.kind]
        )

    def strength(self, trumps: Trumps) -> tuple[bool, int, int, bool]:
        """Return a key that orders declarations from weakest to strongest."""
        if self.kind is AnnouncementKind.CARRE:
            return True, self.points, self.top.strength(None), False
        return False, self.points, self.top.rank, self.top.suit is trumps.suit


def find_declarations(
    seat: Seat, hand: Iterable[Card], trumps: Trumps | None = None
) -> tuple[Declaration, ...]:
    """Find a hand's fours, then the runs among its other cards."""
    left = set(hand)
    found = []
    for rank in FOUR_POINTS:
        four = tuple(Card(suit, rank) for suit in Suit)
        if left.issuperset(four):
            found.append(Declaration(seat, four, trumps is Trumps.NONE))
            left.difference_update(four)
    for suit in Suit:
        for in_hand, cards in groupby((Card(suit, rank) for rank in Rank), key=left.__contains__):
            if in_hand and len(run := tuple(cards)) >= 3:
                found.append(Declaration(seat, run))
    return tuple(found)


def counted_declarations(
    rules: Rules, hands: Mapping[Seat, Iterable[Card]], trumps: Trumps
) -> tuple[Declaration, ...]:
    """Return the declarations that score, given the four hands of eight."""
    if not rules.declarations:
        return ()
    by_seat = [find_declarations(seat, hands[seat], trumps) for seat in Seat]
    bests = [max(own, key=lambda one: one.strength(trumps)) for own in by_seat if own]
    if rules.everyone_declares or not bests:
        return tuple(bests)
    strongest = max(best.strength(trumps) for best in bests)
    teams: set[Team] = {best.seat.team for best in bests if best.strength(trumps) == strongest}
    if len(teams) > 1:
        return ()
    return tuple(one for own in by_seat for one in own if one.seat.team in teams)


class Announcement(NamedTuple):
    seat: Seat
    call: AnnouncementKind
    card: Card
    """The card it was said with."""


def belote_cards(suit: Suit) -> tuple[Card, Card]:
    """Return a suit's king and queen."""
    return Card(suit, Rank.KING), Card(suit, Rank.QUEEN)


def belotes(dealt: Mapping[Seat, Sequence[Card]], trumps: Trumps) -> dict[Suit, Seat]:
    """Return who was dealt both the king and the queen of each suit of trumps."""
    pairs = product(trumps.suits, dealt)
    return {suit: seat for suit, seat in pairs if set(belote_cards(suit)) <= set(dealt[seat])}


def announced(
    rules: Rules, dealt: Mapping[Seat, Sequence[Card]], trumps: Trumps, plays: Sequence[Play]
) -> tuple[Announcement, ...]:
    """Return all that has been said with these plays, in order."""
    belote_words = {
        suit: iter((AnnouncementKind.BELOTE, AnnouncementKind.REBELOTE))
        for suit in belotes(dealt, trumps)
    }
    said: list[Announcement] = []
    for number, (seat, card) in enumerate(plays):
        if rules.declarations and number < 4 * rules.tricks_before_showing:
            kinds = [own.kind for own in find_declarations(seat, dealt[seat])]
            # In the order they were found, they would tell which suit holds which run.
            said += (
                Announcement(seat, kind, card)
                for kind in sorted(kinds, key=list(AnnouncementKind).index)
            )
        if card.suit in belote_words and card in belote_cards(card.suit):
            said.append(Announcement(seat, next(belote_words[card.suit]), card))
    return tuple(said)
