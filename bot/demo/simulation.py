"""The demo's Discord, and the simulated members who play its duels, league and tournaments.

Unlike in simcord's own, people have a language, DMs take files, and time moves only when told.
"""

from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Any, NamedTuple

import discord
from simcord import Env, GuildHandle, MemberActor
from simcord.actors import _component_interaction
from simcord.backend.models import Message
from simcord.components import walk_components

from bot.application import Application
from bot.messages.ids import move_id, read_id
from bot.player_cache import NotCompiled
from bot.runtime.registry import Tables
from bot.runtime.timings import Timings
from engine.players import Level, choose

_SETTLE_SECONDS = 60
_INSTANT = 0.001
_SUBCOMMANDS = (
    discord.AppCommandOptionType.subcommand.value,
    discord.AppCommandOptionType.subcommand_group.value,
)
_IN_DM = discord.Permissions(
    attach_files=True, embed_links=True, mention_everyone=True, use_external_emojis=True
)


class Simulation(Env):
    def __init__(self, client: discord.Client) -> None:
        super().__init__(client, shard_count=1, settle_timeout=_SETTLE_SECONDS)
        self.locales: dict[int, str] = {}
        """People whose locale is not their server's."""
        self.command_names: dict[str, str] = {}
        """What each command is listed as, by the name that its mentions show."""
        self._translated: dict[str, Any] = {}
        # First in line, so that the bot is handed each interaction after this.
        self.backend.subscribers.insert(0, self._localise)

    def _localise(self, event: str, payload: Any) -> None:
        if event == "INTERACTION_CREATE" and "guild_id" in payload:
            server = self.backend.get_guild(int(payload["guild_id"])).preferred_locale
            payload["guild_locale"] = server
            payload["locale"] = self.locales.get(int(payload["member"]["user"]["id"]), server)
            if command := self._translated.get(payload["data"].get("name")):
                _name_as_registered(payload["data"], command)
        elif event == "INTERACTION_CREATE":
            payload["locale"] = self.locales.get(int(payload["user"]["id"]), payload["locale"])
            payload["app_permissions"] = str(_IN_DM.value)

    def translate_commands(self, locale: str) -> None:
        """List the commands in a language, as Discord's own apps do."""
        for command in self.backend.commands[None].values():
            _translate(command, locale)
            self._translated[command["name"]] = command
            self.command_names |= dict(_names(command))

    async def press(self, member: MemberActor, message: Message, custom_id: str) -> None:
        """Send a button's id from a message, which spares a contrée bid its first click."""
        self._begin_operation("press")
        try:
            data = {"custom_id": custom_id, "component_type": discord.ComponentType.button.value}
            await _component_interaction(member, message, data)
        finally:
            self._end_operation()

    def _schedule_timer(self, record: Any, *rest: Any, **named: Any) -> None:
        # simcord would sit out a short timer before it shows anything, and so hide the computers'
        # moves. Left to `advance_time`, each one is seen.
        if record.when - self._virtual_time < _INSTANT:
            super()._schedule_timer(record, *rest, **named)

    async def _settle_internal(self, **named: Any) -> None:
        # simcord gives a start only five seconds, which a busy machine can miss.
        named["timeout"] = _SETTLE_SECONDS
        await super()._settle_internal(**named)

    def forget_history(self) -> None:
        """Drop the record of past requests and the pictures that no message shows any more."""
        backend = self.backend
        if not backend.http_requests:
            return
        backend.http_requests.clear()
        backend.transcript.clear()
        messages = (one for channel in backend.messages.values() for one in channel.values())
        urls_in_use = {file["url"] for message in messages for file in message.attachments}
        for url in [url for url in backend.cdn._blobs if "/attachments/" in url]:
            if url not in urls_in_use:
                del backend.cdn._blobs[url]


def _translate(item: dict[str, Any], locale: str) -> None:
    item["registered_name"] = item["name"]
    for field in ("name", "description"):
        if text := (item.get(f"{field}_localizations") or {}).get(locale):
            item[field] = text
    for part in (*item.get("options", ()), *item.get("choices", ())):
        _translate(part, locale)


def _names(command: dict[str, Any]) -> Iterator[tuple[str, str]]:
    """Yield the full names of a command and of its subcommands: as registered, and as listed."""
    yield (registered := command["registered_name"]), (listed := command["name"])
    for part in command.get("options", ()):
        if part["type"] in _SUBCOMMANDS:
            yield from ((f"{registered} {one}", f"{listed} {other}") for one, other in _names(part))


