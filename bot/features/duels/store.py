"""The stored duels: who may be challenged, declining, and two people's record."""

import secrets
from collections import Counter
from dataclasses import dataclass
from datetime import datetime, timedelta

from bot.errors import Refusal
from bot.features.challenges.challenge import Challenge, ComparedPolicy, Contender, ranking
from bot.features.challenges.reminders import ASKED
from bot.features.challenges.store import (
    ChallengeStore,
    add_challenge,
    add_contenders,
    close_compared,
    read_challenges,
    require_ranked,
    touch,
)
from bot.features.rankings.sanction_store import Sanction, is_under, mark_of
from bot.messages.text import countdown, escape
from bot.store.database import Database, Read, Transaction
from bot.store.rows import moment
from bot.table.people import Person
from bot.table.state import TableState
from bot.table.terms import NO_SERVER, Venue
from engine.game.rules import Rules
from engine.game.seed import SEED_BYTES, Seed

MOST_OPEN = 5
OPEN_TO_ONE, OPEN_TO_ALL = timedelta(days=3), timedelta(days=1)
DECLINED_FOR = timedelta(days=7)
"""How long someone who was declined can't challenge that person again."""

_OPEN = "kind = 'duel' AND NOT closed"
_HAS = "id IN (SELECT challenge_id FROM contenders WHERE user_id = ?)"


@dataclass(frozen=True, kw_only=True)
class DuelPolicy(ComparedPolicy):
    kind = "duel"
    title = history_title = "duel-title"


@dataclass
class DuelStore:
    database: Database
    challenges: ChallengeStore

    async def open(
        self,
        venue: Venue,
        people: tuple[Person, Person | None],
        rules: Rules,
        now: datetime,
        previous_id: int | None = None,
    ) -> tuple[Challenge, bool]:
        """Open a duel, or return the open one that it would repeat. Tell whether it is new."""
        challenger, invited = people
        async with self.database.transaction() as transaction:
            read = transaction.run
            if same := await _repeated(read, venue, people, previous_id):
                return same[0], False
            await require_ranked(read, venue.scope, challenger.id)
            if await _open_duels(read, challenger.id) >= MOST_OPEN:
                raise Refusal("refuse-own-duels", most=MOST_OPEN)
            if invited:
                await _require_challengeable(transaction, venue.scope, challenger, invited, now)
            duel = Challenge(
                kind=DuelPolicy.kind,
                venue=venue,
                rules=rules,
                seed=Seed(secrets.token_bytes(SEED_BYTES)),
                opened_at=now,
                closes_at=now.replace(second=0, microsecond=0)
                + (OPEN_TO_ONE if invited else OPEN_TO_ALL),
                by_invitation=invited is not None,
                previous_id=previous_id,
            )
            duel = await add_challenge(transaction, duel)
            await add_contenders(transaction, duel, (Contender(one) for one in people if one))
        return duel, True

    async def decline(self, duel: Challenge, user_id: int, now: datetime) -> None:
        async with self.database.transaction() as transaction:
            found = await transaction.run(
                "SELECT user_id, table_id, declined, closed FROM contenders"
                " JOIN challenges ON challenges.id = challenge_id WHERE challenge_id = ?"
                " AND by_invitation ORDER BY contenders.id",
                (duel.id,),
            )
            if len(found) < 2 or found[1]["user_id"] != user_id:
                raise Refusal("refuse-duel-not-invited")
            challenger, invited = found
            if invited["declined"]:
                return
            if invited["closed"] or invited["table_id"]:
                raise Refusal(
                    "refuse-challenge-closed" if invited["closed"] else "refuse-duel-begun"
                )
            await transaction.run(
                "UPDATE contenders SET declined = 1 WHERE challenge_id = ? AND user_id = ?",
                (duel.id, user_id),
            )
            mark = await mark_of(transaction.run, user_id, challenger["user_id"])
            ends_at = (now.replace(second=0, microsecond=0) + DECLINED_FOR).timestamp()
            await transaction.run("INSERT OR REPLACE INTO declines VALUES (?, ?)", (mark, ends_at))

    async def drop_old_declines(self, now: datetime) -> None:
        await self.database.run("DELETE FROM declines WHERE ends_at <= ?", (now.timestamp(),))

    async def close(self, duel: Challenge, now: datetime) -> bool:
        async with self.database.transaction() as transaction:
            return await close_compared(transaction, duel, now)

    async def redraw(self, duel: Challenge) -> None:
        async with self.database.transaction() as transaction:
            await touch(transaction, duel.seed)

    async def record(self, duel: Challenge, first: int, second: int) -> Counter[int | None]:
        """Count by winner the duels up to this one that just these two played. None is a draw."""
        wins = Counter[int | None]()
        where = f"kind = ? AND guild_id = ? AND (closed AND id < ? OR id = ?) AND {_HAS} AND {_HAS}"
        values = (duel.kind, duel.scope, duel.id, duel.id, first, second)
        for one in await read_challenges(self.database.read, where, *values):
            placed = ranking(await self.challenges.contenders(one.id), one.deals)
            if {line.contender.person.id for line in placed} == {first, second}:
                wins[placed[0].contender.person.id if placed[1].rank > 1 else None] += 1
        return wins

    async def last_to_move(self, duel: Challenge) -> int | None:
        """Return the table of a duel's latest move."""
        table_id: int | None = await self.database.value(
            "SELECT table_id FROM contenders JOIN moves USING (table_id) WHERE challenge_id = ?"
            " ORDER BY at DESC, table_id DESC LIMIT 1",
            (duel.id,),
        )
        return table_id

    async def is_told(self, duel: Challenge) -> bool:
        return bool(
            await self.database.value("SELECT told FROM challenges WHERE id = ?", (duel.id,))
        )

    async def mark_told(self, duel: Challenge) -> None:
        await self.database.run("UPDATE challenges SET told = 1 WHERE id = ?", (duel.id,))

    async def awaited(self, closing_by: datetime) -> list[tuple[int, int]]:
        """Return who wants reminders and is the last to play a duel, or has little time left."""
        found = await self.database.read(
            "SELECT user_id, challenge_id FROM challenges CROSS JOIN contenders AS own"
            " ON challenge_id = challenges.id WHERE kind = 'duel' AND NOT closed AND deals IS NULL"
            f" AND NOT declined AND user_id IN {ASKED} AND (closes_at <= ? OR table_id IS NULL"
            " AND EXISTS (SELECT 1 FROM contenders WHERE challenge_id = own.challenge_id"
            " AND deals IS NOT NULL))",
            (closing_by.timestamp(),),
        )
        return [(row[0], row[1]) for row in found]


