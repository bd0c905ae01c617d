"""The two ways of counting a contract that was bid for: contrée's and coinche's."""

from collections.abc import Iterator

from engine.game.moves import CAPOT_BID
from engine.game.options import VariantName
from engine.game.rules import Rules
from engine.game.scoring import DEAL_POINTS, Count, Item, Outcome, Source, declarations_taken, total
from engine.game.seats import Points, Team

COINCHE_FLAT = 160
"""What coinche counts a whole deal's tricks for."""
MULTIPLIERS = {VariantName.CONTREE: (1, 2, 3), VariantName.COINCHE: (1, 2, 4)}
"""By doubling. Contrée multiplies the bid, and coinche all that the winners score."""


def outcome(rules: Rules, count: Count, takers: Team) -> Outcome:
    assert count.contract
    if count.capot or count.contract.value == CAPOT_BID:
        made = count.capot is takers
    else:
        ahead = rules.variant is VariantName.CONTREE or count.totals.margin(takers) > 0
        made = ahead and count.totals[takers] >= count.contract.value
    return Outcome.MADE if made else Outcome.DEDANS


def settle(rules: Rules, count: Count, takers: Team) -> Iterator[Item]:
    assert count.contract and count.winners
    contract, winners, losers = count.contract, count.winners, count.winners.other
    coinche, dedans = rules.variant is VariantName.COINCHE, count.outcome is Outcome.DEDANS
    all_to_winners = dedans or contract.doubling > 0
    items = []
    if all_to_winners:
        source = Source.DEDANS if dedans else Source.TRICKS_TAKEN
        items.append(Item(source, count.trick_points.lost_by(losers)))
    if count.capot is takers:
        items.append(Item(Source.CAPOT, Points.to(takers, rules.capot_points - DEAL_POINTS)))
    if all_to_winners and coinche:
        items.append(Item(Source.FLAT, Points.to(winners, COINCHE_FLAT - DEAL_POINTS)))
    if all_to_winners or count.capot:
        items.append(declarations_taken(count, losers))
    if all_to_winners and not coinche:
        items.append(Item(Source.BELOTE_TAKEN, count.belote_points.lost_by(losers)))
    items.append(Item(Source.BID, Points.to(winners, contract.value)))
    yield from items
    multiplied = (count.totals + total(items))[winners] if coinche else contract.value
    more = MULTIPLIERS[rules.variant][contract.doubling] - 1
    yield Item(Source.MULTIPLIER, Points.to(winners, more * multiplied))
