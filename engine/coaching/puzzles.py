"""Positions in which one move, or its equals, is clearly best from the seat's view alone.

Two judges must agree: Hard's search, and the network's playouts. Neither sees the other hands.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from hashlib import sha256

from engine.coaching.comparison import Comparison, compare
from engine.game.cards import Card
from engine.game.deal import Deal
from engine.game.match import Match
from engine.game.moves import PASS, Move, Offer
from engine.game.open_auction import MULTIPLIERS
from engine.game.rules import AUCTIONED, Rules
from engine.game.seed import Seed
from engine.game.view import View, view_of
from engine.players import (
    DEFAULT,
    Agreement,
    Choice,
    Level,
    Reason,
    appraise,
    choose,
    second_opinion,
)

CLEAR_CARD, CLEAR_BID = 8, 16
"""The margin that every wrong move gives up, with a turned card. An auction doubles it."""
_EQUAL_SHARE = 0.15
"""A move that gives up no more than this share of that is as good as the best."""
_PLAYOUTS, _STANDARD_ERRORS = 96, 3
_MOST_OFFERS = 3
_FEWEST_CARDS = 3
"""A choice between two cards is too easy to guess."""
_PROMISING_DOUBT = 300
"""A position is searched only if the network, at a glance, doubts the tempting move this much."""

Costs = Mapping[Move, int | None]
"""The moves to choose from, each with the margin that it gives up: 0 if it is right.

All are None where the judges find no move clearly best.
"""


@dataclass(frozen=True)
class Puzzle:
    deal: Deal
    """Up to the move to find. It stands alone, as a match's first deal. Show only its view."""
    costs: Costs
    agreement: Agreement = DEFAULT

    @property
    def view(self) -> View:
        return view_of(self.deal, self.deal.turn)

    @property
    def right(self) -> list[Move]:
        return [move for move, cost in self.costs.items() if cost == 0]

    @property
    def wrong(self) -> list[Move]:
        """The wrong moves, the least costly first."""
        costs = {move: cost for move, cost in self.costs.items() if cost}
        return sorted(costs, key=costs.__getitem__)

    @property
    def obvious(self) -> Choice:
        return choose(Level.MEDIUM, self.view, b"", self.agreement)

    @property
    def trap(self) -> bool:
        """Whether the obvious move is wrong."""
        return self.obvious.move in self.wrong

    @property
    def best(self) -> Choice:
        """The right move to explain. There must be one."""
        if (obvious := self.obvious).move in self.right:
            return obvious
        move = self.right[0]
        return Choice(move, Reason.SEARCH_POINTS, (move,) if isinstance(move, Card) else ())

    def lesson(self, answer: Move | None = None) -> Comparison | None:
        """Tell what the best move gains over a wrong answer, or else over the tempting move."""
        tempting = self.obvious.move if self.trap else self.wrong[0]
        others = (one for one in dict.fromkeys((answer, tempting)) if one and one in self.wrong)
        found = (compare(self.view, self.best.move, one, self.agreement) for one in others)
        return next((one for one in found if one.proven), None)


def judge_moves(
    view: View, key: bytes, agreement: Agreement = DEFAULT, wanted: Iterable[Move] = ()
) -> Costs:
    """Have both judges weigh a position. Of an open auction's offers, keep a few and the wanted."""
    wanted = {*wanted, choose(Level.MEDIUM, view, key, agreement).move}
    margins = appraise(view, key, wanted, agreement)
    moves, clear = _options(margins, wanted), _clear_margin(view)
    behind = {move: max(margins.values()) - margins[move] for move in moves}
    right = [move for move in moves if behind[move] <= _EQUAL_SHARE * clear]
    wrong = [move for move in moves if behind[move] >= clear]
    unclear = dict.fromkeys(moves)
    if not wrong or len(right) + len(wrong) < len(moves):
        return unclear
    outcomes = second_opinion(view, key, agreement).play_out(moves, _PLAYOUTS)
    played = {move: one.margins for move, one in zip(moves, outcomes, strict=True)}
    for gains in (played[one] - played[other] for one in right for other in wrong):
        if gains.mean() < max(clear / 2, _STANDARD_ERRORS * gains.std() / _PLAYOUTS**0.5):
            return unclear
    means = [played[move].mean() for move in right]
    if max(means) - min(means) > clear / 2:
        return unclear
    return {move: round(behind[move]) if move in wrong else 0 for move in moves}


def search(rules: Rules, seeds: Iterable[Seed], trap: bool) -> Iterator[Puzzle | None]:
    """Look for a puzzle in each seed's first deal, as computers play it.

    It yields None after each small piece of work, so that the caller can give way.
    """
    for seed in seeds:
        positions = _positions(rules, seed)
        yield None
        for deal in positions:
            if not _promising(view := view_of(deal, deal.turn), trap):
                continue
            puzzle = Puzzle(deal, judge_moves(view, seed.key))
            yield None
            guessable = len(puzzle.right) > len(puzzle.wrong)
            if puzzle.right and not guessable and puzzle.trap == trap and puzzle.lesson():
                yield puzzle
                # A second one would show cards that the first hides.
                break


def _positions(rules: Rules, seed: Seed) -> list[Deal]:
    """Play a deal, and return the positions that offer a choice, in an order of the seed's."""
    deal, found = Match.start(rules, seed).deal, []
    while deal.turn:
        found += [deal] * (len(deal.legal) > 1)
        deal = deal.play(choose(Level.MEDIUM, view_of(deal, deal.turn), seed.key).move)
    return sorted(found, key=lambda one: sha256(seed.key + bytes(len(one.moves))).digest())


def _promising(view: View, trap: bool) -> bool:
    if view.contract and len(view.legal) < _FEWEST_CARDS:
        return False
    opinion, obvious = second_opinion(view, b""), choose(Level.MEDIUM, view, b"").move
    if trap:
        return opinion.doubts.get(obvious, 0) >= _PROMISING_DOUBT
    # Most obvious bids are a pass on a poor hand, where there is nothing to find.
    worth_asking = obvious is not PASS
    doubted = sum(doubt >= _PROMISING_DOUBT for doubt in opinion.doubts.values())
    return worth_asking and opinion.favourite == obvious and 2 * doubted >= len(view.legal)


def _options(margins: Mapping[Move, float], wanted: set[Move]) -> list[Move]:
    """Keep every card, pass and double, and the best offer in each of the best few trumps."""
    offers = sorted((one for one in margins if isinstance(one, Offer)), key=margins.__getitem__)
    best_by_trumps = sorted({one.trumps: one for one in offers}.values(), key=offers.index)
    kept = {*best_by_trumps[-_MOST_OFFERS:], *wanted}
    return [move for move in margins if move in kept or not isinstance(move, Offer)]


def _clear_margin(view: View) -> float:
    margin = CLEAR_CARD if view.contract else CLEAR_BID
    if view.rules.variant not in AUCTIONED:
        return margin
    doubled = MULTIPLIERS[view.rules.variant][view.contract.doubling] if view.contract else 1
    return 2 * margin * doubled * view.rules.deal_worth
