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
from bot.delivery.live_hand import LiveHand
from bot.delivery.live_message import ChannelTarget, WriterServices
from bot.delivery.request import Request
from bot.delivery.sender import Sender
from bot.delivery.table_messages import (
    ChannelTable,
    Feed,
    Presenter,
    Presenters,
    TableNotices,
    TokenTable,
)
from bot.events import Events, MessagePosted, MessagesDeleted
from bot.messages.message import Message
from bot.messages.notices import with_request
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
from bot.table.view import TableView
from engine.game.match import Match
from engine.game.rules import Rules
from engine.game.seed import SEED_BYTES, Seed
from render.style import Style

log = logging.getLogger(__name__)

# On a phone, this many short messages push a hand's picture off the screen.
BURIED_BY = 3
# Some may be deleted, as nudges are.
_REMEMBERED = 4 * BURIED_BY
_REMEMBERED_SECONDS = 3600


class Chatter:
    """The ids of each channel's latest messages, to tell when a hand is out of sight."""

    def __init__(self, events: Events) -> None:
        self._posts: Expiring[int, deque[MessagePosted]] = Expiring(_REMEMBERED_SECONDS)
        events.on(MessagePosted, self._posted)
        events.on(MessagesDeleted, self._deleted)

    def buries(self, channel_id: int, message_id: int) -> bool:
        """Tell whether later posts have pushed a message out of sight."""
        below = [one for one in self._posts.get(channel_id, ()) if one.message_id > message_id]
        return len(below) >= BURIED_BY or any(one.tall for one in below)

    async def _posted(self, event: MessagePosted) -> None:
        posts = self._posts.get(event.channel_id) or deque(maxlen=_REMEMBERED)
        posts.append(event)
        self._posts[event.channel_id] = posts

    async def _deleted(self, event: MessagesDeleted) -> None:
        posts = self._posts.get(event.channel_id, deque())
        for gone in [one for one in posts if one.message_id in event.message_ids]:
            posts.remove(gone)


class TableScreens:
    """A table's public message, its notices and its hands."""

    def __init__(
        self, services: WriterServices, tables: Tables, feed: Feed, addresses: Addresses
    ) -> None:
        self._services = services
        self._feed = feed
        self.public: ChannelTable | TokenTable | None = None
        if feed.state.policy.public and feed.state.venue.tokens_only:
            self.public = TokenTable(services, feed, addresses)
        elif feed.state.policy.public:
            self.public = ChannelTable(services, tables, feed, addresses.post)
        self._hands = hands = {
            hand.user_id: LiveHand(services, feed, hand, saved=True) for hand in addresses.hands
        }
        self._notices = TableNotices(services, feed, lambda one: one in hands and hands[one].alive)

    def show(self, state: TableState, before: TableState) -> None:
        """Bring every message up to date, after a step."""
        self._feed.state = state
        # Only the picker's hand shows a pick, and their click redraws it.
        picked = state.transient.pick != before.transient.pick
        nudged = state.transient.nudged and not before.transient.nudged
        timing, moved = self._feed.timings.at(state), len(state.entries) > len(before.entries)
        minor = picked or nudged or (moved and pacing.unshown(state, timing))
        if not picked:
            self._notices.touch()
        if self.public:
            self.public.show(before, minor)
        if minor:
            return
        if before.stage is Stage.LOBBY and state.stage is not Stage.LOBBY:
            # Those who stood up have been told so, and are no onlookers of this match.
            for user_id in self._hands.keys() - {one.person.id for one in before.sitters.values()}:
                self._hands[user_id].retire()
        # Everybody is waiting for the first deal, and for the end.
        news = state.over or state.stage not in (before.stage, Stage.FINISHED)
        for user_id, hand in self._hands.items():
            awaited = news or _awaits(user_id, before, state, timing)
            hand.live.touch(Urgency.AWAITED if awaited else Urgency.HAND)

    def compose_hand(self, user_id: int, style: Style) -> Message:
        return self._feed.presenter.hand(self._feed.view_for(user_id), style)

    def hold_hand(
        self, address: HandAddress, shown: int | None = None, clicked: str | None = None
    ) -> None:
        """Keep a private message up to date, given the hash of what it holds or a click on it."""
        if address.user_id not in self._hands:
            hand = LiveHand(self._services, self._feed, address, saved=False)
            self._hands[address.user_id] = hand
        self._hands[address.user_id].move_to(address, shown, clicked)
        self._notices.touch()

    def redraw_hand(self, user_id: int) -> None:
        """Bring one hand up to date, though the table has not changed."""
        if hand := self._hands.get(user_id):
            hand.live.touch(Urgency.AWAITED)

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
        """Tell the tables whose channel is gone, and stop writing to it."""
        public = (table for table in self.tables.loaded if table.state.policy.public)
        lost = [table for table in public if gone(table.state.venue)]
        for table in lost:
            if target := self._channel_target(table):
                target.lose()
        for table in lost:
            state = table.state
            event = ChannelLost(state.id, state.venue.channel_id, Obstacle.GONE)
            try:
                await self.services.events.emit(event)
            except sqlite3.Error as error:
                log.warning("table %d: it could not be put aside (%s)", state.id, error)

    async def _loaded(self, event: TableLoaded) -> None:
        state = event.table.state
        presenter = self.presenters[state.policy.kind]
        feed = Feed(state, _with_seat_requests(presenter), self.timings, self.avatars)
        self._by_table[event.table] = TableScreens(
            self.services, self.tables, feed, event.addresses
        )

    async def _changed(self, event: TableChanged) -> None:
        self.of(event.table).show(event.table.state, event.before)

    async def _released(self, event: TableReleased) -> None:
        self.of(event.table).release_hands()

    async def _posted(self, event: MessagePosted) -> None:
        if target := self._channel_target(self.tables.in_channel(event.channel_id)):
            target.on_message_posted(event.message_id)

    async def _deleted(self, event: MessagesDeleted) -> None:
        if target := self._channel_target(self.tables.in_channel(event.channel_id)):
            target.on_messages_deleted(event.message_ids)

    def _channel_target(self, table: Table | None) -> ChannelTarget | None:
        public = self.of(table).public if table else None
        return public.target if isinstance(public, ChannelTable) else None


