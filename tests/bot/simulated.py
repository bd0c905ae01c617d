"""The real client on a simulated Discord, and people who use it only through what they see."""

import itertools
import re
import sqlite3
from contextlib import closing

import discord
from simcord.actors import _component_interaction
from simcord.components import walk_components
from simcord.results import ResponseMessage

from bot import create_bot

MOVE = re.compile(r":(pass|(?:re)?double|\d{2,3}[SHDCNA]|[SHDC]|[789TJQKA][SHDC])$")


def button_id(action, *arguments):
    """Spell an id out, as a person's client would send it."""
    return ":".join(map(str, ("belote", action, *arguments))) + "."


class Screen:
    """One message as it stands now."""

    def __init__(self, stored):
        self.stored = stored
        self.id = stored.id
        self.channel_id = stored.channel_id

    @property
    def private(self):
        return bool(self.stored.flags & 64)

    @property
    def parts(self):
        return list(walk_components(self.stored.components))

    @property
    def text(self):
        texts = (part["content"] for part in self.parts if part["type"] == 10)
        return "\n".join(filter(None, (self.stored.content, *texts))).replace("\u200b", "")

    @property
    def alt(self):
        galleries = (part for part in self.parts if part["type"] == 12)
        return " ".join(item["description"] for part in galleries for item in part["items"])

    @property
    def buttons(self):
        return [part for part in self.parts if part["type"] == 2]

    @property
    def labels(self):
        return [button["label"] for button in self.buttons]

    @property
    def moves(self):
        """The ids of the enabled move buttons, by their move."""
        enabled = (button["custom_id"] for button in self.buttons if not button.get("disabled"))
        return {found[1]: custom_id for custom_id in enabled if (found := MOVE.search(custom_id))}


class Person:
    def __init__(self, world, actor, channel):
        self.world = world
        self.actor = actor
        self.channel = channel
        self.id = actor.id

    @property
    def scope(self):
        return self.channel.guild.id

    def sees(self, channel=None):
        stored = self.world.env.backend.messages.get((channel or self.channel).id, {})
        return [Screen(one) for _, one in sorted(stored.items()) if one.visible_to(self.id)]

    @property
    def last(self):
        """The newest private message: the answer to what they just did."""
        return [screen for screen in self.sees() if screen.private][-1]

    @property
    def hand(self):
        """The newest private message with a table's controls."""
        controls = ("belote:refresh:", "belote:deal:", "belote:download:")
        return [
            screen
            for screen in self.sees()
            if screen.private and any(b["custom_id"].startswith(controls) for b in screen.buttons)
        ][-1]

    async def slash(self, command, channel=None, **options):
        return await self.actor.slash(channel or self.channel, f"belote {command}", **options)

    async def press(self, screen, label):
        return await self.actor.click(ResponseMessage(self.world.env, screen.stored), label=label)

    async def act(self, screen, action):
        """Press the button of an action, in whatever language it is labelled."""
        ids = (button["custom_id"] for button in screen.buttons)
        custom_id = next(one for one in ids if re.match(f"belote:{action}[:.]", one))
        await self.actor.click(ResponseMessage(self.world.env, screen.stored), custom_id=custom_id)

    async def choose(self, screen, value):
        """Pick an option from a message's menu."""
        return await self.actor.select(ResponseMessage(self.world.env, screen.stored), [value])

    async def play(self, move=None):
        """Play a move from the hand: the given one, else pass or the first legal card."""
        moves = self.hand.moves
        move = move or ("pass" if "pass" in moves else next(iter(moves)))
        await self.actor.click(
            ResponseMessage(self.world.env, self.hand.stored), custom_id=moves[move]
        )

    async def forge(self, screen, custom_id):
        """Send a click that simcord would refuse: stale, disabled, or never on the message."""
        data = {"custom_id": custom_id, "component_type": 2}
        await _component_interaction(self.actor, screen.stored, data)

    async def refusal(self, screen, custom_id):
        """Forge a click, and return the text of the one new private message that answers it."""
        before = {one.id for one in self.sees()}
        await self.forge(screen, custom_id)
        [answer] = (one for one in self.sees() if one.id not in before)
        assert answer.private
        return answer.text


