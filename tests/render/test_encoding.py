import os
import random

from PIL import Image

from render.drawing.jpeg import MOST_BYTES, fine_jpeg, quick_jpeg


def noise(side):
    return Image.frombytes("L", (side, side), random.Random(1).randbytes(side**2)).convert("RGB")


def test_a_frame_too_heavy_at_first_is_coarsened_until_it_fits(opened):
    assert len(quick_jpeg(noise(270)).data) * 4 > MOST_BYTES
    picture = quick_jpeg(noise(540))
    assert len(picture.data) <= MOST_BYTES
    assert (opened(picture).format, picture.extension) == ("JPEG", "jpg")


def test_the_bytes_are_the_same_where_there_are_no_files_in_memory(monkeypatch):
    usual = fine_jpeg(noise(64))
    monkeypatch.delattr(os, "memfd_create", raising=False)
    assert fine_jpeg(noise(64)) == usual
