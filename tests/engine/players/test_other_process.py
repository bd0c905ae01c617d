"""The daily is fair only if a computer makes the same move in every process."""

import os
import subprocess
import sys
from pathlib import Path

from engine.game.match import Match
from engine.game.rules import CLASSIC, COINCHE, CONTREE
from engine.game.seed import SEED_BYTES, Seed
from engine.players import Level, choose


def played_deals():
    """Return a line for each game and level: the moves of its first deal that isn't passed out."""
    lines = []
    for rules in (CLASSIC, CONTREE, COINCHE):
        for level in Level:
            lines.append(f"{rules.name} {level}: {' '.join(_first_played_deal(rules, level))}")
    return lines


def _first_played_deal(rules, level):
    for number in range(20):
        match, moves = Match.start(rules, Seed(number.to_bytes(SEED_BYTES))), []
        while seat := match.deal.turn:
            move = choose(level, match.view(seat), match.seed.key).move
            match = match.play(move)
            moves.append(str(move))
        if match.deal.contract:
            return moves
    raise AssertionError("every deal was passed out")


def test_every_level_makes_the_same_moves_in_a_process_with_another_hash_seed():
    # First here, so that the other process finds the players compiled.
    expected = played_deals()
    hash_seed = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    other = subprocess.run(
        [sys.executable, "-m", "tests.engine.players.test_other_process"],
        cwd=Path(__file__).parents[3],
        env=os.environ | {"PYTHONHASHSEED": hash_seed},
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    )
    assert other.stdout.splitlines() == expected


if __name__ == "__main__":
    print(*played_deals(), sep="\n")
