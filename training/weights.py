"""Between the trainer's real numbers and the engine's integers."""

from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from engine.network.layers import BLOCKS, INPUTS, ONE, OUTPUTS, SCALE_BITS, WIDTH, Weights

Layer = tuple[NDArray[np.floating], NDArray[np.floating]]
"""Weights by output and input, and biases."""

_SHAPES = [(WIDTH, INPUTS), *[(WIDTH, WIDTH)] * 2 * BLOCKS, (OUTPUTS, WIDTH)]


def rounded(layers: list[Layer]) -> Weights:
    """Round each weight to a byte, on a scale for each output."""
    rows, scales, biases = [], [], []
    for weights, bias in layers:
        scale, spare = np.maximum(abs(weights).max(axis=1), 1e-9) / 127, (0, WIDTH - len(bias))
        rows.append(np.pad(np.rint(weights / scale[:, None]).T, ((0, 0), spare)))
        scales.append(np.pad(np.rint(scale * (1 << SCALE_BITS)), spare))
        biases.append(np.pad(np.rint(bias * ONE), spare))
    matrix = np.ascontiguousarray(np.concatenate(rows), np.int8)
    return Weights(matrix, np.array(scales, np.int64), np.array(biases, np.int64))


def real(weights: Weights) -> list[Layer]:
    """Undo `rounded`, as far as it can be."""
    starts = accumulate((inputs for _, inputs in _SHAPES), initial=0)
    return [
        (
            (weights.rows[start : start + inputs] * scales / (1 << SCALE_BITS)).T[:outputs],
            biases[:outputs] / ONE,
        )
        for (outputs, inputs), start, scales, biases in zip(
            _SHAPES, starts, weights.scales, weights.biases, strict=False
        )
    ]
