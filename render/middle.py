"""The middle of the table: the bidding, then the trick."""

from math import cos, radians, sin

from engine.game.cards import Suit
from engine.game.open_auction import OpenAuction
from engine.game.public_deal import Phase
from engine.game.seats import Seat
from engine.game.trick import Trick
from engine.game.turned_card import TurnedCardAuction
from render import icons
from render.auction import draw_open_auction
from render.canvas import Canvas, glow, panel
from render.deck import card_height, face
from render.layout import Layout
from render.palette import GOLD, GOOD, INK, MIST, NIGHT, PAPER
from render.scene import Scene
from render.tags import Tag

_SLOT = (255, 206, 74, 36)


def draw_direction(canvas: Canvas, layout: Layout, clockwise: bool, radius: int) -> None:
    """Print arrows on the cloth, from each player to the next."""
    for bearing in (45, 135, 225, 315):
        x = layout.width / 2 + radius * sin(radians(bearing))
        y = layout.middle - radius * cos(radians(bearing))
        canvas.put(icons.arrow(radius, bearing, clockwise), x, y)


def draw_middle(scene: Scene) -> None:
    """Draw the bidding until the first card is played, and the trick from then on."""
    # The bids spread wider than a trick does.
    radius = round(
        scene.layout.card * 1.45
        if scene.trick
        else scene.layout.card * 0.7 + scene.layout.text * 3.7
    )
    draw_direction(scene.canvas, scene.layout, scene.view.rules.clockwise, radius)
    if scene.trick:
        _draw_trick(scene, scene.trick)
        _draw_calls(scene, scene.trick)
    elif scene.showing_declarations and not scene.view.face_up:
        return
    elif isinstance(scene.view.auction, TurnedCardAuction):
        _draw_turned_card_auction(scene, scene.view.auction)
    elif isinstance(scene.view.auction, OpenAuction):
        draw_open_auction(scene, scene.view.auction)


def _draw_turned_card_auction(scene: Scene, auction: TurnedCardAuction) -> None:
    canvas, layout = scene.canvas, scene.layout
    turned = face(auction.turned, layout.card, scene.style, dim=scene.view.phase is Phase.PASSED)
    canvas.put(turned, layout.width / 2, layout.middle)
    for seat in Seat:
        bids = [(n, bid) for n, (who, bid) in enumerate(auction.spoken) if who is seat]
        across, down = scene.side(seat).value
        size = layout.text
        x = layout.width / 2 + across * (layout.card / 2 + size * 2.35)
        y = layout.middle + down * (layout.card * 0.7 + size * 1.1)
        for place, (number, bid) in enumerate(bids):
            tag = _bid_tag(scene, bid if isinstance(bid, Suit) else None, number)
            # A player's two bids stand side by side, or one above the other on a flank.
            shift = place - (len(bids) - 1) / 2
            at = (x, y + shift * size * 1.8) if across else (x + shift * size * 4.3, y)
            fit = min(size, size * round(size * 4.4) // tag.width(size))
            tag.draw(canvas, *at, fit, GOLD if tag.suit else tag.ground)


def _bid_tag(scene: Scene, suit: Suit | None, number: int) -> Tag:
    style, auction = scene.style, scene.view.auction
    if suit:
        return Tag(style.word("picture-take"), GOLD, INK, suit, style.four_colours)
    text = style.word("picture-pass" if number < 4 else "picture-pass-again")
    return Tag(text, PAPER) if number == len(auction.bids) - 1 else Tag(text, NIGHT, MIST)


def _draw_trick(scene: Scene, trick: Trick) -> None:
    canvas, layout, turn = scene.canvas, scene.layout, scene.view.turn
    shape = layout.card, card_height(layout.card), round(layout.card * 0.08)
    if turn and not trick.complete:
        canvas.put(panel(*shape, _SLOT, GOLD), *layout.card_at(scene.side(turn)))
    best = trick.best
    for play in sorted(trick.plays, key=lambda play: play == best):
        at = layout.card_at(scene.side(play.seat))
        if play.card == scene.better:
            canvas.put(glow(*shape, GOOD), *at)
        elif play == best and trick.complete:
            canvas.put(glow(*shape), *at)
        canvas.put(face(play.card, layout.card, scene.style), *at)
    x, y = layout.card_at(scene.side(best.seat))
    size = round(layout.card * (0.38 if trick.complete else 0.28))
    canvas.put(icons.rosette(size), x + shape[0] * 0.44, y - shape[1] / 2 + size * 0.42)


def _draw_calls(scene: Scene, trick: Trick) -> None:
    """Lay what a player said across the card that they said it with, clear of its index."""
    layout, word = scene.layout, scene.style.word
    for seat, card in trick.plays:
        calls = [said.call for said in scene.view.announcements if said.card == card]
        x, y = layout.card_at(scene.side(seat))
        size = round(layout.card * (0.25 if len(calls) == 1 else 0.2))
        y += layout.card * 0.42 if len(calls) == 1 else layout.card * 0.1
        for call in calls:
            tag = Tag(word("picture-said", call=word(f"picture-{call}")), GOLD)
            fit = min(size, size * round(layout.card * 1.2) // tag.width(size))
            tag.draw(scene.canvas, x - 2, y, fit, NIGHT)
            y += size * 1.6
