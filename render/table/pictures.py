"""The pictures of a table: the public one, a player's hand, the lobby and a review."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from itertools import pairwise

from PIL import Image

from engine.game.cards import Card
from engine.game.rules import Rules
from engine.game.seats import Seat
from engine.game.view import View
from render.art import icons
from render.art.deck import card_height, draw_spread, face
from render.avatars import Avatar, draw_avatar
from render.drawing.canvas import LEFT, RIGHT, Canvas, centred, felt, panel
from render.drawing.jpeg import Picture, fine_jpeg, quick_jpeg, tiled_jpeg
from render.drawing.pen import Pen, Point
from render.names import seat_name
from render.presentation import in_order
from render.style import (
    FELT_LINE,
    GOLD,
    GREY,
    INK,
    MIST,
    NIGHT,
    OLD_GOLD,
    SHADE,
    SLATE,
    TEAM,
    TEAM_DEEP,
    WHITE,
    Nameplate,
    Style,
)
from render.table.corners import draw_corners, draw_scoreboard
from render.table.count import draw_count, draw_passed
from render.table.middle import draw_direction, draw_middle
from render.table.scene import FACE_UP, HAND, TABLE, Layout, Scene, Side, side_of
from render.table.seats import draw_bubbles, draw_declarations, draw_seats

_HAND_CARD = TABLE.card
_HAND_TOP = 486
_PLAYABLE_LIFT = 12

_LOBBY_AVATAR = 92
_LOBBY_SEAT_Y = {Side.TOP: 140, Side.LEFT: 350, Side.RIGHT: 350, Side.BOTTOM: 568}

_CHART_HEIGHT = 210
_PLOT_LEFT, _PLOT_TOP, _PLOT_WIDTH, _PLOT_HEIGHT = 84, FACE_UP.height + 58, 690, 132
_SCALE_STEP, _LARGE_SCALE_STEP, _LARGE_MARGIN = 20, 100, 400


def table_picture(
    view: View,
    names: Mapping[Seat, Nameplate],
    style: Style,
    *,
    counted: bool = False,
    avatars: Mapping[Seat, Avatar] | None = None,
    bubbles: Mapping[Seat, str] | None = None,
) -> Picture:
    """Draw the table for everyone. With `counted`, a finished deal shows its count."""
    layout = FACE_UP if view.face_up else TABLE
    scene = Scene(_bare_table(layout), layout, view, names, style, avatars or {}, bubbles or {})
    _draw_table(scene, counted=counted)
    return tiled_jpeg(scene.canvas, busy=bool(view.face_up) or scene.showing_declarations)


def hand_picture(
    view: View,
    names: Mapping[Seat, Nameplate],
    style: Style,
    *,
    counted: bool = False,
    avatars: Mapping[Seat, Avatar] | None = None,
    bubbles: Mapping[Seat, str] | None = None,
    to_act: bool = True,
) -> Picture:
    """Draw a player's hand, below the table. Without `to_act`, their turn is played for them."""
    view = replace(view, face_up=None)
    scene = Scene(_bare_table(HAND), HAND, view, names, style, avatars or {}, bubbles or {}, to_act)
    _draw_table(scene, counted=counted)
    _draw_hand(scene)
    return tiled_jpeg(scene.canvas, busy=scene.showing_declarations)


def _bare_table(layout: Layout) -> Canvas:
    return Canvas(felt(layout.width, layout.height, layout.header))


def _draw_table(scene: Scene, *, counted: bool = False) -> None:
    """Draw all that is public."""
    count = scene.view.count if counted else None
    draw_scoreboard(scene)
    if count and count.contract:
        draw_count(scene, count)
        draw_bubbles(scene)
        return
    draw_corners(scene)
    if count:
        draw_passed(scene)
    else:
        draw_middle(scene)
    draw_seats(scene)
    if scene.showing_declarations and not scene.view.face_up:
        draw_declarations(scene)