class PersonInDM(Person):
    """Someone in their direct messages with the bot."""

    scope = 0

    def __init__(self, world, user):
        super().__init__(world, user, user.dm_channel)

    @property
    def table(self):
        return [screen for screen in self.world.public(self.channel) if screen.alt][-1]

    async def slash(self, command, **options):
        return await self.actor.slash(f"belote {command}", **options)


class World:
    def __init__(self, env, path):
        self.env = env
        self.path = path
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("belote")

    async def person(self, name, *, locale=None, nick=None, moderator=False, channel=None):
        channel = channel or self.channel
        powers = discord.Permissions(manage_guild=True)
        roles = [channel.guild.create_role("Moderator", permissions=powers)] if moderator else []
        actor = channel.guild.add_member(self.env.create_user(name), roles=roles, nick=nick)
        if locale:
            self.env.locales[actor.id] = locale
        await self.env.settle()
        return Person(self, actor, channel)

    def in_dm(self, who, *, locale=None):
        """Put a server's Person, or a new one of that name, in their DM with the bot."""
        user = self.env.create_user(who) if isinstance(who, str) else who.actor.user
        if locale:
            self.env.locales[user.id] = locale
        return PersonInDM(self, user)

    def public(self, channel=None):
        stored = self.env.backend.messages.get((channel or self.channel).id, {})
        return [screen for _, one in sorted(stored.items()) if not (screen := Screen(one)).private]

    def posts(self):
        """The public messages, but for the daily's lists of who has played."""
        lists = {
            key for (key,) in self.sql("SELECT message_id FROM challenges WHERE kind = 'daily'")
        }
        return [screen for screen in self.public() if screen.id not in lists]

    @property
    def table(self):
        """The newest public message with a picture."""
        return [screen for screen in self.public() if screen.alt][-1]

    async def seat(self, count, **options):
        """Open a lobby for Ada, with Ben opposite her team, then Cleo her partner, then Dan."""
        people = [await self.person(name) for name in ("Ada", "Ben", "Cleo", "Dan")[:count]]
        await people[0].slash("start", **options)
        for person, side in zip(people[1:], ("opponent", "partner", "opponent"), strict=False):
            await person.act(self.table, side)
        return people

    async def deal(self, count, **options):
        people = await self.seat(count, **options)
        await people[0].act(self.table, "deal")
        return people

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    def to_move(self, people):
        return next((person for person in people if person.hand.moves), None)

    async def play(self, people, until=lambda: False):
        """Play until a condition holds or nobody has a move. People take only as a last resort."""
        while not until() and (person := self.to_move(people)):
            moves = person.hand.moves
            last_word = any(id_.endswith(":7:pass") for id_ in moves.values())
            await person.play(next(iter(moves)) if last_word else None)
            assert person.hand.moves != moves, "the hand did not move on"

    async def restart(self, down=0):
        await self.env.bot.app.close()
        self.env.backend.advance_clock(down)
        await self.env.restart_bot(create_bot())

    def played_out(self):
        """Tell whether any deal has been played to its last trick."""
        return bool(self.sql("SELECT 1 FROM counts WHERE count NOT LIKE '%\"passed\"%'"))

    def file(self, screen):
        """The bytes of a message's first attachment."""
        return self.env.backend.cdn.get(screen.stored.attachments[0]["url"])

    def sql(self, query, *values):
        with closing(sqlite3.connect(self.path)) as connection, connection:
            return connection.execute(query, values).fetchall()


def fix_seeds(monkeypatch, first=1):
    """Make the tables' seeds a known sequence, so that every run plays the same cards."""
    numbers = itertools.count(first)

    class Secrets:
        @staticmethod
        def token_bytes(length):
            return next(numbers).to_bytes(length)

    monkeypatch.setattr("bot.delivery.screens.secrets", Secrets)
