"""What every variant's bidding has."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from itertools import cycle
from typing import NamedTuple, Self

from engine.game.cards import Card, Trumps
from engine.game.moves import Bid, Breach, IllegalMove, Move, as_move
from engine.game.seats import Seat


class Contract(NamedTuple):
    taker: Seat
    trumps: Trumps
    value: int = 0
    """What was bid, where the contract is bid for."""
    doubling: int = 0
    """1 if it was doubled, and 2 if it was then redoubled."""


@dataclass(frozen=True)
class Auction(ABC):
    """The bids so far. All of it is public."""

    order: tuple[Seat, ...]
    """The four seats, from the first player to the dealer."""
    turned: Card | None
    """The card that goes to the taker, in a variant that turns one up."""
    bids: tuple[Bid, ...] = ()

    @property
    @abstractmethod
    def contract(self) -> Contract | None:
        """What will be played, once the bidding is over."""

    @property
    @abstractmethod
    def legal(self) -> tuple[Bid, ...]:
        """The bids that may come next; none once the bidding is over."""

    @abstractmethod
    def breach(self, bid: Bid) -> Breach:
        """Return the rule that bars a bid that isn't legal."""

    @property
    def spoken(self) -> tuple[tuple[Seat, Bid], ...]:
        """Each bid with the seat that made it."""
        return tuple(zip(cycle(self.order), self.bids))

    @property
    def turn(self) -> Seat | None:
        return self.order[len(self.bids) % 4] if self.legal else None

    def bid(self, move: Move | str) -> Self:
        """Return the auction after a bid, or raise IllegalMove."""
        move = as_move(move)
        if isinstance(move, Card):
            raise IllegalMove(move, Breach.BID_EXPECTED)
        if move not in self.legal:
            raise IllegalMove(move, self.breach(move))
        return replace(self, bids=(*self.bids, move))