def _draw_hand(scene: Scene) -> None:
    view, width = scene.view, scene.layout.width
    cards = in_order(view)
    playable = view.obligation.cards if view.obligation and scene.to_act else ()
    step = min(_HAND_CARD - 10, (width - 14 - _HAND_CARD) / max(1, len(cards) - 1))
    for shift, card in centred(cards):
        x = width / 2 + shift * step
        y = _HAND_TOP + card_height(_HAND_CARD) / 2 - _PLAYABLE_LIFT * (card in playable)
        illegal = bool(playable) and card not in playable
        scene.canvas.put(face(card, _HAND_CARD, scene.style, dim=illegal), x, y)


def lobby_picture(
    rules: Rules,
    names: Mapping[Seat, Nameplate],
    style: Style,
    reserved_seats: Collection[Seat] = (),
    avatars: Mapping[Seat, Avatar] | None = None,
) -> Picture:
    """Draw who is seated so far, and for whom seats are reserved. Those not in `names` are free."""
    canvas, word, y = _bare_table(TABLE), style.word, TABLE.header / 2
    canvas.text(word("picture-title"), 20, y, 46, GOLD, LEFT)
    length = (
        word("picture-deals", deals=rules.deal_limit)
        if rules.deal_limit
        else word("picture-goal", points=str(rules.target))
    )
    terms = [word(f"choice-{rules.name}"), length]
    terms += [word("picture-declarations")] * rules.declarations
    canvas.text(" · ".join(terms), TABLE.width - 20, y, TABLE.text, WHITE, RIGHT, 580)
    draw_direction(canvas, TABLE, rules.clockwise, 208)
    draw_spread(canvas, TABLE.width / 2, TABLE.middle - 4, style)
    for seat in Seat:
        _draw_lobby_seat(
            canvas, seat, names, seat in reserved_seats, style, (avatars or {}).get(seat)
        )
    return quick_jpeg(canvas.image)


