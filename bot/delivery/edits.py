"""Edits as bare requests, and the click that one of them can answer.

Frames are most of the bot's work, and discord.py's own methods would parse each reply into objects
that nobody reads. These go through its request layer, which still obeys the rate limits.
"""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from typing import Any, NamedTuple

import aiohttp
import discord
from discord.http import MultipartParameters, Route, handle_message_parameters
from discord.webhook.async_ import async_context

from bot.clock import Expiring
from bot.delivery.components import Emojis, to_edit
from bot.delivery.failures import FAILURES, describe
from bot.messages.message import Image, Message
from bot.runtime.background import Background
from bot.store.addresses import TOKEN_LIFE, HandAddress, Post

log = logging.getLogger(__name__)

# Together they leave half of Discord's three seconds for a bare acknowledgement.
_FRAME_READY_SECONDS = 0.5
_FRAME_SENT_SECONDS = 1
_UPDATE_MESSAGE = discord.InteractionResponseType.message_update.value

_Json = dict[str, Any]


class OpenClick:
    """A click on a hand. Its next frame answers it if that is ready in time, which saves a trip."""

    def __init__(
        self, interaction_id: int, defer: Callable[[], Awaitable[None]], background: Background
    ) -> None:
        self.id = interaction_id
        self._defer: Callable[[], Awaitable[None]] | None = defer
        self._failure: BaseException | None = None
        self._lock = asyncio.Lock()
        self._background = background
        self._timer = asyncio.get_running_loop().call_later(_FRAME_READY_SECONDS, self.stop_waiting)

    @property
    def answered(self) -> bool:
        return self._defer is None

    async def answer_with(self, send_frame: Callable[[], Awaitable[_Json]]) -> _Json | None:
        """Return Discord's reply to the frame, or None if it must still be sent as an edit."""
        async with self._lock:
            if not (self.answered or self._failure):
                # Whatever went wrong, the edit will meet it again, and knows what to do.
                with suppress(*FAILURES):
                    async with asyncio.timeout(_FRAME_SENT_SECONDS):
                        reply = await send_frame()
                    self._close()
                    return reply
        await self.acknowledge()
        return None

    async def acknowledge(self) -> None:
        """Answer it now, unless that is done. If Discord no longer knows it, raise each time."""
        async with self._lock:
            if self._failure:
                raise self._failure
            if self._defer:
                try:
                    await self._defer()
                except discord.NotFound as error:
                    self._failure = error
                    raise
                self._close()

    def stop_waiting(self) -> None:
        """Acknowledge it in the background, as no frame is about to answer it."""
        if not self.answered:
            self._timer.cancel()
            self._background.start(self._try_to_acknowledge(), "a click")

    def _close(self) -> None:
        # A hand keeps its last click, which must not keep the whole interaction in memory.
        self._defer = None
        self._timer.cancel()

    async def _try_to_acknowledge(self) -> None:
        if not self._failure:
            try:
                await self.acknowledge()
            except FAILURES as error:
                log.warning("A click could not be acknowledged (%s)", describe(error))


class _Kept(NamedTuple):
    """A picture that a message already has."""

    image_hash: int
    attachment_id: str
    filename: str

    def to_dict(self) -> _Json:
        return {"id": self.attachment_id, "filename": self.filename}


