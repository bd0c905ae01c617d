"""Text as masks, in FiraGO. The only module that touches FreeType."""

from functools import cache, lru_cache
from io import BytesIO
from math import ceil
from threading import RLock

import pymupdf_fonts  # type: ignore[import-untyped]
from PIL import Image, ImageDraw, ImageFont

from render.drawing.cache import masters, words

# Each size of a font holds its own copy of the file, so all text is scaled from two.
_SMALL, _LARGE = 64, 160
_LINE_HEIGHT = 1.5
_BASELINE = 1.095
"""In ems from the top of a line: it centres the capitals vertically."""
_MARGIN = 0.06
_MIN_NARROWING = 0.8
_UNASSIGNED = "\U0010ffff"

# A FreeType face serves one thread at a time.
_lock = RLock()


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(BytesIO(pymupdf_fonts.myfont("figbo")), size)


@cache
def can_shape() -> bool:
    """Tell whether Pillow can join letters and lay them right to left."""
    with _lock:
        return _font(_SMALL).layout_engine == ImageFont.Layout.RAQM


@lru_cache(maxsize=4096)
def has_glyph(character: str) -> bool:
    """Tell whether the font draws a character as something other than its missing-glyph box."""
    return _pixels(character) != _pixels(_UNASSIGNED)


def _pixels(character: str) -> bytes:
    image = Image.new("L", (48, 48))
    with _lock:
        ImageDraw.Draw(image).text((16, 16), character, 255, _plain_font())
    return image.tobytes()


@cache
def _plain_font() -> ImageFont.FreeTypeFont:
    return _font(_SMALL).font_variant(size=16, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=8192)
def _ems(text: str) -> float:
    with _lock:
        return _font(_SMALL).getlength(text) / _SMALL + 2 * _MARGIN


def measure(text: str, size: float) -> int:
    """Return a text's width in pixels."""
    return ceil(_ems(text) * size)


def wrapped(text: str, size: float, width: float) -> list[str]:
    """Break a sentence into two even lines if it is too long for one. Empty text gives none."""
    breaks = [index for index, character in enumerate(text) if character == " "]
    if not breaks or measure(text, size) <= width:
        return [text] if text else []
    halves = ([text[:index], text[index + 1 :]] for index in breaks)
    return min(halves, key=lambda lines: max(measure(line, size) for line in lines))


def lettering_size(text: str, size: int, width: int | None = None) -> tuple[int, int]:
    """Return the size of a line. To fit a width, it is narrowed a little, then made smaller."""
    natural = measure(text, size)
    across = max(1, min(natural, width or natural))
    return across, max(1, round(size * _LINE_HEIGHT * min(1, across / natural / _MIN_NARROWING)))


@words
def lettering(text: str, size: int, width: int | None = None) -> Image.Image:
    """Draw one line as a mask."""
    master = _master(text, _SMALL if size <= _SMALL else _LARGE)
    return master.resize(lettering_size(text, size, width), Image.Resampling.LANCZOS)


@masters
def _master(text: str, size: int) -> Image.Image:
    mask = Image.new("L", (measure(text, size), round(size * _LINE_HEIGHT)))
    with _lock:
        origin = (size * _MARGIN, size * _BASELINE)
        ImageDraw.Draw(mask).text(origin, text, 255, _font(size), anchor="ls")
    return mask
