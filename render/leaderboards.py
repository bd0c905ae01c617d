"""Leaderboards, and the podium at the end of a day."""

from collections.abc import Sequence
from dataclasses import dataclass

from render import icons
from render.canvas import LEFT, RIGHT, Canvas, felt, panel
from render.deck import draw_spread
from render.drawable import legible
from render.encoding import Picture, fine_jpeg
from render.lettering import cut
from render.names import fitted_apart, name_of
from render.palette import GOLD, MIST, NIGHT, SHADE, TEAM_DEEP, WHITE, Colour, mix
from render.seats import draw_avatar
from render.style import Nameplate, Style

_WIDTH, _HEADER, _MARGIN = 800, 116, 16
_ROW, _GAP, _PAGE = 76, 34, 10
_PODIUM = 640
_STEPS = {1: 230, 2: 185, 3: 148}
_STEP_ROOM = 220
_AVATARS = (*TEAM_DEEP.values(), (126, 76, 176), (200, 104, 28), (16, 132, 140))


@dataclass(frozen=True, slots=True)
class BoardRow:
    """One line of a leaderboard, already worded."""

    rank: int
    plate: Nameplate
    score: str
    detail: str = ""
    own: bool = False
    """This is the reader's line."""


def board_picture(title: str, subtitle: str, rows: Sequence[BoardRow], style: Style) -> Picture:
    """Draw a page of up to ten rows, then the reader's own if it lies on another page."""
    if not rows:
        return _empty_picture(title, subtitle, style)
    apart = _stands_apart(rows)
    canvas = _titled(title, subtitle, _HEADER + 2 * _MARGIN + _ROW * len(rows) + _GAP * apart)
    for place in range(len(rows)):
        y = _HEADER + _MARGIN + _ROW * (place + 0.5)
        if apart and place == len(rows) - 1:
            for x in (-22, 0, 22):
                canvas.put(icons.disc(10, MIST, MIST), _WIDTH / 2 + x, y + (_GAP - _ROW) / 2)
            y += _GAP
        _draw_row(canvas, rows, place, y, style)
    return fine_jpeg(canvas.image)


def podium_picture(title: str, subtitle: str, rows: Sequence[BoardRow], style: Style) -> Picture:
    """Draw the first three rows on a podium, where equal ranks stand equally high."""
    if not rows:
        return _empty_picture(title, subtitle, style)
    canvas = _titled(title, subtitle, _PODIUM)
    canvas.put(icons.confetti(_WIDTH, 190), _WIDTH / 2, _HEADER + 95)
    places = (0.5, -0.5) if len(rows) == 2 else (0, -1, 1)
    names = fitted_apart((row.plate for row in rows[:3]), style, 34, _STEP_ROOM)
    for row, name, place in zip(rows, names, places, strict=False):
        _draw_step(canvas, row, name, _WIDTH / 2 + place * 250, style)
    if level := sum(row.rank == rows[2].rank for row in rows[3:]):
        canvas.put(panel(220, 38, 19, NIGHT), _WIDTH / 2 + 250, _HEADER + 30)
        more = style.word("picture-podium-more", count=level)
        canvas.text(more, _WIDTH / 2 + 250, _HEADER + 30, 25, GOLD, width=200)
    return fine_jpeg(canvas.image)


def _stands_apart(rows: Sequence[BoardRow]) -> bool:
    *page, last = rows
    if not page or not last.own:
        return False
    before = page[-1].rank
    following = before + sum(row.rank == before for row in page)
    return len(page) >= _PAGE or not before <= last.rank <= following


def _titled(title: str, subtitle: str, height: int) -> Canvas:
    canvas, room = Canvas(felt(_WIDTH, height, _HEADER)), _WIDTH - 220
    for x in (58, _WIDTH - 58):
        canvas.put(icons.trophy(76), x, _HEADER / 2)
    y = 40 if subtitle else _HEADER / 2
    canvas.text(_line(title, 44, room), _WIDTH / 2, y, 44, GOLD, width=room)
    canvas.text(_line(subtitle, 26, room), _WIDTH / 2, 86, 26, MIST, width=room)
    return canvas


def _line(text: str, size: int, room: int) -> str:
    return cut(legible(text), size, room * 1.4)


def _empty_picture(title: str, subtitle: str, style: Style) -> Picture:
    canvas, x = _titled(title, subtitle, 500), _WIDTH / 2
    draw_spread(canvas, x, 246, style)
    canvas.text(style.word("picture-board-empty"), x, 400, 40, WHITE, width=740)
    canvas.text(style.word("picture-board-invite"), x, 450, 30, GOLD, width=740)
    return fine_jpeg(canvas.image)


def _avatar_colour(plate: Nameplate, style: Style) -> Colour:
    return _AVATARS[sum(map(ord, name_of(plate, style))) % len(_AVATARS)]


def _draw_row(canvas: Canvas, rows: Sequence[BoardRow], place: int, y: float, style: Style) -> None:
    row = rows[place]
    ground = (NIGHT, GOLD, 3) if row.own else (SHADE, None, 0)
    canvas.put(panel(_WIDTH - 2 * _MARGIN, _ROW - 6, 16, *ground), _WIDTH / 2, y)
    if row.rank in icons.MEDALS:
        canvas.put(icons.medal(58, row.rank), 60, y)
    else:
        canvas.text(str(row.rank), 60, y, 32, MIST, width=70)
    colour = _avatar_colour(row.plate, style)
    draw_avatar(canvas, row.plate, style, (130, y), 54, colour, mix(colour, WHITE, 0.5))
    right = _WIDTH - _MARGIN - 18
    metal = icons.MEDALS.get(row.rank, WHITE)
    right -= max(110, canvas.text(_line(row.score, 38, 190), right, y, 38, metal, RIGHT, 190)) + 14
    if row.detail:
        right -= canvas.text(_line(row.detail, 24, 220), right, y, 24, MIST, RIGHT, 220) + 14
    name = fitted_apart((one.plate for one in rows), style, 32, right - 170)[place]
    canvas.text(name, 170, y, 32, GOLD if row.own else WHITE, LEFT, right - 170)


def _draw_step(canvas: Canvas, row: BoardRow, name: str, x: float, style: Style) -> None:
    high, metal = _STEPS.get(row.rank, _STEPS[3]), icons.MEDALS.get(row.rank, MIST)
    top, room = _PODIUM - high, _STEP_ROOM
    canvas.put(panel(242, high + 20, 14, NIGHT, metal, 3), x, top + high / 2 + 10)
    canvas.text(_line(row.score, 48, room), x, top + 72, 48, metal, width=room)
    canvas.text(_line(row.detail, 24, room), x, top + 118, 24, MIST, width=room)
    if row.rank in icons.MEDALS:
        canvas.put(icons.medal(72, row.rank), x, top)
    canvas.text(name, x, top - 64, 34, WHITE, width=room)
    colour = _avatar_colour(row.plate, style)
    draw_avatar(canvas, row.plate, style, (x, top - 146), 112, colour, metal)
    if row.rank == 1:
        canvas.put(icons.crown(84), x, top - 224)
