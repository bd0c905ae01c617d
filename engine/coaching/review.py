"""The analysis of a finished deal, for one seat."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from engine.coaching.comparison import Comparison, compare
from engine.game.cards import Card
from engine.game.deal import Deal
from engine.game.match import Match
from engine.game.moves import Move
from engine.game.open_auction import MULTIPLIERS
from engine.game.rules import AUCTIONED
from engine.game.seats import Seat
from engine.game.view import View
from engine.players import DEFAULT, Agreement, Choice, Level, appraise, choose
from engine.search import perfect_margins

COSTLY_CARD = 6
COSTLY_BID = 15
"""The margin that a move must give up, in each of two separate estimates, to be marked."""
COSTLY_AUCTION_CARD = 15
COSTLY_AUCTION_BID = 50
"""The same in contrée and coinche, where a contract's fall moves the margin by 400 or more."""

_TO_LEAVE_A_CONVENTION = 3
"""How many times as much a move that keeps the conventions must give up to one that doesn't."""
_SECOND_OPINION = b"second opinion"


@dataclass(frozen=True, slots=True)
class Mistake:
    view: View
    """What the player knew."""
    better: Choice
    points: int
    """The margin that it gives up."""
    comparison: Comparison


@dataclass(frozen=True, slots=True)
class Hindsight:
    """The best card with every hand seen, and its margin over the one played."""

    card: Card
    points: int


@dataclass(frozen=True, slots=True)
class ReviewedMove:
    """One move of the seat under review."""

    step: int
    move: Move
    expected: float
    """The deal's margin that the seat could expect after it."""
    judged: bool = False
    """The reader made it, and had a choice."""
    mistake: Mistake | None = None
    hindsight: Hindsight | None = None


def steps(moves: Sequence[Move]) -> list[range]:
    """Split a deal's moves into rounds of bidding and tricks. A seat moves once at most in each."""
    bids = sum(not isinstance(move, Card) for move in moves)
    rounds = [range(start, min(start + 4, bids)) for start in range(0, bids, 4)]
    return rounds + [range(start, start + 4) for start in range(bids, len(moves), 4)]


def findings(
    start: Match,
    moves: Sequence[Move],
    seat: Seat,
    own: Collection[int],
    agreement: Agreement = DEFAULT,
) -> Iterator[ReviewedMove]:
    """Weigh a seat's moves one at a time. Only those whose index is in `own` are judged."""
    match = start
    for step, indexes in enumerate(steps(moves)):
        for index in indexes:
            if match.deal.turn is seat:
                yield _review_move(match, step, moves[index], index in own, agreement)
            match = match.play(moves[index])


def curve(found: Sequence[ReviewedMove], length: int, margin: int) -> tuple[float, ...]:
    """Return the expected margin at each of a deal's steps, and then its real one."""
    expected = {finding.step: finding.expected for finding in found}
    margins = [float(margin)]
    for step in reversed(range(length)):
        # A seat has no bid in a round that the end of the bidding cut short.
        margins.append(expected.get(step, margins[-1]))
    return tuple(reversed(margins))


def _review_move(
    match: Match, step: int, move: Move, own: bool, agreement: Agreement
) -> ReviewedMove:
    view, key = match.view(match.deal.turn), match.seed.key
    margins = appraise(view, key, (move,), agreement)
    if not own or len(view.legal) == 1:
        return ReviewedMove(step, move, margins[move])
    return ReviewedMove(
        step,
        move,
        margins[move],
        judged=True,
        mistake=_mistake(view, key, move, margins, agreement),
        hindsight=_hindsight(match.deal, move) if isinstance(move, Card) else None,
    )


def _mistake(
    view: View, key: bytes, move: Move, margins: dict[Move, float], agreement: Agreement
) -> Mistake | None:
    threshold = _mistake_threshold(view, move)
    if max(margins.values()) - margins[move] < threshold:
        return None
    # The better move is the hint's, so that following a hint is never marked.
    better = choose(Level.PARTNER, view, key, agreement)
    if _only_the_better_leaves(view, better.move, move, agreement):
        threshold *= _TO_LEAVE_A_CONVENTION
    if margins[better.move] - margins[move] < threshold:
        return None
    # The estimate that picked the better move is biased in its favour, so make a fresh one.
    fresh = appraise(view, key + _SECOND_OPINION, (move, better.move), agreement)
    points = fresh[better.move] - fresh[move]
    if points < threshold:
        return None
    # A mistake is marked only if the comparison can say what the better move gains.
    comparison = compare(view, better.move, move, agreement, better.breaks)
    return Mistake(view, better, round(points), comparison) if comparison.explained else None


def _only_the_better_leaves(view: View, better: Move, move: Move, agreement: Agreement) -> bool:
    """Tell whether a move kept the conventions, and the better one doesn't."""
    from engine.players.book import breach

    return bool(breach(view, better, agreement)) and not breach(view, move, agreement)


def _mistake_threshold(view: View, move: Move) -> float:
    if view.rules.variant not in AUCTIONED:
        return COSTLY_CARD if isinstance(move, Card) else COSTLY_BID
    if not isinstance(move, Card):
        return COSTLY_AUCTION_BID * view.rules.deal_worth
    # A double multiplies the estimate's error along with the score.
    assert view.contract
    times = MULTIPLIERS[view.rules.variant][view.contract.doubling]
    return COSTLY_AUCTION_CARD * times * view.rules.deal_worth


def _hindsight(deal: Deal, played: Card) -> Hindsight:
    margins = perfect_margins(deal)
    best = max(margins, key=lambda card: (margins[card], card == played))
    return Hindsight(best, margins[best] - margins[played])
