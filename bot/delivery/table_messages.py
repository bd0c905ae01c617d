"""A table's public message, in a channel or through tokens, and the notices beside it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from bot import clock
from bot.delivery.avatars import Avatars
from bot.delivery.failures import channel_obstacle
from bot.delivery.live_message import (
    ChannelTarget,
    LiveMessage,
    TokenTarget,
    WriterServices,
    last_frame_at,
)
from bot.delivery.reconciling import Notices
from bot.delivery.request import Request
from bot.delivery.sender import nonce_of
from bot.messages.message import Message
from bot.messages.notices import (
    closing_words,
    followed_table,
    ping_to_resume,
    resting_table,
    standing_notices,
)
from bot.runtime.pool import Urgency
from bot.runtime.registry import ChannelLost, Tables
from bot.runtime.timings import Timings
from bot.store.addresses import Addresses, HandAddress, Post, PostToken
from bot.table.state import TableState
from bot.table.terms import Obstacle, Stage
from bot.table.view import TableView
from render.style import Say, Style

_SECONDS_BETWEEN_POSTS = 30
# Up to this many tables are redrawn as often as their channels allow, which is once a second.
_FEW_TABLES = 25
_LONGEST_GAP_SECONDS = 3.5
# A lone player's public table only repeats their hand.
_GAPS_WHEN_ALONE = 8


class Presenter(NamedTuple):
    """How a feature shows its kind of table: to one of its players, and to its channel."""

    hand: Callable[[TableView, Style], Message]
    public: Callable[[TableView, Style], Message]


class Presenters(dict[str, Presenter]):
    """By kind of table."""


@dataclass
class Feed:
    """A table's latest state, for its messages. They never hold the table, so it can be freed."""

    state: TableState
    presenter: Presenter
    timings: Timings
    avatars: Avatars
    shared: bool = True
    """Whether others can see the public message. Outside servers, each click tells that."""

    @property
    def public_say(self) -> Say:
        return self.timings.preferences.public_language(self.state.scope, self.state.venue.locale)

    def view_for(self, user_id: int | None) -> TableView:
        state = self.state
        table = self.timings.view_for(state, user_id)
        return replace(table, avatars=self.avatars.at(state), shared=self.shared)


class ChannelTable:
    """A table's public message, in a channel where the bot can post."""

    def __init__(
        self, services: WriterServices, tables: Tables, feed: Feed, post: Post | None
    ) -> None:
        self._services = services
        self._tables = tables
        self._feed = feed
        self._id = feed.state.id
        self._stored = post is not None
        self._drawn_at = float("-inf")
        self.target = ChannelTarget(self, str(self._id), post, _SECONDS_BETWEEN_POSTS)
        self._live = LiveMessage(
            services,
            f"table {self._id}",
            self.target,
            self._compose,
            delay=self._delay,
            on_idle=self._on_idle,
        )

    def show(self, before: TableState, minor: bool) -> None:
        """Bring the message up to date after a step, unless that is too `minor` to show."""
        state = self._feed.state
        if minor or not (self.target.post or self.target.opening or state.stage.open):
            return
        if before.stage is Stage.ASIDE and state.stage is Stage.PLAYING:
            self.target.repost_next_frame()
        self._live.touch(_urgency(before, state))

    @property
    def channel_id(self) -> int:
        return self._feed.state.venue.channel_id

    @property
    def in_use(self) -> bool:
        return self._feed.state.stage.open

    async def may_post(self) -> bool:
        # Once the end has been shown, a phrase doesn't bring back a message that was deleted.
        stage = self._feed.state.stage
        return stage.open or (stage is Stage.FINISHED and self._stored)

    def save_post(self, post: Post) -> None:
        self._stored = True
        self._live.store(self._services.addresses.save_post(self._id, post))

    async def channel_lost(self, channel_id: int, obstacle: Obstacle) -> None:
        await self._services.events.emit(ChannelLost(self._id, channel_id, obstacle))

    def _delay(self, urgency: Urgency) -> float:
        """Keep the frames of moves further apart when many tables share the bot's rate limit."""
        if urgency is not Urgency.MOVE or (count := self._tables.public_count) <= _FEW_TABLES:
            return 0
        gap = min(count / _FEW_TABLES, _LONGEST_GAP_SECONDS)
        if len(self._feed.state.sitters) == 1:
            gap *= _GAPS_WHEN_ALONE
        return self._drawn_at + self._services.pauses.of(gap) - clock.monotonic()

    def _compose(self) -> Message:
        feed, self._drawn_at = self._feed, clock.monotonic()
        message = feed.presenter.public(feed.view_for(None), Style(feed.public_say))
        return self._services.illustrator.adapt(message, self.channel_id)

    def _on_idle(self) -> None:
        if self._stored and self._feed.state.over:
            self._stored = False
            self._live.store(self._services.addresses.drop_post(self._id))


def _urgency(before: TableState, state: TableState) -> Urgency:
    if not state.sitters and state.stage is not Stage.CLOSED:
        return Urgency.LEISURE
    playing = before.stage is state.stage is Stage.PLAYING
    return Urgency.MOVE if playing and before.sitters == state.sitters else Urgency.TABLE


