"""Two simulated servers, a few DMs with the bot, and all that it has shown their people."""

from collections import defaultdict, deque
from datetime import timedelta
from typing import NamedTuple

import discord
from simcord.actors import _component_interaction, _slash
from simcord.builders import ChannelHandle
from simcord.components import walk_components
from simcord.interactions import command_leaves, resolve_handle
from simcord.results import InteractionResult

from tests.monkey.frames import Control, Frame

NAMES = ["Ada", "Ben", "Cleo", "Dan", "Eve", "Finn"]
NICKNAMES = [None, "Sam", "Sam", "Benoît *_`~|", "@everyone", "محمد", "🃏" * 16, "W" * 32, "\u200b"]
# A token lasts 15 minutes, and the one that the bot keeps for a restart may be a minute older.
_TOKEN_LIFE = timedelta(minutes=14)
_REMEMBERED = 200


class NoServer(NamedTuple):
    """Stands for the server of someone who is in their DM with the bot."""

    channel: object
    id: int = 0
    name: str = "their DM"


class InDM:
    def __init__(self, user):
        self.user, self.id, self.name = user, user.id, user.name
        self.guild = NoServer(user.dm_channel)


def actor_of(person):
    """Return simcord's own handle on a person."""
    return person.user if isinstance(person, InDM) else person


