"""What import-linter can't see of the bot's shape."""

import ast
import re
from pathlib import Path

import bot

ROOT = Path(bot.__file__).parent
OWNERS = [ROOT / "features" / name for name in ("daily", "watch")]
ABOVE = [
    ROOT / "features" / name
    for name in ("settings", "help", "moderation", "seasons", "tournaments")
]


def words_of_code(path):
    """Yield a module's names, imports and strings, leaving out its docstrings."""
    nodes = list(ast.walk(ast.parse(path.read_text("utf-8"))))
    docstrings = {id(node.value) for node in nodes if isinstance(node, ast.Expr)}
    for node in nodes:
        if id(node) not in docstrings:
            values = (
                getattr(node, name, None) for name in ("id", "attr", "name", "module", "value")
            )
            yield from (value for value in values if isinstance(value, str))


def test_nothing_beneath_the_daily_or_the_watched_game_knows_of_them():
    knowing = {
        path.relative_to(ROOT).as_posix()
        for path in ROOT.rglob("*.py")
        if path != ROOT / "application.py"
        and not any(path.is_relative_to(owner) for owner in OWNERS + ABOVE)
        and any(re.search("(?i)daily|dailies|watch", word) for word in words_of_code(path))
    }
    assert knowing == set()
