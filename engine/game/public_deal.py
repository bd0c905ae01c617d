"""The part of a deal that the whole table sees, and how far it has gone."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from engine.game.auction import Auction, Contract
from engine.game.rules import Rules
from engine.game.seats import Seat
from engine.game.trick import Play, Trick


class Phase(Enum):
    BIDDING = auto()
    PLAYING = auto()
    PLAYED = auto()
    PASSED = auto()


@dataclass(frozen=True, kw_only=True)
class PublicDeal:
    """What a deal and its views have in common."""

    rules: Rules
    auction: Auction
    tricks: tuple[Trick, ...] = ()
    """The finished tricks."""
    trick: Trick | None = None
    """The trick being played, once it has a card."""

    @cached_property
    def phase(self) -> Phase:
        if self.contract:
            return Phase.PLAYED if len(self.tricks) == 8 else Phase.PLAYING
        return Phase.BIDDING if self.auction.turn else Phase.PASSED

    @property
    def over(self) -> bool:
        return self.phase in (Phase.PLAYED, Phase.PASSED)

    @property
    def dealer(self) -> Seat:
        return self.auction.order[-1]

    @cached_property
    def contract(self) -> Contract | None:
        return self.auction.contract

    @cached_property
    def plays(self) -> tuple[Play, ...]:
        tricks = (*self.tricks, self.trick) if self.trick else self.tricks
        return tuple(play for trick in tricks for play in trick.plays)

    @property
    def declarations_open(self) -> bool:
        """Whether the time to show declarations has come, or gone by."""
        return bool(self.contract) and len(self.tricks) >= self.rules.tricks_before_showing

    @property
    def declarations_due(self) -> bool:
        """Whether this is the very moment at which they are shown."""
        return bool(self.contract) and len(self.plays) == 4 * self.rules.tricks_before_showing

    def trick_with(self, play: Play) -> Trick:
        """Return the trick on the table with one more card, or a new one that it leads."""
        assert self.contract
        return Trick(self.contract.trumps, (*(self.trick.plays if self.trick else ()), play))
