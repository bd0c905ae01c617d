"""A stored count as a list of items that add up to its score."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.game.rules import Rules
from engine.game.scoring import LAST_TRICK_POINTS, Count, Item, Source, total
from engine.game.seats import Points
from engine.game.sheet import Line
from engine.game.variants import settlement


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
        *settlement(rules, count),
        Item(Source.RELEASED, Points.to(count.winners, line.released)),
    ]
    told = total((*won, *settled))
    rest = Points(line.score.ns - told.ns, line.score.ew - told.ew)
    settled.append(Item(Source.OLD_RULES, rest))
    return Tally(won, tuple(item for item in settled if item.points != Points()))


def _won(count: Count) -> Iterator[Item]:
    yield Item(Source.CARDS, count.cards)
    yield Item(Source.LAST_TRICK, Points.to(count.last_trick, LAST_TRICK_POINTS))
    if count.belote:
        yield Item(Source.BELOTE, count.belote_points)
    for one in count.declarations:
        yield Item(Source.DECLARATION, Points.to(one.seat.team, one.points), (one,))
