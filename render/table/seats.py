"""The four players: their plates, cards and tags, their declarations and speech bubbles."""

from PIL import Image

from engine.game.cards import Card
from engine.game.declarations import AnnouncementKind, Declaration
from engine.game.seats import Seat
from engine.tally import uncounted_declarations
from render.art import icons
from render.art.deck import card_height, fan, index_of, small_face
from render.avatars import draw_avatar
from render.drawing.cache import sprites
from render.drawing.canvas import CENTRE, LEFT, RIGHT, centred, glow, panel
from render.drawing.lettering import measure
from render.drawing.pen import Pen
from render.presentation import in_order
from render.style import (
    CREAM,
    GOLD,
    GOOD,
    GREY,
    INK,
    MIST,
    NIGHT,
    TEAM,
    TEAM_DEEP,
    WHITE,
    Colour,
    Style,
    suit_colour,
)
from render.table.scene import FACE_UP, HAND, Layout, Scene, Side, Tag, draw_row, offer_tag, wrap

_FACE_UP_WIDTH = 47

_PLACARD_PADDING = 10

_TAIL = 12
_BUBBLE_PADDING = 12


def draw_seats(scene: Scene) -> None:
    """Draw each player, with their cards face down or face up."""
    for seat in Seat:
        _draw_plate(scene, seat)
        _draw_player(scene, seat)
        if scene.view.face_up:
            _draw_face_up_hand(scene, seat)
        _draw_tags(scene, seat)


def _is_reader(scene: Scene, seat: Seat) -> bool:
    return scene.layout is HAND and seat is scene.view.seat


