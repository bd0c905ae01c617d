"""Counting the cards: what a seat can tell of the other hands, and whether it wins every trick."""

from collections.abc import Collection, Iterator
from functools import lru_cache
from itertools import combinations

from engine.game.cards import PACK, Card, Suit, Trumps, arrange
from engine.game.declarations import AnnouncementKind, belote_cards
from engine.game.rules import Rules
from engine.game.seats import Seat
from engine.game.trick import Play, Trick, beats, obligation
from engine.game.view import View

Hands = dict[Seat, set[Card]]
"""The cards that each of the other seats may hold."""


def plays_in_turn(view: View) -> Iterator[tuple[Trick | None, Play]]:
    """Yield each card of the deal, with the trick as its player found it."""
    for trick in (*view.tricks, view.trick) if view.trick else view.tricks:
        for index, play in enumerate(trick.plays):
            yield Trick(trick.trumps, trick.plays[:index]) if index else None, play


# Each lesson and answer goes over all the deal's cards again.
@lru_cache(maxsize=1024)
def ruled_out(rules: Rules, trick: Trick | None, play: Play) -> frozenset[Card]:
    """Return the cards that a player can't hold, as any of them would have barred their play."""
    seat, card = play
    if trick is None or (card.suit is trick.led and card.suit not in trick.trumps.suits):
        return frozenset()
    return frozenset(
        other
        for other in PACK
        if other.suit in (trick.led, trick.trumps.suit)
        and other != trick.best.card
        and obligation(rules, seat, (card, other), trick).breach(card)
    )


def unseen(view: View) -> frozenset[Card]:
    """Return the cards that are still in the other players' hands."""
    return frozenset(PACK).difference(view.hand, (play.card for play in view.plays))


def placed(view: View) -> dict[Card, Seat]:
    """Return the cards whose holder was made public: the turned one, and those announced."""
    holders = {card: one.seat for one in view.shown for card in one.cards}
    if view.taker and view.auction.turned:
        holders[view.auction.turned] = view.taker
    for said in view.announcements:
        if said.call is AnnouncementKind.BELOTE:
            holders |= dict.fromkeys(belote_cards(said.card.suit), said.seat)
    return holders


def possible(view: View) -> Hands:
    """Return the cards that each of the other seats may still hold."""
    holders, unseen_cards = placed(view), unseen(view)
    hands = {
        seat: {card for card in unseen_cards if holders.get(card, seat) is seat}
        for seat in Seat
        if seat is not view.seat
    }
    for trick, play in plays_in_turn(view):
        if play.seat in hands:
            hands[play.seat] -= ruled_out(view.rules, trick, play)
    # Where some seats are filled by cards that only they can have, they have no others.
    for seats in _groups(hands):
        theirs = _only_with(hands, seats)
        if len(theirs) == sum(view.cards_left[seat] for seat in seats):
            for seat in seats:
                hands[seat] &= theirs
    return hands


def may_lack(view: View, hands: Hands, seat: Seat, suit: Suit) -> bool:
    """Tell whether the unseen cards can lie so that a seat has none of a suit."""
    without = hands | {seat: {card for card in hands[seat] if card.suit is not suit}}
    unseen_cards = set().union(*hands.values())
    return all(
        len(unseen_cards.difference(*(without[one] for one in hands if one not in seats)))
        <= sum(view.cards_left[one] for one in seats)
        for seats in ((), *_groups(hands))
    )


def _groups(hands: Hands) -> Iterator[tuple[Seat, ...]]:
    return (seats for size in range(1, len(hands)) for seats in combinations(hands, size))


def _only_with(hands: Hands, seats: tuple[Seat, ...]) -> set[Card]:
    inside = set().union(*(hands[seat] for seat in seats))
    return inside.difference(*(hands[seat] for seat in hands if seat not in seats))


def winning_card(view: View) -> Card | None:
    """Return the card to play now, if the seat wins this trick and all the others itself.

    The proof holds however the unseen cards lie and are played, partner's included. It still
    holds at the seat's next turn, so asking again at each one plays the deal out.
    """
    if not (view.obligation and view.contract and view.seat):
        return None
    trumps, unseen_cards = view.contract.trumps, unseen(view)
    # Trumps first, and each suit from the top: the order in which the proof leads them.
    cards = arrange(view.obligation.cards, trumps)
    if view.trick is None:
        return cards[0] if _wins_every_trick(view.hand, unseen_cards, trumps) else None
    for card in cards:
        rest_of_hand = [one for one in view.hand if one != card]
        trick = view.trick_with(Play(view.seat, card))
        if _surely_takes(trick, card, unseen_cards) and _wins_every_trick(
            rest_of_hand, unseen_cards, trumps
        ):
            return card
    return None


def _surely_takes(trick: Trick, card: Card, unseen_cards: Collection[Card]) -> bool:
    """Tell whether the card just played takes the trick, whatever comes after it."""
    safe = trick.complete or not any(beats(other, card, trick.trumps) for other in unseen_cards)
    return trick.best.card == card and safe


def _wins_every_trick(
    hand: Collection[Card], unseen_cards: Collection[Card], trumps: Trumps
) -> bool:
    """Tell whether a hand on lead wins every trick. At worst, one seat has all of a suit."""
    for suit in Suit:
        own = sorted((card.strength(trumps) for card in hand if card.suit is suit), reverse=True)
        theirs = [card.strength(trumps) for card in unseen_cards if card.suit is suit]
        # Once they have none left, the low cards win too.
        if any(strength < max(theirs) for strength in own[: len(theirs)]):
            return False
        if suit is trumps.suit and len(own) < min(len(theirs), len(hand)):
            return False
    return True
