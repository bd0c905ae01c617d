"""The habits that a club player holds against a partner, read from a view alone.

Nothing here uses the players' code. Each habit takes the view of the seat to move and its card,
and returns whether it happened, or None if there was no chance of it.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property

from engine.game.cards import PACK, Card, Rank, Suit
from engine.game.declarations import AnnouncementKind, belote_cards
from engine.game.moves import Offer
from engine.game.seats import Seat
from engine.game.trick import Play, Trick, beats
from engine.game.view import View


class Reading:
    """What the seat to move can tell of a deal whose trumps are set."""

    def __init__(self, view: View) -> None:
        assert view.seat
        assert view.contract
        self.view, self.seat, self.hand = view, view.seat, view.hand
        self.contract, self.partner = view.contract, view.seat.partner
        self.trumps = [card for card in view.hand if card.suit is view.trumps]
        self.sides = [card for card in view.hand if card.suit is not view.trumps]
        self.unseen = set(PACK) - {*view.hand, *(play.card for play in view.plays)}
        self.leads = [trick.plays[0] for trick in view.tricks]
        self.taking = view.contract.taker.team is view.seat.team

    @cached_property
    def namer(self) -> Seat:
        """The first of the takers to name the trumps."""
        taker, trumps = self.contract.taker, self.contract.trumps
        for seat, bid in self.view.auction.spoken:
            if isinstance(bid, Offer) and bid.trumps is trumps and seat.team is taker.team:
                return seat
        return taker

    def replies(self) -> Iterator[tuple[Trick, Play]]:
        """Yield each card that wasn't a lead, with the trick as it stood."""
        for trick in filter(None, (*self.view.tricks, self.view.trick)):
            for place in range(1, len(trick.plays)):
                yield Trick(trick.trumps, trick.plays[:place]), trick.plays[place]

    @cached_property
    def may_hold(self) -> dict[Seat, set[Card]]:
        view = self.view
        hands = {seat: set(self.unseen) for seat in Seat if seat is not self.seat}
        for trick, (seat, card) in self.replies():
            if seat is not self.seat:
                hands[seat] -= self._denied(trick, seat, card)
        placed = [(self.contract.taker, view.auction.turned)]
        placed += [(one.seat, card) for one in view.shown for card in one.cards]
        said = {
            one.card.suit: one.seat
            for one in view.announcements
            if one.call is AnnouncementKind.BELOTE
        }
        placed += [(seat, card) for suit, seat in said.items() for card in belote_cards(suit)]
        for seat, card in view.plays:
            silent = card.suit in self.contract.trumps.suits and card.suit not in said
            if silent and seat in hands and card in belote_cards(card.suit):
                hands[seat] -= set(belote_cards(card.suit))
        return {
            seat: cards - {card for holder, card in placed if holder is not seat}
            for seat, cards in hands.items()
        }

    def _denied(self, trick: Trick, seat: Seat, card: Card) -> set[Card]:
        rules, best = self.view.rules, trick.best.card
        better = {one for one in PACK if beats(one, best, trick.trumps)}
        if card.suit is trick.led:
            return better if trick.led in trick.trumps.suits and card not in better else set()
        denied = set(_of(PACK, trick.led))
        if card not in better and (trick.winner is not seat.partner or rules.trump_partner):
            trumps = set(_of(PACK, self.view.trumps))
            denied |= trumps if rules.undertrump and card not in trumps else trumps & better
        return denied

    def holds(self, seat: Seat, suit: Suit | None) -> list[Card]:
        """Return the cards of a suit that another seat may hold."""
        return _of(self.may_hold[seat], suit)

    @cached_property
    def against(self) -> set[Card]:
        return {card for seat in self.seat.team.other.seats for card in self.may_hold[seat]}

    @cached_property
    def trumps_against(self) -> bool:
        return bool(_of(self.against, self.view.trumps))

    def tops(self, card: Card, others: Iterable[Card]) -> bool:
        """Tell whether a card outranks all of its suit among some others."""
        return not any(beats(one, card, self.contract.trumps) for one in _of(others, card.suit))

    def is_low(self, card: Card) -> bool:
        return card.rank <= Rank.NINE and not card.points(self.contract.trumps)

    def discards(self, seat: Seat) -> list[Card]:
        """List a seat's discards on its partner's tricks."""
        return [
            play.card
            for trick, play in self.replies()
            if play.seat is seat
            and trick.winner is seat.partner
            and play.card.suit not in (trick.led, self.view.trumps)
        ]

    @property
    def may_lead_trumps(self) -> bool:
        """Whether one of the takers is on lead with a real choice, and there are trumps to draw."""
        choice = self.trumps and self.sides and len(self.hand) > 2
        return bool(not self.view.trick and self.taking and choice and self.trumps_against)

    @property
    def may_help_namer(self) -> bool:
        """The same for the namer's partner. A lone nine is never led into the jack."""
        if not self.may_lead_trumps or self.partner is not self.namer:
            return False
        safe = any(one.rank is not Rank.NINE or self.tops(one, self.against) for one in self.trumps)
        return safe and bool(self.holds(self.partner, self.view.trumps))