def _name_as_registered(used: dict[str, Any], listed: dict[str, Any]) -> None:
    """Give the bot the names that it knows, whichever ones the person saw."""
    used["name"] = listed["registered_name"]
    for option in used.get("options", ()):
        spec = next(one for one in listed["options"] if one["name"] == option["name"])
        _name_as_registered(option, spec)


# With the visitor, they fill two tables.
_NAMES = ("Émile", "Fanny", "Gaston", "Hélène", "Inès", "Jules", "Karim")
_KEY = b"demo"


class _Task(NamedTuple):
    member: MemberActor
    custom_id: str
    occasion: int = 0
    """Tells one round's ping from the next, whose button is the same."""


class Members:
    def __init__(self, simulation: Simulation, guild: GuildHandle, app: Application) -> None:
        self._simulation = simulation
        self._guild_id = guild.id
        self._members = [guild.add_member(simulation.create_user(name)) for name in _NAMES]
        self._tables, self._timings = app.services[Tables], app.services[Timings]
        self._due: dict[_Task, datetime] = {}
        self._done: set[_Task] = set()

    @property
    def first(self) -> MemberActor:
        return self._members[0]

    async def act(self) -> None:
        """Have one of them press a button, if any is ready to."""
        now, tasks = self._simulation.now(), dict(self._tasks())
        thinking = timedelta(seconds=self._timings.of(self._guild_id).pace)
        self._due = {
            task: self._due.get(task, now + thinking if _is_move(task) else now)
            for task in tasks
            if task not in self._done
        }
        for task in [task for task, due in self._due.items() if due <= now]:
            custom_id = await self._move(task) if _is_move(task) else task.custom_id
            if custom_id:
                self._done.add(task)
                await self._simulation.press(task.member, tasks[task], custom_id)
                return

    def _tasks(self) -> Iterator[tuple[_Task, Message]]:
        for channel in self._simulation.backend.messages.values():
            for message in channel.values():
                buttons = _buttons(message)
                for member in self._members:
                    if "tournament-start" in buttons and "tournament-join" in buttons:
                        yield _Task(member, buttons["tournament-join"]), message
                    elif "tournament-table" in buttons and member.id in message.ping_user_ids:
                        yield _Task(member, buttons["tournament-table"], message.id), message
                    elif (play := self._invitation(member, message, buttons)) is not None:
                        yield _Task(member, play, message.id), message
                    elif "move" in buttons and message.visible_to(member.id):
                        yield _Task(member, buttons["move"]), message
                    elif "next-deal" in buttons and message.visible_to(member.id):
                        yield _Task(member, buttons["next-deal"]), message

    def _invitation(
        self, member: MemberActor, message: Message, buttons: dict[str, str]
    ) -> str | None:
        """Whoever is challenged plays, and the first two take up what is open to all."""
        open_to_all = not message.ping_user_ids and member in self._members[:2]
        if "duel-play" in buttons and (open_to_all or member.id in message.ping_user_ids):
            return buttons["duel-play"]
        public = not message.flags & discord.MessageFlags.ephemeral.flag
        return buttons.get("league-play") if open_to_all and public else None

    async def _move(self, task: _Task) -> str | None:
        """Choose as Medium does, from what the member's seat may know."""
        _, (table_id, *_) = read_id(task.custom_id) or ("", [])
        if (table := await self._tables.get(int(table_id))) is None:
            return None
        table_view = self._timings.view_for(table.state, task.member.id)
        if table_view.view is None or not table_view.to_act:
            return None
        try:
            move = choose(Level.MEDIUM, table_view.view, _KEY).move
        except NotCompiled:
            return None
        return move_id(table_view.id, table_view.position, move)


def _buttons(message: Message) -> dict[str, str]:
    """Return the id of an enabled control for each action that a message offers."""
    controls = (one for one in walk_components(message.components) if not one.get("disabled"))
    ids = (one["custom_id"] for one in controls if "custom_id" in one)
    return {read[0]: custom_id for custom_id in ids if (read := read_id(custom_id))}


def _is_move(task: _Task) -> bool:
    action, _ = read_id(task.custom_id) or ("", [])
    return action == "move"
