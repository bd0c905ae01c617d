"""A trick, and who is winning it."""

from dataclasses import dataclass
from typing import NamedTuple

from engine.game.cards import Card, Suit, Trumps
from engine.game.seats import Seat


class Play(NamedTuple):
    seat: Seat
    card: Card


@dataclass(frozen=True, slots=True)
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

    @property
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
