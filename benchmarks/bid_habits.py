"""A bidder's bad habits, judged by its own count of the club system, not the players' code.

Each says whether a call has the habit, or None if it had no chance to.
"""

from collections import Counter
from collections.abc import Callable

from engine.game.cards import Card, Rank, Suit, Trumps
from engine.game.declarations import find_declarations
from engine.game.moves import CAPOT_BID, PASS, Move, Offer
from engine.game.open_auction import OpenAuction
from engine.game.seats import Seat, Team
from engine.game.view import View


class Calling:
    """An auction under the usual scoring, as the seat to speak sees it."""

    def __init__(self, view: View) -> None:
        assert view.seat
        assert isinstance(view.auction, OpenAuction)
        self.view, self.seat, self.standing = view, view.seat, view.auction.standing
        self.offered, (self.shown, self.namers) = view.auction.trumps_offered, _heard(view.auction)
        self.least = self.standing.value + 10 if self.standing else 80
        self.open = self.standing is not None and not self.standing.doubling
        self.partners = self.standing is not None and self.standing.taker is self.seat.partner
        self.theirs = self.open and self.standing is not None and not self.partners

    def names(self, call: Move) -> Trumps | None:
        """Return the trumps that a call is the first of its team to name."""
        new = isinstance(call, Offer) and (self.seat.team, call.trumps) not in self.namers
        return call.trumps if isinstance(call, Offer) and new else None

    def total(self, trumps: Trumps) -> int:
        raising = self.namers.get((self.seat.team, trumps)) is self.seat.partner
        return self.shown[self.seat.partner, trumps] + _count(self.view, trumps, raising=raising)

    def needs(self, team: Team) -> int:
        return self.view.rules.target - self.view.sheet.total[team]

    @property
    def far_from_the_end(self) -> bool:
        return min(map(self.needs, Team)) > 320

    @property
    def wins_the_match(self) -> bool:
        """Whether the bid that stands would, if just made."""
        if not (self.open and self.standing):
            return False
        team, value = self.standing.taker.team, self.standing.value
        over = 2 * value - self.needs(team)
        return over >= 0 and over > 162 - value - self.needs(team.other)


def short_suit(it: Calling, call: Move) -> bool | None:
    trumps = it.names(call)
    return len(_ranks(it.view.hand, trumps.suit)) < 3 if trumps and trumps.suit else None


def long_suit_unnamed(it: Calling, call: Move) -> bool | None:
    if not (trumps := it.names(call)) or max(len(_ranks(it.view.hand, s)) for s in Suit) < 5:
        return None
    return trumps.suit is None


def their_trumps(it: Calling, call: Move) -> bool | None:
    if not (it.theirs and (trumps := it.names(call))):
        return None
    return (it.seat.team.other, trumps) in it.namers


def overbids(it: Calling, call: Move) -> bool | None:
    if not (isinstance(call, Offer) and it.far_from_the_end) or call.value == CAPOT_BID:
        return None
    return call.value > it.total(call.trumps) + 10


def opens_low(it: Calling, call: Move) -> bool | None:
    if it.standing or not it.far_from_the_end:
        return None
    if isinstance(call, Offer):
        return call.value < min(it.total(call.trumps) - 20, 160) - 10
    return True if any(_may_name(it.view, trumps) for trumps in it.offered) else None


def hides_support(it: Calling, call: Move) -> bool | None:
    if not (it.standing and it.partners and it.open and it.far_from_the_end):
        return None
    trumps = it.standing.trumps
    if it.shown[it.seat, trumps] or min(it.total(trumps), 160) < it.standing.value + 30:
        return None
    return call is PASS


def misses_a_double(it: Calling, call: Move) -> bool | None:
    if not (it.standing and it.theirs and it.standing.trumps.suit):
        return None
    return call is PASS if _tricks(it.view.hand, it.standing.trumps) == 3 else None


def raises_a_winning_bid(it: Calling, call: Move) -> bool | None:
    if not (it.standing and it.partners and it.wins_the_match):
        return None
    return isinstance(call, Offer) and call.trumps is it.standing.trumps


