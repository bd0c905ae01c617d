"""What servers and players have chosen. It is read on every click, so it is kept in memory."""

import asyncio
from datetime import tzinfo
from typing import Literal

from pydantic import BaseModel

from bot.languages import Language, language
from bot.store.database import Database, Statement
from engine.game.rules import RULE_SETS, OptionValue, Rules
from engine.players import DEFAULT, Agreement, Level, Signal
from render.style import Style

OwnPace = Literal["server", "slow", "normal", "quick", "quickest"]


class ServerSettings(BaseModel, frozen=True):
    language: str | None = None
    time_zone: str | None = None
    """None until it is chosen or first used. Till then it goes with the language."""
    results_channel: int | None = None
    results_chosen: bool = False
    """A manager has chosen that channel, or none. Otherwise the bot picks one."""
    league: bool = True
    rules: str = "classic"
    house_rules: dict[str, bool | OptionValue] = {}
    """The options that differ from that rule set's."""
    level: Level = Level.MEDIUM
    clock: int = 90
    pace: float | None = None
    call_role: int | None = None
    """The role that a lobby pings for players."""
    own_call_role: int | None = None
    """The role that the bot made for that, whether or not it is the one in use."""

    @property
    def table_rules(self) -> Rules:
        """What a new table plays, unless its host chooses otherwise."""
        return RULE_SETS[self.rules].with_options(**self.house_rules)


class PlayerSettings(BaseModel, frozen=True):
    language: str | None = None
    four_colours: bool = False
    pictures: bool = True
    call: Signal = DEFAULT.call
    by_the_book: bool = DEFAULT.by_the_book
    pace: OwnPace = "server"
    forced_cards: bool = False
    duels: bool = True
    """Others may challenge them."""
    reminders: bool = False
    reminder_locale: str | None = None
    """That of their Discord when they asked for reminders, as a direct message has none."""
    reminders_refused: bool = False
    """Discord refused a reminder, which turned them off."""


_DEFAULT_SERVER = ServerSettings()
_DEFAULT_PLAYER = PlayerSettings()
_COUNTERS = "SELECT revision, erasures FROM club"


class Preferences:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._servers: dict[int, ServerSettings] = {}
        self._players: dict[int, PlayerSettings] = {}
        self._revision = self._erasures = 0
        self._changing_server = asyncio.Lock()

    async def load(self) -> None:
        """Read all that has been chosen."""
        servers = await self._database.read("SELECT guild_id, settings FROM servers")
        self._servers = {key: ServerSettings.model_validate_json(text) for key, text in servers}
        [(self._revision, self._erasures)] = await self._database.read(_COUNTERS)
        self._players = await self._read_players(after=-1)

    async def catch_up(self) -> bool:
        """Read what players chose through other processes, and tell whether any was erased.

        A server's settings need no such thing: only its own process reads and changes them.
        """
        [(revision, erasures)] = await self._database.read(_COUNTERS)
        erased: bool = erasures != self._erasures
        if erased:
            remaining_ids = {
                row[0] for row in await self._database.read("SELECT user_id FROM players")
            }
            self._players = {key: one for key, one in self._players.items() if key in remaining_ids}
        if revision != self._revision:
            self._players.update(await self._read_players(after=self._revision))
        self._revision, self._erasures = revision, erasures
        return erased

    def server(self, scope: int) -> ServerSettings:
        return self._servers.get(scope, _DEFAULT_SERVER)

    def player(self, user_id: int) -> PlayerSettings:
        return self._players.get(user_id, _DEFAULT_PLAYER)

    def agreement(self, user_id: int) -> Agreement:
        """Return what a person would like to agree with their partner."""
        settings = self.player(user_id)
        return Agreement(settings.call, settings.by_the_book)

    def public_language(self, scope: int, locale: str) -> Language:
        """Return the language of a server's public messages: its choice, else its locale's."""
        return language(self.server(scope).language or locale)

    def private_style(self, user_id: int, locale: str) -> Style:
        """Return a person's language and deck: their choice, else their locale's."""
        settings = self.player(user_id)
        return Style(language(settings.language or locale), settings.four_colours)

    async def change_server(self, scope: int, **changes: object) -> None:
        async with self._changing_server:
            await self._store_server(scope, changes)

    async def keep_zone(self, scope: int, zone: tzinfo) -> None:
        """Store the zone in use, unless the server has one, so a new language can't change it."""
        async with self._changing_server:
            if self.server(scope).time_zone is None:
                await self._store_server(scope, {"time_zone": str(zone)})

    async def set_player(self, user_id: int, settings: PlayerSettings) -> None:
        values = (user_id, settings.model_dump_json(exclude_defaults=True))
        await self._database.write(
            Statement("UPDATE club SET revision = revision + 1"),
            Statement("INSERT OR REPLACE INTO players SELECT ?, ?, revision FROM club", values),
        )
        self._players[user_id] = settings

    def drop_server(self, scope: int) -> None:
        """Drop from memory the settings of a server that has been erased."""
        self._servers.pop(scope, None)

    def drop_player(self, user_id: int) -> None:
        """Drop from memory the preferences of a person who has been erased."""
        self._players.pop(user_id, None)

    async def _store_server(self, scope: int, changes: dict[str, object]) -> None:
        settings = self.server(scope).model_copy(update=changes)
        values = (scope, settings.model_dump_json(exclude_defaults=True))
        await self._database.run("INSERT OR REPLACE INTO servers VALUES (?, ?)", values)
        self._servers[scope] = settings

    async def _read_players(self, after: int) -> dict[int, PlayerSettings]:
        found = await self._database.read(
            "SELECT user_id, settings FROM players WHERE revision > ?", (after,)
        )
        return {key: PlayerSettings.model_validate_json(text) for key, text in found}
