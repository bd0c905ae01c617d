"""What the network makes of a move. It owes nothing to the hand-written rules of play."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from engine.game.moves import Move
from engine.network.inputs import EVERYONE
from engine.network.layers import ONE, consider, trained
from engine.network.playouts import Mind, guess_deals, play_moves
from engine.players.choice import dice_seed
from engine.players.strategy import Situation
from engine.search.compiling import Numbers, record
from engine.search.imagining import DEALS, Imagination
from engine.search.playouts import Scratch


class Played(NamedTuple):
    """How a move did for the seat's team, in each of some deals."""

    margins: Numbers
    utilities: Numbers


class Opinion:
    """The network's, of one situation. `strangers` are the seats that it doesn't play itself."""

    def __init__(self, situation: Situation, strangers: int = EVERYONE) -> None:
        self._situation, self._mind = situation, record(Mind)
        sight, neurons = self._mind.sight, self._mind.neurons
        consider(trained(), neurons, sight, situation.knowledge, strangers)
        likings = np.asarray(neurons.outputs)[sight.actions[: sight.count]]
        doubts = (100 * (likings.max() - likings) // ONE).tolist()
        moves = (situation.moves[number] for number in sight.moves[: sight.count])
        self.doubts: dict[Move, int] = dict(zip(moves, doubts, strict=True))
        """By how much it likes each move less than the best, in hundredths of log odds.

        It has no opinion of a bid over 160, or of one in a suit that the hand doesn't hold.
        """
        self.favourite = min(self.doubts, key=self.doubts.__getitem__)

    def imagine(self, imagination: Imagination) -> None:
        """Make a batch of deals, by where it guesses each card to be."""
        if not guess_deals(self._mind, imagination, self._situation.knowledge):
            raise ValueError("no deal fits this view")

    def play_out(self, moves: Sequence[Move], deals: int) -> list[Played]:
        """Play all four hands on after each of some legal moves, in the same guessed deals."""
        situation, imagination = self._situation, record(Imagination)
        imagination.dice.state = dice_seed(situation.view, situation.key)
        numbers = np.array([situation.moves.index(move) for move in moves])
        mind, scratch, batches = record(Mind), record(Scratch), []
        for first in range(0, deals, DEALS):
            imagination.short_batch = min(deals - first, DEALS)
            self.imagine(imagination)
            batches.append(batch := np.zeros((len(moves), imagination.short_batch, 2), np.int64))
            play_moves(trained(), mind, imagination, situation.knowledge, scratch, numbers, batch)
        return [Played(*one.T) for one in np.concatenate(batches, axis=1)]
