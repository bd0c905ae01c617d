"""All the messages of each table, and which of them a change must reach first."""

import logging
import sqlite3
from collections.abc import Callable
from dataclasses import dataclass
from weakref import WeakKeyDictionary

from bot.delivery.avatars import Avatars
from bot.delivery.chatter import Chatter
from bot.delivery.hand_writer import HandWriter
from bot.delivery.notice_writer import NoticeWriter
from bot.delivery.public_writer import PublicWriter
from bot.delivery.token_writer import with_requests
from bot.delivery.writer import Feed, Presenters, WriterServices
from bot.events import MessagePosted, MessagesDeleted
from bot.messages.message import Message
from bot.runtime.pool import Urgency
from bot.runtime.registry import ChannelLost, TableChanged, TableLoaded, TableReleased, Tables
from bot.runtime.table import Table
from bot.runtime.timings import Timings
from bot.store.addresses import Addresses, HandAddress
from bot.table import pacing
from bot.table.pacing import Timing
from bot.table.state import TableState
from bot.table.terms import Author, Obstacle, Stage, Venue
from render.style import Style

log = logging.getLogger(__name__)


class TableScreens:
    """A table's public message, its notices and its hands."""

    def __init__(self, services: WriterServices, feed: Feed, addresses: Addresses) -> None:
        self._services = services
        self.feed = feed
        self.public = PublicWriter(services, feed, addresses.post)
        self._hands = hands = {
            hand.user_id: HandWriter(services, feed, hand, saved=True) for hand in addresses.hands
        }
        self._notices = NoticeWriter(services, feed, lambda one: one in hands and hands[one].alive)

    def show(self, state: TableState, before: TableState) -> None:
        """Bring every message up to date, after a step."""
        self.feed.state = state
        # Only the picker's hand shows a pick, and their click redraws it.
        if state.transient.pick != before.transient.pick:
            return
        self._notices.touch()
        if state.transient.nudged and not before.transient.nudged:
            return
        timing, moved = self.feed.timings.at(state), len(state.entries) > len(before.entries)
        if moved and pacing.unshown(state, timing):
            return
        if before.stage is Stage.ASIDE and state.stage is Stage.PLAYING:
            self.public.bring_back()
        if state.policy.public:
            self.public.touch(_public_urgency(before, state))
        if before.stage is Stage.LOBBY and state.stage is not Stage.LOBBY:
            # Those who stood up have been told so, and are no onlookers of this match.
            for user_id in self._hands.keys() - {one.person.id for one in before.sitters.values()}:
                self._hands[user_id].retire()
        # Everybody is waiting for the first deal, and for the end.
        news = state.over or state.stage not in (before.stage, Stage.FINISHED)
        for user_id, hand in self._hands.items():
            awaited = news or _awaits(user_id, before, state, timing)
            hand.touch(Urgency.AWAITED if awaited else Urgency.HAND)

    def compose_hand(self, user_id: int, style: Style) -> Message:
        return self.feed.presenter.hand(self.feed.view_for(user_id), style)

    def hold_hand(
        self, address: HandAddress, shown: int | None = None, clicked: str | None = None
    ) -> None:
        """Keep a private message up to date, given the hash of what it holds or a click on it."""
        if address.user_id not in self._hands:
            writer = HandWriter(self._services, self.feed, address, saved=False)
            self._hands[address.user_id] = writer
        self._hands[address.user_id].move_to(address, shown, clicked)
        self._notices.touch()

    def redraw_hand(self, user_id: int) -> None:
        """Bring one hand up to date, though the table has not changed."""
        if hand := self._hands.get(user_id):
            hand.touch(Urgency.AWAITED)

    def delete_hand(self, user_id: int) -> None:
        if hand := self._hands.pop(user_id, None):
            hand.delete()

    def release_hands(self) -> None:
        for hand in self._hands.values():
            hand.release()

    def has_hand(self, user_id: int, channel_id: int) -> bool:
        """Tell whether a person has a hand in this channel that can still be edited."""
        hand = self._hands.get(user_id)
        return hand is not None and hand.alive and hand.address.channel_id == channel_id


@dataclass
class Screens:
    services: WriterServices
    tables: Tables
    timings: Timings
    presenters: Presenters
    avatars: Avatars
    chatter: Chatter

    def __post_init__(self) -> None:
        self._by_table: WeakKeyDictionary[Table, TableScreens] = WeakKeyDictionary()
        self.services.events.on(TableLoaded, self._loaded)
        self.services.events.on(TableChanged, self._changed)
        self.services.events.on(TableReleased, self._released)
        self.services.events.on(MessagePosted, self._posted)
        self.services.events.on(MessagesDeleted, self._deleted)

    def of(self, table: Table) -> TableScreens:
        return self._by_table[table]

    async def lose(self, gone: Callable[[Venue], bool]) -> None:
        """Put away the tables whose channel is gone, sending nothing more there."""
        public = (table for table in self.tables.loaded if table.state.policy.public)
        lost = [table for table in public if gone(table.state.venue)]
        for table in lost:
            self.of(table).public.lose()
        for table in lost:
            state = table.state
            event = ChannelLost(state.id, state.venue.channel_id, Obstacle.GONE)
            try:
                await self.services.events.emit(event)
            except sqlite3.Error as error:
                log.warning("table %d: it could not be put away (%s)", state.id, error)

    async def _loaded(self, event: TableLoaded) -> None:
        state = event.table.state
        presenter = self.presenters[state.policy.kind]
        feed = Feed(state, with_requests(presenter), self.timings, self.avatars)
        self._by_table[event.table] = TableScreens(self.services, feed, event.addresses)

    async def _changed(self, event: TableChanged) -> None:
        self.of(event.table).show(event.table.state, event.before)

    async def _released(self, event: TableReleased) -> None:
        self.of(event.table).release_hands()

    async def _posted(self, event: MessagePosted) -> None:
        if table := self.tables.in_channel(event.channel_id):
            self.of(table).public.chatter(event.message_id)

    async def _deleted(self, event: MessagesDeleted) -> None:
        if table := self.tables.in_channel(event.channel_id):
            for message_id in event.message_ids:
                self.of(table).public.deleted(message_id)


def _public_urgency(before: TableState, state: TableState) -> Urgency:
    if not state.sitters and state.stage is not Stage.CLOSED:
        return Urgency.LEISURE
    playing = before.stage is state.stage is Stage.PLAYING
    return Urgency.MOVE if playing and before.sitters == state.sitters else Urgency.TABLE


def _awaits(user_id: int, before: TableState, state: TableState, timing: Timing) -> bool:
    """Tell whether a person has just moved, has to, or has a finished trick to see."""
    seat = state.seat_of(user_id)
    moved = state.entries[len(before.entries) :]
    if any(entry.seat is seat and entry.author is Author.PERSON for entry in moved):
        return True
    deal = state.match.deal
    trick_won = bool(moved and deal.tricks and deal.trick is None)
    to_move = seat is deal.turn and pacing.play_step(state, timing) is None
    return seat in state.present and (trick_won or to_move)
