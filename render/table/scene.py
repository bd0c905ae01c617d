"""What every part of a table's picture is drawn with: its layout, the scene, and tags."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from functools import cached_property
from typing import NamedTuple

from engine.game.cards import Card, Suit, Trumps
from engine.game.moves import CAPOT_BID
from engine.game.rules import Rules
from engine.game.seats import Seat, Team
from engine.game.trick import Trick
from engine.game.view import View
from render.art.icons import suit_sign
from render.avatars import Avatar
from render.drawing.canvas import LEFT, Canvas, panel
from render.drawing.lettering import measure
from render.names import seat_name, team_label
from render.style import INK, PAPER, RED, WHITE, Colour, Nameplate, Style, suit_colour

_TAG_GAP, _MIN_TAG_SIZE = 4, 10


class Side(tuple[int, int], Enum):
    """Where the reader sees a seat, as a direction from the middle."""

    BOTTOM = (0, 1)
    LEFT = (-1, 0)
    TOP = (0, -1)
    RIGHT = (1, 0)

    @property
    def flank(self) -> bool:
        return self[0] != 0


@dataclass(frozen=True, kw_only=True)
class Layout:
    """Sizes and heights from the top, in pixels."""

    width: int
    height: int
    header: int
    text: int
    """The size of a name. The smallest text is five sixths of it."""
    margin: int = 10
    column: int
    """The width of a name plate, and of each corner."""
    avatar: int
    top: int
    flanks: int
    bottom: int
    """`top`, `flanks` (left and right) and `bottom` are the y of the name plates' centres."""
    middle: int
    card: int
    """The width of a card in the trick."""
    small_card: int
    """The width of a card in the previous trick."""

    @cached_property
    def small(self) -> int:
        return round(self.text * 5 / 6)

    @cached_property
    def plate(self) -> int:
        return round(self.text * 1.6)

    @cached_property
    def tag(self) -> int:
        return round(self.small * 1.36)

    @cached_property
    def card_back(self) -> int:
        """The width of a card held face down."""
        return round(self.avatar * 0.52)

    def column_x(self, side: Side) -> float:
        """Return the centre of a side's column."""
        return self.width / 2 + side[0] * ((self.width - self.column) / 2 - self.margin)

    def plate_at(self, side: Side) -> tuple[float, float]:
        y = self.flanks if side.flank else self.top if side is Side.TOP else self.bottom
        return self.column_x(side), y

    def card_at(self, side: Side) -> tuple[float, float]:
        x, y = side
        return self.width / 2 + x * (self.card + 8), self.middle + y * (self.card * 0.7 + 4)


TABLE = Layout(
    width=800,
    height=680,
    header=76,
    text=28,
    column=184,
    avatar=68,
    top=122,
    flanks=408,
    bottom=634,
    middle=378,
    card=118,
    small_card=42,
)
FACE_UP = replace(TABLE, avatar=56, top=112, flanks=342, bottom=644, card=88, column=196)
HAND = Layout(
    width=700,
    height=620,
    header=62,
    text=24,
    column=176,
    avatar=52,
    top=94,
    flanks=294,
    bottom=442,
    middle=284,
    card=92,
    small_card=36,
    margin=8,
)


_SIDES = {
    bottom: {bottom.clockwise(steps): side for steps, side in enumerate(Side)} for bottom in Seat
}


def side_of(seat: Seat, bottom: Seat = Seat.SOUTH) -> Side:
    """Return where a seat is drawn."""
    return _SIDES[bottom][seat]


@dataclass(frozen=True, slots=True)
class Scene:
    """One picture of a deal: what to show, and the canvas to draw it on."""

    canvas: Canvas
    layout: Layout
    view: View
    names: Mapping[Seat, Nameplate]
    style: Style
    avatars: Mapping[Seat, Avatar] = field(default_factory=dict)
    bubbles: Mapping[Seat, str] = field(default_factory=dict)
    """What people are saying over a count."""
    to_act: bool = False
    """The reader has a move to choose, if it is their turn."""
    better: Card | None = None
    """The card that a review points out."""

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


class Tag(NamedTuple):
    """A short label on a rounded background, perhaps followed by a suit's sign."""

    text: str
    ground: Colour = PAPER
    ink: Colour = INK
    suit: Suit | None = None
    four_colours: bool = False

    def width(self, size: int) -> int:
        # Rounded to an even width, which halves the number of backgrounds to cache.
        return (measure(self.text, size) + round(size * (1.65 if self.suit else 0.65))) // 2 * 2

    def size_to_fit(self, size: int, room: int) -> int:
        return min(size, size * room // self.width(size))

    def draw(
        self, canvas: Canvas, x: float, y: float, size: int, edge: Colour | None = None
    ) -> None:
        width, height = self.width(size), round(size * (1.64 if edge else 1.36))
        canvas.put(panel(width, height, round(size * 0.45), self.ground, edge), x, y)
        left = x - width / 2 + size * 0.33
        left += canvas.text(self.text, left, y, size, self.ink, LEFT)
        if self.suit:
            sign = suit_sign(
                self.suit, round(size * 0.92), suit_colour(self.suit, self.four_colours)
            )
            canvas.put(sign, left + size * 0.06, y, LEFT)


def row_width(tags: Sequence[Tag], size: int) -> int:
    """Return the width of tags laid side by side."""
    return sum(tag.width(size) + _TAG_GAP for tag in tags) - _TAG_GAP


def draw_row(canvas: Canvas, tags: Sequence[Tag], x: float, y: float, size: int, room: int) -> None:
    """Centre tags on a point, made smaller if they need more room than there is."""
    while size > _MIN_TAG_SIZE and row_width(tags, size) > room:
        size -= 1
    left = x - row_width(tags, size) / 2
    for tag in tags:
        tag.draw(canvas, left + tag.width(size) / 2, y, size)
        left += tag.width(size) + _TAG_GAP


def wrap(tags: Sequence[Tag], size: int, room: int) -> list[list[Tag]]:
    """Break tags into rows."""
    rows: list[list[Tag]] = []
    for tag in tags:
        if rows and row_width([*rows[-1], tag], size) <= room * 1.1:
            rows[-1].append(tag)
        else:
            rows.append([tag])
    return rows


def trumps_word(style: Style, trumps: Trumps) -> str:
    """`Hearts`, `No trumps`."""
    return style.word(f"picture-{trumps.name.lower()}")


def value_word(style: Style, value: int) -> str:
    """`90`, `Capot`."""
    return style.word("bid-capot").capitalize() if value == CAPOT_BID else str(value)


def offer_tag(
    style: Style, value: int, trumps: Trumps, ground: Colour = PAPER, ink: Colour = INK
) -> Tag:
    """`90♥`, `Capot SA`, for a light ground."""
    text = value_word(style, value)
    if not trumps.suit:
        text += " " + style.word(f"trumps-sign-{trumps}")
    return Tag(text, ground, ink, trumps.suit, style.four_colours)


def doubling_tag(style: Style, rules: Rules, doubling: int) -> Tag:
    """`Doubled` for 1 and `Redoubled` for 2. The French depends on the variant."""
    word = style.word("bid-doubled" if doubling == 1 else "bid-redoubled", game=rules.variant)
    return Tag(word.capitalize(), RED, WHITE)
