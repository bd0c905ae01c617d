"""The count at the end of a deal."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum

from engine.game.auction import Contract
from engine.game.declarations import Declaration
from engine.game.seats import Points, Seat, Team

LAST_TRICK_POINTS = 10
BELOTE_POINTS = 20
DEAL_POINTS = 162


class Outcome(StrEnum):
    MADE = "made"
    DEDANS = "dedans"
    LITIGE = "litige"
    PASSED = "passed"


@dataclass(frozen=True, slots=True, kw_only=True)
class Count:
    """How a deal came out, item by item. The default is a passed deal."""

    outcome: Outcome = Outcome.PASSED
    contract: Contract | None = None
    cards: Points = field(default_factory=Points)
    """The points of the cards won, without the last trick's ten."""
    last_trick: Team | None = None
    belote: Seat | None = None
    more_belotes: tuple[Seat, ...] = ()
    """Tout atout has a belote in each suit. Read `belotes` for them all."""
    declarations: tuple[Declaration, ...] = ()
    capot: Team | None = None
    score: Points = field(default_factory=Points)
    held: int = 0
    """The takers' total, held over by a litige."""

    @property
    def belotes(self) -> tuple[Seat, ...]:
        return (self.belote, *self.more_belotes) if self.belote else ()

    @property
    def belote_points(self) -> Points:
        return sum((Points.to(seat.team, BELOTE_POINTS) for seat in self.belotes), Points())

    @property
    def trick_points(self) -> Points:
        return self.cards + Points.to(self.last_trick, LAST_TRICK_POINTS)

    @property
    def declared(self) -> Points:
        return sum((Points.to(one.seat.team, one.points) for one in self.declarations), Points())

    @property
    def totals(self) -> Points:
        """What the contract is judged on."""
        return self.trick_points + self.belote_points + self.declared

    @property
    def winners(self) -> Team | None:
        """The team that won the deal, and with it any points held over."""
        if self.contract is None or self.outcome is Outcome.LITIGE:
            return None
        takers = self.contract.taker.team
        return takers if self.outcome is Outcome.MADE else takers.other


class Source(StrEnum):
    """Where an item's points come from."""

    CARDS = "cards"
    LAST_TRICK = "last-trick"
    BELOTE = "belote"
    DECLARATION = "declaration"

    DEDANS = "dedans"
    """The takers' cards and last trick, which go to the defenders."""
    CAPOT = "capot"
    """What a capot is worth beyond the 162 of its tricks."""
    DECLARATIONS_TAKEN = "declarations-taken"
    BELOTE_TAKEN = "belote-taken"
    TRICKS_TAKEN = "tricks-taken"
    """The defenders' cards and last trick, which go to takers who make a doubled contract."""
    FLAT = "flat"
    """Coinche counts a whole deal's tricks as 160."""
    UNSCORED = "unscored"
    """All that was won in the play, where only the bid scores."""
    BID = "bid"
    MULTIPLIER = "multiplier"
    """What a double or a redouble adds."""
    ROUNDING = "rounding"
    HELD = "held"
    RELEASED = "released"
    OLD_RULES = "old-rules"
    """What today's rules can't explain, in a count stored before they were corrected."""


@dataclass(frozen=True, slots=True)
class Item:
    """Points that change sides are negative for the team that loses them."""

    source: Source
    points: Points
    declarations: tuple[Declaration, ...] = ()
    """The declarations that these points are for."""


def declarations_taken(count: Count, losers: Team) -> Item:
    """Hand a team's declarations to the other."""
    lost = tuple(one for one in count.declarations if one.seat.team is losers)
    return Item(Source.DECLARATIONS_TAKEN, count.declared.lost_by(losers), lost)


def total(items: Iterable[Item]) -> Points:
    """Add items up."""
    return sum((item.points for item in items), Points())
