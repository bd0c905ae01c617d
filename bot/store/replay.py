"""Rebuilding a match from what was stored of it."""

from collections.abc import Iterable, Sequence

from engine.game.match import Match
from engine.game.moves import Move
from engine.game.rules import Rules
from engine.game.scoring import Count
from engine.game.seed import Seed
from engine.game.sheet import Sheet


def rebuild_match(
    rules: Rules, seed: Seed, number: int, counts: Sequence[Count], moves: Iterable[Move]
) -> Match:
    """Take the earlier deals from their counts, and replay only the one on the table."""
    match = Match.start(rules, seed, Sheet(tuple(counts[: number - 1])))
    for move in moves:
        match = match.play(move)
    return match
