"""What happens after each of some moves, in the same imagined deals, from one seat's view."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.coaching.trials import Endings, play_move
from engine.game.cards import Card
from engine.game.moves import Move
from engine.game.scoring import LAST_TRICK_POINTS
from engine.game.view import View
from engine.players import Agreement
from engine.players.choice import dice_seed
from engine.players.medium import know
from engine.search.auction_trials import BidScratch
from engine.search.compiling import record
from engine.search.imagining import Imagination, imagine_play
from engine.search.knowledge import CARDS, NUMBERS, OPEN_NUMBERS, trumps_of
from engine.search.playouts import Scratch

ByDeal = NDArray[Any]
"""One figure, or one row of them, for each imagined deal."""

_KEY = b"comparison"


class Outcomes:
    """How the deals ended after a move. "We" are the mover's team."""

    def __init__(self, view: View, move: Move, endings: ByDeal) -> None:
        assert view.seat
        self.view, self.move, self._endings = view, move, endings
        self._seat = view.auction.order.index(view.seat)
        self.margin: ByDeal = endings["margin"]
        self.utility: ByDeal = endings["utility"]
        """The margin, or near the end of a match, mostly the chance of winning it."""
        self.passed: ByDeal = endings["taker"] < 0
        self.ours: ByDeal = ~self.passed & (endings["taker"] % 2 == self._seat % 2)
        self.theirs: ByDeal = ~self.passed & ~self.ours
        self.made: ByDeal = endings["made"] > 0
        self.fell: ByDeal = endings["made"] < 0
        self.doubled: ByDeal = endings["doubling"] > 0


class CardOutcomes(Outcomes):
    """How each trick went too. The first column is the trick on the table."""

    move: Card

    def __init__(self, view: View, move: Card, endings: ByDeal) -> None:
        super().__init__(view, move, endings)
        assert view.contract
        trumps, done = view.contract.trumps, len(view.tricks)
        self._numbers, self.pack = NUMBERS[trumps], CARDS[trumps]
        cards = endings["cards"].copy()
        cards[:, : len(view.plays)] = [self._numbers[play.card] for play in view.plays]
        self._tricks = cards.reshape(-1, 8, 4)[:, done:]
        self._winners = endings["winners"][:, done:]
        self._points = np.array([card.points(trumps) for card in self.pack])
        self._is_trump = self._tricks < (8 if trumps.suit else 0)
        self.won: ByDeal = self._winners % 2 == self._seat % 2
        self.by_partner: ByDeal = self._winners == self._seat ^ 2
        self.ruffed: ByDeal = ~self._is_trump[:, :, 0] & self._is_trump.any(axis=2)
        self.points: ByDeal = self._points[self._tricks].sum(axis=2)
        self.plain_points: ByDeal = (self._points[self._tricks] * ~self._is_trump).sum(axis=2)
        self.card_points: ByDeal = (self.points * self.won).sum(axis=1)
        """What our tricks bring from here on, whatever becomes of the contract."""
        self.card_points += LAST_TRICK_POINTS * self.won[:, -1]

    def home(self, card: Card) -> ByDeal:
        """Tell whether a card that is still in play ends in one of our tricks."""
        return self._home[:, self._numbers[card]]

    def best_on_this_trick(self) -> ByDeal:
        """Return the index in `pack` of the card that takes the trick on the table."""
        cards, trumps = self._tricks[:, 0], self._is_trump[:, 0]
        strength = (cards % 8 + 1) * (cards // 8 == cards[:, :1] // 8) + trumps * (cards + 9)
        best: ByDeal = cards[np.arange(len(cards)), strength.argmax(axis=1)]
        return best

    def wins_later(self, card: Card) -> ByDeal:
        """Tell whether one of the mover's cards takes a later trick itself."""
        within = (self._tricks == self._numbers[card]).any(axis=2)
        wins: ByDeal = (within & (self._winners == self._seat))[:, 1:].any(axis=1)
        return wins

    def trick_gain(self, other: "CardOutcomes") -> ByDeal:
        """Return the points that this trick's cards bring us, less those they do after `other`."""
        cards = self._tricks[:, 0]
        gained = np.take_along_axis(self._home.astype(int) - other._home, cards, axis=1)
        points: ByDeal = (gained * self._points[cards]).sum(axis=1)
        return points

    @cached_property
    def _home(self) -> ByDeal:
        home = np.zeros((len(self.won), 32), bool)
        np.put_along_axis(home, self._tricks.reshape(len(home), -1), self.won.repeat(4, 1), axis=1)
        return home


class _Playouts:
    """The space in which one seat's imagined deals are played. They depend only on its view."""

    def __init__(self, view: View, agreement: Agreement) -> None:
        self._knowledge = know(view, agreement)
        self._imagination, self._space, self._trial = (
            record(Imagination),
            record(BidScratch),
            record(Scratch),
        )
        self._imagination.dice.state = self._space.dice.state = dice_seed(view, _KEY)

    def imagine(self) -> None:
        if not imagine_play(self._imagination, self._knowledge):
            raise ValueError("no deal fits this view")

    def play(self, move: int) -> ByDeal:
        endings = record(Endings)
        play_move(self._imagination, self._space, self._knowledge, self._trial, move, endings)
        return np.asarray(endings.deals)


def card_outcomes(
    view: View, cards: Sequence[Card], agreement: Agreement, batches: int
) -> list[CardOutcomes]:
    """Play each card out in the same batches of imagined deals."""
    playouts, numbers = _Playouts(view, agreement), NUMBERS[trumps_of(view)]
    endings_by_card: dict[Card, list[ByDeal]] = {card: [] for card in cards}
    for _ in range(batches):
        playouts.imagine()
        for card in cards:
            endings_by_card[card].append(playouts.play(numbers[card]))
    return [CardOutcomes(view, card, np.concatenate(endings_by_card[card])) for card in cards]


def bid_outcomes(view: View, bid: Move, agreement: Agreement, batches: int) -> Outcomes:
    """Play a bid out, in deals that are the same for any bid."""
    playouts = _Playouts(view, agreement)
    numbers = NUMBERS[None] if view.auction.turned else OPEN_NUMBERS
    return Outcomes(
        view, bid, np.concatenate([playouts.play(numbers[bid]) for _ in range(batches)])
    )
