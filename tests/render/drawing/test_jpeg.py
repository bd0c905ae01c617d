"""A picture fits its size limit, and splicing tiles gives the pixels of a whole encoding."""

import random
from io import BytesIO
from random import Random

import pytest
from PIL import Image

from bot.languages import language
from engine import CLASSIC, COINCHE, Match, Seat, Seed
from render import Nameplate, Style, hand_picture, table_picture
from render.drawing.cache import tiles
from render.drawing.jpeg import MOST_BYTES, quick_jpeg, tiled_jpeg
from render.table import pictures

STYLE = Style(language("fr"))


def frames(rules):
    """Yield a deal as its seats and the channel see it, in turn, so that they share tiles."""
    match, chance = Match.start(rules, Seed(bytes(32))), Random(1)
    names = {seat: Nameplate(seat.name.title()) for seat in Seat}
    while not match.deal.over:
        match = match.play(chance.choice(match.deal.legal))
        seat = chance.choice([*Seat, None])
        yield (hand_picture if seat else table_picture)(
            match.view(seat), names, STYLE, counted=True
        )


def pixels(picture):
    """Leave out the last blocks, which are padded past the edge in another way."""
    image = Image.open(BytesIO(picture.data))
    return image.size, image.crop((0, 0, *(side // 16 * 16 - 1 for side in image.size))).tobytes()


@pytest.mark.parametrize("rules", [CLASSIC, COINCHE], ids=lambda rules: rules.name)
def test_spliced_pictures_have_the_pixels_of_whole_ones(monkeypatch, rules):
    tiles.clear()
    monkeypatch.setattr(pictures, "tiled_jpeg", lambda canvas, busy: tiled_jpeg(canvas))
    spliced = list(frames(rules))
    assert list(frames(rules)) == spliced
    monkeypatch.setattr(pictures, "tiled_jpeg", lambda canvas, busy: quick_jpeg(canvas.image))
    whole = list(frames(rules))
    assert len(whole) > 32
    for number, (one, other) in enumerate(zip(spliced, whole, strict=True)):
        same = pixels(one) == pixels(other)
        assert same, f"frame {number}"


def noise(side):
    return Image.frombytes("L", (side, side), random.Random(1).randbytes(side**2)).convert("RGB")


def test_a_frame_too_heavy_at_first_is_coarsened_until_it_fits(opened):
    assert len(quick_jpeg(noise(270)).data) * 4 > MOST_BYTES
    picture = quick_jpeg(noise(540))
    assert len(picture.data) <= MOST_BYTES
    assert (opened(picture).format, picture.extension) == ("JPEG", "jpg")
