"""Finding out who on a board has left the server, or has a new name.

Only a privileged intent tells of departures and new nicknames, so the bot asks about those whom
it is about to show.
"""

import asyncio
import logging
import sqlite3
from collections.abc import Mapping
from contextlib import suppress

import discord

from bot import clock
from bot.clock import Expiring
from bot.delivery.failures import CUT_OFF
from bot.features.rankings.standing_store import MEMBERS_ONLY, PAGE, MemberStore, StandingStore
from bot.runtime.rate_limiter import RateLimiter
from bot.store.database import Database
from bot.table.people import Person
from bot.table.terms import NO_SERVER

log = logging.getLogger(__name__)

_MOST_IN_A_REQUEST = 100
# More than a page, for those who move up when others have left.
_LINES_CHECKED = 6 * PAGE
_OTHERS_CHECKED = 5 * _MOST_IN_A_REQUEST
_FRESH_SECONDS = 60
_TIMEOUT_SECONDS = 1


class MemberChecker:
    def __init__(self, database: Database) -> None:
        self._store = MemberStore(database)
        self._standings = StandingStore(database)
        # At most 80 in any minute, of the 120 commands that a shard may send.
        self._requests = RateLimiter(burst=20, seconds=1)
        self._fresh = Expiring[tuple[int, int], None](_FRESH_SECONDS)
        self._reached: dict[tuple[int, str], int] = {}
        """By server and long board: the last id that was asked about."""

    async def seen(self, guild_id: int, person: Person) -> None:
        """Note that someone is on a server under this name, as a command of theirs shows."""
        if guild_id != NO_SERVER and await self._store.outdated(guild_id, person):
            await self._save(guild_id, [person], set())

    async def check(self, guild: discord.Guild | None, board: str, page: int = 1) -> None:
        """Bring a page's people up to date, and some who had left, if Discord answers at once."""
        if guild is None or guild.unavailable:
            return
        lines = await self._standings.standings(guild.id, board, (page - 1) * PAGE, _LINES_CHECKED)
        shown = {line.person.id: line.person for line in lines if not line.person.forgotten}
        absent = await self._store.absentees(guild.id, _MOST_IN_A_REQUEST - len(shown))
        # The next page's people were usually fetched with the previous page.
        if all((guild.id, one) in self._fresh for one in (*list(shown)[:PAGE], *absent)):
            return
        stored: dict[int, Person | None] = shown | dict.fromkeys(absent)
        if board in MEMBERS_ONLY:
            # Anyone on it who has left changes its count of players, and the ranks below them.
            stored |= {one.id: one for one in await self._next_people(guild.id, board)}
        ids = list(stored)
        batches = (
            ids[at : at + _MOST_IN_A_REQUEST] for at in range(0, len(ids), _MOST_IN_A_REQUEST)
        )
        await asyncio.gather(*(self._ask(guild, batch, stored) for batch in batches))

    async def _next_people(self, guild_id: int, board: str) -> list[Person]:
        """Return a board's people who weren't asked about lately. A long board goes in batches."""
        after = self._reached.pop((guild_id, board), 0)
        people = await self._store.on_board(guild_id, board, after, _OTHERS_CHECKED)
        if len(people) == _OTHERS_CHECKED:
            self._reached[guild_id, board] = people[-1].id
        return [one for one in people if (guild_id, one.id) not in self._fresh]

    async def _ask(
        self, guild: discord.Guild, asked: list[int], stored: Mapping[int, Person | None]
    ) -> None:
        if not self._requests.take(guild.shard_id):
            return
        try:
            async with asyncio.timeout(_TIMEOUT_SECONDS):
                found = await guild.query_members(user_ids=asked, limit=len(asked), cache=False)
        except (discord.DiscordException, *CUT_OFF) as error:
            log.warning("server %d: its members are unknown (%s)", guild.id, type(error).__name__)
            return
        present = [Person.named(one.id, one.display_name, one.name) for one in found]
        changed = [person for person in present if person != stored.get(person.id)]
        await self._save(guild.id, changed, set(asked) - {one.id for one in found})
        self._fresh.update({(guild.id, one): None for one in asked})

    async def _save(self, guild_id: int, present: list[Person], gone: set[int]) -> None:
        # A board can be read while the database is locked or full.
        with suppress(sqlite3.OperationalError):
            await self._store.save(guild_id, present, gone, clock.now())
