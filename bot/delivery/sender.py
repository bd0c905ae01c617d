"""The requests that put messages on Discord, and the rate limits that they stay under."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from hashlib import sha256
from typing import Any, TypeVar
from weakref import WeakValueDictionary

import discord

from bot.clock import Expiring
from bot.delivery.components import Emojis, to_edit, to_send
from bot.delivery.edits import Edits, OpenClick, id_for_token, webhook_of
from bot.delivery.failures import (
    FAILURES,
    again_if_cut_off,
    is_temporary,
    on_unanswered,
    try_to_delete,
)
from bot.delivery.pictures import Fallbacks, Send
from bot.messages.message import Message
from bot.runtime.background import Background
from bot.runtime.outages import Outages
from bot.runtime.rate_limiter import Window
from bot.runtime.timings import Pauses
from bot.settings import Settings
from bot.store.addresses import HandAddress, Post

# Discord allows 50 requests a second. Public frames leave room for threads, posts and deletions.
_REQUESTS_A_SECOND = 45
_FRAMES_A_SECOND = 42
_IDLE_CHANNEL_SECONDS = 60
_RESEND_SECONDS = 30
_NONCE_CHARACTERS = 24

T = TypeVar("T")
M = TypeVar("M", bound=discord.Message)


def edit_window(pauses: Pauses) -> Window:
    """Make the limit on the edits of one channel or one token: 5 in 5 seconds, with a margin."""
    return Window(5, pauses.of(5.2))


class ChannelWindows:
    """Each channel's limits, which all the messages that are kept current there share."""

    def __init__(self, pauses: Pauses) -> None:
        self._pauses = pauses
        self._by_channel = Expiring[int, tuple[Window, Window]](_IDLE_CHANNEL_SECONDS)

    def of(self, channel_id: int) -> tuple[Window, Window]:
        """Return the limit on its edits, and the tighter one on those of old messages."""
        known = self._by_channel.get(channel_id)
        windows = known or (edit_window(self._pauses), Window(3, self._pauses.of(6.2)))
        self._by_channel[channel_id] = windows
        return windows


class Budget:
    """This process's share of the requests that the whole bot is allowed."""

    def __init__(self, settings: Settings, pauses: Pauses) -> None:
        share = settings.share
        self._frames = Window(1, pauses.of(1 / (_FRAMES_A_SECOND * share)))
        most = max(int(_REQUESTS_A_SECOND * share), 1)
        self._window = Window(most, pauses.of(max(most / (_REQUESTS_A_SECOND * share), 1)))
        self._queue = asyncio.Lock()

    def reserve(self) -> float:
        """Take the next free moment for a public frame, and return the seconds until it."""
        return self._frames.spend()

    async def spend(self) -> None:
        """Wait until any request can go. Frames bunch up again while they are being drawn."""
        async with self._queue:
            if delay := self._window.wait():
                await asyncio.sleep(delay)
            self._window.spend()


