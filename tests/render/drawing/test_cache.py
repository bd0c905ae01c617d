from PIL import Image

from render.drawing.cache import ImageCache
from render.drawing.canvas import serial


def test_a_cache_stays_within_its_bytes_and_keeps_what_is_in_use():
    cache = ImageCache(0.1)
    draw = cache(lambda shade: Image.new("L", (100, 100), shade))
    favourite, forgotten = draw(0), draw(1)
    for shade in range(2, 100):
        draw(shade)
        assert draw(0) is favourite
        assert cache.images.currsize <= 100_000
    assert draw(1) is not forgotten


def test_an_image_never_gets_the_serial_number_of_one_that_was_freed():
    kept = Image.new("L", (1, 1))
    numbers = [serial(kept), *(serial(kept.copy()) for _ in range(100))]
    assert len(set(numbers)) == len(numbers)
    assert serial(kept) == numbers[0]
