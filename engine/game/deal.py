"""The part of a deal that the whole table sees, and how far it has gone."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property, reduce

from engine.game.auction import Auction, Contract
from engine.game.cards import PACK, Card
from engine.game.declarations import (
    Announcement,
    Declaration,
    announced,
    belotes,
    counted_declarations,
)
from engine.game.moves import Breach, IllegalMove, Move, as_move, parse_card
from engine.game.rules import Rules
from engine.game.scoring import Count
from engine.game.seats import Seat
from engine.game.trick import Play, Trick, obligation
from engine.game.variants import VARIANTS, count_deal


class Phase(Enum):
    BIDDING = auto()
    PLAYING = auto()
    PLAYED = auto()
    PASSED = auto()


@dataclass(frozen=True, kw_only=True)
class PublicDeal:
    """What a deal and its views have in common."""

    rules: Rules
    auction: Auction
    tricks: tuple[Trick, ...] = ()
    """The finished tricks."""
    trick: Trick | None = None
    """The trick being played, once it has a card."""

    @cached_property
    def phase(self) -> Phase:
        if self.contract:
            return Phase.PLAYED if len(self.tricks) == 8 else Phase.PLAYING
        return Phase.BIDDING if self.auction.turn else Phase.PASSED

    @property
    def over(self) -> bool:
        return self.phase in (Phase.PLAYED, Phase.PASSED)

    @property
    def dealer(self) -> Seat:
        return self.auction.order[-1]

    @cached_property
    def contract(self) -> Contract | None:
        return self.auction.contract

    @cached_property
    def plays(self) -> tuple[Play, ...]:
        tricks = (*self.tricks, self.trick) if self.trick else self.tricks
        return tuple(play for trick in tricks for play in trick.plays)

    @property
    def declarations_open(self) -> bool:
        """Whether the time to show declarations has come, or gone by."""
        return bool(self.contract) and len(self.tricks) >= self.rules.tricks_before_showing

    @property
    def declarations_due(self) -> bool:
        """Whether this is the very moment at which they are shown."""
        return bool(self.contract) and len(self.plays) == 4 * self.rules.tricks_before_showing

    def trick_with(self, play: Play) -> Trick:
        """Return the trick on the table with one more card, or a new one that it leads."""
        assert self.contract
        return Trick(self.contract.trumps, (*(self.trick.plays if self.trick else ()), play))


@dataclass(frozen=True, kw_only=True)
class Deal(PublicDeal):
    """A deal with all four hands. Start one with `Deal.start`; show only its views."""

    # Out of the repr, so that no log or traceback can hold a live hand.
    deck: tuple[Card, ...] = field(repr=False)

    @classmethod
    def start(cls, rules: Rules, dealer: Seat | str, deck: Iterable[Card | str]) -> "Deal":
        """Deal from a deck, as far as the variant does before the first bid."""
        cards = tuple(map(parse_card, deck))
        if len(cards) != len(PACK) or set(cards) != set(PACK):
            raise ValueError("a deck holds each of the 32 cards once")
        order = rules.playing_order_from(rules.after(dealer))
        auction = VARIANTS[rules.variant].begin(rules, order, cards)
        return cls(rules=rules, deck=cards, auction=auction)

    @property
    def moves(self) -> tuple[Move, ...]:
        return (*self.auction.bids, *(play.card for play in self.plays))

    @cached_property
    def dealt(self) -> Mapping[Seat, tuple[Card, ...]]:
        """Each seat's cards so far, those that it has played included."""
        hands = VARIANTS[self.rules.variant].hands(self.deck, self.auction)
        return dict(zip(self.auction.order, (tuple(sorted(hand)) for hand in hands), strict=True))

    def hand(self, seat: Seat | str) -> tuple[Card, ...]:
        """Return the cards a seat still holds."""
        return self._hands[Seat(seat)]

    @cached_property
    def _hands(self) -> Mapping[Seat, tuple[Card, ...]]:
        played = {play.card for play in self.plays}
        return {
            seat: tuple([card for card in cards if card not in played])
            for seat, cards in self.dealt.items()
        }

    @cached_property
    def turn(self) -> Seat | None:
        if self.phase is not Phase.PLAYING:
            return self.auction.turn
        if self.trick:
            return self.rules.after(self.trick.plays[-1].seat)
        return self.tricks[-1].winner if self.tricks else self.auction.order[0]

    @property
    def legal(self) -> tuple[Move, ...]:
        seat = self.turn
        if seat is None or self.phase is Phase.BIDDING:
            return self.auction.legal
        return obligation(self.rules, seat, self.hand(seat), self.trick).cards

    def play(self, move: Move | str) -> "Deal":
        """Return the deal after a move by the seat whose turn it is, or raise IllegalMove."""
        move, seat = as_move(move), self.turn
        if seat is None:
            raise IllegalMove(move, Breach.DEAL_OVER)
        if self.phase is Phase.BIDDING:
            return replace(self, auction=self.auction.bid(move))
        if not isinstance(move, Card):
            raise IllegalMove(move, Breach.CARD_EXPECTED)
        hand = self.hand(seat)
        if move not in hand:
            raise IllegalMove(move, Breach.NOT_IN_HAND)
        if breach := obligation(self.rules, seat, hand, self.trick).breach(move):
            raise IllegalMove(move, breach)
        trick = self.trick_with(Play(seat, move))
        if trick.complete:
            return replace(self, tricks=(*self.tricks, trick), trick=None)
        return replace(self, trick=trick)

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
        if self.contract is None or not self.declarations_open:
            return ()
        return counted_declarations(self.rules, self.dealt, self.contract.trumps)

    @cached_property
    def count(self) -> Count | None:
        """The count, once the deal is over."""
        if not self.over:
            return None
        if self.contract is None:
            return Count()
        holders = list(belotes(self.dealt, self.contract.trumps).values())
        return count_deal(self.rules, self.contract, self.tricks, holders, self.shown)