class _LatestEdit:
    """A message's latest edit, whoever made it.

    Discord may apply an unanswered edit late, over a newer one, so the latest is then sent again.
    """

    def __init__(self, background: Background) -> None:
        self._background = background
        self._edit: Callable[[], Awaitable[object]]
        self._resending = asyncio.Lock()
        self._timer: asyncio.TimerHandle | None = None

    async def make(self, edit: Callable[[], Awaitable[T]]) -> T:
        async with self._resending:
            self._edit = edit
        return await self._run(edit)

    async def _run(self, edit: Callable[[], Awaitable[T]]) -> T:
        token = on_unanswered.set(self._resend_later)
        try:
            return await edit()
        finally:
            on_unanswered.reset(token)

    def _resend_later(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(
            _RESEND_SECONDS, lambda: self._background.start(self._resend(), "resending an edit")
        )

    async def _resend(self) -> None:
        self._timer = None
        async with self._resending:
            with suppress(*FAILURES):
                await self._run(self._edit)


class Sender:
    def __init__(
        self,
        client: discord.Client,
        budget: Budget,
        outages: Outages,
        fallbacks: Fallbacks,
        background: Background,
    ) -> None:
        self._background = background
        self._latest = WeakValueDictionary[int, _LatestEdit]()
        """By message, while an edit is under way or is to be sent again."""
        self._client = client
        self._edits = Edits(client)
        self._budget = budget
        self._outages = outages
        self._fallbacks = fallbacks
        self.emojis = fallbacks.emojis

    async def send(
        self,
        method: Callable[..., Awaitable[T]],
        message: Message,
        channel_id: int,
        to_arguments: Callable[[Message, Emojis], dict[str, Any]] = to_send,
    ) -> T:
        """Pass a message to one of discord.py's methods, without any part that Discord refuses."""
        return await self._deliver(
            lambda sent, emojis: method(**to_arguments(sent, emojis)), message, channel_id
        )

    async def edit(
        self, method: Callable[..., Awaitable[M]], message: Message, channel_id: int, key: int
    ) -> M:
        """Replace a message with one of discord.py's methods.

        `key` is its id, or its interaction's for a placeholder, whose own is not known yet.
        """
        latest = self._latest_edit(key)
        edit = partial(self.send, method, message, channel_id, to_edit)
        edited = await again_if_cut_off(partial(latest.make, edit))
        self._latest[edited.id] = latest
        return edited

    async def post(self, channel_id: int, message: Message, nonce: str | None = None) -> Post:
        """Send a message to a channel. For a few minutes, Discord keeps only one for a nonce."""
        # A post doesn't queue behind the tables' frames, but it uses up one frame's slot.
        self._budget.reserve()
        method = self._within_budget(self._client.get_partial_messageable(channel_id).send)
        nonce = nonce or secrets.token_hex(_NONCE_CHARACTERS // 2)
        send_once = partial(self.send, partial(method, nonce=nonce), message, channel_id)
        return Post(channel_id, (await again_if_cut_off(send_once)).id)

    async def edit_post(self, post: Post, message: Message) -> None:
        send = self._within_budget(partial(self._edits.of_post, post))
        edit = partial(self._deliver, send, message, post.channel_id)
        await again_if_cut_off(partial(self._latest_edit(post.message_id).make, edit))

    async def delete_post(self, post: Post) -> None:
        channel = self._client.get_partial_messageable(post.channel_id)
        await try_to_delete(
            self._within_budget(channel.get_partial_message(post.message_id).delete)
        )

    async def edit_hand(self, hand: HandAddress, message: Message) -> None:
        await again_if_cut_off(partial(self.edit_hand_once, hand, message))

    async def edit_hand_once(
        self, hand: HandAddress, message: Message, click: OpenClick | None = None
    ) -> None:
        """Replace a hand, for a caller that must know when a request is retried."""
        send = partial(self._edits.of_hand, hand, click)
        edit = partial(self._deliver, send, message, hand.channel_id)
        await self._latest_edit(hand.message_id).make(edit)

    async def delete_hand(self, hand: HandAddress, click: OpenClick | None = None) -> None:
        async def delete() -> None:
            if click:
                await click.acknowledge()
            await webhook_of(self._client, hand).delete_message(id_for_token(hand))

        await try_to_delete(delete)

    async def _deliver(self, send: Send[T], message: Message, channel_id: int) -> T:
        return await self._fallbacks.deliver(self.monitored(send, channel_id), message, channel_id)

    def _within_budget(self, method: Callable[..., Awaitable[T]]) -> Callable[..., Awaitable[T]]:
        """Make a request wait for room in the bot's global rate limit."""

        async def rate_limited(*arguments: Any, **named: Any) -> T:
            await self._budget.spend()
            return await method(*arguments, **named)

        return rate_limited

    def monitored(
        self, method: Callable[..., Awaitable[T]], channel_id: int
    ) -> Callable[..., Awaitable[T]]:
        """Record whether Discord answers a request, so that no turn clock runs while it doesn't."""
        guild = getattr(self._client.get_channel(channel_id), "guild", None)
        requests, guild_id = self._outages.requests, guild.id if guild else 0

        async def recording(*arguments: Any, **named: Any) -> T:
            requests.start_wait(guild_id)
            try:
                answer = await method(*arguments, **named)
            except FAILURES as error:
                (requests.fail if is_temporary(error) else requests.end)(guild_id)
                raise
            except (Exception, asyncio.CancelledError):
                requests.cancel_wait(guild_id)
                raise
            requests.end(guild_id)
            return answer

        return recording

    def _latest_edit(self, message_id: int) -> _LatestEdit:
        return self._latest.setdefault(message_id, _LatestEdit(self._background))


def nonce_of(subject: str) -> str:
    """Make a nonce that is the same whenever this subject is posted."""
    return sha256(subject.encode()).hexdigest()[:_NONCE_CHARACTERS]
