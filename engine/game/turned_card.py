"""The variant with a turned card: five cards each, two rounds of bidding, then three more."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from engine.game.auction import Auction, Contract
from engine.game.cards import Card, Suit, Trumps
from engine.game.moves import PASS, Bid, Breach
from engine.game.rules import Rules
from engine.game.scoring import DEAL_POINTS, LAST_TRICK_POINTS, Count, Item, Outcome, Source
from engine.game.seats import Points, Seat, Team

_TURNED = 20
"""The turned card's place in the deck: after five cards each."""


@dataclass(frozen=True)
class TurnedCardAuction(Auction):
    """In turn, each takes the turned suit or passes. Then each names another, or passes."""

    turned: Card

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
        return () if self.contract or len(self.bids) == 8 else (*self.suits, PASS)

    def breach(self, bid: Bid) -> Breach:
        return Breach.ANOTHER_SUIT_ONLY if self.second_round else Breach.TURNED_SUIT_ONLY


def open_auction(rules: Rules, order: tuple[Seat, ...], deck: Sequence[Card]) -> Auction:
    return TurnedCardAuction(order, deck[_TURNED])


def hands(deck: Sequence[Card], auction: Auction) -> Iterator[list[Card]]:
    contract, rest = auction.contract, iter(deck[_TURNED + 1 :])
    for place, seat in enumerate(auction.order):
        hand = [*deck[3 * place :][:3], *deck[12 + 2 * place :][:2]]
        if contract:
            first = deck[_TURNED] if seat is contract.taker else next(rest)
            hand += first, next(rest), next(rest)
        yield hand


def outcome(rules: Rules, count: Count, takers: Team) -> Outcome:
    margin = count.totals.margin(takers)
    if count.capot:
        made = count.capot is takers
    elif rules.contract_points is not None:
        made = count.totals[takers] >= rules.contract_points
    elif margin == 0 and rules.litige:
        return Outcome.LITIGE
    else:
        made = margin > 0
    return Outcome.MADE if made else Outcome.DEDANS


def settle(rules: Rules, count: Count, takers: Team) -> Iterator[Item]:
    if count.winners is None:
        yield Item(Source.HELD, Points.to(takers, -count.held))
        return
    losers, dedans = count.winners.other, count.outcome is Outcome.DEDANS
    if dedans:
        tricks = count.cards + Points.to(count.last_trick, LAST_TRICK_POINTS)
        yield Item(Source.DEDANS, tricks.lost_by(losers))
    if count.capot:
        yield Item(Source.CAPOT, Points.to(count.capot, rules.capot_points - DEAL_POINTS))
    if dedans or (count.capot and rules.capot_takes_declarations):
        lost = tuple(one for one in count.declarations if one.seat.team is losers)
        yield Item(Source.DECLARATIONS_TAKEN, count.declared.lost_by(losers), lost)
    if dedans and not rules.belote_safe:
        yield Item(Source.BELOTE_TAKEN, count.belote_points.lost_by(losers))
