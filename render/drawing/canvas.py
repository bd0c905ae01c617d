"""What a picture is made of: marks, noted in order and painted only where they are needed."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import count
from struct import Struct
from typing import NamedTuple

from PIL import Image, ImageChops, ImageFilter

from render.drawing.cache import grounds, sprites
from render.drawing.lettering import lettering, lettering_size
from render.drawing.pen import Pen
from render.style import FELT, FELT_EDGE, GOLD, NIGHT, OLD_GOLD, WHITE, Colour

Box = tuple[int, int, int, int]
"""Left, top, right and bottom."""


class MeasuredText(NamedTuple):
    """A line of text that is measured, and may never need to be drawn."""

    serial: int
    width: int
    height: int
    text: str
    size: int


Mark = tuple[bytes, Box, Image.Image | Colour, Image.Image | MeasuredText | None]
"""A key, a place, a paint and its mask. Marks that have the same key paint the same pixels."""

# Unlike an id(), a serial never passes to something else.
_serials = count(1)
_SPRITE = Struct("<BQhh")
_TEXT = Struct("<BQhh3B")
_BAR = Struct("<Bhhhh3B")


def serial(image: Image.Image) -> int:
    """Return a number that no other image ever has. The image must not change afterwards."""
    # Not in `info`, which Pillow hands on to the images that it derives.
    own = vars(image)
    number: int = own.get("serial") or own.setdefault("serial", next(_serials))
    return number


@lru_cache(maxsize=16384)
def measured(text: str, size: int, width: int | None) -> MeasuredText:
    """Measure a line, no wider than `width`."""
    return _line(text, size, *lettering_size(text, size, width))


@lru_cache(maxsize=16384)
def _line(text: str, size: int, width: int, height: int) -> MeasuredText:
    return MeasuredText(next(_serials), width, height, text, size)


def sprite_mark(sprite: Image.Image, x: float, y: float, align: float) -> Mark:
    width, height = sprite.size
    left, top = int(x - width * align), int(y - height / 2)
    key = _SPRITE.pack(0, serial(sprite), left, top)
    return key, (left, top, left + width, top + height), sprite, sprite


def text_mark(words: MeasuredText, colour: Colour, x: float, y: float, align: float) -> Mark:
    number, width, height, _, _ = words
    left, top = int(x - width * align), int(y - height / 2)
    key = _TEXT.pack(1, number, left, top, *colour[:3])
    return key, (left, top, left + width, top + height), colour, words


def bar_mark(box: Box, colour: Colour) -> Mark:
    return _BAR.pack(2, *box, *colour[:3]), box, colour, None


def painted(ground: Image.Image, marks: Iterable[Mark], area: Box) -> Image.Image:
    """Paint one area of a picture."""
    image, (x, y, _, _) = ground.crop(area), area
    for _, (left, top, right, bottom), paint, mask in marks:
        if isinstance(mask, MeasuredText):
            mask = lettering(mask.text, mask.size, mask.width)
        image.paste(paint, (left - x, top - y, right - x, bottom - y), mask)
    return image


LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
_GLOW = 16


class Canvas:
    """Everything is placed by its centre, unless `align` says that x is its left or right."""

    def __init__(self, ground: Image.Image) -> None:
        self.ground = ground
        self.width, self.height = ground.size
        self.marks: list[Mark] = []

    @property
    def image(self) -> Image.Image:
        """The whole picture, painted afresh."""
        return painted(self.ground, self.marks, (0, 0, self.width, self.height))

    def put(self, sprite: Image.Image, x: float, y: float, align: float = CENTRE) -> None:
        """Lay a sprite, which must never change afterwards."""
        self.marks.append(sprite_mark(sprite, x, y, align))

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: int,
        colour: Colour = WHITE,
        align: float = CENTRE,
        width: int | None = None,
    ) -> int:
        """Write a line, no wider than `width`, and return how wide it came out."""
        words = measured(text, size, width)
        self.marks.append(text_mark(words, colour, x, y, align))
        return words.width

    def bar(self, left: float, top: float, width: float, height: float, colour: Colour) -> None:
        """Paint a plain rectangle from its top left corner."""
        box = int(left), int(top), int(left + width), int(top + height)
        self.marks.append(bar_mark(box, colour))


@sprites
def panel(
    width: int,
    height: int,
    radius: int,
    colour: Colour | None,
    edge: Colour | None = None,
    line: int = 2,
) -> Image.Image:
    """Draw a rounded rectangle."""
    # Only the corners need smoothing: a small one is drawn, and its middle stretched.
    across, down = min(width, 2 * radius + 6), min(height, 2 * radius + 6)
    pen = Pen(across, down, 4)
    pen.box((0, 0, across, down), radius, colour, edge, line)
    wide = _widened(pen.sprite(across), width).transpose(Image.Transpose.TRANSPOSE)
    return _widened(wide, height).transpose(Image.Transpose.TRANSPOSE)


def _widened(image: Image.Image, width: int) -> Image.Image:
    half, height = image.width // 2, image.height
    wide = image.crop((half, 0, half + 1, height)).resize((width, height), Image.Resampling.NEAREST)
    wide.paste(image.crop((0, 0, half, height)))
    wide.paste(image.crop((half, 0, image.width, height)), (width - image.width + half, 0))
    return wide


@sprites
def glow(width: int, height: int, radius: int, colour: Colour = GOLD) -> Image.Image:
    """Draw the halo that goes behind something of this size."""
    size = width + 2 * _GLOW, height + 2 * _GLOW
    rim = Image.new("L", size)
    shape = panel(width + 10, height + 10, radius + 5, WHITE).getchannel(3)
    rim.paste(shape, (_GLOW - 5, _GLOW - 5))
    halo = Image.new("RGBA", size, colour)
    halo.putalpha(ImageChops.lighter(rim, rim.filter(ImageFilter.GaussianBlur(5))))
    return halo.convert("RGBa")


@grounds
def felt(width: int, height: int, header: int) -> Image.Image:
    """Draw the cloth under a lamp, below a dark band with a brass edge."""
    cloth = (width, height - header)
    light = Image.radial_gradient("L").point(lambda far: min(255, round((far / 235) ** 1.9 * 255)))
    light = light.resize(cloth, Image.Resampling.BILINEAR)
    ground = Image.new("RGB", (width, height), NIGHT)
    ground.paste(FELT, (0, header, width, height))
    ground.paste(FELT_EDGE, (0, header), light)
    if header:
        shadow = Image.linear_gradient("L").point(lambda far: (255 - far) ** 2 // 500)
        ground.paste(NIGHT, (0, header), shadow.resize((width, 16)))
        ground.paste(OLD_GOLD, (0, header - 2, width, header))
    return ground
