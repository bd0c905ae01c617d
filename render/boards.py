"""Leaderboards and podiums, of individuals or of pairs."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from render.art import icons
from render.art.deck import draw_spread
from render.avatars import draw_avatar
from render.drawing.canvas import LEFT, RIGHT, Canvas, centred, felt, panel
from render.drawing.jpeg import Picture, fine_jpeg
from render.names import caption, fitted_apart, name_of
from render.style import GOLD, MIST, NIGHT, SHADE, TEAM_DEEP, WHITE, Colour, Nameplate, Style, mix

_WIDTH, _HEADER = 800, 116
_AVATAR_COLOURS = (*TEAM_DEEP.values(), (126, 76, 176), (200, 104, 28), (16, 132, 140))

_MARGIN = 16
_ROW_HEIGHT, _GAP, _PAGE_ROWS = 76, 34, 10

_STEP_HEIGHTS = {1: 230, 2: 185, 3: 148}
_SPAN, _WIDEST, _STEP_GAP = 768, 340, 8
_NAME_SIZE, _LINE_HEIGHT = 34, 42
_MAX_NAMES = 6
"""On one step. The rest of a larger tie is shown as a number."""
_AVATAR, _CROWN, _FOOT = 112, 76, 44


@dataclass(frozen=True, slots=True)
class BoardRow:
    """One line of a leaderboard, already translated."""

    rank: int
    plate: Nameplate
    score: str
    detail: str = ""
    own: bool = False
    """This is the reader's line."""
    anonymous: bool = False
    """Its plate holds a placeholder instead of a name, so other rows may have the same."""


def board_picture(title: str, subtitle: str, rows: Sequence[BoardRow], style: Style) -> Picture:
    """Draw a page of up to ten rows, then the reader's own if it lies on another page."""
    if not rows:
        return _empty_picture(title, subtitle, style)
    own_off_page = _own_row_is_off_page(rows)
    canvas = _titled_canvas(
        title, subtitle, _HEADER + 2 * _MARGIN + _ROW_HEIGHT * len(rows) + _GAP * own_off_page
    )
    for index in range(len(rows)):
        y = _HEADER + _MARGIN + _ROW_HEIGHT * (index + 0.5)
        if own_off_page and index == len(rows) - 1:
            for x in (-22, 0, 22):
                canvas.put(icons.disc(10, MIST, MIST), _WIDTH / 2 + x, y + (_GAP - _ROW_HEIGHT) / 2)
            y += _GAP
        _draw_row(canvas, rows, index, y, style)
    return fine_jpeg(canvas.image)


def podium_picture(title: str, subtitle: str, rows: Sequence[BoardRow], style: Style) -> Picture:
    """Draw the rows of the first three ranks on a podium."""
    if not rows:
        return _empty_picture(title, subtitle, style)
    placings = [Placing(row.rank, (row.plate,), row.score, row.detail) for row in rows]
    return placings_picture(title, subtitle, placings, style)


def _own_row_is_off_page(rows: Sequence[BoardRow]) -> bool:
    *page, last = rows
    if not page or not last.own:
        return False
    before = page[-1].rank
    following = before + sum(row.rank == before for row in page)
    return len(page) >= _PAGE_ROWS or not before <= last.rank <= following


def _draw_row(canvas: Canvas, rows: Sequence[BoardRow], index: int, y: float, style: Style) -> None:
    row = rows[index]
    ground = (NIGHT, GOLD, 3) if row.own else (SHADE, None, 0)
    canvas.put(panel(_WIDTH - 2 * _MARGIN, _ROW_HEIGHT - 6, 16, *ground), _WIDTH / 2, y)
    if row.rank in icons.MEDALS:
        canvas.put(icons.medal(58, row.rank), 60, y)
    else:
        canvas.text(str(row.rank), 60, y, 32, MIST, width=70)
    if row.anonymous:
        canvas.put(icons.lettered_disc(54, NIGHT, MIST, "?", 30), 130, y)
    else:
        colour = _avatar_colour(row.plate, style)
        draw_avatar(canvas, row.plate, style, (130, y), 54, colour, mix(colour, WHITE, 0.5))
    right = _WIDTH - _MARGIN - 18
    metal = icons.MEDALS.get(row.rank, WHITE)
    right -= (
        max(110, canvas.text(caption(row.score, 38, 190), right, y, 38, metal, RIGHT, 190)) + 14
    )
    if row.detail:
        right -= canvas.text(caption(row.detail, 24, 220), right, y, 24, MIST, RIGHT, 220) + 14
    if row.anonymous:
        canvas.text(row.plate.name, 170, y, 32, MIST, LEFT, right - 170)
        return
    named = [one for one in rows if not one.anonymous]
    index -= sum(one.anonymous for one in rows[:index])
    name = fitted_apart((one.plate for one in named), style, 32, right - 170)[index]
    canvas.text(name, 170, y, 32, GOLD if row.own else WHITE, LEFT, right - 170)


@dataclass(frozen=True, slots=True)
class Placing:
    """A person or a pair, and their result, already translated."""

    rank: int
    plates: tuple[Nameplate, ...]
    score: str
    detail: str = ""


