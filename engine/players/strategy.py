"""How a computer that thinks is put together: who suggests, what filters, and who values."""

from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from engine.game.cards import Card
from engine.game.moves import Move
from engine.game.view import View
from engine.players import medium
from engine.players.choice import Choice
from engine.players.conventions import Agreement
from engine.search.compiling import record
from engine.search.knowledge import BIDS, CARDS, OPEN_BIDS, trumps_of
from engine.search.position import Position
from engine.search.reasons import Reason


class Situation:
    """All that the seat to move has to go on."""

    def __init__(self, view: View, key: bytes, agreement: Agreement) -> None:
        self.view, self.key = view, key
        self.knowledge, self.position = medium.know(view, agreement), record(Position)
        self.usual = medium.choose(view, self.knowledge, self.position)
        """The conventional move."""
        self.in_open_auction = not (view.contract or view.auction.turned)

    @cached_property
    def moves(self) -> tuple[Move, ...]:
        """The move of each number, as compiled code has them."""
        if self.in_open_auction:
            return OPEN_BIDS
        return CARDS[trumps_of(self.view)] if self.view.contract else BIDS


@dataclass(frozen=True, slots=True)
class Candidates:
    """The moves that are worth valuing."""

    baseline: Move
    """The move to make unless another is found better."""
    handicaps: Mapping[Move, int]
    """The advantage over the baseline that each other move needs, in hundredths of a point."""
    most_losses: Mapping[Move, int] = field(default_factory=dict)
    """For some, in how many imagined deals of 100 they may do worse than the baseline."""

    def without(self, moves: Container[Move]) -> "Candidates":
        kept = {move: one for move, one in self.handicaps.items() if move not in moves}
        return Candidates(self.baseline, kept)


class Valued(NamedTuple):
    best: Move
    gain: float = 0.0
    """The points a deal that it scored over the baseline."""


Suggester = Callable[[Situation], Candidates]
Filter = Callable[[Situation, Candidates], Candidates]
Valuer = Callable[[Situation, Candidates], Valued]


@dataclass(frozen=True, slots=True)
class Strategy:
    suggest: Suggester
    value: Valuer
    filters: tuple[Filter, ...] = ()

    def choose(self, situation: Situation) -> Choice:
        """Choose a move, with the conventional one's reason if it is that."""
        usual = situation.usual
        if len(situation.view.legal) == 1:
            return usual
        candidates = self.suggest(situation)
        for narrow in self.filters:
            candidates = narrow(situation, candidates)
        best, gain = Valued(candidates.baseline)
        if candidates.handicaps.keys() - {best}:
            best, gain = self.value(situation, candidates)
        if best == usual.move:
            return usual
        cards = (best,) if isinstance(best, Card) else ()
        choice = Choice(best, Reason.EXPERIENCE, cards, usual.move)
        if candidates.baseline != usual.move or (gain <= 0 and candidates.handicaps[best] < 0):
            return choice
        reason = Reason.SEARCH_POINTS if gain > 0 else Reason.SEARCH_MATCH
        return replace(choice, reason=reason, gain=gain)
