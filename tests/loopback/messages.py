"""Messages: their ids, what each version shows, and who is told when one changes."""

import re
import time
from dataclasses import dataclass, field
from datetime import UTC, datetime

EPOCH_MS = 1_420_070_400_000
_last = 0


def snowflake():
    global _last
    _last = max(_last + 1, (int(time.time() * 1000) - EPOCH_MS) << 22)
    return _last


def snowflake_on_shard(shard, count):
    """Make a server's id that the given shard owns."""
    global _last
    milliseconds = (snowflake() >> 22) + 1
    _last = (milliseconds + (shard - milliseconds) % count) << 22
    return _last


def timestamp():
    return datetime.now(UTC).isoformat()


EPHEMERAL, LOADING, COMPONENTS_V2 = 1 << 6, 1 << 7, 1 << 15
_MOVE = re.compile(r":([789TJQKA]?[SHDC]|pass)$")


@dataclass(frozen=True, slots=True)
class Control:
    """A button or a select menu."""

    custom_id: str
    label: str = ""
    disabled: bool = False
    emoji: str | None = None
    type: int = 2
    options: tuple = ()

    @property
    def move(self):
        found = _MOVE.search(self.custom_id)
        return found[1] if found else None


@dataclass(frozen=True, slots=True)
class Attachment:
    id: str
    filename: str
    description: str | None
    size: int
    is_picture: bool
    data: bytes | None = field(repr=False)


@dataclass(eq=False, slots=True, repr=False)
class Version:
    flags: int = 0
    content: str = ""
    embeds: list = field(default_factory=list)
    components: list = field(default_factory=list)
    attachments: list = field(default_factory=list)
    texts: list = field(default_factory=list)
    alt_texts: list = field(default_factory=list)
    controls: list = field(default_factory=list)
    # People's ids, "@everyone", "@here" and "&" with a role's id.
    mentions: frozenset = frozenset()
    message: object = None
    at: float = field(default_factory=time.monotonic)

    def __repr__(self):
        enabled = [control.custom_id for control in self.controls if not control.disabled]
        return f"<{self.text!r} {enabled}>"

    @property
    def text(self):
        return "\n".join(filter(None, [self.content, *self.texts]))

    @property
    def loading(self):
        return bool(self.flags & LOADING)

    @property
    def moves(self):
        """The enabled move buttons, by their move: `JH`, `H` or `pass`."""
        return {move: c for c in self.controls if not c.disabled and (move := c.move)}

    def control(self, name):
        """Find a control by its custom_id, the end of that after a colon, or its label."""
        for control in self.controls:
            if name in (control.custom_id, control.label) or control.custom_id.endswith(f":{name}"):
                return control
        return None


# Without history, older messages than these are forgotten.
KEPT_IN_CHANNEL, KEPT_BY_PERSON = 1000, 100


class Message:
    """Reads as its current Version: `.text`, `.controls`, `.moves`, `.attachments` and so on."""

    def __init__(self, channel, version, *, author=None, interaction=None):
        self.id = snowflake()
        self.channel = channel
        self.author = author
        self.owner = interaction.person if version.flags & EPHEMERAL else None
        self.current = version
        self.versions = []
        self.edits = 0
        self.deleted = False
        self.created_at = time.monotonic()
        # Only a new, public message notifies.
        self.pings = frozenset() if self.owner else version.mentions
        self._loopback = channel.loopback
        self._timestamp = timestamp()
        self._origin = interaction.origin() if interaction else {}
        self.installer = interaction and interaction.owners.get("1")
        self._shelf = self.owner.by_id if self.owner else channel.by_id

    def __getattr__(self, name):
        return getattr(self.current, name)

    def __repr__(self):
        return f"<{'ephemeral' if self.owner else 'public'} {self.current!r}>"

    @property
    def gone(self):
        return self.deleted or self.channel.deleted

    def post(self):
        self._shelf[self.id] = self
        kept = KEPT_BY_PERSON if self.owner else KEPT_IN_CHANNEL
        if len(self._shelf) > kept and not self._loopback.history:
            del self._shelf[next(iter(self._shelf))]
        if self.channel.archived and not self.owner:
            self.channel.archive(False)
        self._show("MESSAGE_CREATE")
        return self

    def edit(self, version):
        self.current = version
        self.edits += 1
        self._show("MESSAGE_UPDATE")

    def delete(self):
        self.deleted = True
        self._shelf.pop(self.id, None)
        if self.owner:
            self.owner.changed.notify()
        else:
            self.channel.dispatch("MESSAGE_DELETE", self._address())
        self._loopback.changed.notify()

    def age(self, seconds):
        """Make the message older, for the limit on editing old messages. Its id stays."""
        self.created_at -= seconds

    def _show(self, event):
        self.current.message = self
        guild = self.channel.guild
        if self._loopback.history:
            self.versions.append(self.current)
            for person in [self.owner] if self.owner else self._loopback.people:
                if person.can_see(self):
                    person.seen.append(self.current)
        self._loopback.on_show(self)
        if self.owner:
            self.owner.notice(self)
        elif self._loopback.gateway.wants(event, guild and guild.id):
            data = self.payload()
            if guild:
                data["member"] = guild.member(data["author"])
                if self.author and self._loopback.application_id not in self.mentions:
                    data["content"] = ""  # Reading chat takes a privileged intent.
            self.channel.dispatch(event, data)
        self._loopback.changed.notify()

    def _address(self):
        address = {"id": str(self.id), "channel_id": str(self.channel.id)}
        if self.channel.guild:
            address["guild_id"] = str(self.channel.guild.id)
        return address

    def payload(self):
        version = self.current
        return {
            **self._address(),
            **self._origin,
            "type": 20 if self._origin.get("interaction_metadata", {}).get("type") == 2 else 0,
            "author": self.author.user if self.author else self._loopback.user,
            "content": version.content,
            "embeds": version.embeds,
            "components": version.components,
            "attachments": [self._attachment(attachment) for attachment in version.attachments],
            "flags": version.flags,
            "timestamp": self._timestamp,
            "edited_timestamp": timestamp() if self.edits else None,
            "mentions": [],
            "mention_roles": [],
            "mention_everyone": "@everyone" in version.mentions,
            "pinned": False,
            "tts": False,
        }

    def _attachment(self, attachment):
        url = f"{self._loopback.origin}/attachments/{attachment.id}/{attachment.filename}"
        return {
            "id": attachment.id,
            "filename": attachment.filename,
            "description": attachment.description,
            "size": attachment.size,
            "url": url,
            "proxy_url": url,
        }
