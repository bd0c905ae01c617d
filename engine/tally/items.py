"""A stored count as a list of items that add up to its score."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from engine.game.bid_count import MULTIPLIERS
from engine.game.rules import Rules
from engine.game.scoring import LAST_TRICK_POINTS, Count, Item, Outcome, Source, total
from engine.game.seats import Points
from engine.game.sheet import Line
from engine.game.variants import settlement

_TRICKS = (Source.CARDS, Source.LAST_TRICK, Source.DEDANS, Source.TRICKS_TAKEN, Source.FLAT)


@dataclass(frozen=True, slots=True)
class Tally:
    won: tuple[Item, ...]
    """What was won in the play. It adds up to the totals that the contract is judged on."""
    settled: tuple[Item, ...]
    """What the outcome then added, took away or moved."""
    flat: bool = False
    """A bid failed or was doubled, so the score is counted afresh: `settled` is all of it."""

    @property
    def items(self) -> tuple[Item, ...]:
        """What adds up to the deal's score on the sheet."""
        return self.settled if self.flat else self.won + self.settled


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
    flat = bool(
        count.contract.value and (count.contract.doubling or count.outcome is Outcome.DEDANS)
    )
    if flat:
        settled = list(_afresh(count, [*won, *settled]))
    return Tally(won, tuple(item for item in settled if item.points != Points()), flat)


def _afresh(count: Count, items: list[Item]) -> Iterator[Item]:
    """Tell the same points as a scorer would: the whole deal at once, and nothing taken away."""
    assert count.winners
    winners = count.winners
    yield Item(Source.FLAT, total(item for item in items if item.source in _TRICKS))
    belotes_taken = any(item.source is Source.BELOTE_TAKEN for item in items)
    for item in items:
        taken = item.source in (Source.DECLARATIONS_TAKEN, Source.BELOTE_TAKEN)
        if (
            taken
            or item.source is Source.DECLARATION
            or (item.source is Source.BELOTE and belotes_taken)
        ):
            yield replace(item, points=Points.to(winners, item.points[winners]))
        elif item.source not in _TRICKS:
            yield item


def _won(count: Count) -> Iterator[Item]:
    yield Item(Source.CARDS, count.cards)
    yield Item(Source.LAST_TRICK, Points.to(count.last_trick, LAST_TRICK_POINTS))
    if count.belote:
        yield Item(Source.BELOTE, count.belote_points)
    for one in count.declarations:
        yield Item(Source.DECLARATION, Points.to(one.seat.team, one.points), (one,))


def multiplier(rules: Rules, count: Count) -> int:
    """Return what a double or a redouble multiplies by: the bid at contrée, and all at coinche."""
    doubling = count.contract.doubling if count.contract else 0
    return MULTIPLIERS[rules.variant][doubling] if doubling else 1
