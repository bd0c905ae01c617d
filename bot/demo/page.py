"""Making simcord's preview, which is built for still tests, keep up with a game.

This reaches into the preview, which is why simcord is pinned exactly.
"""

import asyncio
import time
from collections import Counter
from importlib.resources import files
from typing import Any
from zlib import crc32

import discord
from aiohttp import web
from cachetools import LRUCache
from simcord import ChannelHandle, SetupError
from simcord.components import walk_components
from simcord.preview import Preview
from simcord.preview._server import PreviewServer

from bot.demo.simulation import Members, Simulation
from bot.languages import language

_TICK_SECONDS = 0.1
_PICTURES_KEPT = 500
_OWN_FILES = {"/phone.css": "text/css", "/phone.js": "text/javascript"}
_HEAD = """<title>Belote</title><link rel="icon" href="/phone.css">
<link rel="stylesheet" href="/phone.css"><script type="module" src="/phone.js"></script></head>"""


class PhoneServer(PreviewServer):
    """Adds a style sheet and a script that fit simcord's page to a phone."""

    _STATIC_FILES = PreviewServer._STATIC_FILES | dict.fromkeys(_OWN_FILES, "")

    def __init__(self, preview: Preview, port: int, turn: asyncio.Lock) -> None:
        super().__init__(preview, port)
        self._turn = turn

    async def _static(self, request: Any) -> Any:
        if kind := _OWN_FILES.get(request.path):
            text = files(__package__).joinpath(request.path[1:]).read_text("utf-8")
            return web.Response(text=text, content_type=kind, headers=self._SECURITY_HEADERS)
        response = await super()._static(request)
        if request.path == "/":
            untitled = response.text.replace("<title>SimCord Preview</title>", "")
            response.text = untitled.replace("</head>", _HEAD)
        return response

    async def _state(self, request: Any) -> Any:
        # Between an edit and its publication, a message's picture would count as unavailable.
        async with self._turn:
            return await super()._state(request)


class LivePage:
    """It takes over a preview that has not been entered yet."""

    def __init__(
        self, simulation: Simulation, preview: Preview, members: Members, port: int | None
    ) -> None:
        self._simulation = simulation
        self._members = members
        self._preview = preview
        self._channel = preview.channel
        # simcord refuses to do two things at once, so clicks and the clock take turns.
        self._turn = asyncio.Lock()
        self._files = LRUCache[tuple[str, str], tuple[str, bytes, str]](_PICTURES_KEPT)
        """By page and asset. A page may ask for one that its message has just replaced."""
        self._menu_uses = Counter[str]()
        """By message."""
        self._act, self._publish, self._open = preview._action, preview._publish, preview._open_page
        vars(preview).update(
            _server=PhoneServer(preview, port or 0, self._turn),
            _action=self._act_in_turn,
            _publish=self._publish_steady,
            _open_page=self._open_in_place,
            _prepare_asset=self._serve,
        )

    @property
    def url(self) -> str:
        return self._preview.url

    async def keep_time(self) -> None:
        """Move the simulated clock with the real one, and show each change, until the page ends."""
        closed = asyncio.ensure_future(self._preview.wait_closed())
        last = time.perf_counter()
        while not (await asyncio.wait([closed], timeout=_TICK_SECONDS))[0]:
            async with self._turn:
                now = time.perf_counter()
                await self._simulation.advance_time(now - last)
                last = now
                await self._members.act()
                # One tab's click counts too, as the other tabs have yet to see it.
                if self._simulation.http_requests and not closed.done():
                    await self._preview.refresh()
                    self._simulation.forget_history()

    def _places(self) -> dict[int, ChannelHandle]:
        """Return the channel and its threads, by id."""
        guild, channels = self._channel.guild, self._simulation.backend.channels.values()
        threads = (one for one in channels if one.is_thread)
        return {self._channel.id: self._channel} | {
            one.id: ChannelHandle(self._simulation, guild, one) for one in threads
        }

    def _open_in_place(self, viewer_id: Any = None, place_id: Any = None) -> Any:
        """Open a page on the channel or a thread, where simcord would take a message."""
        page = self._open(viewer_id)
        page.channel_id = next(
            (one for one in self._places() if str(one) == place_id), page.channel_id
        )
        self._publish_steady(page, reason="initial")
        return page

    async def _act_in_turn(self, context: str, body: dict[str, Any]) -> dict[str, Any]:
        async with self._turn:
            if (page := self._preview._pages.get(context)) is None:
                return await self._act(context, body)
            # As on Discord, a click still counts when some other message has changed since.
            if "published_revision" in body:
                body = body | {"published_revision": page.revision}
            if body.get("kind") == "select":
                self._menu_uses[str(body.get("target_id"))] += 1
            self._preview.channel = self._places().get(page.channel_id, self._channel)
            try:
                return await self._act(context, body)
            finally:
                self._preview.channel = self._channel

    def _publish_steady(self, page: Any, **options: Any) -> None:
        # Each control is numbered by what it does, so that a late click can't land on another.
        for message in self._simulation.backend.messages.get(page.channel_id, {}).values():
            for control in walk_components(message.components):
                if "custom_id" in control:
                    control["id"] = _number(control, self._menu_uses[str(message.id)])
        # With no message to focus on, the page stays at its foot as a chat does.
        if page.target_id is not None:
            page.target_id = page.window_end_id = None
        # Countdowns are written against this, which only a refresh would move.
        self._preview._advance_presentation_time()
        self._publish(page, **options)
        for key, asset in page.assets.items():
            if blob := self._preview._blobs.get(asset.digest):
                self._files[page.id, key] = asset.contentType, blob.data, asset.filename
        say = language(self._preview.locale)
        page.snapshot["demo"] = {
            "places": [{"id": str(key), "name": one.name} for key, one in self._places().items()],
            "commands": self._simulation.command_names,
            "locale": self._preview.locale,
            "viewerLabel": say("demo-viewer"),
            "placeLabel": say("demo-place"),
        }

    async def _serve(self, context: str, asset: str, **_: Any) -> tuple[str, bytes, str]:
        """Serve the bot's own pictures as they are: checking each takes a new process."""
        if (context, asset) not in self._files:
            raise SetupError("asset is unavailable")
        return self._files[context, asset]


def _number(control: dict[str, Any], menu_uses: int) -> int:
    identity = [control["custom_id"]]
    if control["type"] != discord.ComponentType.button.value:
        # The page shows what was last picked under a menu's number, so each pick takes a new one.
        identity += [menu_uses, [one for one in control.get("options", ()) if one.get("default")]]
    return crc32(str(identity).encode()) >> 1
