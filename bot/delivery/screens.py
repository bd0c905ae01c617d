"""All the messages of each table: opening them, and passing each change on to them."""

import logging
import secrets
import sqlite3
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from weakref import WeakKeyDictionary, WeakValueDictionary

from bot.clock import Expiring
from bot.delivery.avatars import Avatars
from bot.delivery.edits import OpenClick
from bot.delivery.live_hand import LiveHand
from bot.delivery.live_message import ChannelTarget, WriterServices
from bot.delivery.request import Request
from bot.delivery.sender import Sender
from bot.delivery.table_messages import (
    ChannelTableMessage,
    FrameSource,
    Presenters,
    TableNotices,
    TokenTableMessage,
)
from bot.events import Events, MessagePosted, MessagesDeleted
from bot.messages.message import Message
from bot.runtime.pool import Urgency
from bot.runtime.registry import ChannelLost, TableChanged, TableLoaded, TableReleased, Tables
from bot.runtime.table import Table
from bot.runtime.timings import Timings
from bot.store.addresses import Addresses, HandAddress
from bot.store.tables import Alongside
from bot.table import pacing, play
from bot.table.pacing import Timing
from bot.table.policy import Policy
from bot.table.state import Setup, TableState, Transient
from bot.table.terms import Author, Obstacle, Stage, Venue
from engine.game.match import Match
from engine.game.rules import Rules
from engine.game.seed import SEED_BYTES, Seed
from render.style import Style

log = logging.getLogger(__name__)

# On a phone, this many short messages push a hand's picture off the screen.
BURIED_BY = 3
# More than are needed, as some of them will be deleted.
_MESSAGES_REMEMBERED = 4 * BURIED_BY
_REMEMBERED_SECONDS = 3600


class Chatter:
    """The ids of each channel's latest messages, to tell when a hand is out of sight."""

    def __init__(self, events: Events) -> None:
        self._posts: Expiring[int, deque[MessagePosted]] = Expiring(_REMEMBERED_SECONDS)
        events.on(MessagePosted, self._on_posted)
        events.on(MessagesDeleted, self._on_deleted)

    def buries(self, channel_id: int, message_id: int) -> bool:
        """Tell whether later posts have pushed a message out of sight."""
        below = [one for one in self._posts.get(channel_id, ()) if one.message_id > message_id]
        return len(below) >= BURIED_BY or any(one.fills_screen for one in below)

    async def _on_posted(self, event: MessagePosted) -> None:
        posts = self._posts.get(event.channel_id) or deque(maxlen=_MESSAGES_REMEMBERED)
        posts.append(event)
        self._posts[event.channel_id] = posts

    async def _on_deleted(self, event: MessagesDeleted) -> None:
        posts = self._posts.get(event.channel_id, deque())
        for deleted in [one for one in posts if one.message_id in event.message_ids]:
            posts.remove(deleted)


