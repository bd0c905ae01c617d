"""What is said aloud as the cards are played."""

from collections.abc import Mapping, Sequence
from itertools import product
from typing import NamedTuple

from engine.game.cards import Card, Rank, Suit, Trumps
from engine.game.declarations import Call, find_declarations
from engine.game.rules import Rules
from engine.game.seats import Seat
from engine.game.trick import Play


class Announcement(NamedTuple):
    seat: Seat
    call: Call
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
    belote_calls = {suit: iter((Call.BELOTE, Call.REBELOTE)) for suit in belotes(dealt, trumps)}
    said: list[Announcement] = []
    for number, (seat, card) in enumerate(plays):
        if rules.declarations and number < 4 * rules.tricks_before_showing:
            kinds = [own.kind for own in find_declarations(seat, dealt[seat])]
            # In the order they were found, they would tell which suit holds which run.
            said += (Announcement(seat, kind, card) for kind in sorted(kinds, key=list(Call).index))
        if card.suit in belote_calls and card in belote_cards(card.suit):
            said.append(Announcement(seat, next(belote_calls[card.suit]), card))
    return tuple(said)
