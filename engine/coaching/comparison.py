"""Two moves compared, from the view of the seat to move. numba loads with the first comparison.

There are two judges. The first plays both moves out by the club conventions, and says what the
better one gains. The second is the network. Nothing is told where they disagree.
"""

from dataclasses import dataclass, replace
from functools import partial

from engine.coaching.bid_claims import BidFacts, rules_out_bidding, trumps_passed_over
from engine.coaching.gains import NO_GAIN, Gain, GainKind
from engine.coaching.prospects import Prospect, prospects
from engine.game.cards import Card, Suit
from engine.game.moves import DOUBLE, PASS, Move, Offer
from engine.game.view import View
from engine.players import DEFAULT, Agreement, Choice, Convention

_BATCHES, _CHART_BATCHES = 3, 1
"""How many batches of 200 imagined deals are played: for a comparison, and for one move alone."""


@dataclass(frozen=True, slots=True)
class Comparison:
    better: Move
    other: Move
    gains: tuple[Gain, ...]
    """At most two, in the order to tell them. If the better move gains nothing, one may say so."""
    leaves: Convention | None = None
    """The convention that the better move leaves."""
    margin: float = 0.0
    card_points: float = 0.0
    """These two are what the better move gains on average, by the first judge."""
    confirmed: bool = False
    """Both judges find that it does better."""

    @property
    def explained(self) -> bool:
        return bool(self.gains) and self.gains[0].kind not in NO_GAIN

    @property
    def proven(self) -> bool:
        return self.confirmed and self.explained


def compare(view: View, better: Move, other: Move, agreement: Agreement = DEFAULT) -> Comparison:
    """Play two legal moves out in the same imagined deals, and tell what the first gains."""
    from engine.coaching.outcomes import bid_outcomes, card_outcomes
    from engine.coaching.second_judge import leaning
    from engine.coaching.weighing import between_bids, between_cards, is_ahead, mean

    second_judge, card_points = partial(leaning, view, better, other, agreement), 0.0
    if isinstance(better, Card) and isinstance(other, Card):
        first, second = card_outcomes(view, (better, other), agreement, _BATCHES)
        leans = second_judge(thorough=is_ahead(first, second))
        confirmed, gains = between_cards(first, second, agreement, leans)
        margin = mean(first.margin - second.margin)
        card_points = mean(first.card_points - second.card_points)
    else:
        one, two = (bid_outcomes(view, bid, agreement, _BATCHES) for bid in (better, other))
        confirmed, gains = between_bids(one, two, second_judge(thorough=is_ahead(one, two)))
        margin = mean(one.margin - two.margin)
    return Comparison(
        better, other, tuple(gains), margin=margin, card_points=card_points, confirmed=confirmed
    )


def expected_margin(view: View, move: Move, agreement: Agreement = DEFAULT) -> float:
    """Return the deal's margin that the seat's team can expect after a move."""
    from engine.coaching.outcomes import bid_outcomes, card_outcomes

    if isinstance(move, Card):
        return float(card_outcomes(view, (move,), agreement, _CHART_BATCHES)[0].margin.mean())
    return float(bid_outcomes(view, move, agreement, _CHART_BATCHES).margin.mean())


def compare_hint(view: View, choice: Choice, agreement: Agreement = DEFAULT) -> Comparison | None:
    """Compare a hint with the most natural other move, if there is any other."""
    from engine.coaching.outcomes import card_outcomes

    move = choice.move
    if len(view.legal) == 1:
        return None
    if not isinstance(move, Card):
        facts = BidFacts(view, choice)
        comparison = compare(view, move, choice.overruled or _rival_bid(facts), agreement)
        level = not comparison.explained and all(
            gain.kind is not GainKind.UNLIKELY_BID for gain in comparison.gains
        )
        return replace(comparison, gains=()) if level and rules_out_bidding(facts) else comparison
    tried = card_outcomes(view, rival_cards(view, move), agreement, 1)
    other = max(tried, key=lambda outcomes: int(outcomes.utility.sum())).move
    comparison = compare(view, move, other, agreement)
    # That a card of another kind happens to come to the same would only undo the hint's reason.
    alike = other.suit is move.suit and other.points(view.trumps) == move.points(view.trumps)
    same = comparison.gains == (Gain(GainKind.SAME),)
    return replace(comparison, gains=()) if same and not alike else comparison


def compare_usual(view: View, choice: Choice, agreement: Agreement = DEFAULT) -> Comparison | None:
    """Compare a computer's choice with the usual move, if it overruled that."""
    if choice.overruled is None:
        return None
    comparison = compare(view, choice.move, choice.overruled, agreement)
    return replace(comparison, leaves=choice.breaks)


_HIGH_POINTS = 9
"""The points from which a card is one that a player thinks twice about."""


def rival_cards(view: View, card: Card) -> list[Card]:
    """List the legal cards that do something else than this one, or failing that, all others."""
    plans = {one.card: _purpose(view, one) for one in prospects(view)}
    others = [one for one in plans if one != card]
    return (
        [one for one in others if plans[one] != plans[card]]
        or [one for one in others if one.suit is not card.suit]
        or others
    )


def _rival_bid(facts: BidFacts) -> Move:
    """Return a pass or, for a pass, the cheapest bid in the trumps that its reason speaks of."""
    others = [one for one in facts.view.legal if one != facts.bid]
    if PASS in others:
        return PASS
    if facts.view.auction.turned:
        return max((one for one in others if isinstance(one, Suit)), key=facts.promise)
    trumps = trumps_passed_over(facts)
    if DOUBLE in others and trumps is facts.trumps:
        return DOUBLE
    bids = (one for one in others if isinstance(one, Offer) and one.trumps is trumps)
    return min(bids, key=lambda one: one.value, default=others[0])


def _purpose(view: View, prospect: Prospect) -> tuple[bool, ...]:
    card, trick = prospect.card, prospect.trick
    big = card.points(trick.trumps) >= _HIGH_POINTS
    return card.suit is view.trumps, trick.best.card == card, big
