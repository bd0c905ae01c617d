"""Smooth shapes: drawn large from SVG-like paths, then scaled down."""

import re
from collections.abc import Sequence
from math import cos, pi, sin

from PIL import Image, ImageDraw

from render.style import Colour

Point = tuple[float, float]
Shape = str | Sequence[Point]

_CURVE_STEPS = 12


def trace(shape: Shape) -> Sequence[Point]:
    """Flatten a path made of absolute M, L, Q and C commands."""
    if not isinstance(shape, str):
        return shape
    points: list[Point] = []
    for command, text in re.findall(r"([MLQC])([^MLQC]*)", shape):
        numbers = [float(number) for number in text.split()]
        given = list(zip(numbers[::2], numbers[1::2], strict=True))
        if command in "QC":
            controls = [points[-1], *given]
            points += (_bezier(controls, n / _CURVE_STEPS) for n in range(1, _CURVE_STEPS + 1))
        else:
            points += given
    return points


def _bezier(controls: Sequence[Point], t: float) -> Point:
    u = 1 - t
    weights = (
        (u * u, 2 * u * t, t * t)
        if len(controls) == 3
        else (u**3, 3 * u * u * t, 3 * u * t * t, t**3)
    )
    x = y = 0.0
    for weight, point in zip(weights, controls, strict=True):
        x += weight * point[0]
        y += weight * point[1]
    return x, y


def moved(shape: Shape, x: float, y: float, scale: float = 1, turn: float = 0) -> list[Point]:
    """Scale a shape, turn it clockwise by degrees, and bring its origin to a point."""
    c, s = scale * cos(turn * pi / 180), scale * sin(turn * pi / 180)
    return [(x + a * c - b * s, y + a * s + b * c) for a, b in trace(shape)]


def mirrored(shape: Shape, axis: float = 0) -> list[Point]:
    """Flip a shape about a vertical line."""
    return [(2 * axis - x, y) for x, y in trace(shape)]


def symmetric(half: Shape, axis: float = 0) -> list[Point]:
    """Complete a shape from one half of its outline."""
    return [*trace(half), *reversed(mirrored(half, axis))]


def oval(x: float, y: float, across: float, down: float | None = None) -> list[Point]:
    """Return an ellipse from its centre and radii."""
    tall = across if down is None else down
    return [(x + across * cos(n * pi / 24), y + tall * sin(n * pi / 24)) for n in range(48)]


def star(x: float, y: float, radius: float, points: int = 5, depth: float = 0.48) -> list[Point]:
    """Return a star with one point upwards."""
    radii = (radius, radius * depth) * points
    return [
        (x + r * sin(n * pi / points), y - r * cos(n * pi / points)) for n, r in enumerate(radii)
    ]


class Pen:
    """A transparent sheet, measured in units of `zoom` pixels. Paint replaces what it covers."""

    def __init__(self, width: float, height: float, zoom: float) -> None:
        self.zoom = zoom
        self.image = Image.new("RGBA", (round(width * zoom), round(height * zoom)))
        self._draw = ImageDraw.Draw(self.image)

    def fill(
        self, shape: Shape, colour: Colour, edge: Colour | None = None, width: float = 0.6
    ) -> None:
        points = trace(shape)
        self._draw.polygon(self._pixels(points), colour)
        if edge:
            self.line([*points, points[0]], edge, width)

    def line(self, shape: Shape, colour: Colour, width: float) -> None:
        points, thick = self._pixels(trace(shape)), max(1, round(width * self.zoom))
        self._draw.line(points, colour, thick)
        if thick > 3:
            # Pillow leaves cracks at joints, and square ends.
            for point in points:
                self._draw.circle(point, (thick - 1) / 2, colour)

    def dot(
        self,
        x: float,
        y: float,
        radius: float,
        colour: Colour,
        edge: Colour | None = None,
        width: float = 0.5,
    ) -> None:
        box = (x - radius, y - radius, x + radius, y + radius)
        self.box(box, radius, colour, edge, width)

    def box(
        self,
        box: tuple[float, float, float, float],
        radius: float,
        colour: Colour | None,
        edge: Colour | None = None,
        width: float = 0.6,
    ) -> None:
        left, top, right, bottom = (round(side * self.zoom) for side in box)
        self._draw.rounded_rectangle(
            (left, top, max(left, right - 1), max(top, bottom - 1)),
            round(radius * self.zoom),
            colour,
            edge,
            max(1, round(width * self.zoom)),
        )

    def stamp(self, mask: Image.Image, x: float, y: float, colour: Colour) -> None:
        """Paint through a mask, given in pixels, centred on a point."""
        corner = round(x * self.zoom - mask.width / 2), round(y * self.zoom - mask.height / 2)
        self.image.paste(colour, corner, mask)

    def sprite(self, width: int) -> Image.Image:
        """Scale the sheet down, with premultiplied alpha, which Pillow pastes fastest."""
        height = round(width * self.image.height / self.image.width)
        return self.image.convert("RGBa").resize((width, height), Image.Resampling.HAMMING)

    def _pixels(self, points: Sequence[Point]) -> list[Point]:
        return [(x * self.zoom, y * self.zoom) for x, y in points]