async def admit(duel: Challenge, transaction: Transaction, state: TableState) -> None:
    """Refuse an attempt by someone whom a duel is not for, or who has too many."""
    found = await transaction.run(
        "SELECT user_id, declined FROM contenders WHERE challenge_id = ?", (duel.id,)
    )
    if duel.closed or any(row["declined"] for row in found):
        raise Refusal("refuse-challenge-closed")
    await require_ranked(transaction.run, duel.scope, state.host)
    if state.host in (row["user_id"] for row in found):
        return
    if duel.by_invitation:
        raise Refusal("refuse-duel-private")
    if await _open_duels(transaction.run, state.host) >= MOST_OPEN:
        raise Refusal("refuse-own-duels", most=MOST_OPEN)


async def _repeated(
    read: Read, venue: Venue, people: tuple[Person, Person | None], previous_id: int | None
) -> list[Challenge]:
    challenger, invited = people
    where = f"{_OPEN} AND guild_id = ? AND (guild_id != {NO_SERVER} OR channel_id = ?)"
    here = (venue.scope, venue.channel_id)
    if invited:
        between = f"{where} AND by_invitation AND {_HAS} AND {_HAS}"
        return await read_challenges(read, between, *here, challenger.id, invited.id)
    return await read_challenges(read, f"{where} AND previous_id = ?", *here, previous_id)


async def _open_duels(read: Read, user_id: int) -> int:
    return len(await read_challenges(read, f"{_OPEN} AND {_HAS}", user_id))


async def _require_challengeable(
    transaction: Transaction, scope: int, challenger: Person, invited: Person, now: datetime
) -> None:
    read, name = transaction.run, escape(invited.name)
    mark = await mark_of(read, invited.id, challenger.id)
    declined = "SELECT ends_at FROM declines WHERE mark = ? AND ends_at > ?"
    for (ends_at,) in await read(declined, (mark, now.timestamp())):
        raise Refusal("refuse-duel-declined", name=name, countdown=countdown(moment(ends_at)))
    refuses = "SELECT 1 FROM players WHERE user_id = ? AND NOT json_extract(settings, '$.duels')"
    sanctioned = [await is_under(read, one, scope, invited.id) for one in Sanction]
    # One answer for all, so that a sanction stays between its person and the managers.
    if await read(refuses, (invited.id,)) or any(sanctioned):
        raise Refusal("refuse-duel-unwanted", name=name)
    if await _open_duels(read, invited.id) >= MOST_OPEN:
        raise Refusal("refuse-their-duels", name=name, most=MOST_OPEN)
    # Challenging someone back lifts one's own refusal of them.
    own_refusal = await mark_of(read, challenger.id, invited.id)
    await transaction.run("DELETE FROM declines WHERE mark = ?", (own_refusal,))
