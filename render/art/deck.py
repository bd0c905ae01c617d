"""The cards: faces, small faces for tight places, and backs."""

from functools import cache

from PIL import Image, ImageChops, ImageFilter

from engine.game.cards import Card, Rank, Suit
from render.art.courts import draw_belt, draw_court
from render.art.icons import draw_suit
from render.drawing.cache import sprites
from render.drawing.canvas import Canvas
from render.drawing.lettering import lettering
from render.drawing.pen import Pen, moved, oval, star
from render.style import GOLD, OLD_GOLD, PAPER, Colour, Style, mix, suit_colour

_MASTER = 200
"""Every size is scaled from a face this wide."""
_SHADOW = 6
_PIP = 15.5
_EDGE = (150, 150, 146)
_BACK = (150, 30, 48)
_DIM = (136, 150, 148, 255)

_SPREAD = Card(Suit.CLUBS, Rank.JACK), Card(Suit.HEARTS, Rank.QUEEN), Card(Suit.HEARTS, Rank.KING)
_COURTS = (Rank.JACK, Rank.QUEEN, Rank.KING)
# The pips of the top half, and those that have no twin in the bottom half.
_PIPS: dict[Rank, tuple[tuple[tuple[float, float], ...], tuple[tuple[float, float], ...]]] = {
    Rank.SEVEN: (((40, 36), (60, 36)), ((40, 70), (60, 70), (50, 53))),
    Rank.EIGHT: (((40, 36), (60, 36), (50, 53), (40, 70)), ()),
    Rank.NINE: (((40, 34), (60, 34), (40, 56), (60, 56)), ((50, 70),)),
    Rank.TEN: (((40, 33), (60, 33), (40, 60), (60, 60), (50, 46.5)), ()),
}


def card_height(width: int) -> int:
    """Return the height of a card of this width."""
    return round(width * 1.4)


def index_of(rank: Rank, style: Style) -> str:
    """Return what a card's corner says, in the reader's language."""
    return str(rank.value) if rank <= Rank.TEN else style.word(f"picture-{rank.name.lower()}")


def face(card: Card, width: int, style: Style, *, dim: bool = False) -> Image.Image:
    """Return a card with its shadow."""
    colour = suit_colour(card.suit, style.four_colours)
    return _face(card, index_of(card.rank, style), colour, width, dim)


def small_face(card: Card, width: int, style: Style, *, dim: bool = False) -> Image.Image:
    """Return a card with only its rank and suit, for where a full face would be unreadable."""
    colour = suit_colour(card.suit, style.four_colours)
    return _small_face(card, index_of(card.rank, style), colour, width, dim)


def draw_spread(canvas: Canvas, x: float, y: float, style: Style) -> None:
    """Fan a few cards out face up, as an ornament."""
    for index, card in enumerate(_SPREAD):
        offset = index - 1
        canvas.put(_tilted(card, style, offset * 13), x + offset * 66, y + offset**2 * 7)


