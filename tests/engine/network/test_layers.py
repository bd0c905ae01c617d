from importlib.resources import files
from random import Random

import numpy as np
import pytest

from engine.game.rules import RULE_SETS
from engine.game.view import view_of
from engine.network.inputs import Sight
from engine.network.layers import ONE, OUTPUTS, Neurons, consider, trained
from engine.players import second_opinion
from engine.search.compiling import record
from engine.search.imagining import Imagination
from engine.search.knowledge import encode, to_bits
from tests.engine.players.test_auctions import NOTHING, south_after
from tests.engine.positions import cards, random_deal
from training.weights import real, rounded


def in_real_numbers(words):
    first, *inner, last = real(trained())

    def apply(layer, inputs):
        return layer[0] @ np.maximum(inputs, 0) + layer[1]

    trunk = apply(first, np.unpackbits(words.astype("<u4").view(np.uint8), bitorder="little"))
    for up, down in zip(inner[::2], inner[1::2], strict=True):
        trunk = trunk + apply(down, apply(up, trunk))
    return apply(last, trunk)


@pytest.mark.parametrize("name", RULE_SETS)
def test_the_integers_follow_the_real_numbers(name):
    for deal in random_deal(RULE_SETS[name], Random(1))[:-1:9]:
        sight, neurons = record(Sight), record(Neurons)
        consider(trained(), neurons, sight, encode(view_of(deal, deal.turn)), 0)
        outputs = np.asarray(neurons.outputs)[:OUTPUTS] / ONE
        assert outputs == pytest.approx(in_real_numbers(np.asarray(sight.words)), abs=0.25)


def test_the_weights_are_integers_and_under_4_mb():
    assert all(np.issubdtype(one.dtype, np.integer) for one in trained())
    assert len(files("engine.network").joinpath("weights.npz").read_bytes()) < 4_000_000


def test_the_weights_survive_a_trip_to_the_trainer():
    again = rounded(real(trained()))
    assert all(np.array_equal(*both) for both in zip(again, trained(), strict=True))


def test_it_guesses_the_best_trumps_to_be_with_the_bidder():
    view = south_after("pass 100H pass pass pass", NOTHING, place=0)
    guessed, jack = record(Imagination), to_bits(cards("JH"), view.contract.trumps)
    second_opinion(view, b"").imagine(guessed)
    assert sum(bool(deal.dealt[1] & jack) for deal in guessed.deals) > 0.6 * len(guessed.deals)
    assert all(sum(deal.dealt) == 2**32 - 1 for deal in guessed.deals)
