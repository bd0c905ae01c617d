"""A duel's deals side by side, and the chart of a person's level."""

from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image

from engine.game.cards import Trumps
from render.art import icons
from render.avatars import draw_avatar
from render.drawing.canvas import LEFT, RIGHT, Canvas, centred, felt, panel
from render.drawing.jpeg import Picture, fine_jpeg
from render.drawing.pen import Pen
from render.names import caption, fitted_apart
from render.style import (
    BAD,
    GOLD,
    GOOD,
    GREY,
    MIST,
    NIGHT,
    SHADE,
    SLATE,
    TEAM,
    TEAM_DEEP,
    WHITE,
    Nameplate,
    Style,
)

_WIDTH, _HEADER, _MIDDLE = 800, 76, 400
_DEALS_TOP, _ROW, _CELL, _FOOTER = 356, 88, 356, 70
_CHART_HEIGHT, _PLOT_WIDTH, _PLOT_HEIGHT, _PLOT_LEFT, _PLOT_TOP = 270, 680, 170, 96, 72
_SCALE_STEP = 10


@dataclass(frozen=True, slots=True)
class DuelDeal:
    """One person's deal, already translated."""

    margin: str
    trumps: Trumps | None
    caption: tuple[str, ...]
    """Its lines."""
    won: bool


@dataclass(frozen=True, slots=True)
class Duellist:
    plate: Nameplate
    points: str
    margin: str
    first: bool
    deals: tuple[DuelDeal, ...]
    """Those that they finished."""


def duel_picture(
    title: str, game: str, sides: Sequence[Duellist], deals: int, footer: str, style: Style
) -> Picture:
    """Draw two people's score, and below it each deal with its winner picked out."""
    foot = _DEALS_TOP + _ROW * deals + 8
    canvas = Canvas(felt(_WIDTH, foot + (_FOOTER if footer else 8), _HEADER))
    left = 36 + canvas.text(title, 20, _HEADER / 2, 44, GOLD, LEFT, 300)
    canvas.text(game, _WIDTH - 20, _HEADER / 2, 30, WHITE, RIGHT, _WIDTH - 20 - left)
    decided = not all(one.first for one in sides)
    if decided:
        canvas.put(icons.confetti(_MIDDLE, 150), _MIDDLE / 2, _HEADER + 75)
    canvas.text("–", _MIDDLE, 196, 64, MIST)
    names = fitted_apart((one.plate for one in sides), style, 36, 270)
    for way, team, side, name in zip((-1, 1), TEAM, sides, names, strict=True):
        x, won = _MIDDLE + way * 256, decided and side.first
        rim = GOLD if won else TEAM[team]
        draw_avatar(canvas, side.plate, style, (x, 200), 120, TEAM_DEEP[team], rim)
        if won:
            canvas.put(icons.crown(84), x, 118)
        canvas.text(name, x, 288, 36, GOLD if won else WHITE, width=270)
        canvas.text(
            style.word("picture-duel-margin", margin=side.margin), x, 326, 26, MIST, width=270
        )
        canvas.text(side.points, _MIDDLE + way * 100, 200, 112, GOLD if won else WHITE, width=150)
        for index in range(deals):
            deal = side.deals[index] if index < len(side.deals) else None
            _draw_deal(canvas, deal, way, _DEALS_TOP + _ROW * (index + 0.5), style)
    for index in range(deals):
        number = icons.lettered_disc(48, NIGHT, MIST, str(index + 1), 26)
        canvas.put(number, _MIDDLE, _DEALS_TOP + _ROW * (index + 0.5))
    if footer:
        canvas.bar(0, foot + 4, _WIDTH, _FOOTER, NIGHT)
        canvas.text(footer, _MIDDLE, foot + 2 + _FOOTER / 2, 30, WHITE, width=_WIDTH - 40)
    return fine_jpeg(canvas.image)


def _draw_deal(canvas: Canvas, deal: DuelDeal | None, way: int, y: float, style: Style) -> None:
    inner, outer = _MIDDLE + way * 30, _MIDDLE + way * (30 + _CELL)
    ground = (NIGHT, GOLD, 3) if deal and deal.won else (SHADE, None, 0)
    canvas.put(panel(_CELL, _ROW - 8, 16, *ground), (inner + outer) / 2, y)
    if deal is None:
        canvas.text(
            style.word("picture-duel-unfinished"), (inner + outer) / 2, y, 26, MIST, width=300
        )
        return
    towards_middle, outwards = (RIGHT, LEFT) if way < 0 else (LEFT, RIGHT)
    colour = GOLD if deal.won else WHITE
    canvas.text(deal.margin, inner + way * 14, y, 40, colour, towards_middle, 108)
    x = outer - way * 12
    if deal.trumps:
        canvas.put(icons.trumps_token(deal.trumps, 50, style.four_colours), x, y, outwards)
        x -= way * 58
    for shift, line in centred(deal.caption):
        canvas.text(caption(line, 25, 160), x, y + shift * 30, 25, MIST, outwards, 160)


def level_picture(title: str, trend: Sequence[float], style: Style) -> Picture:
    """Draw a running mean of the margin over par, against par's own line."""
    canvas = Canvas(Image.new("RGB", (_WIDTH, _CHART_HEIGHT), NIGHT))
    canvas.text(title, 20, 36, 30, WHITE, LEFT, _WIDTH - 40)
    high, low = (
        way * _SCALE_STEP * int(max(0, *(way * one for one in trend)) // _SCALE_STEP + 1)
        for way in (1, -1)
    )

    def height(value: float) -> float:
        return _PLOT_HEIGHT * (high - value) / (high - low)

    across = (_PLOT_WIDTH - 24) / (len(trend) - 1)
    points = [(12 + index * across, height(one)) for index, one in enumerate(trend)]
    pen, colour = Pen(_PLOT_WIDTH, _PLOT_HEIGHT, 3), GOOD if trend[-1] >= trend[0] else BAD
    pen.box((0, 0, _PLOT_WIDTH, _PLOT_HEIGHT), 8, SLATE)
    pen.line([(0, height(0)), (_PLOT_WIDTH, height(0))], GREY, 2)
    pen.line(points, colour, 4)
    pen.dot(*points[-1], 8, colour)
    canvas.put(pen.sprite(_PLOT_WIDTH), _PLOT_LEFT, _PLOT_TOP + _PLOT_HEIGHT / 2, LEFT)
    for value in (high, low):
        if abs(height(value) - height(0)) > 30:
            label = f"{value:+}".replace("-", "−")
            canvas.text(label, _PLOT_LEFT - 14, _PLOT_TOP + height(value), 26, MIST, RIGHT, 72)
    canvas.put(
        icons.robot_disc(36, SLATE, MIST, SLATE), _PLOT_LEFT - 14, _PLOT_TOP + height(0), RIGHT
    )
    return fine_jpeg(canvas.image)