def _draw_plate(scene: Scene, seat: Seat) -> None:
    canvas, layout = scene.canvas, scene.layout
    x, y = layout.plate_at(scene.side(seat))
    shape, room = (layout.column, layout.plate, layout.plate // 2), layout.column - 22
    name = scene.name(seat, layout.text, room)
    if scene.view.turn is seat:
        if scene.to_act and _is_reader(scene, seat):
            name = scene.style.word("picture-your-turn")
        canvas.put(glow(layout.column - 8, layout.plate - 4, layout.plate // 2 - 2), x, y)
        canvas.put(panel(*shape, GOLD), x, y)
        canvas.text(name, x, y, layout.text, INK, width=room)
    else:
        canvas.put(panel(*shape, NIGHT, TEAM[seat.team]), x, y)
        canvas.text(name, x, y, layout.text, WHITE, width=room)


def _beside_plate(layout: Layout, side: Side, way: int) -> tuple[float, float]:
    """Return the position of the avatar (way -1) or of the cards (way 1)."""
    x, y = layout.plate_at(side)
    if side.flank:
        if layout is not FACE_UP:
            x += way * layout.column * (0.26 if way < 0 else 0.22)
        return x, y - (layout.plate + layout.avatar) / 2 - 3
    return x + way * (layout.column / 2 + layout.avatar * (0.58 if way < 0 else 0.78)), y


def _draw_player(scene: Scene, seat: Seat) -> None:
    canvas, layout, view, side = scene.canvas, scene.layout, scene.view, scene.side(seat)
    size, cards_left = layout.avatar, view.cards_left[seat]
    if cards_left and not view.face_up and not _is_reader(scene, seat):
        x, y = _beside_plate(layout, side, 1)
        canvas.put(fan(cards_left, layout.card_back), x, y)
        number = icons.lettered_disc(layout.tag, NIGHT, MIST, str(cards_left), layout.small - 1)
        canvas.put(number, x, y + size * 0.26)
    x, y = _beside_plate(layout, side, -1)
    rim = GOLD if view.turn is seat else TEAM[seat.team]
    plate, avatar = scene.names[seat], scene.avatars.get(seat)
    draw_avatar(canvas, plate, scene.style, (x, y), size, TEAM_DEEP[seat.team], rim, avatar)
    if view.dealer is seat:
        button = icons.dealer_button(layout.tag, scene.style.word("picture-dealer"))
        canvas.put(button, x - size * 0.42, y + size * 0.28)


def _draw_face_up_hand(scene: Scene, seat: Seat) -> None:
    canvas, layout, side = scene.canvas, scene.layout, scene.side(seat)
    cards = in_order(scene.view, seat)
    x, y = layout.plate_at(side)
    high, step = card_height(_FACE_UP_WIDTH), _FACE_UP_WIDTH + 2
    y += (-1 if side is Side.BOTTOM else 1) * (layout.avatar + high + 8) / 2
    positions: dict[Card, tuple[float, float]] = {}
    for row in (cards[:4], cards[4:]) if side.flank else (cards,):
        positions |= {card: (x + (n - (len(row) - 1) / 2) * step, y) for n, card in enumerate(row)}
        y += high + 3
    highlighted, colour = _highlighted(scene)
    plain = [card for card in cards if card not in highlighted]
    for card in plain:
        dim = scene.better in cards
        canvas.put(small_face(card, _FACE_UP_WIDTH, scene.style, dim=dim), *positions[card])
    glowing = [card for card in cards if card in highlighted]
    for card in glowing:
        canvas.put(glow(_FACE_UP_WIDTH, high, 6, colour), *positions[card])
    for card in glowing:
        canvas.put(small_face(card, _FACE_UP_WIDTH, scene.style), *positions[card])


def _highlighted(scene: Scene) -> tuple[list[Card], Colour]:
    """Return the cards that stand out of the face-up hands, and the colour of their halo."""
    if scene.better:
        return [scene.better], GOOD
    shown = scene.view.shown if scene.showing_declarations else ()
    return [card for one in shown for card in one.cards], GOLD


def _draw_tags(scene: Scene, seat: Seat) -> None:
    if not (tags := _tags(scene, seat)):
        return
    layout, side = scene.layout, scene.side(seat)
    x, y = layout.plate_at(side)
    way, room = -1 if side is Side.BOTTOM else 1, layout.column
    rows = wrap(tags, layout.small, room)
    if _is_reader(scene, seat):
        room = layout.width // 2 - layout.column // 2 - 2 * layout.margin
        x, rows = layout.width - layout.margin - room / 2, wrap(tags, layout.small, room)
        if len(rows) == 1:
            x -= max(0, room - sum(tag.width(layout.small) + 4 for tag in tags)) / 2
    elif side.flank:
        y += (layout.plate + layout.tag) / 2 + 5
        y += 2 * card_height(_FACE_UP_WIDTH) + 12 if scene.view.face_up else 0
    else:
        y += way * ((layout.avatar + layout.tag) / 2 + 1)
        y += way * (card_height(_FACE_UP_WIDTH) + 7) if scene.view.face_up else 0
        rows, room = [tags], layout.width - 2 * (layout.column + 2 * layout.margin)
    for row in rows:
        draw_row(scene.canvas, row, x, y, layout.small, room)
        y += way * (layout.tag + 3)


def _tags(scene: Scene, seat: Seat) -> list[Tag]:
    view, style = scene.view, scene.style
    tags = []
    if view.contract and view.contract.value and view.taker is seat:
        # Until the first card, the taker's bid still lies in the middle.
        if scene.trick:
            tags.append(offer_tag(style, view.contract.value, view.contract.trumps))
    elif view.taker is seat:
        took = style.word("picture-taker")
        tags.append(Tag(took, suit=view.trumps, four_colours=style.four_colours))
    if scene.names[seat].away:
        tags.append(Tag(style.word("picture-away"), GREY, WHITE))
    announced = [said.call for said in view.announcements if said.seat is seat]
    belote = [
        one for one in announced if one in (AnnouncementKind.BELOTE, AnnouncementKind.REBELOTE)
    ]
    if (pairs := belote.count(AnnouncementKind.BELOTE)) > 1:
        tags.append(Tag(style.word("picture-belotes", count=pairs), NIGHT, GOLD))
    elif belote:
        tags.append(Tag(style.word(f"picture-{belote[-1]}"), NIGHT, GOLD))
    if view.face_up or not scene.showing_declarations:
        tags += (_declaration_tag(one, style) for one in view.shown if one.seat is seat)
    if len(view.tricks) == 1 and any(said.seat is seat for said in uncounted_declarations(view)):
        uncounted_label = style.word("picture-beaten" if view.shown else "picture-cancelled")
        tags.append(Tag(uncounted_label, GREY, WHITE))
    return tags


def _declaration_tag(declaration: Declaration, style: Style) -> Tag:
    indices = [index_of(card.rank, style) for card in declaration.cards]
    if declaration.kind is AnnouncementKind.CARRE:
        return Tag(" ".join(indices), CREAM)
    suit = declaration.top.suit
    colour = suit_colour(suit, style.four_colours)
    return Tag(" ".join(indices), CREAM, colour, suit, style.four_colours)


def draw_declarations(scene: Scene) -> None:
    """Give each declarer a placard: in the middle if it is free, else in the lower corners."""
    seats = {one.seat for one in scene.view.shown}
    if scene.trick:
        for seat, align in zip(
            sorted(seats, key=lambda seat: scene.side(seat)), (LEFT, RIGHT), strict=False
        ):
            _draw_placard(scene, seat, RIGHT if scene.side(seat) is Side.RIGHT else align)
        return
    # The middle holds two. Any more go to the corners, which suit the flanks best.
    ordered = sorted(seats, key=lambda seat: scene.side(seat).flank)
    middle = sorted(ordered[:2], key=lambda seat: scene.side(seat)[::-1])
    for shift, seat in centred(middle):
        _draw_placard(scene, seat, CENTRE, shift)
    for seat in ordered[2:]:
        _draw_placard(scene, seat, RIGHT if scene.side(seat) is Side.RIGHT else LEFT)


def _draw_placard(scene: Scene, seat: Seat, align: float, row: float | None = None) -> None:
    canvas, layout, style = scene.canvas, scene.layout, scene.style
    own = [one for one in scene.view.shown if one.seat is seat]
    cards = [card for one in own for card in one.cards]
    widest = (layout.width - layout.card) // 2 - 2 * layout.margin
    card = min(round(layout.text * 2.1), (widest - 2 * _PLACARD_PADDING) // len(cards) - 1)
    label = " + ".join(style.word(f"picture-{one.kind}") for one in own)
    label = f"{label} {sum(one.points for one in own)}"
    name = scene.name(seat, layout.small, widest // 3)
    words = measure(f"{name}  {label}", layout.small)
    wide = min(widest, max(len(cards) * (card + 1), words) + 2 * _PLACARD_PADDING)
    high = card_height(card) + layout.tag + _PLACARD_PADDING + 4
    left = layout.margin + align * (layout.width - 2 * layout.margin - wide)
    if row is None:
        top = layout.middle + layout.card * 0.7 + 8.0
    else:
        top = layout.middle + row * (high + 6) - high / 2 - layout.text
    canvas.put(panel(wide, high, 14, NIGHT, GOLD, 3), left, top + high / 2, LEFT)
    y, colour = top + layout.tag / 2 + 4, TEAM[seat.team]
    used = canvas.text(name, left + _PLACARD_PADDING, y, layout.small, colour, LEFT, widest // 3)
    room = wide - 2 * _PLACARD_PADDING - used - 4
    canvas.text(label, left + wide - _PLACARD_PADDING, y, layout.small, GOLD, RIGHT, room)
    y = top + high - _PLACARD_PADDING - card_height(card) / 2
    for shift, each in centred(cards):
        x = left + wide / 2 + shift * (card + 1)
        canvas.put(small_face(each, card, style), x, y)


def room_for_bubbles(scene: Scene, *sides: Side) -> int:
    """Return the height to leave free for bubbles, or 0 if nobody on these sides has one."""
    return _bubble_height(scene) if any(scene.side(seat) in sides for seat in scene.bubbles) else 0


def speaker_width(layout: Layout) -> int:
    """Return the greatest width of an avatar with its bubble. Three fit side by side."""
    return layout.width // 3 - 8


def draw_bubbles(scene: Scene) -> None:
    """Draw the bottom seat below the count, and the three others above it."""
    canvas, layout, high = scene.canvas, scene.layout, _bubble_height(scene)
    size, small, face = layout.text, layout.small - 2, layout.avatar
    for seat, words in scene.bubbles.items():
        side, room = scene.side(seat), speaker_width(layout) - face - _TAIL - 2 * _BUBBLE_PADDING
        name = scene.name(seat, small, room)
        wide = min(room, max(measure(words, size), measure(name, small))) + 2 * _BUBBLE_PADDING
        whole, way = face + _TAIL + wide, -1 if side is Side.RIGHT else 1
        start, y = _bubble_position(scene, side, whole)
        rim, deep = TEAM[seat.team], TEAM_DEEP[seat.team]
        at = (start + way * face / 2, y)
        draw_avatar(
            canvas, scene.names[seat], scene.style, at, face, deep, rim, scene.avatars.get(seat)
        )
        x = start + way * (face + _TAIL + wide / 2)
        canvas.put(panel(wide, high, 16, CREAM, INK), x, y)
        canvas.put(_tail(way), start + way * face, y, LEFT if way > 0 else RIGHT)
        canvas.text(name, x, y - high * 0.22, small, deep, width=room)
        canvas.text(words, x, y + high * 0.17, size, INK, width=room)


def _bubble_height(scene: Scene) -> int:
    return round(scene.layout.text * 2.3)


def _bubble_position(scene: Scene, side: Side, whole: int) -> tuple[float, float]:
    """Return the outer edge and the middle height of a speaker and their bubble."""
    layout, high = scene.layout, _bubble_height(scene)
    y = layout.height - 7 - high / 2 if side is Side.BOTTOM else layout.header + 7 + high / 2
    if side.flank:
        return 6 if side is Side.LEFT else layout.width - 6, y
    return (layout.width - whole) / 2, y


@sprites
def _tail(way: int) -> Image.Image:
    """Draw a bubble's tail, which overlaps the bubble's border."""
    pen = Pen(_TAIL + 3, 22, 4)
    pen.fill(f"M 1 11 L {_TAIL + 1} 3 L {_TAIL + 3} 3 L {_TAIL + 3} 19 L {_TAIL + 1} 19", CREAM)
    pen.line(f"M {_TAIL + 1} 3 L 1 11 L {_TAIL + 1} 19", INK, 2)
    tail = pen.sprite(_TAIL + 3)
    return tail if way > 0 else tail.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
