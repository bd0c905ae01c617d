"""What one reader may know of a table. Messages are made from this, never from the table."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import NamedTuple

from bot.table.people import Onlooker, Person, Sitter
from bot.features.daily.result import DailyResult
from bot.table.terms import Author, Kind, Obstacle, Stage
from engine.game.moves import Move
from engine.game.rules import Rules
from engine.game.seats import Seat, Team
from engine.game.view import View
from engine.players import Choice, Level


class Progress(NamedTuple):
    """A moment of a match. A button names the one it was made for, so stale clicks are seen."""

    deal: int
    moves: int


@dataclass(frozen=True, slots=True)
class Question:
    """What the player to move has asked the tutor: what a move would do, or for a hint."""

    position: Progress
    move: Move = field(repr=False)
    hint: Choice | None = field(default=None, repr=False)
    """Hard's choice from the asker's own view, if a hint was asked for."""


@dataclass(frozen=True, kw_only=True)
class TableView:
    table: int
    kind: Kind
    stage: Stage
    channel_id: int
    host: int
    new_host: bool
    """Hosting has just passed on."""
    rules: Rules
    levels: Mapping[Team, Level]
    rated: bool
    forfeited: tuple[Seat, ...]
    forfeiters: Team | None
    """The team that has lost by forfeit, whatever the score."""
    stopper: Seat | None
    """Who forfeited by stopping the match."""
    day: date | None
    result: DailyResult | None
    """How the reader's daily came out, once it has been counted."""
    day_over: bool
    """That result's day has ended, so there is a new one to play."""
    sitters: Mapping[Seat, Sitter]
    """The people who are in this deal. Once it is dealt, computers have the other seats."""
    joining: Mapping[Seat, Sitter]
    """Onlookers who come in at the next deal."""
    missing: Mapping[Seat, Person]
    """Who a rematch's lobby is still keeping a seat for."""
    rematch_of: int | None
    open_seats: tuple[Seat, ...]
    """The computers' seats that an onlooker may ask for."""
    seat: Seat | None
    """The reader's seat, unless they are a spectator."""
    request: Onlooker | None
    """The reader's latest request for a seat."""
    asking: bool
    """The reader has asked for a seat, and the host has yet to answer."""
    promised: bool
    """The reader was given a seat from the next deal."""
    view: View | None
    """None until the cards are dealt."""
    position: Progress
    counted: bool
    """The count is on show, in place of the last trick."""
    deadline: datetime | None
    hash: str
    seed: str | None
    """Known once the match has no secret left."""
    question: Question | None
    """The reader's own, about the move that they have to make."""
    authors: tuple[Author, ...]
    """Who made each of the deal's moves."""
    obstacle: Obstacle | None
    paused: bool
    speed: float
    last_choice: Choice | None
    """Why the last move was made. Only in a watched game: it would give cards away."""

    @property
    def sitter(self) -> Sitter | None:
        """The reader, if they have a seat."""
        return self.sitters.get(self.seat) if self.seat else None

    @property
    def to_act(self) -> bool:
        """Whether the table is waiting for the reader's click."""
        if self.stage is not Stage.PLAYING or not self.view or not self.sitter:
            return False
        return self.view.turn is self.seat and not self.sitter.away and len(self.view.hand) > 1

    @property
    def moves_without_reader(self) -> bool:
        """Whether the table can change while the reader clicks nothing."""
        if self.stage is Stage.ASIDE:
            return False
        return not self.stage.ended and not (self.to_act and self.deadline is None)