@sprites
def _tilted(card: Card, style: Style, turn: float) -> Image.Image:
    large = face(card, _MASTER, style).rotate(-turn, Image.Resampling.BICUBIC, expand=True)
    return large.resize((large.width * 2 // 3, large.height * 2 // 3), Image.Resampling.HAMMING)


@sprites
def _face(card: Card, index: str, colour: Colour, width: int, dim: bool) -> Image.Image:
    if dim:
        return _dimmed(_face(card, index, colour, width, False))
    size = width, card_height(width)
    corner = _corner(card.suit, index, colour).convert("RGBA")
    image = _body(card, None if card.rank in _COURTS else colour).convert("RGBA")
    image.alpha_composite(corner)
    image.alpha_composite(
        corner.rotate(180), (image.width - corner.width, image.height - corner.height)
    )
    return _shadowed(image.resize(size, Image.Resampling.LANCZOS), _SHADOW)


@sprites
def _corner(suit: Suit, index: str, colour: Colour) -> Image.Image:
    pen = Pen(32, 60, 4)
    mask = lettering(index, 140)
    mask = mask.resize((min(mask.width, 114), mask.height))
    pen.stamp(mask, 16, 19, colour)
    draw_suit(pen, suit, 16, 46, 22, colour)
    return pen.sprite(round(_MASTER * 0.32))


@sprites
def _body(card: Card, colour: Colour | None) -> Image.Image:
    """Draw a card without its indices. A court is the same in both decks, and has no colour."""
    half, pen = Pen(100, 70, 6), Pen(100, 140, 6)
    pen.box((0, 0, 100, 140), 8, PAPER, _EDGE, 0.7)
    twinned, single = _PIPS.get(card.rank, ((), ()))
    if colour is None:
        draw_court(half, card)
        pen.image.alpha_composite(half.image)
        pen.image.alpha_composite(half.image.rotate(180), (0, half.image.height))
        draw_belt(pen, card)
    elif card.rank is Rank.ACE:
        _draw_ace(pen, card.suit, colour)
    else:
        pen.box((30.5, 21, 69.5, 119), 4, mix(PAPER, colour, 0.06), mix(PAPER, colour, 0.3), 0.6)
        for x, y in (*twinned, *single):
            draw_suit(pen, card.suit, x, y, _PIP, colour)
        for x, y in twinned:
            turn = 180 if y < 70 else 0
            draw_suit(pen, card.suit, 100 - x, 140 - y, _PIP, colour, turn)
    return pen.sprite(_MASTER)


def _draw_ace(pen: Pen, suit: Suit, colour: Colour) -> None:
    """Draw one large pip between two sprays of laurel."""
    for side in (0, 180):
        for step in range(8):
            turn = side - 26 + step * 14
            for lean, radius in ((-62, 33.4), (-118, 29.2)):
                leaf = moved(oval(0, 0, 1.5, 3.6), 0, -radius, 1, lean + 180)
                pen.fill(moved(leaf, 50, 70, 1, turn + 8), mix(OLD_GOLD, GOLD, 0.35))
    draw_suit(pen, suit, 50, 70, 41, colour)


@sprites
def _small_face(card: Card, index: str, colour: Colour, width: int, dim: bool) -> Image.Image:
    if dim:
        return _dimmed(_small_face(card, index, colour, width, False))
    pen = Pen(100, 140, 2)
    pen.box((0, 0, 100, 140), 13, PAPER, _EDGE, 1.5)
    pen.stamp(lettering(index, 148, 176), 50, 38, colour)
    draw_suit(pen, card.suit, 50, 102, 56, colour)
    return _shadowed(pen.sprite(width).convert("RGBA"), 3)


@cache
def fan(count: int, width: int) -> Image.Image:
    """Draw cards of this width, held face down."""
    pen = Pen(280, 190, width / 25)
    for index in range(count):
        turn = (index - (count - 1) / 2) * 8.5
        ((x, y),) = moved([(0, -120)], 140, 202, 1, turn)
        pen.fill(moved(_rounded(50, 70, 12), x, y, 1, turn), PAPER, (60, 50, 50), 2)
        pen.fill(moved(_rounded(42, 62, 7), x, y, 1, turn), _BACK)
    if count:
        pen.line(moved([*_rounded(33, 53, 4), (-29, -53)], x, y, 1, turn), OLD_GOLD, 2.5)
        for corner in (-38, 38):
            pen.fill(moved(star(0, corner, 9, 4), x, y, 1, turn), GOLD)
        pen.fill(moved(star(0, 0, 25, 8, 0.5), x, y, 1, turn), GOLD)
    return pen.sprite(round(width * 2.8))


def _rounded(x: float, y: float, r: float) -> list[tuple[float, float]]:
    half = (
        f"M {r - x} {-y} L {x - r} {-y} Q {x} {-y} {x} {r - y} L {x} {y - r} Q {x} {y} {x - r} {y}"
    )
    return moved(half, 0, 0) + moved(half, 0, 0, 1, 180)


def _shadowed(image: Image.Image, margin: int) -> Image.Image:
    size = image.width + 2 * margin, image.height + 2 * margin
    shade = Image.new("L", size)
    shade.paste(130, (margin, margin + margin // 4), image.getchannel("A"))
    sheet = Image.new("RGBA", size)
    sheet.putalpha(shade.filter(ImageFilter.GaussianBlur(margin / 2.6)))
    sheet.alpha_composite(image, (margin, margin))
    return sheet.convert("RGBa")


def _dimmed(sprite: Image.Image) -> Image.Image:
    return ImageChops.multiply(sprite, Image.new("RGBa", sprite.size, _DIM))
