"""The stages of a table, who made a move, and where a table is. These values are stored."""

from enum import StrEnum
from typing import NamedTuple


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
    channel_id: int
    locale: str
    """The server's locale when the table was opened."""
