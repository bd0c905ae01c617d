"""Keeping each challenge's one public message up to date.

A change raises the challenge's revision in its own transaction, so a crash loses no edit. Every try
at a post has the same nonce, so a retry makes no duplicate.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from typing import NamedTuple
from weakref import WeakValueDictionary

import discord

from bot import clock
from bot.clock import Expiring
from bot.delivery.failures import describe, is_dead_token, is_temporary, needs_new_post
from bot.delivery.pictures import Illustrator
from bot.delivery.reconciling import Backlog, loaded_guild
from bot.delivery.request import Request
from bot.delivery.sender import Sender, nonce_of
from bot.events import Events
from bot.features.boards.podiums import channel_fault
from bot.features.challenges.challenge import Challenge
from bot.features.challenges.store import ChallengeStore
from bot.messages.message import Message
from bot.runtime.background import Scheduler
from bot.runtime.pool import Urgency
from bot.store.addresses import TOKEN_LIFE, HandAddress, Post
from bot.store.preferences import Preferences
from render.style import Style

log = logging.getLogger(__name__)


class Poster(NamedTuple):
    """How a kind of challenge shows itself in public."""

    compose: Callable[[Challenge, Style], Awaitable[Message | None]]
    """Returns None while there is nothing to show."""
    channel: Callable[[Challenge], int | None] = lambda challenge: challenge.venue.channel_id
    """Where a new message goes, if anywhere."""


class ChallengeShown(NamedTuple):
    """Its message in a server is up to date. If a handler fails, this is told again."""

    challenge: Challenge


@dataclass
class ChallengePosts:
    client: discord.Client
    store: ChallengeStore
    preferences: Preferences
    illustrator: Illustrator
    sender: Sender
    scheduler: Scheduler
    events: Events

    def __post_init__(self) -> None:
        self.kinds: dict[str, Poster] = {}
        """By kind of challenge. Each feature adds its own as the bot starts."""
        self.backlog = Backlog("showing challenges", self.scheduler, self._show)
        self.tokens = Expiring[int, HandAddress](TOKEN_LIFE.total_seconds())
        """By challenge outside servers: the latest token that can edit its message."""
        self._locks = WeakValueDictionary[int, asyncio.Lock]()
        self._shown = Expiring[int, int](TOKEN_LIFE.total_seconds())
        """By challenge: the revision that this process last showed."""

    async def open(self, request: Request, challenge: Challenge) -> None:
        """Post a challenge's message if it has none yet, in answer to the asker if need be."""
        if challenge.venue.can_post:
            await self.rescue(request, challenge)
            await self.backlog.attempt(challenge.id)
            return
        async with self._locks.setdefault(challenge.id, asyncio.Lock()):
            latest = await self.store.get(challenge.id)
            if latest and not latest.message_id and (message := await self._draw(latest)):
                post = await request.announce(message)
                self.tokens[latest.id] = request.hand_address(post.message_id)
                self._shown[latest.id] = latest.revision
                await self.store.save_post(latest.id, *post)

    async def rescue(self, request: Request, challenge: Challenge) -> None:
        """Move a challenge to the asker's channel, if its own is deleted or forbidden."""
        guild, own = request.interaction.guild, challenge.venue.channel_id

        def usable(channel_id: int) -> bool:
            thread = guild and guild.get_thread(channel_id)
            return not channel_fault(guild, thread.parent_id if thread else channel_id)

        if challenge.venue.can_post and not usable(own) and usable(request.channel_id):
            async with self._locks.setdefault(challenge.id, asyncio.Lock()):
                await self.store.move(challenge.id, request.channel_id)

    def note_click(self, request: Request, challenge: Challenge) -> None:
        """Outside servers, take the token of a click on a challenge's message, and redraw it."""
        clicked = request.interaction.message
        if challenge.venue.tokens_only and clicked and clicked.id == challenge.message_id:
            self.tokens[challenge.id] = request.hand_address(clicked.id)
            self.backlog.add(challenge.id)

    async def _show(self, challenge_id: int) -> bool:
        async with self._locks.setdefault(challenge_id, asyncio.Lock()):
            challenge = await self.store.get(challenge_id)
            if challenge is None or self._shown.get(challenge_id) == challenge.revision:
                return True
            if challenge.venue.tokens_only:
                await self._show_by_token(challenge)
                return True
            try:
                if loaded_guild(self.client, challenge.scope):
                    await self._show_in_channel(challenge)
            except discord.HTTPException as error:
                if is_temporary(error):
                    raise
                log.warning("challenge %d: it can't be shown (%s)", challenge_id, describe(error))
            await self.store.mark_shown(challenge)
            self._shown[challenge_id] = challenge.revision
        return True

    async def _draw(self, challenge: Challenge) -> Message | None:
        guild = self.client.get_guild(challenge.scope)
        locale = str(guild.preferred_locale) if guild else challenge.venue.locale
        style = Style(self.preferences.public_language(challenge.scope, locale))
        if (message := await self.kinds[challenge.kind].compose(challenge, style)) is None:
            return None
        channel_id = challenge.venue.channel_id
        return await self.illustrator.draw(lambda: message, Urgency.TABLE, channel_id)

    async def _show_by_token(self, challenge: Challenge) -> None:
        token = self.tokens.get(challenge.id)
        if not (token and token.alive(clock.now()) and (message := await self._draw(challenge))):
            return
        try:
            await self.sender.edit_hand(token, message)
        except discord.HTTPException as error:
            if not is_dead_token(error):
                raise
            self.tokens.pop(challenge.id, None)
        else:
            self._shown[challenge.id] = challenge.revision

    async def _show_in_channel(self, challenge: Challenge) -> None:
        if (message := await self._draw(challenge)) is None:
            return
        if challenge.message_id is None or not await self._edit(challenge, message):
            if (channel_id := self.kinds[challenge.kind].channel(challenge)) is None:
                return
            # Its people are mentioned once, however often it has to be posted.
            message = replace(message, pings=()) if challenge.message_id else message
            nonce = nonce_of(f"challenge {challenge.id} {channel_id} {challenge.message_id}")
            post = await self.sender.post(channel_id, message, nonce)
            await self.store.save_post(challenge.id, *post)
            venue = challenge.venue._replace(channel_id=channel_id)
            challenge = replace(challenge, venue=venue, message_id=post.message_id)
        await self.events.emit(ChallengeShown(challenge))

    async def _edit(self, challenge: Challenge, message: Message) -> bool:
        """Return False if the message has gone."""
        post = Post(challenge.venue.channel_id, challenge.message_id or 0)
        try:
            await self.sender.edit_post(post, message)
        except discord.HTTPException as error:
            if not needs_new_post(error):
                raise
            return False
        return True
