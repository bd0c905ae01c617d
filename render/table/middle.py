"""The middle of the table: the bidding, then the trick."""

from math import cos, radians, sin

from engine.game.auction import Contract
from engine.game.cards import Suit
from engine.game.moves import Double, Offer
from engine.game.open_auction import OpenAuction
from engine.game.public_deal import Phase
from engine.game.seats import Seat
from engine.game.trick import Trick
from engine.game.turned_card import TurnedCardAuction
from render.art import icons
from render.art.deck import card_height, face
from render.art.icons import trumps_token
from render.drawing.canvas import Canvas, glow, panel
from render.drawing.lettering import wrapped
from render.presentation import recalled
from render.style import FELT_LINE, GOLD, GOOD, INK, MIST, NIGHT, PAPER, RED, SHADE, TEAM, WHITE
from render.table.scene import Layout, Scene, Tag, doubling_tag, offer_tag, value_word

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


_OUTBID = (200, 216, 208)


def draw_open_auction(scene: Scene, auction: OpenAuction) -> None:
    """Draw the standing bid in the middle, with each seat's calls between it and them."""
    _draw_standing(scene, auction.standing)
    layout, size = scene.layout, scene.layout.text
    for seat in Seat:
        across, down = scene.side(seat).value
        x = layout.width / 2 + across * (layout.card / 2 + size * 2.5)
        y = layout.middle + down * (layout.card * 0.7 + size * 1.1)
        numbers = recalled(auction, seat)
        for place, number in enumerate(numbers):
            tag = _call_tag(scene, auction, number)
            shift = place - (len(numbers) - 1) / 2
            at = (x, y + shift * size * 1.8) if across else (x + shift * size * 4.7, y)
            fit = min(size, size * round(size * 4.6) // tag.width(size))
            tag.draw(scene.canvas, *at, fit, tag.ground)


def _draw_standing(scene: Scene, bid: Contract | None) -> None:
    canvas, layout, style = scene.canvas, scene.layout, scene.style
    x, y, wide, high = layout.width / 2, layout.middle, layout.card, card_height(layout.card)
    if bid is None:
        canvas.put(panel(wide, high, 12, SHADE, FELT_LINE), x, y)
        lines = wrapped(style.word("picture-no-bid"), layout.small, wide - 12)
        for place, line in enumerate(lines):
            at = y + (place - (len(lines) - 1) / 2) * layout.text
            canvas.text(line, x, at, layout.small, MIST, width=wide - 12)
        return
    canvas.put(panel(wide, high, 12, NIGHT, TEAM[bid.taker.team], 3), x, y)
    lift = high * 0.07 if bid.doubling else 0
    value = value_word(style, bid.value)
    canvas.text(value, x, y - high * 0.25 - lift / 2, round(wide * 0.42), WHITE, width=wide - 14)
    token = trumps_token(bid.trumps, round(wide * (0.5 if lift else 0.6)), style.four_colours)
    canvas.put(token, x, y + high * 0.18 - lift * 1.5)
    if bid.doubling:
        tag, size = doubling_tag(style, scene.view.rules, bid.doubling), layout.small
        tag.draw(canvas, x, y + high * 0.39, min(size, size * (wide + 12) // tag.width(size)))


def _call_tag(scene: Scene, auction: OpenAuction, number: int) -> Tag:
    style, bid = scene.style, auction.bids[number]
    if isinstance(bid, Offer):
        outbid = any(isinstance(later, Offer) for later in auction.bids[number + 1 :])
        return offer_tag(style, bid.value, bid.trumps, _OUTBID if outbid else GOLD)
    if isinstance(bid, Double):
        word = style.word(f"bid-{bid}", game=scene.view.rules.variant)
        return Tag(word.capitalize(), RED, WHITE)
    text = style.word("picture-pass")
    return Tag(text, PAPER) if number == len(auction.bids) - 1 else Tag(text, NIGHT, MIST)
