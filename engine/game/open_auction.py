"""Contrée and coinche: all the cards are dealt, the contract is bid for, and how each counts it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from engine.game.auction import Auction, Contract
from engine.game.cards import Card, Suit, Trumps
from engine.game.moves import CAPOT_BID, DOUBLE, PASS, REDOUBLE, Bid, Breach, Double, Offer
from engine.game.rules import Rules, Scoring, VariantName
from engine.game.scoring import DEAL_POINTS, Count, Item, Outcome, Source, declarations_taken, total
from engine.game.seats import Points, Seat, Team


@dataclass(frozen=True)
class OpenAuction(Auction):
    """In turn, each passes, bids higher or doubles, until three pass in a row."""

    trumps_offered: tuple[Trumps, ...] = ()
    values_offered: tuple[int, ...] = ()

    @cached_property
    def standing(self) -> Contract | None:
        """What will be played if everyone passes from here."""
        doubling = sum(isinstance(bid, Double) for bid in self.bids)
        for seat, bid in reversed(self.spoken):
            if isinstance(bid, Offer):
                return Contract(seat, bid.trumps, bid.value, doubling)
        return None

    @property
    def contract(self) -> Contract | None:
        return None if self.legal else self.standing

    @cached_property
    def legal(self) -> tuple[Bid, ...]:
        standing = self.standing
        passes = (PASS,) * (3 if standing else 4)
        if self.bids[-len(passes) :] == passes or REDOUBLE in self.bids:
            return ()
        ours = standing and standing.taker.team is self.order[len(self.bids) % 4].team
        if standing and standing.doubling:
            return (REDOUBLE, PASS) if ours else (PASS,)
        least = standing.value if standing else 0
        offers = _offers(self.values_offered, self.trumps_offered, least)
        return (*offers, DOUBLE, PASS) if standing and not ours else (*offers, PASS)

    def breach(self, bid: Bid) -> Breach:
        if isinstance(bid, Suit):
            return Breach.VALUE_EXPECTED
        if not isinstance(bid, Offer):
            return Breach.NOTHING_TO_DOUBLE if bid is DOUBLE else Breach.NOTHING_TO_REDOUBLE
        if DOUBLE in self.bids:
            return Breach.BID_AFTER_DOUBLE
        if bid.trumps not in self.trumps_offered:
            return Breach.SUITS_ONLY
        return Breach.BID_TOO_LOW if bid.value in self.values_offered else Breach.BID_TOO_HIGH


@cache
def _offers(values: tuple[int, ...], trumps: tuple[Trumps, ...], over: int) -> tuple[Offer, ...]:
    return tuple(Offer(value, one) for value in values if value > over for one in trumps)


def begin(rules: Rules, order: tuple[Seat, ...], deck: Sequence[Card]) -> Auction:
    offered = tuple(trumps for trumps in Trumps if trumps.suit or rules.sans_tout_atout)
    return OpenAuction(order, None, trumps_offered=offered, values_offered=rules.bid_values)


def hands(deck: Sequence[Card], auction: Auction) -> Iterator[list[Card]]:
    """Deal three cards each, then two, then three."""
    for index in range(4):
        yield [*deck[3 * index :][:3], *deck[12 + 2 * index :][:2], *deck[20 + 3 * index :][:3]]


COINCHE_FLAT = 160
"""What coinche, and the scoring of points made, count a whole deal's tricks for."""
TRICKS_MAJORITY = DEAL_POINTS // 2 + 1
"""The least that makes a contract under `tricks_only`."""
MULTIPLIERS = {VariantName.CONTREE: (1, 2, 3), VariantName.COINCHE: (1, 2, 4)}
"""By doubling."""


def outcome(rules: Rules, count: Count, takers: Team) -> Outcome:
    assert count.contract
    if count.capot or count.contract.value == CAPOT_BID:
        made = count.capot is takers
    elif rules.tricks_only:
        made = count.trick_points[takers] >= max(count.contract.value, TRICKS_MAJORITY)
    else:
        ahead = rules.variant is VariantName.CONTREE or count.totals.margin(takers) > 0
        made = ahead and count.totals[takers] >= count.contract.value
    return Outcome.MADE if made else Outcome.DEDANS


def settle(rules: Rules, count: Count, takers: Team) -> Iterator[Item]:
    assert count.contract and count.winners
    contract, winners = count.contract, count.winners
    if rules.scoring is Scoring.BID:
        items = [Item(Source.UNSCORED, Points(-count.totals.ns, -count.totals.ew))]
    else:
        items = list(_settle_play(rules, count, takers))
    if rules.scoring is not Scoring.MADE:
        items.append(Item(Source.BID, Points.to(winners, contract.value)))
    yield from items
    if rules.scoring is Scoring.MADE:
        multiplied = CAPOT_BID if count.capot is takers else COINCHE_FLAT
    elif rules.variant is VariantName.COINCHE:
        multiplied = (count.totals + total(items))[winners]
    else:
        multiplied = contract.value
    more = MULTIPLIERS[rules.variant][contract.doubling] - 1
    yield Item(Source.MULTIPLIER, Points.to(winners, more * multiplied))


def _settle_play(rules: Rules, count: Count, takers: Team) -> Iterator[Item]:
    """Move the tricks, declarations and belotes to the team that scores them."""
    assert count.contract and count.winners
    winners, losers = count.winners, count.winners.other
    coinche, dedans = rules.variant is VariantName.COINCHE, count.outcome is Outcome.DEDANS
    all_to_winners = dedans or count.contract.doubling > 0
    if all_to_winners:
        source = Source.DEDANS if dedans else Source.TRICKS_TAKEN
        yield Item(source, count.trick_points.lost_by(losers))
    if count.capot is takers:
        yield Item(Source.CAPOT, Points.to(takers, rules.capot_points - DEAL_POINTS))
    if all_to_winners and (coinche or rules.scoring is Scoring.MADE):
        yield Item(Source.FLAT, Points.to(winners, COINCHE_FLAT - DEAL_POINTS))
    if all_to_winners or count.capot:
        yield declarations_taken(count, losers)
    if all_to_winners and not coinche:
        yield Item(Source.BELOTE_TAKEN, count.belote_points.lost_by(losers))
