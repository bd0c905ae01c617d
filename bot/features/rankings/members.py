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

MOST_IN_A_REQUEST = 100
# More than a page, for those who move up when others have left.
_LINES_CHECKED = 6 * PAGE
_OTHERS_CHECKED = 5 * MOST_IN_A_REQUEST
_FRESH_SECONDS = 60
_TIMEOUT_SECONDS = 1


async def people_in(guild: discord.Guild, user_ids: list[int]) -> list[Person]:
    """Ask Discord which of up to `MOST_IN_A_REQUEST` people are on a server, and their names."""
    found = await guild.query_members(user_ids=user_ids, limit=len(user_ids), cache=False)
    return [Person.named(one.id, one.display_name, one.name) for one in found]


class MemberChecker:
    def __init__(self, database: Database) -> None:
        self._store = MemberStore(database)
        self._standings = StandingStore(database)
        # At most 80 in any minute, of the 120 commands that a shard may send.
        self._requests = RateLimiter(burst=20, seconds=1)
        self._recently_queried = Expiring[tuple[int, int], None](_FRESH_SECONDS)
        self._last_id_queried: dict[tuple[int, str], int] = {}
        """By server and long board: the last id that was asked about."""

    async def note_present(self, guild_id: int, person: Person) -> None:
        """Note that someone is on a server under this name, as a command of theirs shows."""
        if guild_id != NO_SERVER and await self._store.outdated(guild_id, person):
            await self._save(guild_id, [person], set())

    async def refresh_page(self, guild: discord.Guild | None, board: str, page: int = 1) -> None:
        """Ask Discord about a page's people and some who had left. Store names and departures."""
        if guild is None or guild.unavailable:
            return
        lines = await self._standings.standings(guild.id, board, (page - 1) * PAGE, _LINES_CHECKED)
        on_page = {line.person.id: line.person for line in lines if not line.person.forgotten}
        absent = await self._store.absentees(guild.id, MOST_IN_A_REQUEST - len(on_page))
        # The next page's people were usually fetched with the previous page.
        if all(
            (guild.id, one) in self._recently_queried for one in (*list(on_page)[:PAGE], *absent)
        ):
            return
        stored_people: dict[int, Person | None] = on_page | dict.fromkeys(absent)
        if board in MEMBERS_ONLY:
            # Anyone on it who has left changes its count of players, and the ranks below them.
            stored_people |= {one.id: one for one in await self._next_batch(guild.id, board)}
        batches = discord.utils.as_chunks(stored_people, MOST_IN_A_REQUEST)
        await asyncio.gather(
            *(self._query_discord(guild, batch, stored_people) for batch in batches)
        )

    async def _next_batch(self, guild_id: int, board: str) -> list[Person]:
        """Return a board's people who weren't asked about lately. A long board goes in batches."""
        after = self._last_id_queried.pop((guild_id, board), 0)
        people = await self._store.on_board(guild_id, board, after, _OTHERS_CHECKED)
        if len(people) == _OTHERS_CHECKED:
            self._last_id_queried[guild_id, board] = people[-1].id
        return [one for one in people if (guild_id, one.id) not in self._recently_queried]

    async def _query_discord(
        self, guild: discord.Guild, user_ids: list[int], stored_people: Mapping[int, Person | None]
    ) -> None:
        if not self._requests.take(guild.shard_id):
            return
        try:
            async with asyncio.timeout(_TIMEOUT_SECONDS):
                present = await people_in(guild, user_ids)
        except (discord.DiscordException, *CUT_OFF) as error:
            log.warning("server %d: its members are unknown (%s)", guild.id, type(error).__name__)
            return
        changed = [person for person in present if person != stored_people.get(person.id)]
        await self._save(guild.id, changed, set(user_ids) - {one.id for one in present})
        self._recently_queried.update({(guild.id, one): None for one in user_ids})

    async def _save(self, guild_id: int, present: list[Person], gone: set[int]) -> None:
        # A board can be read while the database is locked or full.
        with suppress(sqlite3.OperationalError):
            await self._store.save(guild_id, present, gone, clock.now())