class TokenTable:
    """A table's public message outside the bot's servers, where only a click's token edits it."""

    def __init__(self, services: WriterServices, feed: Feed, addresses: Addresses) -> None:
        self._services = services
        self._feed = feed
        self._id = feed.state.id
        self.post = addresses.post
        token = addresses.post_token
        self._token_stored = token is not None
        feed.shared = token is None or token.shared
        self._target = target = TokenTarget(services.pauses, token.address if token else None)
        self._live = LiveMessage(
            services,
            f"table {self._id}",
            target,
            lambda: self._compose(target.address),
            on_idle=self._on_idle,
        )

    async def open(self, request: Request) -> None:
        """Send the first frame, in answer to whoever asked for the table."""
        self._feed.shared = not request.alone
        address = request.hand_address(message_id=0)
        message = await self._services.painters.paint(lambda: self._compose(address))
        post = await request.announce(message)
        self._live.shown = hash(message)
        # The table may have changed meanwhile, or Discord may have kept it from the others.
        self.take_token(request, post.message_id)

    def take_token(self, request: Request, message_id: int) -> None:
        """Write with this request's token from now on."""
        addresses, address = self._services.addresses, request.hand_address(message_id)
        if self.post is None:
            self.post = Post(request.channel_id, message_id)
            self._live.store(addresses.save_post(self._id, self.post))
        self._feed.shared, self._token_stored = not request.alone, True
        self._target.renew(address)
        self._live.store(addresses.save_post_token(self._id, PostToken(address, self._feed.shared)))
        self._live.touch(Urgency.TABLE)

    def show(self, before: TableState, minor: bool) -> None:
        """Bring the message up to date after any step: there are no notices to show minor ones."""
        state = self._feed.state
        self._live.touch(Urgency.TABLE if state.sitters or state.over else Urgency.LEISURE)

    def _compose(self, address: HandAddress) -> Message:
        feed, rests_at = self._feed, last_frame_at(address)
        state, say, table = feed.state, feed.public_say, feed.view_for(None)
        if not state.over and clock.now() >= rests_at:
            return resting_table(say, table)
        message = feed.presenter.public(table, Style(say))
        if not state.over:
            hidden = bool(state.venue.guild_id) and not feed.shared
            message = followed_table(say, message, table, rests_at, hidden=hidden)
        return self._services.illustrator.adapt(message, state.venue.channel_id)

    def _on_idle(self) -> None:
        if self._token_stored and (self._feed.state.over or not self._target.reachable):
            self._token_stored, self._target.dead = False, True
            self._live.store(self._services.addresses.drop_post_token(self._id))
        self._target.schedule_last_frame(wanted=True)


class TableNotices(Notices):
    """Nudges, requests for a seat, and pings for players who have no hand or should resume."""

    def __init__(
        self, services: WriterServices, feed: Feed, has_hand: Callable[[int], bool]
    ) -> None:
        super().__init__(services, f"table {feed.state.id}")
        self._feed = feed
        self._id = feed.state.id
        self._has_hand = has_hand
        self._refused: set[str] = set()
        """Topics that are not tried again: 403s count towards Discord's invalid-request ban."""

    def _wanted(self) -> dict[str, Message]:
        notices = self._notices()
        return {topic: one for topic, one in notices.items() if topic not in self._refused}

    def _notices(self) -> dict[str, Message]:
        feed, state = self._feed, self._feed.state
        if state.stage is Stage.ASIDE and state.contested:
            return ping_to_resume(feed.public_say, feed.view_for(None))
        if state.venue.tokens_only or not (state.policy.public and state.stage.open):
            return {}
        requests = [one for one in state.onlookers.values() if state.awaits_answer(one)]
        handless = [at for at, one in state.present.items() if not self._has_hand(one.person.id)]
        handless += (at for at in state.late if at in state.present)
        news = state.transient.nudged or state.transient.hosted_since or requests or handless
        if not (news or state.stage is Stage.LOBBY):
            return {}
        table = feed.view_for(None)
        return standing_notices(feed.public_say, table, state.transient.nudged, requests, handless)

    def _posted(self) -> Mapping[str, Post]:
        return self._services.notices.of(self._id)

    async def _post(self, topic: str, message: Message | None) -> None:
        assert message
        state, channel_id = self._feed.state, self._feed.state.venue.channel_id
        # The same at each try, so that Discord keeps one copy even if an answer was lost.
        nonce = nonce_of(f"{self._id} {topic} {state.transient.since}")
        answer = await self._send(self._services.sender.post(channel_id, message, nonce))
        if isinstance(answer, Post):
            await self._services.notices.add(self._id, topic, answer)
            return
        # A table that is put aside posts nothing else, and a ping that nobody got must not count.
        if state.stage is Stage.ASIDE and (obstacle := channel_obstacle(answer)):
            await self._services.events.emit(ChannelLost(self._id, channel_id, obstacle))
        self._refused.add(topic)

    async def _update(self, topic: str, post: Post, message: Message | None) -> None:
        feed, sender = self._feed, self._services.sender
        onlookers = feed.state.onlookers.values()
        closing = closing_words(feed.public_say, feed.view_for(None), topic, onlookers)
        await self._send(sender.edit_post(post, closing) if closing else sender.delete_post(post))
        await self._services.notices.drop(self._id, topic)
