"""Reading a board from top to bottom, for a file."""

import sqlite3

from bot.features.rankings.standings import NAMES, SHOWN
from bot.store.database import Database


async def read_whole_board(
    database: Database, scope: int, board: str, most: int
) -> list[sqlite3.Row]:
    """Return the rank, name, username, score, number played and wins of each line."""
    return await database.read(
        f"SELECT rank() OVER (ORDER BY score DESC), {NAMES}, score, played, top.wins"
        f" FROM (SELECT * FROM standings WHERE guild_id = :guild AND board = :board AND {SHOWN}"
        " ORDER BY score DESC, user_id LIMIT :most) AS top"
        " LEFT JOIN careers USING (guild_id, user_id) ORDER BY score DESC, user_id",
        {"guild": scope, "board": board, "most": most},
    )
