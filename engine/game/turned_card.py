"""The variant with a turned card: five cards each, two rounds of bidding, then three more."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from engine.game.auction import Auction, Contract
from engine.game.cards import Card, Suit, Trumps
from engine.game.moves import PASS, Bid, Breach
from engine.game.rules import Rules
from engine.game.scoring import DEAL_POINTS, Count, Item, Outcome, Source, declarations_taken
from engine.game.seats import Points, Seat, Team

_TURNED_INDEX = 20
"""The turned card's index in the deck: after five cards each."""


@dataclass(frozen=True)
class TurnedCardAuction(Auction):
    """In turn, each takes the turned suit or passes. Then each names another, or passes."""

    turned: Card
    forced_take: bool = False

    @property
    def contract(self) -> Contract | None:
        if self.bids and isinstance(suit := self.bids[-1], Suit):
            return Contract(self.order[(len(self.bids) - 1) % 4], Trumps(suit))
        return None

    @property
    def second_round(self) -> bool:
        return self.bids[3:4] == (PASS,)

    @property
    def suits(self) -> tuple[Suit, ...]:
        """Those that may be named in this round."""
        return tuple(suit for suit in Suit if (suit is self.turned.suit) != self.second_round)

    @property
    def legal(self) -> tuple[Bid, ...]:
        if self.contract or len(self.bids) == 8:
            return ()
        return self.suits if self.forced_take and len(self.bids) == 7 else (*self.suits, PASS)

    def breach(self, bid: Bid) -> Breach:
        if not isinstance(bid, Suit):
            return Breach.MUST_TAKE if bid is PASS else Breach.NO_AUCTION
        return Breach.ANOTHER_SUIT_ONLY if self.second_round else Breach.TURNED_SUIT_ONLY


def begin(rules: Rules, order: tuple[Seat, ...], deck: Sequence[Card]) -> Auction:
    return TurnedCardAuction(order, deck[_TURNED_INDEX], forced_take=rules.forced_take)


def hands(deck: Sequence[Card], auction: Auction) -> Iterator[list[Card]]:
    contract, rest = auction.contract, iter(deck[_TURNED_INDEX + 1 :])
    for index, seat in enumerate(auction.order):
        hand = [*deck[3 * index :][:3], *deck[12 + 2 * index :][:2]]
        if contract:
            first = deck[_TURNED_INDEX] if seat is contract.taker else next(rest)
            hand += first, next(rest), next(rest)
        yield hand


def outcome(rules: Rules, count: Count, takers: Team) -> Outcome:
    margin = count.totals.margin(takers)
    if count.capot:
        made = count.capot is takers
    elif margin == 0 and rules.litige:
        return Outcome.LITIGE
    elif rules.contract_points is not None:
        made = count.totals[takers] >= rules.contract_points
    else:
        made = margin > 0
    return Outcome.MADE if made else Outcome.DEDANS


def settle(rules: Rules, count: Count, takers: Team) -> Iterator[Item]:
    if count.winners is None:
        yield Item(Source.HELD, Points.to(takers, -count.held))
        return
    losers, dedans = count.winners.other, count.outcome is Outcome.DEDANS
    if dedans:
        yield Item(Source.DEDANS, count.trick_points.lost_by(losers))
    if count.capot:
        yield Item(Source.CAPOT, Points.to(count.capot, rules.capot_points - DEAL_POINTS))
    if dedans or (count.capot and rules.capot_takes_declarations):
        yield declarations_taken(count, losers)
    if dedans and not rules.belote_safe:
        yield Item(Source.BELOTE_TAKEN, count.belote_points.lost_by(losers))
