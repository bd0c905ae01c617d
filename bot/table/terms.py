"""The stages of a table, who made a move, and where a table is. These values are stored."""

from enum import StrEnum
from typing import NamedTuple

NO_SERVER = 0
"""The scope outside the servers that have the bot: no server's settings, boards or ratings."""


class Stage(StrEnum):
    LOBBY = "lobby"
    CLOSED = "closed"
    """A lobby that was never dealt."""
    PLAYING = "playing"
    ASIDE = "aside"
    """Nobody is playing. The channel is free, and the match can be resumed."""
    FINISHED = "finished"
    STOPPED = "stopped"

    @property
    def open(self) -> bool:
        """Whether the table is in use, so that a public one holds its channel."""
        return self in (Stage.LOBBY, Stage.PLAYING)

    @property
    def ended(self) -> bool:
        return self in (Stage.CLOSED, Stage.FINISHED, Stage.STOPPED)


class Author(StrEnum):
    """Who made a move."""

    PERSON = "person"
    LAST_CARD = "last-card"
    """A person's last card, which plays itself."""
    FORCED = "forced"
    """A person's only legal move, played as their preferences ask."""
    ALL_MINE = "all-mine"
    """A person's card that a claim (All mine) played. A deal's first one is the claimer's."""
    COMPUTER = "computer"
    STAND_IN = "stand-in"


class Obstacle(StrEnum):
    """Why a table can no longer be shown in its channel."""

    GONE = "gone"
    NO_ACCESS = "no-access"
    NO_PERMISSION = "no-permission"
    LOCKED = "locked"


class Venue(NamedTuple):
    """Where a table's messages go. Discord sends its clicks to the shard of its server."""

    guild_id: int
    """0 in a direct message or a group, whose clicks go to the first shard."""
    channel_id: int
    locale: str
    """The server's locale when the table was opened. Outside servers, its host's language."""
    tokens_only: bool = False
    """The bot is not a member there, so it can write only through interactions' tokens."""

    @property
    def can_post(self) -> bool:
        """Whether the bot can send messages of its own there: notices, pings and threads."""
        return not self.tokens_only

    @property
    def has_ratings(self) -> bool:
        """Whether a match there can be rated: ratings belong to a server that has the bot."""
        return not self.tokens_only

    @property
    def channel_mention(self) -> str | None:
        """A link to the channel. None outside servers, where a conversation has no name."""
        return None if self.tokens_only else f"<#{self.channel_id}>"

    @property
    def scope(self) -> int:
        """Whose settings and rankings apply there."""
        return NO_SERVER if self.tokens_only else self.guild_id
