"""The two rounds of bidding."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from engine.game.cards import Card, Suit
from engine.game.moves import PASS, Bid, Breach, IllegalMove, Move, as_move
from engine.game.seats import Seat


class Contract(NamedTuple):
    taker: Seat
    trumps: Suit


@dataclass(frozen=True, slots=True)
class Auction:
    """The bids so far. All of it is public."""

    order: tuple[Seat, ...]
    """The four seats, from the first player to the dealer."""
    turned: Card
    bids: tuple[Bid, ...] = ()

    @property
    def spoken(self) -> tuple[tuple[Seat, Bid], ...]:
        """Each bid with the seat that made it."""
        return tuple(zip(self.order * 2, self.bids, strict=False))

    @property
    def contract(self) -> Contract | None:
        if self.bids and isinstance(trumps := self.bids[-1], Suit):
            return Contract(self.order[(len(self.bids) - 1) % 4], trumps)
        return None

    @property
    def passed(self) -> bool:
        return len(self.bids) == 8 and self.bids[-1] is PASS

    @property
    def turn(self) -> Seat | None:
        return None if self.contract or self.passed else self.order[len(self.bids) % 4]

    @property
    def second_round(self) -> bool:
        return self.bids[3:4] == (PASS,)

    @property
    def legal(self) -> tuple[Bid, ...]:
        if self.turn is None:
            return ()
        return (*(suit for suit in Suit if (suit is self.turned.suit) != self.second_round), PASS)

    def bid(self, move: Move | str) -> "Auction":
        """Return the auction after a bid, or raise IllegalMove."""
        move = as_move(move)
        if isinstance(move, Card):
            raise IllegalMove(move, Breach.BID_EXPECTED)
        if move not in self.legal:
            second = self.second_round
            raise IllegalMove(move, Breach.ANOTHER_SUIT_ONLY if second else Breach.TURNED_SUIT_ONLY)
        return replace(self, bids=(*self.bids, move))
