"""The twelve court figures. Each is drawn as a top half, on a card of 100 by 140 units."""

from dataclasses import dataclass

from engine.game.cards import Card, Rank, Suit
from render.art.icons import draw_suit
from render.drawing.pen import Pen, Shape, mirrored, moved, oval, star, symmetric, trace
from render.style import INK, PAPER, Colour, mix

_LINE = (44, 32, 44)
_GOLD = (246, 192, 58)
_BRASS = (200, 136, 30)
_STEEL = (214, 224, 236)
_RED = (204, 36, 50)
_BLUE = (34, 78, 162)
_GREEN = (26, 122, 82)
_PLUM = (112, 52, 132)
_AMBER = (232, 124, 36)
_WOOD = (132, 82, 42)

_AXIS = 57
"""The figure stands right of centre, clear of the index."""


@dataclass(frozen=True, slots=True)
class _Dress:
    robe: Colour
    lining: Colour
    ground: Colour


_DRESSES = {
    Suit.SPADES: _Dress(_BLUE, _RED, (222, 232, 248)),
    Suit.HEARTS: _Dress(_RED, _BLUE, (253, 228, 222)),
    Suit.DIAMONDS: _Dress(_AMBER, _PLUM, (254, 240, 204)),
    Suit.CLUBS: _Dress(_GREEN, _RED, (224, 241, 220)),
}

_FAIR, _WARM, _TAN = (255, 224, 196), (246, 204, 166), (222, 168, 124)
_WHITE_HAIR, _BLOND, _GINGER = (238, 238, 242), (244, 200, 96), (198, 96, 40)
_BROWN, _BLACK = (122, 72, 40), (62, 52, 66)

# Skin, hair, and which way the figure looks.
_LOOKS: dict[Rank, dict[Suit, tuple[Colour, Colour, float]]] = {
    Rank.KING: {
        Suit.SPADES: (_WARM, (186, 190, 202), 1),
        Suit.HEARTS: (_FAIR, _WHITE_HAIR, -1),
        Suit.DIAMONDS: (_WARM, _BROWN, -1),
        Suit.CLUBS: (_TAN, _BLACK, 1),
    },
    Rank.QUEEN: {
        Suit.SPADES: (_FAIR, _BLACK, -1),
        Suit.HEARTS: (_FAIR, _BLOND, 1),
        Suit.DIAMONDS: (_TAN, _BROWN, 1),
        Suit.CLUBS: (_FAIR, _GINGER, -1),
    },
    Rank.JACK: {
        Suit.SPADES: (_WARM, _BROWN, -1),
        Suit.HEARTS: (_TAN, _BLACK, 1),
        Suit.DIAMONDS: (_FAIR, _GINGER, -1),
        Suit.CLUBS: (_FAIR, _BLOND, 1),
    },
}


def draw_court(pen: Pen, card: Card) -> None:
    """Draw the top half of a king, queen or jack, in its frame."""
    figure = _Figure(pen, card)
    frame = "M 31 70 L 6 70 L 6 63 Q 6 60 9 60 L 25 60 Q 31 60 31 54 L 31 8 Q 31 5 34 5"
    frame += " L 91 5 Q 94 5 94 8 L 94 70"
    pen.fill(frame, figure.dress.ground)
    pen.line(trace(frame)[1:], _BRASS, 0.7)
    {Rank.KING: figure.king, Rank.QUEEN: figure.queen, Rank.JACK: figure.jack}[card.rank]()


def draw_belt(pen: Pen, card: Card) -> None:
    """Draw the band that joins the two halves."""
    pen.box((6, 67.6, 94, 72.4), 0, _GOLD, _LINE, 0.5)
    for step in range(-5, 6):
        jewel = moved("M 0 -1.5 L 2 0 L 0 1.5 L -2 0", 50 + 7.6 * step, 70)
        pen.fill(jewel, _DRESSES[card.suit].lining)


