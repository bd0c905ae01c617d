"""The puzzles that ship with the bot, so that a new install has some at once.

`python -m bot.features.puzzles.starter` makes them afresh.
"""

import json
import secrets
from collections.abc import Iterator, Mapping
from pathlib import Path

from engine.coaching.puzzles import Puzzle, search
from engine.game.deal import Deal
from engine.game.moves import parse_move
from engine.game.rules import RULE_SETS, Rules
from engine.game.seed import SEED_BYTES, Seed
from engine.players import DEFAULT, Agreement

FILE = Path(__file__).with_name("starter.jsonl")
_OF_EACH_GAME = {True: 14, False: 8}
"""How many are traps, and how many are not."""


def fresh_seeds() -> Iterator[Seed]:
    while True:
        yield Seed(secrets.token_bytes(SEED_BYTES))


def to_columns(puzzle: Puzzle) -> dict[str, str]:
    """Write a puzzle as this file and the database both hold it."""
    return {
        "game": puzzle.deal.rules.name,
        "dealer": puzzle.deal.dealer,
        "deck": " ".join(map(str, puzzle.deal.deck)),
        "moves": " ".join(map(str, puzzle.deal.moves)),
        "costs": json.dumps({str(move): cost for move, cost in puzzle.costs.items()}),
    }


def from_columns(row: Mapping[str, str], rules: Rules, agreement: Agreement = DEFAULT) -> Puzzle:
    start = Deal.start(rules, row["dealer"], row["deck"].split())
    costs = {parse_move(move): cost for move, cost in json.loads(row["costs"]).items()}
    return Puzzle(start.replay(map(parse_move, row["moves"].split())), costs, agreement)


def starter_set(game: str) -> list[Puzzle]:
    rows = map(json.loads, FILE.read_text("utf-8").splitlines())
    return [from_columns(row, RULE_SETS[game]) for row in rows if row["game"] == game]


def main() -> None:
    puzzles = (
        next(filter(None, search(rules, fresh_seeds(), trap)))
        for rules in RULE_SETS.values()
        for trap, count in _OF_EACH_GAME.items()
        for _ in range(count)
    )
    FILE.write_text("".join(json.dumps(to_columns(one)) + "\n" for one in puzzles), "utf-8")


if __name__ == "__main__":
    main()
