"""What differs between kinds of table. A feature supplies it, and the rest of the bot asks it.

Most of it is three values: who sits there, who may see what, and how it keeps time.
"""

from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import Enum, auto
from fractions import Fraction
from typing import ClassVar, Literal, NamedTuple, Self

from bot.errors import Refusal
from bot.table.terms import Venue
from engine.game.seats import Seat
from engine.players import Level


@dataclass(frozen=True, slots=True, kw_only=True)
class Seating:
    open: bool = True
    """People choose to sit at the table, and so may leave it, join it and ask for a rematch."""
    stand_in: Level | None = None
    """The computer that plays for a person, if it is not their usual partner."""
    locked_out: frozenset[Seat] = frozenset()
    """The seats whose people may not take them back from their stand-ins."""


class Secret(Enum):
    """What a reader may want to see. `TableState.may_see` says whether they can."""

    TABLE = auto()
    """Anything at all: the answer to any of its buttons."""
    CURRENT_DEAL = auto()
    """The deal on the table, as far as a spectator or the reader's own seat knows it."""
    ALL_CARDS = auto()
    """Every hand during play, and why each move was made."""
    LOG = auto()
    REVIEW = auto()
    SEED = auto()
    """The seed, and so every deck."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Visibility:
    face_up: bool = False
    """Everyone is shown every card."""
    sealed: bool = False
    """Other tables are playing its cards. Only its players see it, and they get no review."""
    secret_until: datetime | None = None
    """Others may play its cards until then. It is reviewed only once it has ended."""
    awaits_close: bool = False
    """That time may yet move, so it stays secret until its feature closes it."""
    confidential: bool = False
    """Nobody else may ever learn who played it."""

    @property
    def refusal(self) -> Refusal | None:
        """The reason that replaces the usual one when something of a sealed table is refused."""
        return Refusal("fixture-secret") if self.sealed else None


@dataclass(frozen=True, slots=True)
class SelfPaced:
    """The table waits for its people, and is put aside when they have all gone."""

    closes_at: datetime | None = None
    """When it can no longer be played."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Scheduled:
    """Other tables wait for this one: it has no host, deals by itself and is never put aside."""

    cancelled: bool = False
    overtime: bool = False
    """It is late, so computers finish it with no pause."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Exhibition:
    """Computers play with nobody seated, at the speed that the host sets."""

    paused: bool
    speed: float
    shortest_pause: float
    """In seconds, at a speed of 1."""
    last_control_at: datetime | None
    """When the host last pressed one of its controls."""
    stops_after: timedelta
    """How long the table lasts with no such press."""


TimeControl = SelfPaced | Scheduled | Exhibition

_USUAL_SEATING, _USUAL_VISIBILITY, _USUAL_TIME_CONTROL = Seating(), Visibility(), SelfPaced()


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


class Placing(NamedTuple):
    """How a table came out against other people's on the same deals."""

    final: bool
    rank: int | None = None
    """None until it is final, and if it was compared with no other."""
    points: tuple[Fraction, ...] = ()
    """Its own, and then each rival's."""
    drawn: bool = False

    @property
    def won(self) -> bool:
        return self.rank == 1 and not self.drawn


@dataclass(frozen=True, kw_only=True)
class Policy:
    """The defaults are those of an ordinary table. A subclass adds its feature's own values."""

    kind: ClassVar[str]
    """The name that it is stored under."""
    title: ClassVar[str | None] = None
    """The catalogue key that tells it from ordinary tables, in a choice of tables."""
    history_title: ClassVar[str | None] = None
    """The catalogue key of what stands for its players in a person's history."""
    left_note: ClassVar[str] = "left-match"
    """The catalogue key of the answer to someone who leaves it in play."""
    stop_refusal: ClassVar[str] = "refuse-host-stops"
    public: ClassVar[bool] = True
    """It has a public message, and holds its channel."""
    roams: ClassVar[bool] = False
    """It follows its one player from venue to venue, and so from one process to another."""
    counts_when_unsealed: ClassVar[bool] = False
    """Its feature adds it to the stats later: at its end, they would give its deals away."""
    tutor: ClassVar[bool] = True
    own_agreements: ClassVar[bool] = True
    """People's preferences set their signal, and how their partner plays."""
    caps: ClassVar[tuple[Cap, ...]] = ()

    @property
    def seating(self) -> Seating:
        return _USUAL_SEATING

    @property
    def visibility(self) -> Visibility:
        return _USUAL_VISIBILITY

    @property
    def time_control(self) -> TimeControl:
        return _USUAL_TIME_CONTROL

    @property
    def ranks_by_points(self) -> bool:
        """Whether its points count elsewhere, so that computers mustn't gamble them on a win."""
        return False

    @property
    def scheduled(self) -> bool:
        return isinstance(self.time_control, Scheduled)

    @property
    def occasion(self) -> Occasion | None:
        return None

    def placing(self, table_id: int) -> Placing | None:
        """Return the result of a table whose real rivals are not the opponents who sit at it."""
        return None

    def columns(self) -> dict[str, object]:
        """Return the feature's own columns of a new table's row."""
        return {}

    def takes_clicks(self, venue: Venue, source: Venue) -> bool:
        """Tell whether someone may click on it from where they are."""
        if self.roams:
            return True
        if venue.tokens_only:
            # It has no server, so it belongs to its conversation.
            return source.channel_id == venue.channel_id
        return source.guild_id == venue.guild_id

    def anonymised(self) -> Self:
        """Return it without anything that it holds of a player who is being erased."""
        return self
