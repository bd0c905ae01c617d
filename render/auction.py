"""An open auction on the cloth: the bid to beat, and what each player last said."""

from engine.game.auction import Auction, Contract
from engine.game.moves import Double, Offer
from engine.game.open_auction import OpenAuction
from engine.game.seats import Seat
from render.bids import doubling_tag, offer_tag, value_word
from render.canvas import panel
from render.deck import card_height
from render.lettering import wrapped
from render.palette import FELT_LINE, GOLD, MIST, NIGHT, PAPER, RED, SHADE, TEAM, WHITE
from render.scene import Scene
from render.suits import trumps_token
from render.tags import Tag

_OUTBID = (200, 216, 208)


def recalled(auction: Auction, seat: Seat) -> list[int]:
    """Return the numbers of a seat's last call and, before it, of the last bid that it hides."""
    own = [number for number, (who, _) in enumerate(auction.spoken) if who is seat]
    offers = [number for number in own if isinstance(auction.bids[number], Offer)]
    return sorted({*offers[-1:], *own[-1:]})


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
