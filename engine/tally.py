"""How a deal's score came about, for pictures and messages to show."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from engine.game.declarations import Announcement, AnnouncementKind
from engine.game.moves import CAPOT_BID
from engine.game.open_auction import MULTIPLIERS, TRICKS_MAJORITY
from engine.game.rules import Rules, Scoring, VariantName
from engine.game.scoring import LAST_TRICK_POINTS, Count, Item, Outcome, Source, total
from engine.game.seats import Points, Team
from engine.game.sheet import Line, Sheet
from engine.game.variants import settlement
from engine.game.view import View

_TRICKS = (Source.CARDS, Source.LAST_TRICK, Source.DEDANS, Source.TRICKS_TAKEN, Source.FLAT)


@dataclass(frozen=True, slots=True)
class Tally:
    won: tuple[Item, ...]
    """What was won in the play. It adds up to the teams' totals."""
    settled: tuple[Item, ...]
    """What the outcome then added, took away or moved."""
    flat: bool = False
    """A bid failed, was doubled or scores alone, so `settled` is all of the score."""
    judged: tuple[Item, ...] = ()
    """The part of `won` that the contract is judged on."""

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
    explained = total((*won, *settled))
    rest = Points(line.score.ns - explained.ns, line.score.ew - explained.ew)
    settled.append(Item(Source.OLD_RULES, rest))
    flat = bool(
        count.contract.value and (count.contract.doubling or count.outcome is Outcome.DEDANS)
    )
    if rules.scoring is Scoring.BID:
        flat, settled = True, [item for item in settled if item.source is not Source.UNSCORED]
    elif flat:
        settled = list(_as_flat_score(count, [*won, *settled]))
    judged = tuple(item for item in won if item.source in _TRICKS or not rules.tricks_only)
    return Tally(won, tuple(item for item in settled if item.points != Points()), flat, judged)


def _as_flat_score(count: Count, items: list[Item]) -> Iterator[Item]:
    """Regroup the items as one flat figure for the tricks, with no negative item."""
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
    """Return what a double or a redouble multiplies by."""
    doubling = count.contract.doubling if count.contract else 0
    return MULTIPLIERS[rules.variant][doubling] if doubling else 1


class Multiplied(StrEnum):
    """The part of the winners' score that a double or a redouble multiplies."""

    ALL = "all"
    BID = "bid"
    TRICKS = "tricks"


def multiplied(rules: Rules) -> Multiplied:
    if rules.scoring is Scoring.MADE:
        return Multiplied.TRICKS
    everything = rules.scoring is Scoring.BOTH and rules.variant is VariantName.COINCHE
    return Multiplied.ALL if everything else Multiplied.BID


class Ground(StrEnum):
    """What decided a contract."""

    CAPOT = "capot"
    AHEAD = "ahead"
    LEVEL = "level"
    BEHIND = "behind"
    REACHED = "reached"
    """The takers have the fixed total that they needed."""
    SHORT = "short"
    LITIGE = "litige"

    BID_REACHED = "bid-reached"
    BID_AHEAD = "bid-ahead"
    """The takers have their bid and more than the defenders, where both are needed."""
    BID_NOT_AHEAD = "bid-not-ahead"
    BID_SHORT = "bid-short"
    TRICKS_REACHED = "tricks-reached"
    """This and the next two are for `tricks_only`."""
    TRICKS_SHORT = "tricks-short"
    TRICKS_MINORITY = "tricks-minority"
    """The takers' tricks reach their bid of 80, but not 82."""
    ALL_TRICKS = "all-tricks"
    """It makes any bid, and no trick makes none, whatever the totals."""
    NO_TRICK = "no-trick"
    TRICK_LOST = "trick-lost"
    """A capot was bid."""


class Verdict(NamedTuple):
    ground: Ground
    takers: int
    defenders: int
    """These two are the teams' totals or, under `tricks_only`, their trick points."""
    needed: int
    """The least total that makes the contract or, where it was bid for, the bid.

    Under `tricks_only` it is 82 for a bid of 80.
    """


def verdict(rules: Rules, count: Count) -> Verdict:
    """Say what decided a deal that was played."""
    assert count.contract
    team = count.contract.taker.team
    judged = count.trick_points if rules.tricks_only else count.totals
    takers, defenders = judged[team], judged[team.other]
    made = count.outcome is Outcome.MADE
    if bid := count.contract.value:
        needed = max(bid, TRICKS_MAJORITY) if rules.tricks_only else bid
        return Verdict(_bid_ground(rules, count, bid, takers), takers, defenders, needed)
    if count.capot:
        ground = Ground.CAPOT
    elif count.outcome is Outcome.LITIGE:
        ground = Ground.LITIGE
    elif rules.contract_points is not None:
        ground = Ground.REACHED if made else Ground.SHORT
    elif made:
        ground = Ground.AHEAD
    else:
        ground = Ground.LEVEL if takers == defenders else Ground.BEHIND
    needed = rules.contract_points or (takers + defenders) // 2 + 1
    return Verdict(ground, takers, defenders, needed)


def _bid_ground(rules: Rules, count: Count, bid: int, takers: int) -> Ground:
    made = count.outcome is Outcome.MADE
    if count.capot:
        return Ground.ALL_TRICKS if made else Ground.NO_TRICK
    if bid == CAPOT_BID:
        return Ground.TRICK_LOST
    if rules.tricks_only and made:
        return Ground.TRICKS_REACHED
    if rules.tricks_only:
        return Ground.TRICKS_SHORT if takers < bid else Ground.TRICKS_MINORITY
    if made:
        return Ground.BID_AHEAD if rules.variant is VariantName.COINCHE else Ground.BID_REACHED
    return Ground.BID_SHORT if takers < bid else Ground.BID_NOT_AHEAD


def uncounted_declarations(view: View) -> tuple[Announcement, ...]:
    """Return the declarations that were announced and score nothing, after the first trick.

    They were beaten if any others were shown, and else cancelled each other out.
    Only their kinds were ever said, and their cards stay hidden.
    """
    if not view.tricks:
        return ()
    showing = {declaration.seat for declaration in view.shown}
    return tuple(
        said
        for said in view.announcements
        if said.call not in (AnnouncementKind.BELOTE, AnnouncementKind.REBELOTE)
        and said.seat not in showing
    )


def teams_at_target(rules: Rules, sheet: Sheet) -> tuple[Team, ...]:
    """Return the teams that have the target and are not behind, in a match that goes on.

    Both are returned on a tie. One alone is, under `trick_to_win`, if it took no trick last deal.
    """
    if rules.deal_limit or sheet.ends_match(rules):
        return ()
    total = sheet.total
    return tuple(team for team in Team if total[team] >= rules.target and total.margin(team) >= 0)