class Edits:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._kept = Expiring[int, _Kept](TOKEN_LIFE.total_seconds())
        """By message, for the hands that have one picture."""

    async def of_post(self, post: Post, message: Message, emojis: Emojis) -> None:
        with handle_message_parameters(**to_edit(message, emojis)) as body:
            await self._client.http.edit_message(post.channel_id, post.message_id, params=body)

    async def of_hand(
        self, hand: HandAddress, click: OpenClick | None, message: Message, emojis: Emojis
    ) -> None:
        """Edit with a token. A picture that hasn't changed is kept, so no phone loads it again."""
        images = [hash(part) for part in message.parts if isinstance(part, Image)]
        if (kept := self._kept.pop(hand.message_id, None)) and images == [kept.image_hash]:
            try:
                await self._by_token(
                    hand, click, to_edit(message, emojis) | {"attachments": [kept]}
                )
            except discord.HTTPException as error:
                # Another edit may have taken that picture away.
                if error.status != HTTPStatus.BAD_REQUEST:
                    raise
            else:
                self._kept[hand.message_id] = kept
                return
        arguments = to_edit(message, emojis)
        edited = await self._by_token(hand, click, arguments)
        files = arguments["attachments"]
        if len(images) == len(files) == 1 and (attachment_id := _picture_id(edited)):
            self._kept[hand.message_id] = _Kept(images[0], attachment_id, files[0].filename)

    async def _by_token(self, hand: HandAddress, click: OpenClick | None, edit: _Json) -> _Json:
        """Return the edited message."""
        webhook = webhook_of(self._client, hand)
        with handle_message_parameters(**edit) as body:
            if click and (reply := await click.answer_with(partial(_answer, webhook, click, body))):
                message: _Json = reply.get("resource", {}).get("message", {})
                return message
            route = Route(
                "PATCH",
                "/webhooks/{webhook_id}/{webhook_token}/messages/{message_id}",
                webhook_id=webhook.id,
                webhook_token=hand.token,
                message_id=id_for_token(hand),
            )
            return await _request(webhook, route, body, {"with_components": 1})


def webhook_of(client: discord.Client, hand: HandAddress) -> discord.Webhook:
    return discord.Webhook.partial(client.application_id or 0, hand.token, client=client)


class _Original:
    """Stands for an id, as discord.py's methods for a stored token take no other name.

    It is no `str`, because discord.py would escape the `@` of one.
    """

    def __str__(self) -> str:
        return "@original"


def id_for_token(hand: HandAddress) -> Any:
    """Name a message for its token: Discord accepts its id only from the token that sent it."""
    return _Original() if hand.original else hand.message_id


def _picture_id(message: _Json) -> str | None:
    items = (item for part in message.get("components", ()) for item in part.get("items", ()))
    return next((item["media"].get("attachment_id") for item in items), None)


async def _answer(webhook: discord.Webhook, click: OpenClick, body: MultipartParameters) -> _Json:
    route = Route(
        "POST",
        "/interactions/{webhook_id}/{webhook_token}/callback",
        webhook_id=click.id,
        webhook_token=webhook.token,
    )
    if body.multipart:
        text, *files = body.multipart
        text = text | {"value": f'{{"type":{_UPDATE_MESSAGE},"data":{text["value"]}}}'}
        body = body._replace(multipart=[text, *files])
    else:
        body = body._replace(payload={"type": _UPDATE_MESSAGE, "data": body.payload})
    return await _request(webhook, route, body, {"with_response": 1})


async def _request(
    webhook: discord.Webhook, route: Route, body: MultipartParameters, query: _Json
) -> _Json:
    session: Any = _OneWrite(webhook.session, body.multipart) if body.multipart else webhook.session
    for file in body.files or ():
        file.reset()
    reply: _Json = await async_context.get().request(
        route,
        session,
        payload=body.payload,
        multipart=body.multipart,
        files=body.files,
        params=query,
    )
    return reply


class _OneWrite(NamedTuple):
    """A session that sends a form in one write, where aiohttp makes three for each part."""

    session: aiohttp.ClientSession
    parts: list[_Json]

    def request(self, method: str, url: str, **options: Any) -> Any:
        boundary = secrets.token_hex(16)
        chunks: list[bytes] = []
        for part in self.parts:
            head = f'--{boundary}\r\nContent-Disposition: form-data; name="{part["name"]}"'
            if "filename" in part:
                head += f'; filename="{part["filename"]}"\r\nContent-Type: {part["content_type"]}'
                content = part["value"].getvalue()
            else:
                head += "\r\nContent-Type: application/json"
                content = part["value"].encode()
            chunks += (head.encode(), b"\r\n\r\n", content, b"\r\n")
        options["data"] = b"".join((*chunks, f"--{boundary}--\r\n".encode()))
        options["headers"] = {"Content-Type": f"multipart/form-data; boundary={boundary}"}
        return self.session.request(method, url, **options)
