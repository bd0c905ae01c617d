"""Avatars: reading a person's picture, and drawing it, their initial or a robot."""

from dataclasses import dataclass, field
from io import BytesIO

from PIL import Image, ImageOps

from render.art import icons
from render.drawing.cache import faces
from render.drawing.canvas import Canvas
from render.names import name_of
from render.style import GREY, SLATE, WHITE, Colour, Nameplate, Style

MOST_PIXELS = 1024 * 1024
_SIDE = 96
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF")


@dataclass(frozen=True, slots=True)
class Avatar:
    jpeg: bytes = field(repr=False)
    """A small square that we encoded ourselves, so drawing it can't fail."""


def read_avatar(data: bytes) -> Avatar:
    """Make an avatar from an image file, or raise ValueError if it is corrupt or too large."""
    try:
        with Image.open(BytesIO(data), formats=_FORMATS) as image:
            # Only the header has been read so far.
            if image.width * image.height > MOST_PIXELS:
                raise ValueError("too many pixels")
            small = ImageOps.fit(image.convert("RGBA"), (_SIDE, _SIDE), Image.Resampling.HAMMING)
    # Pillow's decoders raise many kinds of error.
    except Exception as error:
        raise ValueError("not an image that can be used") from error
    square, encoded = Image.new("RGB", small.size, SLATE), BytesIO()
    square.paste(small, mask=small)
    square.save(encoded, "JPEG", quality=90, subsampling=0)
    return Avatar(encoded.getvalue())


@faces
def round_face(avatar: Avatar, size: int) -> Image.Image:
    """Cut an avatar to a disc. It has no rim, so that one sprite serves whoever's turn it is."""
    face = Image.open(BytesIO(avatar.jpeg)).resize((size, size), Image.Resampling.HAMMING)
    face.putalpha(icons.disc(size, WHITE, WHITE).getchannel(3))
    return face.convert("RGBa")


def forget_faces() -> None:
    """Clear the caches that hold any avatar's pixels."""
    faces.clear()


def draw_avatar(
    canvas: Canvas,
    plate: Nameplate,
    style: Style,
    at: tuple[float, float],
    size: int,
    colour: Colour,
    rim: Colour,
    avatar: Avatar | None = None,
) -> None:
    """Draw a person's avatar or initial, or a robot for a computer or a stand-in."""
    x, y = at
    if plate.computer or plate.away:
        canvas.put(icons.robot_disc(size, GREY if plate.away else colour, rim, colour), x, y)
    elif avatar:
        canvas.put(icons.disc(size, colour, rim), x, y)
        canvas.put(round_face(avatar, size - 2 * round(size * 0.06)), x, y)
    else:
        name = name_of(plate, style)
        initial = next(filter(str.isalnum, name), name[0]).upper()[0]
        canvas.put(icons.lettered_disc(size, colour, rim, initial, round(size * 0.56)), x, y)
    if plate.tutor:
        canvas.put(icons.mortarboard(round(size * 0.72)), x + size * 0.14, y - size * 0.4)
