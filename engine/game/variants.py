"""A variant owns its dealing, its auction and its count. The play of the cards is shared."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from engine.game import open_auction, turned_card
from engine.game.auction import Auction, Contract
from engine.game.cards import Card
from engine.game.declarations import Declaration
from engine.game.rules import AUCTIONED, Rules, VariantName
from engine.game.scoring import Count, Item, Outcome, Source, total
from engine.game.seats import Points, Seat, Team
from engine.game.trick import Trick


class Variant(NamedTuple):
    begin: Callable[[Rules, tuple[Seat, ...], Sequence[Card]], Auction]
    hands: Callable[[Sequence[Card], Auction], Iterable[Iterable[Card]]]
    """What a deck has given each seat so far, in playing order."""
    outcome: Callable[[Rules, Count, Team], Outcome]
    """How the takers fared with what was won in the play."""
    settle: Callable[[Rules, Count, Team], Iterable[Item]]
    """What that outcome adds to the totals, takes away or moves."""


VARIANTS = {
    VariantName.TURNED_CARD: Variant(
        turned_card.begin, turned_card.hands, turned_card.outcome, turned_card.settle
    ),
    **dict.fromkeys(
        AUCTIONED,
        Variant(open_auction.begin, open_auction.hands, open_auction.outcome, open_auction.settle),
    ),
}


def count_deal(
    rules: Rules,
    contract: Contract,
    tricks: Sequence[Trick],
    belotes: Sequence[Seat],
    declarations: tuple[Declaration, ...],
) -> Count:
    """Count a deal whose eight tricks have been played."""
    takers, winners = contract.taker.team, [trick.winner.team for trick in tricks]
    count = Count(
        contract=contract,
        cards=sum((Points.to(trick.winner.team, trick.points) for trick in tricks), Points()),
        last_trick=winners[-1],
        belote=belotes[0] if belotes else None,
        more_belotes=tuple(belotes[1:]),
        declarations=declarations,
        capot=winners[0] if len(set(winners)) == 1 else None,
    )
    outcome = VARIANTS[rules.variant].outcome(rules, count, takers)
    held = _rounded(rules, count.totals[takers]) if outcome is Outcome.LITIGE else 0
    count = replace(count, outcome=outcome, held=held)
    return replace(count, score=count.totals + total(settlement(rules, count)))


def settlement(rules: Rules, count: Count) -> Iterator[Item]:
    """Yield all that lies between a deal's totals and its score."""
    if count.contract is None:
        return
    items = list(VARIANTS[rules.variant].settle(rules, count, count.contract.taker.team))
    yield from items
    exact = count.totals + total(items)
    yield Item(Source.ROUNDING, Points(*(_rounded(rules, exact[one]) - exact[one] for one in Team)))


def _rounded(rules: Rules, points: int) -> int:
    return (points + 5) // 10 * 10 if rules.rounding else points