def _draw_lobby_seat(
    canvas: Canvas,
    seat: Seat,
    names: Mapping[Seat, Nameplate],
    reserved: bool,
    style: Style,
    avatar: Avatar | None,
) -> None:
    side, team = side_of(seat), seat.team
    x, y = TABLE.column_x(side), _LOBBY_SEAT_Y[side]
    wide = TABLE.column if side.flank else 200
    below, shape = y + _LOBBY_AVATAR / 2 + 22, (wide, TABLE.plate, TABLE.plate // 2)
    plate = names.get(seat)
    free = style.word("picture-free")
    name = seat_name(seat, names, style, TABLE.text, wide - 22) if plate else free
    if plate and not reserved:
        draw_avatar(
            canvas, plate, style, (x, y), _LOBBY_AVATAR, TEAM_DEEP[team], TEAM[team], avatar
        )
        canvas.put(panel(*shape, NIGHT, TEAM[team]), x, below)
        canvas.text(name, x, below, TABLE.text, width=wide - 22)
    else:
        canvas.put(icons.disc(_LOBBY_AVATAR, SHADE, TEAM[team]), x, y)
        canvas.text("…" if reserved else "+", x, y - (18 if reserved else 2), 64, FELT_LINE)
        canvas.put(panel(*shape, SHADE), x, below)
        canvas.text(name, x, below, TABLE.text, MIST, width=wide - 22)


@dataclass(frozen=True, slots=True)
class Chart:
    """How the deal's expected margin moved, for the reader's team."""

    margins: tuple[float, ...]
    """One for each position."""
    step: int
    """The position on the table."""
    marks: tuple[int, ...]
    """The positions of the costly decisions."""


def review_picture(
    view: View,
    names: Mapping[Seat, Nameplate],
    style: Style,
    chart: Chart,
    *,
    better: Card | None = None,
) -> Picture:
    """Draw the table face up, with the better card picked out, above the chart."""
    ground = Image.new("RGB", (FACE_UP.width, FACE_UP.height + _CHART_HEIGHT), NIGHT)
    ground.paste(_bare_table(FACE_UP).ground)
    canvas = Canvas(ground)
    scene = Scene(canvas, FACE_UP, view, names, style, better=better)
    _draw_table(scene)
    canvas.bar(0, FACE_UP.height, FACE_UP.width, 2, OLD_GOLD)
    _draw_legend(scene, chart)
    if chart.margins:
        _draw_chart(scene, chart)
    return fine_jpeg(canvas.image)


def _signed(margin: float) -> str:
    return f"{round(margin):+}".replace("-", "−") if round(margin) else "0"


def _draw_legend(scene: Scene, chart: Chart) -> None:
    canvas, word, y = scene.canvas, scene.style.word, FACE_UP.height + 28
    x = 16 + canvas.text(word("picture-chart"), 16, y, 26, WHITE, LEFT, 300)
    if 0 <= chart.step < len(chart.margins):
        canvas.put(panel(92, 36, 12, GOLD), x + 10, y, LEFT)
        canvas.text(_signed(chart.margins[chart.step]), x + 56, y, 28, INK, width=84)
    if chart.marks:
        right = FACE_UP.width - 16
        right -= canvas.text(word("picture-chart-costly"), right, y, 23, MIST, RIGHT, 280)
        canvas.put(icons.warning(28), right - 6, y, RIGHT)


def _draw_chart(scene: Scene, chart: Chart) -> None:
    canvas = scene.canvas
    margins = chart.margins * 2 if len(chart.margins) == 1 else chart.margins
    step = _LARGE_SCALE_STEP if max(map(abs, margins)) > _LARGE_MARGIN else _SCALE_STEP
    high, low = (
        way * step * (max(0, *(way * margin for margin in margins)) // step + 1) for way in (1, -1)
    )
    zero = _PLOT_HEIGHT * high / (high - low)
    points = [
        (_PLOT_WIDTH * index / (len(margins) - 1), _PLOT_HEIGHT * (high - margin) / (high - low))
        for index, margin in enumerate(margins)
    ]
    canvas.put(_plot(scene, points, zero), _PLOT_LEFT, _PLOT_TOP + _PLOT_HEIGHT / 2, LEFT)
    near, far = scene.teams
    canvas.text(_signed(high), _PLOT_LEFT - 16, _PLOT_TOP + 6, 23, TEAM[near], RIGHT, 64)
    canvas.text(
        _signed(low), _PLOT_LEFT - 16, _PLOT_TOP + _PLOT_HEIGHT - 6, 23, TEAM[far], RIGHT, 64
    )
    if 30 < zero < _PLOT_HEIGHT - 30:
        canvas.text("0", _PLOT_LEFT - 16, _PLOT_TOP + zero, 23, MIST, RIGHT)
    for index, (x, y) in enumerate(points[: len(chart.margins)]):
        if index == chart.step:
            canvas.bar(_PLOT_LEFT + x - 2, _PLOT_TOP, 4, _PLOT_HEIGHT, GOLD)
            canvas.put(
                icons.disc(38 if index in chart.marks else 22, GOLD, NIGHT),
                _PLOT_LEFT + x,
                _PLOT_TOP + y,
            )
        if index in chart.marks:
            canvas.put(icons.warning(28), _PLOT_LEFT + x, _PLOT_TOP + y)


def _plot(scene: Scene, points: list[Point], zero: float) -> Image.Image:
    """Draw the curve, filled in the colour of whichever team it favours."""
    pen, (near, far) = Pen(_PLOT_WIDTH, _PLOT_HEIGHT, 3), scene.teams
    pen.box((0, 0, _PLOT_WIDTH, _PLOT_HEIGHT), 0, SLATE)
    for (x, y), (next_x, next_y) in pairwise(points):
        pieces = [(x, y), (next_x, next_y)]
        if (y - zero) * (next_y - zero) < 0:
            pieces.insert(1, (x + (next_x - x) * (zero - y) / (next_y - y), zero))
        for start, end in pairwise(pieces):
            team = near if start[1] + end[1] < 2 * zero else far
            pen.fill([start, end, (end[0], zero), (start[0], zero)], TEAM_DEEP[team])
    pen.line([(0, zero), (_PLOT_WIDTH, zero)], GREY, 2)
    pen.line(points, WHITE, 3.5)
    return pen.sprite(_PLOT_WIDTH)
