"""A message that is kept up to date, and its two targets: a channel, or an interaction's token."""

import asyncio
import logging
import sqlite3
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, Protocol

import discord

from bot import clock
from bot.delivery.edits import OpenClick
from bot.delivery.failures import (
    FAILURES,
    again_if_cut_off,
    channel_obstacle,
    describe,
    is_dead_token,
    is_temporary,
    needs_new_post,
)
from bot.delivery.pictures import Illustrator
from bot.delivery.sender import Budget, ChannelWindows, Sender, edit_window, nonce_of
from bot.events import Events
from bot.messages.message import Message
from bot.runtime.background import Background, Backoff
from bot.runtime.outages import Outages
from bot.runtime.pool import Painters, Urgency
from bot.runtime.rate_limiter import Window
from bot.runtime.timings import Pauses
from bot.store.addresses import TOKEN_LIFE, AddressStore, HandAddress, NoticeStore, Post
from bot.store.preferences import Preferences
from bot.table.terms import Obstacle

log = logging.getLogger(__name__)

BURIED_BY = 10
"""A live message is buried once this many others follow it, and is then posted again."""
# Discord slows the edits of a message that is over an hour old, and a table may idle ten minutes.
_OLD_SECONDS = 45 * 60
# Time enough to send the expiry frame, which says that a message has stopped updating.
_EXPIRY_MARGIN = timedelta(seconds=30)
# A frame that Discord refuses, or that can't be drawn, is unlikely to do better on a retry.
_TRIES_AT_A_BAD_FRAME = 3


@dataclass
class WriterServices:
    """What live messages and notices need."""

    sender: Sender
    illustrator: Illustrator
    painters: Painters
    background: Background
    addresses: AddressStore
    notices: NoticeStore
    preferences: Preferences
    budget: Budget
    channels: ChannelWindows
    outages: Outages
    pauses: Pauses
    events: Events


