"""What one seat, or a spectator, may know."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from engine.game.cards import Card, Suit, Trumps
from engine.game.deal import Deal, Phase, PublicDeal
from engine.game.declarations import Announcement, Declaration
from engine.game.moves import Move
from engine.game.scoring import Count
from engine.game.seats import Seat, Team
from engine.game.sheet import Sheet
from engine.game.trick import Obligation, obligation


@dataclass(frozen=True, kw_only=True)
class View(PublicDeal):
    """A deal and its match, from one seat. Players, pictures and messages get only this."""

    seat: Seat | None
    """None for a spectator."""
    sheet: Sheet
    """The finished deals, this one too once it is over."""
    hand: tuple[Card, ...]
    cards_left: Mapping[Seat, int]
    announcements: tuple[Announcement, ...]
    shown: tuple[Declaration, ...]
    turn: Seat | None
    count: Count | None
    face_up: Mapping[Seat, tuple[Card, ...]] | None = None
    """All four hands, in a watched game or a review; None in every other view."""

    @property
    def taker(self) -> Seat | None:
        return self.contract.taker if self.contract else None

    @property
    def trumps(self) -> Suit | None:
        """The suit that beats the others, if one does. Only `phase` says if the bidding is over."""
        return self.contract.trumps.suit if self.contract else None

    @property
    def hand_order(self) -> Trumps | Suit | None:
        """What hands are arranged by: the trumps or, until they are set, any turned suit."""
        turned = self.auction.turned
        return self.contract.trumps if self.contract else turned.suit if turned else None

    @property
    def number(self) -> int:
        """The deal's number in its match, from 1."""
        return len(self.sheet.counts) + (self.count is None)

    @property
    def winners(self) -> Team | None:
        """The team that has won the match, if one has."""
        return self.sheet.winners(self.rules)

    @property
    def match_over(self) -> bool:
        return self.sheet.ends_match(self.rules)

    @property
    def obligation(self) -> Obligation | None:
        """What the rules ask of this seat, when it has a card to play."""
        if self.seat is None or self.turn is not self.seat or self.phase is Phase.BIDDING:
            return None
        return obligation(self.rules, self.seat, self.hand, self.trick)

    @property
    def legal(self) -> tuple[Move, ...]:
        """This seat's moves; none when it isn't its turn."""
        if required := self.obligation:
            return required.cards
        return self.auction.legal if self.turn is self.seat else ()


def view_of(deal: Deal, seat: Seat | None, earlier: Sheet | None = None) -> View:
    """Build a seat's view of a deal, given the sheet of the deals before it."""
    sheet = earlier or Sheet()
    return View(
        seat=seat,
        rules=deal.rules,
        sheet=sheet.add(deal.count) if deal.count else sheet,
        auction=deal.auction,
        hand=deal.hand(seat) if seat else (),
        cards_left={each: len(deal.hand(each)) for each in Seat},
        tricks=deal.tricks,
        trick=deal.trick,
        announcements=deal.announcements,
        shown=deal.shown,
        turn=deal.turn,
        count=deal.count,
    )


def open_view(deal: Deal, seat: Seat | None, earlier: Sheet | None = None) -> View:
    """Build a view with all four hands face up, for a deal that has no secret to keep."""
    return replace(view_of(deal, seat, earlier), face_up={each: deal.hand(each) for each in Seat})
