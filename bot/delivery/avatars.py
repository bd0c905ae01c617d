"""The avatars of those who use the bot. They are fetched in the background: nothing waits."""

import logging
from collections.abc import Mapping
from functools import partial
from threading import Lock

import aiohttp
import discord
from cachetools import TTLCache

from bot import clock
from bot.events import Events
from bot.runtime.background import Background
from bot.runtime.pool import Painters, Urgency
from bot.runtime.registry import Tables
from bot.runtime.studio import Studio
from bot.store.personal_data import PeopleErased
from bot.table.state import TableState
from engine.game.seats import Seat
from render.avatars import Avatar, forget_faces, read_avatar

log = logging.getLogger(__name__)

MOST_KEPT = 2000
MOST_FETCHES = 16
KEPT_SECONDS = 2 * 3600
RETRY_SECONDS = 15 * 60
_SIDE_PIXELS = 128


class Avatars:
    def __init__(
        self,
        background: Background,
        painters: Painters,
        studio: Studio,
        tables: Tables,
        events: Events,
    ) -> None:
        self._background = background
        self._painters = painters
        self._studio = studio
        self._tables = tables
        self._urls = TTLCache[tuple[int, int], str](MOST_KEPT, KEPT_SECONDS, clock.monotonic)
        """By server and person, an avatar's address, which holds its hash."""
        self._ready = TTLCache[str, Avatar](MOST_KEPT, KEPT_SECONDS, clock.monotonic)
        self._failed = TTLCache[str, bool](MOST_KEPT, RETRY_SECONDS, clock.monotonic)
        self._fetching: set[str] = set()
        # Frames are made in threads.
        self._lock = Lock()
        events.on(PeopleErased, self._forget_unseated)

    def note(self, guild_id: int, user: discord.User | discord.Member) -> None:
        """Record the avatar that an interaction carries, and fetch it if it is new."""
        server_avatar = user.guild_avatar if isinstance(user, discord.Member) else None
        with self._lock:
            if (asset := server_avatar or user.avatar) is None:
                self._urls.pop((guild_id, user.id), None)
                return
            asset = asset.replace(size=_SIDE_PIXELS, format="png")
            url = self._urls[guild_id, user.id] = asset.url
            if avatar := self._ready.get(url):
                # Set again, so that it lasts from their latest click.
                self._ready[url] = avatar
                return
        # With too many under way, their next click tries again.
        if url in self._fetching or url in self._failed or len(self._fetching) >= MOST_FETCHES:
            return
        self._fetching.add(url)
        fetch = self._background.start(self._fetch(asset), "fetching an avatar")
        fetch.add_done_callback(lambda _: self._fetching.discard(url))

    def at(self, state: TableState) -> Mapping[Seat, Avatar]:
        """Return the avatars fetched so far, for the seats that no computer is playing."""
        with self._lock:
            return {
                seat: avatar
                for seat, one in state.present.items()
                if (url := self._urls.get((state.venue.guild_id, one.person.id)))
                and (avatar := self._ready.get(url))
            }

    async def _fetch(self, asset: discord.Asset) -> None:
        try:
            # The client's hooks bound its time and its bytes.
            data = await asset.read()
            avatar = await self._painters.run(partial(read_avatar, data), Urgency.TABLE)
        except (discord.HTTPException, aiohttp.ClientError, OSError, ValueError) as error:
            log.info("an avatar is left out (%s)", type(error).__name__)
            avatar = None
        with self._lock:
            # Its owner may have been forgotten meanwhile.
            if asset.url not in self._urls.values():
                return
            if avatar:
                self._ready[asset.url] = avatar
            else:
                self._failed[asset.url] = True

    async def _forget_unseated(self, _: PeopleErased) -> None:
        """Drop all avatars but those of seated people: the event doesn't say who was erased."""
        states = (table.state for table in self._tables.loaded)
        seated = {one.person.id for state in states for one in state.sitters.values()}
        with self._lock:
            for key in [key for key in self._urls if key[1] not in seated]:
                self._urls.pop(key, None)
            in_use = set(self._urls.values())
            for cache in (self._ready, self._failed):
                for url in cache.keys() - in_use:
                    cache.pop(url, None)
        # This process has a cache too, as it draws whenever the studio isn't ready.
        forget_faces()
        await self._studio.run(forget_faces)