class LiveMessage:
    """The only writer of a message. It sends the latest state only, one edit at a time."""

    def __init__(
        self,
        services: WriterServices,
        name: str,
        target: "Target",
        compose: Callable[[], Message],
        *,
        delay: Callable[[Urgency], float] = lambda urgency: 0,
        send: Callable[[Message], Awaitable[object]] | None = None,
        on_idle: Callable[[], None] = lambda: None,
    ) -> None:
        """`compose` words a frame from the latest state, with its pictures still to be drawn.

        `delay` gives the seconds for which changes gather before a frame. `send` wraps the
        target's own. `on_idle` is called when the message is as current as it can be made.
        """
        self.services = services
        self.name = name
        """For the log."""
        self.compose = compose
        self.due: Urgency | None = None
        """The urgency of the frame that is still to be sent, if there is one."""
        self.preparing: Urgency | None = None
        """The urgency of the frame being waited for or drawn, which can still be dropped."""
        self.sent_hash: int | None = None
        """The hash of the frame on Discord, if that is known. An equal frame is not sent."""
        self._target = target
        self._delay = delay
        self._send = send or target.send
        self._on_idle = on_idle
        self._task: asyncio.Task[None] | None = None
        self._state_changed = False
        """Whether the state has changed since the last frame was composed."""
        target.live = self

    def touch(self, urgency: Urgency) -> None:
        """Schedule a frame, as the message may be out of date."""
        self._state_changed = True
        if self.preparing and urgency.value < self.preparing.value:
            self.interrupt()
        if self.due is None or urgency.value < self.due.value:
            self.due = urgency
        if self._task is None or self._task.done():
            self._task = self.services.background.start(self._write(), self.name)

    def resend(self, urgency: Urgency) -> None:
        """Send a frame even if it equals the last one."""
        self.sent_hash = None
        self.touch(urgency)

    def interrupt(self) -> None:
        """Cancel the frame in progress. `due` stays set, and the next `touch` starts again."""
        if self._task:
            self._task.cancel()
        self._task = self.preparing = None

    def store(self, saving: Coroutine[Any, Any, None]) -> None:
        """Write the message's address to the database without waiting: only a restart reads it."""

        async def save() -> None:
            try:
                await saving
            except sqlite3.Error as error:
                log.warning("%s: its address could not be saved (%s)", self.name, error)

        # A task that is cancelled before it starts would leave the coroutine never awaited.
        task = self.services.background.start(save(), self.name)
        task.add_done_callback(lambda _: saving.close())

    async def _write(self) -> None:
        backoff, retry_wait = Backoff(), 0.0
        while (urgency := self.due) and self._target.writable:
            try:
                await self._write_frame(urgency, retry_wait)
                backoff.failures = retry_wait = 0
            except Exception as error:
                self.preparing = self.sent_hash = None
                retry_wait = backoff.fail()
                if backoff.failures == 1:
                    self._report(error)
                temporary = isinstance(error, FAILURES) and is_temporary(error)
                if backoff.failures >= (Backoff.RETRIES if temporary else _TRIES_AT_A_BAD_FRAME):
                    # The next change tries again.
                    log.warning("%s: left as it is after %d tries", self.name, backoff.failures)
                    self.due = None
                else:
                    self.due = self.due or urgency
        self._on_idle()

    async def _write_frame(self, urgency: Urgency, retry_wait: float) -> None:
        self.preparing = urgency
        if (seconds := max(retry_wait, self._delay(urgency))) > 0:
            await asyncio.sleep(seconds)
        await self._target.wait_for_rate_limit(urgency)
        message = await self.services.painters.paint(self._compose_latest, urgency)
        self.preparing = None
        if not self._state_changed:
            self.due = None
        if (frame_hash := hash(message)) != self.sent_hash and self._target.writable:
            self.sent_hash = frame_hash
            await self._send(message)

    def _compose_latest(self) -> Message:
        self._state_changed = False
        return self.compose()

    def _report(self, error: Exception) -> None:
        if isinstance(error, FAILURES):
            log.warning("%s: an edit failed (%s)", self.name, describe(error))
        else:
            log.error("%s: a frame could not be made", self.name, exc_info=error)


class Target(ABC):
    """Where a live message's frames go."""

    live: LiveMessage
    """Set by the live message that it is given to."""

    @property
    @abstractmethod
    def writable(self) -> bool:
        """Whether a frame may be sent now."""

    @abstractmethod
    async def wait_for_rate_limit(self, urgency: Urgency) -> None:
        """Wait until the rate limits have room for a frame."""

    @abstractmethod
    async def send(self, message: Message) -> object:
        """Put a frame on Discord. A failure that is worth a retry is raised."""


