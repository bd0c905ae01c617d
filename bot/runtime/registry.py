"""Every table of this process: opening, finding and restoring them."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from itertools import starmap
from typing import NoReturn
from weakref import WeakValueDictionary

from bot import clock
from bot.errors import Refusal
from bot.runtime.rate_limiter import Rations
from bot.runtime.table import Surroundings, Table
from bot.store.addresses import Addresses, AddressStore
from bot.store.replay import UnknownRules
from bot.store.tables import Alongside
from bot.table import forgetting, presence
from bot.table.state import TableState

log = logging.getLogger(__name__)

_WAKE_GAP_SECONDS = 0.05
_MOST_READ_FOR_A_PERSON = 10
# One at a time, half of a start would go in trips to the database's thread.
_READ_TOGETHER = 100


class Tables:
    def __init__(self, around: Surroundings, addresses: AddressStore) -> None:
        self._around = around
        self._addresses = addresses
        # A table stays in memory while a channel, a timer or a task holds it, and no longer.
        self._tables: WeakValueDictionary[int, Table] = WeakValueDictionary()
        self._by_channel: dict[int, Table] = {}
        self._loading = asyncio.Lock()
        self._restored: list[Table] = []
        self.outages = around.outages
        self.rations = Rations()
        self.listeners: list[Callable[[Table, TableState], None]] = []
        """Told of each committed change of stage, with the state before it."""

    @property
    def tables(self) -> list[Table]:
        """The tables that are in memory."""
        return list(self._tables.values())

    @property
    def public_tables(self) -> list[Table]:
        """The tables that hold a channel."""
        return list(self._by_channel.values())

    def in_channel(self, channel_id: int) -> Table | None:
        return self._by_channel.get(channel_id)

    async def open(
        self,
        state: TableState,
        alongside: Alongside | None = None,
        check: Callable[[], None] | None = None,
    ) -> Table:
        """Store a new table and start its timer, unless `check` refuses. Raises ChannelTaken."""
        async with self._loading:
            if check:
                check()
            table = self._admit(await self._around.store.add(state, alongside), Addresses())
        table.wake()
        log.info("table %d: opened (%s)", table.state.id, state.kind)
        return table

    async def find(self, table_id: int, guild_id: int) -> Table:
        """Return a server's table, from memory or from the store, or refuse."""
        table = self._tables.get(table_id)
        if table is None:
            async with self._loading:
                table = self._tables.get(table_id) or await self._load(table_id, guild_id)
        if table is None or table.state.guild_id != guild_id:
            raise Refusal("refuse-no-such-table")
        return table

    async def unfinished(self, guild_id: int, user_id: int) -> list[Table]:
        """Return the tables of a server where a person has a seat to go back to, newest first."""
        ids = await self._around.store.unfinished(guild_id, user_id, clock.now())
        newest = ids[:_MOST_READ_FOR_A_PERSON]
        found = [
            await self._find_if_sound(key, guild_id)
            for key in ids
            if key in newest or key in self._tables
        ]
        return [table for table in found if table]

    async def rematch_of(self, state: TableState) -> Table | None:
        """Return a match's latest rematch, unless that closed before its first deal."""
        latest = await self._around.store.rematch_of(state.id)
        return await self._find_if_sound(latest, state.guild_id) if latest else None

    async def restore(self, owns: Callable[[int], bool]) -> None:
        """Load the open tables of this process's servers. They wait for `carry_on`."""
        # A locked or full database is no reason not to start.
        with suppress(sqlite3.OperationalError):
            await self._addresses.drop_dead_hands(clock.now())
        stored = await self._around.store.open_tables(clock.now())
        unshown = (
            *await self._addresses.unshown_endings(),
            *await self._around.store.notices.load(),
        )
        own = [one for one in dict.fromkeys((*unshown, *stored)) if owns(one[1])]
        async with self._loading:
            for start in range(0, len(own), _READ_TOGETHER):
                await asyncio.gather(*starmap(self._restore, own[start : start + _READ_TOGETHER]))
        # Tables are woken from the end, and those where people are playing can't wait.
        self._restored.sort(key=lambda table: table.audience.attended)
        log.info("Tables restored: %d", len(self._restored))

    async def carry_on(self) -> None:
        """Start the restored tables' clocks afresh, one after another so as not to burst."""
        while self._restored:
            table = self._restored.pop()
            asleep = table.asleep
            try:
                table.carry_on()
            except Exception:
                log.exception("table %d: it could not carry on", table.state.id)
            if asleep and self._restored and table.timing.pace:
                await asyncio.sleep(_WAKE_GAP_SECONDS)

    async def clear_server(self, guild_id: int) -> None:
        """Put a server's tables away, as the bot can no longer show them."""
        await self.clear(lambda state: state.guild_id == guild_id)

    async def clear(self, lost: Callable[[TableState], bool]) -> None:
        """Put away the tables whose channel is gone."""
        tables = [table for table in self.tables if table.state.public and lost(table.state)]
        for table in tables:
            table.audience.lose_channel()
        for table in tables:
            try:
                await table.change(presence.lose_channel)
            except sqlite3.Error as error:
                log.warning("table %d: it could not be put away (%s)", table.state.id, error)

    def close(self) -> None:
        for table in self.tables:
            table.rest()

    async def _restore(self, table_id: int, guild_id: int) -> None:
        with suppress(Refusal):
            if table := self._tables.get(table_id) or await self._load(table_id, guild_id):
                table.asleep = True
                self._restored.append(table)

    async def _find_if_sound(self, table_id: int, guild_id: int) -> Table | None:
        try:
            return await self.find(table_id, guild_id)
        except Refusal:
            return None

    async def _load(self, table_id: int, guild_id: int) -> Table | None:
        try:
            state = await self._around.store.load(table_id, clock.now())
            addresses = await self._addresses.load(table_id)
        except sqlite3.OperationalError as error:
            # Text that is not UTF-8 is reported this way too, but without a code.
            if hasattr(error, "sqlite_errorcode"):
                raise
            await self._shelve(table_id, error)
        except Exception as error:
            await self._shelve(table_id, error)
        if state is None or state.guild_id != guild_id:
            return None
        # Someone may have been erased from it while it was only in the store.
        if (left := forgetting.withdraw_forgotten(state)) is not state:
            state = await self._around.store.save(state, left)
        table = self._admit(state, addresses)
        table.asleep = state.stage.open
        return table

    async def _shelve(self, table_id: int, error: Exception) -> NoReturn:
        if isinstance(error, UnknownRules):
            key = "refuse-unknown-rules"
            log.warning("table %d: upgrade belote to play rules version %s", table_id, error)
        else:
            key = "refuse-damaged"
            # Only the kind of error: its text may quote the stored cards.
            log.error("table %d: its stored match is damaged (%s)", table_id, type(error).__name__)
        with suppress(sqlite3.OperationalError):
            await self._around.store.shelve(table_id)
        raise Refusal(key) from None

    def _admit(self, state: TableState, addresses: Addresses) -> Table:
        table = self._tables[state.id] = Table(state, addresses, self._around, self._index)
        self._index(table, state)
        return table

    def _index(self, table: Table, before: TableState) -> None:
        state = table.state
        if self._by_channel.get(before.channel_id) is table:
            del self._by_channel[before.channel_id]
        if state.public and state.stage.open:
            self._by_channel[state.channel_id] = table
        if state.stage is not before.stage:
            log.info("table %d: %s", state.id, state.stage)
            for listener in self.listeners:
                try:
                    listener(table, before)
                except Exception:
                    log.exception("table %d: a listener failed", state.id)
