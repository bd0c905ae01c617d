"""A deal, from the first bid to the count."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, reduce

from engine.game.announcements import Announcement, announced, belote_holder
from engine.game.auction import Auction, Contract
from engine.game.cards import PACK, Card
from engine.game.declarations import Declaration, counted_declarations
from engine.game.duties import obligation
from engine.game.moves import Breach, IllegalMove, Move, as_move, parse_card
from engine.game.rules import Rules
from engine.game.scoring import Count, count_deal
from engine.game.seats import Seat
from engine.game.trick import Play, Trick

TURNED = 20
"""The turned card's place in the deck: after five cards each."""


@dataclass(frozen=True)
class Deal:
    """The whole truth of a deal. Start one with `Deal.start`; show only its views."""

    rules: Rules
    # Out of the repr, so that no log or traceback can hold a live hand.
    deck: tuple[Card, ...] = field(repr=False)
    auction: Auction
    tricks: tuple[Trick, ...] = ()
    """The finished tricks."""
    trick: Trick | None = None
    """The trick being played, once it has a card."""

    @classmethod
    def start(cls, rules: Rules, dealer: Seat | str, deck: Iterable[Card | str]) -> "Deal":
        """Deal five cards each from a deck, and turn the next one up."""
        cards = tuple(map(parse_card, deck))
        if len(cards) != len(PACK) or set(cards) != set(PACK):
            raise ValueError("a deck holds each of the 32 cards once")
        return cls(rules, cards, Auction(rules.round_from(rules.after(dealer)), cards[TURNED]))

    @property
    def dealer(self) -> Seat:
        return self.auction.order[-1]

    @property
    def contract(self) -> Contract | None:
        return self.auction.contract

    @cached_property
    def plays(self) -> tuple[Play, ...]:
        tricks = (*self.tricks, self.trick) if self.trick else self.tricks
        return tuple(play for trick in tricks for play in trick.plays)

    @property
    def moves(self) -> tuple[Move, ...]:
        return (*self.auction.bids, *(play.card for play in self.plays))

    @cached_property
    def dealt(self) -> Mapping[Seat, tuple[Card, ...]]:
        """Each seat's cards before any was played: five, then eight once someone takes."""
        hands = {}
        contract, rest = self.contract, iter(self.deck[TURNED + 1 :])
        for place, seat in enumerate(self.auction.order):
            hand = [*self.deck[3 * place :][:3], *self.deck[12 + 2 * place :][:2]]
            if contract:
                first = self.auction.turned if seat is contract.taker else next(rest)
                hand += first, next(rest), next(rest)
            hands[seat] = tuple(sorted(hand))
        return hands

    def hand(self, seat: Seat | str) -> tuple[Card, ...]:
        """Return the cards a seat still holds."""
        played = {play.card for play in self.plays}
        return tuple(card for card in self.dealt[Seat(seat)] if card not in played)

    @property
    def over(self) -> bool:
        return self.auction.passed or len(self.tricks) == 8

    @property
    def turn(self) -> Seat | None:
        if self.contract is None:
            return self.auction.turn
        if self.trick:
            return self.rules.after(self.trick.plays[-1].seat)
        if self.over:
            return None
        return self.tricks[-1].winner if self.tricks else self.auction.order[0]

    @property
    def legal(self) -> tuple[Move, ...]:
        seat = self.turn
        if seat is None or self.contract is None:
            return self.auction.legal
        return obligation(self.rules, seat, self.hand(seat), self.trick).cards

    def play(self, move: Move | str) -> "Deal":
        """Return the deal after a move by the seat whose turn it is, or raise IllegalMove."""
        move, seat, contract = as_move(move), self.turn, self.contract
        if seat is None:
            raise IllegalMove(move, Breach.DEAL_OVER)
        if contract is None:
            return Deal(self.rules, self.deck, self.auction.bid(move))
        if not isinstance(move, Card):
            raise IllegalMove(move, Breach.CARD_EXPECTED)
        hand = self.hand(seat)
        if move not in hand:
            raise IllegalMove(move, Breach.NOT_IN_HAND)
        if breach := obligation(self.rules, seat, hand, self.trick).breach(move):
            raise IllegalMove(move, breach)
        trick = Trick(
            contract.trumps, (*(self.trick.plays if self.trick else ()), Play(seat, move))
        )
        if trick.complete:
            return Deal(self.rules, self.deck, self.auction, (*self.tricks, trick))
        return Deal(self.rules, self.deck, self.auction, self.tricks, trick)

    def replay(self, moves: Iterable[Move]) -> "Deal":
        """Return the deal after several moves."""
        return reduce(Deal.play, moves, self)

    @cached_property
    def announcements(self) -> tuple[Announcement, ...]:
        if self.contract is None:
            return ()
        return announced(self.rules, self.dealt, self.contract.trumps, self.plays)

    @cached_property
    def shown(self) -> tuple[Declaration, ...]:
        """The declarations that count, once the rules have them laid on the table."""
        if self.contract is None or not (self.tricks or self.rules.everyone_declares):
            return ()
        return counted_declarations(self.rules, self.dealt, self.contract.trumps)

    @cached_property
    def count(self) -> Count | None:
        """The count, once the deal is over."""
        if not self.over:
            return None
        if self.contract is None:
            return Count()
        belote = belote_holder(self.dealt, self.contract.trumps)
        return count_deal(self.rules, self.contract, self.tricks, belote, self.shown)
