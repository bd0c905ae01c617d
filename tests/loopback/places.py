"""Servers, channels, threads and people's own conversations, and what can be done to them."""

from discord import Permissions

from tests.loopback.faults import Refusal
from tests.loopback.messages import snowflake, timestamp
from tests.loopback.people import Person

TEXT, DM, VOICE, GROUP_DM, ANNOUNCEMENTS, FORUM = 0, 1, 2, 3, 5, 15
ANNOUNCEMENT_THREAD, THREAD, PRIVATE_THREAD = 10, 11, 12
# The threads that each type of channel holds, its public one first.
THREAD_TYPES = {
    TEXT: (THREAD, PRIVATE_THREAD),
    ANNOUNCEMENTS: (ANNOUNCEMENT_THREAD,),
    FORUM: (THREAD,),
}


def bits(*names):
    """Turn discord.py's permission names into Discord's bit set."""
    return sum({Permissions.VALID_FLAGS[name] for name in names})


# No more than the bot's invitation asks for, so that a call that needs more is caught.
INVITED = bits(
    "view_channel",
    "send_messages",
    "attach_files",
    "send_messages_in_threads",
    "create_public_threads",
)
EVERYONE = INVITED | bits("use_application_commands", "use_external_apps", "connect")
IN_CONVERSATION = bits("attach_files", "embed_links", "mention_everyone")
IN_DM = IN_CONVERSATION | bits("use_external_emojis")


class Guild:
    def __init__(self, loopback, guild_id, name, locale, has_bot):
        self.loopback, self.id, self.name, self.locale = loopback, guild_id, name, locale
        self.channels = []
        self.people = []
        self.has_bot = has_bot
        self.has_commands = True
        self.joined_at = timestamp()
        self.channel = Channel(loopback, self, "general")

    def add_channel(self, name="belote", *, kind=TEXT):
        channel = Channel(self.loopback, self, name, kind=kind)
        self.dispatch("CHANNEL_CREATE", channel.payload())
        return channel

    def add_person(self, name, *, locale="en-US", permissions=(), channel=None):
        """Add a member, who acts in `channel` unless told otherwise."""
        granted = bits(*permissions)
        person = Person(self.loopback, name, locale, granted, channel or self.channel)
        person.dm = Channel(self.loopback, None, name)
        self.people.append(person)
        return person

    def add_bot(self):
        self.has_bot = self.has_commands = True
        self.dispatch("GUILD_CREATE", self.payload())

    def remove_bot(self):
        self.dispatch("GUILD_DELETE", {"id": str(self.id)})
        self.has_bot = self.has_commands = False

    def dispatch(self, event, data):
        if self.has_bot:
            self.loopback.gateway.dispatch(event, data, self.id)

    def member(self, user):
        return {
            "user": user,
            "roles": [],
            "joined_at": self.joined_at,
            "flags": 0,
            "deaf": False,
            "mute": False,
        }

    def payload(self):
        everyone = {"id": str(self.id), "name": "@everyone", "permissions": str(EVERYONE)}
        threads = [c for c in self.channels if c.parent and not c.archived and c.in_reach]
        return {
            "id": str(self.id),
            "name": self.name,
            "owner_id": "1",
            "unavailable": False,
            "preferred_locale": self.locale,
            "joined_at": self.joined_at,
            "member_count": len(self.people) + 1,
            "roles": [everyone],
            "members": [self.member(self.loopback.user)],
            "channels": [c.payload() for c in self.channels if not c.parent],
            "threads": [thread.payload() for thread in threads],
        }


