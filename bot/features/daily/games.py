"""Which game a server's daily is, day by day."""

import sqlite3
from collections.abc import Awaitable, Callable
from datetime import date
from typing import Literal, NamedTuple

from pydantic import TypeAdapter

from bot.features.daily.days import ONE_DAY
from bot.store.database import Transaction, Values
from engine.game.rules import CLASSIC, COINCHE, CONTREE, Rules

GameName = Literal["classic", "contree", "coinche"]
Query = Callable[[str, Values], Awaitable[list[sqlite3.Row]]]
"""Runs a statement, in a transaction or outside one."""

DAILY_DEALS = 4
GAMES = {
    "classic": CLASSIC,
    "contree": CONTREE.with_options(deal_limit=DAILY_DEALS),
    "coinche": COINCHE.with_options(deal_limit=DAILY_DEALS),
}
_RULES = TypeAdapter(Rules)


class GameChange(NamedTuple):
    first_day: date
    rules: Rules


async def read_rules(query: Query, scope: int, day: date) -> Rules:
    """Return the rules that a day was begun with, or else those of the game chosen for it."""
    [(begun, chosen)] = await query(
        "SELECT (SELECT rules FROM days WHERE guild_id = ?1 AND day = ?2),"
        " (SELECT game FROM daily_games WHERE guild_id = ?1 AND first_day <= ?2"
        "  ORDER BY first_day DESC LIMIT 1)",
        (scope, day.isoformat()),
    )
    return _RULES.validate_json(begun) if begun else GAMES[chosen or CLASSIC.name]


async def fix_rules(transaction: Transaction, scope: int, day: date, rules: Rules) -> None:
    """Keep the rules of a stored day's first attempt for all the others."""
    await transaction.run(
        "UPDATE days SET rules = ? WHERE guild_id = ? AND day = ? AND rules IS NULL",
        (_RULES.dump_json(rules).decode(), scope, day.isoformat()),
    )


async def read_change(query: Query, scope: int, day: date) -> GameChange | None:
    """Return the first change of game after a day."""
    found = await query(
        "SELECT first_day, game FROM daily_games WHERE guild_id = ? AND first_day > ?"
        " ORDER BY first_day LIMIT 1",
        (scope, day.isoformat()),
    )
    return GameChange(date.fromisoformat(found[0][0]), GAMES[found[0][1]]) if found else None


async def write_change(transaction: Transaction, scope: int, today: date, game: GameName) -> None:
    """Choose the game from tomorrow on, in place of any choice that has yet to apply."""
    await transaction.run(
        "DELETE FROM daily_games WHERE guild_id = ? AND first_day > ?", (scope, today.isoformat())
    )
    tomorrow = today + ONE_DAY
    await transaction.run(
        "INSERT INTO daily_games (guild_id, first_day, game) SELECT ?1, ?2, ?3"
        " WHERE ?3 != coalesce((SELECT game FROM daily_games WHERE guild_id = ?1"
        " ORDER BY first_day DESC LIMIT 1), ?4)",
        (scope, tomorrow.isoformat(), game, CLASSIC.name),
    )
