"""The four players: who they are, what they hold, and what they have said."""

from engine.game.cards import Card
from engine.game.declarations import Call, Declaration
from engine.game.seats import Seat
from engine.tally.uncounted import uncounted
from render import icons
from render.avatars import Avatar, round_face
from render.bids import offer_tag
from render.canvas import Canvas, glow, panel
from render.deck import card_height, fan, index_of, small_face
from render.hand_order import in_order
from render.layout import FACE_UP, HAND, Layout, Side
from render.names import name_of
from render.palette import (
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
    suit_colour,
)
from render.scene import Scene
from render.style import Nameplate, Style
from render.tags import Tag, draw_row, wrap

_OPEN_CARD = 47


def draw_avatar(
    canvas: Canvas,
    plate: Nameplate,
    style: Style,
    at: tuple[float, float],
    size: int,
    colour: Colour,
    rim: Colour,
    avatar: Avatar | None = None,
) -> None:
    """Draw a person's avatar or initial, or a robot for a computer or a stand-in."""
    x, y = at
    if plate.computer or plate.away:
        canvas.put(icons.robot_disc(size, GREY if plate.away else colour, rim, colour), x, y)
    elif avatar:
        canvas.put(icons.disc(size, colour, rim), x, y)
        canvas.put(round_face(avatar, size - 2 * round(size * 0.06)), x, y)
    else:
        name = name_of(plate, style)
        initial = next(filter(str.isalnum, name), name[0]).upper()[0]
        canvas.put(icons.lettered_disc(size, colour, rim, initial, round(size * 0.56)), x, y)
    if plate.tutor:
        canvas.put(icons.mortarboard(round(size * 0.72)), x + size * 0.14, y - size * 0.4)


def draw_seats(scene: Scene) -> None:
    """Draw each player, with their cards face down or face up."""
    for seat in Seat:
        _draw_plate(scene, seat)
        _draw_player(scene, seat)
        if scene.view.face_up:
            _draw_open_hand(scene, seat)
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
    """Return the place of the avatar (way -1) or of the cards (way 1)."""
    x, y = layout.plate_at(side)
    if side.flank:
        if layout is not FACE_UP:
            x += way * layout.column * (0.26 if way < 0 else 0.22)
        return x, y - (layout.plate + layout.avatar) / 2 - 3
    return x + way * (layout.column / 2 + layout.avatar * (0.58 if way < 0 else 0.78)), y


def _draw_player(scene: Scene, seat: Seat) -> None:
    canvas, layout, view, side = scene.canvas, scene.layout, scene.view, scene.side(seat)
    size, left = layout.avatar, view.cards_left[seat]
    if left and not view.face_up and not _is_reader(scene, seat):
        x, y = _beside_plate(layout, side, 1)
        canvas.put(fan(left, layout.back), x, y)
        number = icons.lettered_disc(layout.tag, NIGHT, MIST, str(left), layout.small - 1)
        canvas.put(number, x, y + size * 0.26)
    x, y = _beside_plate(layout, side, -1)
    rim = GOLD if view.turn is seat else TEAM[seat.team]
    plate, avatar = scene.names[seat], scene.avatars.get(seat)
    draw_avatar(canvas, plate, scene.style, (x, y), size, TEAM_DEEP[seat.team], rim, avatar)
    if view.dealer is seat:
        button = icons.dealer_button(layout.tag, scene.style.word("picture-dealer"))
        canvas.put(button, x - size * 0.42, y + size * 0.28)


def _draw_open_hand(scene: Scene, seat: Seat) -> None:
    canvas, layout, side = scene.canvas, scene.layout, scene.side(seat)
    cards = in_order(scene.view, seat)
    x, y = layout.plate_at(side)
    high, step = card_height(_OPEN_CARD), _OPEN_CARD + 2
    y += (-1 if side is Side.BOTTOM else 1) * (layout.avatar + high + 8) / 2
    places: dict[Card, tuple[float, float]] = {}
    for row in (cards[:4], cards[4:]) if side.flank else (cards,):
        places |= {card: (x + (n - (len(row) - 1) / 2) * step, y) for n, card in enumerate(row)}
        y += high + 3
    picked, colour = _picked_out(scene)
    plain = [card for card in cards if card not in picked]
    for card in plain:
        dim = scene.better in cards
        canvas.put(small_face(card, _OPEN_CARD, scene.style, dim=dim), *places[card])
    lit = [card for card in cards if card in picked]
    for card in lit:
        canvas.put(glow(_OPEN_CARD, high, 6, colour), *places[card])
    for card in lit:
        canvas.put(small_face(card, _OPEN_CARD, scene.style), *places[card])


def _picked_out(scene: Scene) -> tuple[list[Card], Colour]:
    """Return the cards that stand out of the open hands, and the colour of their halo."""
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
        y += 2 * card_height(_OPEN_CARD) + 12 if scene.view.face_up else 0
    else:
        y += way * ((layout.avatar + layout.tag) / 2 + 1)
        y += way * (card_height(_OPEN_CARD) + 7) if scene.view.face_up else 0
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
    calls = [said.call for said in view.announcements if said.seat is seat]
    belote = [call for call in calls if call in (Call.BELOTE, Call.REBELOTE)]
    if (pairs := belote.count(Call.BELOTE)) > 1:
        tags.append(Tag(style.word("picture-belotes", count=pairs), NIGHT, GOLD))
    elif belote:
        tags.append(Tag(style.word(f"picture-{belote[-1]}"), NIGHT, GOLD))
    if view.face_up or not scene.showing_declarations:
        tags += (_declaration_tag(one, style) for one in view.shown if one.seat is seat)
    if len(view.tricks) == 1 and any(said.seat is seat for said in uncounted(view)):
        lost = style.word("picture-beaten" if view.shown else "picture-cancelled")
        tags.append(Tag(lost, GREY, WHITE))
    return tags


def _declaration_tag(declaration: Declaration, style: Style) -> Tag:
    indices = [index_of(card.rank, style) for card in declaration.cards]
    if declaration.kind is Call.CARRE:
        return Tag(" ".join(indices), CREAM)
    suit = declaration.top.suit
    colour = suit_colour(suit, style.four_colours)
    return Tag(" ".join(indices), CREAM, colour, suit, style.four_colours)
