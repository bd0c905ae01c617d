"""A stored count as a list of items that add up to its score."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum

from engine.game.declarations import Declaration
from engine.game.rules import Rules
from engine.game.scoring import DEAL_POINTS, LAST_TRICK_POINTS, Count, Outcome
from engine.game.seats import Points, Team
from engine.game.sheet import Line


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


@dataclass(frozen=True, slots=True)
class Tally:
    """The two lists together add up to the deal's score on the sheet."""

    won: tuple[Item, ...]
    """What was won in the play. It adds up to the totals that the contract is judged on."""
    settled: tuple[Item, ...]
    """What the outcome then added, took away or moved."""

    @property
    def items(self) -> tuple[Item, ...]:
        return self.won + self.settled


def tally(rules: Rules, line: Line) -> Tally:
    """Itemise a line of the score sheet. A passed deal has no items."""
    count = line.deal
    if count.contract is None:
        return Tally((), ())
    won = tuple(_won(count))
    settled = [
        *_settled(rules, count, count.contract.taker.team),
        Item(Source.RELEASED, Points.to(count.winners, line.released)),
    ]
    told = total((*won, *settled))
    rest = Points(line.score.ns - told.ns, line.score.ew - told.ew)
    settled.append(Item(Source.OLD_RULES, rest))
    return Tally(won, tuple(item for item in settled if item.points != Points()))


def total(items: Iterable[Item]) -> Points:
    """Add items up."""
    return sum((item.points for item in items), Points())


def _won(count: Count) -> Iterator[Item]:
    yield Item(Source.CARDS, count.cards)
    yield Item(Source.LAST_TRICK, Points.to(count.last_trick, LAST_TRICK_POINTS))
    if count.belote:
        yield Item(Source.BELOTE, count.belote_points)
    for one in count.declarations:
        yield Item(Source.DECLARATION, Points.to(one.seat.team, one.points), (one,))


def _settled(rules: Rules, count: Count, takers: Team) -> Iterator[Item]:
    if count.winners is None:
        yield Item(Source.HELD, Points.to(takers, -count.held))
        return
    losers, dedans = count.winners.other, count.outcome is Outcome.DEDANS
    if dedans:
        tricks = count.cards + Points.to(count.last_trick, LAST_TRICK_POINTS)
        yield Item(Source.DEDANS, _lost_by(losers, tricks))
    if count.capot:
        yield Item(Source.CAPOT, Points.to(count.capot, rules.capot_points - DEAL_POINTS))
    if dedans or (count.capot and rules.capot_takes_declarations):
        lost = tuple(one for one in count.declarations if one.seat.team is losers)
        yield Item(Source.DECLARATIONS_TAKEN, _lost_by(losers, count.declared), lost)
    if dedans and not rules.belote_safe:
        yield Item(Source.BELOTE_TAKEN, _lost_by(losers, count.belote_points))


def _lost_by(team: Team, points: Points) -> Points:
    """Move a team's share of some points to the other team."""
    return Points.to(team, -points[team]) + Points.to(team.other, points[team])
