"""The monkey's runs. docs/testing.md says how to make them longer."""

import os

import pytest

from tests.monkey.monkey import let_loose


def _seeds(text):
    """Read `7`, `1-20` or `3,8-9`."""
    spans = [[int(end) for end in span.split("-")] for span in text.split(",")]
    return [seed for span in spans for seed in range(span[0], span[-1] + 1)]


SEEDS = _seeds(os.environ.get("MONKEY_SEEDS", "1-2"))
MOVES = int(os.environ.get("MONKEY_MOVES", "100"))
REAL = os.environ.get("MONKEY_REAL") == "1"


@pytest.mark.parametrize("seed", SEEDS)
async def test_the_bot_survives_a_monkey(seed, tmp_path):
    again = f"MONKEY_SEEDS={seed} MONKEY_MOVES={MOVES}{' MONKEY_REAL=1' * REAL} pytest tests/monkey"
    trail = tmp_path / "steps.txt"
    async with let_loose(seed, tmp_path, paced=seed % 2 == 1, real=REAL) as monkey:
        try:
            await monkey.run(MOVES)
        finally:
            trail.write_text("\n".join(monkey.steps), encoding="utf-8")
            print(f"To repeat: {again}\nAll {len(monkey.steps)} steps: {trail}")
    if monkey.faults:
        pytest.fail(monkey.report(), pytrace=False)
    assert monkey.reached >= monkey.goals, f"seed {seed} didn't get deep enough"
