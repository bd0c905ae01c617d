"""What differs between kinds of table. A feature supplies it, and the rest of the bot asks it."""

from dataclasses import dataclass
from datetime import datetime
from typing import ClassVar, Literal, NamedTuple, Self

from bot.errors import Refusal
from bot.table.terms import Stage, Venue
from engine.game.seats import Seat
from engine.players import Level


class Cap(NamedTuple):
    """The most tables of one kind that may be open at once."""

    most: int
    per: Literal["person", "scope", "process"]
    refusal: str


class Occasion(NamedTuple):
    """The event that a table is part of, as people know it."""

    name: str | None
    """As its organiser typed it, if they gave one."""
    round: int


@dataclass(frozen=True, kw_only=True)
class Policy:
    """The defaults are those of an ordinary table. A subclass adds its feature's own values."""

    kind: ClassVar[str]
    """The name that it is stored under."""
    title: ClassVar[str | None] = None
    """The phrase that tells it from ordinary tables, in a choice of tables."""
    history_title: ClassVar[str | None] = None
    """The phrase that stands for its players in a person's history."""
    left_note: ClassVar[str] = "left-match"
    """The phrase for someone who leaves it in play."""
    stop_refusal: ClassVar[str] = "refuse-host-stops"
    public: ClassVar[bool] = True
    """It has a public message, and holds its channel."""
    open_seating: ClassVar[bool] = True
    """People choose to sit at it, and so may leave it, join it and ask for a rematch."""
    scheduled: ClassVar[bool] = False
    """Others wait for it. It has no host, deals by itself, and plays on whoever is there."""
    stand_in: ClassVar[Level | None] = None
    """The computer that plays for a person, if it is not their usual partner."""
    counts_when_unsealed: ClassVar[bool] = False
    """Its feature adds it to the stats, as they would give its deals away when it ends."""
    tutor: ClassVar[bool] = True
    own_agreements: ClassVar[bool] = True
    """People's preferences set their call, and how their partner plays."""
    face_up: ClassVar[bool] = False
    """Everyone is shown every card, and why each move was made."""
    reviews_in_play: ClassVar[bool] = True
    """A finished deal can be reviewed while the match goes on."""
    roams: ClassVar[bool] = False
    """It follows its one player from place to place, and so from one process to another."""
    confidential: ClassVar[bool] = False
    """Nobody else may ever learn who played it."""
    caps: ClassVar[tuple[Cap, ...]] = ()

    closes_at: datetime | None = None
    """When it can no longer be played."""

    @property
    def occasion(self) -> Occasion | None:
        return None

    @property
    def open_to_all(self) -> bool:
        """Whether anyone may read what a spectator would have seen."""
        return self.public

    @property
    def sealed(self) -> bool:
        """Whether other tables are playing its cards, so that even its players get no review."""
        return False

    @property
    def called_off(self) -> bool:
        """Whether a scheduled table is to stop."""
        return False

    @property
    def overtime(self) -> bool:
        """Whether a scheduled table is late, so that computers finish it with no pause."""
        return False

    def keeps_out(self, seat: Seat) -> bool:
        """Tell whether a seat's person may not take it back from their stand-in."""
        return self.overtime

    def secrecy(self) -> Refusal | None:
        """Return why its deals can't be shown yet, if it has a reason of its own."""
        return None

    def columns(self) -> dict[str, object]:
        """Return the feature's own columns of a new table's row."""
        return {}

    def takes_clicks(self, venue: Venue, source: Venue) -> bool:
        """Tell whether someone may click on it from where they are."""
        if venue.tokens_only:
            # No server holds its people together, so it belongs to its conversation.
            return source.channel_id == venue.channel_id
        return source.guild_id == venue.guild_id

    def reveals(self, stage: Stage, now: datetime) -> bool:
        """Tell whether the seed, and so every deck, may be shown."""
        return stage.ended

    def stops_at(self, since: datetime) -> datetime | None:
        """For a table that plays on with nobody seated, return when it stops if left alone."""
        return None

    def on_hold(self) -> bool:
        """Tell whether such a table is waiting for an order."""
        return False

    def pause(self, usual: float) -> float:
        """Return how many seconds a step is shown for."""
        return usual

    def anonymised(self) -> Self:
        """Return it without anything that it holds of a player who is being erased."""
        return self
