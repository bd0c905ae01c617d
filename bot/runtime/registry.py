"""Every table of this process: opening, finding and restoring them."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import NamedTuple, NoReturn
from weakref import WeakValueDictionary

from cachetools import TTLCache

from bot import clock
from bot.errors import Refusal
from bot.events import Events
from bot.runtime.compiler import TierLoaded
from bot.runtime.table import Table, TableServices
from bot.settings import Shards
from bot.store.addresses import TOKEN_LIFE, Addresses, AddressStore, NoticeStore
from bot.store.tables import Alongside
from bot.table import presence
from bot.table.play import agree_if_dealt
from bot.table.state import TableState
from bot.table.terms import Obstacle, Venue

log = logging.getLogger(__name__)

_WAKE_GAP_SECONDS = 0.05
_MOST_READ_FOR_A_PERSON = 10
# Read one by one, tables would spend half of a start waiting for the database's thread.
_READ_TOGETHER = 100
_MOST_RECENT = 1000
# Each holds about 60 kB, and a click reads it again.
_MOST_ENDED = 100


class TableLoaded(NamedTuple):
    """A table is now in memory, new or from the store, with the addresses of its messages."""

    table: Table
    addresses: Addresses


class TableChanged(NamedTuple):
    """A step has been committed. Its handlers run under the table's lock, so must be quick."""

    table: Table
    before: TableState


class TableReleased(NamedTuple):
    """Another process runs a table now, and writes its messages."""

    table: Table


class ChannelLost(NamedTuple):
    """Discord refuses a table's public message."""

    table_id: int
    channel_id: int
    obstacle: Obstacle


