"""The network itself: a layer from the input bits, two residual blocks, and a layer of outputs.

All of it is in integers, so every machine gets the same figures.
"""

from functools import cache
from importlib.resources import files
from typing import Annotated, NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.network.inputs import ACTIONS, WORDS, Sight, observe
from engine.search.bits import lowest, without_lowest
from engine.search.compiling import Int32, Numbers, compiled, entry
from engine.search.knowledge import Knowledge

INPUTS, WIDTH, BLOCKS = 32 * WORDS, 512, 2
OUTPUTS = ACTIONS + 3 * 32
"""A liking for each move, and then for each other seat's holding each card."""
ONE = 1 << 8
"""The unit of a neuron, and so of a liking: the natural logarithm of a move's odds."""
SCALE_BITS = 24
_HALF = 1 << SCALE_BITS - 1
_MOST = (1 << 15) - 1
"""A neuron is capped here, so that a sum of `WIDTH` products fits 32 bits."""


class Weights(NamedTuple):
    rows: NDArray[np.int8]
    """For each input of each layer in turn, its weight in each of that layer's outputs."""
    scales: Numbers
    """By layer and output: what its weights count for, shifted up by `SCALE_BITS`."""
    biases: Numbers


@cache
def trained() -> Weights:
    """Load the weights that come with the package."""
    with files(__package__).joinpath("weights.npz").open("rb") as file, np.load(file) as stored:
        return Weights(*(stored[name] for name in Weights._fields))


class Neurons:
    """Scratch memory for one pass."""

    active: int
    """How many inputs of the next layer aren't zero. Most are, and cost nothing."""
    rows: Annotated[list[Int32], INPUTS + 4]
    values: Annotated[list[Int32], INPUTS + 4]
    sums: Annotated[list[Int32], WIDTH]
    trunk: Annotated[list[int], WIDTH]
    """What the blocks add to."""
    outputs: Annotated[list[int], WIDTH]


@compiled
def _apply(weights: Weights, neurons: Neurons, layer: int, width: int) -> None:
    """Set `outputs` to one layer's, from the active inputs."""
    sums, rows, values = neurons.sums, neurons.rows, neurons.values
    for spare in range(neurons.active, neurons.active + 4):
        rows[spare] = values[spare] = 0
    for output in range(width):
        sums[output] = 0
    # Four rows at a time, as storing the sums costs more than multiplying.
    for first in range(0, neurons.active, 4):
        a, b = weights.rows[rows[first]], weights.rows[rows[first + 1]]
        c, d = weights.rows[rows[first + 2]], weights.rows[rows[first + 3]]
        p, q, r, s = values[first], values[first + 1], values[first + 2], values[first + 3]
        for output in range(width):
            sums[output] += p * a[output] + q * b[output] + r * c[output] + s * d[output]
    for output in range(width):
        scaled = sums[output] * weights.scales[layer, output] + _HALF >> SCALE_BITS
        neurons.outputs[output] = scaled + weights.biases[layer, output]


@compiled
def _activate(neurons: Neurons, outputs: list[int], layer: int) -> None:
    """Make the positive ones of some outputs the inputs of a layer."""
    first, active = INPUTS + WIDTH * (layer - 1), 0
    for output in range(WIDTH):
        neurons.rows[active] = first + output
        neurons.values[active] = min(outputs[output], _MOST)
        active += outputs[output] > 0
    neurons.active = active


@compiled
def run(weights: Weights, neurons: Neurons, sight: Sight) -> None:
    """Set `neurons.outputs` to the network's, for an input."""
    active = 0
    for word in range(WORDS):
        left = sight.words[word]
        while left:
            neurons.rows[active], neurons.values[active] = 32 * word + lowest(left), ONE
            active, left = active + 1, without_lowest(left)
    neurons.active = active
    for output in range(WIDTH):
        neurons.trunk[output] = 0
    for layer in range(2 * BLOCKS + 1):
        _apply(weights, neurons, layer, WIDTH)
        if layer % 2 == 0:
            for output in range(WIDTH):
                neurons.trunk[output] += neurons.outputs[output]
        _activate(neurons, neurons.outputs if layer % 2 else neurons.trunk, layer + 1)
    _apply(weights, neurons, 2 * BLOCKS + 1, OUTPUTS)


@entry
def consider(
    weights: Weights, neurons: Neurons, sight: Sight, knowledge: Knowledge, strangers: int
) -> None:
    """List a seat's moves in `sight`, and rate them in `neurons.outputs`."""
    observe(sight, knowledge, strangers)
    run(weights, neurons, sight)