class TokenTarget(Target):
    """A message that an interaction's token can edit for a quarter of an hour."""

    def __init__(
        self, pauses: Pauses, address: HandAddress | None, reserved_edits: int = 0
    ) -> None:
        """`reserved_edits` of the rate limit are kept for frames that somebody is waiting for."""
        self.stopped = address is None
        """No more edits with this token: Discord refused it, or the writer is done with it."""
        self._address = address
        self._click: OpenClick | None = None
        self._spare: HandAddress | None = None
        """The token before, in case the click that brought this one can't be answered."""
        self._reserved_edits = reserved_edits
        self._pauses = pauses
        self._window = edit_window(pauses)
        self._expiry_timer: asyncio.TimerHandle | None = None

    @property
    def address(self) -> HandAddress:
        assert self._address, "no token has been given yet"
        return self._address

    @property
    def writable(self) -> bool:
        return not self.stopped and self.address.alive(clock.now())

    @property
    def confirmed(self) -> bool:
        """Whether the token's click has been answered. Until then, it can edit nothing."""
        return self._click is None or self._click.answered

    def renew(self, address: HandAddress, click: OpenClick | None = None) -> None:
        """Use a fresh token from now on. It has a rate limit of its own."""
        if not (self.writable and self.address.message_id == address.message_id):
            self._spare = None
        elif self.confirmed:
            self._spare = self.address
        if self._click and self._click is not click:
            self._click.stop_waiting()
        self._address, self._click, self.stopped = address, click, False
        self._window = edit_window(self._pauses)

    def delete(self) -> None:
        """Delete the message if the token still can, and send nothing more."""
        if self.writable:
            services = self.live.services
            deleting = services.sender.delete_hand(self.address, self._click)
            services.background.start(deleting, self.live.name)
        self.stopped = True

    def schedule_expiry_frame(self, wanted: bool) -> None:
        """Set or cancel the timer that redraws the message just before the token expires."""
        if self._expiry_timer:
            self._expiry_timer.cancel()
        if wanted and self.writable:
            seconds = (expiry_frame_at(self.address) - clock.now()).total_seconds()
            if seconds > 0:
                loop = asyncio.get_running_loop()
                self._expiry_timer = loop.call_later(seconds, self.live.touch, Urgency.HAND)

    async def wait_for_rate_limit(self, urgency: Urgency) -> None:
        if delay := self._window.wait(0 if urgency is Urgency.AWAITED else self._reserved_edits):
            await asyncio.sleep(delay)

    async def send(self, message: Message, after_try: Callable[[], None] = lambda: None) -> bool:
        """Edit the message. Return False if Discord refuses the token."""
        address, click, live = self.address, self._click, self.live

        async def edit_once() -> None:
            try:
                await live.services.sender.edit_hand_once(address, message, click)
            finally:
                after_try()

        self._window.spend()
        try:
            await again_if_cut_off(edit_once)
        except discord.HTTPException as error:
            if not is_dead_token(error):
                raise
            log.warning("%s: its token was refused (%s)", live.name, describe(error))
            if address is self._address and self._spare and not self.confirmed:
                self.renew(self._spare)
            if address is self._address:
                self.stopped, live.sent_hash = True, None
            else:
                live.resend(Urgency.AWAITED)
            return False
        return True


def expiry_frame_at(address: HandAddress) -> datetime:
    """Return when a message should say that it has stopped updating, as its token is expiring."""
    return address.issued_at + TOKEN_LIFE - _EXPIRY_MARGIN


class PostOwner(Protocol):
    """What a channel target asks of the table or tournament that it shows."""

    @property
    def channel_id(self) -> int:
        """Where the message belongs now."""

    @property
    def in_use(self) -> bool:
        """Whether the message is posted again once it is buried or old."""

    async def may_post(self) -> bool:
        """Tell whether a new message may be posted, now that one is needed."""

    def save_post(self, post: Post) -> None:
        """Note where the message now is, for a restart."""

    async def channel_lost(self, channel_id: int, obstacle: Obstacle) -> None:
        """Act on Discord's refusal of a channel."""