class Tables:
    def __init__(
        self,
        services: TableServices,
        addresses: AddressStore,
        notices: NoticeStore,
        shards: Shards,
        events: Events,
    ) -> None:
        self._services = services
        self._store = services.store
        self._addresses = addresses
        self._notices = notices
        self._shards = shards
        self._events = events
        # A table stays in memory while a channel, a timer or a task holds it, or while a hand of
        # it could still be edited.
        self._tables: WeakValueDictionary[int, Table] = WeakValueDictionary()
        self._by_channel: dict[int, Table] = {}
        self._without_channel: dict[int, Table] = {}
        """By id: the public tables in use outside servers, which hold no channel."""
        life = TOKEN_LIFE.total_seconds()
        self._recent = TTLCache[int, Table](_MOST_RECENT, life, clock.monotonic)
        self._ended = TTLCache[int, Table](_MOST_ENDED, life, clock.monotonic)
        """The recent matches that have ended, and whose hands await no other table's result."""
        self._loading = asyncio.Lock()
        self._restored: list[Table] = []
        events.on(ChannelLost, self._channel_lost)
        events.on(TierLoaded, self._tier_loaded)

    @property
    def loaded(self) -> list[Table]:
        """The tables that are in memory."""
        return list(self._tables.values())

    @property
    def public(self) -> list[Table]:
        """The public tables that are in use."""
        return [*self._by_channel.values(), *self._without_channel.values()]

    @property
    def public_count(self) -> int:
        return len(self._by_channel) + len(self._without_channel)

    def in_channel(self, channel_id: int) -> Table | None:
        return self._by_channel.get(channel_id)

    def shown_in(self, channel_id: int) -> Table | None:
        """Return the table that holds a channel, or else the newest of those that share it."""
        there = (
            key
            for key, one in self._without_channel.items()
            if one.state.venue.channel_id == channel_id
        )
        return self.in_channel(channel_id) or self._without_channel.get(max(there, default=0))

    async def open(
        self,
        state: TableState,
        alongside: Alongside | None = None,
        require_room: Callable[[], None] | None = None,
    ) -> Table:
        """Store a new table and start its timer. Raises ChannelTaken, or as `require_room` does."""
        async with self._loading:
            if require_room:
                require_room()
            state = agree_if_dealt(None, state, self._services.preferences.agreement)
            table = await self._register(await self._store.add(state, alongside), Addresses())
        table.start_timer()
        log.info("table %d: opened (%s)", table.state.id, state.policy.kind)
        return table

    async def get(self, table_id: int) -> Table | None:
        """Return a table that this process runs, from memory or from the store."""
        if (table := self._tables.get(table_id)) is None:
            async with self._loading:
                table = self._tables.get(table_id) or await self._load(table_id)
        if table:
            self._keep(table)
        return table

    async def find(self, table_id: int, source: Venue, user_id: int = 0) -> Table:
        """Return a table that can be clicked from there, or refuse."""
        await self._take_over(table_id, source)
        table = await self.get(table_id)
        if table is None or not _can_be_clicked(table.state, source, user_id):
            raise Refusal("refuse-no-such-table")
        return table

    async def unfinished(
        self, scope: int, user_id: int, source: Venue | None = None
    ) -> list[Table]:
        """Return the tables of a scope where a person has a seat to go back to, newest first."""
        ids = await self._store.unfinished(scope, user_id, clock.now(), source)
        newest = ids[:_MOST_READ_FOR_A_PERSON]
        if source:
            for key in newest:
                with suppress(Refusal):
                    await self._take_over(key, source)
        found = [
            await self.get_unless_damaged(key)
            for key in ids
            if key in newest or key in self._tables
        ]
        return [table for table in found if table]

    async def rematch_of(self, state: TableState) -> Table | None:
        """Return a match's latest rematch, unless that closed before its first deal."""
        latest = await self._store.rematch_of(state.id)
        return await self.get_unless_damaged(latest) if latest else None

    async def get_unless_damaged(self, table_id: int) -> Table | None:
        """Return a table as `get` does, or None if its stored match is damaged."""
        try:
            return await self.get(table_id)
        except Refusal:
            return None

    async def restore(self) -> None:
        """Load the tables that are open or have edits due. Their timers start in `carry_on`."""
        # A locked or full database is no reason not to start.
        with suppress(sqlite3.OperationalError):
            await self._addresses.drop_expired_tokens(clock.now())
        open_tables = await self._store.open_tables(clock.now())
        with_edits_due = (*await self._addresses.final_edits_due(), *await self._notices.load())
        own_ids = [
            key
            for key, guild in dict.fromkeys((*with_edits_due, *open_tables))
            if self._shards.owns(guild)
        ]
        async with self._loading:
            for start in range(0, len(own_ids), _READ_TOGETHER):
                await asyncio.gather(*map(self._restore, own_ids[start : start + _READ_TOGETHER]))
        # `carry_on` pops from the end, so tables where people are playing go last.
        ids_with_hands = await self._addresses.tables_with_hands()
        self._restored.sort(key=lambda table: table.state.id in ids_with_hands)
        log.info("Tables restored: %d", len(self._restored))

    async def carry_on(self) -> None:
        """Restart the restored tables' clocks, one after another to avoid a burst of edits."""
        while self._restored:
            table = self._restored.pop()
            asleep = table.asleep
            try:
                await table.carry_on()
            except Exception:
                log.exception("table %d: it could not carry on", table.state.id)
            if asleep and self._restored:
                await asyncio.sleep(self._services.pauses.of(_WAKE_GAP_SECONDS))

    def unload(self, table_ids: Iterable[int]) -> None:
        """Drop ended tables that are no longer stored, so that no click finds them."""
        for table_id in table_ids:
            self._drop(table_id)

    def close(self) -> None:
        for table in self.loaded:
            table.stop_timer()

    async def _take_over(self, table_id: int, source: Venue) -> None:
        """Run a table that follows its player between servers, if another process has it."""
        loaded = self._tables.get(table_id)
        if (loaded and not loaded.state.policy.roams) or not await self._roams_elsewhere(table_id):
            return
        async with self._loading:
            if not await self._roams_elsewhere(table_id):
                return
            # First, as an earlier copy could save again once the table is back at its server.
            if earlier := self._tables.get(table_id):
                await earlier.release()
            await self._store.move(table_id, source)
            table = await self._load(table_id)
        if table:
            log.info("table %d: taken over from another process", table_id)
            self._keep(table)
            await table.carry_on()

    async def _roams_elsewhere(self, table_id: int) -> bool:
        guild_id = await self._store.roaming_at(table_id)
        return guild_id is not None and not self._shards.owns(guild_id)

    async def _channel_lost(self, lost: ChannelLost) -> None:
        def step(state: TableState) -> TableState:
            moved = state.venue.channel_id != lost.channel_id
            return state if moved else presence.lose_channel(state, lost.obstacle)

        if table := await self.get(lost.table_id):
            await table.change(step)

    async def _tier_loaded(self, _: TierLoaded) -> None:
        await asyncio.gather(*(table.go_on_if_compiled() for table in self.loaded))

    async def _restore(self, table_id: int) -> None:
        with suppress(Refusal):
            if table := self._tables.get(table_id) or await self._load(table_id):
                table.asleep = True
                self._restored.append(table)

    async def _load(self, table_id: int) -> Table | None:
        try:
            state = await self._store.load(table_id, clock.now())
            addresses = await self._addresses.load(table_id)
        except sqlite3.OperationalError as error:
            # Text that is not UTF-8 is reported this way too, but without a code.
            if hasattr(error, "sqlite_errorcode"):
                raise
            await self._refuse_damaged(table_id, error)
        except Exception as error:
            await self._refuse_damaged(table_id, error)
        if state is None:
            return None
        # A person's history outside servers is one list, which they read through any process.
        in_shared_history = state.venue.tokens_only and state.stage.ended
        if not (in_shared_history or self._shards.owns(state.venue.guild_id)):
            return None
        # Someone may have been erased from it while it was only in the store.
        if (withdrawn := presence.withdraw_forgotten(state)) is not state:
            state = await self._store.save(state, withdrawn)
        table = await self._register(state, addresses)
        table.asleep = state.stage.open
        return table

    async def _refuse_damaged(self, table_id: int, error: Exception) -> NoReturn:
        # Only the kind of error: its text may quote the stored cards.
        log.error("table %d: its stored match is damaged (%s)", table_id, type(error).__name__)
        with suppress(sqlite3.OperationalError):
            await self._store.free_channel(table_id)
        raise Refusal("refuse-damaged") from None

    async def _register(self, state: TableState, addresses: Addresses) -> Table:
        table = self._tables[state.id] = Table(state, self._services, self._on_change)
        self._index(table, state)
        await self._events.emit(TableLoaded(table, addresses))
        return table

    async def _on_change(self, table: Table, before: TableState) -> None:
        if table.released:
            self._drop(before.id)
            await self._events.emit(TableReleased(table))
            return
        self._index(table, before)
        if table.state.stage is not before.stage:
            log.info("table %d: %s", before.id, table.state.stage)
        try:
            await self._events.emit(TableChanged(table, before))
        except Exception:
            log.exception("table %d: a change could not be passed on", before.id)

    def _keep(self, table: Table) -> None:
        state = table.state
        self._ended.expire()
        if state.stage.ended and state.policy.public and not state.policy.scheduled:
            self._recent.pop(state.id, None)
            self._ended[state.id] = table
        else:
            self._recent[state.id] = table

    def _drop(self, table_id: int) -> None:
        for held in (self._tables, self._recent, self._ended):
            held.pop(table_id, None)

    def _index(self, table: Table, before: TableState) -> None:
        state = table.state
        self._keep(table)
        if self._by_channel.get(before.venue.channel_id) is table:
            del self._by_channel[before.venue.channel_id]
        self._without_channel.pop(state.id, None)
        if state.policy.public and state.stage.open and state.venue.tokens_only:
            self._without_channel[state.id] = table
        elif state.policy.public and state.stage.open:
            self._by_channel[state.venue.channel_id] = table


def _can_be_clicked(state: TableState, source: Venue, user_id: int) -> bool:
    if state.policy.takes_clicks(state.venue, source):
        return True
    # Outside servers, a player reaches their ended and private tables from any channel.
    from_any_channel = state.stage.ended or not state.policy.public
    outside = state.venue.tokens_only and source.tokens_only
    return outside and from_any_channel and state.seat_of(user_id) is not None
