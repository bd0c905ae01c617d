"""The league's stored weeks, each a challenge, and their members."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from bot.errors import Refusal
from bot.features.challenges.challenge import Challenge, Contender
from bot.features.challenges.reminders import ASKED
from bot.features.challenges.store import add_contenders, is_spent, read_challenges, require_ranked
from bot.features.league.ladder import BENCH, DIVISION_SIZE, MISSED_FOR_BENCH
from bot.store.database import Database, Read, Transaction
from bot.store.rows import read_person
from bot.table.people import Person

_WEEKS = "guild_id = ? AND kind = 'league'"
MOVES = {
    "up": f"next_division BETWEEN {BENCH + 1} AND division - 1",
    "down": "next_division > division",
    "bench": f"next_division = {BENCH} AND table_id IS NULL AND missed + 1 >= {MISSED_FOR_BENCH}",
}
"""SQL, by each way in which a member can move."""


@dataclass
class LeagueStore:
    database: Database

    async def weeks_closed(self, scope: int) -> int:
        query = f"SELECT count(*) FROM challenges WHERE {_WEEKS} AND closed"
        return int(await self.database.value(query, (scope,)))

    async def closed_weeks(self, scope: int, skip: int, most: int) -> list[Challenge]:
        """Return some of them, newest first."""
        where = f"{_WEEKS} AND closed ORDER BY id DESC LIMIT ? OFFSET ?"
        return await read_challenges(self.database.read, where, scope, most, skip)

    async def latest(self, scope: int) -> Challenge | None:
        return await latest_week(self.database.read, scope)

    async def after(self, week: Challenge) -> Challenge | None:
        where = f"{_WEEKS} AND id > ? ORDER BY id LIMIT 1"
        found = await read_challenges(self.database.read, where, week.scope, week.id)
        return found[0] if found else None

    async def number(self, week: Challenge) -> int:
        query = f"SELECT count(*) FROM challenges WHERE {_WEEKS} AND id <= ?"
        return int(await self.database.value(query, (week.scope, week.id)))

    async def divisions(self, week: Challenge) -> int:
        query = "SELECT max(division) FROM contenders WHERE challenge_id = ?"
        return int(await self.database.value(query, (week.id,)) or 1)

    async def movers(self, week_id: int, way: str, most: int) -> tuple[list[Contender], int]:
        """Return the highest members who moved one way after a week, and how many did."""
        found = await self.database.read(
            f"SELECT *, count(*) OVER () AS movers FROM contenders WHERE challenge_id = ?"
            f" AND user_id > 0 AND {MOVES[way]} ORDER BY division, id LIMIT ?",
            (week_id, most),
        )
        return [Contender(read_person(row)) for row in found], found[0]["movers"] if found else 0

    async def leave(self, week: Challenge, user_id: int) -> None:
        """Take a member out: at once if they have not begun, and else at the week's end."""
        async with self.database.transaction() as transaction:
            where = "WHERE challenge_id = ? AND user_id = ? AND next_division IS NULL"
            key = (week.id, user_id)
            await transaction.run(f"DELETE FROM contenders {where} AND table_id IS NULL", key)
            await transaction.run(f"UPDATE contenders SET declined = 1 {where}", key)

    async def unfinished(self, closing_by: datetime) -> list[tuple[int, int]]:
        """Return who wants reminders and has yet to finish a week that is running out."""
        found = await self.database.read(
            "SELECT user_id, challenge_id FROM challenges CROSS JOIN contenders"
            " ON challenge_id = challenges.id WHERE kind = 'league' AND NOT closed"
            f" AND closes_at <= ? AND deals IS NULL AND NOT declined AND user_id IN {ASKED}"
            " AND challenges.guild_id NOT IN (SELECT guild_id FROM departures"
            " UNION SELECT guild_id FROM servers WHERE NOT json_extract(settings, '$.league'))",
            (closing_by.timestamp(),),
        )
        return [(row[0], row[1]) for row in found]


async def latest_week(read: Read, scope: int) -> Challenge | None:
    found = await read_challenges(read, f"{_WEEKS} ORDER BY id DESC LIMIT 1", scope)
    return found[0] if found else None


async def join(transaction: Transaction, week: Challenge, person: Person) -> bool:
    """Put someone in the last division, or in a new one if it is full. Tell if they are new."""
    read = transaction.run
    await require_ranked(read, week.scope, person.id)
    known = await read(
        "SELECT declined, name, username FROM contenders WHERE challenge_id = ? AND user_id = ?",
        (week.id, person.id),
    )
    if known:
        if tuple(known[0]) != (False, person.name, person.username):
            await transaction.run(
                "UPDATE contenders SET declined = 0, name = ?, username = ?"
                " WHERE challenge_id = ? AND user_id = ?",
                (person.name, person.username, week.id, person.id),
            )
        return False
    if await is_spent(read, week.seed, person.id):
        raise Refusal("refuse-attempt-spent")
    last = await read(
        "SELECT division, count(*) FROM contenders WHERE challenge_id = ?"
        " GROUP BY division ORDER BY division DESC LIMIT 1",
        (week.id,),
    )
    division, size = last[0] if last else (1, 0)
    newcomer = Contender(person, division=division + (size >= DIVISION_SIZE))
    await add_contenders(transaction, week, [newcomer])
    return True


async def save_moves(
    transaction: Transaction, week: Challenge, staying: Sequence[Contender]
) -> None:
    """Note where each member of a closed week goes."""
    move = "UPDATE contenders SET next_division = ? WHERE challenge_id = ?"
    rows = [(one.division, week.id, one.person.id) for one in staying]
    await transaction.run(move, (BENCH, week.id))
    await transaction.call(lambda db: db.executemany(f"{move} AND user_id = ?", rows).rowcount)