class Servers:
    def __init__(self, env, chance):
        self.env, self.backend = env, env.backend
        self.guilds = [env.create_guild("Lyon", preferred_locale="fr"), env.create_guild("York")]
        self.people = []
        """Members. Three of the six users are on both servers, and the first of each manages it."""
        self.roles = {}
        """By server's id: one that gives powers, and one that gives none."""
        users = [env.create_user(name, avatar=name.encode().hex()) for name in NAMES]
        for guild, members in zip(self.guilds, (users[:5], users[2:]), strict=True):
            guild.create_text_channel("one")
            guild.create_text_channel("two")
            powers = discord.Permissions(manage_guild=True)
            roles = [guild.create_role("Manager", permissions=powers)]
            self.roles[guild.id] = [*roles, guild.create_role("Champion")]
            for user in members:
                nick = chance.choice(NICKNAMES)
                self.people.append(guild.add_member(user, roles=roles, nick=nick))
                env.locales[user.id], roles = chance.choice(["fr", "en-US", "ja"]), []
        self.people += map(InDM, users[1:3])
        self.watchers = []
        """Each is called with every frame, as the bot writes it."""
        self.changes = []
        """The frames that the bot has written or deleted since the step began."""
        self.forbidden = set()
        """Channels in which the bot lacks a permission."""
        self._frames = {}
        self._past = defaultdict(lambda: deque(maxlen=_REMEMBERED))
        self._asked_about = {}
        self._token_at = {}
        self._lost = set()
        self.backend.subscribers.insert(0, self._note_click)
        self._watch_writes()

    def members(self, guild_id):
        return [one for one in self.people if one.guild.id == guild_id]

    def member(self, guild_id, user_id):
        return next((one for one in self.members(guild_id) if one.id == user_id), None)

    def channels(self, guild, *, threads=True):
        if not guild.id:
            return [guild.channel]
        stored = self.backend.get_guild(guild.id)
        ids = [*stored.channel_ids, *(stored.thread_ids[-2:] if threads else ())]
        return [self.channel(guild, one) for one in ids if one in self.backend.channels]

    def channel(self, guild, channel_id):
        return ChannelHandle(self.env, guild, self.backend.get_channel(channel_id))

    def commands(self):
        """Return the options of each command that the bot has registered, by its full name."""
        return {
            " ".join(path): leaf.get("options") or []
            for command in self.backend.commands[None].values()
            for path, leaf in command_leaves(command)
        }

    def frames(self):
        """Return each of the bot's messages as it stands, the last one written last."""
        channels = self.backend.channels
        return [frame for frame in self._frames.values() if frame.channel_id in channels]

    def sees(self, person):
        """Return the messages with something to press that are on a person's screen."""
        return [one for one in self.frames() if one.controls and self.shown_to(person, one)]

    def once_saw(self, person):
        """Return earlier frames of messages that are still there, as a slow phone shows them."""
        past = self._past[person.guild.id]
        return [frame for frame in past if self.exists(frame) and self.shown_to(person, frame)]

    def shown_to(self, person, frame):
        channel = self.backend.channels.get(frame.channel_id)
        if not person.guild.id:
            return frame.channel_id == person.guild.channel.id
        return frame.reader in (None, person.id) and channel and channel.guild_id == person.guild.id

    def exists(self, frame):
        backend = self.backend
        return (
            frame.channel_id in backend.channels and frame.id in backend.messages[frame.channel_id]
        )

    def is_live(self, frame, control):
        return self.exists(frame) and control in self._frames[frame.id].controls

    def in_reach(self, frame):
        """Tell whether the bot has been able to edit a message ever since it last did."""
        if frame.id in self._lost:
            return False
        channel = self.backend.channels[frame.channel_id]
        if frame.reader or not channel.guild_id:
            return self.env.now() - self._token_at[frame.id] < _TOKEN_LIFE
        return not self.forbidden & {channel.id, channel.parent_id}

    def note_lost_messages(self):
        """Remember what is out of reach now, before a click or a permission brings it back."""
        self._lost.update(frame.id for frame in self.frames() if not self.in_reach(frame))

    async def click(self, person, frame, control, value):
        """Send a click, even one that is no longer on the message. Return Discord's record."""
        data = {"custom_id": control.id, "component_type": 2}
        if value is not None:
            data |= {"component_type": 3, "values": [value]}
        if control.of_members:
            data |= {"component_type": 5, "resolved": {}}
            chosen = self.member(person.guild.id, int(value))
            resolve_handle(
                actor_of(person), actor_of(chosen), data["resolved"], channel_id=frame.channel_id
            )
        message = self.backend.get_message(frame.channel_id, frame.id)
        return (await _component_interaction(actor_of(person), message, data))._interaction

    async def fill_in(self, person, record, text):
        parts = walk_components(record.modal["components"])
        values = {part["custom_id"]: text for part in parts if "custom_id" in part}
        await actor_of(person).submit_modal(InteractionResult(self.env, record), values)

    async def type(self, person, channel, command, options):
        options = {name: actor_of(value) for name, value in options.items()}
        return (await _slash(actor_of(person), channel, command, options))._interaction

    def _note_click(self, event, payload):
        if event == "INTERACTION_CREATE" and "message" in payload:
            frame = self._frames[int(payload["message"]["id"])]
            if not self.in_reach(frame):
                self._lost.add(frame.id)
            self._token_at[frame.id] = self.env.now()
            self._asked_about[payload["id"]] = Control(payload["data"]["custom_id"]).table

    def _watch_writes(self):
        # Discord has no event for the edit or the deletion of a private message.
        backend = self.backend
        commit, edit, delete = backend.commit_message, backend.edit_message, backend.delete_message

        def deleting(channel_id, message_id):
            delete(channel_id, message_id)
            if frame := self._frames.pop(message_id, None):
                self.changes.append(frame)

        backend.commit_message = lambda *given, **named: self._written(commit(*given, **named))
        backend.edit_message = lambda *given, **named: self._written(edit(*given, **named))
        backend.delete_message = deleting

    def _written(self, message):
        if message.author_id != self.backend.bot_user.id:
            return message
        self._token_at.setdefault(message.id, self.env.now())
        if discord.MessageFlags._from_value(message.flags).loading:
            return message
        files = [self.backend.cdn.get(one["url"]) for one in message.attachments]
        origin = str((message.interaction_metadata or {}).get("id"))
        frame = Frame(message, files, self._asked_about.get(origin))
        self._lost.discard(frame.id)
        before = self._frames.pop(frame.id, None)
        self._frames[frame.id] = frame
        # Any click on a hand has it written again, which is no answer to that click.
        if not (frame.is_hand and before and before.looks == frame.looks):
            self.changes.append(frame)
        if frame.controls:
            self._past[self.backend.get_channel(frame.channel_id).guild_id or 0].append(frame)
        for watcher in self.watchers:
            watcher(frame)
        return message