@dataclass(frozen=True, slots=True)
class _PodiumStep:
    named: Sequence[Placing]
    more: int

    @property
    def rank(self) -> int:
        return self.named[0].rank

    @property
    def plates(self) -> list[Nameplate]:
        return [plate for placing in self.named for plate in placing.plates]

    @property
    def text_height(self) -> int:
        """Tied pairs are spaced apart, so that one can tell who played with whom."""
        return _LINE_HEIGHT * (len(self.plates) + bool(self.more)) + self.spacing * (
            len(self.named) - 1
        )

    @property
    def spacing(self) -> int:
        return 18 if len(self.plates) > len(self.named) else 0

    @property
    def height(self) -> int:
        crown = _CROWN if self.rank == 1 else 0
        return _STEP_HEIGHTS[self.rank] + _FOOT + self.text_height + _AVATAR + crown


def placings_picture(
    title: str, subtitle: str, placings: Sequence[Placing], style: Style
) -> Picture:
    """Draw the first three ranks of placings that come in order. Equal ranks stand equally high."""
    steps = _steps([one for one in placings if one.rank in _STEP_HEIGHTS])
    if not steps:
        return _empty_picture(title, subtitle, style, invite=False)
    canvas = _titled_canvas(title, subtitle, _HEADER + 20 + max(step.height for step in steps))
    canvas.put(icons.confetti(_WIDTH, 150), _WIDTH / 2, _HEADER + 75)
    width = min(_WIDEST, _SPAN // len(steps))
    room = width - 30
    names = iter(
        fitted_apart((p for step in steps for p in step.plates), style, _NAME_SIZE, room - 20)
    )
    for step, column in zip(steps, (0.5, -0.5) if len(steps) == 2 else (0, -1, 1), strict=False):
        x = _WIDTH / 2 + column * width
        _draw_block(canvas, step, x, width - _STEP_GAP, room)
        y = canvas.height - _STEP_HEIGHTS[step.rank] - _FOOT - step.text_height
        _draw_avatars(canvas, step, (x, y), room, style)
        for placing in step.named:
            for second, _ in enumerate(placing.plates):
                name = f"& {next(names)}" if second else next(names)
                canvas.text(name, x, y + _LINE_HEIGHT / 2, _NAME_SIZE, WHITE, width=room)
                y += _LINE_HEIGHT
            y += step.spacing
        if step.more:
            more = style.word("picture-podium-more", count=step.more)
            canvas.text(more, x, y - step.spacing + _LINE_HEIGHT / 2, 28, GOLD, width=room)
    return fine_jpeg(canvas.image)


def _steps(placings: Sequence[Placing]) -> list[_PodiumStep]:
    """Give each placing its own step if there are three at most, and otherwise each rank."""
    if len(placings) <= len(_STEP_HEIGHTS):
        return [_PodiumStep([one], 0) for one in placings]
    steps = []
    for _, level in groupby(placings, key=lambda one: one.rank):
        tied = list(level)
        most = _MAX_NAMES // max(len(one.plates) for one in tied)
        named = tied if len(tied) <= most else tied[: most - 1]
        steps.append(_PodiumStep(named, len(tied) - len(named)))
    return steps


def _draw_block(canvas: Canvas, step: _PodiumStep, x: float, width: int, room: int) -> None:
    high, metal, first = _STEP_HEIGHTS[step.rank], icons.MEDALS[step.rank], step.named[0]
    top = canvas.height - high
    canvas.put(panel(width, high + 20, 14, NIGHT, metal, 3), x, top + high / 2 + 10)
    canvas.put(icons.medal(72, step.rank), x, top)
    canvas.text(caption(first.score, 48, room), x, top + 72, 48, metal, width=room)
    # Those who tie share a score, but not always its details.
    if not step.more and all(one.detail == first.detail for one in step.named):
        canvas.text(caption(first.detail, 27, room), x, top + 119, 27, MIST, width=room)


def _draw_avatars(
    canvas: Canvas, step: _PodiumStep, foot: tuple[float, float], room: int, style: Style
) -> None:
    (x, y), plates, metal = foot, step.plates, icons.MEDALS[step.rank]
    size = min(_AVATAR, int(room / (1 + 0.88 * (len(plates) - 1))))
    for shift, plate in centred(plates):
        at = x + shift * size * 0.88, y - 4 - size / 2
        draw_avatar(canvas, plate, style, at, size, _avatar_colour(plate, style), metal)
    if step.rank == 1:
        canvas.put(icons.crown(84), x, y - size - (26 if len(plates) % 2 else 32))


def _titled_canvas(title: str, subtitle: str, height: int) -> Canvas:
    canvas, room = Canvas(felt(_WIDTH, height, _HEADER)), _WIDTH - 220
    for x in (58, _WIDTH - 58):
        canvas.put(icons.trophy(76), x, _HEADER / 2)
    y = 40 if subtitle else _HEADER / 2
    # An organiser's title may be all emojis, which the font lacks.
    canvas.text(caption(title, 44, room) or "Belote", _WIDTH / 2, y, 44, GOLD, width=room)
    canvas.text(caption(subtitle, 26, room), _WIDTH / 2, 86, 26, MIST, width=room)
    return canvas


def _avatar_colour(plate: Nameplate, style: Style) -> Colour:
    return _AVATAR_COLOURS[sum(map(ord, name_of(plate, style))) % len(_AVATAR_COLOURS)]


def _empty_picture(title: str, subtitle: str, style: Style, *, invite: bool = True) -> Picture:
    canvas, x = _titled_canvas(title, subtitle, 500 if invite else 460), _WIDTH / 2
    draw_spread(canvas, x, 246, style)
    canvas.text(style.word("picture-board-empty"), x, 400, 40, WHITE, width=740)
    if invite:
        canvas.text(style.word("picture-board-invite"), x, 450, 30, GOLD, width=740)
    return fine_jpeg(canvas.image)
