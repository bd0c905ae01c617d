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
    expiry_frame_at,
)
from bot.delivery.reconciling import Notices
from bot.delivery.request import Request
from bot.delivery.sender import nonce_of
from bot.messages.message import Message
from bot.messages.notices import (
    current_notices,
    expired_table,
    notice_replacement,
    ping_to_resume,
    with_expiry_time,
    with_seat_request,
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
# With one person seated, the public message repeats their hand, so its frames are further apart.
_GAP_FACTOR_FOR_ONE_PLAYER = 8


class Presenter(NamedTuple):
    """How a feature shows its kind of table: to one of its players, and to its channel."""

    hand: Callable[[TableView, Style], Message]
    public: Callable[[TableView, Style], Message]


class Presenters(dict[str, Presenter]):
    """By kind of table."""


@dataclass
class FrameSource:
    """What a table's frames are made from. It holds the state, so that the `Table` can be freed."""

    state: TableState
    presenter: Presenter
    timings: Timings
    avatars: Avatars
    visible_to_others: bool = True
    """False while the public message is in a DM, or Discord has made it ephemeral."""

    @property
    def public_say(self) -> Say:
        return self.timings.preferences.public_language(self.state.scope, self.state.venue.locale)

    def view_for(self, user_id: int | None) -> TableView:
        state = self.state
        table = self.timings.view_for(state, user_id)
        return replace(table, avatars=self.avatars.at(state), shared=self.visible_to_others)

    def compose_hand(self, table: TableView, style: Style) -> Message:
        """Make a hand. Where no notice can be posted, the host's also shows requests for a seat."""
        return with_seat_request(style.say, self.presenter.hand(table, style), table)


class ChannelTableMessage:
    """A table's public message, in a channel where the bot can post."""

    def __init__(
        self, services: WriterServices, tables: Tables, source: FrameSource, post: Post | None
    ) -> None:
        self._services = services
        self._tables = tables
        self._source = source
        self._id = source.state.id
        self._post_stored = post is not None
        self._composed_at = float("-inf")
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
        state = self._source.state
        if minor or not (self.target.post or self.target.sending_first_frame or state.stage.open):
            return
        if before.stage is Stage.ASIDE and state.stage is Stage.PLAYING:
            self.target.repost_next_frame()
        self._live.touch(_urgency(before, state))

    @property
    def channel_id(self) -> int:
        return self._source.state.venue.channel_id

    @property
    def in_use(self) -> bool:
        return self._source.state.stage.open

    async def may_post(self) -> bool:
        # `_on_idle` drops the stored post after the final score, so later changes post nothing.
        stage = self._source.state.stage
        return stage.open or (stage is Stage.FINISHED and self._post_stored)

    def save_post(self, post: Post) -> None:
        self._post_stored = True
        self._live.store(self._services.addresses.save_post(self._id, post))

    async def channel_lost(self, channel_id: int, obstacle: Obstacle) -> None:
        await self._services.events.emit(ChannelLost(self._id, channel_id, obstacle))

    def _delay(self, urgency: Urgency) -> float:
        """Keep the frames of moves further apart when many tables share the bot's rate limit."""
        if urgency is not Urgency.MOVE or (count := self._tables.public_count) <= _FEW_TABLES:
            return 0
        gap = min(count / _FEW_TABLES, _LONGEST_GAP_SECONDS)
        if len(self._source.state.sitters) == 1:
            gap *= _GAP_FACTOR_FOR_ONE_PLAYER
        return self._composed_at + self._services.pauses.of(gap) - clock.monotonic()

    def _compose(self) -> Message:
        source, self._composed_at = self._source, clock.monotonic()
        message = source.presenter.public(source.view_for(None), Style(source.public_say))
        return self._services.illustrator.adapt(message, self.channel_id)

    def _on_idle(self) -> None:
        if self._post_stored and self._source.state.over:
            self._post_stored = False
            self._live.store(self._services.addresses.drop_post(self._id))


def _urgency(before: TableState, state: TableState) -> Urgency:
    if not state.sitters and state.stage is not Stage.CLOSED:
        return Urgency.LEISURE
    playing = before.stage is state.stage is Stage.PLAYING
    return Urgency.MOVE if playing and before.sitters == state.sitters else Urgency.TABLE


class TokenTableMessage:
    """A table's public message outside the bot's servers, where only a click's token edits it."""

    def __init__(self, services: WriterServices, source: FrameSource, addresses: Addresses) -> None:
        self._services = services
        self._source = source
        self._id = source.state.id
        self.post = addresses.post
        token = addresses.post_token
        self._token_stored = token is not None
        source.visible_to_others = token is None or token.shared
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
        self._source.visible_to_others = not request.seen_by_asker_only
        address = request.hand_address(message_id=0)
        message = await self._services.painters.paint(lambda: self._compose(address))
        post = await request.announce(message)
        self._live.sent_hash = hash(message)
        # This redraws it: the table may have changed, or Discord may have made it ephemeral.
        self.take_token(request, post.message_id)

    def take_token(self, request: Request, message_id: int) -> None:
        """Write with this request's token from now on."""
        addresses, address = self._services.addresses, request.hand_address(message_id)
        if self.post is None:
            self.post = Post(request.channel_id, message_id)
            self._live.store(addresses.save_post(self._id, self.post))
        token = PostToken(address, shared=not request.seen_by_asker_only)
        self._source.visible_to_others, self._token_stored = token.shared, True
        self._target.renew(address)
        self._live.store(addresses.save_post_token(self._id, token))
        self._live.touch(Urgency.TABLE)

    def show(self, before: TableState, minor: bool) -> None:
        """Bring the message up to date after any step: there are no notices to show minor ones."""
        state = self._source.state
        self._live.touch(Urgency.TABLE if state.sitters or state.over else Urgency.LEISURE)

    def _compose(self, address: HandAddress) -> Message:
        source, expires_at = self._source, expiry_frame_at(address)
        state, say, table = source.state, source.public_say, source.view_for(None)
        if not state.over and clock.now() >= expires_at:
            return expired_table(say, table)
        message = source.presenter.public(table, Style(say))
        if not state.over:
            hidden = bool(state.venue.guild_id) and not source.visible_to_others
            message = with_expiry_time(say, message, table, expires_at, hidden=hidden)
        return self._services.illustrator.adapt(message, state.venue.channel_id)

    def _on_idle(self) -> None:
        if self._token_stored and (self._source.state.over or not self._target.writable):
            self._token_stored, self._target.stopped = False, True
            self._live.store(self._services.addresses.drop_post_token(self._id))
        self._target.schedule_expiry_frame(wanted=True)


class TableNotices(Notices):
    """Nudges, requests for a seat, and pings for players who have no hand or should resume."""

    def __init__(
        self,
        services: WriterServices,
        source: FrameSource,
        has_hand: Callable[[int], bool],
        posted_in_channel: bool,
    ) -> None:
        super().__init__(services, f"table {source.state.id}")
        self._source = source
        self._id = source.state.id
        self._has_hand = has_hand
        self._posted_in_channel = posted_in_channel
        self._refused_topics: set[str] = set()
        """Topics that are not tried again: 403s count towards Discord's invalid-request ban."""

    def _wanted(self) -> dict[str, Message]:
        notices = self._notices()
        return {topic: notices[topic] for topic in notices if topic not in self._refused_topics}

    def _notices(self) -> dict[str, Message]:
        source, state = self._source, self._source.state
        if state.stage is Stage.ASIDE and state.needs_both_teams:
            return ping_to_resume(source.public_say, source.view_for(None))
        if not (self._posted_in_channel and state.stage.open):
            return {}
        requests = [one for one in state.onlookers.values() if state.awaits_answer(one)]
        to_ping = [seat for seat, one in state.present.items() if not self._has_hand(one.person.id)]
        to_ping += (seat for seat in state.late if seat in state.present)
        nudged, host_changed_in_deal = state.transient.nudged, state.transient.host_changed_in_deal
        # Most steps need no notice, and so no view.
        if not (
            nudged or host_changed_in_deal or requests or to_ping or state.stage is Stage.LOBBY
        ):
            return {}
        return current_notices(source.public_say, source.view_for(None), nudged, requests, to_ping)

    def _posted(self) -> Mapping[str, Post]:
        return self._services.notices.of(self._id)

    async def _post(self, topic: str, message: Message | None) -> None:
        assert message
        state, channel_id = self._source.state, self._source.state.venue.channel_id
        # The same at each try, so that Discord keeps one copy even if an answer was lost.
        nonce = nonce_of(f"{self._id} {topic} {state.transient.since}")
        answer = await self._send(self._services.sender.post(channel_id, message, nonce))
        if isinstance(answer, Post):
            await self._services.notices.add(self._id, topic, answer)
            return
        # A table that is put aside sends no frames, so only this refusal can report a lost channel.
        # Unreported, the players would be treated as having ignored the ping to resume.
        if state.stage is Stage.ASIDE and (obstacle := channel_obstacle(answer)):
            await self._services.events.emit(ChannelLost(self._id, channel_id, obstacle))
        self._refused_topics.add(topic)

    async def _rewrite_or_remove(self, topic: str, post: Post, message: Message | None) -> None:
        """Delete a notice that no longer applies, or replace it by its outcome."""
        source, sender = self._source, self._services.sender
        onlookers = source.state.onlookers.values()
        outcome = notice_replacement(source.public_say, source.view_for(None), topic, onlookers)
        await self._send(sender.edit_post(post, outcome) if outcome else sender.delete_post(post))
        await self._services.notices.drop(self._id, topic)
