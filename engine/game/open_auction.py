"""The bidding of contrée and coinche: all the cards are dealt, and the contract is bid for."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from engine.game.auction import Auction, Contract
from engine.game.cards import Card, Suit, Trumps
from engine.game.moves import DOUBLE, OFFERS, PASS, REDOUBLE, Bid, Breach, Double, Offer
from engine.game.rules import Rules
from engine.game.seats import Seat


@dataclass(frozen=True)
class OpenAuction(Auction):
    """In turn, each passes, bids higher or doubles, until three pass in a row."""

    trumps_offered: tuple[Trumps, ...] = ()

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
        offers = (one for one in OFFERS if one.value > least and one.trumps in self.trumps_offered)
        return (*offers, DOUBLE, PASS) if standing and not ours else (*offers, PASS)

    def breach(self, bid: Bid) -> Breach:
        if isinstance(bid, Suit):
            return Breach.VALUE_EXPECTED
        if not isinstance(bid, Offer):
            return Breach.NOTHING_TO_DOUBLE if bid is DOUBLE else Breach.NOTHING_TO_REDOUBLE
        if DOUBLE in self.bids:
            return Breach.BID_AFTER_DOUBLE
        return Breach.BID_TOO_LOW if bid.trumps in self.trumps_offered else Breach.SUITS_ONLY


def begin(rules: Rules, order: tuple[Seat, ...], deck: Sequence[Card]) -> Auction:
    offered = tuple(trumps for trumps in Trumps if trumps.suit or rules.sans_tout_atout)
    return OpenAuction(order, None, trumps_offered=offered)


def hands(deck: Sequence[Card], auction: Auction) -> Iterator[list[Card]]:
    """Deal three cards each, then two, then three."""
    for place in range(4):
        yield [*deck[3 * place :][:3], *deck[12 + 2 * place :][:2], *deck[20 + 3 * place :][:3]]
