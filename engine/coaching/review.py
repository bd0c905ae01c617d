"""The analysis of a finished deal, for one seat."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from engine.coaching.comparison import expected_margin
from engine.coaching.judging import Judgement, Mistake, judge
from engine.game.cards import Card
from engine.game.deal import Deal
from engine.game.match import Match
from engine.game.moves import Move
from engine.game.seats import Seat
from engine.players import DEFAULT, Agreement
from engine.search import perfect_margins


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
    judgement: Judgement | None = None
    """Only if the reader made it, and had a choice."""
    hindsight: Hindsight | None = None

    @property
    def mistake(self) -> Mistake | None:
        return self.judgement.mistake if self.judgement else None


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
    view = match.view(match.deal.turn)
    expected = expected_margin(view, move, agreement)
    if not own or len(view.legal) == 1:
        return ReviewedMove(step, move, expected)
    hindsight = _hindsight(match.deal, move) if isinstance(move, Card) else None
    return ReviewedMove(
        step, move, expected, judge(view, match.seed.key, move, agreement), hindsight
    )


def _hindsight(deal: Deal, played: Card) -> Hindsight:
    margins = perfect_margins(deal)
    best = max(margins, key=lambda card: (margins[card], card == played))
    return Hindsight(best, margins[best] - margins[played])
