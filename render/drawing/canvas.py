"""A picture as a list of marks on a background, painted only where pixels are needed.

A mark is a sprite, a line of text or a rectangle. `jpeg.tiled_jpeg` reads the marks' keys to find
the tiles that it has already encoded.
"""

import weakref
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import count
from struct import Struct
from typing import NamedTuple, TypeVar

from PIL import Image, ImageChops, ImageFilter

from render.drawing.cache import grounds, sprites
from render.drawing.lettering import lettering, lettering_size
from render.drawing.pen import Pen
from render.style import FELT, FELT_EDGE, GOLD, NIGHT, OLD_GOLD, WHITE, Colour

_T = TypeVar("_T")
Box = tuple[int, int, int, int]
"""Left, top, right and bottom."""

# Keys hold serial numbers, because Python reuses the id() of an object that has been freed.
_serials = count(1)
_serial_by_id: dict[int, int] = {}
_SPRITE_KEY = Struct("<BQhh")
_TEXT_KEY = Struct("<BQhh3B")
_BAR_KEY = Struct("<Bhhhh3B")

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
_GLOW_MARGIN = 16


class MeasuredText(NamedTuple):
    """A line of text that is measured, and may never need to be drawn."""

    serial: int
    width: int
    height: int
    text: str
    size: int


Mark = tuple[bytes, Box, Image.Image | Colour, MeasuredText | None]
"""A key, a box, a sprite or a colour, and any text. Marks with one key paint the same pixels."""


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
        """Add a sprite, which must never be modified afterwards."""
        width, height = sprite.size
        left, top = int(x - width * align), int(y - height / 2)
        key = _SPRITE_KEY.pack(0, serial(sprite), left, top)
        self.marks.append((key, (left, top, left + width, top + height), sprite, None))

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
        line = _measure(text, size, width)
        number, width, height, _, _ = line
        left, top = int(x - width * align), int(y - height / 2)
        key = _TEXT_KEY.pack(1, number, left, top, *colour[:3])
        self.marks.append((key, (left, top, left + width, top + height), colour, line))
        return width

    def bar(self, left: float, top: float, width: float, height: float, colour: Colour) -> None:
        """Paint a plain rectangle from its top left corner."""
        box = int(left), int(top), int(left + width), int(top + height)
        self.marks.append((_BAR_KEY.pack(2, *box, *colour[:3]), box, colour, None))


def centred(items: Sequence[_T]) -> list[tuple[float, _T]]:
    """Pair each item with its offset from the middle of the row: -1, 0, 1 or -0.5, 0.5."""
    return [(index - (len(items) - 1) / 2, item) for index, item in enumerate(items)]


def serial(image: Image.Image) -> int:
    """Return a number that no other image ever has. The image must not change afterwards."""
    # An image can't be hashed, so a WeakKeyDictionary can't hold it.
    if (number := _serial_by_id.get(id(image))) is None:
        number = _serial_by_id.setdefault(id(image), next(_serials))
        weakref.finalize(image, _serial_by_id.pop, id(image), None)
    return number


@lru_cache(maxsize=16384)
def _measure(text: str, size: int, width: int | None) -> MeasuredText:
    """Measure a line, no wider than `width`. Lines that come out alike share a serial number."""
    return _numbered_text(text, size, *lettering_size(text, size, width))


@lru_cache(maxsize=16384)
def _numbered_text(text: str, size: int, width: int, height: int) -> MeasuredText:
    return MeasuredText(next(_serials), width, height, text, size)


def painted(ground: Image.Image, marks: Iterable[Mark], area: Box) -> Image.Image:
    """Paint one area of a picture."""
    image, (x, y, x_end, y_end) = ground.crop(area), area
    # Pillow's core, as the checks that `Image.paste` makes first take longer than the pasting.
    paste = image.im.paste
    for _, (left, top, right, bottom), paint, mask in marks:
        if left < x_end and right > x and top < y_end and bottom > y:
            box = left - x, top - y, right - x, bottom - y
            if isinstance(paint, Image.Image):
                paste(paint.im, box, paint.im)
            elif mask:
                paste(paint, box, lettering(mask.text, mask.size, mask.width).im)
            else:
                paste(paint, box)
    return image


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
    size = width + 2 * _GLOW_MARGIN, height + 2 * _GLOW_MARGIN
    rim = Image.new("L", size)
    shape = panel(width + 10, height + 10, radius + 5, WHITE).getchannel(3)
    rim.paste(shape, (_GLOW_MARGIN - 5, _GLOW_MARGIN - 5))
    halo = Image.new("RGBA", size, colour)
    halo.putalpha(ImageChops.lighter(rim, rim.filter(ImageFilter.GaussianBlur(5))))
    return halo.convert("RGBa")


@grounds
def felt(width: int, height: int, header: int) -> Image.Image:
    """Draw the green cloth, brightest in the middle, below a dark header with a gold edge."""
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
