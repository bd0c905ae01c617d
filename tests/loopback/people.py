"""A person at a Discord client: what they can see, type and click."""

from tests.loopback.interactions import AUTOCOMPLETE, COMMAND, COMPONENT, Interaction, invocation
from tests.loopback.messages import COMPONENTS_V2, Control, Message, Version, snowflake
from tests.loopback.payloads import resolve_mentions
from tests.loopback.waiting import Signal


class Person:
    """Actions return at once, so that several in a row reach the bot together."""

    def __init__(self, loopback, name, locale, permissions, channel):
        self.loopback, self.name, self.locale = loopback, name, locale
        self.permissions, self.channel = permissions, channel
        self.id = snowflake()
        self.dm = None
        self.takes_dms = True
        self.installed = False  # Whether the app is on their own account.
        self.avatars = {}  # Hashes, by server; their own is under None.
        self.by_id = {}
        self.seen = []  # Every Version shown to them, if the loopback keeps history.
        self.changed = Signal(lambda: f"{name} sees {self.sees()[-5:]}. {loopback.describe()}")
        self._hand = None
        loopback.people.append(self)

    def __repr__(self):
        return f"<{self.name}>"

    @property
    def user(self):
        return {
            "id": str(self.id),
            "username": f"user{self.id % 10**9}",
            "global_name": self.name,
            "discriminator": "0",
            "avatar": self.avatars.get(None),
        }

    def member(self, channel):
        own = {"avatar": self.avatars.get(channel.guild.id)}
        return (
            channel.guild.member(self.user) | own | {"permissions": str(channel.permissions(self))}
        )

    @property
    def ephemerals(self):
        return [message for message in self.by_id.values() if not message.gone]

    @property
    def hand(self):
        """The ephemeral message that last showed move buttons, if it is still on screen."""
        return self._hand if self._hand and self.can_see(self._hand) else None

    def can_see(self, message):
        channel = message.channel
        if message.gone:
            return False
        if message.owner:
            return message.id in self.by_id
        return channel.has(self)

    def sees(self, channel=None):
        """List what is on their screen in a channel, oldest first."""
        channel = channel or self.channel
        messages = [*channel.messages, *(m for m in self.by_id.values() if m.channel is channel)]
        return sorted(filter(self.can_see, messages), key=lambda message: message.id)

    def find(self, name, channel=None):
        """Return the newest message they see with an enabled control of that name, or None."""
        for message in reversed(self.sees(channel)):
            if (control := message.control(name)) and not control.disabled:
                return message
        return None

    def notice(self, message):
        if message.flags & COMPONENTS_V2 and any(control.move for control in message.controls):
            self._hand = message
        self.changed.notify()

    async def until(self, predicate, within=10):
        """Wait as `Loopback.until` does, woken only by their own ephemerals and interactions."""
        return await self.changed.until(predicate, within)

    def slash(self, line, where=None, /, **options):
        """Send a command, as `slash("belote start", level="easy")`; `where` may be `person.dm`."""
        return self._command(COMMAND, line, where, options)

    def autocomplete(self, line, where=None, /, **options):
        """Type into the last option given. The answer lands in the interaction's `choices`."""
        return self._command(AUTOCOMPLETE, line, where, options, focused=[*options][-1])

    def click(self, shown, control, *values):
        """Click a Control, or one by name, on a Message or on a stale Version of it."""
        if not self.can_see(shown.message):
            raise LookupError(f"{self.name} cannot see {shown!r}")
        found = control if isinstance(control, Control) else shown.control(control)
        if not found or found.disabled:
            raise LookupError(f"{control!r} cannot be clicked on {shown!r}")
        return self.forge(shown, found.custom_id, *values, kind=found.type)

    def forge(self, shown, custom_id, *values, kind=2, where=None):
        """Send any custom_id from any message, whether or not they could click it."""
        data = {"custom_id": custom_id, "component_type": kind}
        if kind != 2:
            data["values"] = [str(getattr(value, "id", value)) for value in values]
        channel = where or shown.message.channel
        return self.loopback.deliver(Interaction(self, channel, COMPONENT, data, shown.message))

    def say(self, text, where=None):
        version = Version(content=text, mentions=resolve_mentions(text, None, by_token=False))
        return Message(where or self.channel, version, author=self).post()

    def dismiss(self, message):
        """Close an ephemeral message. The bot is not told, and its edits still succeed."""
        del self.by_id[message.id]
        self.changed.notify()

    def leave(self):
        """Leave the server, of which only a privileged intent would tell the bot."""
        guild = self.channel.guild
        guild.people.remove(self)
        self.by_id.clear()
        guild.dispatch("GUILD_MEMBER_REMOVE", {"guild_id": str(guild.id), "user": self.user})

    def _command(self, kind, line, where, options, focused=None):
        channel = where or self.channel
        data = invocation(self.loopback.commands, line, options, channel, focused)
        interaction = Interaction(self, channel, kind, data)
        [command] = [one for one in self.loopback.commands if one["id"] == data["id"]]
        if not interaction.offers(command):
            raise LookupError(f"{self.name} is not offered /{line} in {channel!r}")
        return self.loopback.deliver(interaction)
