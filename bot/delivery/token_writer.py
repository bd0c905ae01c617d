"""The writer of a table's public message, where only an interaction's token can edit it."""

import asyncio
import logging
from datetime import datetime, timedelta

import discord

from bot import clock
from bot.delivery.failures import describe, is_temporary
from bot.delivery.request import Request
from bot.delivery.sender import edit_window
from bot.delivery.writer import Feed, Presenter, Writer, WriterServices
from bot.messages.message import Message
from bot.messages.notices import followed_table, resting_table, with_request
from bot.runtime.pool import Urgency
from bot.store.addresses import TOKEN_LIFE, Addresses, Post, PostToken
from bot.table.view import TableView
from render.style import Style

log = logging.getLogger(__name__)

# Time enough for one last frame, before a token dies.
_LAST_CALL = timedelta(seconds=30)
_BAD_PAYLOAD = 50035


class TokenWriter(Writer):
    def __init__(self, services: WriterServices, feed: Feed, addresses: Addresses) -> None:
        super().__init__(services, f"table {feed.state.id}")
        self._feed = feed
        self.post = addresses.post
        self._token = addresses.post_token
        feed.shared = self._token is None or self._token.shared
        self._window = edit_window(services.pauses)
        self._last_call: asyncio.TimerHandle | None = None

    async def open(self, request: Request) -> None:
        """Send the first frame, in answer to whoever asked for the table."""
        self._feed.shared = not request.alone
        first = PostToken(request.hand_address(0), self._feed.shared)
        message = await self._services.painters.paint(lambda: self._frame(first))
        post = await request.announce(message)
        self._shown = hash(message)
        # The table may have changed meanwhile, or Discord may have kept it from the others.
        self.take_token(request, post.message_id)

    def take_token(self, request: Request, message_id: int) -> None:
        """Write with this request's token from now on."""
        table_id, addresses = self._feed.state.id, self._services.addresses
        if self.post is None:
            self.post = Post(request.channel_id, message_id)
            self._note_address(addresses.save_post(table_id, self.post))
        self._feed.shared = not request.alone
        self._token = PostToken(request.hand_address(message_id), self._feed.shared)
        self._note_address(addresses.save_post_token(table_id, self._token))
        self.touch(Urgency.TABLE)

    def show(self) -> None:
        """Bring the message up to date, after a step."""
        state = self._feed.state
        self.touch(Urgency.TABLE if state.sitters or state.over else Urgency.LEISURE)

    def _wanted(self) -> bool:
        return self._token is not None and self._token.address.alive(clock.now())

    async def _wait_turn(self, urgency: Urgency) -> None:
        await asyncio.sleep(self._window.wait())

    def _compose(self) -> Message:
        assert self._token
        return self._frame(self._token)

    def _frame(self, token: PostToken) -> Message:
        state, services = self._feed.state, self._services
        say = services.preferences.public_language(state.scope, state.venue.locale)
        table = self._feed.view_for(None)
        if not state.over and clock.now() >= _rests_at(token):
            return resting_table(say, table)
        message = self._feed.presenter.public(table, Style(say))
        if not state.over:
            hidden = bool(state.venue.guild_id) and not token.shared
            message = followed_table(say, message, table, _rests_at(token), hidden=hidden)
        return services.illustrator.adapt(message, state.venue.channel_id)

    async def _send(self, message: Message) -> None:
        token = self._token
        assert token
        self._window.spend()
        try:
            await self._services.sender.edit_hand(token.address, message)
        except discord.HTTPException as error:
            if is_temporary(error) or error.code == _BAD_PAYLOAD:
                raise
            # Each further refusal would count against the host. The hands carry the game.
            log.info("%s: it is out of reach until a click (%s)", self._name, describe(error))
            self._shown = None
            if token is self._token:
                self._drop_token()

    def _when_idle(self) -> None:
        if self._last_call:
            self._last_call.cancel()
        if self._token is None:
            return
        if self._feed.state.over or not self._wanted():
            self._drop_token()
        elif (left := (_rests_at(self._token) - clock.now()).total_seconds()) > 0:
            self._last_call = asyncio.get_running_loop().call_later(left, self.touch, Urgency.HAND)

    def _drop_token(self) -> None:
        self._token = None
        self._note_address(self._services.addresses.drop_post_token(self._feed.state.id))


def with_requests(presenter: Presenter) -> Presenter:
    """Have the host's hand show the requests for a seat that no notice can."""

    def hand(table: TableView, style: Style) -> Message:
        return with_request(style.say, presenter.hand(table, style), table)

    return presenter._replace(hand=hand)


def _rests_at(token: PostToken) -> datetime:
    return token.address.issued_at + TOKEN_LIFE - _LAST_CALL