class _Figure:
    """Coordinates are from the figure's axis, and from the top of the card."""

    def __init__(self, pen: Pen, card: Card) -> None:
        self.pen, self.suit = pen, card.suit
        self.dress = _DRESSES[card.suit]
        self.skin, self.hair, self.gaze = _LOOKS[card.rank][card.suit]
        self.strand = mix(self.hair, _LINE, 0.4) if self.hair != _BLACK else (120, 110, 130)

    def fill(self, shape: Shape, colour: Colour, edge: Colour | None = _LINE) -> None:
        self.pen.fill(moved(shape, _AXIS, 0), colour, edge, 0.55)

    def line(self, shape: Shape, colour: Colour = _LINE, width: float = 0.55) -> None:
        self.pen.line(moved(shape, _AXIS, 0), colour, width)

    def dot(
        self, x: float, y: float, radius: float, colour: Colour, edge: Colour | None = _LINE
    ) -> None:
        self.pen.dot(_AXIS + x, y, radius, colour, edge, 0.4)

    def fill_both(self, shape: Shape, colour: Colour, edge: Colour | None = _LINE) -> None:
        self.fill(shape, colour, edge)
        self.fill(mirrored(shape), colour, edge)

    def line_both(self, shape: Shape, colour: Colour = _LINE, width: float = 0.55) -> None:
        self.line(shape, colour, width)
        self.line(mirrored(shape), colour, width)

    def king(self) -> None:
        robe, lining = self.dress.robe, self.dress.lining
        self.fill("M -43 70 C -40 60 -30 52 -12 47 L 12 47 C 28 50 35 57 36 70", robe)
        self.line("M -38 69 C -35 62 -30 58 -24 56", _GOLD, 1.3)
        for spot in ((-29, 65), (-23, 63), (24, 64)):
            self.fill(star(*spot, 2.2, 4), _GOLD, None)
        self.fill(symmetric("M 0 48 L 12 48 L 10 70 L 0 70"), lining)
        self.fill_both("M 9 45 C 17 46 24 49 27 53 C 20 56 17 62 16 70 L 8 70 Q 11 58 9 45", PAPER)
        for x, y in ((15.0, 51), (21, 52), (14, 57), (12.4, 64)):
            self.fill_both(moved("M 0 -1.5 L 0.9 1.3 L 0 0.7 L -0.9 1.3", x, y), INK, None)
        self.line("M -9 58 Q 0 67 9 58", _GOLD, 1.3)
        self.dot(0, 63.5, 2.9, _GOLD)
        self.dot(0, 63.5, 1.3, robe, None)
        hair = "M 0 22 L 11 22 C 16 27 14 34 16 39 C 19 44 15 49 10 47 L 0 47"
        self.fill(symmetric(hair), self.hair)
        self.line_both("M 12.6 28 C 13 35 13 38 14.4 42 Q 15 45 12 45", self.strand, 0.45)
        self.head()
        self.beard()
        self.king_crown()
        self.regalia()

    def beard(self) -> None:
        tip = {
            Suit.SPADES: "C 11 47 5 53 0 58",
            Suit.HEARTS: "C 13 50 7 58 3 56 Q 1 55 0 53.5",
            Suit.DIAMONDS: "C 11 46 6 51 0 51.5",
            Suit.CLUBS: "C 12 49 9 54 0 54.5",
        }[self.suit]
        self.fill(symmetric(f"M 0 39 L 5 39 Q 9 38 10.4 33 L 11 38 {tip}"), self.hair)
        self.line_both("M 7.5 43 Q 7 47 4.6 49.5", self.strand, 0.45)
        self.line_both("M 3 45.5 Q 3 48 1.6 50.5", self.strand, 0.45)
        x = self.gaze
        self.fill(oval(x, 41.8, 2.6, 1.3), (196, 84, 84), None)
        whisker = "M 0 38.4 C 3 36.8 5 40 8.6 39 C 7 43 2 42 0 40.2"
        self.fill_pair(whisker, x, 0, self.hair)

    def king_crown(self) -> None:
        self.fill(symmetric("M 0 10 C 7 9 13 12 11 21 L 0 21"), self.dress.robe)
        points = "M 0 8 Q 1 15 4.2 16 Q 7 15 8 10.5 Q 9 15 11 16 Q 14 15 16 11 L 12 23 L 0 23"
        self.fill(symmetric(points), _GOLD)
        for x, y in ((0.0, 8.2), (8, 10.2), (-8, 10.2), (16, 10.8), (-16, 10.8)):
            self.dot(x, y, 1.6, PAPER)
        self.fill(symmetric("M 0 19.4 Q 7 19.4 13 20.6 L 12 25.4 Q 6 24 0 24"), _BRASS)
        for x, colour in ((0, _RED), (6.6, _STEEL), (-6.6, _STEEL)):
            self.dot(x, 21.8 + abs(x) / 14, 1.6, colour)

    def regalia(self) -> None:
        x = 28.0
        if self.suit in (Suit.SPADES, Suit.HEARTS):
            self.fill(moved(symmetric("M 0 8 L 2.8 14 L 2.4 51 L 0 51"), x, 0), _STEEL)
            self.line([(x, 14), (x, 50)], (130, 146, 170), 0.5)
            self.fill(moved(symmetric("M 0 52 L 1.5 52 L 1.5 66 L 0 66"), x, 0), _WOOD)
            guard = symmetric("M 0 50 Q 4 50.6 7 48.6 L 7.4 51.6 Q 4 53.6 0 53.2")
            self.fill(moved(guard, x, 0), _GOLD)
        else:
            self.fill(moved(symmetric("M 0 22 L 1.3 22 L 1.3 69 L 0 69"), x, 0), _GOLD)
            if self.suit is Suit.CLUBS:
                self.fill(star(x, 12, 4.2, 4, 0.4), _GOLD)
                self.dot(x, 19.5, 4.6, _BLUE)
                self.line([(x - 4, 19.5), (x + 4, 19.5)], _GOLD, 1.2)
            else:
                self.fill(star(x, 17, 7.2, 8, 0.55), _GOLD)
                self.dot(x, 17, 2.4, _RED)
            for y in (26.5, 40):
                self.fill(oval(x, y, 2.6, 1.4), _BRASS)
        self.hand(x, 58)

    def queen(self) -> None:
        robe, lining = self.dress.robe, self.dress.lining
        veil = "M 0 17 C 13 16 17 24 19 36 C 20 45 24 52 27 60 L 0 60"
        self.fill(symmetric(veil), PAPER, mix(robe, _LINE, 0.3))
        hair = "M 0 18 C 11 18 15 25 14 34 C 13.5 40 19 43 18 49 C 17 55 10 56 7 52 L 0 52"
        self.fill(symmetric(hair), self.hair)
        self.line_both("M 12 32 C 11 41 17 44 15 51", self.strand, 0.45)
        self.line_both("M 9.5 41 C 9.5 45 13 47 12 51", self.strand, 0.45)
        self.fill("M -39 70 C -37 60 -28 55 -14 53 L 14 53 C 27 54 33 60 34 70", robe)
        self.line("M -33 69 Q -31 61 -24 58", _GOLD, 1)
        self.line("M -27 69 Q -26 63 -21 60", _GOLD, 1)
        self.fill(symmetric("M 0 56 L 17 54 Q 13 62 12 70 L 0 70"), lining)
        self.line_both("M 16.5 55 Q 13 62 12 70", _GOLD, 1.4)
        self.line_both("M -6 64 L 6 70", _GOLD, 0.6)
        neck = "M 0 42 L 3.8 42 C 3.6 50 6 51.5 14 53.4 C 11 60 5 61.5 0 61.5"
        self.fill(symmetric(neck), self.skin)
        lace = trace("M -14.5 54 C -10 64.5 10 64.5 14.5 54")
        for x, y in lace:
            self.dot(x, y, 1.7, PAPER)
        for x, y in trace("M -5 50.5 Q 0 57.5 5 50.5")[::2]:
            self.dot(x, y, 0.95, _GOLD, None)
        self.dot(0, 56.2, 1.6, robe)
        self.head(lady=True)
        self.fill_both("M 0 21 C 7 19 13 23 11.4 35 C 9.6 29 4 28 0 23.6", self.hair)
        self.dot(10.6, 39, 1.3, _GOLD)
        self.dot(-10.6, 39, 1.3, _GOLD)
        tiara = "M 0 9.5 Q 2 15 4 15.6 L 6.6 12.4 Q 7.4 16 9 17 L 12.4 15 L 10 22.6 Q 5 20.4 0 20.4"
        self.fill(symmetric(tiara), _GOLD)
        for x, y in ((0, 9.2), (6.7, 12), (-6.7, 12), (12.5, 14.6), (-12.5, 14.6)):
            self.dot(x, y, 1.35, PAPER)
        self.fill(oval(0, 17, 1.6, 2.1), robe)
        self.flower()

    def flower(self) -> None:
        x, y = 27, 31
        self.line("M 25 67 C 25 54 29 46 27 34", _GREEN, 1.2)
        self.fill("M 27 50 Q 28 43 35 42 Q 34 49 27 50", _GREEN)
        self.fill("M 27.4 46 Q 21 45 20.6 39 Q 27 40 27.4 46", _GREEN)
        if self.suit is Suit.SPADES:
            self.fill_pair("M 0 5 C 8 5 7 -3 6.4 -6 Q 1 -4 0 5", x, y, _PLUM)
            self.fill(moved(symmetric("M 0 -9 Q 6.6 0 0 5.6"), x, y), mix(_PLUM, PAPER, 0.35))
        else:
            petals, colour = {
                Suit.HEARTS: (5, _RED),
                Suit.DIAMONDS: (9, _GOLD),
                Suit.CLUBS: (7, PAPER),
            }[self.suit]
            for n in range(petals):
                self.fill(moved(oval(0, -4, 17 / petals, 3.4), x, y, 1, n * 360 / petals), colour)
            self.dot(x, y, 2.4, _WOOD if colour is _GOLD else _GOLD)
        self.hand(25.5, 60)

    def fill_pair(self, half: Shape, x: float, y: float, colour: Colour) -> None:
        self.fill(moved(half, x, y), colour)
        self.fill(moved(mirrored(half), x, y), colour)

    def jack(self) -> None:
        robe, lining = self.dress.robe, self.dress.lining
        self.fill("M -41 70 C -39 58 -28 53 -12 50 L 12 50 C 27 52 34 58 35 70", lining)
        for slash in ("M -35 68 Q -33 60 -26 57", "M -29 69 Q -28 62 -22 58"):
            self.line(slash, _GOLD, 1.8)
        self.line("M 24 69 Q 24 62 21 57", _GOLD, 1.8)
        self.fill(symmetric("M 0 49 L 11 49 L 21 52.6 Q 16 60 17 70 L 0 70"), robe)
        self.fill("M 0 49 L 11 49 L 21 52.6 Q 16 60 17 70 L 0 70", PAPER)
        self.line_both("M 20.4 53 Q 16 60 17 70", _GOLD, 1.3)
        draw_suit(self.pen, self.suit, _AXIS + 8.4, 61.5, 8, robe)
        draw_suit(self.pen, self.suit, _AXIS - 8.4, 61.5, 8, _GOLD)
        hair = "M 0 21 L 11 21 C 15 27 13 34 15.4 39 C 16.4 44 11 46 8 44 L 0 44"
        self.fill(symmetric(hair), self.hair)
        self.line_both("M 12.2 30 Q 12 37 13.4 41.6", self.strand, 0.45)
        self.fill(symmetric("M 0 42 L 4.6 42 L 5 50 L 0 53"), self.skin)
        self.fill_both("M 0 52 L 5.4 46.4 L 12.6 50 L 6 56.4", PAPER)
        self.dot(0, 53, 1.6, _GOLD)
        self.head()
        self.fill(
            "M -11 31 C -12 21 12 20 11 31 Q 9 27 7 26 Q 2 28.4 -3 26 Q -8 27 -11 31", self.hair
        )
        self.cap()
        self.polearm()

    def cap(self) -> None:
        plume = "M 2 19 C -2 8 -14 4 -23 12 C -24 15 -23 19 -22 21 C -19 14 -10 13 -4 21"
        self.fill("M -13 24 C -21 20 -13 12 1 11.4 C 14 10 23 18 13 24", self.dress.robe)
        self.line("M 5 13 Q 10 16 9 21", mix(self.dress.robe, _LINE, 0.5), 0.6)
        self.line("M 11 13.6 Q 16 17 13 22", mix(self.dress.robe, _LINE, 0.5), 0.6)
        self.fill(plume, PAPER if self.suit.red else _GOLD)
        self.line("M -1 19 C -6 10 -16 8 -21.6 15", _BRASS, 0.5)
        self.fill("M -13.6 22 Q 0 17.6 13.6 22 L 12.6 26 Q 0 22 -12.6 26", self.dress.lining)
        self.dot(-1, 21.6, 2.4, _GOLD)

    def polearm(self) -> None:
        x = 27
        self.fill(moved(symmetric("M 0 18 L 1.1 18 L 1.1 69 L 0 69"), x, 0), _WOOD)
        if self.suit is Suit.HEARTS:
            flag = "M 1 19 Q 5 18 9 20 L 9 38 L 5 33.6 L 1 37"
            self.fill(moved(flag, x, 0), _RED)
        elif self.suit is Suit.DIAMONDS:
            self.fill_pair("M 0 27 C 5 27 8 23 7 17 Q 5 22.6 0 22.6", x, 0, _STEEL)
        elif self.suit is Suit.SPADES:
            self.fill(moved("M 1 23 Q 4 23 6 19 Q 11.4 26 6 34 Q 4 29 1 29", x, 0), _STEEL)
            self.fill(moved("M -1 23.6 L -6.4 27.6 L -1 28", x, 0), _STEEL)
        else:
            self.fill(moved(symmetric("M 0 21 L 1.6 21 L 4 31 L 0 32"), x, 0), _RED)
        self.fill(moved(symmetric("M 0 6.6 Q 1.4 12 3.2 16 L 1 20 L 0 20"), x, 0), _STEEL)
        self.dot(x, 20.4, 1.8, _GOLD)
        self.hand(x, 57)

    def head(self, *, lady: bool = False) -> None:
        jaw = "C 10 41 4 45.6 0 45.6" if lady else "C 10.6 42 5.6 46 0 46"
        self.fill(symmetric(f"M 0 21 C 8 21 10.4 25 10.4 33 {jaw}"), self.skin)
        x, brow = self.gaze, mix(self.hair, _LINE, 0.6)
        for side in (-1, 1):
            blush = mix(self.skin, _RED, 0.24 if lady else 0.13)
            self.fill(oval(x / 2 + side * 6.2, 37.2, 2.2, 1.6), blush, None)
            eye = x + side * 4.4
            self.fill(moved("M -2.5 0 Q 0 -2.7 2.5 0 Q 0 2.3 -2.5 0", eye, 32.4), PAPER, None)
            self.dot(eye + x * 0.5, 32.3, 1.25, _LINE, None)
            self.line(moved("M -2.6 0 Q 0 -2.7 2.6 0", eye, 32.4), _LINE, 0.75 if lady else 0.6)
            arch = moved("M -2.5 0.3 Q 0 -1.4 2.5 0.3", eye, 29.2)
            self.line(arch, brow, 0.5 if lady else 0.9)
        nose = [(x * 1.3, 33.4), (x * 2.5, 37.2), (x * 0.4, 37.9)]
        self.line(nose, mix(self.skin, _LINE, 0.55), 0.55)
        if lady:
            lips = "M 0 -0.5 Q 1 -1.4 2.9 0 Q 1.6 1.9 0 1.8"
            self.fill(moved(symmetric(lips), x, 40.6), _RED, None)
        else:
            self.line(moved("M -3 0 Q 0 2 3 0", x, 40.6), (160, 60, 60), 0.8)

    def hand(self, x: float, y: float) -> None:
        self.fill(moved("M -3 3 L 3 3 L 4.6 7.4 L -4.6 7.4", x, y), PAPER)
        self.fill(oval(x, y, 3.7, 4), self.skin)
        for finger in (-1.6, 0, 1.6):
            self.line([(x - 3.2, y + finger), (x + 0.6, y + finger)], width=0.35)
