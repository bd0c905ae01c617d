from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image, ImageChops

from engine.game.rules import CLASSIC
from engine.game.seats import Seat
from render import hand_picture, table_picture
from render.avatars import read_avatar
from render.table.scene import HAND

MAGENTA = (255, 0, 255)


def image_file(size=(128, 128), mode="RGB", kind="PNG"):
    Image.new("RGB", size, MAGENTA).convert(mode).save(file := BytesIO(), kind)
    return file.getvalue()


@pytest.mark.parametrize(
    ("size", "mode"), [((1, 1), "RGB"), ((300, 7), "P"), ((128, 128), "RGBA"), ((9, 64), "LA")]
)
def test_any_shape_becomes_a_small_square(size, mode):
    assert Image.open(BytesIO(read_avatar(image_file(size, mode)).jpeg)).size == (96, 96)


@pytest.mark.parametrize(
    "data",
    [b"", b"<html>", image_file()[:90], image_file((1025, 1024), "1"), image_file(kind="BMP")],
    ids=["empty", "text", "cut short", "huge", "another format"],
)
def test_a_bad_file_is_refused(data):
    with pytest.raises(ValueError, match="not an image"):
        read_avatar(data)


def test_an_avatar_changes_its_own_seat_and_never_a_computer_s(play, names, french, opened):
    view, avatar = next(play(CLASSIC, 1)).view(Seat.SOUTH), read_avatar(image_file())
    names[Seat.EAST] = replace(names[Seat.EAST], away=True)
    plain = hand_picture(view, names, french)
    robots = dict.fromkeys((Seat.NORTH, Seat.EAST), avatar)
    assert hand_picture(view, names, french, avatars=robots) == plain
    worn = opened(hand_picture(view, names, french, avatars={Seat.WEST: avatar}))
    left, top, right, bottom = ImageChops.difference(worn, opened(plain)).getbbox()
    assert right < HAND.column
    assert HAND.flanks - 2 * HAND.avatar < top < bottom < HAND.flanks + 16
    assert worn.getpixel(((left + right) // 2, (top + bottom) // 2)) == pytest.approx(
        MAGENTA, abs=30
    )


@pytest.mark.parametrize("over", [False, True])
def test_bubbles_are_on_their_speakers_sides_and_clear_of_the_count(
    find, drawn, names, french, over
):
    match = find(
        CLASSIC.with_options(target=201),
        lambda match: match.deal.over and match.deal.contract and match.over == over,
    )
    said = {seat: f"{seat}!" for seat in Seat}
    at = drawn(table_picture, match.view(None), names, french, counted=True, bubbles=said).at
    assert at["W!"][0] < at["N!"][0] < at["E!"][0]
    assert at["N!"][1] + 30 < at[french.word(f"picture-{match.deal.count.outcome}")][1]
    assert at["Score"][1] + 50 < at["S!"][1]
