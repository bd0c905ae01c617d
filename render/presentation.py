"""What pictures, buttons and text must show alike: a hand's order, bids, the deal's number."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise, permutations

from engine.game.auction import Auction
from engine.game.cards import Card, Suit, Trumps
from engine.game.moves import Offer
from engine.game.rules import Rules
from engine.game.seats import Seat
from engine.game.sheet import Sheet
from engine.game.view import View


def sort_hand(cards: Iterable[Card], trumps: Trumps | Suit | None) -> tuple[Card, ...]:
    """Alternate the colours whenever they can, then put trumps early, and each suit's best first.

    The four-colour deck takes the same order, as any order alternates its colours.
    """
    return _sorted(frozenset(cards), trumps)


# Each frame sorts a hand several times, and the order is the same for a whole deal.
@lru_cache(maxsize=4096)
def _sorted(hand: frozenset[Card], trumps: Trumps | Suit | None) -> tuple[Card, ...]:
    def flaws(suits: tuple[Suit, ...]) -> tuple[int, int]:
        clashes = sum(left.red == right.red for left, right in pairwise(suits))
        return clashes, next((index for index, suit in enumerate(suits) if suit == trumps), 0)

    suits_held = [suit for suit in Suit if any(card.suit is suit for card in hand)]
    order = min(permutations(suits_held), key=flaws)
    return tuple(sorted(hand, key=lambda card: (order.index(card.suit), -card.strength(trumps))))


def places(view: View, seat: Seat | None = None) -> tuple[Card, ...]:
    """Sort the reader's cards, or a face-up seat's, including those already played."""
    played = (play.card for play in view.plays if play.seat is (seat or view.seat))
    return sort_hand((*_hand_of(view, seat), *played), view.hand_order)


def in_order(view: View, seat: Seat | None = None) -> tuple[Card, ...]:
    """Return the cards still held, in the order of `places`, which lasts the whole deal."""
    hand = _hand_of(view, seat)
    return tuple(card for card in places(view, seat) if card in hand)


def _hand_of(view: View, seat: Seat | None) -> tuple[Card, ...]:
    return view.face_up[seat] if seat and view.face_up else view.hand


def recalled(auction: Auction, seat: Seat) -> list[int]:
    """Return the indexes of the bids to show for a seat: its last offer, and its last bid."""
    own = [number for number, (who, _) in enumerate(auction.spoken) if who is seat]
    offers = [number for number in own if isinstance(auction.bids[number], Offer)]
    return sorted({*offers[-1:], *own[-1:]})


def shown_number(rules: Rules, sheet: Sheet, number: int) -> int:
    """Return the number that players read for a deal, given its number among all those dealt.

    In a match of so many deals, a passed deal is not counted, except in duplicate.
    """
    if rules.duplicate or not rules.deal_limit:
        return number
    return number - sum(count.contract is None for count in sheet.counts[: number - 1])


def deal_number_in_match(view: View) -> int:
    """Return the 2 of "Deal 2 of 4"."""
    return shown_number(view.rules, view.sheet, view.number)
