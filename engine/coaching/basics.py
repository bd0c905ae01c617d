"""The plays that the course and the tutor's rules of thumb teach. The review never marks them."""

from engine.coaching.auction import holding, standing
from engine.coaching.prospects import (
    Outlook,
    TakeAdvice,
    best_count,
    count_for,
    prospect_of,
    prospects,
    verdict_on,
)
from engine.game.cards import Card, Rank, Suit
from engine.game.moves import DOUBLE, PASS, Move, Offer
from engine.game.view import View
from engine.players import Level, Signal, choose
from engine.search import auction_system as system


def is_taught(view: View, move: Move, instead_of: Move, signal: Signal) -> bool:
    """Tell whether a learner who makes a move, and not another, is doing as they were told."""
    if isinstance(move, Card) and isinstance(instead_of, Card):
        return _taught_card(view, move, instead_of, signal)
    if view.auction.turned:
        return move == by_rule_of_thumb(view)
    return move == choose(Level.MEDIUM, view, b"").move or _taught_bid(view, move)


def by_rule_of_thumb(view: View) -> Move | None:
    """Return the take or the pass that the hand's count calls for, or None if it is close."""
    advice = verdict_on(best_count(view))
    if advice is TakeAdvice.TAKE:
        suits = (bid for bid in view.legal if isinstance(bid, Suit))
        return max(suits, key=lambda suit: count_for(view, suit))
    return PASS if advice is TakeAdvice.PASS and PASS in view.legal else None


def _taught_card(view: View, card: Card, instead_of: Card, signal: Signal) -> bool:
    if view.trick is None or view.seat is None:
        return False
    prospect = prospect_of(view, card, signal)
    trumps, outlook = view.trick.trumps, prospect.outlook
    if prospect.asks and not prospect.misleads:
        return True
    points = {one: one.points(trumps) for one in view.legal if isinstance(one, Card)}
    if view.trick.winner is view.seat.partner:
        plain = [one for one in points if one.suit not in trumps.suits]
        most = card in plain and points[card] == max(points[one] for one in plain)
        ten = card.rank is Rank.TEN and (card in plain or card.suit is view.trick.led)
        return outlook is Outlook.SURE and (ten or (most and points[card] > 0))
    if winners := [one.card for one in prospects(view) if one.trick.winner is view.seat]:
        return outlook is Outlook.SURE and card == min(winners, key=lambda c: c.strength(trumps))
    # No lesson says which of two equally cheap plain cards to give up.
    keeps_trump = instead_of.suit is trumps.suit is not card.suit
    return points[card] == min(points.values()) and (
        keeps_trump or points[card] < points[instead_of]
    )


def _taught_bid(view: View, bid: Move) -> bool:
    """The course counts fewer things than the system does."""
    last = standing(view.auction)
    if bid is DOUBLE and last and last.trumps.suit:
        return last.value >= system.HIGH_BID and not holding(view.hand, last.trumps).missing
    if not isinstance(bid, Offer) or not bid.trumps.suit:
        return False
    held = holding(view.hand, bid.trumps)
    if last is None:
        value = {0: system.STRONG_OPENING, 1: system.OPENING}.get(len(held.missing))
        ranks = {card.rank for card in held.trumps}
        count = system.BASE + system.as_trumps(ranks).opening + system.SIDE_ACE * len(held.tops)
        may_open = value is not None and len(held.trumps) >= system.FEWEST_TRUMPS
        return may_open and bid.value in (value, count - system.RESERVE)
    offers = [seat for seat, one in view.auction.spoken if isinstance(one, Offer)]
    jack = any(card.rank is Rank.JACK for card in held.trumps)
    support = system.JACK * jack + system.SIDE_ACE * len(held.tops)
    raises = offers == [view.seat and view.seat.partner] and bid.trumps is last.trumps
    return raises and bid.value == last.value + support
