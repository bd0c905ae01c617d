"""Declarations, laid large on the table at the moment they are shown."""

from engine.game.seats import Seat
from render.canvas import LEFT, RIGHT, panel
from render.deck import card_height, small_face
from render.layout import Side
from render.lettering import measure
from render.palette import GOLD, NIGHT, TEAM
from render.scene import Scene

_PADDING = 10


def draw_declarations(scene: Scene) -> None:
    """Give each declarer a placard: in the middle if it is free, else in the lower corners."""
    seats = {one.seat for one in scene.view.shown}
    if scene.trick:
        for seat, align in zip(
            sorted(seats, key=lambda seat: scene.side(seat).value), (LEFT, RIGHT), strict=False
        ):
            _draw_placard(scene, seat, RIGHT if scene.side(seat) is Side.RIGHT else align)
        return
    # The middle holds two. Any more go to the corners, which suit the flanks best.
    ordered = sorted(seats, key=lambda seat: scene.side(seat).flank)
    middle = sorted(ordered[:2], key=lambda seat: scene.side(seat).value[::-1])
    for place, seat in enumerate(middle):
        _draw_placard(scene, seat, 0.5, place - (len(middle) - 1) / 2)
    for seat in ordered[2:]:
        _draw_placard(scene, seat, RIGHT if scene.side(seat) is Side.RIGHT else LEFT)


def _draw_placard(scene: Scene, seat: Seat, align: float, row: float | None = None) -> None:
    canvas, layout, style = scene.canvas, scene.layout, scene.style
    own = [one for one in scene.view.shown if one.seat is seat]
    cards = [card for one in own for card in one.cards]
    widest = (layout.width - layout.card) // 2 - 2 * layout.margin
    card = min(round(layout.text * 2.1), (widest - 2 * _PADDING) // len(cards) - 1)
    calls = " + ".join(style.word(f"picture-{one.kind}") for one in own)
    calls = f"{calls} {sum(one.points for one in own)}"
    name = scene.name(seat, layout.small, widest // 3)
    words = measure(f"{name}  {calls}", layout.small)
    wide = min(widest, max(len(cards) * (card + 1), words) + 2 * _PADDING)
    high = card_height(card) + layout.tag + _PADDING + 4
    left = layout.margin + align * (layout.width - 2 * layout.margin - wide)
    if row is None:
        top = layout.middle + layout.card * 0.7 + 8.0
    else:
        top = layout.middle + row * (high + 6) - high / 2 - layout.text
    canvas.put(panel(wide, high, 14, NIGHT, GOLD, 3), left, top + high / 2, LEFT)
    y, colour = top + layout.tag / 2 + 4, TEAM[seat.team]
    used = canvas.text(name, left + _PADDING, y, layout.small, colour, LEFT, widest // 3)
    room = wide - 2 * _PADDING - used - 4
    canvas.text(calls, left + wide - _PADDING, y, layout.small, GOLD, RIGHT, room)
    y = top + high - _PADDING - card_height(card) / 2
    for place, each in enumerate(cards):
        x = left + wide / 2 + (place - (len(cards) - 1) / 2) * (card + 1)
        canvas.put(small_face(each, card, style), x, y)
