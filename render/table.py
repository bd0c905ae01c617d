"""The public table, and a player's own picture of it."""

from collections.abc import Mapping
from dataclasses import replace

from engine.game.seats import Seat
from engine.game.view import View
from render.avatars import Avatar
from render.bubbles import draw_bubbles
from render.canvas import Canvas, felt
from render.corners import draw_corners
from render.count import draw_count, draw_passed
from render.deck import card_height, face
from render.declarations import draw_declarations
from render.encoding import Picture
from render.hand_order import in_order
from render.layout import FACE_UP, HAND, TABLE, Layout
from render.middle import draw_middle
from render.scene import Scene
from render.scoreboard import draw_scoreboard
from render.seats import draw_seats
from render.style import Nameplate, Style
from render.tiles import tiled_jpeg

_HAND_CARD = TABLE.card
_HAND_TOP = 486
_RAISE = 12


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
    scene = Scene(cloth(layout), layout, view, names, style, None, avatars or {}, bubbles or {})
    draw_table(scene, counted=counted)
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
    scene = Scene(
        cloth(HAND),
        HAND,
        replace(view, face_up=None),
        names,
        style,
        None,
        avatars or {},
        bubbles or {},
        to_act,
    )
    draw_table(scene, counted=counted)
    _draw_hand(scene)
    return tiled_jpeg(scene.canvas, busy=scene.showing_declarations)


def cloth(layout: Layout) -> Canvas:
    """Start a picture of a bare table."""
    return Canvas(felt(layout.width, layout.height, layout.header))


def draw_table(scene: Scene, *, counted: bool = False) -> None:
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
    for place, card in enumerate(cards):
        x = width / 2 + (place - (len(cards) - 1) / 2) * step
        y = _HAND_TOP + card_height(_HAND_CARD) / 2 - _RAISE * (card in playable)
        barred = bool(playable) and card not in playable
        scene.canvas.put(face(card, _HAND_CARD, scene.style, dim=barred), x, y)
