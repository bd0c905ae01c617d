"""Small drawings: the suit signs, tokens, badges, medals and arrows."""

from functools import cache
from io import BytesIO
from math import cos, radians, sin

from PIL import Image

from engine.game.cards import Suit, Trumps
from render.drawing.cache import sprites
from render.drawing.lettering import lettering
from render.drawing.pen import Pen, moved, oval, star, symmetric
from render.style import (
    BAD,
    FELT_LINE,
    GOLD,
    INK,
    NIGHT,
    OLD_GOLD,
    PAPER,
    RED,
    TEAM,
    WHITE,
    Colour,
    mix,
    suit_colour,
)

# Each sign is 100 units tall, around its centre.
_STEM = symmetric("M 0 5 L 3 5 C 3 30 8 42 19 50 L 0 50")
_SUIT_OUTLINES = {
    Suit.HEARTS: (
        symmetric("M 0 -25 C 4 -40 14 -47 25 -47 C 40 -47 49 -35 49 -20 C 49 6 16 24 0 50"),
    ),
    Suit.DIAMONDS: (symmetric("M 0 -52 Q 17 -22 41 0 Q 17 22 0 52"),),
    Suit.SPADES: (
        symmetric("M 0 -52 C 14 -28 46 -14 46 11 C 46 25 36 33 25 33 C 13 33 4 26 0 14"),
        _STEM,
    ),
    Suit.CLUBS: (
        oval(0, -27, 23),
        oval(-27, 11, 23),
        oval(27, 11, 23),
        oval(0, 0, 12),
        _STEM,
    ),
}
_FOUR_SIGN_CENTRES = {
    Suit.SPADES: (50, 25),
    Suit.HEARTS: (26, 51),
    Suit.DIAMONDS: (75, 50),
    Suit.CLUBS: (50, 73),
}
_FADED = (150, 158, 164)

MEDALS = {1: GOLD, 2: (208, 218, 228), 3: (226, 150, 92)}


def _square_pen(size: int) -> Pen:
    """Start an icon of 100 by 100 units, at four times its final size."""
    return Pen(100, 100, size / 25)


def draw_suit(
    pen: Pen, suit: Suit, x: float, y: float, height: float, colour: Colour, turn: float = 0
) -> None:
    """Draw a suit's sign around a point."""
    for outline in _SUIT_OUTLINES[suit]:
        pen.fill(moved(outline, x, y, height / 100, turn), colour)


@sprites
def suit_sign(suit: Suit, size: int, colour: Colour) -> Image.Image:
    """Draw a bare sign."""
    pen = Pen(106, 106, size / 25)
    draw_suit(pen, suit, 53, 53, 100, colour)
    return pen.sprite(size)


@sprites
def trumps_token(trumps: Trumps, size: int, four_colours: bool, rim: Colour = PAPER) -> Image.Image:
    """Draw a sign on a white disc, which reads on any ground.

    Tout atout has all four signs, and sans atout has them struck out.
    """
    pen = _square_pen(size)
    pen.dot(50, 50, 50, PAPER, rim, 6)
    if suit := trumps.suit:
        y = 52 if suit is Suit.HEARTS else 50 if suit is Suit.DIAMONDS else 48
        draw_suit(pen, suit, 50, y, 62, suit_colour(suit, four_colours))
    else:
        for suit, (x, y) in _FOUR_SIGN_CENTRES.items():
            colour = suit_colour(suit, four_colours) if trumps.suits else _FADED
            draw_suit(pen, suit, x, y, 33, colour)
        if not trumps.suits:
            pen.line("M 23 77 L 77 23", RED, 10)
    return pen.sprite(size)


def suit_emoji(suit: Suit, four_colours: bool = False) -> bytes:
    """Draw a 128×128 PNG of a sign on a white tile, so that it reads on any button."""
    pen = Pen(128, 128, 4)
    pen.box((0, 0, 128, 128), 28, WHITE, (196, 200, 208), 3)
    draw_suit(pen, suit, 64, 64, 98, suit_colour(suit, four_colours))
    return _emoji(pen)


def played_emoji() -> bytes:
    """Draw the tick that takes a suit's place on the button of a card that has been played."""
    pen = Pen(128, 128, 4)
    pen.fill([(22, 68), (34, 56), (54, 76), (96, 32), (108, 44), (54, 100)], (140, 144, 152))
    return _emoji(pen)


def _emoji(pen: Pen) -> bytes:
    out = BytesIO()
    pen.sprite(128).convert("RGBA").save(out, "PNG")
    return out.getvalue()


@sprites
def disc(size: int, colour: Colour, rim: Colour) -> Image.Image:
    """Draw a disc with a rim, such as goes behind an avatar."""
    pen = _square_pen(size)
    pen.dot(50, 50, 50, colour, rim, 6)
    return pen.sprite(size)