class ChannelTarget(Target):
    """A message of the bot's in a channel. It is posted again if it is deleted, buried or old."""

    def __init__(
        self, owner: PostOwner, subject: str, post: Post | None, seconds_between_posts: float
    ) -> None:
        """`subject` tells its posts from those of any other message, across restarts."""
        self.post = post
        self._owner = owner
        self._subject = subject
        self._seconds_between_posts = seconds_between_posts
        self._posted_at = clock.monotonic() - (_age(post) if post else 0)
        self.sending_first_frame = False
        self._messages_below = 0
        self._repost_wanted = False
        self._lost_channel_id: int | None = None
        self._unconfirmed_post = True
        """A post may have reached Discord without an answer, before a restart or a failure."""

    @property
    def writable(self) -> bool:
        return not self.sending_first_frame and self._lost_channel_id != self._owner.channel_id

    async def open(self, send: Callable[[Message], Awaitable[Post]]) -> None:
        """Send the first frame. Any change meanwhile waits for it."""
        live, self.sending_first_frame = self.live, True
        try:
            message = await live.services.painters.paint(live.compose)
            self._record_post(await send(message))
        finally:
            self.sending_first_frame = False
        live.sent_hash, self._unconfirmed_post = hash(message), False
        if live.due:
            live.touch(live.due)

    def on_message_posted(self, message_id: int) -> None:
        if self.post and message_id > self.post.message_id:
            self._messages_below += 1
            if self._is_buried() and self._owner.in_use:
                self.live.resend(Urgency.TABLE)

    def on_messages_deleted(self, message_ids: set[int]) -> None:
        if self.post and self.post.message_id in message_ids:
            self.live.resend(Urgency.TABLE)

    def repost_next_frame(self) -> None:
        """Send the next frame as a new message, even to a channel that had refused one."""
        self._repost_wanted, self._lost_channel_id, self.live.sent_hash = True, None, None

    def lose(self) -> None:
        """Stop writing here: 403s count towards Discord's invalid-request ban."""
        self._lost_channel_id = self._owner.channel_id

    def regain(self) -> None:
        """Write again to a channel that had refused a frame."""
        self._lost_channel_id = None
        self.live.resend(Urgency.TABLE)

    async def wait_for_rate_limit(self, urgency: Urgency) -> None:
        await asyncio.sleep(max(window.wait() for window in self._windows()))
        await asyncio.sleep(self.live.services.budget.reserve())

    async def send(self, message: Message) -> None:
        # Another message of the channel may have used up the limit while this frame was drawn.
        if delay := max(window.spend() for window in self._windows()):
            await asyncio.sleep(delay)
        channel_id = self._owner.channel_id
        try:
            if not await self._edit(message) and await self._owner.may_post():
                await self._repost(message)
        except discord.HTTPException as error:
            if (obstacle := channel_obstacle(error)) is None:
                raise
            log.info("%s: its channel is out of reach (%d)", self.live.name, error.code)
            await self._owner.channel_lost(channel_id, obstacle)
            self._lost_channel_id = channel_id

    def _windows(self) -> list[Window]:
        edits, old_edits = self.live.services.channels.of(self._owner.channel_id)
        return [edits, old_edits] if self._is_old() and not self._owner.in_use else [edits]

    def _is_old(self) -> bool:
        return clock.monotonic() - self._posted_at > _OLD_SECONDS

    def _is_buried(self) -> bool:
        # In a busy channel, a message that kept jumping to the bottom would be a nuisance.
        min_seconds = self.live.services.pauses.of(self._seconds_between_posts)
        return (
            self._messages_below >= BURIED_BY and clock.monotonic() - self._posted_at >= min_seconds
        )

    async def _edit(self, message: Message) -> bool:
        """Edit the message in place. Return False if it is time for a new one instead."""
        post = self.post
        if post is None or post.channel_id != self._owner.channel_id:
            return False
        if self._owner.in_use and (self._is_old() or self._repost_wanted or self._is_buried()):
            return False
        try:
            await self.live.services.sender.edit_post(post, message)
        except discord.HTTPException as error:
            if not needs_new_post(error):
                raise
            return False
        return True

    async def _repost(self, message: Message) -> None:
        sender, channel_id, old = self.live.services.sender, self._owner.channel_id, self.post
        # The same until it works, across restarts too, so that Discord keeps only one copy.
        nonce = nonce_of(f"{self._subject} {channel_id} {old}")
        maybe_posted_before, self._unconfirmed_post = self._unconfirmed_post, True
        self._record_post(await sender.post(channel_id, message, nonce))
        self._unconfirmed_post = False
        if maybe_posted_before:
            # For a repeated nonce, Discord returns the first post, which may show an older frame.
            self.live.resend(Urgency.TABLE)
        if old:
            await sender.delete_post(old)

    def _record_post(self, post: Post) -> None:
        self.post, self._posted_at = post, clock.monotonic()
        self._messages_below, self._repost_wanted = 0, False
        self._owner.save_post(post)


def _age(post: Post) -> float:
    return max((clock.now() - discord.utils.snowflake_time(post.message_id)).total_seconds(), 0)