class Channel:
    """A server's channel, a thread (it has a parent) or a DM (it has no guild)."""

    def __init__(self, loopback, guild, name, parent=None, channel_id=None, kind=TEXT):
        self.loopback, self.guild, self.name, self.parent = loopback, guild, name, parent
        self.id = channel_id or snowflake()
        self.type = kind if guild else DM
        self.made_by_bot = self.joined = False  # Of a thread.
        self.by_id = {}
        self.archived = self.locked = self.deleted = False
        self._denied = {}
        loopback.channels[self.id] = self
        if guild:
            guild.channels.append(self)

    def __repr__(self):
        return f"<#{self.name}>"

    @property
    def context(self):
        """Discord's number for this kind of place."""
        return 0 if self.guild else 1

    def add_person(self, name, *, locale="en-US"):
        return self.guild.add_person(name, locale=locale, channel=self)

    def has(self, person):
        """Tell whether a person can read it."""
        if not self.guild:
            return self is person.dm
        return person in self.guild.people and self.permits("view_channel", person)

    @property
    def messages(self):
        """The public messages, oldest first."""
        return list(self.by_id.values())

    @property
    def threads(self):
        return [c for c in self.guild.channels if c.parent is self] if self.guild else []

    @property
    def in_reach(self):
        """Whether the bot's own token works here. Its permissions don't tell of a membership."""
        if not self.guild:
            return True
        if self.type == PRIVATE_THREAD and not self.joined:
            return False
        return self.guild.has_bot and self.permits("view_channel")

    def permissions(self, person=None):
        """Give the bot's permissions here, or a person's."""
        who = person.id if person else self.loopback.application_id
        granted = EVERYONE | (person.permissions if person else 0)
        granted &= ~(self.parent or self)._denied.get(who, 0)
        if not granted & bits("send_messages_in_threads" if self.parent else "send_messages"):
            granted &= ~bits("attach_files")
        return granted

    def app_permissions(self):
        """Give the permissions that an interaction's token has here."""
        if self.guild and not self.guild.has_bot:
            # What @everyone has, of the few that an answer can use.
            return self.permissions() & IN_DM
        return self.permissions() if self.guild else IN_DM

    def permits(self, name, person=None):
        return bool(self.permissions(person) & Permissions.VALID_FLAGS[name])

    def deny(self, *names, person=None):
        """Take permissions from the bot, or a person. A thread shares its parent's."""
        self._overwrite(person, lambda denied: denied | bits(*names))

    def allow(self, *names, person=None):
        """Give back what `deny` took."""
        self._overwrite(person, lambda denied: denied & ~bits(*names))

    def _overwrite(self, person, change):
        channel = self.parent or self
        who = person.id if person else self.loopback.application_id
        channel._denied[who] = change(channel._denied.get(who, 0))
        self.guild.dispatch("CHANNEL_UPDATE", channel.payload())

    def add_thread(self, name="thread", thread_id=None, *, private=False, by_bot=False):
        kind = PRIVATE_THREAD if private else THREAD_TYPES[self.type][0]
        thread = Channel(self.loopback, self.guild, name, self, thread_id, kind)
        thread.made_by_bot = thread.joined = by_bot
        thread.dispatch("THREAD_CREATE", thread.payload() | {"newly_created": True})
        return thread

    def add_bot(self):
        """Make the bot a member of a thread, as mentioning it there does."""
        self.joined = True
        self.dispatch("THREAD_CREATE", self.payload())

    def remove_bot(self):
        """Take the bot out of a thread."""
        address = {"id": str(self.id), "guild_id": str(self.guild.id), "member_count": 1}
        removed = {"removed_member_ids": [self.loopback.user["id"]]}
        self.dispatch("THREAD_MEMBERS_UPDATE", address | removed)
        self.joined = False

    def archive(self, archived=True):
        self.archived = archived
        self.dispatch("THREAD_UPDATE", self.payload())

    def lock(self, locked=True):
        self.locked = locked
        self.dispatch("THREAD_UPDATE", self.payload())

    def delete(self):
        # A channel's threads and messages go with it, with no events of their own.
        for channel in [*self.threads, self]:
            channel.deleted = True
            del self.loopback.channels[channel.id]
            self.guild.channels.remove(channel)
        self.guild.dispatch("THREAD_DELETE" if self.parent else "CHANNEL_DELETE", self.payload())
        self.loopback.changed.notify()

    def check_open(self, *, sending):
        """Refuse a write to a closed thread. A new message reopens one that is only archived."""
        if self.archived and not sending:
            raise Refusal(50083)
        if self.locked:
            raise Refusal(160005)

    def dispatch(self, event, data):
        if not self.guild:
            self.loopback.gateway.dispatch(event, data, None)
        elif self.in_reach:
            self.guild.dispatch(event, data)

    def payload(self):
        data = {"id": str(self.id), "type": self.type}
        if not self.guild:
            return data
        data |= {"guild_id": str(self.guild.id), "name": self.name}
        if not self.parent:
            overwrites = [
                {"id": str(who), "type": 1, "allow": "0", "deny": str(denied)}
                for who, denied in self._denied.items()
            ]
            sound = {"bitrate": 64000, "user_limit": 0} if self.type == VOICE else {}
            return data | sound | {"position": 0, "permission_overwrites": overwrites}
        return data | {
            "parent_id": str(self.parent.id),
            "owner_id": self.loopback.user["id"] if self.made_by_bot else "1",
            "message_count": len(self.by_id),
            "member_count": 1,
            "thread_metadata": {
                "archived": self.archived,
                "locked": self.locked,
                "auto_archive_duration": 1440,
                "archive_timestamp": self.guild.joined_at,
            },
        }


class Conversation(Channel):
    context = 2
    in_reach = False

    def __init__(self, loopback, name, *, group):
        super().__init__(loopback, None, name)
        self.type = GROUP_DM if group else DM
        self.people = []

    def add_person(self, name, *, locale="en-US"):
        person = Person(self.loopback, name, locale, 0, self)
        person.dm = Channel(self.loopback, None, name)
        self.people.append(person)
        return person

    def has(self, person):
        return person in self.people

    def app_permissions(self):
        return IN_CONVERSATION

    def dispatch(self, event, data):
        """The gateway tells nothing of it."""
