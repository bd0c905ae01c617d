"""The teacher's advice: the hint before a move, and the verdict on it afterwards.

A verdict is the comparison of the move with the hint, so the two can't contradict each other.
"""

from dataclasses import dataclass, replace
from enum import StrEnum

from engine.coaching.basics import by_rule_of_thumb, is_taught
from engine.coaching.comparison import Comparison, compare
from engine.coaching.gains import ON_THIS_TRICK
from engine.coaching.prospects import HIGH_POINTS, Outlook, prospect_of, ways_round_false_call
from engine.game.cards import Card
from engine.game.moves import PASS, Move
from engine.game.open_auction import MULTIPLIERS
from engine.game.rules import AUCTIONED
from engine.game.view import View
from engine.players import DEFAULT, Agreement, Choice, Level, Reason, choose, second_opinion

COSTLY_CARD, COSTLY_BID = 6, 15
"""The margin that a move must give up to be marked."""
COSTLY_AUCTION_CARD, COSTLY_AUCTION_BID = 15, 50
"""The same in contrée and coinche, where a contract's fall moves the margin by 400 or more."""
COSTLY_IN_TRICKS, COSTLY_HIGH_CARD = 4, 2
"""The card points that are marked whatever becomes of the contract, if the trick shows them.

The second is for when one of the two cards is worth ten points or more.
"""
_LEAST_GIFT = 3
"""A queen in place of a seven is worth a word, and in place of a jack it isn't."""
_STRONG_DOUBT = 1000
"""The network's doubt that is worth about a costly card. Such a move isn't called sound."""


@dataclass(frozen=True, slots=True)
class Mistake:
    view: View
    """What the player knew."""
    better: Choice
    points: int
    """The margin that it gives up."""
    comparison: Comparison
    in_tricks: bool = False
    """The points are card points, as the deal's score hardly depended on them."""


@dataclass(frozen=True, slots=True)
class Judgement:
    """At most one of these is set. None is where the judges disagree."""

    sound: bool = False
    mistake: Mistake | None = None
    cheaper: Card | None = None
    """The card to give up instead, when points went on their trick and no mark is due."""


class Slip(StrEnum):
    """A kind of mistake. These values are stored."""

    TIMID = "timid"
    BOLD = "bold"
    WRONG_BID = "wrong-bid"
    LEAD = "lead"
    FOLLOW = "follow"
    RUFF = "ruff"
    DISCARD = "discard"


def slip_of(move: Move, mistake: Mistake) -> Slip:
    view, better = mistake.view, mistake.better.move
    if not (isinstance(move, Card) and isinstance(better, Card) and view.contract):
        return Slip.TIMID if move is PASS else Slip.BOLD if better is PASS else Slip.WRONG_BID
    if view.trick is None:
        return Slip.LEAD
    if move.suit is view.trick.led:
        return Slip.FOLLOW
    return Slip.RUFF if view.contract.trumps.suit in (move.suit, better.suit) else Slip.DISCARD


def hint(view: View, key: bytes, agreement: Agreement = DEFAULT) -> Choice:
    """Choose as the partner would, short of anything that the tutor itself warns against."""
    choice = choose(Level.PARTNER, view, key, agreement)
    usual = choose(Level.MEDIUM, view, key, agreement)
    if view.auction.turned and not view.contract:
        by_count = by_rule_of_thumb(view) or choice.move
        usual = usual if usual.move == by_count else Choice(by_count, Reason.TAKE_STRONG_HAND)
    if choice.breaks or choice.move == usual.move:
        choice = usual
    elif is_taught(view, usual.move, choice.move, agreement.call):
        # A hint leaves what was taught only for a gain that it can show.
        proven = compare(view, choice.move, usual.move, agreement).proven
        choice = replace(choice, overruled=usual.move) if proven else usual
    return _without_false_call(view, choice, agreement) if view.contract else choice


def _without_false_call(view: View, choice: Choice, agreement: Agreement) -> Choice:
    assert isinstance(choice.move, Card)
    if not (cards := ways_round_false_call(view, choice.move, agreement.call)):
        return choice
    card = min(cards, key=second_opinion(view, b"", agreement).doubts.__getitem__)
    return Choice(card, Reason.AVOID_FALSE_CALL, (card,))


def judge(view: View, key: bytes, move: Move, agreement: Agreement = DEFAULT) -> Judgement:
    """Judge a move from what its player knew, against the hint that the same key gives."""
    better = hint(view, key, agreement)
    if better.move == move:
        return Judgement(sound=True)
    comparison = compare(view, better.move, move, agreement)
    gift, costly = _gift(view, move, better.move), comparison.margin >= _costly(view, move)
    high = max(_points(view, move), _points(view, better.move)) >= HIGH_POINTS
    wasteful = comparison.card_points >= (COSTLY_HIGH_CARD if high else COSTLY_IN_TRICKS)
    if comparison.proven and not is_taught(view, move, better.move, agreement.call):
        if costly:
            return Judgement(mistake=Mistake(view, better, round(comparison.margin), comparison))
        if wasteful and (gift or comparison.gains[0].kind in ON_THIS_TRICK):
            points = round(comparison.card_points)
            return Judgement(mistake=Mistake(view, better, points, comparison, in_tricks=True))
    if gift and isinstance(better.move, Card) and (high or comparison.card_points >= 0):
        return Judgement(cheaper=better.move)
    doubts = second_opinion(view, key, agreement).doubts
    doubt = doubts.get(move, _STRONG_DOUBT) - doubts.get(better.move, 0)
    return Judgement(sound=not costly and not wasteful and doubt < _STRONG_DOUBT)


def _points(view: View, move: Move) -> int:
    return move.points(view.contract.trumps) if view.contract and isinstance(move, Card) else 0


def _gift(view: View, move: Move, better: Move) -> bool:
    """Tell whether a card puts more points on the opponents' trick than the better one."""
    if not isinstance(move, Card) or _points(view, move) < _points(view, better) + _LEAST_GIFT:
        return False
    return prospect_of(view, move).outlook in (Outlook.LOST, Outlook.UP_TO_PARTNER)


def _costly(view: View, move: Move) -> float:
    if view.rules.variant not in AUCTIONED:
        return COSTLY_CARD if isinstance(move, Card) else COSTLY_BID
    if not view.contract:
        return COSTLY_AUCTION_BID * view.rules.deal_worth
    # A double multiplies the estimate's error along with the score.
    times = MULTIPLIERS[view.rules.variant][view.contract.doubling]
    return COSTLY_AUCTION_CARD * times * view.rules.deal_worth