def passes_the_match_away(it: Calling, call: Move) -> bool | None:
    last_word = it.view.auction.bid(PASS).turn is None
    return call is PASS if it.theirs and last_word and it.wins_the_match else None


BID_HABITS: dict[str, Callable[[Calling, Move], bool | None]] = {
    "It names a suit of two cards or fewer": short_suit,
    "It names sans or tout atout with a suit of five": long_suit_unnamed,
    "It names the opponents' trumps": their_trumps,
    "It bids over 10 more than its side counts": overbids,
    "It opens over 10 below its worth, or not at all": opens_low,
    "It passes with a raise of 30 or more": hides_support,
    "It passes with their jack, nine and ace": misses_a_double,
    "It raises a bid that wins the match": raises_a_winning_bid,
    "With the last word, it passes the match away": passes_the_match_away,
}


def _heard(
    auction: OpenAuction,
) -> tuple[Counter[tuple[Seat, Trumps]], dict[tuple[str, Trumps], Seat]]:
    """Return what each seat has shown in each trumps, and who of each team named them."""
    shown: Counter[tuple[Seat, Trumps]] = Counter()
    namers: dict[tuple[str, Trumps], Seat] = {}
    for seat, bid in auction.spoken:
        if isinstance(bid, Offer):
            shown[seat, bid.trumps] = bid.value - shown[seat.partner, bid.trumps]
            namers.setdefault((seat.team, bid.trumps), seat)
    return shown, namers


def _ranks(hand: tuple[Card, ...], suit: Suit) -> set[Rank]:
    return {card.rank for card in hand if card.suit is suit}


def _honours(hand: tuple[Card, ...], suit: Suit, trumps: Trumps) -> tuple[bool, bool]:
    """Tell whether a hand has a suit's best card, and its second with a guard."""
    ranks, (*_, second, first) = _ranks(hand, suit), trumps.ranking(suit)
    return first in ranks, second in ranks and len(ranks) > 1


def _tops(hand: tuple[Card, ...], trumps: Trumps) -> int:
    if trumps.suit:
        return sum(_honours(hand, trumps.suit, trumps))
    return sum(_honours(hand, suit, trumps)[0] for suit in Suit)


def _tricks(hand: tuple[Card, ...], trumps: Trumps) -> int:
    if not trumps.suit:
        return sum(sum(_honours(hand, suit, trumps)) for suit in Suit)
    ranks = _ranks(hand, trumps.suit)
    return _tops(hand, trumps) + (Rank.ACE in ranks and len(ranks) > 2)


def _may_name(view: View, trumps: Trumps) -> bool:
    tops = _tops(view.hand, trumps)
    lengths = {suit: len(_ranks(view.hand, suit)) for suit in Suit}
    shape = tops >= 2 and max(lengths.values()) < 5
    if trumps.suit:
        shape = lengths[trumps.suit] >= (3 if tops else 5)
    return bool(shape) and _count(view, trumps, raising=False) >= 90


def _count(view: View, trumps: Trumps, *, raising: bool) -> int:
    assert view.seat
    hand, count = view.hand, 0 if raising else 40
    for suit in Suit:
        ranks, (first, second) = _ranks(hand, suit), _honours(hand, suit, trumps)
        count += 10 * (suit in trumps.suits and {Rank.KING, Rank.QUEEN} <= ranks)
        if not trumps.suit:
            count += 20 * first + 10 * (second and not raising)
        elif suit is not trumps.suit:
            count += 10 * first
        elif raising:
            count += 20 * first + 10 * second + 10 * (len(ranks) >= 3)
        else:
            count += 20 * first + 10 * (Rank.NINE in ranks) + 10 * len(ranks)
    if view.rules.declarations:
        points = [one.points for one in find_declarations(view.seat, hand)]
        count += (
            (max(points, default=0) if view.rules.everyone_declares else sum(points)) // 20 * 10
        )
    return count