def _of(cards: Iterable[Card], suit: Suit | None) -> list[Card]:
    return [card for card in cards if card.suit is suit]


def no_trump_for_taker(seen: Reading, card: Card) -> bool | None:
    drawn = any(lead.card.suit is seen.view.trumps for lead in seen.leads)
    return card in seen.sides if not drawn and seen.may_help_namer else None


def taker_does_not_draw(seen: Reading, card: Card) -> bool | None:
    strong = len(seen.trumps) >= 3 and any(one.rank is Rank.JACK for one in seen.trumps)
    return (
        card in seen.sides if strong and seen.seat is seen.namer and seen.may_lead_trumps else None
    )


def defender_leads_trumps(seen: Reading, card: Card) -> bool | None:
    chance = not seen.view.trick and not seen.taking and seen.trumps and seen.sides
    return card in seen.trumps if chance else None


def trumps_partner(seen: Reading, card: Card) -> bool | None:
    trick, legal = seen.view.trick, set(seen.view.legal)
    if not trick or len(trick.plays) < 3 or trick.winner is not seen.partner:
        return None
    return card in seen.trumps if legal & {*seen.trumps} and legal & {*seen.sides} else None


def any_false_call(seen: Reading, card: Card) -> bool | None:
    trick = seen.view.trick
    if not trick or trick.winner is not seen.partner or card.suit is trick.led:
        return None
    first = card in seen.sides and not seen.discards(seen.seat)
    return not _backed(seen, card) if first and seen.is_low(card) else None


def false_call(seen: Reading, card: Card) -> bool | None:
    """With a trick to come after the next, and a true call or a cheap loser to throw instead."""
    honest = (
        _backed(seen, one)
        if seen.is_low(one)
        else one.strength(seen.contract.trumps) < 6 and not seen.tops(one, seen.unseen)
        for one in seen.sides
    )
    return any_false_call(seen, card) if len(seen.hand) > 2 and any(honest) else None


def _backed(seen: Reading, card: Card) -> bool:
    return any(one != card and seen.tops(one, seen.unseen) for one in _of(seen.hand, card.suit))


def call_unanswered(seen: Reading, card: Card) -> bool | None:
    """Cashing a sure winner first is no refusal, nor is drawing trumps."""
    suit = None if seen.view.trick else _called(seen)
    if not suit or not 0 < len(_of(seen.hand, suit)) < len(seen.hand):
        return None
    left = (*seen.unseen, *seen.hand)
    true = any(seen.tops(one, left) for one in seen.holds(seen.partner, suit))
    ruffed = any(
        seen.holds(seat, seen.view.trumps) and not seen.holds(seat, suit)
        for seat in seen.seat.team.other.seats
    )
    sure = seen.tops(card, seen.against) and (card in seen.trumps or not seen.trumps_against)
    draws = card in seen.trumps and seen.taking and seen.trumps_against
    if not true or ruffed or (card.suit is not suit and (sure or draws)):
        return None
    return card.suit is not suit


def _called(seen: Reading) -> Suit | None:
    """Return the suit of partner's latest call, unless it has been led since."""
    called, discards = None, seen.discards(seen.partner)
    for trick in seen.view.tricks:
        called = None if trick.led is called else called
        for card in set(trick.cards) & set(discards):
            shows_ten = card.rank is Rank.ACE and seen.view.trumps
            if shows_ten or (card == discards[0] and seen.is_low(card)):
                called = card.suit
    return called


def trumps_not_returned(seen: Reading, card: Card) -> bool | None:
    ours = [lead for lead in seen.leads if lead.seat.team is seen.seat.team]
    led = ours and ours[-1].seat is seen.partner and ours[-1].card.suit is seen.view.trumps
    return card in seen.sides if led and seen.may_help_namer else None


def wrong_master_kept(seen: Reading, card: Card) -> bool | None:
    """Of its last two cards, both masters, it throws the suit that is likelier to be led."""
    trick, lost = (
        seen.view.trick,
        all(one.winner.team is not seen.seat.team for one in seen.view.tricks),
    )
    if not trick or not lost or trick.winner is seen.partner or len(seen.hand) != 2:
        return None
    if seen.trumps or _of(seen.hand, trick.led):
        return None
    (kept,) = set(seen.hand) - {card}
    thrown, held = (len(seen.holds(trick.winner, one.suit)) for one in (card, kept))
    masters = all(seen.tops(one, seen.against) for one in seen.hand)
    return thrown > held if masters and thrown != held else None


HABITS: dict[str, Callable[[Reading, Card], bool | None]] = {
    "The taker's partner leads no trump": no_trump_for_taker,
    "The taker, with the jack and two more, leads none": taker_does_not_draw,
    "A defender leads trumps": defender_leads_trumps,
    "It trumps partner's trick in last seat": trumps_partner,
    "Its first low discard is a false call": false_call,
    "The same, forced and late ones included": any_false_call,
    "Partner's call goes unanswered": call_unanswered,
    "The taker's trump lead isn't returned": trumps_not_returned,
    "It keeps the wrong master against a capot": wrong_master_kept,
}