@sprites
def lettered_disc(size: int, colour: Colour, rim: Colour, text: str, text_size: int) -> Image.Image:
    """Draw a disc with an initial or a number on it, which is then one paste rather than two."""
    sprite, mask = disc(size, colour, rim).copy(), lettering(text, text_size, round(size * 0.7))
    sprite.paste((*WHITE, 255), ((size - mask.width) // 2, (size - mask.height) // 2), mask)
    return sprite


@cache
def robot_disc(size: int, colour: Colour, rim: Colour, eyes: Colour) -> Image.Image:
    """Draw a computer's avatar."""
    layers = (layer.convert("RGBA") for layer in (disc(size, colour, rim), robot(size, eyes)))
    return Image.alpha_composite(*layers).convert("RGBa")


@sprites
def robot(size: int, eyes: Colour) -> Image.Image:
    """Draw the face that marks a computer."""
    pen = _square_pen(size)
    pen.line("M 50 22 L 50 34", WHITE, 4)
    pen.dot(50, 20, 5.5, GOLD)
    pen.box((16, 46, 84, 62), 4, mix(WHITE, eyes, 0.3))
    pen.box((23, 32, 77, 76), 12, WHITE)
    pen.box((29, 41, 71, 60), 9, NIGHT)
    for x in (40, 60):
        pen.dot(x, 50.5, 5, mix(eyes, WHITE, 0.55))
    pen.line("M 42 66.5 Q 50 70 58 66.5", NIGHT, 3)
    return pen.sprite(size)


@cache
def mortarboard(size: int) -> Image.Image:
    """Draw the cap that marks a player helped by the tutor."""
    pen = _square_pen(size)
    pen.fill("M 27 48 L 27 68 Q 50 82 73 68 L 73 48", INK, WHITE, 3.5)
    pen.fill("M 4 42 L 50 22 L 96 42 L 50 61", INK, WHITE, 3.5)
    pen.line("M 50 41 L 85 49 L 85 66", GOLD, 4)
    pen.dot(85, 70, 6, GOLD)
    return pen.sprite(size)


@cache
def dealer_button(size: int, letter: str) -> Image.Image:
    """Draw the dealer's token."""
    pen = _square_pen(size)
    pen.dot(50, 50, 50, PAPER, NIGHT, 6)
    pen.stamp(lettering(letter, round(size * 2.7)), 51, 50, INK)
    return pen.sprite(size)


@sprites
def rosette(size: int) -> Image.Image:
    """Draw the star that marks the card winning a trick."""
    pen = _square_pen(size)
    pen.dot(50, 50, 50, GOLD, NIGHT, 6)
    pen.fill(star(50, 52, 35), NIGHT)
    return pen.sprite(size)


@sprites
def medal(size: int, rank: int) -> Image.Image:
    """Draw the medal for a first, second or third place."""
    pen, metal = _square_pen(size), MEDALS[rank]
    pen.fill(star(50, 50, 50, 16, 0.88), mix(metal, INK, 0.22))
    pen.dot(50, 50, 39, metal, mix(metal, WHITE, 0.6), 3)
    pen.stamp(lettering(str(rank), round(size * 2.3)), 50, 50, INK)
    return pen.sprite(size)


@sprites
def trophy(size: int) -> Image.Image:
    """Draw a cup."""
    pen = _square_pen(size)
    pen.line("M 28 18 L 11 18 C 9 40 22 47 35 50", OLD_GOLD, 6)
    pen.line("M 72 18 L 89 18 C 91 40 78 47 65 50", OLD_GOLD, 6)
    pen.fill(symmetric("M 50 55 L 55 55 Q 53 76 66 82 L 50 82", 50), OLD_GOLD)
    pen.fill(symmetric("M 50 8 L 76 8 C 77 42 68 60 50 63", 50), GOLD)
    pen.line("M 32 16 Q 32 36 38 48", mix(GOLD, WHITE, 0.6), 3)
    pen.box((27, 81, 73, 94), 3, GOLD)
    pen.fill(star(52, 32, 14), OLD_GOLD)
    return pen.sprite(size)


@cache
def arrow(radius: int, bearing: int, clockwise: bool) -> Image.Image:
    """Draw a stretch of a circle, at a bearing from its centre, that points the way of play."""
    side, way = radius * 0.56, 1 if clockwise else -1
    pen = Pen(side, side, 4)
    x, y = side / 2 - radius * sin(radians(bearing)), side / 2 + radius * cos(radians(bearing))
    angles = [radians(bearing + way * step) for step in range(-12, 9)]
    arc = [(x + radius * sin(angle), y - radius * cos(angle)) for angle in angles]
    pen.line(arc, FELT_LINE, radius / 36)
    head = moved(
        "M -1 -7 L 13 0 L -1 7", *arc[-1], radius / 110, bearing + way * 10 + 90 - 90 * way
    )
    pen.fill(head, FELT_LINE)
    return pen.sprite(round(side))


@sprites
def crown(size: int) -> Image.Image:
    """Draw the crown of the day's winner."""
    pen = _square_pen(size)
    pen.fill(symmetric("M 50 22 L 66 54 L 88 34 L 80 78 L 50 78", 50), GOLD)
    pen.box((19, 72, 81, 84), 4, OLD_GOLD)
    for x, y in ((12, 33), (50, 20), (88, 33)):
        pen.dot(x, y, 6.5, PAPER)
    pen.dot(50, 58, 6, BAD)
    return pen.sprite(size)


@sprites
def warning(size: int) -> Image.Image:
    """Draw the mark of a costly decision."""
    pen = _square_pen(size)
    pen.dot(50, 50, 50, (222, 48, 40), WHITE, 8)
    pen.line("M 50 26 L 50 52", WHITE, 14)
    pen.dot(50, 73, 8, WHITE)
    return pen.sprite(size)


@sprites
def confetti(width: int, height: int) -> Image.Image:
    """Draw scraps of paper, always in the same places."""
    pen, colours = Pen(width, height, 2), (GOLD, *TEAM.values(), FELT_LINE)
    for n in range(46):
        # Irrational steps scatter evenly.
        x, y = n * 0.7549 % 1 * width, 10 + (n * 0.5698 % 1) ** 1.6 * (height - 20)
        scrap = moved("M -6 -3 L 6 -3 L 6 3 L -6 3", x, y, 0.7 + n % 3 / 5, n * 47)
        pen.fill(scrap, colours[n % len(colours)])
    return pen.sprite(width)