class TableScreens:
    """A table's public message, its notices and its hands."""

    def __init__(
        self, services: WriterServices, tables: Tables, source: FrameSource, addresses: Addresses
    ) -> None:
        self._services = services
        self._source = source
        self.public: ChannelTableMessage | TokenTableMessage | None = None
        if source.state.policy.public and source.state.venue.tokens_only:
            self.public = TokenTableMessage(services, source, addresses)
        elif source.state.policy.public:
            self.public = ChannelTableMessage(services, tables, source, addresses.post)
        self._hands = hands = {
            hand.user_id: LiveHand(services, source, hand, stored=True) for hand in addresses.hands
        }
        self._notices = TableNotices(
            services,
            source,
            has_hand=lambda user_id: user_id in hands and hands[user_id].editable,
            posted_in_channel=isinstance(self.public, ChannelTableMessage),
        )

    def show(self, state: TableState, before: TableState) -> None:
        """Bring every message up to date, after a step."""
        self._source.state = state
        # A pick is the first click of a two-click move. It changes only the clicked hand.
        picked = state.transient.pick != before.transient.pick
        nudged = state.transient.nudged and not before.transient.nudged
        timing, moved = self._source.timings.at(state), len(state.entries) > len(before.entries)
        minor = picked or nudged or (moved and pacing.unshown(state, timing))
        if not picked:
            self._notices.touch()
        if self.public:
            self.public.show(before, minor)
        if minor:
            return
        if before.stage is Stage.LOBBY and state.stage is not Stage.LOBBY:
            # Anyone who left the lobby keeps the frame that says so, and is not shown the match.
            for user_id in self._hands.keys() - {one.person.id for one in before.sitters.values()}:
                self._hands[user_id].stop_if_up_to_date()
        # Everybody is waiting for the first deal, and for the end.
        all_waiting = state.over or state.stage not in (before.stage, Stage.FINISHED)
        for user_id, hand in self._hands.items():
            waiting = all_waiting or _is_waiting(user_id, before, state, timing)
            hand.live.touch(Urgency.AWAITED if waiting else Urgency.HAND)

    def compose_hand(self, user_id: int, style: Style) -> Message:
        return self._source.compose_hand(self._source.view_for(user_id), style)

    def track_hand(
        self,
        address: HandAddress,
        sent_hash: int | None = None,
        clicked_id: str | None = None,
        click: OpenClick | None = None,
    ) -> None:
        """Keep a private message up to date, given the hash of its frame or a click on it."""
        if address.user_id not in self._hands:
            hand = LiveHand(self._services, self._source, address, stored=False)
            self._hands[address.user_id] = hand
        self._hands[address.user_id].use_address(address, sent_hash, clicked_id, click)
        self._notices.touch()

    def redraw_hand(self, user_id: int) -> None:
        """Bring one hand up to date, though the table has not changed."""
        if hand := self._hands.get(user_id):
            hand.live.touch(Urgency.AWAITED)

    def delete_hand(self, user_id: int) -> None:
        if hand := self._hands.pop(user_id, None):
            hand.delete()

    def stop_hands_for_takeover(self) -> None:
        for hand in self._hands.values():
            hand.stop_for_takeover()

    def has_hand(self, user_id: int, channel_id: int) -> bool:
        """Tell whether a person has a hand in this channel that can still be edited."""
        hand = self._hands.get(user_id)
        return hand is not None and hand.editable and hand.address.channel_id == channel_id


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
        self._by_message: WeakValueDictionary[int, Table] = WeakValueDictionary()
        """The tables outside servers, by the id of their public message."""
        self.services.events.on(TableLoaded, self._on_loaded)
        self.services.events.on(TableChanged, self._on_changed)
        self.services.events.on(TableReleased, self._on_released)
        self.services.events.on(MessagePosted, self._on_posted)
        self.services.events.on(MessagesDeleted, self._on_deleted)

    def of(self, table: Table) -> TableScreens:
        return self._by_table[table]

    def renew_token(self, request: Request, table_in_button_id: Table | None) -> None:
        """If a click was on a table's message outside servers, edit that with the click's token."""
        if (message := request.interaction.message) is None:
            return
        # By the message, as a rematch's lobby has buttons that name the match before it.
        table_of_message = self._by_message.get(message.id)
        table = table_of_message or table_in_button_id
        if table is None or not isinstance(public := self.of(table).public, TokenTableMessage):
            return
        # With no post, the bot stopped between sending the message and storing where it is.
        if table_of_message or (public.post is None and not request.on_private_message):
            request.on_table = True
            # The token of a click that opens a form names no message.
            if request.acknowledged:
                public.take_token(request, message.id)
                self.index_by_message(table)

    def index_by_message(self, table: Table) -> None:
        public = self.of(table).public
        if isinstance(public, TokenTableMessage) and public.post:
            self._by_message[public.post.message_id] = table

    async def lose(self, is_gone: Callable[[Venue], bool]) -> None:
        """Stop writing to the venues that are gone, and emit ChannelLost for their tables."""
        public = (table for table in self.tables.loaded if table.state.policy.public)
        lost_tables = [table for table in public if is_gone(table.state.venue)]
        for table in lost_tables:
            if target := self._channel_target(table):
                target.lose()
        for table in lost_tables:
            state = table.state
            event = ChannelLost(state.id, state.venue.channel_id, Obstacle.GONE)
            try:
                await self.services.events.emit(event)
            except sqlite3.Error as error:
                log.warning("table %d: it could not be put aside (%s)", state.id, error)

    async def _on_loaded(self, event: TableLoaded) -> None:
        state = event.table.state
        source = FrameSource(state, self.presenters[state.policy.kind], self.timings, self.avatars)
        self._by_table[event.table] = TableScreens(
            self.services, self.tables, source, event.addresses
        )
        self.index_by_message(event.table)

    async def _on_changed(self, event: TableChanged) -> None:
        self.of(event.table).show(event.table.state, event.before)

    async def _on_released(self, event: TableReleased) -> None:
        self.of(event.table).stop_hands_for_takeover()

    async def _on_posted(self, event: MessagePosted) -> None:
        if target := self._channel_target(self.tables.in_channel(event.channel_id)):
            target.on_message_posted(event.message_id)

    async def _on_deleted(self, event: MessagesDeleted) -> None:
        if target := self._channel_target(self.tables.in_channel(event.channel_id)):
            target.on_messages_deleted(event.message_ids)

    def _channel_target(self, table: Table | None) -> ChannelTarget | None:
        public = self.of(table).public if table else None
        return public.target if isinstance(public, ChannelTableMessage) else None


def _is_waiting(user_id: int, before: TableState, state: TableState, timing: Timing) -> bool:
    """Tell whether a person has just moved, has to, or has a finished trick to see."""
    seat = state.seat_of(user_id)
    moved = state.entries[len(before.entries) :]
    if any(entry.seat is seat and entry.author is Author.PERSON for entry in moved):
        return True
    deal = state.match.deal
    trick_won = bool(moved and deal.tricks and deal.trick is None)
    to_move = seat is deal.turn and pacing.play_step(state, timing) is None
    return seat in state.present and (trick_won or to_move)


def new_table(
    policy: Policy,
    scope: int,
    venue: Venue,
    host: int,
    rules: Rules,
    setup: Setup,
    seed: Seed | None = None,
) -> TableState:
    """Make an empty lobby, with a fresh seed unless one is given."""
    return TableState(
        policy=policy,
        scope=scope,
        venue=venue,
        setup=setup,
        host=host,
        match=Match.start(rules, seed or Seed(secrets.token_bytes(SEED_BYTES))),
        transient=Transient(setup.opened_at),
    )


@dataclass
class Opener:
    tables: Tables
    screens: Screens
    sender: Sender

    async def open(
        self,
        state: TableState,
        alongside: Alongside | None = None,
        require_room: Callable[[], None] | None = None,
        asker: Request | None = None,
    ) -> Table:
        """Store a table and, if it is public, post it: for `asker`, or else in its channel."""
        table = await self.tables.open(state, alongside, require_room)
        try:
            match self.screens.of(table).public:
                case ChannelTableMessage(target=target):
                    post = partial(self.sender.post, state.venue.channel_id)
                    await target.open(asker.announce if asker else post)
                case TokenTableMessage() as public:
                    assert asker, "outside servers, only an interaction can post"
                    await public.open(asker)
                    self.screens.index_by_message(table)
        except Exception:
            # Nobody has seen it, and it must not stop another table from opening in the channel.
            await table.change(lambda unseen: play.stop(unseen, None))
            raise
        return table
