"""One picture of a deal in the making: what to show, and what to draw it on."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from engine.game.cards import Card
from engine.game.seats import Seat, Team
from engine.game.trick import Trick
from engine.game.view import View
from render.avatars import Avatar
from render.canvas import Canvas
from render.layout import Layout, Side
from render.names import seat_name, team_label
from render.style import Nameplate, Style

_SIDES = {
    bottom: {bottom.clockwise(steps): side for steps, side in enumerate(Side)} for bottom in Seat
}


def side_of(seat: Seat, bottom: Seat = Seat.SOUTH) -> Side:
    """Return where a seat is drawn."""
    return _SIDES[bottom][seat]


@dataclass(frozen=True, slots=True)
class Scene:
    canvas: Canvas
    layout: Layout
    view: View
    names: Mapping[Seat, Nameplate]
    style: Style
    better: Card | None = None
    """The card that a review points out."""
    avatars: Mapping[Seat, Avatar] = field(default_factory=dict)
    bubbles: Mapping[Seat, str] = field(default_factory=dict)
    """What people are saying over a count."""
    to_act: bool = False
    """The reader has a move to choose, if it is their turn."""

    @property
    def teams(self) -> tuple[Team, Team]:
        """The team at the bottom, then the other."""
        near = (self.view.seat or Seat.SOUTH).team
        return near, near.other

    @property
    def trick(self) -> Trick | None:
        """The trick in the middle: a finished one lies there until the next card."""
        return self.view.trick or (self.view.tricks[-1] if self.view.tricks else None)

    @property
    def showing_declarations(self) -> bool:
        """Whether this is the moment when declarations are laid down."""
        return bool(self.view.shown) and self.view.declarations_due

    def side(self, seat: Seat) -> Side:
        return side_of(seat, self.view.seat or Seat.SOUTH)

    def name(self, seat: Seat, size: int, width: int) -> str:
        return seat_name(seat, self.names, self.style, size, width)

    def label(self, team: Team, size: int, width: int) -> str:
        return team_label(team, self.view.seat, self.names, self.style, size, width)
