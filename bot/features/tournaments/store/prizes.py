"""Who has won each prize role, and who holds it from the bot."""

import sqlite3
from dataclasses import dataclass
from typing import NamedTuple

from bot.store.database import Database, Transaction

_ROLE = "json_extract(plan, '$.role_id')"
_PLAYED_FOR = (
    f"SELECT DISTINCT guild_id, {_ROLE} FROM tournaments"
    f" WHERE status = 'finished' AND {_ROLE} IS NOT NULL"
)
_OFFERED = f"SELECT id, guild_id FROM tournaments WHERE ended_at IS NULL AND {_ROLE} IS NOT NULL"
_WINNERS = (
    "SELECT user_id, id FROM tournaments JOIN tournament_placings ON tournament_id = id"
    " LEFT JOIN tournament_people USING (tournament_id, entrant)"
    f" WHERE guild_id = ? AND {_ROLE} = ? AND rank = 1 AND NOT away ORDER BY ended_at DESC, id DESC"
)
_LATEST = (
    f"SELECT max(id) FROM tournaments WHERE guild_id = ? AND {_ROLE} = ? AND status = 'finished'"
)
_WITHHELD = (
    "SELECT id, why FROM withheld_prizes CROSS JOIN tournaments ON id = tournament_id"
    f" WHERE guild_id = ? AND {_ROLE} = ? AND ended_at IS NOT NULL"
)
_OF_ROLE = "FROM tournament_prizes WHERE guild_id = ? AND role_id = ?"
_OF_HOLDER = f"{_OF_ROLE} AND user_id = ?"
_JUST_GIVEN = f"SELECT 1 {_OF_HOLDER} AND tournament_id IS NULL"
# Never for someone who has just been forgotten.
_SAVE_HOLDER = (
    "INSERT OR REPLACE INTO tournament_prizes (guild_id, role_id, user_id, tournament_id, given)"
    " SELECT ?1, ?2, ?3, ?4, ?5 WHERE EXISTS (SELECT 1 FROM tournament_people WHERE user_id = ?3)"
)


class Prize(NamedTuple):
    guild_id: int
    role_id: int


@dataclass
class PrizeStore:
    database: Database

    async def played_for(self) -> list[Prize]:
        return [Prize(*row) for row in await self.database.read(_PLAYED_FOR)]

    async def offered(self) -> list[sqlite3.Row]:
        """Return the id and the server of each unended tournament that has a prize."""
        return await self.database.read(_OFFERED)

    async def last_winners(self, prize: Prize) -> tuple[int, set[int]]:
        """Return the last tournament with winners (or else the last finished), and their ids."""
        wins = await self.database.read(_WINNERS, prize)
        won = wins[0]["id"] if wins else await self.database.value(_LATEST, prize)
        return won, {user_id for user_id, key in wins if key == won and user_id}

    async def holders(self, prize: Prize) -> list[sqlite3.Row]:
        return await self.database.read(f"SELECT user_id, tournament_id, given {_OF_ROLE}", prize)

    async def withheld(self, prize: Prize) -> dict[int, str]:
        """Return why it is withheld, by ended tournament."""
        return dict(map(tuple, await self.database.read(_WITHHELD, prize)))

    async def drop_holders(self, prize: Prize) -> None:
        await self.database.run(f"DELETE {_OF_ROLE}", prize)

    async def begin_giving(self, prize: Prize, user_id: int) -> None:
        await self.database.run(_SAVE_HOLDER, (*prize, user_id, None, True))

    async def cancel_giving(self, prize: Prize, user_id: int) -> None:
        await self.database.run(f"DELETE {_OF_HOLDER}", (*prize, user_id))


async def save_holder(
    transaction: Transaction, prize: Prize, user_id: int, tournament_id: int, given: bool
) -> bool:
    """Record a winner as dealt with. Tell whether this completes a `begin_giving`."""
    begun = await transaction.run(_JUST_GIVEN, (*prize, user_id))
    await transaction.run(_SAVE_HOLDER, (*prize, user_id, tournament_id, given))
    return bool(begun)


async def drop_holder(transaction: Transaction, prize: Prize, user_id: int) -> bool:
    """Tell whether they had a row, which a forgotten person has not."""
    return bool(await transaction.change(f"DELETE {_OF_HOLDER}", (*prize, user_id)))