def _with_seat_requests(presenter: Presenter) -> Presenter:
    """Have the host's hand show the requests for a seat where no notice can be posted."""

    def hand(table: TableView, style: Style) -> Message:
        return with_request(style.say, presenter.hand(table, style), table)

    return presenter._replace(hand=hand)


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


@dataclass
class TokenTables:
    """Hands the token of each click on a public message outside servers to that message."""

    screens: Screens
    events: Events

    def __post_init__(self) -> None:
        self._by_message: WeakValueDictionary[int, Table] = WeakValueDictionary()
        self.events.on(TableLoaded, self._loaded)

    def clicked(self, request: Request, named: Table | None) -> None:
        """Renew a table message's token if this click was on it, whatever the button is for."""
        if (message := request.interaction.message) is None:
            return
        # By the message, as a rematch's lobby has buttons that name the match before it.
        known = self._by_message.get(message.id)
        table = known or named
        if table is None or not isinstance(public := self.screens.of(table).public, TokenTable):
            return
        # With no post, the bot stopped between sending the message and storing where it is.
        if known or (public.post is None and not request.on_private_message):
            request.on_table = True
            # The token of a click that opens a form names no message.
            if request.acknowledged:
                public.take_token(request, message.id)
                self.index(table)

    def index(self, table: Table) -> None:
        public = self.screens.of(table).public
        if isinstance(public, TokenTable) and public.post:
            self._by_message[public.post.message_id] = table

    async def _loaded(self, event: TableLoaded) -> None:
        self.index(event.table)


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
    token_tables: TokenTables

    async def open(
        self,
        state: TableState,
        alongside: Alongside | None = None,
        check: Callable[[], None] | None = None,
        asker: Request | None = None,
    ) -> Table:
        """Store a table and, if it is public, post it: for `asker`, or else in its channel."""
        table = await self.tables.open(state, alongside, check)
        try:
            match self.screens.of(table).public:
                case ChannelTable(target=target):
                    post = partial(self.sender.post, state.venue.channel_id)
                    await target.open(asker.announce if asker else post)
                case TokenTable() as public:
                    assert asker, "outside servers, only an interaction can post"
                    await public.open(asker)
                    self.token_tables.index(table)
        except Exception:
            # Nobody has seen it, and it must not hold the channel.
            await table.change(lambda unseen: play.stop(unseen, None))
            raise
        return table
