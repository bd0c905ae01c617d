"""The middle of the table: the auction, then the trick."""

from math import cos, radians, sin

from engine.game.auction import Contract
from engine.game.cards import Suit
from engine.game.deal import Phase
from engine.game.moves import Double, Offer
from engine.game.open_auction import OpenAuction
from engine.game.seats import Seat
from engine.game.trick import Trick
from engine.game.turned_card import TurnedCardAuction
from render.art import icons
from render.art.deck import card_height, face
from render.art.icons import trumps_token
from render.drawing.canvas import Canvas, centred, glow, panel
from render.drawing.lettering import wrapped
from render.presentation import recalled
from render.style import FELT_LINE, GOLD, GOOD, INK, MIST, NIGHT, PAPER, RED, SHADE, TEAM, WHITE
from render.table.scene import Layout, Scene, Tag, doubling_tag, offer_tag, value_word

_EMPTY_SLOT = (255, 206, 74, 36)

_OUTBID_COLOUR = (200, 216, 208)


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
        _draw_announcements(scene, scene.trick)
    elif scene.showing_declarations and not scene.view.face_up:
        return
    elif isinstance(scene.view.auction, TurnedCardAuction):
        _draw_turned_card_auction(scene, scene.view.auction)
    elif isinstance(scene.view.auction, OpenAuction):
        _draw_open_auction(scene, scene.view.auction)


def _draw_turned_card_auction(scene: Scene, auction: TurnedCardAuction) -> None:
    layout = scene.layout
    turned = face(auction.turned, layout.card, scene.style, dim=scene.view.phase is Phase.PASSED)
    scene.canvas.put(turned, layout.width / 2, layout.middle)
    for seat in Seat:
        tags = [_bid_tag(scene, n) for n, (who, _) in enumerate(auction.spoken) if who is seat]
        _draw_bid_tags(scene, seat, tags, distance=2.35, step=4.3, widest=4.4)


def _draw_open_auction(scene: Scene, auction: OpenAuction) -> None:
    _draw_highest_bid(scene, auction.standing)
    for seat in Seat:
        tags = [_bid_tag(scene, number) for number in recalled(auction, seat)]
        _draw_bid_tags(scene, seat, tags, distance=2.5, step=4.7, widest=4.6)


def _draw_bid_tags(
    scene: Scene, seat: Seat, tags: list[Tag], *, distance: float, step: float, widest: float
) -> None:
    """Draw a seat's bids in a row, or in a column on a flank. Lengths are in text sizes."""
    layout, size = scene.layout, scene.layout.text
    across, down = scene.side(seat)
    x = layout.width / 2 + across * (layout.card / 2 + size * distance)
    y = layout.middle + down * (layout.card * 0.7 + size * 1.1)
    for shift, tag in centred(tags):
        at = (x, y + shift * size * 1.8) if across else (x + shift * size * step, y)
        tag.draw(scene.canvas, *at, tag.size_to_fit(size, round(size * widest)), tag.ground)


def _bid_tag(scene: Scene, number: int) -> Tag:
    style, auction = scene.style, scene.view.auction
    bid, later = auction.bids[number], auction.bids[number + 1 :]
    if isinstance(bid, Suit):
        return Tag(style.word("picture-take"), GOLD, INK, bid, style.four_colours)
    if isinstance(bid, Offer):
        outbid = any(isinstance(one, Offer) for one in later)
        return offer_tag(style, bid.value, bid.trumps, _OUTBID_COLOUR if outbid else GOLD)
    if isinstance(bid, Double):
        return Tag(style.word(f"bid-{bid}", game=scene.view.rules.variant).capitalize(), RED, WHITE)
    second_round = auction.turned and number >= len(Seat)
    text = style.word("picture-pass-again" if second_round else "picture-pass")
    return Tag(text, NIGHT, MIST) if later else Tag(text, PAPER)


def _draw_highest_bid(scene: Scene, bid: Contract | None) -> None:
    canvas, layout, style = scene.canvas, scene.layout, scene.style
    x, y, wide, high = layout.width / 2, layout.middle, layout.card, card_height(layout.card)
    if bid is None:
        canvas.put(panel(wide, high, 12, SHADE, FELT_LINE), x, y)
        lines = wrapped(style.word("picture-no-bid"), layout.small, wide - 12)
        for shift, line in centred(lines):
            canvas.text(line, x, y + shift * layout.text, layout.small, MIST, width=wide - 12)
        return
    canvas.put(panel(wide, high, 12, NIGHT, TEAM[bid.taker.team], 3), x, y)
    lift = high * 0.07 if bid.doubling else 0
    value = value_word(style, bid.value)
    canvas.text(value, x, y - high * 0.25 - lift / 2, round(wide * 0.42), WHITE, width=wide - 14)
    token = trumps_token(bid.trumps, round(wide * (0.5 if lift else 0.6)), style.four_colours)
    canvas.put(token, x, y + high * 0.18 - lift * 1.5)
    if bid.doubling:
        tag, size = doubling_tag(style, scene.view.rules, bid.doubling), layout.small
        tag.draw(canvas, x, y + high * 0.39, tag.size_to_fit(size, wide + 12))


def _draw_trick(scene: Scene, trick: Trick) -> None:
    canvas, layout, turn = scene.canvas, scene.layout, scene.view.turn
    shape = layout.card, card_height(layout.card), round(layout.card * 0.08)
    if turn and not trick.complete:
        canvas.put(panel(*shape, _EMPTY_SLOT, GOLD), *layout.card_at(scene.side(turn)))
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


def _draw_announcements(scene: Scene, trick: Trick) -> None:
    """Draw each announcement across the card played with it, clear of the index."""
    layout, word = scene.layout, scene.style.word
    for seat, card in trick.plays:
        announced = [said.call for said in scene.view.announcements if said.card == card]
        x, y = layout.card_at(scene.side(seat))
        size = round(layout.card * (0.25 if len(announced) == 1 else 0.2))
        y += layout.card * 0.42 if len(announced) == 1 else layout.card * 0.1
        for one in announced:
            tag = Tag(word("picture-said", call=word(f"picture-{one}")), GOLD)
            fit = tag.size_to_fit(size, round(layout.card * 1.2))
            tag.draw(scene.canvas, x - 2, y, fit, NIGHT)
            y += size * 1.6
